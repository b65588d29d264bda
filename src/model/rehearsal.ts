import type { Objection, Verdict } from "../admission/request.js";
import type { Caller, Refusal, Request, Response } from "../cluster/request.js";
import type { FieldProblem } from "../cluster/validation/problem.js";
import type { HookRun } from "../hooks/run.js";
import { type KubeObject, type ObjectRef, refKey } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import type { Outcome } from "./outcome.js";
import type { ClusterId, Plan, PlannedUnit } from "./plan.js";

/** One way in which a controller deletes. It supplies its own words, so that no rule has to know the controllers. */
export interface Step {
  /** Why the delete is sent, as a clause. `actor` names the unit, hook, Namespace or CRD that acts. */
  why(actor: string): string;
  /** What the user sees when the delete is denied. `owner` is the unit that holds the object. */
  ifDenied(actor: string, fluxVersion: string, owner?: KubeObject): string;
  /** Whether a denied delete is sent again. Default: it is. */
  isRetried?(fluxVersion: string): boolean;
  howToKeep?(actor: string): string;
  /** The annotation that keeps this delete from being sent. */
  optOut?: string;
  /** The fields whose edit sets this step off. */
  fields?: string[];
  /** The object has left its owner's manifest, or its owner goes, so it may be moving to another unit. */
  releasesObject?: boolean;
  /** The unit has applied its new objects by then, and goes on past a denial. */
  followsApply?: boolean;
  /** The pre-upgrade hooks of the release have had their chance by then. */
  followsUpgradeHooks?: boolean;
  /** The unit waits for the Kustomizations and HelmReleases among its objects to go before it deletes the rest. */
  deletesUnitsFirst?: boolean;
  /** The unit has failed, and deletes all its objects to start anew. */
  remediesFailure?: boolean;
  /** An object that no unit owns does not count as removed. */
  ownedOnly?: boolean;
  /** The delete is one item of a collection delete. */
  collection?: boolean;
  /** The object goes straight from storage, so no policy sees it. */
  skipsAdmission?: boolean;
}

export const stuckInTerminating = (actor: string): string => `${actor} is stuck in Terminating`;

/** How to keep the data of an object that `force` would replace. */
export const REPLACE_BY_HAND =
  "undo the edit. To get the new settings, add a second object under a new name, copy the data, and remove this one in a later merge";

/** The step of every delete that a hook's own script sends. */
export const HOOK_STEP: Step = {
  why: (hook) => `hook ${hook} deletes it`,
  ifDenied: stuckInTerminating,
  isRetried: () => false,
  followsUpgradeHooks: true,
};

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
  /** The delete spares what the object owns, as `kubectl delete --cascade=orphan` does. */
  orphan?: boolean;
}

export interface Removal {
  ref: ObjectRef;
  clusterId: ClusterId;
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
  /** The head renders the object too. */
  stillRendered: boolean;
}

export type HookEvent = "pre-upgrade" | "pre-delete";

export interface HookRecord {
  hook: KubeObject;
  release: PlannedUnit;
  event: HookEvent;
  run: HookRun;
  /** The hook fails in every upgrade of the base too, so the change is not to blame. */
  failsOnBaseToo?: boolean;
  /** Whether the hook's RBAC, as it stood while it ran, lets it change or delete an object. */
  mayClear?: (ref: ObjectRef) => boolean;
  /** What the release's hooks do in an upgrade that changes nothing. */
  baseline?: () => Promise<Effects> | undefined;
}

/** An object that a unit of the head sends. */
export interface Applied {
  ref: ObjectRef;
  owner: PlannedUnit;
  /** Of an object that the change does not touch: the changed CRD, policy, Namespace or right that bears on it. */
  setOffBy?: ObjectRef;
}

/** A create or update that is refused. Without `doubt` and `podsOnly`, it is sure to fail its unit. */
export interface FailedApply extends Applied {
  refusal: Refusal;
  /** Why the failure is likely and not certain, as a clause. */
  doubt?: string;
  /** The object is stored, and the Pods that it makes are refused. */
  podsOnly?: boolean;
  /** With `podsOnly`: the unit waits for the Pods, and so fails too. */
  awaited?: boolean;
  /** `force` has deleted the old object by then. */
  afterDelete?: boolean;
  /** Helm stops before it stores a revision, so no remediation follows. */
  beforeRevision?: boolean;
  /** It is the installed release's copy of the object that cannot be read. */
  inStoredManifest?: boolean;
}

/** A write that goes through without some of its fields. */
export interface IgnoredFields extends Applied {
  problems: FieldProblem[];
}

/** A write that goes through, unless a guard that cannot be decided offline refuses it. */
export interface UndecidedWrite extends Applied {
  objection: Objection;
  /** The guard judges the Pods that the object makes. */
  podsOnly?: boolean;
}

/** A release is uninstalled, whether or not its objects are known. */
export interface Uninstall {
  release: PlannedUnit;
  /** The unit as it is at that moment. */
  spec: KubeObject;
  cause: Cause;
}

/** What the event log comes to. */
export interface Effects {
  removals: Removal[];
  hooks: HookRecord[];
  failedApplies: FailedApply[];
}

/** What happened when the head reached a cluster that ran the base. */
export interface Rehearsal extends Effects {
  base: Plan;
  head: Plan;
  events: readonly RehearsalEvent[];
  /** A cluster as it was before the change. */
  before(clusterId: ClusterId): ClusterView;
  /** What happens once the suspended units that the change touches are resumed. Absent where there are none. */
  resumed?: Rehearsal;
  /** What would happen if no guard stood in the way of the controllers' deletes. */
  unguarded(): Promise<Rehearsal>;
}

/** A caller of the API server, with the reason for which it deletes. */
export interface Sender extends Caller {
  cause?: Cause;
}

export type RehearsalEvent =
  | {
      type: "request";
      clusterId: ClusterId;
      sender: Sender;
      request: Request;
      response: Response;
      /** The object as the request found it. */
      live?: KubeObject;
      /** How many finalizers were running. */
      depth: number;
    }
  /** An object leaves its owner and no delete is sent, or a delete may be sent that is not rehearsed. */
  | { type: "left-behind" | "possible-delete"; clusterId: ClusterId; live: KubeObject; cause: Cause; reason: string }
  /** Guards object to the delete of something that only the real cluster holds. */
  | { type: "objection"; clusterId: ClusterId; live: KubeObject; sender: Sender & { cause: Cause }; verdict: Verdict }
  | { type: "failed-apply"; failure: FailedApply }
  | { type: "ignored-fields"; ignored: IgnoredFields }
  | { type: "undecided-write"; write: UndecidedWrite }
  | { type: "hook"; record: HookRecord }
  | ({ type: "uninstall" } & Uninstall)
  /** A hook has failed, so the writes since the event with this index count for nothing. */
  | { type: "rollback"; to: number };

/** The removal at the start of a cascade. */
export function origin(removal: Removal): Removal {
  return removal.cause.after ? origin(removal.cause.after) : removal;
}

export function followsUnknown({ cause: { after } }: Pick<Removal, "cause">): boolean {
  return after !== undefined && (after.outcome === "unknown" || followsUnknown(after));
}

export const placeOf = ({ clusterId, ref }: Pick<Removal, "clusterId" | "ref">): string =>
  `${clusterId} ${refKey(ref)}`;
