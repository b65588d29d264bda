import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { closest, distance } from "fastest-levenshtein";

/** UTF-8, or the UTF-16 that a byte order mark announces. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** The choice that `typed` is most likely a slip for, if any is near enough. */
export function nearest(typed: string, choices: readonly string[]): string | undefined {
  const lower = choices.map((choice) => choice.toLowerCase());
  if (lower.length === 0) return undefined;
  const best = closest(typed.toLowerCase(), lower);
  return distance(typed.toLowerCase(), best) <= Math.max(2, best.length / 2) ? choices[lower.indexOf(best)] : undefined;
}

/** A slip of the fingers. `db-1` for `db-2` is another object. */
export function isTypoOf(typed: string, meant: string): boolean {
  const withoutDigits = (name: string) => name.replace(/\d+/g, "");
  const limit = Math.min(typed.length, meant.length) < 7 ? 1 : 2;
  const isSwap = typed.length > 2 && Array.from(typed).sort().join() === Array.from(meant).sort().join();
  return (
    withoutDigits(typed) !== withoutDigits(meant) &&
    distance(typed.toLowerCase(), meant.toLowerCase()) <= (isSwap ? 2 : limit)
  );
}

/** `VMSingle` and `VLSingle`, or `TCPRoute` and `UDPRoute`, are all real. */
export const isMisspelling = (typed: string, meant: string) =>
  typed.slice(0, 3).toLowerCase() === meant.slice(0, 3).toLowerCase() && isTypoOf(typed, meant);

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Whether the name stands in the text as a whole word, where a hyphen is part of a word. */
export function mentions(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0 && name !== ""; at = text.indexOf(name, at + 1)) {
    if (!/[\w-]/.test((text[at - 1] ?? "") + (text[at + name.length] ?? ""))) return true;
  }
  return false;
}
