import type { Objection } from "../admission/request.js";
import type { ImmutableChange } from "../cluster/immutable.js";
import type { HookRun } from "../hooks/run.js";
import type { KubeObject, ObjectRef } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { Outcome } from "../rehearsal/outcome.js";
import type { Plan, PlannedUnit } from "./plan.js";

/** The step in which an object is deleted, or would be. */
export type Step =
  | "prune"
  | "force"
  | "finalize"
  | "upgrade"
  | "uninstall"
  | "reinstall"
  | "hook"
  | "hook-replace"
  | "namespace"
  | "crd"
  | "operator";

export interface Cause {
  step: Step;
  /** The unit, hook, Namespace or CRD on whose behalf the delete is sent. */
  by: ObjectRef;
  /** The removal that set this one off. */
  after?: Removal;
  /** Whole sentences on circumstances that the user should know. */
  notes?: string[];
  /** Why it is not certain that the delete is sent at all. */
  doubt?: string;
}

export interface Removal {
  ref: ObjectRef;
  clusterId: string;
  /** As it was in the cluster at that moment. */
  object: KubeObject;
  outcome: Outcome;
  cause: Cause;
  /** The units of the base that own it, outermost first. */
  owners: PlannedUnit[];
  sender?: User;
  /** The guards that deny the delete or, for `cleaned-up`, that would without the hook. */
  denials: Objection[];
  /** Why it is `orphaned` or `unknown`, one clause each. An `unknown` without any follows from `cause.after`. */
  reasons: string[];
  /** It is `blocked`, but the same merge lifts every denial, so a sender that tries again gets through. */
  allowedOnRetry?: boolean;
  /** The head renders it too. */
  kept: boolean;
}

export type HookEvent = "pre-upgrade" | "pre-delete";

export interface HookRecord {
  hook: KubeObject;
  release: PlannedUnit;
  event: HookEvent;
  run: HookRun;
  /** It fails in every upgrade of the base too, so the change is not to blame. */
  failsOnBaseToo?: boolean;
  /** Whether the hook's RBAC, as it stood while it ran, lets it change or delete an object. */
  mayClear?: (ref: ObjectRef) => boolean;
}

export interface RefusedUpdate {
  ref: ObjectRef;
  owner: PlannedUnit;
  changes: ImmutableChange[];
}

/** What happened when the head reached a cluster that ran the base. */
export interface Rehearsal {
  base: Plan;
  head: Plan;
  removals: Removal[];
  hooks: HookRecord[];
  refusedUpdates: RefusedUpdate[];
  timeline: string[];
}

/** The removal at the start of a cascade. */
export function origin(removal: Removal): Removal {
  return removal.cause.after ? origin(removal.cause.after) : removal;
}

export function followsUnknown({ cause: { after } }: Pick<Removal, "cause">): boolean {
  return after !== undefined && (after.outcome === "unknown" || followsUnknown(after));
}
