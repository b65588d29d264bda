/** What stands between a `{{` and its `}}`, and where that starts in the text. */
export interface Action {
  code: string;
  start: number;
}

/** The actions of a Go template, comments aside. A `}}` in a string does not end an action. */
export function actionsOf(text: string): Action[] {
  const actions: Action[] = [];
  const comment = /-?\s*\/\*/y;
  const token = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]{0,20000}`|'(?:[^'\\\n]|\\.)'|\}\}/g;
  for (let opening = text.indexOf("{{"); opening >= 0;) {
    const start = opening + 2;
    comment.lastIndex = token.lastIndex = start;
    let end: number;
    if (comment.test(text)) {
      end = text.indexOf("*/", comment.lastIndex);
      if (end < 0) return [...actions, { code: text.slice(start), start }];
    } else {
      let match = token.exec(text);
      while (match && match[0] !== "}}") match = token.exec(text);
      end = match ? match.index : text.length;
      actions.push({ code: text.slice(start, end), start });
    }
    opening = text.indexOf("{{", end);
  }
  return actions;
}

/** A literal, name, field, variable or sign of an action, with its place in the whole text. */
export interface Token {
  text: string;
  start: number;
  end: number;
}

const TOKEN = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]*`|'(?:[^'\\\n]|\\.)'|:=|[$.]?[\p{L}\p{N}_]+|\S/gu;

/** Leaves out the dashes that trim white space. */
export function tokensOf({ code, start }: Action): Token[] {
  return Array.from(code.replace(/^-(?=\s)|(?<=\s)-$/g, " ").matchAll(TOKEN), ({ 0: text, index }) => ({
    text,
    start: start + index,
    end: start + index + text.length,
  }));
}
