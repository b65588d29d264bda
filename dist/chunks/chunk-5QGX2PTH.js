import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  matchesGlob
} from "./chunk-3XSQBEZD.js";
import {
  compare,
  parseDuration,
  parseNumber
} from "./chunk-C4HDPYDZ.js";
import {
  every,
  knownText,
  sameValue,
  some
} from "./chunk-GP2NDEG6.js";
import {
  parseQuantity
} from "./chunk-RKX3247V.js";

// src/admission/kyverno/pattern-value.ts
var RANGE = /^([-+]?\d+(?:\.\d+)?[A-Za-z]*)(!?)-([-+]?\d+(?:\.\d+)?[A-Za-z]*)$/;
var COMPARISONS = {
  "": (sign) => sign === 0,
  "!": (sign) => sign !== 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0
};
var isRange = (text) => RANGE.exec(text)?.[2] === "";
function matchesValue(value, pattern) {
  if (pattern === null) return !(typeof value === "string" ? knownText(value) : value);
  if (typeof pattern === "number" && typeof value === "string") return parseNumber(knownText(value)) === pattern;
  if (typeof pattern !== "string") return sameValue(value, pattern);
  return value === pattern || some(pattern.split("|"), (choice) => every(choice.split("&"), (term) => matchesTerm(value, term.trim())));
}
function matchesTerm(value, term) {
  const [, low, negated, high = ""] = RANGE.exec(term) ?? [];
  if (low !== void 0) {
    return negated ? compares(value, "<", low) || compares(value, ">", high) : compares(value, ">=", low) && compares(value, "<=", high);
  }
  const [operator = ""] = term.length > 1 && /^([<>]=?|!)/.exec(term) || [];
  return compares(value, operator, term.slice(operator.length).trim());
}
function compares(value, operator, operand) {
  const amount = value === null ? "0" : typeof value === "number" ? String(value) : value;
  for (const parse of [parseDuration, parseQuantity]) {
    const wanted = parse(operand);
    const found = wanted !== void 0 && typeof amount === "string" ? parse(knownText(amount)) : void 0;
    if (wanted !== void 0 && found !== void 0) return COMPARISONS[operator]?.(compare(found, wanted)) ?? false;
  }
  if (operator !== "" && operator !== "!") return false;
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") return false;
  return matchesGlob(operand, String(value)) === (operator === "");
}

export {
  isRange,
  matchesValue
};
