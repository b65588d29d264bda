import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configJsonSchema,
  configSchema
} from "./chunk-7JEUD4CN.js";
import "./chunk-X4GES7YL.js";
import {
  fieldsAt,
  formatPath,
  isFields,
  listAt,
  nearest,
  sortedBy,
  suggest,
  textsAt,
  valueAt
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import {
  CheckError
} from "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/config/validate.ts
var TYPE_NAMES = {
  array: "a list",
  object: "a map",
  record: "a map",
  string: "a text",
  boolean: "true or false"
};
function validate(document, file, ruleIds) {
  const result = configSchema(ruleIds).safeParse(document.value);
  if (result.success) return result.data;
  const schema = configJsonSchema(ruleIds);
  const problems = result.error.issues.map((issue) => describe(issue, document.value, schema));
  const [first] = sortedBy(
    problems,
    ({ path, unknownKey: unknownKey2 }) => (unknownKey2 ? "0" : "1") + String(document.lineOf(...path)).padStart(9)
  );
  throw new CheckError(first?.text ?? "is not valid", { file, line: document.lineOf(...first?.path ?? []) });
}
function validPart(document, ruleIds) {
  const schema = configSchema(ruleIds);
  const kept = Object.entries(fieldsAt(document.value)).flatMap(([key, value]) => {
    const isValid = (part2) => schema.safeParse({ [key]: part2 }).success;
    const part = Array.isArray(value) ? value.filter((item) => isValid([item])) : isFields(value) ? Object.fromEntries(Object.entries(value).filter(([name, item]) => isValid({ [name]: item }))) : value;
    return isValid(part) ? [[key, part]] : [];
  });
  return schema.parse(Object.fromEntries(kept));
}
function describe(issue, root, schema) {
  const path = issue.path.filter((step) => typeof step !== "symbol");
  const place = formatPath(path);
  const found = valueAt(root, ...path);
  if (issue.code === "unrecognized_keys") return unknownKey(schema, path, issue.keys[0] ?? "");
  if (issue.code === "invalid_key") return unknownKey(schema, path.slice(0, -1), String(path.at(-1)));
  if (found === void 0 && typeof path.at(-1) === "string") {
    return { path, text: `${formatPath(path.slice(0, -1))} needs "${String(path.at(-1))}"` };
  }
  switch (issue.code) {
    case "invalid_type":
      return { path, text: `${place} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${show(found)}` };
    case "invalid_value":
      return { path, text: `${place} cannot be ${show(found)}; ${suggest(String(found), issue.values.map(String))}` };
    case "invalid_format":
      return { path, text: `${place} ${issue.message}${found === void 0 ? "" : `, not ${show(found)}`}` };
    case "too_small":
      return { path, text: `${place} must not be empty` };
    default:
      return {
        path,
        text: issue.message.startsWith('"') ? `${String(path[0])}: ${issue.message}` : `${place} ${issue.message}`
      };
  }
}
function unknownKey(schema, parent, key) {
  const choices = keysAt(schema, parent);
  const home = [[], ["variants", 0]].find((path) => keysAt(schema, path).includes(key));
  const misplaced = home && nearest(key, choices)?.startsWith(key) !== true;
  const hint = misplaced ? `it belongs ${home.length === 0 ? "at the top level" : "in an entry of variants"}` : suggest(key, choices);
  const where = parent.length === 0 ? "" : ` in ${formatPath(parent)}`;
  return { path: [...parent, key], text: `unknown key "${key}"${where}; ${hint}`, unknownKey: true };
}
function keysAt(schema, path) {
  const unwrap = (node2) => listAt(node2, "anyOf")[0] ?? node2;
  let node = schema;
  for (const step of path) {
    node = unwrap(typeof step === "number" ? valueAt(node, "items") : valueAt(node, "properties", step));
  }
  return [...Object.keys(fieldsAt(node, "properties")), ...textsAt(node, "propertyNames", "enum")];
}
function show(value) {
  return Array.isArray(value) ? "a list" : isFields(value) ? "a map" : JSON.stringify(value).slice(0, 80);
}
export {
  validPart,
  validate
};
