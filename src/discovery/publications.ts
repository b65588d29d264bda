// Finds the OCI artifacts that a repository publishes, in its GitHub workflows, GitLab jobs, scripts and Makefiles.
import { posix } from "node:path";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { type Fields, fieldsAt, isFields, listAt, mergeFields, textAt, valueAt } from "../support/data.js";
import { decodeText } from "../support/text.js";
import { searchedFolders } from "./layout.js";
import { expand, mayPush, type Push, pushesIn, type Variables } from "./push-commands.js";
import { folderOf, isYaml, parseLeniently } from "./scan.js";

/** In the form of an entry of `sources`. */
export interface Publication {
  pattern: string;
  folder: string;
  file: string;
  /** Whether the pattern names the publisher's own place in a registry, and so matches nobody else's artifact. */
  isExact: boolean;
}

const MAX_COMBINATIONS = 256;
const MAX_CAPTURES = 9;
const UNKNOWN = /\$\{[^{}]*\}/g;

/** `project` is the repository's path on its forge, such as `team/fleet`, where that is known. */
export async function publicationsIn(tree: FileTree, project: string | undefined): Promise<Publication[]> {
  const names = forgeVariables(project);
  const found = filesThatMayPush(tree).map(async (file) => {
    const text = decodeText(await file.read());
    const pushes = mayPush(text) ? pushesInFile(file.path, text, names) : [];
    return pushes.flatMap((push) => publicationOf(push, file.path, project));
  });
  return (await Promise.all(found)).flat();
}

