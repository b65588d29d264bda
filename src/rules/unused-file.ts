import { posix } from "node:path";
import { changedFiles } from "../coverage/gaps.js";
import { foldersNamedIn } from "../coverage/reach.js";
import { documentsIn, folderOf, isYaml, kustomizationFile } from "../discovery/scan.js";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { KUSTOMIZATION_FILES } from "../kube/well-known.js";
import { getOrCreate, groupBy } from "../support/collections.js";
import { textAt } from "../support/data.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { filesReadBy } from "./shared/touched.js";
import { listNames } from "./shared/wording.js";

/** Folders and files that are by their name not meant for the cluster. */
const ASIDE = /(^|[/._-])(tests?|examples?|samples?|templates?|archived?|disabled|docs?|bak|old)([/._-]|$)|(^|\/)[._]/;
/** The configuration of tools that borrow the form of a manifest. */
const TOOL_GROUPS =
  /^(builtin$|(cli\.kyverno\.io|chainsaw\.kyverno\.io|kuttl\.dev|backstage\.io|kind\.x-k8s\.io|viaduct\.ai|skaffold)\/)/;

export const unusedFile: Rule = {
  id: "unused-file",
  severity: "warning",
  summary: "The change adds a manifest that nothing lists.",
  explanation:
    "A folder with a kustomization file is built from that file's list alone, so a new manifest in it, or a new " +
    "folder below it, never reaches the cluster until it is listed. Add it to `resources`. An entry that is " +
    "commented out says that it is left out on purpose.",

  async ofRehearsal({ rehearsal: { base, head }, locator }) {
    const [before, tree] = [base.inputs?.snapshot.tree, head.inputs?.snapshot.tree];
    if (!before || !tree) return [];
    const changed = changedFiles(base, head);
    const added = changed.flatMap((path) => (before.entry(path) ? [] : (tree.entry(path) ?? []))).filter(isYaml);
    if (added.length === 0) return [];
    const [read, readBefore] = [filesReadBy(head.units.values()), filesReadBy(base.units.values())];
    // A file that was unused before it moved is no new slip.
    const idle = new Set(
      changed.filter((path) => !tree.entry(path) && !readBefore.has(path)).map((path) => before.id(path)),
    );
    const found = added
      .filter(({ path, id }) => !read.has(path) && !idle.has(id))
      .map(async (file) => {
        const list = listAbove(file, tree);
        const isUnused =
          list !== undefined && read.has(list) && (await isManifest(file)) && !(await isNamed(file, list, tree));
        return isUnused ? [{ path: file.path, list }] : [];
      });
    const unused = (await Promise.all(found)).flat();
    return Promise.all(
      Array.from(
        groupBy(unused, ({ list }) => list),
        async ([list, files]) => {
          const entries = files.map(({ path }) =>
            posix.relative(folderOf(list), isKustomization(path) ? folderOf(path) : path),
          );
          return {
            location: await locator.firstChangeIn(files[0].path),
            explanation: explain(
              `${listNames(files.map(({ path }) => path))} ${files.length === 1 ? "is" : "are"} listed nowhere`,
              detail("result", "Flux applies nothing of it"),
              toFix(`add to \`resources\` in ${list}`, entries.map((entry) => `- ./${entry}`).join("\n")),
            ),
          };
        },
      ),
    );
  },
};

const isKustomization = (path: string) => KUSTOMIZATION_FILES.includes(posix.basename(path));

/** The kustomization file beside the manifest, or in the folder above. */
function listAbove({ path }: FileEntry, tree: FileTree): string | undefined {
  const folder = folderOf(path);
  if (tree.isFile(posix.join(folder, "Chart.yaml"))) return undefined;
  const folders = isKustomization(path) ? [folderOf(folder)] : [folder, folderOf(folder)];
  const list = folders.map((it) => kustomizationFile(tree, it)?.path).find((it) => it !== undefined);
  return list === undefined || ASIDE.test(posix.relative(folderOf(list), path)) ? undefined : list;
}

async function isManifest(file: FileEntry): Promise<boolean> {
  const documents = await documentsIn(file);
  // A component is there for whoever wants it.
  if (isKustomization(file.path)) return documents.some((document) => textAt(document, "kind") !== "Component");
  return documents.some((document) => {
    const apiVersion = textAt(document, "apiVersion");
    return (
      apiVersion && !TOOL_GROUPS.test(apiVersion) && textAt(document, "kind") && textAt(document, "metadata", "name")
    );
  });
}

/** Another cluster may use the file, so this asks the whole repository. A comment counts. */
async function isNamed({ path }: FileEntry, list: string, tree: FileTree): Promise<boolean> {
  const { listed, built } = await namedPaths(tree);
  const folder = folderOf(path);
  if (listed.has(path)) return true;
  if (folder === folderOf(list)) return false;
  // Where a new folder holds its own Flux Kustomization, that file is the one to report.
  const isOwnUnit = !isKustomization(path) && (built.get(folder) ?? []).every((file) => file === path);
  return listed.has(folder) || (built.has(folder) && !isOwnUnit);
}

const known = new WeakMap<FileTree, Promise<{ listed: Set<string>; built: Map<string, string[]> }>>();

/** What kustomization files list, and which files name a folder as their `path`. */
function namedPaths(tree: FileTree) {
  return getOrCreate(known, tree, async () => {
    const listed = new Set<string>();
    const built = new Map<string, string[]>();
    const files = tree.walk().filter((file) => isYaml(file) || (file.type === "file" && isKustomization(file.path)));
    for (const { path, text } of await Promise.all(
      files.map(async ({ path }) => ({ path, text: await tree.readText(path) })),
    )) {
      if (!isKustomization(path))
        for (const folder of foldersNamedIn(tree, "", text)) getOrCreate(built, folder, () => []).push(path);
      for (const [word] of isKustomization(path) || path === ".prunecheck.yaml"
        ? text.matchAll(/[^\s"',[\]=#]+/g)
        : []) {
        const target = treePath(folderOf(path), word);
        if (target !== undefined && target !== folderOf(path)) listed.add(target);
      }
    }
    return { listed, built };
  });
}
