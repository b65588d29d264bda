import type * as z from "zod";
import { sortedBy } from "../support/collections.js";
import { fieldsAt, isFields, listAt, textsAt, valueAt } from "../support/data.js";
import { CheckError } from "../support/errors.js";
import { nearest } from "../support/text.js";
import type { ConfigDocument, KeyPath } from "./document.js";
import { type Config, configJsonSchema, configSchema } from "./schema.js";
import { formatPath, suggest } from "./wording.js";

interface Problem {
  path: KeyPath;
  text: string;
  /** A misspelt key also shows up as a missing one, so it is told first. */
  unknownKey?: true;
}

const TYPE_NAMES: Record<string, string> = {
  array: "a list",
  object: "a map",
  record: "a map",
  string: "a text",
  boolean: "true or false",
};

export function validate(document: ConfigDocument, file: string, ruleIds: readonly string[]): Config {
  const result = configSchema(ruleIds).safeParse(document.value);
  if (result.success) return result.data;
  const schema = configJsonSchema(ruleIds);
  const problems = result.error.issues.map((issue) => describe(issue, document.value, schema));
  const [first] = sortedBy(
    problems,
    ({ path, unknownKey }) => (unknownKey ? "0" : "1") + String(document.lineOf(...path)).padStart(9),
  );
  throw new CheckError(first?.text ?? "is not valid", { file, line: document.lineOf(...(first?.path ?? [])) });
}

/** What is left of an invalid configuration without the keys, and the entries under them, that are wrong. */
export function validPart(document: ConfigDocument, ruleIds: readonly string[]): Config {
  const schema = configSchema(ruleIds);
  const kept = Object.entries(fieldsAt(document.value)).flatMap(([key, value]) => {
    const isValid = (part: unknown) => schema.safeParse({ [key]: part }).success;
    const part = Array.isArray(value)
      ? value.filter((item) => isValid([item]))
      : isFields(value)
        ? Object.fromEntries(Object.entries(value).filter(([name, item]) => isValid({ [name]: item })))
        : value;
    return isValid(part) ? [[key, part]] : [];
  });
  return schema.parse(Object.fromEntries(kept));
}

function describe(issue: z.core.$ZodIssue, root: unknown, schema: unknown): Problem {
  const path = issue.path.filter((step) => typeof step !== "symbol");
  const place = formatPath(path);
  const found = valueAt(root, ...path);
  if (issue.code === "unrecognized_keys") return unknownKey(schema, path, issue.keys[0] ?? "");
  if (issue.code === "invalid_key") return unknownKey(schema, path.slice(0, -1), String(path.at(-1)));
  if (found === undefined && typeof path.at(-1) === "string") {
    return { path, text: `${formatPath(path.slice(0, -1))} needs "${String(path.at(-1))}"` };
  }
  switch (issue.code) {
    case "invalid_type":
      return { path, text: `${place} must be ${TYPE_NAMES[issue.expected] ?? issue.expected}, not ${show(found)}` };
    case "invalid_value":
      return { path, text: `${place} cannot be ${show(found)}; ${suggest(String(found), issue.values.map(String))}` };
    case "invalid_format":
      return { path, text: `${place} ${issue.message}${found === undefined ? "" : `, not ${show(found)}`}` };
    case "too_small":
      return { path, text: `${place} must not be empty` };
    default:
      // A message that starts with a quote names the key or value itself.
      return {
        path,
        text: issue.message.startsWith('"') ? `${String(path[0])}: ${issue.message}` : `${place} ${issue.message}`,
      };
  }
}

function unknownKey(schema: unknown, parent: KeyPath, key: string): Problem {
  const choices = keysAt(schema, parent);
  // The usual cause of a right key in a wrong place is indentation.
  const home = [[], ["variants", 0]].find((path) => keysAt(schema, path).includes(key));
  const misplaced = home && nearest(key, choices)?.startsWith(key) !== true;
  const hint = misplaced
    ? `it belongs ${home.length === 0 ? "at the top level" : "in an entry of variants"}`
    : suggest(key, choices);
  const where = parent.length === 0 ? "" : ` in ${formatPath(parent)}`;
  return { path: [...parent, key], text: `unknown key "${key}"${where}; ${hint}`, unknownKey: true };
}

function keysAt(schema: unknown, path: KeyPath): string[] {
  const unwrap = (node: unknown) => listAt(node, "anyOf")[0] ?? node;
  let node = schema;
  for (const step of path) {
    node = unwrap(typeof step === "number" ? valueAt(node, "items") : valueAt(node, "properties", step));
  }
  return [...Object.keys(fieldsAt(node, "properties")), ...textsAt(node, "propertyNames", "enum")];
}

function show(value: unknown): string {
  return Array.isArray(value) ? "a list" : isFields(value) ? "a map" : JSON.stringify(value).slice(0, 80);
}
