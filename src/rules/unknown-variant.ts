import { explain } from "./explanation.js";
import type { Rule } from "./rule.js";

export const unknownVariant: Rule = {
  id: "unknown-variant",
  severity: "warning",
  summary: "A ticked line in the description names a variant that does not exist.",
  explanation:
    "With `descriptionVariants`, ticked task-list lines add variants to the run. This line has a value that no variant " +
    "has, so it added nothing. Use one of the listed choices, or add an alias or a variant to the configuration.",

  ofChange: ({ unknownVariants }) =>
    unknownVariants.map(({ line, message }) => ({
      explanation: explain(`line ${line} of the description: ${message}`),
    })),
};
