import type { KindInfo } from "../kube/kinds.js";
import { type KubeObject, type ObjectRef } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
export interface AdmissionRequest {
    operation: "CREATE" | "UPDATE" | "DELETE";
    ref: ObjectRef;
    resource: KindInfo;
    /** Null on DELETE. */
    object: KubeObject | null;
    /** Null on CREATE. */
    oldObject: KubeObject | null;
    user: User;
    /** One item of a collection delete, whose `request.name` is empty. */
    collection?: boolean;
    dryRun?: boolean;
    /** A unit applies the object, so every guard that gets to see it is of interest, and not only those of deletes. */
    isManifest?: boolean;
}
/** The request that takes a stored object, or none, to a new one, or none. */
export declare function admissionRequest({ kinds }: ClusterView, user: User, object: KubeObject | undefined, live: KubeObject | undefined): AdmissionRequest;
/** A guard that denies the request, or that may. */
export interface Objection {
    /** The guard as a sentence names it, such as `Kyverno Policy "platform/keep", rule "units"`. */
    guard: string;
    /** The object that declares the guard, where there is one. */
    policy?: ObjectRef;
    /** For a denial, the guard's message. For a doubt, why it cannot be decided and what would settle it. */
    message: string;
    /** Of a denial: why it is likely, and not certain. */
    doubt?: string;
    /** A whole sentence, where the guard knows the way out. */
    fix?: string;
}
/** Any denial refuses the request. With doubts alone, the answer is unknown. */
export interface Verdict {
    denials: Objection[];
    doubts: Objection[];
}
export declare const describeObjection: ({ guard, message }: Objection) => string;
