// Go's regular expressions, which run in linear time.
import type { Matcher } from "re2js";
import { compiler, spend, spendOnText, TooCostly } from "./budget.js";
import { lazy } from "./lazy.js";
import { MAX_REGEX_LENGTH } from "./limits.js";
import { ExpressionError } from "./logic.js";

const library = lazy(() => import("re2js"));

const compile = compiler((pattern) => {
  const { RE2JS, RE2JSException } = library();
  if (pattern.length > MAX_REGEX_LENGTH) throw new TooCostly();
  // A counted repetition is written out in full, so its cost is paid before the compiler gets to it.
  for (const [, least, most] of pattern.matchAll(/\{(\d{1,4})(?:,(\d{0,4}))?\}/g)) {
    spendOnText(Math.max(Number(least), Number(most ?? 0)) * pattern.length);
  }
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    throw error instanceof RE2JSException ? new ExpressionError("a regular expression is invalid") : error;
  }
});

/** Yields the same matcher at each match, and pays for each search before it starts. */
function* search(pattern: string, text: string): Generator<Matcher> {
  const regex = compile(pattern);
  const matcher = regex.matcher(text);
  let end = -1;
  for (;;) {
    spendOnText((text.length - end) * regex.programSize());
    if (!matcher.find()) return;
    // Go drops an empty match that touches the one before it.
    if (matcher.end() !== end) yield matcher;
    end = matcher.end();
  }
}

export function matchesRegex(pattern: string, text: string): boolean {
  return !search(pattern, text).next().done;
}

export function findAll(pattern: string, text: string, limit = -1): string[] {
  const found: string[] = [];
  for (const match of search(pattern, text)) {
    if (found.length === limit) break;
    found.push(match.group() ?? "");
  }
  return found;
}

/** Unless `literal`, the replacement may name groups as `$1`, `${1}` and `${name}`. */
export function replaceMatches(pattern: string, text: string, replacement: string, literal: boolean): string {
  let [result, end] = ["", 0];
  for (const match of search(pattern, text)) {
    spendOnText(replacement.length);
    result += text.slice(end, match.start()) + (literal ? replacement : expand(replacement, match));
    end = match.end();
  }
  return result + text.slice(end);
}

function expand(template: string, match: Matcher): string {
  return template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare;
    if (name === undefined) return "$";
    const exists = /^\d+$/.test(name) ? Number(name) <= match.groupCount() : Object.hasOwn(match.namedGroups, name);
    const group = (exists && match.group(/^\d+$/.test(name) ? Number(name) : name)) || "";
    spend(group.length);
    return group;
  });
}
