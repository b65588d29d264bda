// Objects that Kubernetes or an operator makes from other objects, so that no manifest shows them.
import { secretMadeFrom } from "../../data/made-secrets.js";
import { isKind, type KubeObject, type ObjectRef, refKey, refOf } from "../../kube/object.js";
import { podRequirementsOf } from "../../kube/pod-refs.js";
import { containersIn, podSpecIn } from "../../kube/pods.js";
import { RESOURCE_SET } from "../../kube/well-known.js";
import type { Plan } from "../../model/plan.js";
import { getOrCreate } from "../../support/collections.js";
import { listAt, textAt, textsAt } from "../../support/data.js";
import { mentions } from "../../support/text.js";
import { hasCreateCommand } from "./scripts.js";

const BUILT_IN = [
  /^Namespace\/\/(default|kube-system|kube-public|kube-node-lease|flux-system)\//,
  /^ServiceAccount\/([^/]*\/default|flux-system\/(\w+-controller|flux-operator))\//,
  /^ConfigMap\/[^/]*\/(kube-root-ca|openshift-service-ca)\.crt\//,
  /^Secret\/flux-system\/flux-system\//,
  /^Deployment\/flux-system\/((source|kustomize|helm|notification|image-\w+)-controller|flux-operator)\//,
  /^FluxInstance\/[^/]*\/flux\//,
  /^CustomResourceDefinition\/\/[^/]*\.(fluxcd|fluxcd\.controlplane)\.io\//,
  /^(Deployment|DaemonSet|ConfigMap|ServiceAccount)\/kube-system\/(coredns|kube-proxy|kube-dns)\//,
];

/** Custom kinds that are named after their application, and make nothing that it could use. */
const MAKES_NOTHING =
  /(Route|Monitor|Rule|Probe|ScrapeConfig|NetworkPolicy|Dashboard|ScaledObject|DNSEndpoint|Middleware|Replication(Source|Destination))$/;

/** Built-in kinds by which a script or a controller is told, or allowed, to make an object. */
const MAY_NAME_A_PRODUCT = ["Ingress", "Service", "Job", "CronJob", "Role", "ClusterRole"];
const IS_COPIED = /reflector\.|replicator\.|kubed\./;

export const isBuiltIn = (ref: ObjectRef): boolean => BUILT_IN.some((pattern) => pattern.test(refKey(ref)));

const known = new WeakMap<Plan, KubeObject[]>();

/** The objects from which something else may be made. */
export function possibleMakers(plan: Plan): KubeObject[] {
  return getOrCreate(known, plan, () => {
    const { store } = plan;
    const types = store.types().filter((type) => {
      // What a set makes from its own and its providers' inputs is rendered.
      if (type.group === RESOURCE_SET.group && type.kind.startsWith(RESOURCE_SET.kind)) return false;
      if (store.kinds.describe(type).origin !== "kubernetes")
        return !type.group.endsWith(".toolkit.fluxcd.io") && !MAKES_NOTHING.test(type.kind);
      return [...MAY_NAME_A_PRODUCT, "StatefulSet", "Secret", "ConfigMap"].includes(type.kind);
    });
    return [...types.flatMap((type) => store.list(type)), ...[...plan.units.values()].flatMap(({ hooks }) => hooks)];
  });
}

export function mayMake(object: KubeObject, target: ObjectRef, { store }: Plan): boolean {
  const ref = refOf(object);
  if (refKey(ref) === refKey(target)) return true;
  const product = secretMadeFrom(object) ?? (ref.group === "" && ref.kind !== "Service" ? ref : undefined);
  if (product) {
    if (!isKind(product, target) || product.name !== target.name) return false;
    return product.namespace === target.namespace || IS_COPIED.test(JSON.stringify([object.metadata, object.spec]));
  }
  const isNear = !ref.namespace || !target.namespace || ref.namespace === target.namespace;
  if (store.kinds.describe(ref).origin !== "kubernetes") {
    if (isNear && isNamedAfter(target.name, ref.name)) return true;
    const text = JSON.stringify({ ...object, metadata: object.metadata.annotations });
    return mentions(text, target.name) && (isNear || mentions(text, target.namespace ?? ""));
  }
  if (!isNear) return createsElsewhere(object, target);
  if (target.kind === "Namespace") return false;
  if (ref.kind === "StatefulSet") {
    const claims = listAt(object, "spec", "volumeClaimTemplates").map((claim) => textAt(claim, "metadata", "name"));
    return claims.some((claim = "") => target.name.startsWith(`${claim}-${ref.name}-`));
  }
  if (!["Secret", "ConfigMap"].includes(target.kind)) return false;
  const { annotations } = object.metadata;
  const text = JSON.stringify([annotations, object.rules, ref.kind === "Service" || object.spec]);
  return mentions(text, target.name) && !podRequirementsOf(object).some((need) => need.ref.name === target.name);
}

/** A Job's script can make an object in another namespace than its own, if it names that. */
function createsElsewhere(object: KubeObject, target: ObjectRef): boolean {
  return containersIn(podSpecIn(object))
    .map((container) => [...textsAt(container, "command"), ...textsAt(container, "args")].join(" "))
    .some((script) => mentions(script, target.namespace ?? "") && hasCreateCommand(script, target));
}

/** Operators and charts name what they make after their own object, as in `db-app` and `prometheus-main`. */
export const isNamedAfter = (name: string, maker: string): boolean => `-${name}-`.includes(`-${maker}-`);
