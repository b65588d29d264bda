import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/kube/quantity.ts
var QUANTITY_UNIT = 1000000000n;
var BINARY = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
var DECIMAL = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
var QUANTITY = /^([-+]?)(\d{0,40})(?:\.(\d{0,40}))?(?:[eE]([-+]?\d{1,2})|([KMGTPE]i)|([numkMGTPE]))?$/;
function parseQuantity(text) {
  const match = text === "" ? null : QUANTITY.exec(text);
  if (!match) return void 0;
  const [, sign, whole = "", fraction = "", exponent = "0", binary = "", decimal = ""] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY.indexOf(binary));
  const power = 3 * DECIMAL.indexOf(decimal) + Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const amount = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === "-" ? -amount : amount;
}
function printQuantity(amount, binary) {
  if (amount === 0n) return "0";
  const inBinary = binary && amount % QUANTITY_UNIT === 0n && (amount < 0n ? -amount : amount) >= 1024n * QUANTITY_UNIT;
  const [suffixes, base, start] = inBinary ? [BINARY, 1024n, amount / QUANTITY_UNIT] : [DECIMAL, 1000n, amount];
  const index = suffixes.findLastIndex((_, power) => start % base ** BigInt(power) === 0n);
  return `${start / base ** BigInt(index)}${suffixes[index] ?? ""}`;
}

export {
  QUANTITY_UNIT,
  parseQuantity,
  printQuantity
};
