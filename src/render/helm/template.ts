import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { ApiServer } from "../../cluster/api-server.js";
import type { FileEntry } from "../../git/file-tree.js";
import { writeEntries } from "../../git/write-tree.js";
import { keyOf, type KubeObject } from "../../kube/object.js";
import { YamlLimitError } from "../../kube/yaml.js";
import { memoryFile } from "../../sources/archive.js";
import { RenderFailure } from "../../sources/artifact.js";
import { sortedBy } from "../../support/collections.js";
import { CheckError } from "../../support/errors.js";
import { scratchFolder } from "../../support/scratch.js";
import type { Tool } from "../../tools/toolchain.js";
import type { Chart } from "./chart.js";
import { moved, type Place } from "./chart-files.js";
import { MAX_OUTPUT_BYTES, MAX_SUBCHART_DEPTH } from "./limits.js";
import { parseManifests } from "./manifests.js";
import { pinChart } from "./pinned-chart.js";
import type { Asked } from "./questions.js";
import type { RepeatedKey } from "./repeats.js";
import type { Sample } from "./stand-ins.js";
import type { Values } from "./values.js";

/** Everything that one run of `helm template` is given. */
export interface Invocation {
  chart: Chart;
  /** Takes the place of the version in Chart.yaml. */
  version?: string;
  /** Laid over the chart's defaults, below `values`. */
  overlays: Place[];
  values: Values;
  name: string;
  namespace: string;
  kubeVersion: string;
  /** Those of the cluster's that the chart may ask about. Helm learns them by discovery, so they serve as a key. */
  apiVersions: string[];
  upgrade: boolean;
  validate: boolean;
  /** The chart calls `lookup`, or asks which APIs are served. */
  needsCluster: boolean;
  /** Set where it is not 1, and the chart reads it. */
  revision?: number;
  /** Set where the chart calls a function of chance or of the clock. */
  sample?: Sample;
}

/** What came of it. Plain JSON, for the cache. */
export interface TemplateResult {
  /** The objects of each template and each file of `crds/`, under Helm's name for it, sorted by that name. */
  files: [path: string, objects: KubeObject[]][];
  repeatedKeys?: RepeatedKey[];
  /** Helm's standard error if it failed. It may hold Secret values. */
  error?: string;
  asked: Asked[];
  /** The chart failed with its functions of chance pinned, so another run would give other objects. */
  byChance?: true;
}

export async function runTemplate(helm: Tool, invocation: Invocation, cluster: ApiServer): Promise<TemplateResult> {
  const { chart, sample } = invocation;
  const [files, values] = await Promise.all([chart.files(invocation.version), valuesFilesOf(invocation)]);
  const run = (chartFiles: FileEntry[]) => {
    const inputs = [...chartFiles, ...revisionSetter(invocation)].map((file) => moved(file, `chart/${file.path}`));
    return runHelm(helm, [...inputs, ...values], invocation, cluster);
  };
  if (!sample) return run(files);
  const pinned = await run(await pinChart(files, values, sample));
  if (pinned.error === undefined && namesakesIn(pinned) === 0) return pinned;
  // Only the chart as written fails with the user's own lines and columns. It also tells whether two names really clash.
  const written = await run(files);
  if (written.error !== undefined) return written;
  const pinsHold = pinned.error === undefined && namesakesIn(pinned) <= namesakesIn(written);
  return pinsHold ? pinned : { ...written, byChance: true };
}

function namesakesIn({ files }: TemplateResult): number {
  const keys = files.flatMap(([, objects]) => objects.map(keyOf));
  return keys.length - new Set(keys).size;
}

/** `helm template` has no flag for the revision. But all templates share `.Release`, and the deepest one runs first. */
function revisionSetter({ revision }: Invocation): FileEntry[] {
  if (revision === undefined) return [];
  const path = `templates/${"z/".repeat(4 * MAX_SUBCHART_DEPTH)}revision.yaml`;
  return [memoryFile(path, Buffer.from(`{{ $_ := set .Release "Revision" ${revision} }}`))];
}

