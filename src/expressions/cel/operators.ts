import { spend, spendOnText } from "../budget.js";
import { compare } from "../go-strings.js";
import { ExpressionError, some, unsupported } from "../logic.js";
import { knownText } from "../unknown.js";
import { CelMap, equal, isNumeric, noOverload, Typed, unorderedLists, type Value } from "./values.js";

export function int64(value: bigint): bigint {
  if (BigInt.asIntN(64, value) !== value) throw new ExpressionError("an integer overflows");
  return value;
}

const isTime = (value: Value): value is Typed<bigint> =>
  value instanceof Typed && (value.type === "duration" || value.type === "timestamp");

export function order(a: Value, b: Value): number {
  if (isNumeric(a) && isNumeric(b)) return compare(a, b);
  if (typeof a === "string" && typeof b === "string") return compare(knownText(a), knownText(b));
  if (typeof a === "boolean" && typeof b === "boolean") return compare(a, b);
  if (isTime(a) && isTime(b) && a.type === b.type) return compare(a.content, b.content);
  throw noOverload("a comparison", a, b);
}

export function add(a: Value, b: Value): Value {
  if (typeof a === "bigint" && typeof b === "bigint") return int64(a + b);
  if (typeof a === "number" && typeof b === "number") return a + b;
  if (typeof a === "string" && typeof b === "string") {
    spendOnText(a.length + b.length);
    return a + b;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (unorderedLists.has(a)) throw unsupported("+ on a list that is a set or a map");
    spend(a.length + b.length);
    return a.concat(b);
  }
  if (isTime(a) && isTime(b) && (a.type === "duration" || b.type === "duration")) {
    return new Typed(a.type === "duration" ? b.type : a.type, a.content + b.content);
  }
  throw noOverload("+", a, b);
}

function subtract(a: Value, b: Value): Value {
  if (typeof a === "bigint" && typeof b === "bigint") return int64(a - b);
  if (typeof a === "number" && typeof b === "number") return a - b;
  if (isTime(a) && isTime(b) && (a.type === "timestamp" || b.type === "duration")) {
    return new Typed(a.type === b.type ? "duration" : "timestamp", a.content - b.content);
  }
  throw noOverload("-", a, b);
}

function divisor(value: bigint): bigint {
  if (value === 0n) throw new ExpressionError("division by zero");
  return value;
}

function arithmetic(
  symbol: string,
  ints: (a: bigint, b: bigint) => bigint,
  doubles?: (a: number, b: number) => number,
) {
  return (a: Value, b: Value): Value => {
    if (typeof a === "bigint" && typeof b === "bigint") return int64(ints(a, b));
    if (doubles && typeof a === "number" && typeof b === "number") return doubles(a, b);
    throw noOverload(symbol, a, b);
  };
}

function isIn(item: Value, collection: Value): boolean {
  if (Array.isArray(collection)) return some(collection, (other) => equal(item, other));
  if (collection instanceof CelMap) return collection.get(item) !== undefined;
  throw noOverload("in", item, collection);
}

export const BINARY_OPERATORS = {
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "<": (a, b) => order(a, b) < 0,
  "<=": (a, b) => order(a, b) <= 0,
  ">": (a, b) => order(a, b) > 0,
  ">=": (a, b) => order(a, b) >= 0,
  in: isIn,
  "+": add,
  "-": subtract,
  "*": arithmetic(
    "*",
    (a, b) => a * b,
    (a, b) => a * b,
  ),
  "/": arithmetic(
    "/",
    (a, b) => a / divisor(b),
    (a, b) => a / b,
  ),
  "%": arithmetic("%", (a, b) => a % divisor(b)),
} satisfies Record<string, (a: Value, b: Value) => Value>;

export function negate(value: Value): Value {
  if (typeof value === "bigint") return int64(-value);
  if (typeof value === "number") return -value;
  throw noOverload("-", value);
}

export function asBoolean(value: Value): boolean {
  if (typeof value !== "boolean") throw noOverload("a condition", value);
  return value;
}

/** `||` and `exists`: one true item outweighs errors and doubts in the others. */
export function anyTrue<T>(items: Iterable<T>, test: (item: T) => boolean): boolean {
  let failure: ExpressionError | undefined;
  const found = some(items, (item) => {
    try {
      return test(item);
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      failure ??= error;
      return false;
    }
  });
  if (!found && failure) throw failure;
  return found;
}
