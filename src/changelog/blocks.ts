import type { Markdown } from "./markdown.js";

export interface ChangesBlock {
  text: string;
  /** The line of the opening fence. */
  line: number;
  closed: boolean;
}

export function changesBlocks({ tokens }: Markdown): ChangesBlock[] {
  return tokens.flatMap(({ type, info, content, map }) => {
    if (type !== "fence" || info.trim() !== "changes" || !map) return [];
    const contentLines = content === "" ? 0 : content.replace(/\n$/, "").split("\n").length;
    return [{ text: content, line: map[0] + 1, closed: map[1] - map[0] === contentLines + 2 }];
  });
}

/** Why something that looks like an entry does not count as one. */
export function nearMiss({ lines, tokens }: Markdown): { line: number; reason: string } | undefined {
  const index = lines.findIndex((line) => /^[\s>*`-]*(section|module) ?:/i.test(line));
  if (index < 0 || !lines.some((line) => /^[\s>*`-]*(type|summary) ?:/i.test(line))) return undefined;
  const block = tokens.findLast(({ map }) => map && map[0] <= index && index < map[1]);
  const before = lines.slice(block?.map?.[0], index).join("\n");
  const reason = () => {
    if (block?.type === "fence") return 'stands in a code block whose language is not "changes"';
    if (block?.type === "code_block") return "is indented, which makes it plain code";
    if (before.lastIndexOf("<!--") > before.lastIndexOf("-->")) return "is inside an HTML comment";
    if (block?.type === "html_block") return "is part of the HTML before it; leave an empty line before the fence";
    return lines[index]?.trimStart().startsWith(">") ? "is inside a quotation" : "is not inside a fenced block";
  };
  return { line: index + 1, reason: reason() };
}
