import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ExpressionError,
  MAX_REGEX_LENGTH,
  TooCostly,
  compiler,
  lazy,
  spend,
  spendOnText
} from "./chunk-6WIIXXND.js";

// src/expressions/regex.ts
var library = lazy(() => import("./build-LBSPBUDO.js"));
var compile = compiler((pattern) => {
  const { RE2JS, RE2JSException } = library();
  if (pattern.length > MAX_REGEX_LENGTH) throw new TooCostly();
  for (const [, least, most] of pattern.matchAll(/\{(\d{1,4})(?:,(\d{0,4}))?\}/g)) {
    spendOnText(Math.max(Number(least), Number(most ?? 0)) * pattern.length);
  }
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    throw error instanceof RE2JSException ? new ExpressionError("a regular expression is invalid") : error;
  }
});
function* search(pattern, text) {
  const regex = compile(pattern);
  const matcher = regex.matcher(text);
  let end = -1;
  for (; ; ) {
    spendOnText((text.length - end) * regex.programSize());
    if (!matcher.find()) return;
    if (matcher.end() !== end) yield matcher;
    end = matcher.end();
  }
}
function matchesRegex(pattern, text) {
  return !search(pattern, text).next().done;
}
function findAll(pattern, text, limit = -1) {
  const found = [];
  for (const match of search(pattern, text)) {
    if (found.length === limit) break;
    found.push(match.group() ?? "");
  }
  return found;
}
function replaceMatches(pattern, text, replacement, literal) {
  let [result, end] = ["", 0];
  for (const match of search(pattern, text)) {
    spendOnText(replacement.length);
    result += text.slice(end, match.start()) + (literal ? replacement : expand(replacement, match));
    end = match.end();
  }
  return result + text.slice(end);
}
function expand(template, match) {
  return template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced, bare) => {
    const name = braced ?? bare;
    if (name === void 0) return "$";
    const exists = /^\d+$/.test(name) ? Number(name) <= match.groupCount() : Object.hasOwn(match.namedGroups, name);
    const group = exists && match.group(/^\d+$/.test(name) ? Number(name) : name) || "";
    spend(group.length);
    return group;
  });
}

export {
  matchesRegex,
  findAll,
  replaceMatches
};
