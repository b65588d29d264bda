import { type CommandResult, printed, NotSimulated } from "../program.js";

/** The process id that just-bash gives a shell; its subshells get others. */
export const SHELL_ID = 1;

/** The traps of one shell. No signal ever arrives, so only EXIT and ERR matter. */
export class Traps {
  private readonly handlers = new Map<string, string>();
  /** The script came to its end, or to an `exit`. */
  ended = false;

  /** The builtin `trap`, called in the shell or subshell with this id. */
  set(args: string[], shell: string | undefined): CommandResult {
    const [first = "-p", ...rest] = args[0] === "--" ? args.slice(1) : args;
    if (first === "-p" || first === "-l") return printed();
    const [handler, names] = rest.length === 0 ? ["-", [first]] : [first, rest];
    for (const name of names.map((signal) => (signal === "0" ? "EXIT" : signal.toUpperCase()))) {
      if (name === "DEBUG" || name === "RETURN") throw new NotSimulated(`it sets a ${name} trap`);
      if (name !== "EXIT" && name !== "ERR") continue;
      if (shell !== String(SHELL_ID)) {
        if (!onlyTidies(handler)) throw new NotSimulated(`it sets an ${name} trap in a subshell`);
      } else if (handler === "-") this.handlers.delete(name);
      else this.handlers.set(name, handler);
    }
    return printed();
  }

  /** Hands out a handler once, and not to a subshell, which inherits none. */
  take(name: string, shell: string): string {
    if (shell !== String(SHELL_ID)) return "";
    this.ended ||= name === "EXIT";
    const handler = this.handlers.get(name) ?? "";
    this.handlers.delete(name);
    return handler;
  }

  /** Whether a handler that has not run could change the result. */
  awaits(name: string): boolean {
    return !onlyTidies(this.handlers.get(name) ?? "");
  }
}

function onlyTidies(handler: string): boolean {
  return handler.split(/[;&|\n`]|\$\(/).every((command) => /^\s*($|\d+\s*$|-$|(echo|printf|rm)\b)/.test(command));
}
