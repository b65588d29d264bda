// https://kubernetes.io/docs/concepts/architecture/garbage-collection/#owners-dependents
import { groupOf, keyOf, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { serviceAccountUser } from "../../kube/user.js";
import type { ClusterView } from "../../kube/view.js";
import type { DeleteHandler } from "../../model/controller.js";
import type { Step } from "../../model/rehearsal.js";
import { getOrCreate } from "../../support/collections.js";
import { listAt, textAt } from "../../support/data.js";

const COLLECT: Step = {
  why: (owner) => `its owner ${owner} is deleted, and Kubernetes collects it by its ownerReferences`,
  ifDenied: (owner) => `${owner} goes, and the garbage collector retries this delete without end`,
  howToKeep: (owner) => `take ${owner} out of its ownerReferences in an earlier merge`,
};

/** Nearly no object has an owner, so those that do are found once for each cluster, and not for each delete. */
const dependentsIn = new WeakMap<ClusterView, ObjectRef[]>();

export const garbageCollector: DeleteHandler = {
  handles: () => true,
  async onDelete({ clusterId, live, origin }, context) {
    if (origin.after?.cause.orphan) return true;
    const before = context.before(clusterId);
    const dependents = getOrCreate(dependentsIn, before, () =>
      before
        .types()
        .flatMap((type) => before.list(type))
        .filter(({ metadata }) => listAt(metadata, "ownerReferences").length > 0)
        .map(refOf),
    );
    const user = serviceAccountUser("kube-system", "generic-garbage-collector");
    for (const ref of dependents) {
      const cluster = context.live(clusterId);
      const owners = listAt(cluster.get(ref), "metadata", "ownerReferences").map((it) => ownerIn(before, it, ref));
      // An owner that the base does not show is taken to exist, and one owner that stays keeps the dependent.
      const stays = (owner: KubeObject | undefined) => {
        const now = owner && cluster.get(refOf(owner));
        return !owner || (now !== undefined && !now.metadata.deletionTimestamp);
      };
      if (!owners.some((owner) => owner && keyOf(owner) === keyOf(live)) || owners.some(stays)) continue;
      await context.delete(clusterId, ref, { user, cause: { ...origin, step: COLLECT } });
    }
    return true;
  },
};

/** An owner lies in its dependent's namespace or in none. Git seldom has its uid, so that counts only if it is there. */
function ownerIn(cluster: ClusterView, reference: unknown, { namespace }: ObjectRef): KubeObject | undefined {
  const [apiVersion = "", kind = "", name = "", uid] = ["apiVersion", "kind", "name", "uid"].map((key) =>
    textAt(reference, key),
  );
  const ref = { group: groupOf(apiVersion), kind, name };
  const owner = cluster.get({ ...ref, namespace }) ?? cluster.get(ref);
  return (textAt(owner, "metadata", "uid") ?? uid) === uid ? owner : undefined;
}
