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
export declare const NOT_TEXT = "prunecheck/not-text";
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
export declare function groupOf(apiVersion: string): string;
export declare function versionOf(apiVersion: string): string;
export declare function refOf({ apiVersion, kind, metadata: { namespace, name } }: KubeObject): ObjectRef;
export declare function refKey({ group, kind, namespace, name }: ObjectRef): string;
export declare function keyOf(object: KubeObject): string;
/** `Kind/namespace/name`, or `Kind/name`: the form that users read and write. */
export declare function formatRef({ kind, namespace, name }: ObjectRef): string;
export declare function isKind(subject: KubeObject | GroupKind, { group, kind }: GroupKind): boolean;
/** A copy with these labels and annotations laid over the object's own. */
export declare function withMetadata(object: KubeObject, added: {
    labels?: Labels;
    annotations?: Labels;
}): KubeObject;
export declare function inNamespace(object: KubeObject, namespace: string | undefined): KubeObject;
