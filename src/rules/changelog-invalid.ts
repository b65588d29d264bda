import { explain } from "./explanation.js";
import type { Rule } from "./rule.js";

export const changelogInvalid: Rule = {
  id: "changelog-invalid",
  severity: "error",
  neverAccepted: "the configuration alone says who needs no changelog entry",
  summary: "A changelog entry in the description is wrong.",
  explanation:
    "Each entry needs `section`, `type` and `summary`, and `impact` when `impact_level` is high. The finding gives the " +
    "line in the description, the valid choices and the nearest one. Edit the description and run the job again.",

  ofChange: ({ changelog }) =>
    (changelog?.problems ?? [])
      .filter(({ kind }) => kind === "invalid")
      .map(({ line, message }) => ({
        explanation: explain(line ? `line ${line} of the description: ${message}` : message),
      })),
};
