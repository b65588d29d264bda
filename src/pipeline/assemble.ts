import { draftEntry } from "../changelog/draft.js";
import { formatRef, type ObjectRef, refKey } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import type { Report } from "../report/report.js";
import { RULE_IDS } from "../rules/all.js";
import { changelogMissing } from "../rules/changelog-missing.js";
import { explanationOf, joinExplanations, worded } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import { notRendered } from "../rules/not-rendered.js";
import { staleHook } from "../rules/stale-hook.js";
import { STRICTNESS } from "../rules/weakened-check.js";
import { groupBy, sortedBy, uniqueBy } from "../support/collections.js";
import { CheckError } from "../support/errors.js";
import { besides, causeOf, joinObjects, objectsOf } from "./causes.js";

const MAX_NAMED_HIDERS = 10;

/**
 * Takes every step that looks across variants, and sorts everything. Applied to the joined reports of shards, it gives
 * what one run would.
 */
export function assemble(report: Report): Report {
  const needed = new Set(report.variants.flatMap(({ neededHooks = [] }) => neededHooks.map(refKey)));
  const used = new Set(report.variants.flatMap(({ usedHookFiles = [] }) => usedHookFiles));
  // A stale hook that is not rendered is reported as the unit that it looks for.
  const holds = ({ rule, object, location }: Finding) =>
    rule !== staleHook.id || !object || !(isUnit(object) ? used.has(location?.file ?? "") : needed.has(refKey(object)));
  const sorted = {
    ...report,
    // Reports of the first release have only the finding.
    partlyChecked:
      report.variants.some(({ partlyChecked }) => partlyChecked) ||
      [...report.findings, ...report.ignored].some(({ rule }) => rule === notRendered.id) ||
      undefined,
    variants: sortedBy(report.variants, ({ name }) => name),
    removals: sortedBy(report.removals, ({ variant, from = "", object }) => `${from}\0${variant}\0${refKey(object)}`),
    notes: [...new Set(report.notes)].sort(),
  };
  const finish = <T extends Finding>(findings: T[]) =>
    joinVariants(findings.filter(holds).map((f) => withDraft(f, sorted)));
  const assembled = { ...sorted, findings: finish(report.findings), ignored: finish(report.ignored) };
  // One shard cannot tell what the others followed.
  if (!report.shard) requireSomethingFollowed(assembled);
  if (!report.shard) requireTenantApplied(assembled);
  return assembled;
}

/** A warning would pass for a verdict where the whole change lies in folders that a setting would bring into sight. */
function requireSomethingFollowed({ variants, removals, findings }: Report): void {
  const [firstRoot] = variants[0]?.coverage.notRendered ?? [];
  const hasError = findings.some(({ severity }) => severity === "error");
  if (firstRoot && !hasError && variants.every(({ coverage }) => coverage.rendered === 0)) {
    throw new CheckError(`the root of no variant renders\n${formatRef(firstRoot.object)}: ${firstRoot.reason}`);
  }
  const hiders = new Set(variants.flatMap(({ outOfSight = [] }) => outOfSight.map(refKey)));
  const hidden = findings.filter(({ rule, object }) => rule === notRendered.id && object && hiders.has(refKey(object)));
  const hasEffect = variants.some(({ units, changedRoot }) => changedRoot ?? Object.values(units).flat().length > 0);
  if (hidden.length === 0 || hasEffect || removals.length > 0) return;
  const reasons = hidden.slice(0, MAX_NAMED_HIDERS).map(({ message }) => message);
  throw new CheckError(["nothing of this change could be followed to a cluster", ...reasons].join("\n"));
}

function requireTenantApplied({ variants }: Report): void {
  if (variants.length === 0 || !variants.every(({ withoutTenant }) => withoutTenant)) return;
  throw new CheckError(
    "no source of the fleet is known to be this repository, so nothing of this change could be followed\n" +
      "fix: under `sources` in .prunecheck.yaml, map the URL by which the fleet takes it to `self` or to a folder",
  );
}

function withDraft<T extends Finding>(finding: T, { changelog, variants, removals }: Report): T {
  if (finding.rule !== changelogMissing.id) return finding;
  const units = (key: "added" | "removed" | "changed") =>
    uniqueBy(
      variants.flatMap((variant) => variant.units[key]),
      refKey,
    );
  const removed = removals.filter(({ from, outcome }) => !from && outcome !== "orphaned");
  const describeLoss = (ref: ObjectRef) =>
    removed.some(({ object }) => refKey(object) === refKey(ref))
      ? formatRef(ref)
      : `the upgrade destroys data of ${formatRef(ref)}`;
  const draft = draftEntry({
    sections: changelog?.sections ?? [],
    forcedLevels: changelog?.forcedLevels,
    units: { added: units("added"), removed: units("removed"), changed: units("changed") },
    changedRoots: variants.flatMap(({ changedRoot }) => changedRoot ?? []),
    highImpact: [
      ...removed.filter((removal) => removal.protected).map(({ object }) => formatRef(object)),
      ...variants.flatMap(({ losesData = [] }) => losesData.map(describeLoss)),
    ],
  });
  const fixes = [{ text: "add an entry to the description, such as", snippet: draft }];
  return { ...finding, ...worded({ ...explanationOf(finding), fixes }) };
}

/** One finding for all the variants in which the same thing happens to the same object. */
function joinVariants<T extends Finding>(findings: T[]): T[] {
  const single = findings.flatMap(({ byVariant, ...finding }) =>
    finding.variants.length === 0
      ? [finding as T]
      : finding.variants.map((name) => ({ ...finding, ...byVariant?.[name], variants: [name] }) as T),
  );
  const groups = groupBy(
    sortedBy(single, ({ variants }) => variants.join()),
    (finding) => (finding.cause === undefined ? orderOf(finding) : causeOf(finding)),
  );
  const all = Array.from(groups.values(), (group) => {
    const members = Array.from(groupBy(group, ({ variants }) => variants.join()).values(), joinObjects);
    const [first = group[0]] = members;
    const details = members.map(({ message, explanation, location, owners, cause, object, objects }) => ({
      message,
      explanation,
      location,
      owners,
      ...(cause !== undefined && { object, objects: objects ?? [object] }),
    }));
    const objects = uniqueBy(members.flatMap(objectsOf), refKey);
    const variants = members.flatMap((member) => member.variants);
    const joined = { ...first, objects: objects.length > 1 ? objects : undefined, variants };
    if (new Set(details.map(({ explanation, ...rest }) => JSON.stringify(rest))).size === 1) return joined;
    const byVariant = Object.fromEntries(joined.variants.map((name, index) => [name, details[index]]));
    const explained = members.map((member) => ({ explanation: besides(first, member), variants: member.variants }));
    return { ...joined, ...worded(joinExplanations(explanationOf(first), explained)), byVariant };
  });
  return sortedBy(all, orderOf);
}

function orderOf(finding: Finding & { reason?: string }): string {
  const { severity, rule, object, from, reason } = finding;
  const rank = [STRICTNESS.length - STRICTNESS.indexOf(severity), String(RULE_IDS.indexOf(rule)).padStart(2, "0")];
  // Padded, so that line 9 of a description comes before line 10.
  const headline = explanationOf(finding).headline.replace(/\d+/g, (digits) => digits.padStart(6, "0"));
  return [...rank, from, object && refKey(object), headline, reason].join("\0");
}
