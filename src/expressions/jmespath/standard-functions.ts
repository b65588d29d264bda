import { type Fields, isFields } from "../../support/data.js";
import { spend } from "../budget.js";
import { compare, join, parseNumber } from "../go-strings.js";
import { some } from "../logic.js";
import { allKeys, knownText, sameValue, wholly } from "../unknown.js";
import { fail, type Functions, type Reference, typeOf } from "./signatures.js";

/** As Go writes it, with sorted keys and with `<`, `>` and `&` escaped. */
export function toJson(value: unknown): string {
  const sortKeys = (_: string, item: unknown) =>
    isFields(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compare(a, b))) : item;
  return JSON.stringify(value, sortKeys).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}

function allOfType<T>(items: unknown[], ...types: string[]): T[] {
  const uniform = types.some((type) => items.every((item) => typeof item === type));
  return uniform ? (items as T[]) : fail(`a function needs a list of ${types.join("s or ")}s`);
}

function sortBy(items: unknown[], key: (item: unknown) => unknown = (item) => item, direction = 1): unknown[] {
  const keys = allOfType<string | number>(wholly(items.map((item) => key(item))), "number", "string");
  spend(items.length * Math.log2(items.length + 1));
  return [...keys.entries()].sort(([, a], [, b]) => direction * compare(a, b)).map(([index]) => items[index]);
}

function length(value: string | unknown[] | Fields): number {
  return (typeof value === "string" ? Array.from(knownText(value)) : Array.isArray(value) ? value : allKeys(value))
    .length;
}

function contains(whole: string | unknown[], part: unknown): boolean {
  if (Array.isArray(whole)) return some(whole, (item) => sameValue(item, part));
  return typeof part === "string" && knownText(whole).includes(knownText(part));
}

function total(items: unknown[]): number {
  return allOfType<number>(items, "number").reduce((sum, item) => sum + item, 0);
}

export const STANDARD_FUNCTIONS: Functions = {
  "abs(number)": Math.abs,
  "ceil(number)": Math.ceil,
  "floor(number)": Math.floor,
  "avg(array)": (items: unknown[]) => (items.length === 0 ? fail("avg() needs an item") : total(items) / items.length),
  "length(string|array|object~)": length,
  "contains(string|array~, any~)": contains,
  "starts_with(string, string)": (text: string, start: string) => text.startsWith(start),
  "ends_with(string, string)": (text: string, end: string) => text.endsWith(end),
  "join(string, array)": (separator: string, items: unknown[]) => join(allOfType(items, "string"), separator),
  "keys(object~)": allKeys,
  "values(object~)": (map: Fields) => allKeys(map).map((key) => map[key]),
  "merge(object~...)": (...maps: Fields[]) =>
    Object.fromEntries(maps.flatMap((map) => allKeys(map).map((key) => [key, map[key]]))),
  "map(reference, array~)": ({ apply }: Reference, items: unknown[]) => items.map((item) => apply(item)),
  "sort(array)": (items: unknown[]) => sortBy(items),
  "min(array)": (items: unknown[]) => sortBy(items)[0] ?? null,
  "max(array)": (items: unknown[]) => sortBy(items).at(-1) ?? null,
  "sort_by(array~, reference)": (items: unknown[], { apply }: Reference) => sortBy(items, apply),
  "min_by(array~, reference)": (items: unknown[], { apply }: Reference) => sortBy(items, apply)[0] ?? null,
  "max_by(array~, reference)": (items: unknown[], { apply }: Reference) => sortBy(items, apply, -1)[0] ?? null,
  "reverse(string|array)": (value: string | unknown[]) =>
    Array.isArray(value) ? value.toReversed() : Array.from(value).reverse().join(""),
  "not_null(any~...)": (...values: unknown[]) => values.find((value) => value !== null) ?? null,
  "type(any~)": (value: unknown) => typeOf(typeof value === "string" ? knownText(value) : value),
  "to_array(any~)": (value: unknown): unknown[] => (Array.isArray(value) ? value : [value]),
  "to_string(any)": (value: unknown) => (typeof value === "string" ? value : toJson(value)),
  "to_number(any)": (value: unknown) =>
    typeof value === "number" ? value : typeof value === "string" ? (parseNumber(value) ?? null) : null,
};
