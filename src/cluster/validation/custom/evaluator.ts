import { metered, TooCostly } from "../../../expressions/budget.js";
import { MAX_STEPS } from "../../../expressions/limits.js";
import { ExpressionError, Undecided } from "../../../expressions/logic.js";
import { matchesRegex } from "../../../expressions/regex.js";
import { MAX_STEPS_PER_OBJECT } from "./limits.js";

/** Runs the patterns and CEL rules for one object on one budget. Use it inside `withLazyModules`. */
export class Evaluator {
  private readonly account = { used: 0 };

  /** Undefined where the result cannot be known offline. */
  run<T>(compute: () => T): T | ExpressionError | undefined {
    try {
      return metered(Math.min(MAX_STEPS, MAX_STEPS_PER_OBJECT - this.account.used), compute, this.account);
    } catch (error) {
      if (error instanceof ExpressionError) return error;
      if (error instanceof Undecided || error instanceof TooCostly) return undefined;
      throw error;
    }
  }

  matches(pattern: string, text: string): boolean | ExpressionError | undefined {
    return this.run(() => matchesRegex(pattern, text));
  }
}