function filesThatMayPush(tree: FileTree): FileEntry[] {
  const pipelines = [".github", ".gitlab"].flatMap((folder) => tree.walk(folder));
  const others = [...searchedFolders(tree), "hack"].flatMap((folder) => tree.children(folder).files);
  const isScript = ({ type, path }: FileEntry) => type === "file" && /(^|\/)Makefile$|\.(ba)?sh$/.test(path);
  return [
    ...pipelines.filter(isYaml),
    ...others.filter((file) => isYaml(file) && /gitlab-ci|^ci\//.test(file.path)),
    ...[...pipelines, ...others].filter(isScript),
  ];
}

function forgeVariables(project = "${owner}/${name}"): Variables {
  const owner = folderOf(project) || "${owner}";
  const name = posix.basename(project);
  const meanings = [
    [`${owner}/${name}`, "github.repository", "GITHUB_REPOSITORY", "CI_PROJECT_PATH"],
    [owner, "github.repository_owner", "GITHUB_REPOSITORY_OWNER", "CI_PROJECT_NAMESPACE"],
    [name, "github.event.repository.name", "CI_PROJECT_NAME"],
    [`\${CI_REGISTRY}/${owner}/${name}`, "CI_REGISTRY_IMAGE"],
    [".", "github.workspace", "GITHUB_WORKSPACE", "CI_PROJECT_DIR"],
  ];
  return new Map(meanings.flatMap(([value = "", ...keys]) => keys.map((key) => [key, value] as const)));
}

function pushesInFile(path: string, text: string, names: Variables): Push[] {
  if (path.endsWith("Makefile")) {
    const script = text.replace(/\$\((\w+)\)/g, "${$1}").replaceAll("$$", "$");
    return pushesIn(script, withValues(names, { PWD: folderOf(path) || "." }));
  }
  if (path.endsWith("sh")) return pushesIn(text, names);
  // GitLab's `!reference` tag is no standard YAML.
  const documents = parseLeniently(text.replaceAll("!reference", ""));
  return documents.flatMap((it) => (path.startsWith(".github/") ? githubPushes(it, names) : gitlabPushes(it, names)));
}

function githubPushes(workflow: unknown, names: Variables): Push[] {
  // A composite action has its steps under `runs`.
  return [...Object.values(fieldsAt(workflow, "jobs")), valueAt(workflow, "runs")].flatMap((job) => {
    const { include, exclude, ...axes } = fieldsAt(job, "strategy", "matrix");
    const points = [...combinationsOf(axes), ...listAt(include).filter(isFields)];
    return points.flatMap((point) =>
      listAt(job, "steps").flatMap((step) => {
        const matrix = Object.entries(point).flatMap(([axis, value]) =>
          Object.entries(isFields(value) ? value : { "": value }).map(
            ([key, part]) => [["matrix", axis, key].filter(Boolean).join("."), part] as const,
          ),
        );
        const environments = [workflow, job, step].map((level) => fieldsAt(level, "env"));
        const variables = withValues(names, Object.fromEntries(matrix), ...environments);
        if (textAt(step, "uses")?.startsWith("controlplaneio-fluxcd/distribution/actions/push@")) {
          const input = (name: string) => expand(textAt(step, "with", name) ?? ".", variables);
          return [{ url: `oci://${input("repository")}`, path: input("path") }];
        }
        const levels = [step, valueAt(job, "defaults", "run"), valueAt(workflow, "defaults", "run")];
        const folder = levels.map((level) => textAt(level, "working-directory")).find(Boolean) ?? ".";
        return pushesIn(textAt(step, "run") ?? "", withValues(variables, { PWD: expand(folder, variables) }));
      }),
    );
  });
}

function gitlabPushes(pipeline: unknown, names: Variables): Push[] {
  const jobs = Object.entries(fieldsAt(pipeline)).filter(([name]) => !name.startsWith("."));
  return jobs.flatMap(([, own]) => {
    const parents = [valueAt(own, "extends")].flat().filter((name) => typeof name === "string");
    const job = [...parents.map((name) => fieldsAt(pipeline, name)), fieldsAt(own)].reduce(mergeFields);
    const script = [job.before_script, job.script].flat(3).filter((line) => typeof line === "string");
    const matrix = listAt(job, "parallel", "matrix").filter(isFields).flatMap(combinationsOf);
    return (matrix.length > 0 ? matrix : [{}]).flatMap((point) =>
      pushesIn(
        script.join("\n"),
        withValues(names, fieldsAt(pipeline, "variables"), fieldsAt(job, "variables"), point),
      ),
    );
  });
}

/** An axis that an expression computes is left out, and so stays a variable. */
function combinationsOf(axes: Fields): Fields[] {
  let points: Fields[] = [{}];
  for (const [axis, values] of Object.entries(axes)) {
    if (typeof values === "string" && values.includes("${{")) continue;
    const all = points.flatMap((point) => [values].flat().map((value: unknown) => ({ ...point, [axis]: value })));
    points = all.slice(0, MAX_COMBINATIONS);
  }
  return points;
}

function withValues(variables: Variables, ...layers: Fields[]): Variables {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  const scalars = entries.filter(([, value]) => typeof value === "string" || typeof value === "number");
  return new Map([...variables, ...scalars.map(([name, value]) => [name, String(value)] as const)]);
}

/** Each variable of the URL becomes a wildcard. The folder may use only those. */
function publicationOf({ url, path }: Push, file: string, project: string | undefined): Publication[] {
  const untagged = url.replace(/^(oci:\/\/)+/, "").replace(/[:@][^/]*$/, "");
  // A cluster knows a registry on the pusher's own machine by another name.
  const address = untagged.replace(/^(localhost|127\.0\.0\.1)(:[^/]*)?(?=\/)/, "${host}");
  const unknowns: string[] = address.match(UNKNOWN) ?? [];
  const isCaptured = (name: string) => path.includes(name);
  if (unknowns.length > MAX_CAPTURES || path.match(UNKNOWN)?.some((name) => !unknowns.includes(name))) return [];
  const folder = treePath(path.replace(UNKNOWN, (name) => `$${unknowns.indexOf(name) + 1}`));
  if (folder === undefined) return [];
  // A variable for the registry often holds the first folders too.
  const pattern = `oci://${address.replace(UNKNOWN, (_, at: number) => (at === 0 ? "**" : "*"))}`;
  const namesProject = project !== undefined && `${address}/`.toLowerCase().includes(`/${project}/`);
  const isExact = namesProject || (!address.startsWith("$") && unknowns.every(isCaptured));
  return [{ pattern, folder, file, isExact }];
}
