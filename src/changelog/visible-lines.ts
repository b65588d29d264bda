// What a reviewer sees as the author's own words in a description or a commit message.

/** A browser hides what these hold, or shows it as someone else's, as an example, or as struck out. */
const SETS_ASIDE = /^(blockquote|q|pre|details|del|s|strike|script|style|template|textarea|title)$/;
const ENDS_A_LINE = /^(br|p|div|li|td|th|h[1-6])$/;
const MARKUP = /<!--.*?(?:-->|$)|<[?!][^>]*>?|<(\/?)([a-z][\w-]*)((?:"[^"]*"|'[^']*'|[^'"<>])*)>|[^<]+|</gis;

/** The lines of a Markdown text as a forge shows them, without quotations and code blocks. Code keeps its backticks. */
export async function visibleLines(text: string): Promise<string[]> {
  const { default: MarkdownIt } = await import("markdown-it");
  // A star is part of a pattern here, and no emphasis.
  const parser = new MarkdownIt({ html: true }).disable("emphasis");
  const source = text
    .replace(/^\uFEFF/, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/\r\n?/g, "\n")
    // GitLab quotes all that stands between two such lines.
    .replace(/^>>> *\n(.*?)^>>> *$/gms, "<blockquote>\n\n$1\n</blockquote>\n");
  const open: string[] = [];
  let shown = "";
  let inCode = false;
  for (const [piece, closes, tag, attributes = ""] of parser.render(source).matchAll(MARKUP)) {
    const name = tag?.toLowerCase();
    if (name === undefined) {
      if (open.length === 0 && !/^<[?!]/.test(piece)) shown += inCode ? piece.replaceAll("\n", " ") : piece;
    } else if (closes && open.includes(name)) {
      open.length = open.lastIndexOf(name);
      shown += "\n";
    } else if (!closes && (SETS_ASIDE.test(name) || /(^|\s)hidden\b/i.test(attributes))) open.push(name);
    else if (ENDS_A_LINE.test(name)) shown += "\n";
    else if (name === "code" && open.length === 0) {
      inCode = !closes;
      shown += "`";
    }
  }
  return shown.split("\n").map((line) => parser.utils.unescapeAll(line).trim());
}
