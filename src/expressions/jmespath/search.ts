// Kyverno's dialect of JMESPath, in which a missing key is an error that most operators take for null.
// The library parses. Evaluation is ours, for that reason and to count steps and carry unknown values.
import { compile } from "@jmespath-community/jmespath";
import { isFields } from "../../support/data.js";
import { compiler, spend } from "../budget.js";
import { ExpressionError, orError, unsupported } from "../logic.js";
import { allKeys, known, knownEnds, knownText, member, sameValue } from "../unknown.js";
import { callFunction } from "./functions.js";
import { Reference } from "./signatures.js";

export { toJson } from "./standard-functions.js";

type Node = ReturnType<typeof compile>;

/** The result for a key that a map lacks. */
const MISSING = Symbol("missing");

const TOKENS = /"(?:\\.|[^"\\])*"|`(?:\\.|[^`\\])*`|'(?:\\.|[^'\\])*'/gs;

/** In Go a raw string has one escape, `\'`. The library would also halve pairs of backslashes, so it gets JSON. */
function withJsonStrings(expression: string): string {
  return expression.replace(TOKENS, (token) =>
    token.startsWith("'")
      ? `\`${JSON.stringify(token.slice(1, -1).replaceAll("\\'", "'")).replaceAll("`", "\\u0060")}\``
      : token,
  );
}

const parse = compiler((expression): Node => {
  try {
    return compile(withJsonStrings(expression), { enable_legacy_literals: true });
  } catch (error) {
    throw error instanceof RangeError ? error : unsupported("the syntax of one of its JMESPath expressions");
  }
});

/** `missing` stands in for the error that a missing key is otherwise. */
export function search(expression: string, data: unknown, options?: { missing: null }): unknown {
  const tree = parse(expression.trim());
  // Its result is a Go integer, which the rest of the language does not take for a number.
  const calls = expression.match(/\bcompare\(/g)?.length ?? 0;
  if (calls > Number(tree.type === "Function" && tree.name === "compare")) {
    throw unsupported("compare() inside a larger expression");
  }
  const result = evaluate(tree, data);
  if (result !== MISSING) return result;
  if (options) return options.missing;
  throw new ExpressionError("a key is missing");
}

function isTrue(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0;
  if (isFields(value)) return Object.keys(value).length > 0 || allKeys(value).length > 0;
  if (typeof value !== "string") return value !== null && value !== false;
  const { start, end } = knownEnds(value);
  return start + end !== "" || knownText(value) !== "";
}

/** Takes a missing key for null. */
function lenient(node: Node, data: unknown): unknown {
  const result = evaluate(node, data);
  return result === MISSING ? null : result;
}

/** Some projections take any error on their left for null. */
function forgiving(node: Node, data: unknown): unknown {
  const result = orError(() => lenient(node, data));
  return result instanceof ExpressionError ? null : result;
}

function project(items: unknown, node: Node): unknown {
  return Array.isArray(items) ? items.map((item) => lenient(node, item)).filter((item) => item !== null) : null;
}

function evaluate(node: Node, input: unknown): unknown {
  spend(1);
  const data = known(input);
  switch (node.type) {
    case "Identity":
    case "Current":
      return data;
    case "Literal":
      return node.value;
    case "Field": {
      if (!isFields(data)) return null;
      const value = member(data, node.name);
      return value === undefined ? MISSING : known(value);
    }
    case "Index":
      return Array.isArray(data) ? known(data.at(node.value) ?? null) : null;
    case "Slice":
      return Array.isArray(data) ? slice(data, node) : null;
    case "Subexpression":
    case "IndexExpression": {
      const left = evaluate(node.left, data);
      return left === MISSING ? MISSING : evaluate(node.right, left);
    }
    case "Pipe":
      return lenient(node.right, lenient(node.left, data));
    case "Projection":
      return project(lenient(node.left, data), node.right);
    case "ValueProjection": {
      const map = forgiving(node.left, data);
      return project(isFields(map) && allKeys(map).map((key) => map[key]), node.right);
    }
    case "FilterProjection": {
      const items = forgiving(node.left, data);
      return project(Array.isArray(items) && items.filter((item) => isTrue(lenient(node.condition, item))), node.right);
    }
    case "Flatten": {
      const items = forgiving(node.child, data);
      if (!Array.isArray(items)) return null;
      for (const item of items) spend(Array.isArray(item) ? item.length : 1);
      return items.flat();
    }
    case "MultiSelectList":
      return data === null ? null : node.children.map((child) => lenient(child, data));
    case "MultiSelectHash":
      return data === null
        ? null
        : Object.fromEntries(node.children.map(({ name, value }) => [name, lenient(value, data)]));
    case "OrExpression": {
      const left = lenient(node.left, data);
      return isTrue(left) ? left : lenient(node.right, data);
    }
    case "AndExpression": {
      const left = lenient(node.left, data);
      return isTrue(left) ? evaluate(node.right, data) : left;
    }
    case "NotExpression":
      return !isTrue(lenient(node.child, data));
    case "Comparator":
      return compare(node.name, lenient(node.left, data), lenient(node.right, data));
    case "ExpressionReference":
      return new Reference((item) => lenient(node.child, item));
    case "Function":
      return callFunction(
        node.name,
        node.children.map((child) => lenient(child, data)),
      );
    default:
      throw unsupported("the syntax of one of its JMESPath expressions");
  }
}

function compare(comparator: string, a: unknown, b: unknown): boolean | null {
  if (comparator === "EQ" || comparator === "NE") return sameValue(a, b) === (comparator === "EQ");
  for (const side of [a, b]) if (typeof side === "string") knownText(side);
  if (typeof a !== "number" || typeof b !== "number") return null;
  return a === b ? comparator.endsWith("E") : comparator.startsWith(a > b ? "GT" : "LT");
}

function slice(items: unknown[], { start, stop, step }: Extract<Node, { type: "Slice" }>): unknown[] {
  const stride = step ?? 1;
  if (stride === 0) throw new ExpressionError("a slice has the step 0");
  spend(items.length);
  // Counted from the other end, index i is -1 - i.
  const turn = (index: number | null) => (index === null ? undefined : stride > 0 ? index : -1 - index);
  return (stride > 0 ? items : items.toReversed())
    .slice(turn(start), turn(stop))
    .filter((_, index) => index % stride === 0);
}
