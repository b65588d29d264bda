// Rewrites a script so that just-bash runs it as bash would, and so that each program knows where it was called.
// The functions and programs named `__*` are defined in prelude.ts and shell.ts.
import { type AndOr, type Command, forEachChild, parse, type SyntaxNode } from "unbash";
import { MAX_SCRIPT_LENGTH } from "../limits.js";
import { shellWords, NotSimulated } from "../program.js";
import {
  expandsInputApart,
  isProgramOnFile,
  nameOf,
  overlookedVariables,
  readsLines,
  savesOutput,
  setsInput,
} from "./syntax.js";

/** The variable that tells a program which commands of the script led to it, as `.3.17`, outermost first. */
export const CALL_CHAIN = "__at";

/** Stands for `BASH_SOURCE`. */
export const SCRIPT_PATH = "__script_path";

/** One command as a script has it. */
export interface CallSite {
  /** Its line. Undefined when that says nothing, as in a wrapper's `"$@"`, or when the script is secret. */
  source?: string;
  outputUsed: boolean;
  statusUsed: boolean;
  /** It runs only in one branch of an `if`, a `case`, `&&` or `||`. */
  conditional: boolean;
  /** It looks like a command that changes the cluster, or it is an `exit 0` that can spare the commands after it. */
  decisive: boolean;
  /** Its standard input is its own, or that of a `while read` loop. Absent where it is its caller's. */
  input?: "own" | "loop";
}

type Use = Pick<CallSite, "outputUsed" | "statusUsed" | "conditional" | "input">;
type Span = Pick<SyntaxNode, "pos" | "end">;

/** Builtins that act on the shell itself. They start no program, and some mind an assignment in front. */
const BUILTINS = new Set(
  `: [ alias break builtin cd continue declare echo export false getopts let local mapfile printf read readarray
  readonly return set shift shopt test true typeset unset`.split(/\s+/),
);
const HARMLESS = new Set([":", "true", "echo", "printf"]);
const RUNS_TEXT = new Set(["eval", "source", "."]);
const WRITING_VERB = /^(annotate|apply|create|delete|label|patch|replace|resume|suspend)$/;
const INTEGER_TEST = /^-(eq|ne|lt|le|gt|ge)$/;
const SUBSTITUTES = new Map([
  ["!", "${#__jobs[@]}"],
  ["RANDOM", "$(__random)"],
  ["SECONDS", "$(__seconds)"],
]);

