// Reads a chart's templates to tell whether the answer to a `lookup` can reach the place where the chart failed.
import { groupBy } from "../../support/collections.js";
import { actionsOf, tokensOf } from "./actions.js";

/** A place that Helm's message names. The column counts bytes. */
export interface Frame {
  path: string;
  line?: number;
  column?: number;
}

/** A file of a chart, or a string of its values, with one character for each byte. */
export interface TemplateText {
  path: string;
  text: string;
}

/** An action, with what decides whether it runs. */
interface Statement {
  words: string[];
  source: TemplateText;
  end: number;
  /** The name of its `define`, in quotes. */
  helper?: string;
  /** The `if`, `else if`, `with` and `range` around it. */
  conditions: Statement[];
  /** The variables in its file or `define` that hold something looked up. */
  variables: Set<string>;
}

const OPENS_BLOCK = new Set(["if", "with", "range", "define", "block"]);
const CALLS_HELPER = new Set(["include", "template"]);
const CHANGES_MAP = new Set(["set", "merge", "mergeOverwrite", "mustMerge", "mustMergeOverwrite"]);

/** Errs towards "yes": where the failing action cannot be found, any `lookup` may be behind it. */
export function mayHangOnLookup(message: string, frames: Frame[], sources: TemplateText[]): boolean {
  const statements = sources.flatMap(statementsOf);
  const isReached = traceLookups(statements);
  const failing = frames.flatMap((frame) => statementsAt(frame, statements));
  if (failing.length === 0) return true;
  if (!message.startsWith("execution error")) return failing.some(isReached);

  // For a `fail` or `required`, Helm names only the outermost action, so the way to it is found by its words.
  const raises = ({ words }: Statement) =>
    words.some((word) => /^(?:fail|required)$/.test(word)) && fits(words, message);
  const helpers = groupBy(statements, ({ helper = "" }) => helper);
  const called = new Set(failing);
  for (const { words } of called)
    for (const name of helpersIn(words)) helpers.get(name)?.forEach((it) => called.add(it));
  const way = new Set([...called].filter(raises));
  for (const { helper } of way) {
    for (const caller of called) if (helper && helpersIn(caller.words).includes(helper)) way.add(caller);
  }
  // What no helper raises comes from a text that went through `tpl`.
  const causes = way.size > 0 ? [...way] : statements.filter(raises);
  // A helper that fails prints nothing, so only what it is given counts.
  const unfinished = new Set(causes.map(({ helper }) => helper));
  const asCalled = (it: Statement) => ({ ...it, words: it.words.filter((word) => !unfinished.has(word)) });
  return causes.length === 0 || [...failing, ...causes].map(asCalled).some(isReached);
}

function statementsOf(source: TemplateText): Statement[] {
  const file = { helper: undefined as string | undefined, conditions: [] as Statement[], variables: new Set<string>() };
  const blocks = [file];
  return actionsOf(source.text).map((action) => {
    const words = tokensOf(action).map(({ text }) => text);
    const [first = "", second] = words;
    const block = blocks.at(-1) ?? file;
    const statement = { ...block, words, source, end: action.start + action.code.length };
    const within = { ...block, conditions: [...block.conditions, statement] };
    if (first === "define") blocks.push({ helper: second, conditions: [], variables: new Set() });
    else if (OPENS_BLOCK.has(first)) blocks.push(within);
    else if (first === "else") blocks.splice(-1, 1, within);
    else if (first === "end") blocks.pop();
    return statement;
  });
}

/**
 * Follows the answers through variables, keys that are `set`, and helpers that call `lookup` or print an answer. A
 * helper that only branches on another helper ends the trail, or one `lookup` would reach all of a large chart.
 */
function traceLookups(statements: Statement[]): (statement: Statement) => boolean {
  const names = new Set(["lookup"]);
  const valuesLookUp = statements.some(({ source, words }) => !isTemplate(source) && words.includes("lookup"));
  const reads = ({ words, variables }: Statement) => words.some((word) => names.has(word) || variables.has(word));
  const isReached = (statement: Statement) => reads(statement) || statement.conditions.some(reads);
  for (let grows = true; grows;) {
    grows = false;
    for (const statement of statements.filter(isReached)) {
      const { words, helper, variables } = statement;
      const before = names.size + variables.size;
      const sign = words.findIndex((word) => word === ":=" || word === "=");
      const change = words.findIndex((word) => CHANGES_MAP.has(word));
      // A variable that is declared under a condition does not outlive it.
      if (words[sign] === "=" || reads(statement)) {
        for (const word of words.slice(0, Math.max(sign, 0))) if (/^\$(?!_$)./.test(word)) variables.add(word);
      }
      const [changed = "", ...rest] = change < 0 ? [] : words.slice(change + 1);
      const key = words[change] === "set" ? rest.find((word) => !word.startsWith(".")) : undefined;
      if (key?.startsWith('"')) names.add(key).add(`.${key.slice(1, -1)}`);
      else if (/^\$./.test(changed)) variables.add(changed);
      const prints = sign < 0 && !OPENS_BLOCK.has(words[0] ?? "") && words[0] !== "else" && reads(statement);
      if (helper && (prints || words.includes("lookup"))) names.add(helper);
      grows ||= names.size + variables.size > before;
    }
  }
  const runsValues = ({ words }: Statement) => valuesLookUp && words.includes("tpl");
  return (statement) => isReached(statement) || [statement, ...statement.conditions].some(runsValues);
}

const isTemplate = ({ path }: TemplateText) => /(?:^|\/)templates\//.test(path);

/** Helm names a subchart by its alias, so files are matched from `templates/` on. */
function statementsAt({ path, line, column = 0 }: Frame, statements: Statement[]): Statement[] {
  const name = path.slice(path.lastIndexOf("/templates/"));
  const named = statements.filter(({ source }) => `/${source.path}`.endsWith(name));
  if (line === undefined) return named;
  return [...new Set(named.map(({ source }) => source))].flatMap((file) => {
    const offset = file.text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, column);
    return named.find(({ source, end }) => source === file && end >= offset) ?? [];
  });
}

function helpersIn(words: string[]): string[] {
  return words.filter((_, index) => CALLS_HELPER.has(words[index - 1] ?? ""));
}

/** Whether the message has the words of an action's longest string. An action without one may say anything. */
function fits(words: string[], message: string): boolean {
  const [longest = ""] = words.filter((word) => /^["`].* /s.test(word)).sort((a, b) => b.length - a.length);
  return (longest.replace(/%[^a-z%]*.|\\./gi, " ").match(/[a-z]+/gi) ?? []).every((word) => message.includes(word));
}
