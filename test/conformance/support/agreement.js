import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";

/** Set CONFORMANCE_SEED to generate other cases than those of CI. */
export const SEED = Number(process.env.CONFORMANCE_SEED ?? 1);

const MOST_UNKNOWN = 0.05;
const LEAST_OF_EACH = 0.1;

/** Each comparison holds `real` and `ours`, which have an `outcome`, and whatever helps to repeat the case. */
export function expectAgreement(title, comparisons) {
  const count = (side, outcome) => comparisons.filter((one) => one[side].outcome === outcome).length;
  const wrong = comparisons.filter(({ real, ours }) => ours.outcome !== "unknown" && !isDeepStrictEqual(real, ours));
  const [allowed, unknown] = [count("real", "allowed"), count("ours", "unknown")];
  const total = comparisons.length;
  console.log(`${title}: ${total} requests, ${allowed} allowed, ${unknown} unknown, ${wrong.length} disagreements`);
  expect(wrong.slice(0, 10).map((one) => JSON.stringify(one))).toEqual([]);
  expect(unknown / total).toBeLessThanOrEqual(MOST_UNKNOWN);
  // Agreement means little if nearly all requests have the same answer.
  expect(Math.min(allowed, total - allowed) / total).toBeGreaterThanOrEqual(LEAST_OF_EACH);
}
