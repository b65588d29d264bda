import { digest } from "../../support/digest.js";
import { actionsOf, type Token, tokensOf } from "./actions.js";
import { STAND_IN_NAMES } from "./stand-ins.js";

/** The functions whose result differs from run to run. Go lists a map in random order. */
export const CHANCE_FUNCTIONS = new Set([...STAND_IN_NAMES, "keys"]);

const MAY_CALL = new RegExp(String.raw`\b(?:${[...CHANCE_FUNCTIONS].join("|")})\b`);
const WITHOUT_ARGUMENTS = new Set(["now", "uuidv4"]);
const BEFORE_A_COMMAND = new Set(["(", "|", ":=", "=", "if", "with", "range"]);
const OPENS_A_BLOCK = new Set(["if", "with", "range", "define", "block"]);

/** How much of the line before a call counts as its place. */
const LABEL_LENGTH = 200;

interface Edit {
  start: number;
  end: number;
  text: string;
}

interface Block {
  /** Of a named template. */
  name?: string;
  /** What holds the current item of a `range`. */
  items: string[];
}

/**
 * A template in which each function of chance is replaced by its stand-in. With `swapsTpl`, so are those in the texts
 * that it gives to `tpl`.
 */
export function pinCalls(template: string, { swapsTpl }: { swapsTpl: boolean }): string {
  const actions = actionsOf(template);
  if (!actions.some(({ code }) => MAY_CALL.test(code) || (swapsTpl && code.includes("tpl")))) return template;
  const edits: Edit[] = [];
  const blocks: Block[] = [];
  const counts = new Map<string, number>();
  let [line, position] = ["", 0];
  for (const action of actions) {
    const text = line + template.slice(position, action.start - 2);
    line = text.slice(text.lastIndexOf("\n") + 1).slice(-LABEL_LENGTH);
    position = action.start + action.code.length + 2;
    const tokens = tokensOf(action);
    const declared = declaredIn(tokens);
    for (const [index, token] of tokens.entries()) {
      const name = token.text;
      if (!isCall(tokens, index)) continue;
      if (name === "tpl") {
        if (swapsTpl) edits.push(...swapArgument(tokens, index));
        continue;
      }
      // Neither the line's number nor its indentation counts, so a call keeps its result when lines are added.
      const label = digest(name, blocks[0]?.name ?? "", line.replace(/[^\p{L}\p{N}]/gu, ""), declared);
      counts.set(label, (counts.get(label) ?? 0) + 1);
      const place = `${label.slice(0, 16)}-${counts.get(label)}`;
      const items = blocks.flatMap((block) => block.items).join(" ");
      edits.push(...callStandIn(tokens, index, `"place" "${place}" "root" $ "items" (list ${items})`));
    }
    followBlocks(tokens, blocks);
  }
  return applyEdits(template, edits);
}

/** The functions of chance that an action calls, and `tpl`. */
export function callsIn(tokens: Token[]): string[] {
  return tokens.filter((_, index) => isCall(tokens, index)).map(({ text }) => text);
}

function isCall(tokens: Token[], index: number): boolean {
  const name = tokens[index]?.text ?? "";
  if (name !== "tpl" && !CHANCE_FUNCTIONS.has(name)) return false;
  const passedToTemplate = index === 2 && tokens[0]?.text === "template";
  return WITHOUT_ARGUMENTS.has(name) || passedToTemplate || BEFORE_A_COMMAND.has(tokens[index - 1]?.text ?? "(");
}

function declaredIn(tokens: Token[]): string[] {
  const sign = tokens.findIndex(({ text }) => text === ":=" || text === "=");
  const before = tokens.slice(0, Math.max(sign, 0)).map(({ text }) => text);
  return before.includes("(") ? [] : before.filter((text) => text.startsWith("$"));
}

function followBlocks(tokens: Token[], blocks: Block[]): void {
  const keyword = tokens[0]?.text ?? "";
  if (keyword === "end") blocks.pop();
  if (!OPENS_A_BLOCK.has(keyword)) return;
  // The variables of a `range` hold its item even where `with` has moved the dot.
  const variables = declaredIn(tokens);
  const items = variables.length > 0 ? variables : ["."];
  blocks.push({ name: keyword === "define" ? tokens[1]?.text : undefined, items: keyword === "range" ? items : [] });
}

const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });

/** `list` takes the function's place, so that it collects the written arguments and the piped one alike. */
function callStandIn(tokens: Token[], index: number, description: string): Edit[] {
  const { text: name, start, end } = tokens[index] as Token;
  const tail = ` | set ($pinned := dict ${description}) "args" | include "prunecheck.${name}" | get $pinned`;
  if (WITHOUT_ARGUMENTS.has(name)) return [{ start, end, text: `(list${tail})` }];
  const last = lastToken(tokens, index, () => false);
  return name === "keys" ? [insert(last.end, " | sortAlpha")] : [{ start, end, text: "list" }, insert(last.end, tail)];
}

function swapArgument(tokens: Token[], index: number): Edit[] {
  const first = tokens[index + 1];
  if (!first) return [];
  const last = lastToken(tokens, index, (token, next) => next !== first && token.end < next.start);
  return [insert(first.start, '(include "prunecheck.swap" '), insert(last.end, ")")];
}

/** Walks from `index` to the end of the command, or to the first gap outside parentheses at which `stops` holds. */
function lastToken(tokens: Token[], index: number, stops: (token: Token, next: Token) => boolean): Token {
  let last = tokens[index] as Token;
  let depth = 0;
  for (let position = index + 1; position < tokens.length; position++) {
    const next = tokens[position] as Token;
    if (depth === 0 && (next.text === "|" || next.text === ")" || stops(last, next))) break;
    depth += Number(next.text === "(") - Number(next.text === ")");
    last = next;
  }
  return last;
}

function applyEdits(text: string, edits: Edit[]): string {
  let [edited, position] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    edited += text.slice(position, edit.start) + edit.text;
    position = edit.end;
  }
  return edited + text.slice(position);
}
