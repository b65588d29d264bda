// Splits a template with the delimiters << and >> into text and actions, by the rules of Go's text/template.

export interface Token {
  type: "literal" | "name" | "variable" | "field" | "dot" | "sign";
  text: string;
  /** White space stands before it. */
  isApart: boolean;
}

export interface Action {
  /** As written, with its delimiters. */
  source: string;
  tokens: Token[];
}

/** A template cannot be parsed or executed. */
export class TemplateError extends Error {
  constructor(
    message: string,
    readonly details: {
      /** The source of the action that fails. */
      action?: string;
      /** The operator may well succeed. */
      isUncertain?: boolean;
    } = {},
  ) {
    super(message);
  }
}

const WORD = String.raw`[\p{L}\p{Nd}_]`;
const FORMS: [Token["type"], RegExp][] = [
  ["literal", /"[^"\\\n]*(?:\\.[^"\\\n]*)*"|`[^`]*`|'(?:[^'\\\n]|\\.){1,10}'/y],
  ["literal", /[+-]?\.?\d[\w.]*(?:(?<=[eEpP])[+-]\d+)?/y],
  ["variable", new RegExp(`\\$${WORD}*`, "uy")],
  ["field", new RegExp(`\\.${WORD}+`, "uy")],
  ["dot", /\./y],
  ["name", new RegExp(`${WORD}+`, "uy")],
  ["sign", /:=|[=|(),]/y],
];
const SPACE = /[ \t\r\n]*/y;
const OPENING = /<<(?:-[ \t\r\n])?/y;
const CLOSING = /[ \t\r\n]+->>|[ \t\r\n]*>>/y;
const COMMENT = /\/\*.*?\*\//sy;

function matchAt(form: RegExp, text: string, position: number): string {
  form.lastIndex = position;
  return form.exec(text)?.[0] ?? "";
}

/** Comments are left out, and the white space that a dash trims is gone from the texts. */
export function scan(template: string): (string | Action)[] {
  const pieces: (string | Action)[] = [];
  let position = 0;
  for (let start; (start = template.indexOf("<<", position)) >= 0;) {
    const opening = matchAt(OPENING, template, start);
    const text = template.slice(position, start);
    pieces.push(opening === "<<" ? text : withoutFinalSpace(text));
    const comment = matchAt(COMMENT, template, start + opening.length);
    const { tokens, end } = readTokens(template, start, start + opening.length + comment.length);
    const source = template.slice(start, end);
    if (!comment) pieces.push({ source, tokens });
    else if (tokens.length > 0) throw new TemplateError("comment ends before closing delimiter", { action: source });
    position = end + (source.endsWith("->>") ? matchAt(SPACE, template, end).length : 0);
  }
  return [...pieces, template.slice(position)].filter((piece) => piece !== "");
}

function withoutFinalSpace(text: string): string {
  let end = text.length;
  while (end > 0 && " \t\r\n".includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function readTokens(template: string, start: number, from: number): { tokens: Token[]; end: number } {
  const tokens: Token[] = [];
  for (let position = from; ;) {
    const closing = matchAt(CLOSING, template, position);
    if (closing) return { tokens, end: position + closing.length };
    const space = matchAt(SPACE, template, position);
    position += space.length;
    const [type, form] = FORMS.find(([, candidate]) => matchAt(candidate, template, position)) ?? [];
    if (!type || !form) {
      const problem = position < template.length ? `unexpected "${template.charAt(position)}"` : "unclosed action";
      const action = matchAt(/.*?(?:>>|$)/my, template, start);
      throw new TemplateError(`${problem}; a literal << is written as << "<<" >>`, { action });
    }
    const text = matchAt(form, template, position);
    tokens.push({ type, text, isApart: space !== "" });
    position += text.length;
  }
}