async function runHelm(
  helm: Tool,
  inputs: FileEntry[],
  invocation: Invocation,
  cluster: ApiServer,
): Promise<TemplateResult> {
  const folder = scratchFolder();
  const { serveLookups } = invocation.needsCluster ? await import("./lookup-server.js") : {};
  const server = await serveLookups?.(cluster, invocation.kubeVersion);
  try {
    await writeEntries(inputs, folder);
    await mkdir(join(folder, "output"));
    await writeFile(join(folder, "kubeconfig"), server?.kubeconfig ?? "", { mode: 0o600 });
    const { exitCode, stderr } = await helm.run(argumentsFor(invocation, helm), {
      cwd: folder,
      env: { KUBECONFIG: join(folder, "kubeconfig"), KUBECACHEDIR: join(folder, "discovery") },
      priority: invocation.chart.bytes,
    });
    const asked = server?.asked ?? [];
    if (exitCode !== 0) return { files: [], error: stderr.replaceAll(folder + sep, ""), asked };
    return { ...(await readOutput(join(folder, "output"))), asked };
  } finally {
    server?.close();
    await rm(folder, { recursive: true, force: true });
  }
}

const overlayName = (index: number) => `overlay-${index}.yaml`;

async function valuesFilesOf({ overlays, values }: Invocation): Promise<FileEntry[]> {
  const contents = await Promise.all(overlays.map(({ artifact, path }) => artifact.tree.read(path)));
  const files = contents.map((content, index) => memoryFile(overlayName(index), content));
  return [...files, memoryFile("values.json", Buffer.from(values.json))];
}

function argumentsFor(invocation: Invocation, helm: Tool): string[] {
  const { overlays, values } = invocation;
  // `--api-versions` would only add to Helm's own list, which holds retired versions. Discovery replaces that list.
  // Helm 3 uses discovery only with `--validate`, which Helm 4 refuses beside `--dry-run`.
  const serverFlags = [
    "--dry-run=server",
    "--disable-openapi-validation",
    ...(helm.version.startsWith("3.") ? ["--validate"] : []),
  ];
  return [
    "template",
    `--namespace=${invocation.namespace}`,
    `--kube-version=${invocation.kubeVersion}`,
    ...overlays.map((_, index) => `--values=${overlayName(index)}`),
    "--values=values.json",
    ...values.integers.map((assignment) => `--set=${assignment}`),
    ...(invocation.upgrade ? ["--is-upgrade"] : []),
    ...(invocation.validate ? [] : ["--skip-schema-validation"]),
    ...(invocation.needsCluster ? serverFlags : []),
    "--include-crds",
    // With its output in files, the release's manifest stays empty. Helm's server dry run then has no kinds to
    // discover and no ownership to check. The paths also tell crds/ from templates beyond doubt.
    "--output-dir=output",
    "--",
    invocation.name,
    "./chart",
  ];
}

async function readOutput(folder: string): Promise<Pick<TemplateResult, "files" | "repeatedKeys">> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files: TemplateResult["files"] = [];
  const repeatedKeys: RepeatedKey[] = [];
  let bytes = 0;
  for (const path of paths) {
    bytes += (await stat(path)).size;
    if (bytes > MAX_OUTPUT_BYTES) {
      throw new RenderFailure("broken", `the chart renders more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
    }
    const name = relative(folder, path).replaceAll(sep, "/");
    files.push([name, parseOutput(await readFile(path, "utf8"), name, repeatedKeys)]);
  }
  return { files: sortedBy(files, ([name]) => name), repeatedKeys: sortedBy(repeatedKeys, (key) => key.template) };
}

function parseOutput(text: string, name: string, repeatedKeys: RepeatedKey[]): KubeObject[] {
  try {
    return parseManifests(text, name, repeatedKeys);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (error instanceof YamlLimitError) throw new RenderFailure("broken", `the output of ${name} ${error.reason}`);
    // Helm has accepted a template's output, so Flux may well apply it. The parser's words could quote a Secret.
    throw new RenderFailure("unreachable", `the output of ${name} cannot be read at line ${error.location?.line ?? 1}`);
  }
}
