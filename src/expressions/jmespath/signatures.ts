import { ExpressionError } from "../logic.js";

/**
 * Functions by signature, such as `length(string|array|object)`. An argument must be wholly known, unless its type
 * ends in `~`: then the function itself takes care of unknown parts. `...` repeats the type before it.
 */
export type Functions = Record<string, (...args: never[]) => unknown>;

/** An argument written as `&expression`. */
export class Reference {
  constructor(readonly apply: (item: unknown) => unknown) {}
}

export function typeOf(value: unknown): string {
  if (value instanceof Reference) return "reference";
  return value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
}

export function fail(message: string): never {
  throw new ExpressionError(message);
}
