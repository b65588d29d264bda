import { formatRef, isKind, type KubeObject, refOf } from "../kube/object.js";
import { FLUX_INSTANCE } from "../kube/well-known.js";
import { isReallyDeleted } from "../model/outcome.js";
import { HOME_CLUSTER } from "../model/plan.js";
import { origin, type Removal } from "../model/rehearsal.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { droppedComponents, type LostPart, lostParts } from "./shared/flux-parts.js";
import { describeCause, listRefs, nameOf, ownerRefs } from "./shared/wording.js";

const REMOVE_THEM_FIRST =
  "or remove those objects in an earlier merge. That deletes what they have applied, with any data in it";

export const removesFlux: Rule = {
  id: "removes-flux",
  severity: "error",
  canBeIntended: true,
  summary: "The merge deletes Flux itself.",
  explanation:
    "The change deletes Flux's namespace, its CRDs, its controllers, its FluxInstance or the release that makes it, or " +
    "the source and the Kustomization through which it reads this repository. From then on no commit reaches the " +
    "cluster, not even a revert, until someone installs Flux again by hand.\n\n" +
    "An optional controller counts only while objects of its kinds remain. A move from `flux bootstrap` to " +
    "flux-operator does not count, nor does a Flux in a cluster that is reached through `kubeConfig`.",

  ofRehearsal(context) {
    const parts = lostParts(context.rehearsal);
    const essential = parts.filter(({ stranded }) => !stranded);
    const lead = essential.find(({ removal }) => isReallyDeleted(removal)) ?? essential[0];
    // The end of Flux is one event, however many objects it takes.
    const apart = lead && isReallyDeleted(lead.removal) ? [] : parts.filter(({ stranded }) => stranded);
    const together = parts.filter((part) => !apart.includes(part));
    const deletes = [
      ...(lead ? [ofPart(lead, together, context)] : []),
      ...apart.map((part) => ofPart(part, [], context)),
    ];
    return Promise.all([...deletes, ...droppedComponents(context.rehearsal).map((it) => ofComponent(it, context))]);
  },
};

async function ofPart(lead: LostPart, parts: LostPart[], { rehearsal, locator }: RehearsalContext): Promise<Draft> {
  const { removal, role, stranded } = lead;
  const others = parts.filter((part) => part.removal !== removal).map((part) => part.removal.ref);
  const unsure = !isReallyDeleted(removal);
  const isInstance = isKind(removal.ref, FLUX_INSTANCE);
  return {
    object: removal.ref,
    owners: ownerRefs(removal),
    location: await locator.causeOf(removal, rehearsal),
    unsure,
    explanation: explain(
      `this change ${unsure ? "may delete" : "deletes"} ${formatRef(removal.ref)}, ${role}`,
      removal.reasons.map((reason) => detail("unknown", reason)),
      others.length > 0 && `also of Flux: ${listRefs(others)}`,
      describeCause(removal),
      resultOf(stranded),
      isInstance && detail("note", "flux-operator leaves the workloads running, unmanaged."),
      toFix(stranded ? `keep it, ${REMOVE_THEM_FIRST}` : howToKeep(removal)),
    ),
  };
}

async function ofComponent(
  { installer, name, stranded }: ReturnType<typeof droppedComponents>[number],
  { rehearsal: { head }, locator }: RehearsalContext,
): Promise<Draft> {
  const object = refOf(installer);
  const units = head.chainOf(head.ownersOf(HOME_CLUSTER, object)[0]);
  return {
    object,
    location: await locator.changedLine({ object, fields: ["components", name], units }),
    explanation: explain(
      `${nameOf(installer)} no longer lists ${name}, so flux-operator deletes it`,
      resultOf(stranded),
      toFix(`keep ${name} among its components${stranded ? `, ${REMOVE_THEM_FIRST}` : ""}`),
    ),
  };
}

function resultOf(stranded: KubeObject[] | undefined) {
  return stranded
    ? detail("result", `nothing reconciles ${listRefs(stranded.map(refOf))} any more`)
    : detail(
        "result",
        "Flux stops: nothing comes back, and no revert reaches the cluster until Flux is installed by hand",
      );
}

/** The delete is best stopped where the cascade starts. */
function howToKeep(removal: Removal): string {
  const { ref, cause } = origin(removal);
  const instead = cause.step.howToKeep?.(formatRef(cause.by));
  return `keep ${formatRef(ref)}${instead ? `; to move it or to take it out of Git, ${instead}` : ""}`;
}
