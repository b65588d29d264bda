import { MAX_EXPRESSION_DEPTH } from "./limits.js";

// The grammar of github.com/fluxcd/pkg/envsubst, which only resembles the shell's.

export type Part = string | Expression;

export interface Expression {
  name: string;
  /** Empty for `${name}`, and "length" for `${#name}`. */
  operator: string;
  operands: Part[];
}

export class SubstitutionError extends Error {
  constructor(
    message: string,
    /** Where the outermost expression starts, for an error of syntax. */
    readonly offset?: number,
  ) {
    super(message);
  }
}

const NAME = /[\p{L}\p{Nd}_]+/uy;
const OPERATOR = /:[=?+-]|[:=]|[,^]{1,2}|\/[/#%]?|##?|%%?/y;

// A run of text ends before `${`. Where `$$` is an escape, its second `$` cannot start an expression.
// Each pattern takes a run in pieces, because an unbounded group overflows the stack on a long one.
const OUTER_TEXT = /(?:[^$]+|\$\$|\$(?!\{)){1,1000}/y;
const UP_TO_BRACE = /(?:[^$}]|\$(?!\{)){1,1000}/y;
const UP_TO_COLON = /(?:[^$:}]|\$(?!\{)){1,1000}/y;
const ESCAPED_UP_TO_SLASH = /(?:\\[/\\]|\$\$|[^$/]|\$(?!\{)){1,1000}/y;
const ESCAPED_UP_TO_BRACE = /(?:\\[/\\]|\$\$|[^$}]|\$(?!\{)){1,1000}/y;

export const isDefaultOperator = (operator: string): boolean => /^(=|:[=?+-])$/.test(operator);

export function parseTemplate(text: string): Part[] {
  return new Parser(text).template();
}

class Parser {
  private position = 0;
  private start = 0;

  constructor(private readonly text: string) {}

  template(): Part[] {
    const parts: Part[] = [];
    while (this.position < this.text.length) {
      this.start = this.position;
      parts.push(this.take(OUTER_TEXT)?.replaceAll("$$", "$") ?? this.expression(1));
    }
    return parts;
  }

  private expression(depth: number): Expression {
    if (depth > MAX_EXPRESSION_DEPTH) this.fail(`expressions are nested deeper than ${MAX_EXPRESSION_DEPTH} levels`);
    this.position += "${".length;
    const length = this.skip("#");
    const name = this.take(NAME) ?? this.fail(length ? "bad substitution" : "unable to parse variable name");
    const operator = length ? "length" : (this.take(OPERATOR) ?? "");
    const operands = this.operands(operator, depth);
    if (!this.skip("}")) this.fail(operator === "" ? "missing closing brace" : "bad substitution");
    return { name, operator, operands };
  }

  private operands(operator: string, depth: number): Part[] {
    const operands: Part[] = [];
    const add = (text: RegExp) => operands.push(this.operand(text, depth));
    if (isDefaultOperator(operator)) {
      while (!this.isAt("}")) add(UP_TO_BRACE);
    } else if (operator === ":") {
      add(UP_TO_COLON);
      if (this.take(/:+/y)) add(UP_TO_BRACE);
    } else if (/^[#%]/.test(operator)) {
      add(UP_TO_BRACE);
    } else if (operator.startsWith("/")) {
      if (this.isAt("/")) operands.push("");
      else add(ESCAPED_UP_TO_SLASH);
      if (!this.take(/\/+/y)) this.fail("bad substitution");
      if (!this.isAt("}")) add(ESCAPED_UP_TO_BRACE);
    }
    return operands;
  }

  private operand(pattern: RegExp, depth: number): Part {
    if (this.isAt("${")) return this.expression(depth + 1);
    let text = this.take(pattern) ?? this.fail("unable to parse substitution within function");
    for (let piece; (piece = this.take(pattern));) text += piece;
    const escapes = pattern === ESCAPED_UP_TO_SLASH || pattern === ESCAPED_UP_TO_BRACE;
    return escapes ? text.replace(/\\[/\\]|\$\$/g, (escape) => escape.slice(1)) : text;
  }

  private isAt(expected: string): boolean {
    return this.text.startsWith(expected, this.position);
  }

  private skip(expected: string): boolean {
    const found = this.isAt(expected);
    if (found) this.position += expected.length;
    return found;
  }

  private take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.text)?.[0];
    this.position += found?.length ?? 0;
    return found;
  }

  private fail(message: string): never {
    throw new SubstitutionError(message, this.start);
  }
}
