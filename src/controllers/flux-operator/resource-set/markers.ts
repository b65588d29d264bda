import { formatRef, type KubeObject, type Labels, refOf, withMetadata } from "../../../kube/object.js";
import { RESOURCE_SET } from "../../../kube/well-known.js";

/** The key of one of the operator's labels or annotations. */
export const operatorKey = (name: string): string => `${RESOURCE_SET.group}/${name}`;

export const annotationOf = ({ metadata }: KubeObject, name: string): string | undefined =>
  metadata.annotations?.[operatorKey(name)];

export function ownerLabelsOf({ metadata: { name, namespace = "" } }: KubeObject): Labels {
  return { [`resourceset.${operatorKey("name")}`]: name, [`resourceset.${operatorKey("namespace")}`]: namespace };
}

/** This annotation is the only way to suspend a set or a provider. */
export const isSuspended = (object: KubeObject): boolean =>
  annotationOf(object, "reconcile")?.toLowerCase() === "disabled";

export const resumeSet = (set: KubeObject): KubeObject =>
  withMetadata(set, { annotations: { [operatorKey("reconcile")]: "enabled" } });

export function suspension(set: KubeObject): string | undefined {
  return isSuspended(set) ? `${formatRef(refOf(set))} has ${operatorKey("reconcile")}: disabled` : undefined;
}
