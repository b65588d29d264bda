// The operators of conditions, with all their guesses at what a string is meant to be.
import { parseQuantity } from "../../kube/quantity.js";
import { isFields } from "../../support/data.js";
import { isGlob, matchesGlob } from "../../expressions/glob.js";
import { compare, parseJson, parseNumber, printFloat } from "../../expressions/go-strings.js";
import { anyHolds, every, some, unsupported } from "../../expressions/logic.js";
import { parseDuration, SECOND } from "../../expressions/time.js";
import { known, knownText, sameText, sameValue, wholly } from "../../expressions/unknown.js";
import { compareVersions, isVersion } from "../../expressions/version.js";
import type { Installation } from "./installation.js";
import { isRange, matchesValue } from "./pattern-value.js";

type Operator = (key: unknown, value: unknown, kyverno: Installation) => boolean;

const seconds = (value: unknown) =>
  typeof value === "number" && Number.isFinite(value) ? BigInt(Math.trunc(value)) * SECOND : undefined;

/** If one side is a duration other than "0", the other may be a number of seconds. */
function compareDurations(key: unknown, value: unknown): number | undefined {
  const [a, b] = [key, value].map((side) =>
    typeof side === "string" && side !== "0" ? parseDuration(side) : undefined,
  );
  if (a === undefined && b === undefined) return undefined;
  const [left, right] = [a ?? seconds(key), b ?? seconds(value)];
  return left === undefined || right === undefined ? undefined : compare(left, right);
}

function equals(key: unknown, value: unknown): boolean {
  if (typeof key === "number" && typeof value === "string") return parseNumber(knownText(value)) === key;
  if (typeof key !== "string") return key !== null && sameValue(key, value);
  const byDuration = compareDurations(key, value);
  if (byDuration !== undefined) return byDuration === 0;
  if (typeof value !== "string") return sameValue(key, value);
  const quantity = parseQuantity(key);
  return quantity === undefined ? matchesGlob(value, key) : quantity === parseQuantity(knownText(value));
}

const notEquals: Operator = (key, value, kyverno) => {
  if (key === null) return false;
  // Before 1.19, the answer depends on whether Go holds the key as an integer or as a float.
  if (Number.isInteger(key) && typeof value === "number" && !Number.isInteger(value) && kyverno.minorVersion < 19) {
    throw unsupported("NotEquals of a whole number and a fraction");
  }
  if (
    typeof key === "string" &&
    typeof value === "string" &&
    value !== "" &&
    compareDurations(key, value) === undefined
  ) {
    // Before 1.19, a quantity is neither equal nor unequal to a string that is none.
    if (parseQuantity(key) !== undefined && parseQuantity(knownText(value)) === undefined)
      return kyverno.minorVersion >= 19;
  }
  return !equals(key, value);
};

function order(key: unknown, value: unknown): number | undefined {
  const isScalar = (side: unknown) => typeof side === "string" || typeof side === "number";
  if (!isScalar(wholly(key)) || !isScalar(wholly(value))) return undefined;
  const both = <T>(read: (side: unknown) => T | undefined, by: (a: T, b: T) => number) => {
    const [a, b] = [read(key), read(value)];
    return a === undefined || b === undefined ? undefined : by(a, b);
  };
  return (
    compareDurations(key, value) ??
    both((side) => (typeof side === "string" ? parseQuantity(side) : undefined), compare) ??
    both((side) => (typeof side === "string" ? parseNumber(side) : (side as number)), compare) ??
    both((side) => (typeof side === "string" && isVersion(side) ? side : undefined), compareVersions)
  );
}

function orderAsDurations(key: unknown, value: unknown): number | undefined {
  const [a, b] = [key, value].map((side) =>
    typeof side === "string" ? parseDuration(knownText(side)) : seconds(side),
  );
  return a === undefined || b === undefined ? undefined : compare(a, b);
}

const ORDERINGS: Record<string, (sign: number) => boolean> = {
  greaterthan: (sign) => sign > 0,
  greaterthanorequals: (sign) => sign >= 0,
  lessthan: (sign) => sign < 0,
  lessthanorequals: (sign) => sign <= 0,
};

