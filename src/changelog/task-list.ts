import { readMarkdown } from "./markdown.js";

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
