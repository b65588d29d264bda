import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_dist
} from "./chunk-BJTFF4RQ.js";
import {
  fieldsAt,
  isFields,
  textAt
} from "./chunk-XHGJUXA6.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/kube/yaml.ts
var import_yaml = __toESM(require_dist(), 1);

// src/kube/limits.ts
var MAX_YAML_DEPTH = 200;
var MAX_YAML_TOKENS = 3e6;
var MAX_ALIAS_COUNT = 1e4;

// src/kube/yaml.ts
var scalar = (type, test, resolve) => ({
  tag: `tag:yaml.org,2002:${type}`,
  default: true,
  test,
  resolve
});
var GO_SCALARS = [
  scalar("bool", /^(?:[yY]|[yY]es|YES|[oO]n|ON|[nN]|[nN]o|NO|[oO]ff|OFF)$/, (text) => /^(y|on)/i.test(text)),
  scalar("int", /^[-+]?0[0-7]+$/, (text) => parseInt(text, 8)),
  scalar("int", /^[-+]?[1-9][0-9]*(?:_[0-9]+)+$/, (text) => Number(text.replaceAll("_", "")))
];
var YamlLimitError = class extends CheckError {
};
var TOO_DEEP = `is nested deeper than ${MAX_YAML_DEPTH} levels`;
function parseYamlDocuments(text, file) {
  if (hasTooManyTokens(text)) throw new YamlLimitError(`has over ${MAX_YAML_TOKENS} YAML tokens`, { file });
  const lineCounter = new import_yaml.LineCounter();
  const lineAt = (offset) => lineCounter.linePos(offset).line;
  const nodes = (0, import_yaml.parseAllDocuments)(text.replace(/\r(?!\n)/g, "\n"), {
    customTags: (tags) => [...GO_SCALARS, ...tags],
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
    lineCounter
  });
  return nodes.flatMap((node) => {
    const error = node.errors.find(({ message }) => !message.startsWith("Comments must be separated"));
    const start = { file, line: lineAt(node.range[0]) };
    if (error?.code === "RESOURCE_EXHAUSTION") throw new YamlLimitError(TOO_DEEP, start);
    if (error) throw new CheckError(`invalid YAML: ${error.message}`, { file, line: lineAt(error.pos[0]) });
    let value;
    try {
      value = node.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
    } catch (cause) {
      throw new CheckError(`invalid YAML: ${messageOf(cause)}`, start);
    }
    if (isTooDeep(value, 0)) throw new YamlLimitError(TOO_DEEP, start);
    return value === null ? [] : [{ value, node, lineAt }];
  });
}
function hasTooManyTokens(text) {
  if (text.length * 2 <= MAX_YAML_TOKENS) return false;
  const tokens = new import_yaml.Lexer().lex(text);
  for (let count = 0; count <= MAX_YAML_TOKENS; count++) if (tokens.next().done) return false;
  return true;
}
function isTooDeep(value, depth) {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_YAML_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}
function parseYaml(text, file) {
  return parseYamlDocuments(text, file)[0]?.value;
}
function parseObjects(text, file) {
  return parseYamlDocuments(text, file).flatMap(({ value }) => toObjects(value));
}
function toObjects(value) {
  const apiVersion = textAt(value, "apiVersion");
  const kind = textAt(value, "kind");
  if (!isFields(value) || !apiVersion || !kind) return [];
  if (kind.endsWith("List") && Array.isArray(value.items)) return value.items.flatMap(toObjects);
  const { name, namespace, labels, annotations, ...rest } = fieldsAt(value, "metadata");
  const metadata = { name: scalarText(name ?? rest.generateName), ...rest };
  if (scalarText(namespace)) metadata.namespace = scalarText(namespace);
  if (isFields(labels)) metadata.labels = toLabels(labels);
  if (isFields(annotations)) metadata.annotations = toLabels(annotations);
  return [{ ...value, apiVersion, kind, metadata }];
}
function toLabels(fields) {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, scalarText(value)]));
}
function scalarText(value) {
  return typeof value === "string" ? value : value === null || value === void 0 ? "" : JSON.stringify(value);
}
function printYaml(value, { sortKeys = false } = {}) {
  return (0, import_yaml.stringify)(value, { compat: "yaml-1.1", aliasDuplicateObjects: false, lineWidth: 0, sortMapEntries: sortKeys });
}

export {
  MAX_YAML_DEPTH,
  YamlLimitError,
  TOO_DEEP,
  parseYamlDocuments,
  parseYaml,
  parseObjects,
  toObjects,
  toLabels,
  printYaml
};
