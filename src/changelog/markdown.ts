import type { Token } from "markdown-it";
import { CheckError } from "../support/errors.js";
import { MAX_DESCRIPTION_LENGTH } from "./limits.js";

export interface Markdown {
  lines: string[];
  /** Blocks only. A token's `map` counts lines from 0. */
  tokens: Token[];
}

export async function readMarkdown(text: string): Promise<Markdown> {
  if (text.length > MAX_DESCRIPTION_LENGTH) {
    throw new CheckError(`the description is longer than ${MAX_DESCRIPTION_LENGTH} characters`);
  }
  const { default: MarkdownIt } = await import("markdown-it");
  // Browsers and chat programs turn pasted spaces into no-break ones.
  const lines = text
    .replace(/^\uFEFF/, "")
    .replace(/\p{Zs}/gu, " ")
    .split(/\r\n?|\n/);
  // Quoted text is someone else's, so it stays plain text. That also keeps the parser's time linear.
  const parser = new MarkdownIt("commonmark").disable(["inline", "reference", "lheading", "blockquote"]);
  return { lines, tokens: parser.parse(lines.join("\n"), {}) };
}
