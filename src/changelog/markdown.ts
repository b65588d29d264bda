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

/** The first line of each ticked task-list item that shows on the page, without its box and comments. */
export async function tickedLines(text: string): Promise<{ line: number; text: string }[]> {
  if (!/\[x\]/i.test(text)) return [];
  const { tokens } = await readMarkdown(text);
  return tokens.flatMap(({ type, content, map }, index) => {
    const opensItem =
      type === "inline" && tokens[index - 1]?.type === "paragraph_open" && tokens[index - 2]?.type === "list_item_open";
    const label = opensItem ? /^\[x\][ \t](.*)/i.exec(content)?.[1] : undefined;
    return label === undefined || !map
      ? []
      : [{ line: map[0] + 1, text: label.replace(/<!--.*?(-->|$)/g, " ").trim() }];
  });
}
