import {
  Composer,
  type CST,
  type Document,
  Lexer,
  LineCounter,
  Parser,
  type ScalarTag,
  stringify,
  type Tags,
  visit,
  type YAMLError,
} from "yaml";
import { fieldsAt, isFields, textAt } from "../support/data.js";
import { CheckError, messageOf } from "../support/errors.js";
import { isLfsPointer, LFS_POINTER } from "../support/git-lfs.js";
import { excessiveAlias, mayUseAliases } from "./alias-expansion.js";
import { MAX_ALIASED_VALUES, MAX_YAML_DEPTH, MAX_YAML_TOKENS } from "./limits.js";
import { indentContinuations } from "./loose-indent.js";
import { type KubeObject, type Labels, NOT_TEXT } from "./object.js";

const scalar = (type: string, test: RegExp, resolve: (text: string) => unknown): ScalarTag => ({
  tag: `tag:yaml.org,2002:${type}`,
  default: true,
  test,
  resolve,
});

// Go's YAML reader is neither YAML 1.1 nor 1.2: it adds these three forms to the 1.2 core schema.
const GO_SCALARS = [
  scalar("bool", /^(?:[yY]|[yY]es|YES|[oO]n|ON|[nN]|[nN]o|NO|[oO]ff|OFF)$/, (text) => /^(y|on)/i.test(text)),
  scalar("int", /^[-+]?0[0-7]+$/, (text) => parseInt(text, 8)),
  scalar("int", /^[-+]?[1-9][0-9]*(?:_[0-9]+)+$/, (text) => Number(text.replaceAll("_", ""))),
];

/** The text may well be valid, but passes one of our limits. */
export class YamlLimitError extends CheckError {}

export const TOO_DEEP = `is nested deeper than ${MAX_YAML_DEPTH} levels`;

export interface YamlDocument {
  value: unknown;
  /** The syntax tree, for finding the line of a field. */
  node: Document.Parsed;
  lineAt: (offset: number) => number;
}

/** Reads YAML as Kubernetes and Helm do. Empty documents are left out; `file` names the text in errors. */
export function parseYamlDocuments(text: string, file: string): YamlDocument[] {
  if (isLfsPointer(text)) throw new CheckError(LFS_POINTER, { file });
  if (hasTooManyTokens(text)) throw new YamlLimitError(`has over ${MAX_YAML_TOKENS} YAML tokens`, { file });
  const clean = withLineFeeds(text);
  try {
    return parseStrictly(clean, file);
  } catch (error) {
    const indented = error instanceof YamlLimitError ? clean : indentContinuations(clean);
    if (indented === clean) throw error;
    try {
      return parseStrictly(indented, file);
    } catch {
      // Where a quote or bracket really stays open, the first error is nearer to it.
      throw error;
    }
  }
}

/**
 * For YAML that is handed to helm or kustomize unread. Throws for a Git LFS pointer, which they would not name, and for
 * an alias bomb, which kustomize would expand. Any other mistake is theirs to report.
 */
export function screenYaml(text: string, file: string): void {
  if (isLfsPointer(text)) throw new CheckError(LFS_POINTER, { file });
  if (mayUseAliases(text) && !hasTooManyTokens(text)) compose(withLineFeeds(text), file);
}

/** YAML and Go take a lone CR for a line end, but this library does not. */
const withLineFeeds = (text: string) => text.replace(/\r(?!\n)/g, "\n");

/** The library composes by recursion, and V8 aborts if it has to compile a regular expression on a full stack. */
export function* shallowTokens(text: string, file: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and a scalar. `isTooDeep` draws the exact line.
    if (parser.stack.length > MAX_YAML_DEPTH + 3) {
      throw new YamlLimitError(TOO_DEEP, { file, line: lines.linePos(parser.offset).line });
    }
  }
  yield* parser.end();
}

