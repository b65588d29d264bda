import type { KubeObject, ObjectRef } from "../kube/object.js";
export interface OwnedObject {
    object: KubeObject;
    /** The unit that renders the object; absent for a root. */
    owner?: ObjectRef;
    renderer: "kustomize" | "helm" | "flux-operator";
}
/** What one variant renders before and after the change. */
export interface VariantSides {
    variant: string;
    base: OwnedObject[];
    head: OwnedObject[];
}
/** One change to one rendered object, with every variant in which it is the same. */
export interface ObjectDiff {
    object: ObjectRef;
    /** The unit that renders the object; absent for a root. */
    owner?: ObjectRef;
    /** The unit that rendered it on the base, where that was another. The patch may then be empty. */
    previousOwner?: ObjectRef;
    variants: string[];
    change: "added" | "removed" | "changed";
    /** The hunks of a unified diff, without file headers. */
    patch: string;
    /** Of a changed object: for each run of changed lines in the patch, the path of its field. */
    fields?: string[];
}
export interface ImageChange {
    object: ObjectRef;
    container: string;
    variants: string[];
    from?: string;
    to?: string;
}
/** The changes to one object that its diff leaves out. */
export interface FoldedChanges {
    object: ObjectRef;
    variants: string[];
    /** How many fields. An object that is added or removed counts as one. */
    changes: number;
}
