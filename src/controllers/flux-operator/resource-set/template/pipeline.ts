// Writes the pipeline of one action anew, from its tokens, so that helm sees nothing that was not understood.
import { MAX_PIPELINE_DEPTH } from "../limits.js";
import { callOf, fieldOf, goString, isFunction } from "./functions.js";
import { TemplateError, type Token } from "./scan.js";

/** Stands for `$`, which in helm holds the input set too. */
export const ROOT = "$prunecheckRoot";

const CONSTANTS = new Set(["true", "false", "nil"]);

interface Operand {
  code: string;
  /** The function that it names. */
  name?: string;
  /** The form that takes arguments, where it ends in a field: that may be a method. */
  method?: string;
}

export const literalOf = ({ text }: Token): string =>
  text.startsWith("`") ? goString(text.slice(1, -1).replaceAll("\r", "")) : text;

export class PipelineWriter {
  private position = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly action: { number: number; source: string },
  ) {}

  write(): string {
    const code = this.pipeline(0);
    if (this.next) throw this.unexpected();
    return code;
  }

  private get next(): Token | undefined {
    return this.tokens[this.position];
  }

  private take(sign: string): boolean {
    if (this.next?.text !== sign) return false;
    this.position++;
    return true;
  }

  private pipeline(depth: number): string {
    if (depth > MAX_PIPELINE_DEPTH) {
      throw new TemplateError("parentheses nest too deep", { action: this.action.source, isUncertain: true });
    }
    const declaration = this.declaration();
    let code = this.command(depth);
    // Go lets a pipeline end in a bar.
    while (this.take("|") && this.next && this.next.text !== ")") code = this.command(depth, code);
    return declaration + code;
  }

  private declaration(): string {
    const ahead = this.tokens.slice(this.position, this.position + 4);
    const shape = ahead.map(({ type, text }) => (type === "variable" ? "$" : text.slice(-1))).join("");
    const declared = ahead.slice(0, /^\$(,\$)?=/.exec(shape)?.[0].length ?? 0);
    this.position += declared.length;
    return declared.map(({ text }) => `${text === "$" ? ROOT : text} `).join("");
  }

  private command(depth: number, piped?: string): string {
    const { code, name, method = code } = this.operand(depth);
    const args: string[] = [];
    while (this.next && !["|", ")"].includes(this.next.text)) {
      if (!this.next.isApart) throw this.unexpected();
      args.push(this.operand(depth).code);
    }
    if (name !== undefined) return callOf(name, args, piped);
    if (piped !== undefined) return [piped, "|", method, ...args].join(" ");
    return args.length > 0 ? [method, ...args].join(" ") : code;
  }

  private operand(depth: number): Operand {
    const startsAtDot = this.next?.type === "field";
    let operand = startsAtDot ? { code: "." } : this.term(depth);
    for (let isFirst = startsAtDot; this.next?.type === "field" && (isFirst || !this.next.isApart); isFirst = false) {
      const { text } = this.next;
      this.position++;
      operand = { code: fieldOf(operand.code, text.slice(1), this.action.number), method: `(${operand.code})${text}` };
    }
    return operand;
  }

  private term(depth: number): Operand {
    if (this.take("(")) {
      const code = this.pipeline(depth + 1);
      if (!this.take(")")) throw this.unexpected();
      return { code: `(${code})` };
    }
    const token = this.next;
    if (!token || token.type === "sign") throw this.unexpected();
    this.position++;
    const { type, text } = token;
    if (type === "literal") return { code: literalOf(token) };
    if (type !== "name" || CONSTANTS.has(text)) return { code: text === "$" ? ROOT : text };
    if (!isFunction(text)) throw new TemplateError(`function "${text}" not defined`, { action: this.action.source });
    return { code: `(${callOf(text, [])})`, name: text };
  }

  private unexpected(): TemplateError {
    const found = this.next?.type === "sign" ? `"${this.next.text}"` : (this.next?.type ?? "end of the action");
    return new TemplateError(`unexpected ${found}`, { action: this.action.source });
  }
}
