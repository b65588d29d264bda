// Data with holes. A hole spoils only the evaluation that looks into it.
import { holdsUnknown, PLACEHOLDERS } from "../kube/placeholder.js";
import { type Fields, isFields } from "../support/data.js";
import { spend, spendOnText } from "./budget.js";
import { every, Undecided } from "./logic.js";

/** A value that is there for real, but cannot be known offline. */
export class Unknown {
  constructor(readonly reason: string) {}
}

/** Set on a map that may have more keys for real. Its value says why a key that is missing here is undecided. */
export const INCOMPLETE = Symbol("incomplete");
export type PartialFields = Fields & { [INCOMPLETE]?: (key: string) => string | undefined };

export const UNKNOWN_TEXT =
  'it depends on a value that is encrypted or comes from outside Git; if its source can be shown, add that to "existing"';

export function known<T>(value: T | Unknown): T {
  if (value instanceof Unknown) throw new Undecided(value.reason);
  return value;
}

export function isUnknownText(text: string): boolean {
  spendOnText(text.length);
  return holdsUnknown(text);
}

export function knownText(text: string): string {
  if (isUnknownText(text)) throw new Undecided(UNKNOWN_TEXT);
  return text;
}

/** What is certain of a text: its start and its end. Between them stands the first placeholder to the last. */
export function knownEnds(text: string): { start: string; end: string } {
  const parts = text.includes("ENC[") ? [] : text.split(PLACEHOLDERS);
  return parts.length < 2 && holdsUnknown(text)
    ? { start: "", end: "" }
    : { start: parts[0] ?? "", end: parts.at(-1) ?? "" };
}

export function endsAgree(a: { start: string; end: string }, b: { start: string; end: string }): boolean {
  return (
    (a.start.startsWith(b.start) || b.start.startsWith(a.start)) && (a.end.endsWith(b.end) || b.end.endsWith(a.end))
  );
}

export function sameText(a: string, b: string): boolean {
  const [openA, openB] = [isUnknownText(a), isUnknownText(b)];
  if (a === b || (!openA && !openB)) return a === b;
  const [endsA, endsB] = [knownEnds(a), knownEnds(b)];
  const tooShort = (text: string, { start, end }: typeof endsA) => text.length < start.length + end.length;
  if (!endsAgree(endsA, endsB) || (!openA && tooShort(a, endsB)) || (!openB && tooShort(b, endsA))) return false;
  throw new Undecided(UNKNOWN_TEXT);
}

/** Throws unless a key that is missing from the map is missing for real. */
export function assertAbsent(
  key: string,
  keys: Iterable<unknown>,
  incomplete?: PartialFields[typeof INCOMPLETE],
): void {
  const reason = incomplete?.(key);
  if (reason) throw new Undecided(reason);
  for (const other of keys) if (typeof other === "string") sameText(key, other);
}

/** The value under a key, which may be an `Unknown`; undefined if the key is certainly missing. */
export function member(fields: PartialFields, key: string): unknown {
  if (Object.hasOwn(fields, key) && fields[key] !== undefined) return fields[key];
  assertAbsent(key, Object.keys(fields), fields[INCOMPLETE]);
  return undefined;
}

export function allKeys(fields: PartialFields): string[] {
  const reason = fields[INCOMPLETE]?.("*");
  if (reason) throw new Undecided(reason);
  const keys = Object.keys(fields);
  spend(keys.length);
  return keys.sort();
}

/** Throws if there is a hole anywhere in a JSON value. */
export function wholly<T>(value: T): T {
  spend(1);
  const data = known(value);
  if (typeof data === "string") knownText(data);
  else if (Array.isArray(data)) data.forEach(wholly);
  else if (isFields(data)) for (const key of allKeys(data)) wholly(data[knownText(key)]);
  return value;
}

/** Deep equality of JSON values. Two objects of one request have the same holes, which equal each other. */
export function sameValue(a: unknown, b: unknown): boolean {
  spend(1);
  if (a === b) return true;
  [a, b].forEach(known);
  if (typeof a === "string" && typeof b === "string") return sameText(a, b);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && every(a.keys(), (index) => sameValue(a[index], b[index]));
  }
  if (isFields(a) && isFields(b)) {
    const alike = INCOMPLETE in a === INCOMPLETE in b;
    const [keysA, keysB] = [a, b].map(alike ? Object.keys : allKeys) as [string[], string[]];
    return keysA.length === keysB.length && every(keysA, (key) => sameValue(a[key], member(b, key)));
  }
  // A placeholder that is a whole YAML value may stand for a number or a boolean.
  const [text, other] = typeof a === "string" ? [a, b] : [b, a];
  if (typeof text === "string" && (typeof other === "number" || typeof other === "boolean")) {
    sameText(text, String(other));
  }
  return false;
}
