import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  spend,
  spendOnText
} from "./chunk-GP2NDEG6.js";

// src/expressions/go-strings.ts
function split(text, separator, limit = -1) {
  const parts = separator === "" ? Array.from(text) : text.split(separator);
  spend(parts.length);
  if (limit < 0 || parts.length <= limit) return parts;
  return limit === 0 ? [] : [...parts.slice(0, limit - 1), parts.slice(limit - 1).join(separator)];
}
function join(parts, separator) {
  spendOnText(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return parts.join(separator);
}
function replace(text, old, replacement, limit = -1) {
  const parts = old === "" ? ["", ...Array.from(text), ""] : text.split(old);
  const replaced = limit < 0 ? parts.length : limit + 1;
  return [join(parts.slice(0, replaced), replacement), ...parts.slice(replaced)].join(old);
}
function parseNumber(text) {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d+)?$/.test(text) ? Number(text) : void 0;
}
function printFloat(value) {
  const [digits = "", exponent = "0"] = value.toExponential().split("e");
  const power = Number(exponent);
  if (!Number.isFinite(value) || power >= -4 && power < 21) return String(value);
  return `${digits}e${power < 0 ? "-" : "+"}${String(Math.abs(power)).padStart(2, "0")}`;
}
function compare(a, b) {
  return a < b ? -1 : a > b ? 1 : 0;
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

// src/expressions/time.ts
var SECOND = 1000000000n;
var MILLISECOND = 1000000n;
var UNITS = {
  ns: 1n,
  us: 1000n,
  \u00B5s: 1000n,
  ms: MILLISECOND,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND
};
var PART = /(?=\.?\d)(\d{0,19})(?:\.(\d{0,19}))?(ns|us|µs|ms|s|m|h)/gy;
function parseDuration(text) {
  const unsigned = text.replace(/^[-+]/, "");
  if (unsigned === "0") return 0n;
  let [total, read] = [0n, 0];
  for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(PART)) {
    total += BigInt(whole + fraction) * (UNITS[unit] ?? 0n) / 10n ** BigInt(fraction.length);
    read += part.length;
  }
  if (read === 0 || read < unsigned.length) return void 0;
  return text.startsWith("-") ? -total : total;
}
function printDuration(duration) {
  if (duration <= 0n) return duration === 0n ? "0s" : `-${printDuration(-duration)}`;
  if (duration < 1000n) return `${duration}ns`;
  if (duration < MILLISECOND) return `${Number(duration) / 1e3}\xB5s`;
  if (duration < SECOND) return `${Number(duration) / 1e6}ms`;
  const minutes = duration / (60n * SECOND);
  const seconds = `${Number(duration % (60n * SECOND)) / 1e9}s`;
  return (minutes >= 60n ? `${minutes / 60n}h` : "") + (minutes > 0n ? `${minutes % 60n}m` : "") + seconds;
}
function parseInstant(text) {
  const [, whole, fraction = "", zone] = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? [];
  const milliseconds = Date.parse(`${whole ?? ""}${zone ?? ""}`);
  if (Number.isNaN(milliseconds)) return void 0;
  return BigInt(milliseconds) * MILLISECOND + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}
var toDate = (instant) => new Date(Number(instant / MILLISECOND));
var printInstant = (instant) => toDate(instant).toISOString().replace(/\.\d+Z$/, "Z");

export {
  split,
  join,
  replace,
  parseNumber,
  printFloat,
  compare,
  parseJson,
  SECOND,
  parseDuration,
  printDuration,
  parseInstant,
  toDate,
  printInstant
};