/** The syntax trees, whose aliases are safe to expand. */
function compose(text: string, file: string): { nodes: Document.Parsed[]; lineAt: YamlDocument["lineAt"] } {
  const lineCounter = new LineCounter();
  const lineAt = (offset: number) => lineCounter.linePos(offset).line;
  const composer = new Composer({
    customTags: (tags: Tags) => [...GO_SCALARS, ...tags],
    merge: true,
    uniqueKeys: false,
    logLevel: "silent",
  });
  const nodes = Array.from(composer.compose(shallowTokens(text, file, lineCounter)));
  const excess = text.includes("&") ? excessiveAlias(nodes) : undefined;
  if (!excess) return { nodes, lineAt };
  const reason = excess.circular ? TOO_DEEP : `has aliases that expand to more than ${MAX_ALIASED_VALUES} values`;
  throw new YamlLimitError(reason, { file, line: lineAt(excess.offset) });
}

function parseStrictly(text: string, file: string): YamlDocument[] {
  const { nodes, lineAt } = compose(text, file);
  return nodes.flatMap((node) => {
    // Go takes `[1]# remark` and `"a"# remark` for a value and a comment.
    const error = node.errors.find(({ message }) => !message.startsWith("Comments must be separated"));
    const start = { file, line: lineAt(node.range[0]) };
    if (error)
      throw new CheckError(`invalid YAML: ${error.message}`, { file, line: lineAt(startOfFault(node, error)) });
    let value: unknown;
    try {
      value = node.toJS({ maxAliasCount: -1 });
    } catch (cause) {
      throw new CheckError(`invalid YAML: ${messageOf(cause)}`, start);
    }
    if (isTooDeep(value, 0)) throw new YamlLimitError(TOO_DEEP, start);
    return value === null ? [] : [{ value, node, lineAt }];
  });
}

/** An open quote is noticed where the text ends, but is mended where it starts. */
function startOfFault(node: Document.Parsed, { message, pos: [at] }: YAMLError): number {
  let start = at;
  if (!message.startsWith("Missing closing")) return start;
  visit(node, {
    Scalar(_, { range }) {
      if (range && range[0] < at && at <= range[1]) start = range[0];
    },
  });
  return start;
}

function hasTooManyTokens(text: string): boolean {
  // A character makes two tokens at most.
  if (text.length * 2 <= MAX_YAML_TOKENS) return false;
  const tokens = new Lexer().lex(text);
  for (let count = 0; count <= MAX_YAML_TOKENS; count++) if (tokens.next().done) return false;
  return true;
}

export function isTooDeep(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth > MAX_YAML_DEPTH || Object.values(value).some((item) => isTooDeep(item, depth + 1));
}

/** The first document that holds anything. */
export function parseYaml(text: string, file: string): unknown {
  return parseYamlDocuments(text, file)[0]?.value;
}

/** The Kubernetes objects in a text, with lists flattened. Other documents are skipped. */
export function parseObjects(text: string, file: string): KubeObject[] {
  return parseYamlDocuments(text, file).flatMap(({ value }) => toObjects(value));
}

export function toObjects(value: unknown): KubeObject[] {
  const apiVersion = textAt(value, "apiVersion");
  const kind = textAt(value, "kind");
  if (!isFields(value) || !apiVersion || !kind) return [];
  if (kind.endsWith("List") && Array.isArray(value.items)) return value.items.flatMap(toObjects);
  const { name, namespace, labels, annotations, ...rest } = fieldsAt(value, "metadata");
  const metadata: KubeObject["metadata"] = { name: scalarText(name ?? rest.generateName), ...rest };
  if (scalarText(namespace)) metadata.namespace = scalarText(namespace);
  if (isFields(labels)) metadata.labels = toLabels(labels);
  if (isFields(annotations)) metadata.annotations = toLabels(annotations);
  const notText = Object.entries({ labels, annotations }).flatMap(([field, map]) =>
    Object.entries(fieldsAt(map)).flatMap(([key, item]) => (typeof (item ?? "") === "string" ? [] : [[field, key]])),
  );
  return [{ ...value, apiVersion, kind, metadata, ...(notText.length > 0 && { [NOT_TEXT]: notText }) }];
}

export function toLabels(fields: Record<string, unknown>): Labels {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, scalarText(value)]));
}

function scalarText(value: unknown): string {
  return typeof value === "string" ? value : value === null || value === undefined ? "" : JSON.stringify(value);
}

/** Writes YAML that Go reads back as the same value. */
export function printYaml(value: unknown, { sortKeys = false } = {}): string {
  return stringify(value, { compat: "yaml-1.1", aliasDuplicateObjects: false, lineWidth: 0, sortMapEntries: sortKeys });
}
