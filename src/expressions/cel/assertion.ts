import { type ASTNode, ParseError } from "@marcbachmann/cel-js";
import { uniqueBy } from "../../support/collections.js";
import { type Fields, textAt, valueAt } from "../../support/data.js";
import { metered, TooCostly } from "../budget.js";
import { withLazyModules } from "../lazy.js";
import { MAX_STEPS } from "../limits.js";
import { ExpressionError, Undecided } from "../logic.js";
import { childrenOf, parse, Program, sourceOf } from "./program.js";

export interface FoundValue {
  /** As the expression writes it, such as `object.spec.replicas`. */
  path: string;
  /** Undefined where the field is missing. A Secret's values are hidden. */
  value: unknown;
}

export type AssertionResult =
  { result: boolean; found: FoundValue[] } | { error: string; syntax: boolean; undecided?: boolean };

type Step = string | number;

/** Evaluates a boolean CEL expression from the configuration. Import this module lazily: it holds the CEL parser. */
export function evaluateAssertion(expression: string, variables: Record<string, unknown>): Promise<AssertionResult> {
  return withLazyModules(() => {
    try {
      return metered(MAX_STEPS, () => {
        const tree = parse(expression);
        if (tree instanceof ParseError)
          return { error: `${tree.summary} at column ${(tree.range?.start ?? 0) + 1}`, syntax: true };
        const found = uniqueBy(fieldsRead(tree, variables), ({ path }) => path);
        return { result: new Program(variables).test(expression), found };
      });
    } catch (error) {
      const expected = error instanceof ExpressionError || error instanceof Undecided || error instanceof TooCostly;
      if (expected) return { error: error.message, syntax: false, undecided: error instanceof Undecided };
      throw error;
    }
  });
}

/** The steps of a chain of fields and constant indexes, from the name at its root. */
function stepsOf(node: ASTNode): Step[] | undefined {
  if (node.op === "id") return [node.args];
  if (node.op !== "." && node.op !== ".?" && node.op !== "[]" && node.op !== "[?]") return undefined;
  const [operand, key] = node.args;
  const constant = typeof key === "string" ? key : key.op === "value" ? key.args : undefined;
  if (typeof constant !== "string" && typeof constant !== "bigint") return undefined;
  return stepsOf(operand)?.concat(typeof constant === "string" ? constant : Number(constant));
}

function fieldsRead(node: ASTNode, variables: Fields): FoundValue[] {
  const [root = "", ...steps] = stepsOf(node) ?? [];
  if (!Object.hasOwn(variables, root)) return childrenOf(node.args).flatMap((child) => fieldsRead(child, variables));
  const value = valueAt(variables, root, ...steps);
  const isSecret =
    textAt(variables, root, "kind") === "Secret" && [undefined, "data", "stringData"].includes(steps[0] as string);
  return [{ path: sourceOf(node), value: isSecret && value !== undefined ? "(hidden)" : value }];
}
