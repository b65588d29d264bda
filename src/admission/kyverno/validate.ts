// The bodies `deny`, `pattern`, `anyPattern` and `foreach`.
import { type Fields, isFields, listAt, textAt, valueAt } from "../../support/data.js";
import { spend } from "../../expressions/budget.js";
import { attempt, ExpressionError, firstOf, orError } from "../../expressions/logic.js";
import { known } from "../../expressions/unknown.js";
import { holds } from "./conditions.js";
import type { Context } from "./context.js";
import { matchPattern } from "./pattern.js";

export type RuleResult = { status: "pass" | "skip" } | { status: "fail" | "error"; message: string };

export const PASS: RuleResult = { status: "pass" };
export const SKIP: RuleResult = { status: "skip" };

interface Run {
  context: Context;
  /** The rule's message, which also speaks for its loops. */
  message?: string;
  /** What a pattern is held against. */
  subject: Fields | null;
  depth: number;
}

export function validate(body: Fields, context: Context): RuleResult {
  return runBody(body, { context, message: textAt(body, "message"), subject: context.review.object, depth: 0 });
}

function runBody(body: Fields, run: Run): RuleResult {
  const result = orError(() => {
    if (isFields(body.deny)) return holds(body.deny.conditions, run.context) ? failure(run) : PASS;
    if (body.pattern ?? body.anyPattern) return runPatterns(body, run);
    return runLoops(listAt(body, "foreach").filter(isFields), run);
  });
  return result instanceof ExpressionError ? { status: "error", message: result.message } : result;
}

function failure({ context, message = "the rule gives no message" }: Run, path?: string): RuleResult {
  if (context.review.isSecret) return { status: "fail", message };
  const filled = attempt(() => orError(() => context.substitute(message)));
  return { status: "fail", message: (typeof filled === "string" ? filled : message) + (path ? ` (at ${path})` : "") };
}

function runPatterns(body: Fields, run: Run): RuleResult {
  const patterns = listAt(run.context.substitute(body.pattern ? [body.pattern] : body.anyPattern));
  const { subject } = run;
  if (!subject) return SKIP;
  const mismatches: NonNullable<ReturnType<typeof matchPattern>>[] = [];
  const passed = firstOf(patterns, (pattern) => {
    const mismatch = matchPattern(subject, pattern);
    if (mismatch) mismatches.push(mismatch);
    return mismatch ? undefined : PASS;
  });
  const mismatch = mismatches.find(({ kind }) => kind !== "skip");
  if (passed ?? !mismatch) return passed ?? SKIP;
  if (body.pattern && mismatch.kind === "error")
    throw new ExpressionError("the pattern does not fit the object's shape");
  return failure(run, mismatch.path);
}

function runLoops(loops: Fields[], run: Run): RuleResult {
  // Before 1.18, Kyverno passes over a list that it cannot evaluate, and an error on any element but the last.
  const isLenient = () => run.context.kyverno.minorVersion < 18;
  const seen: { passed?: true; listError?: ExpressionError } = {};
  const objection = firstOf(loops, (loop) => {
    const list = orError(() => run.context.query(textAt(loop, "list") ?? "", { missing: null }));
    if (list instanceof ExpressionError) {
      seen.listError = list;
      return undefined;
    }
    const elements: unknown[] = Array.isArray(list) ? list : [list];
    return firstOf(elements.entries(), ([index, element]) => {
      const result = element === null ? SKIP : runElement(loop, known(element), index, run, isLenient);
      if (result.status === "pass") seen.passed = true;
      const counts =
        result.status === "error" ? index === elements.length - 1 || !isLenient() : result.status === "fail";
      return counts ? result : undefined;
    });
  });
  if (objection ?? seen.passed) return objection ?? PASS;
  return seen.listError && !isLenient() ? { status: "error", message: seen.listError.message } : SKIP;
}

function runElement(loop: Fields, element: unknown, index: number, run: Run, isLenient: () => boolean): RuleResult {
  spend(1);
  const scoped = valueAt(loop, "elementScope");
  if (scoped === true && !isFields(element)) throw new ExpressionError("elementScope needs elements that are maps");
  const context = run.context
    .withValues({ element, elementIndex: index, [`element${run.depth}`]: element, [`elementIndex${run.depth}`]: index })
    .withEntries(loop.context);
  const wanted = orError(() => holds(loop.preconditions, context));
  if (wanted instanceof ExpressionError && isLenient()) return { status: "error", message: wanted.message };
  if (wanted !== true) return SKIP;
  const subject = scoped !== false && isFields(element) ? element : run.subject;
  return runBody(loop, { ...run, context, subject, depth: run.depth + 1 });
}
