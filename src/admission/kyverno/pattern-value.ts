// One value against one leaf of a pattern, such as `>=1Gi`, `!latest` or `a* | b*`.
import { parseQuantity } from "../../kube/quantity.js";
import { matchesGlob } from "../../expressions/glob.js";
import { compare, parseNumber } from "../../expressions/go-strings.js";
import { every, some } from "../../expressions/logic.js";
import { parseDuration } from "../../expressions/time.js";
import { knownText, sameValue } from "../../expressions/unknown.js";

const RANGE = /^([-+]?\d+(?:\.\d+)?[A-Za-z]*)(!?)-([-+]?\d+(?:\.\d+)?[A-Za-z]*)$/;

const COMPARISONS: Record<string, (sign: number) => boolean> = {
  "": (sign) => sign === 0,
  "!": (sign) => sign !== 0,
  ">": (sign) => sign > 0,
  ">=": (sign) => sign >= 0,
  "<": (sign) => sign < 0,
  "<=": (sign) => sign <= 0,
};

export const isRange = (text: string) => RANGE.exec(text)?.[2] === "";

export function matchesValue(value: unknown, pattern: unknown): boolean {
  if (pattern === null) return !(typeof value === "string" ? knownText(value) : value);
  if (typeof pattern === "number" && typeof value === "string") return parseNumber(knownText(value)) === pattern;
  if (typeof pattern !== "string") return sameValue(value, pattern);
  return (
    value === pattern ||
    some(pattern.split("|"), (choice) => every(choice.split("&"), (term) => matchesTerm(value, term.trim())))
  );
}

function matchesTerm(value: unknown, term: string): boolean {
  const [, low, negated, high = ""] = RANGE.exec(term) ?? [];
  if (low !== undefined) {
    return negated
      ? compares(value, "<", low) || compares(value, ">", high)
      : compares(value, ">=", low) && compares(value, "<=", high);
  }
  const [operator = ""] = (term.length > 1 && /^([<>]=?|!)/.exec(term)) || [];
  return compares(value, operator, term.slice(operator.length).trim());
}

function compares(value: unknown, operator: string, operand: string): boolean {
  const amount = value === null ? "0" : typeof value === "number" ? String(value) : value;
  for (const parse of [parseDuration, parseQuantity]) {
    const wanted = parse(operand);
    const found = wanted !== undefined && typeof amount === "string" ? parse(knownText(amount)) : undefined;
    if (wanted !== undefined && found !== undefined) return COMPARISONS[operator]?.(compare(found, wanted)) ?? false;
  }
  if (operator !== "" && operator !== "!") return false;
  if (typeof value !== "string" && typeof value !== "number" && typeof value !== "boolean") return false;
  return matchesGlob(operand, String(value)) === (operator === "");
}
