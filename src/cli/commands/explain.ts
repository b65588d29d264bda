import type { Command } from "commander";
import { RULE_IDS, RULES } from "../../rules/all.js";
import { manualOf } from "../../rules/shared/manual.js";
import { CheckError } from "../../support/errors.js";
import { nearest } from "../../support/text.js";

export function define(program: Command): void {
  program
    .command("explain")
    .description("say what a rule means and how to resolve it; without a rule, list them all")
    .argument("[rule]", "a rule's id, such as blocked-removal")
    .action(explain);
}

function explain(typed: string | undefined): void {
  if (typed === undefined) {
    const width = Math.max(...RULE_IDS.map((id) => id.length));
    for (const { id, severity, summary } of RULES)
      console.log(`${id.padEnd(width)}  ${severity.padEnd(7)}  ${summary}`);
    return;
  }
  const rule = RULES.find(({ id }) => id === typed.toLowerCase());
  if (!rule) {
    const guess = nearest(typed, RULE_IDS);
    const hint = guess ? `did you mean "${guess}"?` : `the rules are ${RULE_IDS.join(", ")}`;
    throw new CheckError(`there is no rule "${typed}"; ${hint}`);
  }
  console.log(manualOf(rule));
}