export function instrument(script: string, register: (site: CallSite) => number): string {
  if (script.length > MAX_SCRIPT_LENGTH) {
    throw new NotSimulated(`its script is longer than ${MAX_SCRIPT_LENGTH} characters`);
  }
  if (script.includes("\r\n")) throw new NotSimulated("its script has Windows line endings, which a shell misreads");
  if (/\/dev\/(tcp|udp)\//.test(script)) throw new NotSimulated("its script opens a network connection");
  const rewriter = new Rewriter(script, register);
  rewriter.visit(parse(script), { outputUsed: false, statusUsed: false, conditional: false });
  return rewriter.result();
}

class Rewriter {
  private readonly edits: (Span & { text: string })[] = [];
  /** The definitions so far, by name. */
  private readonly functions = new Map<string, string>();
  private inLongSubstitution = false;

  constructor(
    private readonly script: string,
    private readonly register: (site: CallSite) => number,
  ) {}

  result(): string {
    let done = 0;
    const pieces = this.edits
      .sort((a, b) => a.pos - b.pos)
      .map(({ pos, end, text }) => {
        const piece = this.script.slice(done, pos) + text;
        done = end;
        return piece;
      });
    return pieces.join("") + this.script.slice(done);
  }

  visit(node: SyntaxNode, use: Use): void {
    const children = (inner: (child: SyntaxNode) => Partial<Use> = () => ({})) =>
      forEachChild(node, (child) => this.visit(child, { ...use, ...inner(child) }));
    switch (node.type) {
      case "Script":
      case "CompoundList":
        if (node.type === "Script" && node.errors?.[0]) {
          throw new NotSimulated(`its script cannot be parsed: ${node.errors[0].message}`);
        }
        // Inside backticks with escapes, positions count in another text.
        if (node.type === "Script" && node.source !== undefined) return;
        return node.commands.forEach((statement, index) => {
          const tested = /\$\?|PIPESTATUS/.test(this.text(node.commands[index + 1]));
          this.visit(statement, { ...use, statusUsed: use.statusUsed || tested });
        });
      case "Statement":
        this.insert(node.pos, this.requirementsOf(node.command));
        if (!node.background) return children();
        // just-bash runs a background job in the shell itself, and forgets its status.
        return this.wrap(node.command, "{ ( ", " ) && __jobs+=(0) || __jobs+=($?); }", children);
      case "AndOr":
        return this.visitAndOr(node, use);
      case "Pipeline": {
        const last = node.commands.at(-1);
        const piped = () => this.visitStages(node.commands, use);
        if (!node.prefixes.some((prefix) => prefix.type === "Negation") || !last) return piped();
        return this.asCondition({ pos: node.commands[0]?.pos ?? last.pos, end: last.end }, piped);
      }
      case "If":
      case "Elif":
        return children((child) => (child === node.clause ? { statusUsed: true } : { conditional: true }));
      case "While": {
        const input = readsLines(node.clause) ? "loop" : use.input;
        return children((child) => (child === node.clause ? { statusUsed: true } : { input }));
      }
      case "Case":
        return children(() => ({ conditional: true }));
      case "Function":
        this.functions.set(node.name.text, this.text(node));
        // Otherwise `set -e` overlooks a function that ends in a failing `a && b`.
        return this.wrap(node.body, "{ ", "; return; }", () => children(() => ({ input: undefined })));
      case "CommandExpansion":
        return this.visitSubstitution(node, () => children(() => ({ outputUsed: true })));
      case "HereString":
        // Inside `$(...)`, just-bash takes `<<<` before a line break for the start of a here-document.
        if (!this.inLongSubstitution || !node.target || node.descriptor) return children();
        this.edits.push({ pos: node.pos, end: node.target.pos, text: "< <(__line=" });
        return this.wrap(node.target, "", `; printf '%s\\n' "$__line")`, () => children(() => ({ outputUsed: true })));
      case "ProcessSubstitution":
        return children(() => ({ outputUsed: true }));
      case "Redirected":
        return children((child) => ({
          outputUsed: use.outputUsed || node.redirects.some(savesOutput),
          input: child === node.command && node.redirects.some(setsInput) ? "own" : use.input,
        }));
      case "Command": {
        const visit = () => this.visitCommand(node, use, children);
        if (this.functions.has(nameOf(node))) return visit();
        if (expandsInputApart(node, this.script)) return this.wrap(node, "( ", " )", visit);
        // For an empty file, just-bash hands a program the input of the loop around it, unless a pipe comes first.
        if (isProgramOnFile(node)) return this.wrap(node, "{ : | ", "; }", visit);
        // Otherwise `set -e` overlooks a text that ends in a failing `a && b`.
        return RUNS_TEXT.has(nameOf(node)) ? this.wrap(node, "{ ", "; __status $?; }", visit) : visit();
      }
      case "SimpleExpansion":
      case "ParameterExpansion":
      case "ArithmeticWord":
        return this.substitute(node) ? undefined : children();
      default:
        return children();
    }
  }

  private requirementsOf(command: SyntaxNode): string {
    return overlookedVariables(command, this.script)
      .map((name) => `__require "\${${name}+set}" && :; `)
      .join("");
  }

  /** In just-bash, an unset variable in a pipeline ends the whole script, unless its stage is a subshell. */
  private visitStages(stages: readonly SyntaxNode[], use: Use): void {
    stages.forEach((stage, index) => {
      const isLast = index === stages.length - 1;
      const input = index > 0 ? "own" : use.input;
      const visit = () => this.visit(stage, { ...use, input, outputUsed: use.outputUsed || !isLast });
      const staysInShell = stages.length === 1 || (isLast && this.script.includes("lastpipe"));
      if (staysInShell || !this.text(stage).includes("$")) visit();
      else this.wrap(stage, `( ${this.requirementsOf(stage)}`, " )", visit);
    });
  }

  /** In just-bash, `set` inside `$(...)` reaches the shell around it, unless it runs in a subshell. */
  private visitSubstitution(node: Span, visit: () => void): void {
    if (/^`\s*[^\s<`#]/.test(this.text(node))) {
      return this.wrap({ pos: node.pos + 1, end: node.end - 1 }, " ( __substitution && :; ", "\n) ", visit);
    }
    if (!/^\$\(\s*[^\s<)]/.test(this.text(node))) return visit();
    const outer = this.inLongSubstitution;
    this.inLongSubstitution ||= this.text(node).includes("\n");
    this.wrap({ pos: node.pos + 2, end: node.end - 1 }, " ( __substitution && :; ", " ) ", visit);
    this.inLongSubstitution = outer;
  }

  private visitAndOr({ commands, operators }: AndOr, outer: Use): void {
    commands.forEach((command, index) => {
      const use = { ...outer, conditional: outer.conditional || index > 0 };
      const rest = commands.slice(index + 1);
      if (rest.length === 0) return this.visit(command, use);
      // After `|| true` or `|| echo` it makes no difference how the command ended.
      const ignored = operators.at(-1) === "||" && rest.every((next) => HARMLESS.has(nameOf(next)));
      const visit = () => this.visit(command, { ...use, statusUsed: use.statusUsed || !ignored });
      if (BUILTINS.has(nameOf(command)) || command.type === "TestCommand") visit();
      else this.asCondition(command, visit);
    });
  }

  /** bash suspends `set -e` inside whatever stands before `&&` or `||` or after `!`; just-bash only in a condition. */
  private asCondition(span: Span, visit: () => void): void {
    this.wrap(span, "if ", "; then :; else __status $? && :; fi", visit);
  }

  private visitCommand(command: Command, use: Use, visitChildren: () => void): void {
    const { name, args } = command;
    const [first] = args;
    const literal = nameOf(command);
    if (literal === "export" && first?.text === "-f") return this.exportFunctions(command);
    if (name && literal === "[" && args.length === 4 && INTEGER_TEST.test(args[1]?.text ?? "")) {
      this.edits.push({ pos: name.pos, end: name.end, text: "__integers" });
    }
    if (name && literal === "shopt" && first?.text === "-s" && this.text(command).includes("inherit_errexit")) {
      this.insert(name.pos, "__inherit_errexit=1 && ");
    }
    if (!name || BUILTINS.has(literal)) return visitChildren();
    if (literal === "eval" && first) {
      return this.wrap({ pos: first.pos, end: args.at(-1)?.end ?? first.end }, '"$(__text ', ')"', visitChildren);
    }
    if ((literal === "source" || literal === ".") && first) return this.wrap(first, '"$(__file ', ')"', visitChildren);

    if (literal === "exit" || literal === "wait" || (literal === "exec" && first)) {
      this.insert(name.pos, "__");
      if (literal === "exit" && first?.text === "0" && use.conditional) this.register({ ...use, decisive: true });
    } else if (literal === "trap") {
      this.insert(name.pos, "__shell=$BASHPID ");
    } else if (literal !== "exec") {
      const chain = `${CALL_CHAIN}=\${${CALL_CHAIN}-}.${this.register(this.siteOf(command, use))}`;
      this.insert(name.pos, `${chain} ${/^[\w.+-]+$/.test(literal) ? "" : "__call "}`);
    }
    visitChildren();
  }

  private exportFunctions({ pos, end, args }: Command): void {
    const definitions = args.slice(1).map(({ text }) => {
      const definition = this.functions.get(text);
      if (!definition) throw new NotSimulated(`it exports the function ${text}, which is defined elsewhere`);
      return `${definition}\n`;
    });
    this.edits.push({ pos, end, text: `export __functions="\${__functions-}"${shellWords([definitions.join("")])}` });
  }

  private siteOf(command: Command, use: Use): CallSite {
    const start = this.script.lastIndexOf("\n", command.pos) + 1;
    const end = this.script.indexOf("\n", command.pos);
    const forwards = /\$\{?[@*]/.test(this.text(command));
    const words = command.args.map((arg) => arg.text);
    const nested = words.includes("-c") ? words.flatMap((word) => word.split(/\s+/)) : [];
    return {
      ...use,
      source: forwards ? undefined : this.script.slice(start, end < 0 ? undefined : end).trim(),
      outputUsed: use.outputUsed || command.redirects.some(savesOutput),
      input: command.redirects.some(setsInput) ? "own" : use.input,
      decisive: [...words, ...nested].some((word) => WRITING_VERB.test(word)),
    };
  }

  /** Replaces a variable that just-bash lacks, or that hangs on the real clock or on chance. */
  private substitute(node: SyntaxNode): boolean {
    const text = this.text(node);
    const ownPath = /^(\$\{?)BASH_SOURCE(\[0\])?/;
    if (ownPath.test(text)) {
      this.edits.push({ pos: node.pos, end: node.end, text: text.replace(ownPath, `$1${SCRIPT_PATH}`) });
      return true;
    }
    const name = /^\$?\{?(!|[A-Z]+)\}?$/.exec(text)?.[1] ?? "";
    const substitute = SUBSTITUTES.get(name);
    if (!substitute || (name === "SECONDS" && this.script.includes("SECONDS="))) return false;
    this.edits.push({ pos: node.pos, end: node.end, text: substitute });
    return true;
  }

  private wrap(span: Span, before: string, after: string, visit: () => void): void {
    this.insert(span.pos, before);
    visit();
    this.insert(span.end, after);
  }

  private insert(pos: number, text: string): void {
    this.edits.push({ pos, end: pos, text });
  }

  private text(span: Span | undefined): string {
    return span ? this.script.slice(span.pos, span.end) : "";
  }
}
