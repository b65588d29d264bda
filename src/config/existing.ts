import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import type { KubeObject } from "../kube/object.js";
import { parseObjects } from "../kube/yaml.js";
import { getOrCreate } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import { decodeText } from "../support/text.js";
import { matchesName } from "./pattern.js";

/** By file id: every variant on both sides asks for the same files. */
const parsed = new Map<string, Promise<KubeObject[]>>();

/** The objects in the files that the globs match. With `strict`, a glob that yields no object is an error. */
export async function readExisting(
  tree: FileTree,
  globs: readonly string[],
  { strict = false } = {},
): Promise<KubeObject[]> {
  const byFile = new Map<string, KubeObject[]>();
  for (const glob of globs) {
    const files = filesMatching(tree, glob);
    for (const file of files) byFile.set(file.path, await objectsIn(file));
    if (strict && !files.some(({ path }) => byFile.get(path)?.length)) {
      throw new CheckError(`existing: "${glob}" matches no file${files.length > 0 ? " with a Kubernetes object" : ""}`);
    }
  }
  return [...byFile.values()].flat();
}

function objectsIn(file: FileEntry): Promise<KubeObject[]> {
  return getOrCreate(parsed, file.id, async () => parseObjects(decodeText(await file.read()), file.path));
}

function filesMatching(tree: FileTree, glob: string): FileEntry[] {
  const pattern = treePath(glob);
  if (pattern === undefined) throw new CheckError(`existing: "${glob}" leaves the repository`);
  const named = tree.entry(pattern);
  if (named?.type === "file") return [named];
  const manifestsIn = (folder: string) =>
    tree.walk(folder).filter(({ type, path }) => type === "file" && /\.(ya?ml|json)$/i.test(path));
  if (tree.isFolder(pattern)) return manifestsIn(pattern);
  const fixedFolder = /^[^*?[{(!\\]*(?=\/)/.exec(pattern)?.[0] ?? "";
  return manifestsIn(fixedFolder).filter(({ path }) => matchesName(pattern, path));
}
