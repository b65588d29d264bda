import type { Objection } from "../admission/request.js";
import type { GroupKind, KubeObject, ObjectRef } from "../kube/object.js";
import type { User } from "../kube/user.js";

export interface Caller {
  user: User;
  /** Set for a request from a hook, or for a hook's own objects. */
  hook?: ObjectRef;
  /** RBAC is checked. The controllers are taken to have the rights that they need. */
  checkRbac?: boolean;
  /** Hides the values from Secrets that the caller may have put into a request. */
  mask?: (text: string) => string;
}

export type Request =
  | { verb: "get"; ref: ObjectRef }
  /** `name` is that of a field selector, which lets `resourceNames` grant a list. The caller filters. */
  | { verb: "list"; type: GroupKind; namespace?: string; name?: string }
  | { verb: "create"; object: KubeObject; dryRun?: boolean }
  /** `change` may throw `InvalidChange`. */
  | {
      verb: "patch" | "update";
      ref: ObjectRef;
      change: (live: KubeObject) => KubeObject;
      subresource?: string;
      dryRun?: boolean;
    }
  | { verb: "delete"; ref: ObjectRef; dryRun?: boolean; collection?: boolean };

export interface Success {
  ok: true;
  /** What was read or written. A deleted object that a finalizer holds is still in the cluster. */
  objects: KubeObject[];
  /** Guards that may refuse this for real. The request went through. */
  doubts: Objection[];
}

export interface Refusal {
  ok: false;
  /** `Forbidden` is RBAC; `Denied` is admission. */
  reason: "NotFound" | "AlreadyExists" | "Invalid" | "Forbidden" | "Denied";
  /** Worded like the API server's. */
  message: string;
  denials: Objection[];
}

export type Response = Success | Refusal;

/** A patch that does not fit the live object. */
export class InvalidChange extends Error {}
