import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fixedPart
} from "./chunk-QFXDGF7A.js";
import "./chunk-56UPYRIK.js";
import {
  broken,
  unreachable
} from "./chunk-CSLUE3O4.js";
import "./chunk-QDOIIU64.js";
import "./chunk-VJHXH6A3.js";
import "./chunk-YMJRZZ3Y.js";
import {
  SOURCE_GROUP
} from "./chunk-ORKUVNDJ.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import {
  listAt,
  textAt,
  textsAt
} from "./chunk-XHGJUXA6.js";
import {
  groupBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  refOf
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/render/sources/generator.ts
var ARTIFACT_GENERATOR = { group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" };
var CAPTURE = /\{(\w+)\}/g;
async function findRecipe({ namespace, name }, cluster, artifactOf) {
  const generators = cluster.list(ARTIFACT_GENERATOR, namespace);
  const pathPattern = (generator) => textAt(generator, "spec", "pathPattern");
  for (const generator of generators.toSorted((a, b) => Number(!!pathPattern(a)) - Number(!!pathPattern(b)))) {
    let matches = [/* @__PURE__ */ new Map()];
    const pattern = pathPattern(generator);
    if (pattern !== void 0) {
      const [alias, path] = splitAlias(pattern);
      matches = await capturesIn((await artifactOf(sourceOf(generator, alias))).tree, path);
    }
    for (const captures of matches) {
      const output = listAt(generator, "spec", "artifacts").find(
        (artifact) => fill(textAt(artifact, "name"), captures).toLowerCase() === name
      );
      if (output) return recipeOf(generator, output, captures);
    }
  }
  throw unreachable("no ArtifactGenerator that was rendered makes it");
}
function recipeOf(generator, output, captures) {
  const rules = listAt(output, "copy").map((rule) => {
    const [alias, from] = splitAlias(fill(textAt(rule, "from"), captures));
    const [target, to] = splitAlias(fill(textAt(rule, "to"), captures));
    if (target !== "artifact") throw broken(`a copy rule writes to "@${target}/" instead of "@artifact/"`);
    return { alias, from, to, exclude: textsAt(rule, "exclude"), strategy: textAt(rule, "strategy") ?? "Overwrite" };
  });
  const inputs = Array.from(
    groupBy(rules, ({ alias }) => alias),
    ([alias, own]) => ({ alias, source: sourceOf(generator, alias), paths: own.map(({ from }) => fixedPart(from)) })
  );
  return { generator: formatRef(refOf(generator)), rules, inputs };
}
function sourceOf(generator, alias) {
  const source = listAt(generator, "spec", "sources").find((entry) => textAt(entry, "alias") === alias);
  if (!source) throw broken(`${formatRef(refOf(generator))} has no source with the alias "${alias}"`);
  return {
    group: SOURCE_GROUP,
    kind: textAt(source, "kind") ?? "",
    namespace: textAt(source, "namespace") ?? generator.metadata.namespace,
    name: textAt(source, "name") ?? ""
  };
}
function splitAlias(text) {
  const [, alias, path = ""] = /^@([^/]+)\/(.*)$/s.exec(text) ?? [];
  if (alias === void 0) throw broken(`"${text}" in an ArtifactGenerator does not have the form @alias/path`);
  return [alias, path];
}
function fill(text, captures) {
  return (text ?? "").replace(CAPTURE, (whole, name) => captures.get(name) ?? whole);
}
async function capturesIn(tree, pattern) {
  const { RE2JS } = await import("./build-LBP6HRG2.js");
  const pieces = pattern.split(CAPTURE);
  const names = pieces.filter((_piece, index) => index % 2 === 1);
  const expression = RE2JS.compile(pieces.map((piece, index) => index % 2 ? "([^/]+)" : RE2JS.quote(piece)).join(""));
  const folders = pattern.split("/").reduce((level) => level.flatMap((path) => tree.children(path).folders), [""]);
  return folders.map((folder) => expression.matcher(folder)).filter((matcher) => matcher.matches()).map((matcher) => new Map(names.map((name, index) => [name, matcher.group(index + 1) ?? ""])));
}
export {
  findRecipe
};
