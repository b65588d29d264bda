// A backslash stops Markdown, but not the mentions, references and links that forges add afterwards. Only code is left
// alone by all of them, so any text from the change that is more than a plain word is written as code.
import { inert } from "../../support/terminal.js";
import { CELL_CHARACTERS } from "../limits.js";
import { shorten } from "../overview.js";

const PLAIN_WORD = /^(?!gh-\d)[\p{L}\p{N}][\p{L}\p{M}\p{N}'-]*$|^\d+(\.\d+)+$/iu;
/** Text in backticks, an annotation with its value, or one word. */
const PIECE = /(?<=^|[ (])`([^`]+)`(?=[.,;:)]*(?: |$))|[^ (][^ ]*(?:(?<=\/[\w-]+:) (?:keep|disabled)\b[^ ]*)?/g;

function oneLine(text: string): string {
  return inert(text).replace(/\s+/g, " ").trim();
}

function backticksBeyond(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** Whether a pipe splits a table cell depends on the forge's parser, so a look-alike stands in for it. */
export function cell(markdown: string): string {
  return markdown.replaceAll("|", "¦");
}

export function code(text: string, longest = CELL_CHARACTERS): string {
  const content = shorten(oneLine(text), longest) || " ";
  const ticks = backticksBeyond(content, 1);
  return ticks.length > 1 ? `${ticks} ${content} ${ticks}` : `\`${content}\``;
}

/** A sentence on one line. What its author put in backticks stays code. */
export function prose(text: string): string {
  return oneLine(text).replace(PIECE, (word, quoted: string | undefined, offset: number) => {
    if (quoted !== undefined) return code(quoted, Infinity);
    // At the start of a line, `1.` would open a list.
    if (offset === 0 && /^\d+[.)]$/.test(word)) return code(word);
    const [, before = "", core = "", after = ""] = /^(["']?)(.*?)(["'.,;:)?]{0,4})$/.exec(word) ?? [];
    if (core === "") return word;
    return PLAIN_WORD.test(core) ? word : before + code(core, Infinity) + after;
  });
}

/** GitLab runs a line that starts with a slash as a quick action, and some versions misjudge where a fence ends. */
export function fenced(text: string, language = "text"): string {
  const content = inert(text).replace(/^\//gm, " /").trimEnd();
  const fence = backticksBeyond(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** For `<summary>`, in which Markdown is not read. */
export function htmlCode(text: string): string {
  const content = shorten(oneLine(text), CELL_CHARACTERS);
  return `<code>${content.replace(/[^\p{L}\p{N} ./-]/gu, (character) => `&#${character.codePointAt(0) ?? 0};`)}</code>`;
}

/** Escapes text for a quoted label of a Mermaid graph. */
export function mermaidText(text: string): string {
  return shorten(oneLine(text), 80).replace(/[^\p{L}\p{N}./-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
}
