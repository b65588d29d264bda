import { RULES } from "../rules/all.js";
import { worded } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import type { Draft, Rule } from "../rules/rule.js";
import { severityOf } from "../rules/shared/settings.js";
import type { Run } from "./run.js";

/** Asks every rule that is on, and gives each answer its rule and severity. */
export async function askRules(
  { head, base }: Run,
  variants: string[],
  ask: (rule: Rule) => Draft[] | Promise<Draft[]> | undefined,
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const rule of RULES) {
    const severity = severityOf(rule, head.configuration.config, base.ownConfiguration?.config);
    if (severity === "off") continue;
    for (const { unsure, unchecked, ...draft } of (await ask(rule)) ?? []) {
      findings.push({
        rule: rule.id,
        severity: unchecked ? "notice" : unsure && severity === "error" ? "warning" : severity,
        variants,
        ...draft,
        ...worded(draft.explanation),
      });
    }
  }
  return findings;
}
