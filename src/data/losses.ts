// Reads from a rehearsal what the change destroys, or may.
import { kindsDefinedByXrd, XRD } from "../kube/crossplane.js";
import { kindDefinedBy } from "../kube/kinds.js";
import { formatRef, isKind, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { CRD, NAMESPACE } from "../kube/well-known.js";
import { isReallyDeleted } from "../model/outcome.js";
import type { ClusterId, PlannedUnit } from "../model/plan.js";
import { type Cause, placeOf, type Rehearsal, type Removal } from "../model/rehearsal.js";
import { getOrCreate, uniqueBy } from "../support/collections.js";
import { stakeOfUninstall, stakeOfUnseenUpgrade } from "./releases.js";
import type { EditStake, Stake } from "./row.js";
import { Stakes } from "./stake.js";

export type Road =
  | { type: "delete"; removal: Removal }
  | { type: "uninstall"; cause: Cause }
  | ({ type: "edit" } & Pick<EditStake, "why" | "field">);

export interface Loss {
  ref: ObjectRef;
  clusterId: ClusterId;
  stake: Stake;
  road: Road;
  /** The units that own the object, outermost first. */
  owners: PlannedUnit[];
  /** Why the delete or the edit may not come about, as a clause. */
  unless?: string;
}

export const isCertain = ({ stake, unless }: Loss): boolean => !stake.doubt && !unless;

const known = new WeakMap<Rehearsal, Loss[]>();

/** At most one loss for each object. */
export function lossesOf(rehearsal: Rehearsal): Loss[] {
  return getOrCreate(known, rehearsal, () => {
    const now = [...byDeletes(rehearsal), ...byReleases(rehearsal), ...byEdits(rehearsal)];
    const unless = "it waits behind suspend, and comes when the unit is resumed";
    const later = rehearsal.resumed ? lossesOf(rehearsal.resumed).map((loss) => ({ ...loss, unless })) : [];
    return uniqueBy([...now.filter(isCertain), ...now, ...later], placeOf);
  });
}

/** What would be lost if the guards let this blocked delete through. */
export async function lossesBehind(blocked: Removal, rehearsal: Rehearsal): Promise<Loss[]> {
  return lossesWith(blocked, await rehearsal.unguarded());
}

/** What is lost by this delete, and by those that it sets off. */
export function lossesWith(start: Removal, rehearsal: Rehearsal): Loss[] {
  const follows = (removal: Removal | undefined): boolean =>
    removal !== undefined && (placeOf(removal) === placeOf(start) || follows(removal.cause.after));
  return lossesOf(rehearsal).filter(
    ({ road }) => road.type !== "edit" && follows(road.type === "delete" ? road.removal : road.cause.after),
  );
}

function byDeletes(rehearsal: Rehearsal): Loss[] {
  const going = rehearsal.removals.filter((removal) => isReallyDeleted(removal) || removal.outcome === "unknown");
  const byPlace = new Map(going.map((removal) => [placeOf(removal), removal]));
  const editedByHooks = new Set(
    rehearsal.events.flatMap((event) => {
      const isEdit = event.type === "request" && event.sender.hook && event.response.ok && "change" in event.request;
      return isEdit && event.live ? placeOf({ clusterId: event.clusterId, ref: refOf(event.live) }) : [];
    }),
  );
  const losses = going.flatMap((removal): Loss[] => {
    const { ref, clusterId, object, cause, owners } = removal;
    const before = rehearsal.before(clusterId);
    const stakes = new Stakes(rehearsal.head, before, (other) => byPlace.get(placeOf({ clusterId, ref: other })));
    // A keep setting that a controller applies in this same merge may arrive after the delete. A hook's does not.
    const original = editedByHooks.has(placeOf(removal)) ? undefined : before.get(ref);
    const stake =
      stakes.ofDelete(object, cause) ??
      (original && original !== object ? stakes.ofDelete(original, cause) : undefined);
    const unless = removal.outcome === "unknown" ? whyUnknown(removal) : undefined;
    return stake ? [{ ref, clusterId, stake, owners, unless, road: { type: "delete", removal } }] : [];
  });
  return losses.map((loss) => withContents(loss, losses));
}

function whyUnknown({ reasons: [reason], cause: { after } }: Removal): string {
  return reason ?? (after ? whyUnknown(after) : "it is not certain that the delete is sent");
}

/** A Namespace or a definition is sure to lose data once something in it is. */
function withContents(loss: Loss, all: Loss[]): Loss {
  const holds = loss.road.type === "delete" ? contentsTest(loss.road.removal.object) : undefined;
  const inside = holds ? all.filter((it) => it.clusterId === loss.clusterId && holds(it.ref) && !it.stake.doubt) : [];
  if (inside.length === 0) return loss;
  return { ...loss, stake: { ...loss.stake, doubt: undefined, parts: inside.map(({ ref }) => formatRef(ref)) } };
}

function contentsTest(holder: KubeObject): ((ref: ObjectRef) => boolean) | undefined {
  if (isKind(holder, NAMESPACE)) return ({ namespace }) => namespace === holder.metadata.name;
  if (!isKind(holder, CRD) && !isKind(holder, XRD)) return undefined;
  const types = isKind(holder, XRD) ? kindsDefinedByXrd(holder) : [kindDefinedBy(holder) ?? []].flat();
  return (ref) => types.some((type) => isKind(ref, type));
}

function byReleases(rehearsal: Rehearsal): Loss[] {
  const { base, head, events, removals } = rehearsal;
  const uninstalls = events.flatMap((event): Loss[] => {
    if (event.type !== "uninstall") return [];
    const { release, spec, cause } = event;
    const { ref, clusterId } = release;
    const stake = stakeOfUninstall(release, spec, base, rehearsal.before(clusterId));
    const removal = removals.find((it) => refKey(it.ref) === release.key);
    const unless = cause.doubt ?? (removal?.outcome === "unknown" ? whyUnknown(removal) : undefined);
    const owners = base.chainOf(base.parentOf(release));
    return stake ? [{ ref, clusterId, stake, owners, unless, road: { type: "uninstall", cause } }] : [];
  });
  const upgrades = [...head.units.values()].flatMap((after) => {
    const before = head.counterpartIn(base, after);
    const stake = before && stakeOfUnseenUpgrade(before, after, base, head);
    return stake ? [editLoss(after.ref, after.clusterId, stake, head.chainOf(head.parentOf(after)))] : [];
  });
  return [...uninstalls, ...upgrades];
}

function byEdits(rehearsal: Rehearsal): Loss[] {
  const { head } = rehearsal;
  const stakesIn = new Map<ClusterId, Stakes>();
  return rehearsal.events.flatMap((event) => {
    if (event.type !== "request" || !event.response.ok) return [];
    const { clusterId, request, sender } = event;
    const [written] = event.response.objects;
    // A controller's dry run is followed by the write, and a hook's is not.
    const isWrite = (request.verb === "create" || "change" in request) && !(request.dryRun && sender.hook);
    if (!isWrite || !written) return [];
    const ref = refOf(written);
    const before = rehearsal.before(clusterId);
    const stakes = getOrCreate(stakesIn, clusterId, () => new Stakes(head, before));
    const stake = stakes.ofEdit(before.get(ref), written);
    if (!stake) return [];
    const [owner] = head.ownersOf(clusterId, ref);
    return owner?.suspended ? [] : editLoss(ref, clusterId, stake, head.chainOf(owner));
  });
}

function editLoss(
  ref: ObjectRef,
  clusterId: ClusterId,
  { why, field, ...stake }: EditStake,
  owners: PlannedUnit[],
): Loss {
  return { ref, clusterId, stake, owners, road: { type: "edit", why, field } };
}
