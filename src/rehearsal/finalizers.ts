import { kindDefinedBy } from "../kube/kinds.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import { serviceAccountUser } from "../kube/user.js";
import { CRD, isUnit, KUSTOMIZATION, NAMESPACE, SECRET } from "../kube/well-known.js";
import { flagAt, textAt, textsAt } from "../support/data.js";
import { uninstall } from "../controllers/flux/helm-release/controller.js";
import { inPruneOrder, orphansOnDelete, pruneObject } from "../controllers/flux/kustomization/prune.js";
import { FLUX_FINALIZER } from "./placement.js";
import { HOME_CLUSTER } from "../model/plan.js";
import type { Cause } from "../model/rehearsal.js";
import { impersonatedAccount } from "../controllers/flux/impersonation.js";
import type { Site } from "./target-cluster.js";
import { unknownSwitch } from "./unknown-settings.js";
import type { World } from "./state.js";

/** What a delete sets off. Finalizers of other controllers only delay, so they are taken to finish. */
export async function finalize(world: World, clusterId: Site, live: KubeObject): Promise<boolean> {
  const origin = { by: refOf(live), after: world.removalOf(clusterId, refOf(live)) };
  if (isKind(live, NAMESPACE)) return emptyNamespace(world, clusterId, { ...origin, step: "namespace" });
  if (isKind(live, CRD)) return deleteInstances(world, clusterId, live, { ...origin, step: "crd" });
  if (!isUnit(live) || clusterId.name !== HOME_CLUSTER) return true;
  const done = await finalizeUnit(world, live, {
    ...origin,
    step: isKind(live, KUSTOMIZATION) ? "finalize" : "uninstall",
  });
  if (done) world.installed.delete(keyOf(live));
  return done;
}

async function finalizeUnit(world: World, live: KubeObject, intended: Cause): Promise<boolean> {
  const held = world.installed.get(keyOf(live));
  if (!held) return true;
  const home = world.clusterId(HOME_CLUSTER);
  const credentials = credentialsOf(live, home).filter((ref) => home.before.get(ref));
  const reason = leavesItsObjects(
    live,
    credentials.find((ref) => !home.live(ref)),
  );
  if (reason) {
    for (const object of held.objects) world.orphan(world.clusterId(held.clusterId), refOf(object), intended, reason);
    return true;
  }
  const leaving = credentials.find((ref) => !world.head.store.get(ref));
  const doubt = leaving
    ? `the change also removes ${formatRef(leaving)}; if that goes first, ${formatRef(held.ref)} deletes nothing. Remove it in a later merge`
    : unknownSwitch(live, "prune", "suspend", "deletionPolicy");
  const cause = { ...intended, doubt };
  if (!isKind(live, KUSTOMIZATION)) return uninstall(world, held, live, cause);
  let complete = true;
  for (const object of inPruneOrder(held.objects)) {
    complete = (await pruneObject(world, held, live, object, cause)) && complete;
  }
  return complete;
}

function credentialsOf(unit: KubeObject, home: Site): ObjectRef[] {
  const kubeconfig = textAt(unit, "spec", "kubeConfig", "secretRef", "name");
  if (kubeconfig) return [{ ...SECRET, namespace: unit.metadata.namespace, name: kubeconfig }];
  const account = impersonatedAccount(unit, home.before);
  return account ? [account] : [];
}

function leavesItsObjects(live: KubeObject, lostCredential: ObjectRef | undefined): string | undefined {
  const name = formatRef(refOf(live));
  if (!textsAt(live.metadata, "finalizers").includes(FLUX_FINALIZER)) return `a hook removes the finalizer of ${name}`;
  if (flagAt(live, "spec", "suspend")) return `${name} is deleted while it is suspended`;
  if (lostCredential) return `${formatRef(lostCredential)} is gone when ${name} is deleted`;
  return isKind(live, KUSTOMIZATION) ? orphansOnDelete(live) : undefined;
}

async function emptyNamespace(world: World, clusterId: Site, cause: Cause): Promise<boolean> {
  const { view } = clusterId.cluster;
  const contents = () => view.types().flatMap((type) => view.list(type, cause.by.name));
  const user = serviceAccountUser("kube-system", "namespace-controller");
  // Units go last: their finalizers take a moment, in which the namespace controller has reached everything else.
  const ordered = contents().sort((a, b) => Number(isUnit(a)) - Number(isUnit(b)));
  for (const object of ordered) await world.delete(clusterId, refOf(object), { user }, { cause });
  return contents().length === 0;
}

async function deleteInstances(world: World, clusterId: Site, crd: KubeObject, intended: Cause): Promise<boolean> {
  const type = kindDefinedBy(crd);
  const user = { username: "system:apiserver", groups: ["system:masters"] };
  for (const object of type ? clusterId.cluster.view.list(type) : []) {
    // The API server removes the instances of a deleted CRD straight from storage, past admission.
    await world.delete(clusterId, refOf(object), { user }, { cause: intended, unjudged: true });
  }
  return true;
}
