import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { Cluster } from "../../cluster/cluster.js";
import { writeEntries } from "../../git/write-tree.js";
import type { KubeObject } from "../../kube/object.js";
import { parseObjects, YamlLimitError } from "../../kube/yaml.js";
import { sortedBy } from "../../support/collections.js";
import { CheckError } from "../../support/errors.js";
import { scratchFolder } from "../../support/scratch.js";
import type { Tool } from "../../tools/toolchain.js";
import { RenderFailure } from "../contract.js";
import type { Chart } from "./chart.js";
import { moved, type Place } from "./chart-files.js";
import { MAX_OUTPUT_BYTES } from "./limits.js";
import type { Asked } from "./questions.js";
import type { Values } from "./values.js";

/** Everything that one run of `helm template` is given. */
export interface Invocation {
  chart: Chart;
  /** Laid over the chart's defaults, below `values`. */
  overlays: Place[];
  values: Values;
  name: string;
  namespace: string;
  kubeVersion: string;
  apiVersions: string[];
  upgrade: boolean;
  validate: boolean;
  looksUp: boolean;
}

/** What came of it. Plain JSON, for the cache. */
export interface Outcome {
  /** The objects of each template and each file of `crds/`, under Helm's name for it, sorted by that name. */
  files: [path: string, objects: KubeObject[]][];
  /** Helm's standard error if it failed. It may hold Secret values. */
  error?: string;
  asked: Asked[];
  /** When Helm had finished, in milliseconds since the epoch. */
  time: number;
}

// One argument may not exceed 128 KiB on Linux.
const API_VERSIONS_PER_FLAG = 200;

export async function runTemplate(helm: Tool, invocation: Invocation, cluster: Cluster): Promise<Outcome> {
  const folder = scratchFolder();
  const { serveLookups } = invocation.looksUp ? await import("./lookup-server.js") : {};
  const server = await serveLookups?.(cluster, invocation.kubeVersion);
  try {
    await writeInputs(invocation, folder);
    await writeFile(join(folder, "kubeconfig"), server?.kubeconfig ?? "", { mode: 0o600 });
    const { exitCode, stderr } = await helm.run(argumentsFor(invocation), {
      cwd: folder,
      env: { KUBECONFIG: join(folder, "kubeconfig"), KUBECACHEDIR: join(folder, "discovery") },
      priority: invocation.chart.bytes,
    });
    const ending = { asked: server?.asked ?? [], time: Date.now() };
    if (exitCode !== 0) return { files: [], error: stderr.replaceAll(folder + sep, ""), ...ending };
    return { files: await readOutput(join(folder, "output")), ...ending };
  } finally {
    server?.close();
    await rm(folder, { recursive: true, force: true });
  }
}

const overlayName = (index: number) => `overlay-${index}.yaml`;

async function writeInputs({ chart, overlays, values }: Invocation, folder: string): Promise<void> {
  await writeEntries(
    (await chart.files()).map((entry) => moved(entry, `chart/${entry.path}`)),
    folder,
  );
  for (const [index, { artifact, path }] of overlays.entries()) {
    await writeFile(join(folder, overlayName(index)), await artifact.tree.read(path));
  }
  await writeFile(join(folder, "values.json"), values.json);
  await mkdir(join(folder, "output"));
}

function argumentsFor(invocation: Invocation): string[] {
  const { apiVersions, overlays, values } = invocation;
  const batches = Array.from({ length: Math.ceil(apiVersions.length / API_VERSIONS_PER_FLAG) }, (_, index) =>
    apiVersions.slice(index * API_VERSIONS_PER_FLAG, (index + 1) * API_VERSIONS_PER_FLAG),
  );
  return [
    "template",
    `--namespace=${invocation.namespace}`,
    `--kube-version=${invocation.kubeVersion}`,
    ...batches.map((batch) => `--api-versions=${batch.join(",")}`),
    ...overlays.map((_, index) => `--values=${overlayName(index)}`),
    "--values=values.json",
    ...values.integers.map((assignment) => `--set=${assignment}`),
    ...(invocation.upgrade ? ["--is-upgrade"] : []),
    ...(invocation.validate ? [] : ["--skip-schema-validation"]),
    ...(invocation.looksUp ? ["--dry-run=server", "--disable-openapi-validation"] : []),
    "--include-crds",
    // With its output in files, the release's manifest stays empty. Helm 4's server dry run then has no kinds to
    // discover and no ownership to check. The paths also tell crds/ from templates beyond doubt.
    "--output-dir=output",
    "--",
    invocation.name,
    "./chart",
  ];
}

async function readOutput(folder: string): Promise<Outcome["files"]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files: Outcome["files"] = [];
  let bytes = 0;
  for (const path of paths) {
    bytes += (await stat(path)).size;
    if (bytes > MAX_OUTPUT_BYTES) {
      throw new RenderFailure("broken", `the chart renders more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
    }
    const name = relative(folder, path).replaceAll(sep, "/");
    files.push([name, parseOutput(await readFile(path, "utf8"), name)]);
  }
  return sortedBy(files, ([name]) => name);
}

function parseOutput(text: string, name: string): KubeObject[] {
  try {
    return parseObjects(text, name);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (error instanceof YamlLimitError) throw new RenderFailure("broken", `the output of ${name} ${error.reason}`);
    // Helm has accepted a template's output, so Flux may well apply it. The parser's words could quote a Secret.
    throw new RenderFailure("unreachable", `the output of ${name} cannot be read at line ${error.location?.line ?? 1}`);
  }
}
