// The functions of Go's `strings` and `strconv` that both expression languages expose.
import { spend, spendOnText } from "./budget.js";

/** A negative `limit` means no limit; otherwise the last part holds the rest. */
export function split(text: string, separator: string, limit = -1): string[] {
  const parts = separator === "" ? Array.from(text) : text.split(separator);
  spend(parts.length);
  if (limit < 0 || parts.length <= limit) return parts;
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}

export function join(parts: string[], separator: string): string {
  spendOnText(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return parts.join(separator);
}

export function replace(text: string, old: string, replacement: string, limit = -1): string {
  const parts = old === "" ? ["", ...Array.from(text), ""] : text.split(old);
  const replaced = limit < 0 ? parts.length : limit + 1;
  return [join(parts.slice(0, replaced), replacement), ...parts.slice(replaced)].join(old);
}

export function parseNumber(text: string): number | undefined {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/.test(text) ? Number(text) : undefined;
}

/** A float64 as `%v` prints it. */
export function printFloat(value: number): string {
  const [digits = "", exponent = "0"] = value.toExponential().split("e");
  const power = Number(exponent);
  if (!Number.isFinite(value) || (power >= -4 && power < 21)) return String(value);
  return `${digits}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}

export function compare<T extends string | number | bigint | boolean>(a: T, b: T): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
