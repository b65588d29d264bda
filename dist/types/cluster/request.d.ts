import type { Objection, Verdict } from "../admission/request.js";
import type { GroupKind, KubeObject, ObjectRef } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ImmutableChange } from "./immutable.js";
import type { Applier, FieldProblem } from "./validation/problem.js";
export interface Caller {
    user: User;
    /** Set for a request from a hook, or for a hook's own objects. */
    hook?: ObjectRef;
    /** For a hook's script, and for a unit that impersonates an account. The controllers' own accounts may do anything. */
    checkRbac?: boolean;
    skipAdmission?: boolean;
    /** Hides the values from Secrets that the caller may have put into a request. */
    mask?: (text: string) => string;
}
/** A manifest as a controller sends it. */
export interface ManifestWrite {
    manifest: KubeObject;
    /** The stored object. Absent for a create. */
    live?: KubeObject;
    /** Absent for a Pod of a workload, whose template has been validated. */
    applier?: Applier;
    /** The server may merge the manifest into an object that has more than Git shows. */
    isPartial?: boolean;
    /** Of such a Pod, where its workload is new. */
    workload?: KubeObject;
    user: User;
    /** The write that the base makes in its place. What is wrong with that one too is not the change's doing. */
    precedent?: ManifestWrite;
}
/** What manifests are held to: the rights, schemas and policies of a cluster. */
export interface Standards {
    authorize(write: ManifestWrite): Objection | undefined;
    validate(write: ManifestWrite): Promise<FieldProblem[]>;
    admit(write: ManifestWrite): Promise<Verdict>;
}
export type Write = {
    dryRun?: boolean;
    /** Set by a controller. It tries again until the whole merge has arrived, so the server's `Standards` judge this. */
    apply?: Omit<ManifestWrite, "live" | "user">;
} & ({
    verb: "create";
    object: KubeObject;
}
/** `change` may throw `InvalidChange`. */
 | {
    verb: "patch" | "update";
    ref: ObjectRef;
    change: (live: KubeObject) => KubeObject;
    subresource?: string;
} | {
    verb: "delete";
    ref: ObjectRef;
    collection?: boolean;
    orphan?: boolean;
});
export type Request = Write | {
    verb: "get";
    ref: ObjectRef;
}
/** `name` is that of a field selector, which lets `resourceNames` grant a list. The caller filters. */
 | {
    verb: "list";
    type: GroupKind;
    namespace?: string;
    name?: string;
};
export interface Success {
    ok: true;
    /** What was read or written. A deleted object that a finalizer holds is still in the cluster. */
    objects: KubeObject[];
    /** Guards that may refuse this for real. The request went through. */
    doubts: Objection[];
    /** The fields of a manifest that were dropped without a word. */
    ignored: FieldProblem[];
}
/** `Forbidden` comes from RBAC, and `Denied` from admission. */
export type Refusal = {
    ok: false;
    /** Worded like the API server's. */
    message: string;
    /** Why the refusal of a manifest is likely, and not certain. */
    doubt?: string;
} & ({
    reason: "NotFound" | "AlreadyExists" | "Forbidden";
} | {
    reason: "Invalid";
    problems: FieldProblem[];
} | {
    reason: "Immutable";
    changes: ImmutableChange[];
} | ({
    reason: "Denied";
} & Verdict));
export type Response = Success | Refusal;
/** A patch that does not fit the live object. */
export declare class InvalidChange extends Error {
}
/** What admission said, whatever became of the request. */
export declare function verdictOf(response: Response): Verdict;
