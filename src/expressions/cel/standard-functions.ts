// The core of CEL, with the extensions for strings, lists, sets, regular expressions and optionals.
import { spend } from "../budget.js";
import { join, parseNumber, printFloat, replace, split } from "../go-strings.js";
import { matchesGlob } from "../glob.js";
import { every, some, unsupported } from "../logic.js";
import { findAll, matchesRegex } from "../regex.js";
import { SECOND } from "../time.js";
import { isUnknownText, known, knownText } from "../unknown.js";
import { add, int64, order } from "./operators.js";
import { fail, type Overloads } from "./overloads.js";
import { type CelMap, equal, type Item, noOverload, Optional, Typed, typeOf, type Value } from "./values.js";

const length = (text: string) => BigInt(Array.from(text).length);

function within(index: bigint, size: number): number {
  return index < 0 || index > size ? fail("an index is out of range") : Number(index);
}

function slice<T>(items: T[], start: bigint, end = BigInt(items.length)): T[] {
  return items.slice(within(start, within(end, items.length)), Number(end));
}

const substring = (text: string, start: bigint, end?: bigint) => slice(Array.from(text), start, end).join("");

function position(text: string, part: string, method: "indexOf" | "lastIndexOf", from?: bigint): bigint {
  if (from !== undefined && from >= length(text)) {
    if (part === "") throw unsupported(`${method}() of an empty text from the end`);
    return -1n;
  }
  const index = text[method](part, from === undefined ? undefined : substring(text, 0n, from).length);
  return index < 0 ? -1n : length(text.slice(0, index));
}

/** Where the text holds a placeholder, the part that is known may still settle the test. */
function affix(method: "startsWith" | "endsWith" | "includes", glob: (part: string) => string) {
  return (text: string, part: string) =>
    isUnknownText(text) && !/[*?]/.test(part) ? matchesGlob(glob(part), text) : knownText(text)[method](part);
}

function asString(value: Value): string {
  if (typeof value === "number") return printFloat(value);
  if (value instanceof Typed) {
    if (typeof value.content === "string" && value.type !== "bytes") return value.content;
    if (value.type === "duration") return `${Number(value.content) / 1e9}s`;
    throw unsupported(`string() of a ${value.type}`);
  }
  if (typeof value === "object") throw noOverload("string()", value);
  return String(value);
}

function escapeControl(character: string): string {
  const letter = "abtnvfr"[character.charCodeAt(0) - 7];
  return letter ? `\\${letter}` : character;
}

function range(size: bigint): Item[] {
  spend(Math.max(0, Number(size)));
  return Array.from({ length: Number(size) }, (_, index) => BigInt(index));
}

function format(template: string, args: Item[]): string {
  const rest = args.map(known).reverse();
  const parts = template.split(/(%(?:\.\d+)?.)/).map((part, index) => {
    if (index % 2 === 0 || part === "%%") return index % 2 === 0 ? part : "%";
    if (rest.length === 0) return fail("format() has too few arguments");
    const value = rest.pop() ?? null;
    if (part === "%s" && typeof value !== "object") return asString(value);
    if (part === "%d" && typeof value === "bigint") return String(value);
    throw unsupported(`format() with this clause for a ${typeOf(value)}`);
  });
  return join(parts, "");
}

const strings = (items: Item[]) =>
  items.map(known).map((item) => (typeof item === "string" ? item : fail("join() needs a list of strings")));

const holds = (items: Item[], item: Item) => some(items, (other) => equal(item, other));
const holdsAll = (items: Item[], wanted: Item[]) => every(wanted, (item) => holds(items, item));

function sorted(items: Item[]): Value[] {
  spend(items.length * Math.log2(items.length + 1));
  return items.map(known).sort(order);
}

function flatten(items: Item[], depth = 1n): Item[] {
  spend(items.length);
  return depth <= 0n
    ? items
    : items.map(known).flatMap((item) => (Array.isArray(item) ? flatten(item, depth - 1n) : [item]));
}

function isZero(value: Value): boolean {
  if (typeOf(value) === "map") return (value as CelMap).keys().length === 0;
  return Array.isArray(value) ? value.length === 0 : !(typeof value === "string" ? knownText(value) : value);
}

const SIZES: Overloads = {
  "size(string)": length,
  "size(bytes)": ({ content }: Typed<string>) => BigInt(content.length),
  "size(list)": (items: Item[]) => BigInt(items.length),
  "size(map)": (map: CelMap) => BigInt(map.keys().length),
};

const BOOLEANS = { true: /^(1|t|true|TRUE|True)$/, false: /^(0|f|false|FALSE|False)$/ };

