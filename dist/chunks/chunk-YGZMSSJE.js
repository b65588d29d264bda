import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_DESCRIPTION_LENGTH
} from "./chunk-BQQ7F547.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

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
  readMarkdown
};
