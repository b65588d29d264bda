// Durations and instants, as Go writes them, in nanoseconds.

export const SECOND = 1_000_000_000n;
const MILLISECOND = 1_000_000n;

const UNITS: Record<string, bigint> = {
  ns: 1n,
  us: 1_000n,
  µs: 1_000n,
  ms: MILLISECOND,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};

const PART = /(?=\.?\d)(\d{0,19})(?:\.(\d{0,19}))?(ns|us|µs|ms|s|m|h)/gy;

export function parseDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, "");
  if (unsigned === "0") return 0n;
  let [total, read] = [0n, 0];
  for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(PART)) {
    total += (BigInt(whole + fraction) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
    read += part.length;
  }
  if (read === 0 || read < unsigned.length) return undefined;
  return text.startsWith("-") ? -total : total;
}

export function printDuration(duration: bigint): string {
  if (duration <= 0n) return duration === 0n ? "0s" : `-${printDuration(-duration)}`;
  if (duration < 1_000n) return `${duration}ns`;
  if (duration < MILLISECOND) return `${Number(duration) / 1e3}µs`;
  if (duration < SECOND) return `${Number(duration) / 1e6}ms`;
  const minutes = duration / (60n * SECOND);
  const seconds = `${Number(duration % (60n * SECOND)) / 1e9}s`;
  return (minutes >= 60n ? `${minutes / 60n}h` : "") + (minutes > 0n ? `${minutes % 60n}m` : "") + seconds;
}

/** Reads RFC 3339. */
export function parseInstant(text: string): bigint | undefined {
  const [, whole, fraction = "", zone] =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? [];
  const milliseconds = Date.parse(`${whole ?? ""}${zone ?? ""}`);
  if (Number.isNaN(milliseconds)) return undefined;
  return BigInt(milliseconds) * MILLISECOND + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}

export const toDate = (instant: bigint) => new Date(Number(instant / MILLISECOND));

/** In UTC, to the second. */
export const printInstant = (instant: bigint) =>
  toDate(instant)
    .toISOString()
    .replace(/\.\d+Z$/, "Z");
