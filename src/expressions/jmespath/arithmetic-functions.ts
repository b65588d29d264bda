// Kyverno's arithmetic, on numbers, quantities and durations.
import { parseQuantity, printQuantity, QUANTITY_UNIT } from "../../kube/quantity.js";
import { unsupported } from "../logic.js";
import { parseDuration, printDuration } from "../time.js";
import { fail, type Functions } from "./signatures.js";

interface Amount {
  type: "quantity" | "duration";
  /** In billionths of the unit. */
  size: bigint;
  binary: boolean;
}

function operand(value: unknown): number | Amount {
  if (typeof value === "number") return value;
  if (typeof value === "string") {
    const quantity = parseQuantity(value);
    const size = quantity ?? parseDuration(value);
    if (size !== undefined)
      return { type: quantity === undefined ? "duration" : "quantity", size, binary: value.endsWith("i") };
  }
  return fail("arithmetic needs numbers, quantities or durations");
}

const print = ({ type, binary }: Amount, size: bigint) =>
  type === "quantity" ? printQuantity(size, binary) : printDuration(size);

const mismatch = () => fail("arithmetic needs operands of one type");

/** An operation whose two operands and result have one type. */
function alike(numbers: (a: number, b: number) => number, amounts: (a: bigint, b: bigint) => bigint) {
  return (left: unknown, right: unknown) => {
    const [a, b] = [operand(left), operand(right)];
    if (typeof a === "number" && typeof b === "number") return numbers(a, b);
    if (typeof a === "number" || typeof b === "number" || a.type !== b.type) return mismatch();
    return print(a.size === 0n ? b : a, amounts(a.size, b.size));
  };
}

function nonZero<T extends number | bigint>(divisor: T): T {
  return Number(divisor) === 0 ? fail("division by zero") : divisor;
}

const billionths = (factor: number) => BigInt(Math.round(factor * Number(QUANTITY_UNIT)));

function multiply(left: unknown, right: unknown): unknown {
  const [a, b] = [operand(left), operand(right)];
  if (typeof a === "number") return typeof b === "number" ? a * b : multiply(right, left);
  return typeof b === "number" ? print(a, (a.size * billionths(b)) / QUANTITY_UNIT) : mismatch();
}

function divide(left: unknown, right: unknown): unknown {
  const [a, b] = [operand(left), operand(right)];
  if (typeof a === "number") return typeof b === "number" ? a / nonZero(b) : mismatch();
  if (typeof b !== "number" && a.type !== b.type) return mismatch();
  const divisor = nonZero(typeof b === "number" ? billionths(b) : b.size);
  // Kyverno rounds the quotient of quantities to the digits that they were written with.
  if (a.type === "quantity" && a.size % divisor !== 0n) throw unsupported("divide() of a quantity with a remainder");
  return typeof b === "number" ? print(a, (a.size * QUANTITY_UNIT) / divisor) : Number(a.size) / Number(divisor);
}

const add = alike(
  (a, b) => a + b,
  (a, b) => a + b,
);

export const ARITHMETIC_FUNCTIONS: Functions = {
  "add(any, any)": add,
  "sum(array)": (items: unknown[]) =>
    items.length === 0 ? fail("sum() needs an item") : items.reduce((sum, item) => add(sum, item)),
  "subtract(any, any)": alike(
    (a, b) => a - b,
    (a, b) => a - b,
  ),
  "multiply(any, any)": multiply,
  "divide(any, any)": divide,
  "modulo(any, any)": alike(
    (a, b) => (Number.isInteger(a) && Number.isInteger(b) ? a % nonZero(b) : fail("modulo() needs integers")),
    (a, b) => a % nonZero(b),
  ),
  "round(number, number)": (value: number, digits: number) =>
    Number.isInteger(digits) && digits >= 0
      ? (Math.sign(value) * Math.round(Math.abs(value) * 10 ** digits)) / 10 ** digits
      : fail("round() needs a count of digits"),
};
