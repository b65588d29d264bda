import { fieldsAt, listAt, textAt } from "../support/data.js";
import { isGlob, matchesGlob } from "../expressions/glob.js";
import { allHold, every, some } from "../expressions/logic.js";
import { allKeys, member, type PartialFields, sameText } from "../expressions/unknown.js";
import { meetsRequirement } from "../kube/selector.js";

const asText = (value: unknown) => (typeof value === "string" ? value : value == null ? "" : JSON.stringify(value));

/** Whether some entry has a key and a value that match these globs. */
export function hasMatchingEntry(entries: PartialFields, keyGlob: string, valueGlob: unknown): boolean {
  return some(isGlob(keyGlob) ? allKeys(entries) : [keyGlob], (key) =>
    allHold(
      () => matchesGlob(keyGlob, key) && member(entries, key) !== undefined,
      () => matchesGlob(asText(valueGlob), asText(member(entries, key))),
    ),
  );
}

function meets(requirement: unknown, labels: PartialFields): boolean {
  const value = member(labels, textAt(requirement, "key") ?? "");
  const isAmong = (values: string[]) => typeof value === "string" && some(values, (one) => sameText(one, value));
  return meetsRequirement(requirement, value, isAmong);
}

/**
 * A label selector over labels that may be known only in part. It takes Kyverno's globs in `matchLabels`,
 * which no valid Kubernetes selector can hold.
 */
export function selects(selector: unknown, labels: PartialFields = {}): boolean {
  return allHold(
    () => every(Object.entries(fieldsAt(selector, "matchLabels")), (pair) => hasMatchingEntry(labels, ...pair)),
    () => every(listAt(selector, "matchExpressions"), (requirement) => meets(requirement, labels)),
  );
}

/** Whether only objects that carry some label can match. */
export function requiresLabel(selector: unknown): boolean {
  return (
    Object.keys(fieldsAt(selector, "matchLabels")).length > 0 ||
    listAt(selector, "matchExpressions").some((entry) => ["In", "Exists"].includes(textAt(entry, "operator") ?? ""))
  );
}
