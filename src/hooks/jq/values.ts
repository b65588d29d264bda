// JSON values as jq treats them. An error names types and never a value, which may come from a Secret.
import { compareText, remember } from "../../support/collections.js";
import { type Fields, isFields } from "../../support/data.js";
import { MAX_TEXT_LENGTH } from "../limits.js";
import { Unfollowable } from "../program.js";

/** An error that the real jq raises too, and that `try` catches. */
export class JqError extends Error {
  constructor(readonly value: unknown) {
    super(toText(value));
  }
}

const TYPE_ORDER = ["null", "boolean", "number", "string", "array", "object"];

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const isTrue = (value: unknown): boolean => value !== null && value !== false;
export const toText = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
export const typeOf = (value: unknown): string => (value === null ? "null" : isList(value) ? "array" : typeof value);

export function refuse(action: string, ...values: unknown[]): never {
  throw new JqError(`Cannot ${action} ${values.map(typeOf).join(" and ")}`);
}

export const asText = (value: unknown): string => (typeof value === "string" ? value : refuse("read text from", value));
export const asList = (value: unknown): unknown[] => (isList(value) ? value : refuse("read an array from", value));
export const asNumber = (value: unknown): number => (typeof value === "number" ? value : refuse("count with", value));

export function parseJson(text: unknown): unknown {
  try {
    return JSON.parse(asText(text));
  } catch {
    throw new JqError("Cannot parse the text as JSON");
  }
}

const sizes = new WeakMap<object, number>();

/** Roughly the length of the value as JSON. A part that occurs many times counts each time, but is measured once. */
function sizeOf(value: unknown): number {
  if (typeof value === "string") return value.length + 1;
  if (typeof value !== "object" || value === null) return 1;
  const parts = (): unknown[] => (isList(value) ? value : Object.entries(value as Fields).flat());
  return remember(sizes, value, () => parts().reduce<number>((sum, part) => sum + sizeOf(part), 1));
}

export function checkSize(size: number): void {
  if (size > MAX_TEXT_LENGTH) throw new Unfollowable(`jq builds a value of more than ${MAX_TEXT_LENGTH} characters`);
}

export function bounded<T>(value: T): T {
  checkSize(sizeOf(value));
  return value;
}

export function entriesOf(value: unknown): [string | number, unknown][] {
  if (isList(value)) return [...value.entries()];
  return isFields(value) ? Object.entries(value) : refuse("iterate over", value);
}

export const itemsOf = (value: unknown): unknown[] => entriesOf(value).map(([, item]) => item);

export function compare(a: unknown, b: unknown): number {
  const byType = TYPE_ORDER.indexOf(typeOf(a)) - TYPE_ORDER.indexOf(typeOf(b));
  if (byType !== 0 || a === b) return byType;
  if (isList(a) && isList(b)) {
    for (let index = 0; index < a.length && index < b.length; index++) {
      const order = compare(a[index], b[index]);
      if (order !== 0) return order;
    }
    return a.length - b.length;
  }
  if (isFields(a) && isFields(b)) {
    const keys = Object.keys(a).sort();
    const valuesOf = (fields: Fields) => keys.map((key) => fields[key]);
    return compare(keys, Object.keys(b).sort()) || compare(valuesOf(a), valuesOf(b));
  }
  return typeof a === "string" ? compareText(a, b as string) : Number(a) - Number(b);
}

export function indexInto(value: unknown, key: unknown): unknown {
  if (typeof key === "string" && isFields(value)) return Object.hasOwn(value, key) ? value[key] : null;
  if (typeof key === "number" && isList(value)) return value.at(key) ?? null;
  if (typeof key === "object" && key !== null) throw new Unfollowable("jq indexes with an array or an object");
  return value === null && key !== null && typeof key !== "boolean" ? null : refuse("index", value);
}

export function sliceOf(value: unknown, from: unknown, to: unknown): unknown {
  if (value === null) return null;
  const bounds = [from, to].map((bound) => (bound === null ? undefined : asNumber(bound)));
  if (typeof value !== "string") return asList(value).slice(...bounds);
  return Array.from(value)
    .slice(...bounds)
    .join("");
}

export function withPath(value: unknown, path: unknown[], replacement: unknown): unknown {
  if (path.length === 0) return replacement;
  const [key, ...rest] = path;
  const inner = withPath(indexInto(value, key), rest, replacement);
  if (typeof key === "string") return { ...(value as Fields), [key]: inner };
  const list = asList(value ?? []);
  if (key === list.length) return [...list, inner];
  if (list.at(key as number) === undefined) throw new Unfollowable("jq assigns beyond the end of an array");
  return list.with(key as number, inner);
}

function withoutPath(value: unknown, path: unknown[]): unknown {
  if (path.length === 0 || value === null) return null;
  const [key, ...rest] = path;
  const inner = indexInto(value, key);
  if (rest.length > 0) return inner === null ? value : withPath(value, [key], withoutPath(inner, rest));
  if (!isList(value)) return Object.fromEntries(entriesOf(value).filter(([name]) => name !== key));
  return value.filter((_, index) => index !== key && index - value.length !== key);
}

/** The last path goes first, so that the positions in the others stay right. */
export function withoutPaths(value: unknown, paths: unknown[][]): unknown {
  return unique(paths).reduceRight(withoutPath, value);
}

export function unique<T>(values: T[]): T[] {
  return values.toSorted(compare).filter((value, index, all) => index === 0 || compare(value, all[index - 1]) !== 0);
}
