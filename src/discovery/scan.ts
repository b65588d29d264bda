import { posix } from "node:path";
import pLimit from "p-limit";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { parseYamlValues } from "../kube/block-yaml.js";
import type { KubeObject } from "../kube/object.js";
import { KUSTOMIZATION_FILES } from "../kube/well-known.js";
import { toObjects } from "../kube/yaml.js";
import { getOrCreate } from "../support/collections.js";
import { textsAt } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import { decodeText } from "../support/text.js";
import { PARALLEL_READS } from "../config/limits.js";

/** What a file's text shows without parsing it. */
export interface FileHints {
  file: FileEntry;
  /** It may hold a Flux Kustomization. */
  units: boolean;
  /** It may hold a FluxInstance, or the values of the chart that makes one. */
  instance: boolean;
  /** The value of every `path` key, where it may hold a Flux Kustomization. */
  paths: string[];
}

const PATH_VALUE = /(?<![\w-])path["']?:[ \t]*["']?((?:\$\{[^}\s]*\}|[^\s"',}#])+)/g;

// Both are keyed by file id, so the second side reads only what the change touched.
const hints = new Map<string, Promise<Omit<FileHints, "file">>>();
const documents = new Map<string, Promise<unknown[]>>();
const inputsByTree = new WeakMap<FileTree, Map<string, Promise<string[]>>>();
const limit = pLimit(PARALLEL_READS);

export const isYaml = ({ type, path }: FileEntry): boolean => type === "file" && /\.ya?ml$/.test(path);
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const isWithin = (path: string, folder: string): boolean =>
  folder === "" || path === folder || path.startsWith(`${folder}/`);

export function hintsOf(files: readonly FileEntry[]): Promise<FileHints[]> {
  return Promise.all(
    files.map(async (file) => ({ file, ...(await getOrCreate(hints, file.id, () => limit(readHints, file))) })),
  );
}

async function readHints(file: FileEntry): Promise<Omit<FileHints, "file">> {
  // Flux's own manifests are large, and name every kind without holding one.
  const whole = file.path.endsWith("gotk-components.yaml") ? "" : decodeText(await file.read());
  const has = (word: string) => whole.includes(word);
  const units = has("kustomize.toolkit.fluxcd.io/v");
  const instance = has("FluxInstance") || ((has("sync") || has("distribution")) && /(?<![\w/])instance"?:/.test(whole));
  const text = units ? whole.replace(/^[ \t]*#.*/gm, "") : "";
  return { units, instance, paths: Array.from(text.matchAll(PATH_VALUE), ([, path = ""]) => path) };
}

/** Nothing for text that is not YAML: it is the build that reports such a file, if anything uses it. */
export function parseLeniently(text: string): unknown[] {
  try {
    return parseYamlValues(text, "");
  } catch (error) {
    if (error instanceof CheckError) return [];
    throw error;
  }
}

export function documentsIn(file: FileEntry): Promise<unknown[]> {
  return getOrCreate(documents, file.id, async () => parseLeniently(decodeText(await limit(() => file.read()))));
}

export async function objectsIn(file: FileEntry): Promise<KubeObject[]> {
  return (await documentsIn(file)).flatMap(toObjects);
}

export function kustomizationFile(tree: FileTree, folder: string): FileEntry | undefined {
  return KUSTOMIZATION_FILES.map((name) => tree.entry(posix.join(folder, name))).find((file) => file?.type === "file");
}

/** The files and folders that a build of `root` takes in, `root` included. */
export function buildInputs(tree: FileTree, root: string): Promise<string[]> {
  const known = getOrCreate(inputsByTree, tree, () => new Map<string, Promise<string[]>>());
  return getOrCreate(known, root, async () => {
    const reached = new Set([root]);
    for (let level = [root]; level.length > 0;) {
      const next = new Set((await Promise.all(level.map((path) => takenInBy(tree, path)))).flat());
      level = [...next].filter((path) => !reached.has(path));
      for (const path of level) reached.add(path);
    }
    return [...reached];
  });
}

async function takenInBy(tree: FileTree, folder: string): Promise<string[]> {
  const file = kustomizationFile(tree, folder);
  if (!file) {
    const { files, folders } = tree.children(folder);
    return [...files.filter(isYaml).map(({ path }) => path), ...folders];
  }
  const [kustomization] = await documentsIn(file);
  return ["resources", "bases", "components"]
    .flatMap((field) => textsAt(kustomization, field))
    .flatMap((listed) => treePath(folder, listed) ?? []);
}

export async function filesBuiltFrom(tree: FileTree, root: string): Promise<FileEntry[]> {
  return (await buildInputs(tree, root))
    .flatMap((path) => tree.entry(path) ?? [])
    .filter(({ type }) => type === "file");
}

/** The folders that a `spec.path` can mean here. A part that holds a `${variable}` stands for any name but a hidden one. */
export function foldersAt(tree: FileTree, path: string): string[] {
  const relative = treePath(path.replace(/^\/+/, ""));
  if (relative === undefined) return [];
  let folders = [""];
  for (const part of relative.split("/").filter(Boolean)) {
    folders = folders.flatMap((folder) => {
      if (!part.includes("${")) return [posix.join(folder, part)];
      const [start, end] = [part.slice(0, part.indexOf("${")), part.slice(part.lastIndexOf("}") + 1)];
      const fits = (name: string) => name.startsWith(start) && name.endsWith(end) && (start !== "" || name[0] !== ".");
      return tree.children(folder).folders.filter((child) => fits(posix.basename(child)));
    });
  }
  return folders.filter((folder) => tree.isFolder(folder));
}
