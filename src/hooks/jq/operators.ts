import { isFields, mergeFields } from "../../support/data.js";
import { Unfollowable } from "../program.js";
import { asNumber, asText, compare, isList, refuse } from "./values.js";

export type Operator = (a: unknown, b: unknown) => unknown;

export const add: Operator = (a, b) => {
  if (a === null || b === null) return a ?? b;
  if (typeof a === "string") return a + asText(b);
  if (isList(a) && isList(b)) return [...a, ...b];
  return isFields(a) && isFields(b) ? { ...a, ...b } : asNumber(a) + asNumber(b);
};

const subtract: Operator = (a, b) => {
  if (!isList(a) || !isList(b)) return asNumber(a) - asNumber(b);
  return a.filter((item) => b.every((other) => compare(item, other) !== 0));
};

const multiply: Operator = (a, b) => {
  if (typeof a === "string" || typeof b === "string") throw new Unfollowable("jq multiplies a string");
  return isFields(a) && isFields(b) ? mergeFields(a, b) : asNumber(a) * asNumber(b);
};

export function split(text: unknown, separator: unknown): string[] {
  if (asText(separator) === "" || text === "") return Array.from(asText(text));
  return asText(text).split(asText(separator));
}

const whole = (value: unknown) => Math.trunc(asNumber(value));
const divisor = (value: number) => value || refuse("divide by this", value);

export const OPERATORS = new Map<string, Operator>([
  ["+", add],
  ["-", subtract],
  ["*", multiply],
  ["/", (a, b) => (typeof a === "string" ? split(a, b) : asNumber(a) / divisor(asNumber(b)))],
  ["%", (a, b) => whole(a) % divisor(whole(b))],
  ["==", (a, b) => compare(a, b) === 0],
  ["!=", (a, b) => compare(a, b) !== 0],
  ["<", (a, b) => compare(a, b) < 0],
  ["<=", (a, b) => compare(a, b) <= 0],
  [">", (a, b) => compare(a, b) > 0],
  [">=", (a, b) => compare(a, b) >= 0],
]);
