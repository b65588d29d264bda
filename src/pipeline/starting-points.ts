import type { Variant } from "../config/variant.js";
import { refKey } from "../kube/object.js";
import { planHead } from "../rehearsal/planner.js";
import type { Rehearsal } from "../rehearsal/record.js";
import { rehearse } from "../rehearsal/rehearse.js";
import type { Side } from "../rehearsal/unit-renderer.js";
import type { Finding } from "../rules/finding.js";
import { Locator } from "../rules/locator.js";
import { askRules } from "./findings.js";
import { planBoth, sideOf } from "./plans.js";
import { olderRevision, type Revision, type Run } from "./run.js";
import { type Pairing, pairVariants } from "./variants.js";

/** A release or maintenance branch from which clusters upgrade. */
export interface StartingPoint {
  revision: Revision;
  pairing: Pairing;
  locator: Locator;
  /** The base's configuration did not ask for it yet. */
  isNew: boolean;
}

/** The newest ref for each pattern of `upgradeFrom`. `complete` is false if one has none. */
export async function findStartingPoints(run: Run, variants: Variant[]) {
  const points: StartingPoint[] = [];
  let complete = true;
  for (const pattern of run.head.configuration.config.upgradeFrom) {
    const newest = await run.repository?.newestMatching(pattern);
    if (!newest || !run.repository) {
      run.notes.push(`upgradeFrom: no tag or branch matches "${pattern}", so no upgrade from one was rehearsed.`);
      complete = false;
    } else if (!points.some(({ revision }) => revision.snapshot.commit === newest.commit)) {
      const revision = await olderRevision(await run.repository.snapshot(newest.commit, newest.name), run);
      points.push({
        revision,
        pairing: await pairVariants(revision, variants),
        locator: new Locator(revision.snapshot.tree, run.head.snapshot.tree),
        isNew: run.options.config !== undefined || !run.base.ownConfiguration?.config.upgradeFrom.includes(pattern),
      });
    }
  }
  return { points, complete };
}

export const subjectOf = ({ rule, object }: Finding): string => `${rule} ${object ? refKey(object) : ""}`;

/** Rehearses the upgrade from a starting point, and keeps the findings that `known` does not have yet. */
export async function rehearseFrom(
  run: Run,
  point: StartingPoint,
  { headSide, baseVariant, known }: { headSide: Side; baseVariant?: Variant; known: Finding[] },
): Promise<{ label: string; rehearsal: Rehearsal; findings: Finding[] }> {
  const { label } = point.revision.snapshot;
  const { variant, fluxVersion } = headSide;
  const { protect } = run.head.configuration.config;
  const judge = (rehearsal: Rehearsal) =>
    askRules(run, [variant.name], (rule) => rule.ofRehearsal?.({ rehearsal, fluxVersion, locator: point.locator }));
  const { base, head } = await planBoth(run, point.revision, point.pairing.counterpartOf(variant), headSide);
  const rehearsal = await rehearse(base, head, headSide, { protect, allHooks: true });
  const reported = new Set(known.map(subjectOf));
  const found = (await judge(rehearsal)).filter((finding) => !reported.has(subjectOf(finding)));
  let older = new Set<string>();
  if (found.length > 0 && baseVariant && !point.isNew) {
    const baseSide = await sideOf(run, run.base, baseVariant, headSide);
    const toBase = await rehearse(base, await planHead(baseSide, base), baseSide, { protect, allHooks: true });
    older = new Set((await judge(toBase)).map(subjectOf));
  }
  const findings = found.flatMap((finding): Finding[] => {
    const [headline, ...details] = finding.message.split("\n");
    const stated = (...notes: string[]) => [`${headline} on an upgrade from ${label}`, ...notes, ...details].join("\n");
    // The line is not one of this change, so no review would show it on the base side.
    const location = finding.location?.side ? undefined : finding.location;
    if (!older.has(subjectOf(finding))) return [{ ...finding, from: label, location, message: stated() }];
    if (finding.severity !== "error") return [];
    const message = stated("note: This is so on the base too; the change does not cause it.");
    return [{ ...finding, severity: "notice", from: label, location, message }];
  });
  return { label, rehearsal, findings };
}
