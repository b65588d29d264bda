// A ResourceQuota on CPU or memory admits only Pods whose containers all state that amount. Sums are not checked.
// https://github.com/kubernetes/kubernetes/blob/v1.34.3/pkg/quota/v1/evaluator/core/pods.go
import type { Objection } from "../admission/request.js";
import { type GroupKind, isKind, type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { containersIn, isScaledToZero, podSpecIn, WORKLOADS } from "../kube/pods.js";
import type { ClusterView } from "../kube/view.js";
import { LIMIT_RANGE, POD } from "../kube/well-known.js";
import { fieldsAt, listAt, textAt, textsAt, valueAt } from "../support/data.js";

const QUOTA = { group: "", kind: "ResourceQuota" };
const DEMANDED = /^(?:(requests|limits)\.)?(cpu|memory)$/;

/** The server takes a missing default from `max`, and a missing default request from the default or from `min`. */
const DEFAULTS = { limits: ["default", "max"], requests: ["defaultRequest", "default", "max", "min"] };

export const shapesQuota = (type: GroupKind): boolean => isKind(type, QUOTA) || isKind(type, LIMIT_RANGE);

interface Lack {
  quota: KubeObject;
  /** A key of the quota's `hard`. */
  key: string;
  containers: string[];
}

/** What the quotas of its namespace demand and the Pods of this object do not state. */
function lacksOf(object: KubeObject, cluster: ClusterView): Lack[] {
  const { namespace } = object.metadata;
  const pod = podSpecIn(object);
  // A Pod with amounts of its own needs none in its containers.
  if (!pod || namespace === undefined || Object.keys(fieldsAt(pod, "resources")).length > 0) return [];
  const quotas = cluster.list(QUOTA, namespace);
  if (quotas.length === 0) return [];
  const defaults = cluster
    .list(LIMIT_RANGE, namespace)
    .flatMap((range) => listAt(range, "spec", "limits"))
    .filter((limit) => textAt(limit, "type") === "Container");
  const all = containersIn(pod);
  const lacking = (key: string) => {
    const [, bound, resource] = DEMANDED.exec(key) ?? [];
    const has = (holder: unknown) => resource === undefined || (valueAt(holder, resource) ?? undefined) !== undefined;
    const sources = DEFAULTS[bound === "limits" ? "limits" : "requests"];
    if (defaults.some((limit) => sources.some((source) => has(valueAt(limit, source))))) return [];
    // A request that is left out is the limit.
    const states = (resources: unknown) =>
      has(valueAt(resources, "limits")) ||
      (bound !== "limits" && has(valueAt(resources, "requests"))) ||
      (typeof resources === "string" && holdsUnknown(resources));
    return all.filter((it) => !states(valueAt(it, "resources"))).map((it) => textAt(it, "name") ?? "");
  };
  const statesAny = ["cpu", "memory"].some((key) => lacking(key).length < all.length);
  return quotas
    .filter((quota) => covers(quota, pod, statesAny))
    .flatMap((quota) => Object.keys(fieldsAt(quota, "spec", "hard")).map((key) => ({ quota, key })))
    .map(({ quota, key }) => ({ quota, key, containers: lacking(key) }))
    .filter(({ containers }) => containers.length > 0);
}

/** False too where the scope is not known to hold, as for a Pod that may get the cluster's default PriorityClass. */
function covers(quota: KubeObject, pod: unknown, statesAny: boolean): boolean {
  const selectors = [
    ...textsAt(quota, "spec", "scopes").map((scopeName) => ({ scopeName, operator: "Exists" })),
    ...listAt(quota, "spec", "scopeSelector", "matchExpressions"),
  ];
  const terminates = typeof valueAt(pod, "activeDeadlineSeconds") === "number";
  const priority = textAt(pod, "priorityClassName");
  return selectors.every((selector) => {
    const [scope, operator] = [textAt(selector, "scopeName"), textAt(selector, "operator")];
    if (scope === "Terminating") return terminates;
    if (scope === "NotTerminating") return !terminates;
    if (scope === "NotBestEffort") return statesAny;
    if (scope !== "PriorityClass" || !priority || holdsUnknown(priority)) return false;
    return operator === "Exists" || operator === (textsAt(selector, "values").includes(priority) ? "In" : "NotIn");
  });
}

/** `earlier` is taken to work, so something out of sight fills in what its own Pods lack. */
export function quotaDenials(pod: KubeObject, cluster: ClusterView, earlier: ClusterView): Objection[] {
  const found = isKind(pod, POD) ? lacksOf(pod, cluster) : [];
  if (found.length === 0) return [];
  const filledIn = [POD, ...WORKLOADS]
    .flatMap((type) => earlier.list(type, pod.metadata.namespace))
    .flatMap((workload) => (isScaledToZero(workload) ? [] : lacksOf(workload, earlier)))
    .map(({ key }) => key);
  const lacks = found.filter(({ key }) => !filledIn.includes(key));
  return [...new Set(lacks.map(({ quota }) => quota))].map((quota) => {
    const parts = lacks
      .filter((lack) => lack.quota === quota)
      .map(({ key, containers }) => `${key} for: ${containers.toSorted().join(",")}`);
    const { namespace = "", name } = quota.metadata;
    return {
      guard: `ResourceQuota "${namespace}/${name}"`,
      policy: refOf(quota),
      message: `failed quota: ${name}: must specify ${parts.sort().join("; ")}`,
      doubt: 'a LimitRange from outside Git may fill these in; if the cluster has one, put it under "existing"',
      fix: "State these amounts under each container's `resources`, or add a LimitRange with defaults.",
    };
  });
}
