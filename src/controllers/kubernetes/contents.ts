// What Kubernetes itself deletes along with a Namespace or a CRD.
import type { Verdict } from "../../admission/request.js";
import { kindDefinedBy } from "../../kube/kinds.js";
import { formatRef, isKind, refOf } from "../../kube/object.js";
import { isScaledToZero, LONG_RUNNING, podOf, WORKLOADS } from "../../kube/pods.js";
import { serviceAccountUser, type User } from "../../kube/user.js";
import { CRD, isUnit, NAMESPACE } from "../../kube/well-known.js";
import type { ControllerContext, DeleteHandler } from "../../model/controller.js";
import type { ClusterId } from "../../model/plan.js";
import { type Cause, type Step, stuckInTerminating } from "../../model/rehearsal.js";

const EMPTY_NAMESPACE: Step = {
  why: (namespace) => `${namespace} is deleted, and Kubernetes deletes everything in it`,
  ifDenied: stuckInTerminating,
  howToKeep: (namespace) => `keep ${namespace}`,
  collection: true,
};

const DELETE_INSTANCES: Step = {
  why: (crd) => `${crd} is deleted, and Kubernetes deletes all its instances`,
  ifDenied: stuckInTerminating,
  skipsAdmission: true,
};

// https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/controller/namespace/deletion/namespaced_resources_deleter.go
export const namespaceContents: DeleteHandler = {
  handles: (object) => isKind(object, NAMESPACE),
  async onDelete({ clusterId, live, origin }, context) {
    const cluster = context.live(clusterId);
    const contents = () => cluster.types().flatMap((type) => cluster.list(type, live.metadata.name));
    const user = serviceAccountUser("kube-system", "namespace-controller");
    const cause = { ...origin, step: EMPTY_NAMESPACE };
    // Units go last: their finalizers take a moment, in which the namespace controller has reached everything else.
    for (const object of contents().sort((a, b) => Number(isUnit(a)) - Number(isUnit(b)))) {
      await context.delete(clusterId, refOf(object), { user, cause });
    }
    const podsGo = await deletePods(clusterId, live.metadata.name, { user, cause }, context);
    return podsGo && contents().length === 0;
  },
};

/** No manifest lists the Pods of a workload, but their Namespace waits for them. False if a guard holds one back. */
async function deletePods(
  clusterId: ClusterId,
  namespace: string,
  { user, cause }: { user: User; cause: Cause },
  context: ControllerContext,
): Promise<boolean> {
  const collector = serviceAccountUser("kube-system", "generic-garbage-collector");
  const objects = ({ denials, doubts }: Verdict) => denials.length + doubts.length > 0;
  let isComplete = true;
  for (const workload of WORKLOADS.flatMap((type) => context.before(clusterId).list(type, namespace))) {
    const pod = isScaledToZero(workload) ? undefined : podOf(workload);
    if (!pod) continue;
    const verdict = await context.whatIfDeleted(clusterId, pod, user, { collection: true });
    // The workload goes too, so the garbage collector has a try at its Pods.
    if (!objects(verdict) || !objects(await context.whatIfDeleted(clusterId, pod, collector))) continue;
    const name = formatRef(refOf(workload));
    const doubt = LONG_RUNNING.some((type) => isKind(workload, type)) ? undefined : `${name} may have no Pod by then`;
    const notes = [`It stands for the Pods of ${name}, which have the labels and annotations of its template.`];
    const all = { ...pod, metadata: { ...pod.metadata, name: `${workload.metadata.name}-*` } };
    context.recordObjection(clusterId, all, { user, cause: { ...cause, notes, doubt } }, verdict);
    if (verdict.denials.length > 0) isComplete = false;
  }
  return isComplete;
}

// https://github.com/kubernetes/apiextensions-apiserver/blob/v0.34.3/pkg/controller/finalizer/crd_finalizer.go
export const crdInstances: DeleteHandler = {
  handles: (object) => isKind(object, CRD),
  async onDelete({ clusterId, live, origin }, context) {
    const type = kindDefinedBy(live);
    const user = { username: "system:apiserver", groups: ["system:masters"] };
    for (const object of type ? context.live(clusterId).list(type) : []) {
      await context.delete(clusterId, refOf(object), { user, cause: { ...origin, step: DELETE_INSTANCES } });
    }
    return true;
  },
};
