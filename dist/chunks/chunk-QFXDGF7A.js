import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  nameMatcher,
  pathMatcher
} from "./chunk-56UPYRIK.js";
import {
  Assembly,
  MAX_GLOB_ALTERNATIVES,
  below,
  broken,
  foreign,
  joinPath,
  memoryFile,
  readArchive,
  unreachable
} from "./chunk-CSLUE3O4.js";
import {
  submoduleFailure
} from "./chunk-QDOIIU64.js";
import {
  treePath
} from "./chunk-74OFKGUP.js";
import {
  q
} from "./chunk-PVYUPRZC.js";
import {
  parseYaml,
  printYaml
} from "./chunk-NP63Z55J.js";
import {
  isFields,
  mergeFields
} from "./chunk-XHGJUXA6.js";
import {
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";

// src/render/sources/copy-rules.ts
import { posix } from "node:path";
var isGlob = (pattern) => /[*?[\]]/.test(pattern);
var isTarball = (path) => /\.(?:tgz|tar\.gz)$/i.test(path);
function fixedPart(pattern) {
  const parts = pattern.split("/");
  return treePath(...isGlob(pattern) ? parts.slice(0, parts.findIndex(isGlob)) : parts) ?? "";
}
async function copyAll(rules, sources) {
  const assembly = new Assembly();
  for (const rule of rules) {
    const source = sources.get(rule.alias);
    if (source) await copy(assembly, rule, source);
  }
  return assembly.finish();
}
async function copy(assembly, rule, source) {
  const { from, strategy } = rule;
  const { tree } = source;
  const to = treePath(rule.to);
  const shown = `"@${rule.alias}/${from}"`;
  if (to === void 0 || treePath(from) === void 0) throw broken(`the copy of ${shown} leaves its artifact`);
  if (!["Overwrite", "Merge", "Extract"].includes(strategy))
    throw unreachable(`strategy "${strategy}" is not modelled`);
  const base = fixedPart(from);
  const submodule = submoduleFailure(tree, base);
  if (submodule) throw submodule;
  const excluded = exclusion(rule.exclude, tree.isFolder(base) ? base : "");
  const found = isGlob(from) ? glob(tree, from, strategy === "Extract") : [base].filter((path) => exists(tree, path));
  const chosen = found.filter((path) => !excluded(path) || !isGlob(from) && tree.isFolder(path));
  if ((isGlob(from) ? chosen : found).length === 0) throw broken(`${shown} matches no file`);
  for (const path of chosen) {
    const file = tree.entry(path);
    const target = destination(rule, path, to, file !== void 0 && !assembly.isFolder(to));
    if (strategy === "Extract") {
      if (file && isTarball(path)) assembly.copy(foreign(await readArchive(await file.read())), "", to);
      else if (!isGlob(from)) throw broken(`${shown} is not a .tgz or .tar.gz file`);
    } else if (file) {
      const earlier = strategy === "Merge" ? assembly.entry(target) : void 0;
      assembly.add(target, earlier ? await merged(earlier, file) : file, source.repositoryPath(path));
    } else {
      for (const entry of filesBelow(tree, path, excluded)) {
        assembly.add(joinPath(target, below(path, entry.path)), entry, source.repositoryPath(entry.path));
      }
    }
  }
}
var exists = (tree, path) => tree.isFolder(path) || tree.isFile(path);
function destination(rule, path, to, mayRename) {
  if (!isGlob(rule.from)) return mayRename && !rule.to.endsWith("/") ? to : joinPath(to, posix.basename(path));
  const folder = rule.from.endsWith("/**") ? rule.from.slice(0, -"**".length) : "";
  return joinPath(to, path.startsWith(folder) ? path.slice(folder.length) : path);
}
function glob(tree, pattern, recursive) {
  if (recursive) {
    const paths = tree.walk(fixedPart(pattern)).map(({ path }) => path);
    return paths.filter(deepMatcher(pattern));
  }
  const parts = pattern.split("/").filter((part) => part !== ".");
  return parts.map(nameMatcher).reduce(
    (level, matches) => level.flatMap((folder) => {
      const { files, folders } = tree.children(folder);
      return [...files.map(({ path }) => path), ...folders].filter((path) => matches(below(folder, path))).sort();
    }),
    [""]
  );
}
function deepMatcher(pattern) {
  const alternatives = q(pattern.replaceAll("[!", "[^"), { braceExpandMax: MAX_GLOB_ALTERNATIVES });
  const matchers = alternatives.map((alternative) => pathMatcher(alternative.split("/")));
  return (path) => matchers.some((matches) => matches(path.split("/")));
}
function exclusion(patterns, base) {
  const matchers = patterns.map(deepMatcher);
  return (path) => matchers.some(
    (matches, index) => matches(path) || matches(below(base, path)) || !patterns[index]?.includes("/") && matches(posix.basename(path))
  );
}
function filesBelow(tree, folder, excluded) {
  const { files, folders } = tree.children(folder);
  return [
    ...files.filter(({ path }) => !excluded(path)),
    ...folders.filter((path) => !excluded(path)).flatMap((path) => filesBelow(tree, path, excluded))
  ];
}
async function merged(earlier, later) {
  const values = mergeFields(await valuesIn(earlier), await valuesIn(later));
  return memoryFile(earlier.path, Buffer.from(printYaml(values, { sortKeys: true })));
}
async function valuesIn(file) {
  const text = decodeText(await file.read());
  let values;
  try {
    values = parseYaml(text, file.path) ?? {};
  } catch (error) {
    throw broken(messageOf(error));
  }
  if (!isFields(values)) throw broken(`${file.path} cannot be merged, as it is not a YAML map`);
  return values;
}

export {
  fixedPart,
  copyAll
};
