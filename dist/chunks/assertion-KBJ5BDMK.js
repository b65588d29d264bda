import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ParseError,
  Program,
  childrenOf,
  parse,
  sourceOf
} from "./chunk-CZ23IQEK.js";
import "./chunk-PHJKUNWX.js";
import "./chunk-USCUCTHJ.js";
import "./chunk-4KDLM3W6.js";
import "./chunk-LQTKS7VB.js";
import {
  ExpressionError,
  MAX_STEPS,
  TooCostly,
  Undecided,
  metered,
  textAt,
  uniqueBy,
  valueAt,
  withLazyModules
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/expressions/cel/assertion.ts
function evaluateAssertion(expression, variables) {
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
function stepsOf(node) {
  if (node.op === "id") return [node.args];
  if (node.op !== "." && node.op !== ".?" && node.op !== "[]" && node.op !== "[?]") return void 0;
  const [operand, key] = node.args;
  const constant = typeof key === "string" ? key : key.op === "value" ? key.args : void 0;
  if (typeof constant !== "string" && typeof constant !== "bigint") return void 0;
  return stepsOf(operand)?.concat(typeof constant === "string" ? constant : Number(constant));
}
function fieldsRead(node, variables) {
  const [root = "", ...steps] = stepsOf(node) ?? [];
  if (!Object.hasOwn(variables, root)) return childrenOf(node.args).flatMap((child) => fieldsRead(child, variables));
  const value = valueAt(variables, root, ...steps);
  const isSecret = textAt(variables, root, "kind") === "Secret" && [void 0, "data", "stringData"].includes(steps[0]);
  return [{ path: sourceOf(node), value: isSecret && value !== void 0 ? "(hidden)" : value }];
}
export {
  evaluateAssertion
};
