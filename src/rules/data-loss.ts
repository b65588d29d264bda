import { formatRef, isKind, refKey } from "../kube/object.js";
import { CRD, holdsData, NAMESPACE } from "../kube/well-known.js";
import { isReallyDeleted, type Removal } from "../model/rehearsal.js";
import { textAt } from "../support/data.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Rule } from "./rule.js";
import { describeCause, listRefs, ownerRefs } from "./shared/wording.js";

export function losesData(removal: Removal): boolean {
  return isReallyDeleted(removal) && holdsData(removal.ref);
}

export const dataLoss: Rule = {
  id: "data-loss",
  severity: "warning",
  summary: "A PersistentVolumeClaim, PersistentVolume, Namespace or CRD is really deleted.",
  explanation:
    "Nothing stops this delete, and reverting the commit does not bring back what the object held. A Namespace takes " +
    "everything in it along, and a CRD all its instances, whatever opt-outs those carry. To keep the object, annotate " +
    "it in an earlier merge: `kustomize.toolkit.fluxcd.io/prune: disabled` under a Kustomization, " +
    "`helm.sh/resource-policy: keep` in a chart. If the loss is meant, waive the finding.",

  ofRehearsal: ({ rehearsal, locator }) =>
    Promise.all(
      rehearsal.removals.filter(losesData).map(async (removal) => {
        const contents = rehearsal.removals.filter(({ cause }) => refKey(cause.by) === refKey(removal.ref));
        return {
          object: removal.ref,
          owners: ownerRefs(removal),
          location: await locator.causeOf(removal, rehearsal),
          explanation: explain(
            `${formatRef(removal.ref)} is deleted, with ${whatItHolds(removal)}`,
            contents.length > 0 && detail("takes along", listRefs(contents.map(({ ref }) => ref))),
            describeCause(removal),
            removal.stillRendered && detail("note", "It is made again afterwards, empty."),
            toFix(`${remedy(removal)}; or waive this finding if the loss is meant`),
          ),
        };
      }),
    ),
};

function whatItHolds({ ref, object }: Removal): string {
  if (isKind(ref, NAMESPACE)) return "everything in it, in Git or not";
  if (isKind(ref, CRD)) return `every ${textAt(object, "spec", "names", "kind") ?? "instance"} in the cluster`;
  return "its data, unless the volume's reclaim policy is Retain";
}

function remedy({ cause: { step, by } }: Removal): string {
  return step.howToKeep?.(formatRef(by)) ?? "keep the object from being deleted";
}
