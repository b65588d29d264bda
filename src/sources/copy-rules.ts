// The copy operations of an ArtifactGenerator, as source-watcher carries them out.
import { posix } from "node:path";
import { braceExpand } from "minimatch";
import { type FileEntry, type FileTree, treePath } from "../git/file-tree.js";
import { parseYaml, printYaml } from "../kube/yaml.js";
import { type Fields, isFields, mergeFields } from "../support/data.js";
import { messageOf } from "../support/errors.js";
import { decodeText } from "../support/text.js";
import { memoryFile, readArchive } from "./archive.js";
import type { Artifact } from "./artifact.js";
import { Assembly, below, foreign, joinPath } from "./assembly.js";
import { broken, unreachable } from "./failure.js";
import { MAX_GLOB_ALTERNATIVES } from "./limits.js";
import { submoduleFailure } from "./submodule.js";
import { nameMatcher, pathMatcher } from "./wildcard.js";

export interface CopyRule {
  alias: string;
  from: string;
  to: string;
  exclude: string[];
  strategy: string;
}

const isGlob = (pattern: string) => /[*?[\]]/.test(pattern);
const isTarball = (path: string) => /\.(?:tgz|tar\.gz)$/i.test(path);

/** The path before the first wildcard. */
export function fixedPart(pattern: string): string {
  const parts = pattern.split("/");
  return treePath(...(isGlob(pattern) ? parts.slice(0, parts.findIndex(isGlob)) : parts)) ?? "";
}

export async function copyAll(rules: CopyRule[], sources: Map<string, Artifact | undefined>): Promise<Artifact> {
  const assembly = new Assembly();
  for (const rule of rules) {
    const source = sources.get(rule.alias);
    if (source) await copy(assembly, rule, source);
  }
  return assembly.finish();
}

async function copy(assembly: Assembly, rule: CopyRule, source: Artifact): Promise<void> {
  const { from, strategy } = rule;
  const { tree } = source;
  const to = treePath(rule.to);
  const shown = `"@${rule.alias}/${from}"`;
  if (to === undefined || treePath(from) === undefined) throw broken(`the copy of ${shown} leaves its artifact`);
  if (!["Overwrite", "Merge", "Extract"].includes(strategy))
    throw unreachable(`strategy "${strategy}" is not modelled`);

  const base = fixedPart(from);
  const submodule = submoduleFailure(tree, base);
  if (submodule) throw submodule;
  const excluded = exclusion(rule.exclude, tree.isFolder(base) ? base : "");
  const found = isGlob(from) ? glob(tree, from, strategy === "Extract") : [base].filter((path) => exists(tree, path));
  const chosen = found.filter((path) => !excluded(path) || (!isGlob(from) && tree.isFolder(path)));
  if ((isGlob(from) ? chosen : found).length === 0) throw broken(`${shown} matches no file`);

  for (const path of chosen) {
    const file = tree.entry(path);
    const target = destination(rule, path, to, file !== undefined && !assembly.isFolder(to));
    if (strategy === "Extract") {
      if (file && isTarball(path)) assembly.copy(foreign(await readArchive(await file.read())), "", to);
      else if (!isGlob(from)) throw broken(`${shown} is not a .tgz or .tar.gz file`);
    } else if (file) {
      const earlier = strategy === "Merge" ? assembly.entry(target) : undefined;
      assembly.add(target, earlier ? await merged(earlier, file) : file, source.repositoryPath(path));
    } else {
      for (const entry of filesBelow(tree, path, excluded)) {
        assembly.add(joinPath(target, below(path, entry.path)), entry, source.repositoryPath(entry.path));
      }
    }
  }
}

const exists = (tree: FileTree, path: string) => tree.isFolder(path) || tree.isFile(path);

/** Like `cp -r`, except that a glob keeps the whole path of its matches unless it ends in `/**`. */
function destination(rule: CopyRule, path: string, to: string, mayRename: boolean): string {
  if (!isGlob(rule.from)) return mayRename && !rule.to.endsWith("/") ? to : joinPath(to, posix.basename(path));
  const folder = rule.from.endsWith("/**") ? rule.from.slice(0, -"**".length) : "";
  return joinPath(to, path.startsWith(folder) ? path.slice(folder.length) : path);
}

/** Only the Extract strategy lets `**` cross folders. Elsewhere it acts as `*`, and matched folders are copied whole. */
function glob(tree: FileTree, pattern: string, recursive: boolean): string[] {
  if (recursive) {
    const paths = tree.walk(fixedPart(pattern)).map(({ path }) => path);
    return paths.filter(deepMatcher(pattern));
  }
  const parts = pattern.split("/").filter((part) => part !== ".");
  return parts.map(nameMatcher).reduce(
    (level, matches) =>
      level.flatMap((folder) => {
        const { files, folders } = tree.children(folder);
        return [...files.map(({ path }) => path), ...folders].filter((path) => matches(below(folder, path))).sort();
      }),
    [""],
  );
}

function deepMatcher(pattern: string): (path: string) => boolean {
  const alternatives = braceExpand(pattern.replaceAll("[!", "[^"), { braceExpandMax: MAX_GLOB_ALTERNATIVES });
  const matchers = alternatives.map((alternative) => pathMatcher(alternative.split("/")));
  return (path) => matchers.some((matches) => matches(path.split("/")));
}

/** A pattern may name a path from the source's root or from `base`, or a file name at any depth. */
function exclusion(patterns: string[], base: string): (path: string) => boolean {
  const matchers = patterns.map(deepMatcher);
  return (path) =>
    matchers.some(
      (matches, index) =>
        matches(path) ||
        matches(below(base, path)) ||
        (!patterns[index]?.includes("/") && matches(posix.basename(path))),
    );
}

function filesBelow(tree: FileTree, folder: string, excluded: (path: string) => boolean): FileEntry[] {
  const { files, folders } = tree.children(folder);
  return [
    ...files.filter(({ path }) => !excluded(path)),
    ...folders.filter((path) => !excluded(path)).flatMap((path) => filesBelow(tree, path, excluded)),
  ];
}

async function merged(earlier: FileEntry, later: FileEntry): Promise<FileEntry> {
  const values = mergeFields(await valuesIn(earlier), await valuesIn(later));
  return memoryFile(earlier.path, Buffer.from(printYaml(values, { sortKeys: true })));
}

async function valuesIn(file: FileEntry): Promise<Fields> {
  const text = decodeText(await file.read());
  let values: unknown;
  try {
    values = parseYaml(text, file.path) ?? {};
  } catch (error) {
    throw broken(messageOf(error));
  }
  if (!isFields(values)) throw broken(`${file.path} cannot be merged, as it is not a YAML map`);
  return values;
}