/** As Go prints a value. */
function print(item: unknown): string {
  const value = known(item);
  if (typeof value === "string") return value;
  if (typeof value === "number") return printFloat(value);
  if (typeof value === "boolean" || value === null) return value === null ? "<nil>" : String(value);
  if (Array.isArray(value)) return `[${value.map(print).join(" ")}]`;
  const entries = Object.entries(wholly(value) as object).sort(([a], [b]) => compare(a, b));
  return `map[${entries.map(([name, entry]) => `${name}:${print(entry)}`).join(" ")}]`;
}

const isAmong = (items: string[], key: string) =>
  some(items, (item) =>
    anyHolds(
      () => matchesGlob(item, key),
      () => isGlob(key) && matchesGlob(key, item),
    ),
  );

/** The items of a string value: those of a JSON list of strings, or, where that is allowed, the string alone. */
function itemsOf(value: string, plainToo: boolean): string[] | undefined {
  const parsed = parseJson(knownText(value));
  if (parsed === undefined) return plainToo ? [value] : undefined;
  if (parsed === null) return [];
  return Array.isArray(parsed) && parsed.every((item) => typeof item === "string") ? parsed : undefined;
}

/** Undefined for a value of the wrong type, for which the In and the NotIn forms are both false. */
function holdsScalar(key: string, value: unknown, modern: boolean): boolean | undefined {
  if (Array.isArray(value)) return isAmong(value.map(print), key);
  if (typeof value !== "string") return undefined;
  if (matchesGlob(value, key)) return true;
  if (modern && isRange(value)) return matchesValue(key, value);
  const items = itemsOf(value, modern);
  return items && some(items, (item) => sameText(item, key));
}

function membership(quantifier: typeof some, wanted: boolean): Operator {
  return (key, value) => {
    if (key === null || isFields(key)) return false;
    if (!Array.isArray(key)) return holdsScalar(print(key), value, true) === wanted;
    const keys = key.map(print);
    const among = (items?: string[]) =>
      items !== undefined && quantifier(keys, (one) => isAmong(items, one) === wanted);
    if (Array.isArray(value)) return among(value.map(print));
    if (typeof value !== "string")
      return quantifier === some && value !== null && !isFields(value) && among([print(value)]);
    if (keys.length === 1 && sameText(keys[0] ?? "", value)) return wanted;
    if (!isRange(value)) return among(itemsOf(value, true));
    if (quantifier === some && !wanted) return some(keys, (one) => matchesValue(one, value.replace("-", "!-")));
    return quantifier(keys, (one) => matchesValue(one, value) === wanted);
  };
}

/** `In` and `NotIn`. */
function legacyMembership(wanted: boolean): Operator {
  return (key, value) => {
    if (key === null || isFields(key)) return false;
    if (!Array.isArray(key)) return holdsScalar(print(key), value, false) === wanted;
    if (!key.every((item) => typeof item === "string"))
      throw unsupported("In or NotIn on a list that is not of strings");
    if (key.length === 1 && key[0] === value) return true;
    const items: unknown = typeof value === "string" ? itemsOf(value, false) : value;
    if (!Array.isArray(items) || !items.every((item) => typeof item === "string")) return false;
    return every(key, (one) => some(items, (item) => sameText(item, one))) === wanted;
  };
}

function ordering(prefix: string, by: typeof order): [string, Operator][] {
  return Object.entries(ORDERINGS).map(([name, accepts]) => [
    prefix + name,
    (key, value) => accepts(by(key, value) ?? NaN),
  ]);
}

const OPERATORS = new Map<string, Operator>([
  ["equal", equals],
  ["equals", equals],
  ["notequal", notEquals],
  ["notequals", notEquals],
  ["in", legacyMembership(true)],
  ["notin", legacyMembership(false)],
  ["anyin", membership(some, true)],
  ["allin", membership(every, true)],
  ["anynotin", membership(some, false)],
  ["allnotin", membership(every, false)],
  ...ordering("", order),
  ...ordering("duration", orderAsDurations),
]);

export function applyOperator(name: string, key: unknown, value: unknown, kyverno: Installation): boolean {
  const operator = OPERATORS.get(name.toLowerCase());
  if (!operator) throw unsupported(`the operator "${name}"`);
  return operator(known(key), known(value), kyverno);
}
