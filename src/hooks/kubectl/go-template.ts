// The part of Go's text/template that hooks use with kubectl: fields, `range`, `if`, `with` and a few functions.
import { compareText } from "../../support/collections.js";
import { isFields, valueAt } from "../../support/data.js";
import { Unfollowable } from "../program.js";
import { Budget } from "../budget.js";
import { unquote } from "../json.js";

interface Block {
  keyword: string;
  pipeline: string;
  /** What follows the keyword, and what follows `else`. */
  branches: Piece[][];
}
type Piece = string | Block;
type Scope = ReadonlyMap<string, unknown>;

const unreadable = (text: string) => new Unfollowable(`"${text}" in its Go template cannot be simulated`);
const entriesOf = (value: unknown): [unknown, unknown][] =>
  isFields(value)
    ? Object.entries(value).sort(([a], [b]) => compareText(a, b))
    : Array.isArray(value)
      ? [...value.entries()]
      : [];
const isTrue = (value: unknown) => (typeof value === "object" ? entriesOf(value).length > 0 : Boolean(value));

function index(value: unknown, ...keys: unknown[]): unknown {
  // Go fails here, and prints the whole object.
  if (value === undefined) throw new Unfollowable("its Go template uses index on a field that is missing");
  return valueAt(value, ...keys.map(String));
}

const FUNCTIONS = new Map<string, (...args: unknown[]) => unknown>([
  ["index", index],
  ["len", (value) => (typeof value === "string" ? value.length : entriesOf(value).length)],
  ["eq", (value, ...others) => others.includes(value)],
  ["ne", (a, b) => a !== b],
  ["not", (value) => !isTrue(value)],
  ["and", (...values) => values.every(isTrue)],
  ["or", (...values) => values.find(isTrue)],
  ["println", (...values) => `${values.map(show).join(" ")}\n`],
  ["printf", (format, ...values) => show(format).replace(/%[svd]/g, () => show(values.shift()))],
  ["base64decode", (value) => Buffer.from(show(value), "base64").toString()],
]);

export function printGoTemplate(template: string, data: unknown): string {
  const budget = new Budget();
  const print = (pieces: Piece[] = [], scope: Scope): string =>
    pieces.map((piece) => (typeof piece === "string" ? budget.write(piece) : printBlock(piece, scope))).join("");

  const printBlock = ({ keyword, pipeline, branches: [body, otherwise] }: Block, scope: Scope): string => {
    budget.step();
    const [, names = "", source = pipeline] = (keyword === "range" && /^([$\w, ]+):=(.*)$/s.exec(pipeline)) || [];
    const value = evaluate(source, scope);
    if (!keyword) return budget.write(show(value));
    if (!isTrue(value)) return print(otherwise, scope);
    if (keyword !== "range") return print(body, keyword === "with" ? new Map(scope).set(".", value) : scope);
    const [itemName = ".", keyName = ""] = (names.match(/\$\w+/g) ?? []).toReversed();
    return entriesOf(value)
      .map(([key, item]) => print(body, new Map(scope).set(keyName, key).set(itemName, item).set(".", item)))
      .join("");
  };
  return print(parse(template), new Map(Object.entries({ ".": data, $: data })));
}

function parse(template: string): Piece[] {
  const top: Piece[] = [];
  const open: Block[] = [];
  const parts = template.split(/\{\{(.*?)\}\}/s);
  parts.forEach((part, index) => {
    const pieces = open.at(-1)?.branches.at(-1) ?? top;
    if (index % 2 === 0) {
      if (part.includes("{{")) throw unreadable(part);
      const text = parts[index - 1]?.endsWith(" -") ? part.trimStart() : part;
      pieces.push(parts[index + 1]?.startsWith("- ") ? text.trimEnd() : text);
      return;
    }
    const action = part.replace(/^- | -$/g, "").trim();
    const [, keyword = "", pipeline = action] = /^(range|if|with)\s(.*)$/s.exec(action) ?? [];
    if (action === "end" && open.pop()) return;
    if (action === "else" && open.at(-1)?.branches.push([])) return;
    const block = { keyword, pipeline, branches: [[]] };
    pieces.push(block);
    if (keyword) open.push(block);
  });
  if (open.length > 0) throw unreadable(template);
  return top;
}

function evaluate(pipeline: string, scope: Scope): unknown {
  const words = (pipeline.match(/"(?:[^"\\]|\\.)*"|[()|]|[^\s()|]+/gs) ?? []).toReversed();
  const operand = (word: string): unknown => {
    if (word === "(") return commands();
    if (word.startsWith('"')) return unquote(word);
    if (/^(true|false|0|[1-9]\d*)$/.test(word)) return JSON.parse(word);
    const [root = "", ...path] = word.split(".");
    if (!/^(\$\w*)?(\.\w*)*$/.test(word) || !scope.has(root || ".")) throw unreadable(pipeline);
    return valueAt(scope.get(root || "."), ...path.filter(Boolean));
  };
  const commands = (...piped: unknown[]): unknown => {
    const apply = FUNCTIONS.get(words.at(-1) ?? "");
    if (apply) words.pop();
    const args: unknown[] = [];
    let word = words.pop();
    for (; word !== undefined && word !== ")" && word !== "|"; word = words.pop()) args.push(operand(word));
    if (!apply && args.length + piped.length !== 1) throw unreadable(pipeline);
    const value = apply ? apply(...args, ...piped) : args[0];
    return word === "|" ? commands(value) : value;
  };
  return commands();
}

function show(value: unknown): string {
  if (value === undefined || value === null) return "<no value>";
  if (Array.isArray(value)) return `[${value.map(show).join(" ")}]`;
  if (!isFields(value)) return typeof value === "string" ? value : JSON.stringify(value);
  const pairs = entriesOf(value).map((pair) => pair.map(show).join(":"));
  return `map[${pairs.join(" ")}]`;
}
