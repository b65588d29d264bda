import type { Fields } from "../support/data.js";

export type Labels = Record<string, string>;

export interface Metadata extends Fields {
  name: string;
  namespace?: string;
  labels?: Labels;
  annotations?: Labels;
}

/** Objects are shared between sides, variants and the cache: never change one, make a new one. */
export interface KubeObject extends Fields {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
}

/**
 * Labels and annotations are read as text. Until an object is stored, this field keeps those that were written as
 * something else, since the API server minds the difference.
 */
export const NOT_TEXT = "prunecheck/not-text";

export interface GroupKind {
  /** Empty for the core group. */
  group: string;
  kind: string;
}

/** The identity of an object. The API version is no part of it. */
export interface ObjectRef extends GroupKind {
  /** Absent for a cluster-scoped object. */
  namespace?: string;
  name: string;
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}

export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}

export function refOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject): ObjectRef {
  const group = groupOf(apiVersion);
  return namespace ? { group, kind, namespace, name } : { group, kind, name };
}

export function refKey({ group, kind, namespace = "", name }: ObjectRef): string {
  return `${kind}/${namespace}/${name}/${group}`;
}

export function keyOf(object: KubeObject): string {
  return refKey(refOf(object));
}

/** `Kind/namespace/name`, or `Kind/name`: the form that users read and write. */
export function formatRef({ kind, namespace, name }: ObjectRef): string {
  return namespace ? `${kind}/${namespace}/${name}` : `${kind}/${name}`;
}

export function isKind(subject: KubeObject | GroupKind, { group, kind }: GroupKind): boolean {
  return subject.kind === kind && ("apiVersion" in subject ? groupOf(subject.apiVersion) : subject.group) === group;
}

/** A copy with these labels and annotations laid over the object's own. */
export function withMetadata(object: KubeObject, added: { labels?: Labels; annotations?: Labels }): KubeObject {
  const metadata = { ...object.metadata };
  for (const field of ["labels", "annotations"] as const) {
    const values = added[field];
    if (values && Object.keys(values).length > 0) metadata[field] = { ...metadata[field], ...values };
  }
  return { ...object, metadata };
}

export function inNamespace(object: KubeObject, namespace: string | undefined): KubeObject {
  if (object.metadata.namespace === namespace) return object;
  const { namespace: previous, ...metadata } = object.metadata;
  return { ...object, metadata: namespace === undefined ? metadata : { ...metadata, namespace } };
}
