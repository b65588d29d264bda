// References that fail no apply when their target goes, and break something else. A cluster often gets these targets
// from outside Git, so only their removal or a near miss tells anything.
import { isKind, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { podSpecIn } from "../../kube/pods.js";
import { CRD, PERSISTENT_VOLUME_CLAIM, SERVICE, STATEFUL_SET, STORAGE_CLASS } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { listAt, textAt, valueAt } from "../../support/data.js";
import type { Need } from "./needs.js";

export function outageNeeds({ base, head }: Rehearsal, units = [...head.units.values()]): Need[] {
  return units
    .filter(({ clusterId, failure }) => clusterId === HOME_CLUSTER && !failure)
    .flatMap((unit) =>
      unit.objects.flatMap((holder) =>
        referencesOf(holder, base).map((it): Need => ({ ...it, sort: "outage", holder, unit })),
      ),
    );
}

type Reference = Pick<Need, "field" | "ref" | "outage">;

const to = (field: string, { name, ...type }: Omit<ObjectRef, "name"> & { name?: string }, outage: string) =>
  name ? [{ field, ref: { ...type, name }, outage }] : [];

const toService = (field: string, entry: unknown, outage: string) =>
  to(field, { ...SERVICE, namespace: textAt(entry, "namespace"), name: textAt(entry, "name") }, outage);

function referencesOf(object: KubeObject, base: Plan): Reference[] {
  const ref = refOf(object);
  if (ref.group === "admissionregistration.k8s.io") {
    const outage = "the webhook fails closed, so the API server refuses every request that it covers";
    return listAt(object, "webhooks")
      .filter((webhook) => textAt(webhook, "failurePolicy") !== "Ignore")
      .flatMap((webhook) => toService("clientConfig", valueAt(webhook, "clientConfig", "service"), outage));
  }
  if (ref.group === "apiregistration.k8s.io") {
    const outage = "discovery of its API fails, which holds up the delete of every Namespace";
    return toService("service", valueAt(object, "spec", "service"), outage);
  }
  if (isKind(ref, CRD)) {
    const service = valueAt(object, "spec", "conversion", "webhook", "clientConfig", "service");
    return toService("conversion", service, "its objects cannot be read or written in another version");
  }
  const templates = isKind(ref, STATEFUL_SET) ? listAt(object, "spec", "volumeClaimTemplates") : [];
  // A claim that is bound, or that names its volume, needs no class.
  const ofClaims = (isKind(ref, PERSISTENT_VOLUME_CLAIM) ? [object] : templates)
    .filter((claim) => !base.store.get(ref) && !textAt(claim, "spec", "volumeName"))
    .map((claim) => ({ ...STORAGE_CLASS, name: textAt(claim, "spec", "storageClassName") }))
    .flatMap((target) => to("storageClassName", target, "the claim gets no volume"));
  const pod = podSpecIn(object);
  const ofPods = [
    { field: "priorityClassName", group: "scheduling.k8s.io", kind: "PriorityClass" },
    { field: "runtimeClassName", group: "node.k8s.io", kind: "RuntimeClass" },
  ].flatMap(({ field, ...type }) =>
    to(field, { ...type, name: textAt(pod, field) }, "Pods that run go on, but the API server refuses new ones"),
  );
  return [...ofClaims, ...ofPods];
}
