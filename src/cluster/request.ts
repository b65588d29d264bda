import type { Objection, Verdict } from "../admission/request.js";
import type { GroupKind, KubeObject, ObjectRef } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ImmutableChange } from "./immutable.js";

export interface Caller {
  user: User;
  /** Set for a request from a hook, or for a hook's own objects. */
  hook?: ObjectRef;
  /** Only hooks ask for this. The controllers are taken to have the rights that they need. */
  checkRbac?: boolean;
  skipAdmission?: boolean;
  /** Hides the values from Secrets that the caller may have put into a request. */
  mask?: (text: string) => string;
}

export type Write = { dryRun?: boolean } & (
  | { verb: "create"; object: KubeObject }
  /** `change` may throw `InvalidChange`. */
  | { verb: "patch" | "update"; ref: ObjectRef; change: (live: KubeObject) => KubeObject; subresource?: string }
  | { verb: "delete"; ref: ObjectRef; collection?: boolean; orphan?: boolean }
);

export type Request =
  | Write
  | { verb: "get"; ref: ObjectRef }
  /** `name` is that of a field selector, which lets `resourceNames` grant a list. The caller filters. */
  | { verb: "list"; type: GroupKind; namespace?: string; name?: string };

export interface Success {
  ok: true;
  /** What was read or written. A deleted object that a finalizer holds is still in the cluster. */
  objects: KubeObject[];
  /** Guards that may refuse this for real. The request went through. */
  doubts: Objection[];
}

/** `message` is worded like the API server's. `Forbidden` comes from RBAC, and `Denied` from admission. */
export type Refusal = { ok: false; message: string } & (
  | { reason: "NotFound" | "AlreadyExists" | "Forbidden" | "Invalid" }
  | { reason: "Immutable"; changes: ImmutableChange[] }
  | ({ reason: "Denied" } & Verdict)
);

export type Response = Success | Refusal;

/** A patch that does not fit the live object. */
export class InvalidChange extends Error {}

/** What admission said, whatever became of the request. */
export function verdictOf(response: Response): Verdict {
  if (response.ok) return { denials: [], doubts: response.doubts };
  return response.reason === "Denied" ? response : { denials: [], doubts: [] };
}
