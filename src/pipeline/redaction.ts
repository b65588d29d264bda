import { maskCredential, secretRedactor } from "../kube/redact.js";
import { SECRET } from "../kube/well-known.js";
import type { Plan } from "../rehearsal/plan.js";
import { cachedYamlParser } from "../render/cached-yaml.js";
import type { RenderServices } from "../render/contract.js";
import type { Finding } from "../rules/finding.js";

export type Redactor = (text: string) => string;

/** Masks the Secret values of these plans. The work of collecting them is put off until there is a text. */
export function redactorFor(plans: Plan[], { cache }: RenderServices): Redactor {
  let redact: Redactor | undefined;
  const objects = () =>
    plans.flatMap((plan) => [
      ...plan.store.list(SECRET),
      ...[...plan.units.values()].flatMap((unit) => [...unit.objects, ...unit.hooks]),
    ]);
  return (text) => (redact ??= secretRedactor(new Set(objects()), cachedYamlParser(cache)))(text);
}

export function redactFinding(finding: Finding, redact: Redactor): Finding {
  const { message, location } = finding;
  const line = location?.text === undefined ? location : { ...location, text: redact(maskCredential(location.text)) };
  return { ...finding, message: redact(message), location: line };
}
