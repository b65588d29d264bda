import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  compareVersions,
  isVersion
} from "./chunk-4KDLM3W6.js";
import "./chunk-LQTKS7VB.js";
import {
  SECOND,
  anyHolds,
  compare,
  every,
  isFields,
  isGlob,
  isRange,
  known,
  knownText,
  matchesGlob,
  matchesValue,
  parseDuration,
  parseJson,
  parseNumber,
  parseQuantity,
  printFloat,
  sameText,
  sameValue,
  some,
  unsupported,
  wholly
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/admission/kyverno/operators.ts
var seconds = (value) => typeof value === "number" && Number.isFinite(value) ? BigInt(Math.trunc(value)) * SECOND : void 0;
function compareDurations(key, value) {
  const [a, b] = [key, value].map(
    (side) => typeof side === "string" && side !== "0" ? parseDuration(side) : void 0
  );
  if (a === void 0 && b === void 0) return void 0;
  const [left, right] = [a ?? seconds(key), b ?? seconds(value)];
  return left === void 0 || right === void 0 ? void 0 : compare(left, right);
}
function equals(key, value) {
  if (typeof key === "number" && typeof value === "string") return parseNumber(knownText(value)) === key;
  if (typeof key !== "string") return key !== null && sameValue(key, value);
  const byDuration = compareDurations(key, value);
  if (byDuration !== void 0) return byDuration === 0;
  if (typeof value !== "string") return sameValue(key, value);
  const quantity = parseQuantity(key);
  return quantity === void 0 ? matchesGlob(value, key) : quantity === parseQuantity(knownText(value));
}
var notEquals = (key, value, kyverno) => {
  if (key === null) return false;
  if (Number.isInteger(key) && typeof value === "number" && !Number.isInteger(value) && kyverno.minorVersion < 19) {
    throw unsupported("NotEquals of a whole number and a fraction");
  }
  if (typeof key === "string" && typeof value === "string" && value !== "" && compareDurations(key, value) === void 0) {
    if (parseQuantity(key) !== void 0 && parseQuantity(knownText(value)) === void 0)
      return kyverno.minorVersion >= 19;
  }
  return !equals(key, value);
};
function order(key, value) {
  const isScalar = (side) => typeof side === "string" || typeof side === "number";
  if (!isScalar(wholly(key)) || !isScalar(wholly(value))) return void 0;
  const both = (read, by) => {
    const [a, b] = [read(key), read(value)];
    return a === void 0 || b === void 0 ? void 0 : by(a, b);
  };
  return compareDurations(key, value) ?? both((side) => typeof side === "string" ? parseQuantity(side) : void 0, compare) ?? both((side) => typeof side === "string" ? parseNumber(side) : side, compare) ?? both((side) => typeof side === "string" && isVersion(side) ? side : void 0, compareVersions);
}
function orderAsDurations(key, value) {
  const [a, b] = [key, value].map(
    (side) => typeof side === "string" ? parseDuration(knownText(side)) : seconds(side)
  );
  return a === void 0 || b === void 0 ? void 0 : compare(a, b);
}
var ORDERINGS = {
  greaterthan: (sign) => sign > 0,
  greaterthanorequals: (sign) => sign >= 0,
  lessthan: (sign) => sign < 0,
  lessthanorequals: (sign) => sign <= 0
};
function print(item) {
  const value = known(item);
  if (typeof value === "string") return value;
  if (typeof value === "number") return printFloat(value);
  if (typeof value === "boolean" || value === null) return value === null ? "<nil>" : String(value);
  if (Array.isArray(value)) return `[${value.map(print).join(" ")}]`;
  const entries = Object.entries(wholly(value)).sort(([a], [b]) => compare(a, b));
  return `map[${entries.map(([name, entry]) => `${name}:${print(entry)}`).join(" ")}]`;
}
var isAmong = (items, key) => some(
  items,
  (item) => anyHolds(
    () => matchesGlob(item, key),
    () => isGlob(key) && matchesGlob(key, item)
  )
);
function itemsOf(value, plainToo) {
  const parsed = parseJson(knownText(value));
  if (parsed === void 0) return plainToo ? [value] : void 0;
  if (parsed === null) return [];
  return Array.isArray(parsed) && parsed.every((item) => typeof item === "string") ? parsed : void 0;
}
function holdsScalar(key, value, modern) {
  if (Array.isArray(value)) return isAmong(value.map(print), key);
  if (typeof value !== "string") return void 0;
  if (matchesGlob(value, key)) return true;
  if (modern && isRange(value)) return matchesValue(key, value);
  const items = itemsOf(value, modern);
  return items && some(items, (item) => sameText(item, key));
}
function membership(quantifier, wanted) {
  return (key, value) => {
    if (key === null || isFields(key)) return false;
    if (!Array.isArray(key)) return holdsScalar(print(key), value, true) === wanted;
    const keys = key.map(print);
    const among = (items) => items !== void 0 && quantifier(keys, (one) => isAmong(items, one) === wanted);
    if (Array.isArray(value)) return among(value.map(print));
    if (typeof value !== "string")
      return quantifier === some && value !== null && !isFields(value) && among([print(value)]);
    if (keys.length === 1 && sameText(keys[0] ?? "", value)) return wanted;
    if (!isRange(value)) return among(itemsOf(value, true));
    if (quantifier === some && !wanted) return some(keys, (one) => matchesValue(one, value.replace("-", "!-")));
    return quantifier(keys, (one) => matchesValue(one, value) === wanted);
  };
}
function legacyMembership(wanted) {
  return (key, value) => {
    if (key === null || isFields(key)) return false;
    if (!Array.isArray(key)) return holdsScalar(print(key), value, false) === wanted;
    if (!key.every((item) => typeof item === "string"))
      throw unsupported("In or NotIn on a list that is not of strings");
    if (key.length === 1 && key[0] === value) return true;
    const items = typeof value === "string" ? itemsOf(value, false) : value;
    if (!Array.isArray(items) || !items.every((item) => typeof item === "string")) return false;
    return every(key, (one) => some(items, (item) => sameText(item, one))) === wanted;
  };
}
function ordering(prefix, by) {
  return Object.entries(ORDERINGS).map(([name, accepts]) => [
    prefix + name,
    (key, value) => accepts(by(key, value) ?? NaN)
  ]);
}
var OPERATORS = new Map([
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
  ...ordering("duration", orderAsDurations)
]);
function applyOperator(name, key, value, kyverno) {
  const operator = OPERATORS.get(name.toLowerCase());
  if (!operator) throw unsupported(`the operator "${name}"`);
  return operator(known(key), known(value), kyverno);
}
export {
  applyOperator
};
