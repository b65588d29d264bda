import { CST, Lexer } from "yaml";
import { MAX_REINDENT_WORK } from "./limits.js";

const PADDING = " ".repeat(200);
const CLOSED_QUOTE = /^(?:'(?:[^']|'')*'|"(?:[^"\\]|\\[^])*")$/;

/**
 * Go lets a quoted string or a flow collection go on at any indentation, while YAML wants it deeper than its key.
 * Leading spaces mean nothing inside either, so this indents such lines. Line numbers stay as they are.
 */
export function indentContinuations(text: string): string {
  let indented = text;
  for (let work = text.length; work < MAX_REINDENT_WORK; work += indented.length) {
    const start = firstCutLine(indented);
    if (start === undefined) return indented;
    indented = indented.slice(0, start) + PADDING + indented.slice(start);
  }
  return text;
}

/** The start of the first line at which the library gives up on an open quote or bracket. */
function firstCutLine(text: string): number | undefined {
  let offset = 0;
  let isUnquotedText = false;
  for (const token of new Lexer().lex(text)) {
    const isMark: boolean = !isUnquotedText && [CST.DOCUMENT, CST.SCALAR, CST.FLOW_END].includes(token);
    if (!isMark) offset += token.length;
    const isOpenQuote = !isUnquotedText && /^["']/.test(token) && !CLOSED_QUOTE.test(token);
    if (isOpenQuote || (isMark && token === CST.FLOW_END)) {
      const next = offset + text.slice(offset).search(/\S|$/);
      const start = text.lastIndexOf("\n", next) + 1;
      return next === text.length || /^(---|\.\.\.)(\s|$)/.test(text.slice(start, start + 4)) ? undefined : start;
    }
    isUnquotedText = isMark && token === CST.SCALAR;
  }
  return undefined;
}
