// One edit can hit many objects. Waivers see a finding for each, and the reader gets one.
import { refKey } from "../kube/object.js";
import { detail, type Explanation, explanationOf, joinAcceptLines, worded } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import { listRefs } from "../rules/shared/wording.js";
import { groupBy, sortedBy, uniqueBy } from "../support/collections.js";

const MAX_SHOWN_RESULTS = 3;

export const objectsOf = ({ object, objects }: Finding) => objects ?? (object ? [object] : []);

export const causeOf = ({ rule, severity, from, cause, reason }: Finding & { reason?: string }): string =>
  [rule, severity, from, cause, reason].join("\0");

/** A finding's explanation for use under the headline of another, which may name another object. */
export function besides(first: Finding, finding: Finding): Explanation {
  const explanation = explanationOf(finding);
  const { object } = finding;
  if (!object || !first.object || refKey(object) === refKey(first.object)) return explanation;
  return { ...explanation, details: [detail("also hits", listRefs([object])), ...explanation.details] };
}

/** Takes findings of one rule and severity that have the same cause on the same variant. */
export function joinObjects<T extends Finding>(findings: [T, ...T[]]): T {
  const sorted = sortedBy(findings, ({ object }) => (object ? refKey(object) : ""));
  const [first = findings[0]] = sorted;
  const objects = uniqueBy(sorted.flatMap(objectsOf), refKey);
  if (objects.length === objectsOf(first).length) return first;
  const { details, ...explanation } = explanationOf(first);
  const all = sorted.flatMap((finding) => explanationOf(finding).details.filter(({ label }) => label === "result"));
  const results = [...groupBy(all, ({ text }) => text).values()].map(([result]) => result);
  const rest = results.length - MAX_SHOWN_RESULTS;
  const shown = [
    detail("also hits", listRefs(objects.slice(1))),
    ...results.slice(0, MAX_SHOWN_RESULTS),
    ...(rest > 0 ? [detail("result", `and likewise for ${rest} more`)] : []),
  ];
  const at = details.findIndex(({ label }) => label === "result");
  const joined = at < 0 ? [...details, ...shown] : details.toSpliced(at, 1, ...shown);
  const toPaste = joinAcceptLines(sorted.map(explanationOf));
  return { ...first, objects, ...worded({ ...explanation, details: joined, ...toPaste }) };
}
