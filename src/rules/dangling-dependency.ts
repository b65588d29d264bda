import { isDeepStrictEqual } from "node:util";
import { lossesWith } from "../data/losses.js";
import { ownsItsSecret, secretMadeFrom } from "../data/made-secrets.js";
import { kindDefinedBy } from "../kube/kinds.js";
import { formatRef, isKind, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { podSpecIn } from "../kube/pods.js";
import { CRD } from "../kube/well-known.js";
import { isReallyDeleted } from "../model/outcome.js";
import { HOME_CLUSTER } from "../model/plan.js";
import type { Rehearsal, Removal } from "../model/rehearsal.js";
import { groupBy } from "../support/collections.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Location } from "./finding.js";
import { creatorsOf, isBound } from "./references/absences.js";
import { allNeedsOf, isFluxNeed, isPodNeed, type Need } from "./references/needs.js";
import { mayMake, possibleMakers } from "./references/operators.js";
import { outageNeeds } from "./references/outages.js";
import { chanceOfArriving, isNamedLikeGroup, unrenderedIn } from "./references/unrendered.js";
import { alsoHit, consequenceOf, heldUpByAll } from "./references/wording.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { lostParts } from "./shared/flux-parts.js";
import { withCost } from "./shared/loss-advice.js";
import { unitsWithNewObjects } from "./shared/touched.js";
import { nameOf } from "./shared/wording.js";

export const danglingDependency: Rule = {
  id: "dangling-dependency",
  severity: "error",
  summary: "The change removes something that is still needed.",
  explanation:
    "A unit that stays still names a dependency, a source, a ConfigMap, a Secret, an account or a health check's " +
    "target that the change deletes, or still applies objects whose namespace or CRD it deletes. The unit then stops, " +
    "and so does every unit that depends on it. Where a running Pod only fails at its next start, this is a warning. " +
    "Remove the reference in the same change, or keep what it points at.",

  async ofRehearsal(context) {
    const { removals, head } = context.rehearsal;
    // Without Flux every unit stops, whatever it needs, and `removes-flux` says so.
    if (lostParts(context.rehearsal).some(({ removal, stranded }) => !stranded && isReallyDeleted(removal))) return [];
    // A Namespace that a denied delete holds in Terminating is not gone, and `blocked-removal` reports that cause.
    const stuck = new Set(
      removals.flatMap(({ outcome, cause }) => (outcome === "blocked" && cause.step.collection ? [cause.after] : [])),
    );
    const deleted = removals.filter(
      (r) => isReallyDeleted(r) && !r.stillRendered && r.clusterId === HOME_CLUSTER && !stuck.has(r),
    );
    const losses = [...deleted.flatMap((removal) => lostWith(removal, context)), ...renamedSecrets(context)];
    if (losses.length === 0) return [];
    const lost = new Map(losses.map((loss) => [refKey(loss.ref), loss]));
    const unmet = [...allNeedsOf(head), ...outageNeeds(context.rehearsal)].filter(
      ({ ref }) => lost.has(refKey(ref)) && !head.store.get(ref),
    );
    const byTarget = groupBy(unmet, ({ ref }) => refKey(ref));
    const drafts = await Promise.all([
      ...[...lost].flatMap(([key, loss]) => {
        const needs = byTarget.get(key);
        return needs ? ofObject(needs, loss, context.rehearsal) : [];
      }),
      ...deleted.filter(({ ref }) => isKind(ref, CRD)).map((removal) => ofKind(removal, context)),
    ]);
    return drafts.flat();
  },
};

/** An object that leaves the cluster. */
interface Loss {
  ref: ObjectRef;
  removal?: Removal;
  /** For one that is in no manifest: why it goes, as a whole sentence. */
  note?: string;
  locate(): Promise<Location | undefined>;
}

function lostWith(removal: Removal, { rehearsal, locator }: RehearsalContext): Loss[] {
  const { ref, object } = removal;
  const locate = () => locator.causeOf(removal, rehearsal);
  const secret = ownsItsSecret(object) ? secretMadeFrom(object) : undefined;
  const note = `It goes with its owner, ${formatRef(ref)}.`;
  return [{ ref, removal, locate }, ...(secret ? [{ ref: secret, note, locate }] : [])];
}

/** The Secrets that their owner makes under another name from now on. */
function renamedSecrets({ rehearsal, locator }: RehearsalContext): Loss[] {
  const units = unitsWithNewObjects(rehearsal).filter(({ clusterId }) => clusterId === HOME_CLUSTER);
  return units.flatMap((unit) =>
    unit.objects.flatMap((object) => {
      const now = secretMadeFrom(object);
      const old = now && rehearsal.base.store.get(refOf(object));
      const ref = old && ownsItsSecret(old) ? secretMadeFrom(old) : undefined;
      if (!now || !ref || ref.name === now.name || holdsUnknown(now.name)) return [];
      const search = { object: refOf(object), fields: ["target", now.name], units: rehearsal.head.chainOf(unit) };
      const note = `${nameOf(object)} makes ${formatRef(now)} in its place.`;
      return { ref, note, locate: () => locator.changedLine(search) };
    }),
  );
}

async function ofObject(all: [Need, ...Need[]], loss: Loss, rehearsal: Rehearsal): Promise<Draft[]> {
  const need = all.find((other) => failsAtOnce(other, rehearsal)) ?? all[0];
  const { holder, field, ref } = need;
  if (await isReplaced(need, rehearsal)) return [];
  const needs: [Need, ...Need[]] = [need, ...all.filter((other) => other !== need)];
  const isCertain = failsAtOnce(need, rehearsal);
  const remedy = need.sort === "namespace" ? "remove or move what is in it" : `remove ${ref.name} from its ${field}`;
  const later = isPodNeed(need)
    ? "Pods that run go on, but fail at their next start"
    : "a binding still names the account, so the unit goes on, but it deletes nothing when it is removed";
  return [
    {
      object: refOf(holder),
      unsure: !isCertain,
      location: await loss.locate(),
      explanation: explain(
        `${nameOf(holder)} still needs ${formatRef(ref)}, which the change deletes`,
        detail("why", `its ${field} names it`),
        loss.note && detail("note", loss.note),
        alsoHit(needs.map((other) => other.holder)),
        isCertain ? consequenceOf(needs, rehearsal) : detail("result", need.outage ?? later),
        toFix(
          withCost(`${remedy}, or keep ${formatRef(ref)}`, loss.removal ? lossesWith(loss.removal, rehearsal) : []),
        ),
      ),
    },
  ];
}

function failsAtOnce({ sort, holder, ref }: Need, { base, head }: Rehearsal): boolean {
  if (sort === "account") return !isBound(ref, head);
  if (sort !== "pod") return sort !== "values" && sort !== "outage";
  const before = base.store.get(refOf(holder));
  return !before || !isDeepStrictEqual(podSpecIn(before), podSpecIn(holder));
}

/** Whether an operator or an unrendered unit may make the object from now on. */
async function isReplaced(need: Need, rehearsal: Rehearsal): Promise<boolean> {
  const { base, head } = rehearsal;
  const { ref } = need;
  if (ref.kind === "Namespace") return creatorsOf(ref, head).some((unit) => !base.unitOf(unit.ref));
  if (ref.kind === "ServiceAccount" && ref.name === "default") return true;
  // An object that the change leaves alone was no maker while Git made the target, unless it names its very Secret.
  const isNew = (object: KubeObject) => !isDeepStrictEqual(base.store.get(refOf(object)), object);
  const makers = isFluxNeed(need) ? [] : possibleMakers(head);
  if (makers.some((maker) => mayMake(maker, ref, head) && (secretMadeFrom(maker) ?? isNew(maker)))) return true;
  return (await chanceOfArriving(need, head, await changedUnrendered(rehearsal))) === "likely";
}

async function changedUnrendered({ base, head }: Rehearsal) {
  return (await unrenderedIn(head)).filter(({ unit }) => base.unitOf(unit.ref)?.job.key !== unit.job.key);
}

async function ofKind(removal: Removal, { rehearsal, locator }: RehearsalContext): Promise<Draft[]> {
  const type = kindDefinedBy(removal.object);
  if (!type || rehearsal.head.store.kinds.describe(type).origin === "crd") return [];
  const uses = [...rehearsal.head.units.values()]
    .filter(({ clusterId, suspended }) => clusterId === HOME_CLUSTER && !suspended)
    .flatMap((unit) => unit.objects.filter((object) => isKind(object, type)).map((object) => ({ unit, object })));
  const [first] = uses;
  if (!first) return [];
  const arrivals = await changedUnrendered(rehearsal);
  if (arrivals.some((unit) => isNamedLikeGroup(unit, type.group))) return [];
  return [
    {
      object: refOf(first.object),
      unsure: arrivals.length > 0,
      location: await locator.causeOf(removal, rehearsal),
      explanation: explain(
        `${nameOf(first.object)} still needs ${formatRef(removal.ref)}, which the change deletes`,
        detail("why", `no matches for kind "${type.kind}" in version "${first.object.apiVersion}"`),
        alsoHit(uses.map(({ object }) => object)),
        heldUpByAll(
          uses.map(({ unit }) => unit),
          rehearsal,
        ),
        toFix(
          withCost(
            `remove the objects of that kind too, or keep ${formatRef(removal.ref)}`,
            lossesWith(removal, rehearsal),
          ),
        ),
      ),
    },
  ];
}
