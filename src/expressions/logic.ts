// Logic with a third answer. A test returns true or false, or throws `Undecided`.
import { spend } from "./budget.js";
import { STEPS_PER_ERROR } from "./limits.js";

/** Errors are caught and outweighed all the time, and each costs far more than an ordinary step. */
class MeteredError extends Error {
  constructor(message: string) {
    super(message);
    spend(STEPS_PER_ERROR);
  }
}

/** The answer cannot be known offline. The message says why, and holds no value of any object. */
export class Undecided extends MeteredError {
  override readonly name = "Undecided";
}

/** The real engine fails on this expression too. The message holds no value of any object. */
export class ExpressionError extends MeteredError {
  override readonly name = "ExpressionError";
}

export const unsupported = (what: string) => new Undecided(`prunecheck cannot evaluate ${what}`);

export const notRendered = (what: string) =>
  new Undecided(`it depends on ${what}, which was not rendered; if the cluster has it, add it to "existing"`);

export function attempt<T>(compute: () => T): T | Undecided {
  try {
    return compute();
  } catch (error) {
    if (error instanceof Undecided) return error;
    throw error;
  }
}

export function orError<T>(compute: () => T): T | ExpressionError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof ExpressionError) return error;
    throw error;
  }
}

/** The first result that there is. An undecided item counts only if no other has a result. */
export function firstOf<T, R>(items: Iterable<T>, find: (item: T) => R | undefined): R | undefined {
  let doubt: Undecided | undefined;
  for (const item of items) {
    const result = attempt(() => find(item));
    if (result instanceof Undecided) doubt ??= result;
    else if (result !== undefined) return result;
  }
  if (doubt) throw doubt;
  return undefined;
}

export function some<T>(items: Iterable<T>, test: (item: T) => boolean): boolean {
  return firstOf(items, (item) => test(item) || undefined) ?? false;
}

export function every<T>(items: Iterable<T>, test: (item: T) => boolean): boolean {
  return !some(items, (item) => !test(item));
}

export const anyHolds = (...tests: (() => boolean)[]) => some(tests, (test) => test());
export const allHold = (...tests: (() => boolean)[]) => every(tests, (test) => test());

/** The result of `find` where `applies` holds. If that is undecided but there is no result anyway, nothing is in doubt. */
export function where<R>(applies: () => boolean, find: () => R | undefined): R | undefined {
  const open = attempt(applies);
  if (open === false) return undefined;
  const result = find();
  if (result !== undefined && open instanceof Undecided) throw open;
  return result;
}
