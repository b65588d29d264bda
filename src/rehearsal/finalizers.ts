import { kindDefinedBy } from "../kube/kinds.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import { serviceAccountUser } from "../kube/user.js";
import { CRD, isUnit, KUSTOMIZATION, NAMESPACE, SECRET } from "../kube/well-known.js";
import { flagAt, textAt, textsAt } from "../support/data.js";
import { uninstall } from "./helm-controller.js";
import { inPruneOrder, orphansOnDelete, pruneObject } from "./kustomize-controller.js";
import { FLUX_FINALIZER } from "./placement.js";
import { HOME } from "./plan.js";
import type { Cause } from "./record.js";
import { impersonatedAccount } from "./senders.js";
import type { Site } from "./site.js";
import { unknownSwitch } from "./unknown-settings.js";
import type { World } from "./world.js";

/** What a delete sets off. Finalizers of other controllers only delay, so they are taken to finish. */
export async function finalize(world: World, site: Site, live: KubeObject): Promise<boolean> {
  const origin = { by: refOf(live), after: world.removalOf(site, refOf(live)) };
  if (isKind(live, NAMESPACE)) return emptyNamespace(world, site, { ...origin, step: "namespace" });
  if (isKind(live, CRD)) return deleteInstances(world, site, live, { ...origin, step: "crd" });
  if (!isUnit(live) || site.name !== HOME) return true;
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
  const home = world.site(HOME);
  const credentials = credentialsOf(live, home).filter((ref) => home.before.get(ref));
  const reason = leavesItsObjects(
    live,
    credentials.find((ref) => !home.live(ref)),
  );
  if (reason) {
    for (const object of held.objects) world.orphan(world.site(held.site), refOf(object), intended, reason);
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

async function emptyNamespace(world: World, site: Site, cause: Cause): Promise<boolean> {
  const { view } = site.cluster;
  const contents = () => view.types().flatMap((type) => view.list(type, cause.by.name));
  const user = serviceAccountUser("kube-system", "namespace-controller");
  // Units go last: their finalizers take a moment, in which the namespace controller has reached everything else.
  const ordered = contents().sort((a, b) => Number(isUnit(a)) - Number(isUnit(b)));
  for (const object of ordered) await world.delete(site, refOf(object), { user }, { cause });
  return contents().length === 0;
}

async function deleteInstances(world: World, site: Site, crd: KubeObject, intended: Cause): Promise<boolean> {
  const type = kindDefinedBy(crd);
  const user = { username: "system:apiserver", groups: ["system:masters"] };
  for (const object of type ? site.cluster.view.list(type) : []) {
    // The API server removes the instances of a deleted CRD straight from storage, past admission.
    await world.delete(site, refOf(object), { user }, { cause: intended, unjudged: true });
  }
  return true;
}
