import { isFields, listAt, textAt, valueAt } from "../../support/data.js";
import { lazy } from "../../expressions/lazy.js";
import { allHold, attempt, every, ExpressionError, orError, some, Undecided } from "../../expressions/logic.js";
import type { Context } from "./context.js";

const operators = lazy(() => import("./operators.js"));

/** Preconditions or deny conditions: a list, or `any` and `all`. An error in a condition that is reached is thrown. */
export function holds(conditions: unknown, context: Context): boolean {
  if (!isFields(conditions)) return inOrder(every, listAt(conditions), context);
  // Kyverno runs `all` even where `any` is false, so an error there still counts.
  const any = attempt(() => !Array.isArray(conditions.any) || inOrder(some, conditions.any, context));
  const all = () => inOrder(every, listAt(conditions, "all"), context);
  if (any === false) {
    attempt(all);
    return false;
  }
  return allHold(all, () => {
    if (any instanceof Undecided) throw any;
    return true;
  });
}

/** After an undecided condition, an error is not certain either: Kyverno may have stopped before it. */
function inOrder(quantifier: typeof every, conditions: unknown[], context: Context): boolean {
  let doubt: Undecided | undefined;
  return quantifier(conditions, (condition) => {
    const result = attempt(() => orError(() => test(condition, context)));
    if (result instanceof Undecided) doubt ??= result;
    if (result instanceof Undecided || result instanceof ExpressionError) throw doubt ?? result;
    return result;
  });
}

function test(condition: unknown, context: Context): boolean {
  const [key, value] = ["key", "value"].map((field) => context.substitute(valueAt(condition, field) ?? null));
  return operators().applyOperator(textAt(condition, "operator") ?? "", key, value, context.kyverno);
}
