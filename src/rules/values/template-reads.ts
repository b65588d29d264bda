// Which values a Go template reads. Where a value is handed on, all below it counts as read.
import { actionsOf, type Token, tokensOf } from "../../render/helm/actions.js";

export type ValuePath = string[];

export interface Reads {
  /** Only tested or stepped through, which says nothing about the keys below. */
  named: ValuePath[];
  whole: ValuePath[];
  /** The named templates that are called. `*` stands for a name that is computed. */
  calls: string[];
}

/** These functions look at a map without reading its keys. */
const TESTS = new Set(["if", "else", "and", "or", "not", "empty", "eq", "ne", "kindIs", "(", ")"]);

interface Word {
  text: string;
  /** The fields that follow without a space. */
  fields: string[];
}

interface Scope {
  dot: ValuePath[];
  /** The dot of an `else`. */
  outer: ValuePath[];
  reads: Reads;
}

const noReads = (): Reads => ({ named: [], whole: [], calls: [] });

export function readsOf(text: string): { top: Reads; defined: [name: string, Reads][] } {
  const top: Scope = { dot: [], outer: [], reads: noReads() };
  const defined: [string, Reads][] = [];
  const scopes: Scope[] = [];
  // A variable keeps all that its name ever stood for in the file, which errs on the side of "read".
  const variables = new Map<string, ValuePath[]>();
  for (const action of actionsOf(text)) {
    const words = wordsOf(tokensOf(action));
    const scope = scopes.at(-1) ?? top;
    const isElse = words[0]?.text === "else";
    if (isElse) scope.dot = scope.outer;
    const [first, ...rest] = isElse ? words.slice(1) : words;
    const keyword = first?.text ?? "";
    const { dot, reads } = scope;
    const pathsOf = (word: Word) => resolve(word, dot, variables);
    const [target, sign, ...assigned] = ["with", "if"].includes(keyword) ? rest : words;
    const isAssignment = target?.text.startsWith("$") && sign?.text === ":=";
    const pipeline = isAssignment ? assigned : keyword === "with" ? rest : [];
    const alias = isPlain(pipeline) && pipeline[0] ? pathsOf(pipeline[0]) : undefined;
    if (alias) reads.named.push(...alias);
    else noteReads(words, pathsOf, reads);
    if (alias && isAssignment && target) {
      variables.set(target.text, [...alias, ...(variables.get(target.text) ?? [])].slice(0, MAX_ALIASES));
    }

    const name = literalOf(rest[0]);
    const inner = keyword === "with" ? (alias ?? []) : keyword === "if" ? dot : [];
    if (keyword === "end") scopes.pop();
    else if (isElse) scope.dot = keyword === "" ? dot : inner;
    else if (keyword === "define" && name !== undefined) {
      const own = noReads();
      defined.push([name, own]);
      scopes.push({ dot: [], outer: [], reads: own });
      variables.clear();
    } else if (["if", "with", "range", "block"].includes(keyword)) scopes.push({ dot: inner, outer: dot, reads });
  }
  return { top: top.reads, defined };
}

const MAX_ALIASES = 100;

/** A lone value, or one that only falls back to an empty map. */
const isPlain = ([first, ...rest]: Word[]) =>
  first !== undefined && /^(?:\|default(?:dict|\(dict\)))?$/.test(rest.map(({ text }) => text).join(""));

function wordsOf(tokens: Token[]): Word[] {
  const words: Word[] = [];
  for (const [index, { text, start }] of tokens.entries()) {
    const isField = /^\.[^.]/.test(text);
    const last = words.at(-1);
    const follows = tokens[index - 1]?.end === start && last !== undefined && /^[$.)]/.test(last.text);
    if (isField && follows) last.fields.push(text.slice(1));
    else words.push(isField ? { text: ".", fields: [text.slice(1)] } : { text, fields: [] });
  }
  return words;
}

/** Charts hand their context around under many names, so any `.Values` is taken for the chart's own. */
function resolve({ text, fields }: Word, dot: ValuePath[], variables: Map<string, ValuePath[]>): ValuePath[] {
  const at = fields.indexOf("Values");
  if (at < 0) return (text === "." ? dot : (variables.get(text) ?? [])).map((path) => [...path, ...fields]);
  const subchart = fields[at - 2] === "Subcharts" ? fields.slice(at - 1, at) : [];
  return [[...subchart, ...fields.slice(at + 1).filter((field) => field !== "AsMap")]];
}

function noteReads(words: Word[], pathsOf: (word: Word) => ValuePath[], reads: Reads): void {
  const isTest =
    ["if", "else"].includes(words[0]?.text ?? "") &&
    words.every(({ text, fields }) => (TESTS.has(text) && fields.length === 0) || /^[$."\d]/.test(text));
  for (const [index, word] of words.entries()) {
    const [previous, next] = [words[index - 1]?.text ?? "", words[index + 1]];
    if (word.text === "include" || word.text === "template") {
      const isFile = words.slice(index, index + 5).some(({ fields }) => fields.includes("BasePath"));
      if (!isFile) reads.calls.push(literalOf(next) ?? "*");
    }
    // `index . "Values"` reaches the values without naming a field.
    if (literalOf(word) === "Values" && words.some(({ text }) => /^(?:index|get|dig|pluck|pick)$/.test(text))) {
      if (!words.some(({ text }) => text === "dict")) reads.whole.push([]);
    }
    // What `dict "Values" .Values` hands on is read as `.Values` again.
    if (next?.text === ":=" || (previous === '"Values"' && word.fields.at(-1) === "Values")) continue;
    const keys = ["index", "get", "hasKey"].includes(previous) ? literalsFrom(words, index + 1) : [];
    const isNamedOnly = isTest || (previous === "hasKey" && keys.length > 0);
    for (const path of pathsOf(word)) (isNamedOnly ? reads.named : reads.whole).push([...path, ...keys]);
  }
}

function literalsFrom(words: Word[], start: number): string[] {
  const literal = literalOf(words[start]);
  return literal === undefined ? [] : [literal, ...literalsFrom(words, start + 1)];
}

const literalOf = (word: Word | undefined) => /^["`]([^\\]*)["`]$/.exec(word?.text ?? "")?.[1];
