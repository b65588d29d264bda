// What Kubernetes itself deletes along with a Namespace or a CRD.
import { kindDefinedBy } from "../../kube/kinds.js";
import { isKind, refOf } from "../../kube/object.js";
import { serviceAccountUser } from "../../kube/user.js";
import { CRD, isUnit, NAMESPACE } from "../../kube/well-known.js";
import type { DeleteHandler } from "../../model/controller.js";
import { type Step, stuckInTerminating } from "../../model/rehearsal.js";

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
    return contents().length === 0;
  },
};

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