export const STANDARD_FUNCTIONS: Overloads = {
  ...SIZES,
  ...Object.fromEntries(Object.entries(SIZES).map(([signature, run]) => [`.${signature}`, run])),

  "dyn(any)": (value: Value) => value,
  "type(any)": (value: Value) => new Typed("type", typeOf(typeof value === "string" ? knownText(value) : value)),
  "string(any)": asString,
  "int(int)": (value: bigint) => value,
  "int(double)": (value: number) =>
    Number.isFinite(value) ? int64(BigInt(Math.trunc(value))) : fail("int() overflows"),
  "int(string)": (text: string) =>
    /^[-+]?\d{1,30}$/.test(text) ? int64(BigInt(text)) : fail("int() needs an integer"),
  "int(timestamp)": ({ content }: Typed<bigint>) => content / SECOND,
  "int(duration)": ({ content }: Typed<bigint>) => content,
  "double(double)": (value: number) => value,
  "double(int)": (value: bigint) => Number(value),
  "double(string)": (text: string) => parseNumber(text) ?? fail("double() needs a number"),
  "bool(bool)": (value: boolean) => value,
  "bool(string)": (text: string) =>
    BOOLEANS.true.test(text) || (BOOLEANS.false.test(text) ? false : fail("bool() needs true or false")),

  ".startsWith(text, string)": affix("startsWith", (part) => `${part}*`),
  ".endsWith(text, string)": affix("endsWith", (part) => `*${part}`),
  ".contains(text, string)": affix("includes", (part) => `*${part}*`),
  ".lowerAscii(string)": (text: string) => text.replace(/[A-Z]+/g, (run) => run.toLowerCase()),
  ".upperAscii(string)": (text: string) => text.replace(/[a-z]+/g, (run) => run.toUpperCase()),
  ".trim(string)": (text: string) => text.trim(),
  ".charAt(string, int)": (text: string, index: bigint) => slice(Array.from(text), index)[0] ?? "",
  ".substring(string, int)": substring,
  ".substring(string, int, int)": substring,
  ".indexOf(string, string)": (text: string, part: string) => position(text, part, "indexOf"),
  ".indexOf(string, string, int)": (text: string, part: string, from: bigint) => position(text, part, "indexOf", from),
  ".lastIndexOf(string, string)": (text: string, part: string) => position(text, part, "lastIndexOf"),
  ".lastIndexOf(string, string, int)": (text: string, part: string, from: bigint) =>
    position(text, part, "lastIndexOf", from),
  ".replace(string, string, string)": replace,
  ".replace(string, string, string, int)": (text: string, old: string, replacement: string, limit: bigint) =>
    replace(text, old, replacement, Number(limit)),
  ".split(string, string)": split,
  ".split(string, string, int)": (text: string, separator: string, limit: bigint) =>
    split(text, separator, Number(limit)),
  ".join(list)": (items: Item[]) => join(strings(items), ""),
  ".join(list, string)": (items: Item[], separator: string) => join(strings(items), separator),
  ".format(string, list)": format,

  "strings.quote(string)": (text: string) => `"${text.replace(/["\\]/g, "\\$&").replace(/\p{Cc}/gu, escapeControl)}"`,

  "matches(string, string)": (text: string, pattern: string) => matchesRegex(pattern, text),
  ".matches(string, string)": (text: string, pattern: string) => matchesRegex(pattern, text),
  ".find(string, string)": (text: string, pattern: string) => findAll(pattern, text, 1)[0] ?? "",
  ".findAll(string, string)": (text: string, pattern: string) => findAll(pattern, text),
  ".findAll(string, string, int)": (text: string, pattern: string, limit: bigint) =>
    findAll(pattern, text, Number(limit)),

  ".indexOf(list, any)": (items: Item[], item: Value) => BigInt(items.findIndex((other) => equal(item, other))),
  ".lastIndexOf(list, any)": (items: Item[], item: Value) => BigInt(items.findLastIndex((other) => equal(item, other))),
  ".sum(list)": (items: Item[]) => (items.length === 0 ? 0n : items.map(known).reduce(add)),
  ".min(list)": (items: Item[]) => sorted(items)[0] ?? fail("min() needs an item"),
  ".max(list)": (items: Item[]) => sorted(items).at(-1) ?? fail("max() needs an item"),
  ".isSorted(list)": (items: Item[]) => equal(items, sorted(items)),
  ".sort(list)": sorted,
  ".reverse(list)": (items: Item[]) => items.toReversed(),
  ".reverse(string)": (text: string) => Array.from(text).reverse().join(""),
  ".slice(list, int, int)": slice,
  ".flatten(list)": flatten,
  ".flatten(list, int)": flatten,
  ".distinct(list)": (items: Item[]) =>
    items.filter((item, index) => items.findIndex((other) => equal(item, other)) === index),
  "lists.range(int)": range,
  ".first(list)": (items: Item[]) => new Optional(items[0]),
  ".last(list)": (items: Item[]) => new Optional(items.at(-1)),

  "sets.contains(list, list)": holdsAll,
  "sets.equivalent(list, list)": (a: Item[], b: Item[]) => holdsAll(a, b) && holdsAll(b, a),
  "sets.intersects(list, list)": (a: Item[], b: Item[]) => some(b, (item) => holds(a, item)),

  "optional.none()": () => Optional.none,
  "optional.of(any)": (value: Value) => new Optional(value),
  "optional.ofNonZeroValue(any)": (value: Value) => (isZero(value) ? Optional.none : new Optional(value)),
  ".hasValue(optional_type)": ({ item }: Optional) => item !== undefined,
  ".value(optional_type)": ({ item }: Optional) =>
    item === undefined ? fail("an optional has no value") : known(item),
};
