import type { Kinds } from "./kinds.js";
import type { GroupKind, KubeObject, ObjectRef } from "./object.js";
/** Read access to the objects of one cluster. */
export interface ClusterView {
    readonly kinds: Kinds;
    get(ref: ObjectRef): KubeObject | undefined;
    /** Sorted by namespace and name. Without a namespace: those of all namespaces. */
    list(type: GroupKind, namespace?: string): KubeObject[];
    /** Each group and kind of which there is an object. */
    types(): GroupKind[];
}
