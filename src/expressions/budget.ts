import { CHARACTERS_PER_STEP, MAX_COMPILED, MAX_EXPRESSION_LENGTH } from "./limits.js";

/** Ends the whole evaluation: unlike `Undecided`, no `||` absorbs it. */
export class TooCostly extends Error {
  constructor() {
    super("its expressions are too costly to evaluate");
  }
}

// Evaluation is synchronous, so one counter serves all.
let remaining = Infinity;

export function spend(steps: number): void {
  remaining -= steps;
  if (remaining < 0) throw new TooCostly();
}

/** Call it before building a text of this length. */
export function spendOnText(length: number): void {
  spend(1 + length / CHARACTERS_PER_STEP);
}

/** Runs `compute` on an allowance of steps, and adds those that it used to `account`. */
export function metered<T>(allowance: number, compute: () => T, account = { used: 0 }): T {
  remaining = allowance;
  try {
    return compute();
  } catch (error) {
    // The stack has overflowed, on an expression or a value that nests without end.
    throw error instanceof RangeError ? new TooCostly() : error;
  } finally {
    account.used += allowance - Math.max(0, remaining);
    remaining = Infinity;
  }
}

/** Keeps recent results of `compile`. Keyed by text, since Kyverno builds expressions while it evaluates. */
export function compiler<T extends object>(compile: (source: string) => T): (source: string) => T {
  const compiled = new Map<string, T>();
  return (source) => {
    if (source.length > MAX_EXPRESSION_LENGTH) throw new TooCostly();
    spendOnText(source.length);
    let result = compiled.get(source);
    if (!result) {
      if (compiled.size >= MAX_COMPILED) compiled.clear();
      compiled.set(source, (result = compile(source)));
    }
    return result;
  };
}
