import { matchesName, matchesObject } from "../../config/pattern.js";
import type { Config, Waiver } from "../../config/schema.js";
import type { Variant } from "../../config/variant.js";
import { hasExpired } from "../expired-waiver.js";
import type { Finding, IgnoredFinding, Severity } from "../finding.js";
import type { Rule } from "../rule.js";
import { WEAKENED_CHECK } from "../weakened-check.js";

export function severityOf({ id, severity }: Rule, head: Config, base: Config | undefined): Severity | "off" {
  return (id === WEAKENED_CHECK ? base : head)?.rules[id] ?? severity;
}

/** Takes findings that each hold for one variant, or for none. */
export function applyWaivers(all: Finding[], waivers: Waiver[], today: string) {
  const inForce = waivers.filter((waiver) => !hasExpired(waiver, today) && waiver.rule !== WEAKENED_CHECK);
  const findings: Finding[] = [];
  const ignored: IgnoredFinding[] = [];
  for (const finding of all) {
    const waiver = inForce.find((candidate) => covers(candidate, finding));
    if (waiver) ignored.push({ ...finding, reason: waiver.reason, until: waiver.until });
    else findings.push(finding);
  }
  return { findings, ignored };
}

/** A waiver that names a variant which does not exist has a slip in it, even if it covers findings elsewhere. */
export function strayWaivers(waivers: Waiver[], variants: Variant[]): string[] {
  return waivers.flatMap(({ rule, variants: globs = [] }) =>
    globs
      .filter((glob) => !variants.some(({ name }) => matchesName(glob, name)))
      .map((glob) => `ignore: a waiver of ${rule} names the variant "${glob}", and there is none.`),
  );
}

export function covers({ rule, object, variants }: Waiver, finding: Finding): boolean {
  return (
    rule === finding.rule &&
    (object === undefined || (finding.object !== undefined && matchesObject(object, finding.object))) &&
    (variants === undefined || finding.variants.some((name) => variants.some((glob) => matchesName(glob, name))))
  );
}
