import { compareText } from "../support/collections.js";
import { isFields } from "../support/data.js";

/** A replacer for `JSON.stringify`. */
function withSortedKeys(_: string, item: unknown): unknown {
  return isFields(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b))) : item;
}

/** JSON as Go writes it: keys in order, and HTML's special characters escaped. */
export function goJson(value: unknown, indent?: number): string {
  const text = JSON.stringify(value, withSortedKeys, indent);
  return text.replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}

export const plainText = (value: unknown): string => (typeof value === "string" ? value : goJson(value));

/** The text of a quoted literal in a template. */
export function unquote(literal: string): string {
  const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
  return literal.slice(1, -1).replace(/\\(.)/gs, (_, letter: string) => escapes[letter] ?? letter);
}
