// The part of Go's text/template that hooks use with kubectl: fields, `range`, `if`, `with` and a few functions.
// The whole template is parsed first, since Go refuses one with a mistake even in a branch that is not taken.
import { isFields } from "../../support/data.js";
import { Budget } from "../budget.js";
import { unquote } from "../json.js";
import { NotSimulated } from "../program.js";
import { entriesOf, FUNCTIONS, isNil, isTrue, refuse, show } from "./go-functions.js";

type Scope = ReadonlyMap<string, unknown>;
type Expression = (scope: Scope) => unknown;

interface Block {
  keyword: string;
  /** The variables of a `range`. */
  names: string[];
  pipeline: Expression;
  /** What follows the keyword, and what follows `else`. */
  branches: Piece[][];
  /** It comes from `else if`, and so shares its `end` with the block around it. */
  chained: boolean;
}
type Piece = string | Block;

const unreadable = (text: string) => new NotSimulated(`"${text}" in its Go template cannot be simulated`);

export function printGoTemplate(template: string, data: unknown): string {
  const budget = new Budget();
  const print = (pieces: Piece[] = [], scope: Scope): string =>
    pieces.map((piece) => (typeof piece === "string" ? budget.write(piece) : printBlock(piece, scope))).join("");

  const printBlock = ({ keyword, names, pipeline, branches: [body, otherwise] }: Block, scope: Scope): string => {
    budget.step();
    const value = pipeline(scope);
    if (!keyword) return budget.write(isNil(value) ? "<no value>" : show(value));
    if (keyword !== "range") {
      if (!isTrue(value)) return print(otherwise, scope);
      return print(body, keyword === "with" ? new Map(scope).set(".", value) : scope);
    }
    const entries = isNil(value) ? [] : entriesOf(value);
    if (entries.length === 0) return print(otherwise, scope);
    const [itemName = ".", keyName = ""] = names.toReversed();
    return entries
      .map(([key, item]) => print(body, new Map(scope).set(keyName, key).set(itemName, item).set(".", item)))
      .join("");
  };
  return print(parse(template), new Map(Object.entries({ ".": data, $: data })));
}

function parse(template: string): Piece[] {
  const top: Piece[] = [];
  const open: Block[] = [];
  const add = (piece: Piece) => (open.at(-1)?.branches.at(-1) ?? top).push(piece);
  const parts = template.split(/\{\{(.*?)\}\}/s);
  parts.forEach((part, index) => {
    if (index % 2 === 0) {
      if (part.includes("{{")) throw unreadable(part);
      const text = /\s-$/.test(parts[index - 1] ?? "") ? part.trimStart() : part;
      add(/^-\s/.test(parts[index + 1] ?? "") ? text.trimEnd() : text);
      return;
    }
    const action = part.replace(/^-\s|\s-$/g, "").trim();
    const current = open.at(-1);
    if (action === "end" && current) {
      open.length = open.findLastIndex(({ chained }) => !chained);
      return;
    }
    const chained = current?.keyword === "if" && /^else\s+if\s/.test(action);
    if ((action === "else" || chained) && current?.branches.length === 1) {
      current.branches.push([]);
      if (!chained) return;
    } else if (chained) throw unreadable(action);
    const [, keyword = "", rest = action] =
      /^(range|if|with)\s(.*)$/s.exec(chained ? action.slice(4).trim() : action) ?? [];
    const [, declared = "", source = rest] =
      (keyword === "range" && /^\s*(\$\w+(?:\s*,\s*\$\w+)?)\s*:=(.*)$/s.exec(rest)) || [];
    const pipeline = parsePipeline(source, ["$", ...open.flatMap(({ names }) => names)]);
    const block = { keyword, names: declared.match(/\$\w+/g) ?? [], pipeline, branches: [[]], chained };
    add(block);
    if (keyword) open.push(block);
  });
  if (open.length > 0) throw unreadable(template);
  return top;
}

function parsePipeline(source: string, variables: string[]): Expression {
  // A word that touches a closing bracket or quote stays joined to it, and so is refused.
  const words = (source.match(/(?:"(?:[^"\\\n]|\\.)*"|\))[^\s()|]*|[(|]|[^\s()|]+/g) ?? []).toReversed();
  const operand = (word: string): Expression => {
    if (word === "(") return pipelineUntil(")");
    if (/^"([^"\\]|\\[ntr"\\])*"$/.test(word)) return () => unquote(word);
    if (/^(true|false|0|[1-9]\d{0,14})$/.test(word)) return () => JSON.parse(word) as unknown;
    const [root = "", ...path] = word === "." ? [] : word.split(".");
    const isField = path.every((name) => /^[A-Za-z_]\w*$/.test(name));
    if (!isField || (root && !variables.includes(root))) throw unreadable(source);
    return (scope) => path.reduce(fieldOf, scope.get(root || "."));
  };
  const pipelineUntil = (closing: string | undefined, ...piped: Expression[]): Expression => {
    const named = FUNCTIONS.get(words.at(-1) ?? "");
    if (named) words.pop();
    const args: Expression[] = [];
    let word = words.pop();
    for (; word !== undefined && word !== ")" && word !== "|"; word = words.pop()) args.push(operand(word));
    const all = [...args, ...piped];
    const fits = named ? all.length >= named.least && all.length <= (named.most ?? Infinity) : all.length === 1;
    if (!fits || (!named && piped.length > 0) || (word !== "|" && word !== closing)) throw unreadable(source);
    const command: Expression = (scope) =>
      named ? named.call(all.map((argument) => () => argument(scope))) : all[0]?.(scope);
    return word === "|" ? pipelineUntil(closing, command) : command;
  };
  return pipelineUntil(undefined);
}

/** A field of a missing field is missing too, but Go fails on a field of null or of anything else that is no map. */
function fieldOf(value: unknown, name: string): unknown {
  if (value === undefined) return undefined;
  if (!isFields(value)) refuse("reads a field of something that is no map");
  return Object.hasOwn(value, name) ? value[name] : undefined;
}
