/** A quantity is counted in billionths, which is Kubernetes' own precision. */
export const QUANTITY_UNIT = 1_000_000_000n;

const BINARY = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const DECIMAL = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const QUANTITY = /^([-+]?)(\d{0,40})(?:\.(\d{0,40}))?(?:[eE]([-+]?\d{1,2})|([KMGTPE]i)|([numkMGTPE]))?$/;

/** Reads `1Gi`, `500m` or `1e3`. Undefined if the text is no quantity. */
export function parseQuantity(text: string): bigint | undefined {
  const match = text === "" ? null : QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", exponent = "0", binary = "", decimal = ""] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY.indexOf(binary));
  const power = 3 * DECIMAL.indexOf(decimal) + Number(exponent) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const amount = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  return sign === "-" ? -amount : amount;
}

/** The canonical form, with the largest suffix that leaves a whole number. */
export function printQuantity(amount: bigint, binary: boolean): string {
  if (amount === 0n) return "0";
  const inBinary = binary && amount % QUANTITY_UNIT === 0n && (amount < 0n ? -amount : amount) >= 1024n * QUANTITY_UNIT;
  const [suffixes, base, start] = inBinary ? [BINARY, 1024n, amount / QUANTITY_UNIT] : [DECIMAL, 1000n, amount];
  const index = suffixes.findLastIndex((_, power) => start % base ** BigInt(power) === 0n);
  return `${start / base ** BigInt(index)}${suffixes[index] ?? ""}`;
}
