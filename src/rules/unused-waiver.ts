import { patternProblem } from "../config/pattern-problem.js";
import { nearest } from "../support/text.js";
import { describeWaiver } from "./expired-waiver.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { type AcceptLine, printLine } from "./shared/accept-lines.js";

const MAX_LINES = 20;

/** Takes the rule list late, as it stands in that list itself. */
export const unusedWaiver = (rules: () => readonly Rule[]): Rule => ({
  id: "unused-waiver",
  severity: "notice",
  summary: "A `Prunecheck-Accept:` line or an `ignore` entry matches no finding.",
  explanation:
    "The line or entry has a slip in it, or its finding is gone. An entry that outlives its change would silence the " +
    "next finding that it fits, so delete it, and accept single findings with a line in the description instead. " +
    "An entry that the base has too is reported only if it waives an error for one object by name. " +
    "A run with `--variant` does not report this, and of shards only the merged report does.",

  ofUnusedWaivers: ({ configuration, entries, lines }) => [
    ...entries.map((entry) => ({
      location: {
        file: configuration.file,
        line: configuration.lineOf("ignore", configuration.config.ignore.indexOf(entry)),
      },
      explanation: explain(
        `the waiver of ${describeWaiver(entry)} matches no finding`,
        toFix("correct the entry, or delete it if its change is merged"),
      ),
    })),
    ...lines.slice(0, MAX_LINES).map((line) => {
      const problem = problemOf(line, rules());
      const headline = `"${printLine(line)}" in ${line.place} accepts no finding`;
      return { explanation: explain(headline, problem && detail("why", problem)) };
    }),
  ],
});

function problemOf({ rule: id, object }: AcceptLine, rules: readonly Rule[]): string | undefined {
  const rule = rules.find((candidate) => candidate.id === id);
  if (!rule) {
    const near = nearest(
      id,
      rules.map((known) => known.id),
    );
    return `the line must start with a rule's id${near ? `; did you mean "${near}"?` : ""}`;
  }
  if (rule.neverAccepted) return `${id} cannot be accepted, as ${rule.neverAccepted}`;
  return object === undefined ? "the line names no object" : patternProblem(object);
}
