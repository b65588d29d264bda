// What a unit that was not rendered may take from the repository, judged by the paths that its files mention.
import { posix } from "node:path";
import { folderOf, foldersAt, isWithin, isYaml, kustomizationFile } from "../discovery/scan.js";
import { type FileTree, treePath } from "../git/file-tree.js";
import { PLACEHOLDERS } from "../kube/placeholder.js";
import { KUSTOMIZATION_FILES } from "../kube/well-known.js";

const PATH_VALUE = /(?<![\w-])(?:path|chart)\\?["']?: *\\?["']?((?:\$\{[^}\s]*\}|<<.*?>>|\{\{.*?\}\}|[^\s"',}#\\])+)/g;
const UPWARD_PATH = /\.\.\/[^\s"',\]}#]*/g;
const TEMPLATE_ACTION = /<<.*?>>|\{\{.*?\}\}/g;

/** The folders below `mount` that a written path can mean. An unknown or templated part stands for any name. */
export function foldersMeantBy(tree: FileTree, mount: string, path: string): string[] {
  const pattern = path.replace(PLACEHOLDERS, "${unknown}").replace(TEMPLATE_ACTION, "${unknown}");
  return foldersAt(tree, `${mount}/${pattern}`);
}

/** The folders that the `path` and `chart` keys of a text name. An absolute value is a path in a container. */
export function foldersNamedIn(tree: FileTree, mount: string, text: string): string[] {
  const paths = new Set(Array.from(text.replace(/^[ \t]*#.*/gm, "").matchAll(PATH_VALUE), ([, path = ""]) => path));
  const isSpecific = (path: string) => !path.startsWith("/") && /\w/.test(path.replace(TEMPLATE_ACTION, ""));
  return [...paths]
    .filter(isSpecific)
    .flatMap((path) => foldersMeantBy(tree, mount, path))
    .filter((folder) => folder !== mount);
}

/** The values of a chart such as flux2-sync name the folders of the Kustomizations that it makes. */
export function foldersNamedInValues(tree: FileTree, text: string): string[] {
  return /kustomization/i.test(text) ? foldersNamedIn(tree, "", text) : [];
}

/**
 * The files and folders that builds of `starts` may read, with those of the units that they may make.
 * `isBuilt` names the folders that a rendered unit accounts for.
 */
export async function reachOf(
  tree: FileTree,
  mount: string,
  starts: string[],
  isBuilt: (folder: string) => boolean,
): Promise<string[]> {
  const reached = new Set(starts);
  const read = new Set<string>();
  for (const place of reached) {
    const files = [tree.entry(place) ?? tree.walk(place)].flat().filter((file) => isYaml(file) && !read.has(file.path));
    for (const { path } of files) read.add(path);
    const texts = await Promise.all(files.map(({ path }) => tree.readText(path)));
    files.forEach(({ path }, index) => {
      const text = texts[index] ?? "";
      const mentioned = listsFiles(path)
        ? Array.from(text.matchAll(UPWARD_PATH), ([entry]) => treePath(folderOf(path), entry) ?? []).flat()
        : foldersNamedIn(tree, mount, text).filter((folder) => !isBuilt(folder));
      for (const target of mentioned) if (!isWithin(path, target)) reached.add(target);
    });
  }
  return [...reached];
}

const listsFiles = (path: string) => [...KUSTOMIZATION_FILES, "Chart.yaml"].includes(posix.basename(path));

/** Whether Flux could read the file: a manifest, a part of a chart, or a file that a kustomization names. */
export async function isManifest(tree: FileTree, path: string): Promise<boolean> {
  if (!tree.isFile(path)) return tree.entry(path)?.type === "submodule";
  if (listsFiles(path)) return true;
  for (let folder = path; folder !== "";) {
    folder = folderOf(folder);
    if (tree.isFile(posix.join(folder, "Chart.yaml")) && !path.endsWith(".md")) return true;
    const kustomization = kustomizationFile(tree, folder);
    if (kustomization && (await tree.readText(kustomization.path)).includes(posix.basename(path))) return true;
  }
  return /\.(ya?ml|json)$/.test(path) && /\bapiVersion"?:/.test(await tree.readText(path));
}
