// Turns a set's templates into named templates for helm. Each is called with a list: the input set, then its dot.
import { digest } from "../../../../support/digest.js";
import { goString, INPUTS } from "./functions.js";
import { literalOf, PipelineWriter, ROOT } from "./pipeline.js";
import { type Action, scan, TemplateError, type Token } from "./scan.js";

/** One action for helm, with the action of the set's template that it comes from. */
export interface Line {
  code: string;
  action?: Action;
}

export interface Translation {
  /** The name of each template. */
  names: string[];
  lines: Line[];
  /** By their numbers. */
  actions: Action[];
}

interface Block {
  keyword: string;
  action?: Action;
  /** Where its actions go. A named template has lines of its own, since helm allows none inside another. */
  lines: Line[];
}

export function translate(templates: string[]): Translation {
  // Several sets share one chart, in which all named templates are global.
  const prefix = digest(templates).slice(0, 16);
  const translation: Translation = { names: templates.map((_, index) => `${prefix}.${index}`), lines: [], actions: [] };
  for (const [index, name] of translation.names.entries())
    new Translator(name, translation).add(templates[index] ?? "");
  return translation;
}

class Translator {
  private readonly outer: Block[] = [];
  private block: Block;

  constructor(
    private readonly name: string,
    private readonly translation: Translation,
  ) {
    this.block = definition(goString(name));
  }

  add(template: string): void {
    for (const piece of scan(template)) {
      if (typeof piece === "string") this.block.lines.push({ code: goString(piece) });
      else this.addAction(piece);
    }
    if (this.outer.length > 0) throw new TemplateError("it has no end", { action: this.block.action?.source });
    this.endDefinition();
  }

  private addAction(action: Action): void {
    const { source, tokens } = action;
    const number = this.translation.actions.push(action) - 1;
    const pipeline = (from: number) => new PipelineWriter(tokens.slice(from), { number, source }).write();
    const emit = (code: string) => this.block.lines.push({ code, action });
    const [keyword = "", second] = tokens.map(({ text }) => text);
    const check = (isInPlace: boolean) => {
      if (!isInPlace) throw new TemplateError(`unexpected ${keyword}`, { action: source });
    };
    switch (keyword) {
      case "if":
      case "with":
      case "range":
        emit(`${keyword} ${pipeline(1)}`);
        return this.open({ keyword, action, lines: this.block.lines });
      case "else":
        check(this.block.keyword !== "define" && [undefined, "if", "with"].includes(second));
        emit(second === undefined ? keyword : `else ${second} ${pipeline(2)}`);
        this.block.keyword = keyword;
        return;
      case "break":
      case "continue":
        check(second === undefined && this.isInRange());
        emit(keyword);
        return;
      case "end":
        check(second === undefined && this.outer.length > 0);
        if (this.block.keyword === "define") this.endDefinition();
        else emit(keyword);
        this.block = this.outer.pop() ?? this.block;
        return;
      case "define":
        check(tokens.length === 2 && this.outer.length === 0);
        return this.open(definition(this.nameIn(tokens[1], source), action));
      case "block":
      case "template": {
        const name = this.nameIn(tokens[1], source);
        emit(`template ${name} (list ${INPUTS} ${tokens.length > 2 ? `(${pipeline(2)})` : "nil"})`);
        if (keyword === "block") this.open(definition(name, action));
        return;
      }
      default:
        emit(pipeline(0));
    }
  }

  private open(block: Block): void {
    this.outer.push(this.block);
    this.block = block;
  }

  private isInRange(): boolean {
    const blocks = [...this.outer, this.block];
    return blocks.findLast(({ keyword }) => keyword === "range" || keyword === "define")?.keyword === "range";
  }

  private endDefinition(): void {
    this.translation.lines = this.translation.lines.concat(this.block.lines, { code: "end" }, { code: "end" });
  }

  /** The operator parses each template apart, so a name that one defines means nothing in another. */
  private nameIn(token: Token | undefined, action: string): string {
    const literal = token?.type === "literal" ? literalOf(token) : "";
    if (!literal.startsWith('"')) throw new TemplateError("the name of a template must be a string", { action });
    return `"${this.name}:${literal.slice(1)}`;
  }
}

/** A range over one item is the only way to set the dot to any value, nil included. */
function definition(name: string, action?: Action): Block {
  const start = [`define ${name}`, `${INPUTS} := index . 0`, `range ${ROOT} := slice . 1`];
  return { keyword: "define", action, lines: start.map((code) => ({ code, action })) };
}
