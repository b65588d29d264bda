import { isCertain, type Loss, lossesOf } from "../data/losses.js";
import { successorsOf, usersOf } from "../data/users.js";
import { formatRef, isKind, refKey } from "../kube/object.js";
import { NAMESPACE, PERSISTENT_VOLUME_CLAIM } from "../kube/well-known.js";
import { actorName } from "../model/plan.js";
import type { Rehearsal, Removal } from "../model/rehearsal.js";
import { detail, type Detail, explain, toFix } from "./explanation.js";
import type { Location } from "./finding.js";
import type { RehearsalContext, Rule } from "./rule.js";
import { whyNothingComesBack } from "./shared/flux-parts.js";
import { safeSteps } from "./shared/loss-advice.js";
import { describeCause, listNames, listRefs, ownerRefs } from "./shared/wording.js";

export const dataLoss: Rule = {
  id: "data-loss",
  severity: "error",
  canBeIntended: true,
  summary: "A delete or an edit destroys data or infrastructure.",
  explanation:
    "Reverting the commit does not bring back what the object held: a volume, a database, a topic, a cluster, a cloud " +
    "resource. The finding is a warning where that only may be lost: the volume is retained, the delete is undecided " +
    "or waits behind `suspend`, or a Namespace or CRD is not known to hold data.\n\n" +
    "A setting that keeps the data counts only if the base has it, so merge it first. A Namespace takes everything " +
    "in it along, and a CRD all its instances, whatever opt-outs those carry. Add your own kinds under `holdsData`.",

  ofRehearsal: (context) =>
    Promise.all(
      lossesOf(context.rehearsal).map(async (loss) => {
        const { ref, stake, unless } = loss;
        const parts = stake.parts?.filter((part) => !isKind(ref, PERSISTENT_VOLUME_CLAIM) || part !== ref.name) ?? [];
        return {
          object: ref,
          owners: ownerRefs(loss),
          location: await locateLoss(loss, context),
          unsure: !isCertain(loss),
          explanation: explain(
            headlineOf(loss),
            parts.length > 0 && detail("at stake", listNames(parts)),
            [unless, stake.doubt].map((doubt) => doubt && detail("unknown", doubt)),
            describeRoad(loss, context.rehearsal),
            stake.note && detail("note", stake.note),
            toFix(safeSteps(loss)),
          ),
        };
      }),
    ),
};

function headlineOf({ ref, stake: { lost, doubt }, road, unless }: Loss): string {
  const name = formatRef(ref);
  if (road.type === "edit") return `the edit of ${name} ${(doubt ?? unless) ? "may destroy" : "destroys"} ${lost}`;
  const fate = road.type === "delete" ? "deleted" : "uninstalled";
  if (unless) return `${name} may be ${fate}, with ${lost}`;
  return doubt ? `${name} is ${fate}, which may destroy ${lost}` : `${name} is ${fate}, with ${lost}`;
}

export function locateLoss(
  { ref, road, owners }: Loss,
  { rehearsal, locator }: Pick<RehearsalContext, "rehearsal" | "locator">,
): Promise<Location | undefined> {
  if (road.type === "edit") return locator.changedLine({ object: ref, fields: [road.field], units: owners });
  const removal = road.type === "delete" ? road.removal : road.cause.after;
  if (removal) return locator.causeOf(removal, rehearsal);
  return locator.changedLine({
    object: ref,
    fields: road.type === "uninstall" ? road.cause.step.fields : [],
    units: owners,
  });
}

function describeRoad({ road }: Loss, rehearsal: Rehearsal): Detail[] {
  if (road.type === "edit") return [detail("why", road.why)];
  if (road.type === "uninstall") {
    const { step, by, notes = [] } = road.cause;
    return [detail("why", step.why(actorName(by))), ...notes.map((note) => detail("note", note))];
  }
  const { removal } = road;
  const contents = rehearsal.removals.filter(({ cause }) => refKey(cause.by) === refKey(removal.ref));
  return [
    ...(contents.length > 0 ? [detail("takes along", listRefs(contents.map(({ ref }) => ref)))] : []),
    ...describeCause(removal),
    ...describeUse(removal, rehearsal),
  ];
}

/** What the head makes of the object tells an accident from a retirement. */
function describeUse(removal: Removal, rehearsal: Rehearsal): Detail[] {
  const { ref, clusterId, stillRendered } = removal;
  const { base, head } = rehearsal;
  const users = usersOf(ref, clusterId, head);
  const usedBy = users.length > 0 ? [detail("still used by", listRefs(users))] : [];
  if (stillRendered) return [...usedBy, detail("note", `The head still has it. ${comeback(removal, rehearsal)}`)];
  const successors = successorsOf(ref, clusterId, base, head);
  if (successors.length > 0) {
    return [...usedBy, detail("note", `The head adds ${listRefs(successors)}, but a rename moves no data.`)];
  }
  const isTraceable = isKind(ref, PERSISTENT_VOLUME_CLAIM) && users.length === 0;
  return isTraceable ? [detail("note", "Nothing that the head renders mounts it.")] : usedBy;
}

function comeback(removal: Removal, rehearsal: Rehearsal): string {
  const isRefused = rehearsal.failedApplies.some(
    (it) => refKey(it.ref) === refKey(removal.ref) && it.refusal.reason !== "Immutable" && !it.podsOnly,
  );
  if (isRefused) return "Its new form is refused, so it does not come back.";
  const losesNamespace = rehearsal.removals.some(
    ({ ref, clusterId, stillRendered, outcome }) =>
      isKind(ref, NAMESPACE) &&
      ref.name === removal.ref.namespace &&
      clusterId === removal.clusterId &&
      outcome === "deleted" &&
      !stillRendered,
  );
  const otherwise = losesNamespace
    ? "It cannot come back without its Namespace."
    : "It is made again afterwards, empty.";
  return whyNothingComesBack(removal, rehearsal) ?? otherwise;
}
