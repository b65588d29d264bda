import { explain } from "./explanation.js";
import type { Rule } from "./rule.js";

export const changelogMissing: Rule = {
  id: "changelog-missing",
  severity: "error",
  neverAccepted: "the configuration alone says who needs no changelog entry",
  summary: "The description has no changelog entry.",
  explanation:
    "With a `changelog` key in the configuration, the description of each change needs a fenced `changes` block. The " +
    "finding comes with a draft made from the rendered change: paste it, reword it, and run the job again. Authors and " +
    "labels under `changelog.exempt` need no entry.",

  ofChange: ({ changelog }) =>
    (changelog?.problems ?? [])
      .filter(({ kind }) => kind === "missing")
      .map(({ message }) => ({ explanation: explain(message) })),
};
