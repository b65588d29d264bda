import type { Waiver } from "../config/schema.js";
import { explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";

export function hasExpired({ until }: Waiver, today: string): boolean {
  return until !== undefined && until < today;
}

export function describeWaiver({ rule, object, variants }: Waiver): string {
  return `${rule}${object ? ` on ${object}` : ""}${variants ? ` in ${variants.join(", ")}` : ""}`;
}

export const expiredWaiver: Rule = {
  id: "expired-waiver",
  severity: "warning",
  summary: "An `ignore` entry is past its `until` date.",
  explanation:
    "The waiver no longer applies, so the findings that it covered are reported again. Delete the entry, or move the " +
    "date if its reason still holds. Dates are in UTC, and a waiver holds through its last day.",

  ofChange: ({ configuration, today }) =>
    configuration.config.ignore.flatMap((waiver, index) =>
      hasExpired(waiver, today)
        ? {
            location: { file: configuration.file, line: configuration.lineOf("ignore", index, "until") },
            explanation: explain(
              `the waiver of ${describeWaiver(waiver)} expired after ${waiver.until}`,
              `its reason was: ${waiver.reason}`,
              toFix("delete the entry, or move its date"),
            ),
          }
        : [],
    ),
};
