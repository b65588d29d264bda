import { compareText } from "../../support/collections.js";
import { isFields } from "../../support/data.js";

/** JSON as Go writes it: keys in order, and HTML's special characters escaped. */
export function goJson(value: unknown, indent?: number): string {
  const sorted = (_: string, item: unknown) =>
    isFields(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b))) : item;
  return JSON.stringify(value, sorted, indent).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
}

export const plainText = (value: unknown): string => (typeof value === "string" ? value : goJson(value));

/** The text of a quoted literal in a template. */
export function unquote(literal: string): string {
  const escapes: Record<string, string> = { n: "\n", t: "\t", r: "\r" };
  return literal.slice(1, -1).replace(/\\(.)/gs, (_, letter: string) => escapes[letter] ?? letter);
}
