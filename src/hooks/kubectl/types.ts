import type { KindInfo } from "../../kube/kinds.js";
import { groupOf, isKind, type KubeObject, type ObjectRef } from "../../kube/object.js";
import type { ClusterView } from "../../kube/view.js";
import { CRD, NAMESPACE } from "../../kube/well-known.js";

const CATEGORY_ALL =
  "pods replicationcontrollers services daemonsets deployments replicasets statefulsets cronjobs jobs";

/** The kinds that discovery would list, the built-in ones first. */
export function servedKinds(cluster: ClusterView): KindInfo[] {
  const defined = cluster.kinds.all().filter((info) => info.origin !== "assumed");
  const inUse = cluster.types().map((type) => cluster.kinds.describe(type));
  return [...defined, ...inUse.filter((info) => info.origin === "assumed")];
}

/** Resolves what kubectl takes as a type: `ks`, `Kustomization`, `kustomizations.v1.kustomize.toolkit.fluxcd.io`. */
export function findKind(cluster: ClusterView, text: string): KindInfo | undefined {
  const [name = "", ...rest] = text.toLowerCase().split(".");
  const versioned = /^v\d+((alpha|beta)\d+)?$/.test(rest[0] ?? "") && rest.length > 1;
  const group = rest.slice(versioned ? 1 : 0).join(".");
  const named = [...servedKinds(cluster), ...cluster.kinds.all()].filter(
    (info) => info.plural === name || info.kind.toLowerCase() === name || info.shortNames.includes(name),
  );
  return named.find((info) => info.group === group) ?? named.find((info) => info.group.startsWith(group));
}

export function expandCategories(types: string): string[] {
  return types.split(",").flatMap((type) => (type === "all" ? CATEGORY_ALL.split(" ") : [type]));
}

export function apiVersionOf({ group, versions: [version = "v1"] }: KindInfo): string {
  return group ? `${group}/${version}` : version;
}

/** `kustomization.kustomize.toolkit.fluxcd.io`, as kubectl prints a type. */
export function typeName({ group, kind }: Pick<ObjectRef, "group" | "kind">): string {
  return kind.toLowerCase() + (group ? `.${group}` : "");
}

export function objectName(object: KubeObject): string {
  return `${typeName({ group: groupOf(object.apiVersion), kind: object.kind })}/${object.metadata.name}`;
}

/** Objects that are in no repository but surely exist: the CRDs of Flux, the standard Namespaces and the hook's own. */
export function givenObject(cluster: ClusterView, ref: ObjectRef, ownNamespace?: string): KubeObject | undefined {
  const { name } = ref;
  if (isKind(ref, NAMESPACE) && [ownNamespace, "default", "kube-system", "kube-public"].includes(name)) {
    return { apiVersion: "v1", kind: ref.kind, metadata: { name } };
  }
  const info = isKind(ref, CRD) && servedKinds(cluster).find((kind) => `${kind.plural}.${kind.group}` === name);
  if (!info || info.origin === "kubernetes") return undefined;
  const spec = {
    group: info.group,
    names: { kind: info.kind, plural: info.plural },
    scope: info.namespaced ? "Namespaced" : "Cluster",
    versions: info.versions.map((version) => ({ name: version, served: true })),
  };
  return { apiVersion: `${CRD.group}/v1`, kind: CRD.kind, metadata: { name }, spec };
}
