import { isDeepStrictEqual } from "node:util";
import { formatRef, keyOf, refOf } from "../kube/object.js";
import { RESOURCE_SET } from "../kube/well-known.js";
import { HOME, type Plan, type UnitPlan } from "../rehearsal/plan.js";
import type { Rehearsal } from "../rehearsal/record.js";
import { needsReinstall } from "../rehearsal/reinstall.js";
import { uniqueBy } from "../support/collections.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { lines, nameOf } from "./wording.js";

export const RESOURCE_SETS_UNREAD = "a ResourceSet is expanded by flux-operator, and not by prunecheck";

export const notRendered: Rule = {
  id: "not-rendered",
  severity: "warning",
  summary: "The change touches or removes a unit that could not be rendered.",
  explanation:
    "What such a unit deletes is not known. Its source is out of reach (offline, credentials, a host that is not " +
    "allowed), it is a ResourceSet, some of its values are encrypted, or it was already broken on the base. Its " +
    "objects never count as removed. The finding names the setting that would let it render. Units that the change " +
    "leaves alone only count in the coverage line; a unit that the change itself breaks ends the check with exit 2.",

  async ofRehearsal(context) {
    const { base, head } = context.rehearsal;
    const drafts: Draft[] = [];
    const report = async (unit: UnitPlan, plan: Plan, message: string | undefined) => {
      if (message === undefined) return;
      const location = await context.locator.changedLine({ object: unit.ref, units: plan.chainOf(unit) });
      drafts.push({ object: unit.ref, message, location });
    };
    for (const after of head.units.values()) await report(after, head, gapIn(head.counterpartIn(base, after), after));
    for (const before of base.units.values()) {
      if (!before.failure || base.counterpartIn(head, before)) continue;
      const headline = `${formatRef(before.ref)} is removed, but what it takes along is not known`;
      await report(before, base, explain(headline, before));
    }
    return [...drafts, ...(await touchedResourceSets(context))];
  },
};

function gapIn(before: UnitPlan | undefined, after: UnitPlan): string | undefined {
  const name = formatRef(after.ref);
  const doubts = after.rendering?.doubts ?? [];
  // Encrypted values render the same whatever they hold, so only the objects that hold them show a change.
  const inputsDiffer = () => !isDeepStrictEqual(before?.reads.objects(), after.reads.objects());
  const touched = before?.job.key !== after.job.key || (doubts.length > 0 && inputsDiffer());
  if (!touched) return undefined;
  if (after.failure) {
    const reinstall = before && needsReinstall(before, after);
    const unseen = before
      ? "changes, but could not be rendered, so what it deletes is not known"
      : "is new, but could not be rendered";
    const headline = `${name} ${after.failure.kind === "broken" ? "fails to render" : unseen}`;
    return explain(headline, after, reinstall && `note: The whole release is uninstalled first, because ${reinstall}.`);
  }
  if (before?.failure) return explain(`${name} does not render on the base, so what it deletes is not known`, before);
  if (!before || doubts.length === 0) return undefined;
  return lines(
    `${name} changes, but was rendered without all its inputs`,
    doubts.map((doubt) => `why: ${doubt}`),
    'fix: give the objects with those values under "existing"',
  );
}

function explain(headline: string, { failure }: UnitPlan, note?: string): string {
  const remedy = failure?.details.remedy;
  return lines(headline, `why: ${failure?.message ?? ""}`, note, remedy && `fix: ${remedy}`);
}

function touchedResourceSets({ rehearsal, locator }: RehearsalContext): Promise<Draft[]> {
  const { base, head } = rehearsal;
  const touched = uniqueBy([...head.store.list(RESOURCE_SET), ...base.store.list(RESOURCE_SET)], keyOf).filter(
    (set) => !isDeepStrictEqual(base.store.get(refOf(set))?.spec, head.store.get(refOf(set))?.spec),
  );
  return Promise.all(
    touched.map(async (set) => ({
      object: refOf(set),
      location: await locator.changedLine({ object: refOf(set), units: ownersOnEitherSide(rehearsal, set) }),
      message: lines(`${nameOf(set)} changes, and what it deletes is not known`, `why: ${RESOURCE_SETS_UNREAD}`),
    })),
  );
}

function ownersOnEitherSide({ base, head }: Rehearsal, object: Parameters<typeof refOf>[0]): UnitPlan[] {
  return [base, head].flatMap((plan) => plan.chainOf(plan.ownersOf(HOME, refOf(object))[0]));
}
