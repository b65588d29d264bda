import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  nearest
} from "./chunk-MS3BGMBR.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/changelog/limits.ts
var MAX_DESCRIPTION_LENGTH = 1024 * 1024;
var MAX_ENTRIES_LENGTH = 64 * 1024;
var MAX_PROBLEMS = 20;
var MAX_LISTED = 30;
var MAX_QUOTED_LENGTH = 80;

// src/changelog/wording.ts
function quote(value) {
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}...` : value);
}
function listed(items, most = MAX_LISTED) {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function unknownChoice(what, typed, choices) {
  const near = nearest(typed.slice(0, MAX_QUOTED_LENGTH), choices);
  const hint = near === void 0 ? "." : `; did you mean "${near}"?`;
  return `unknown ${what} ${quote(typed)}${hint} The choices are ${listed(choices)}.`;
}

// src/changelog/markdown.ts
async function readMarkdown(text) {
  if (text.length > MAX_DESCRIPTION_LENGTH) {
    throw new CheckError(`the description is longer than ${MAX_DESCRIPTION_LENGTH} characters`);
  }
  const { default: MarkdownIt } = await import("./markdown-it-4NUY7CLH.js");
  const lines = text.replace(/^\uFEFF/, "").replace(new RegExp("\\p{Zs}", "gu"), " ").split(/\r\n?|\n/);
  const parser = new MarkdownIt("commonmark").disable(["inline", "reference", "lheading", "blockquote"]);
  return { lines, tokens: parser.parse(lines.join("\n"), {}) };
}

export {
  MAX_ENTRIES_LENGTH,
  MAX_PROBLEMS,
  quote,
  listed,
  unknownChoice,
  readMarkdown
};
