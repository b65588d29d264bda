import { formatRef, isKind, type ObjectRef, refKey } from "../kube/object.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import { isReallyDeleted } from "../model/outcome.js";
import { actorName, type Plan, type PlannedUnit } from "../model/plan.js";
import { type FailedApply, placeOf, type Rehearsal } from "../model/rehearsal.js";
import { releaseIdentity } from "../render/helm/release-identity.js";
import { groupBy, sortedBy } from "../support/collections.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { safeReplacement } from "./shared/loss-advice.js";
import { newlySharedObjects } from "./shared/shared-objects.js";
import { chainsOf, wasHidden } from "./shared/touched.js";
import { listNames, listRefs } from "./shared/wording.js";
import { consequenceOf, would } from "./shared/writes.js";

export const ownershipConflict: Rule = {
  id: "ownership-conflict",
  severity: "error",
  summary: "Two units apply one object.",
  explanation:
    "The change puts an object into the manifests of a second unit, often through a copied file that kept its name. " +
    "The units then take it from each other, and the one that drops it may delete it for both. That is a warning. " +
    "Rename one of the objects, or leave it to one unit.\n\n" +
    "It is an error where Helm refuses to take over an object that exists: up to Flux 2.3, or with " +
    "`disableTakeOwnership`. The release then fails before it writes anything.",

  ofRehearsal(context) {
    const refused = refusedAdoptions(context.rehearsal);
    return Promise.all([
      ...ofRefusals(refused, context),
      ...sharedObjects(refused, context),
      ...sharedReleases(context),
    ]);
  },
};

/** Helm tries again without end, so an object that the same merge deletes is only a delay. */
function refusedAdoptions({ failedApplies, removals }: Rehearsal): FailedApply[] {
  return failedApplies.flatMap((failure) => {
    if (failure.refusal.reason !== "AlreadyExists") return [];
    const place = placeOf({ clusterId: failure.owner.clusterId, ref: failure.ref });
    const removal = removals.find((one) => placeOf(one) === place);
    if (removal && isReallyDeleted(removal)) return [];
    return removal?.outcome === "unknown" ? { ...failure, doubt: "the same merge may delete the object" } : failure;
  });
}

function ofRefusals(refused: FailedApply[], { rehearsal, locator }: RehearsalContext): Promise<Draft>[] {
  const certainFirst = refused.toSorted((a, b) => Number(a.doubt !== undefined) - Number(b.doubt !== undefined));
  return Array.from(groupBy(certainFirst, ({ owner }) => owner.key).values(), async ([first, ...others]) => {
    const { ref, owner, refusal, doubt } = first;
    const holders = rehearsal.base.ownersOf(owner.clusterId, ref).map((holder) => actorName(holder.ref));
    return {
      object: ref,
      unsure: doubt !== undefined,
      location: await locator.changedLine({ object: ref, units: rehearsal.head.chainOf(owner) }),
      explanation: explain(
        `Helm ${would(first)} refuse to take ${formatRef(ref)} into ${actorName(owner.ref)}`,
        detail("why", refusal.message),
        holders.length > 0 && detail("owners", listNames(holders)),
        others.length > 0 && detail("note", `The same holds for ${listRefs(others.map((other) => other.ref))}.`),
        consequenceOf(first, rehearsal),
        toFix("give the chart's object another name, or first give the existing one that label and those annotations"),
      ),
    };
  });
}

/** The HelmReleases that keep their history under one name in one namespace. */
function byRelease(plan: Plan): Map<string, [PlannedUnit, ...PlannedUnit[]]> {
  const releases = plan.realUnits().filter(({ ref, suspended }) => isKind(ref, HELM_RELEASE) && !suspended);
  return groupBy(releases, ({ unit, clusterId }) => {
    const { name, storageNamespace } = releaseIdentity(unit);
    return `${clusterId} ${storageNamespace}/${name}`;
  });
}

function sharedReleases({ rehearsal, locator }: RehearsalContext): Promise<Draft>[] {
  const { base, head } = rehearsal;
  const before = byRelease(base);
  return [...byRelease(head)].flatMap(([key, units]) => {
    const newcomer = units.find((unit) => !before.get(key)?.some((old) => old.key === unit.key));
    if (units.length < 2 || !newcomer || wasHidden(newcomer, rehearsal)) return [];
    const { name, storageNamespace } = releaseIdentity(newcomer.unit);
    const explanation = explain(
      `the Helm release ${storageNamespace}/${name} belongs to more than one HelmRelease`,
      detail("owners", listNames(units.map(({ ref }) => actorName(ref)))),
      detail("result", "each upgrades it to its own chart, and so deletes what only the other renders, data included"),
      toFix(`give ${actorName(newcomer.ref)} a releaseName of its own before you merge`),
    );
    const line = locator.changedLine({ object: newcomer.ref, fields: ["releaseName"], units: head.chainOf(newcomer) });
    return line.then((location) => ({ object: newcomer.ref, unsure: true, location, explanation }));
  });
}

function sharedObjects(refused: FailedApply[], { rehearsal, locator }: RehearsalContext): Promise<Draft>[] {
  const reported = new Set(refused.map(({ ref }) => refKey(ref)));
  const holdsData = ({ ref, owners: [owner] }: { ref: ObjectRef; owners: PlannedUnit[] }) =>
    owner !== undefined && safeReplacement(ref, owner.clusterId, rehearsal) !== undefined;
  const unreported = newlySharedObjects(rehearsal).filter(({ ref }) => !reported.has(refKey(ref)));
  const shared = sortedBy(unreported, (object) => (holdsData(object) ? "0" : "1"));
  const byOwners = groupBy(shared, ({ owners }) => owners.map(({ key }) => key).join());
  return Array.from(byOwners.values(), async ([{ ref, owners, differs }, ...others]) => ({
    object: ref,
    unsure: true,
    location: await locator.changedLine({ object: ref, units: chainsOf(rehearsal.head, owners) }),
    explanation: explain(
      `${formatRef(ref)} is applied by more than one unit`,
      detail("owners", listNames(owners.map((owner) => actorName(owner.ref)))),
      others.length > 0 && detail("note", `They also share ${listRefs(others.map((other) => other.ref))}.`),
      detail(
        "result",
        `${differs ? "their manifests differ, so each undoes the other's" : "each takes it from the other"}, ` +
          "and the one that drops it may delete it for both",
      ),
      toFix(
        holdsData({ ref, owners })
          ? "rename or drop it in the unit that newly applies it, before you merge; doing so in the unit that has it today deletes it, and may destroy its data"
          : "give one of the objects another name, or leave it to one unit",
      ),
    ),
  }));
}
