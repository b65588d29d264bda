import type { Verdict } from "../admission/request.js";
import type { Refusal, Request, Response, Write } from "../cluster/request.js";
import type { Variant } from "../config/variant.js";
import type { GroupKind, KubeObject, ObjectRef } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import type { Rendering, RenderJob } from "../render/rendering.js";
import type { RenderContext, RenderServices } from "../render/services.js";
import type { RenderFailure } from "../sources/artifact.js";
import type { Fields } from "../support/data.js";
import type { AppliedObjects, ClusterId, CrdPolicy, Plan, PlannedUnit, UnitSettings, VariantInputs } from "./plan.js";
import type {
  Cause,
  Effects,
  FailedApply,
  HookRecord,
  IgnoredFields,
  Sender,
  UndecidedWrite,
  Uninstall,
} from "./rehearsal.js";

/** All that prunecheck knows about one kind of unit. */
export interface Controller {
  kind: GroupKind;
  /** Its units are charts. They render last, once their values are there, and they reconcile more slowly. */
  runsHelm?: boolean;
  settingsOf(unit: KubeObject): UnitSettings;
  /** The unit once it is no longer suspended. */
  resume?(unit: KubeObject): KubeObject;
  /** The user as which the controller acts for a unit. */
  userOf(unit: KubeObject, home: ClusterView): User;

  /** Resolves the unit's inputs. It runs for every unit on both sides, so what is slow belongs to the job. */
  prepare(unit: KubeObject, context: RenderContext, services: RenderServices): Promise<RenderJob>;
  /** Why the controller would refuse what the head renders, where only the base can tell. */
  vet?(rendered: HeadRendering): Promise<RenderFailure> | undefined;
  /** Adds the owner labels and finalizers. `place` gives an object the namespace that its scope asks for. */
  toApplied(unit: KubeObject, rendering: Rendering, place: (object: KubeObject) => KubeObject): AppliedObjects;
  /** What the controller does with a chart's `crds/`, in an upgrade or else in an install. */
  crdPolicyOf?(unit: KubeObject, isUpgrade: boolean, sides: { base: Plan; inputs: VariantInputs }): CrdPolicy;
  /** The part of `status` that charts and hooks can read from a unit that is in place. */
  statusOf?(unit: PlannedUnit): Fields;
  /** Whether the controller sends no update for this object. */
  leavesAlone?(manifest: KubeObject, live: KubeObject): boolean;
  /** The edit, as a clause, for which the controller deletes everything and starts anew. */
  reinstallReason?(before: PlannedUnit, after: Pick<PlannedUnit, "unit" | "rendering">): string | undefined;

  /** Brings a unit from what it has installed to the head. */
  reconcile(before: PlannedUnit | undefined, after: PlannedUnit, context: ControllerContext): Promise<void>;
  /** Runs the finalizer of a unit whose delete was admitted, and says whether the unit is free to go. */
  finalize(installed: PlannedUnit, deleted: Deleted, context: ControllerContext): Promise<boolean>;
}

export interface HeadRendering {
  unit: KubeObject;
  job: RenderJob;
  rendering: Rendering;
  root: Root;
  base: Plan;
  inputs: VariantInputs;
}

/** An object whose delete was admitted. */
export interface Deleted {
  clusterId: ClusterId;
  live: KubeObject;
  /** The start of the cause of each delete that this one sets off. */
  origin: Pick<Cause, "by" | "after">;
}

/** What the delete of an object that is no unit sets off. */
export interface DeleteHandler {
  handles(object: KubeObject): boolean;
  /** Says whether the object is free to go. */
  onDelete(deleted: Deleted, context: ControllerContext): Promise<boolean>;
}

/** The unit from which a variant is rendered. */
export interface Root {
  unit: KubeObject;
  /** The unit as the cluster holds it. Absent where it only stands for a `path` or `chart` of the configuration. */
  live?: KubeObject;
  /** The source that bootstraps the cluster, which is this repository. */
  source?: ObjectRef;
  /** For objects that name none, where the real root is out of sight. */
  defaultNamespace?: string;
  /** Takes the place of its controller's `prepare`. */
  prepare?: (context: RenderContext, services: RenderServices) => Promise<RenderJob>;
}

/** Everything that acts in a cluster. The planner and the rehearsal know the controllers only through this. */
export interface Controllers {
  /** Undefined for an object that is no unit. */
  of(subject: KubeObject | GroupKind): Controller | undefined;
  deleteHandlers: DeleteHandler[];
  /** `build` renders a candidate, and gives nothing where that fails. On the head, `running` has the base's root. */
  findRoot(
    variant: Variant,
    build: (root: Root) => Promise<KubeObject[] | undefined>,
    running?: KubeObject[],
  ): Promise<Root>;
  /** Plays whatever owns the root, before any unit reconciles. */
  reconcileRoot(context: ControllerContext): Promise<void>;
}

/** What the change alters around objects that it may not touch. Each answer names a changed object. */
export interface Alterations {
  /** Without any, no untouched object can get another answer. */
  readonly any: boolean;
  /** The CRD of this kind. */
  schemaOf(type: GroupKind): ObjectRef | undefined;
  /** The policies, and what they read about this object's surroundings. */
  policiesFor(ref: ObjectRef): ObjectRef[];
  /** A role or binding that the user had or has. */
  rightsOf(user: User): ObjectRef | undefined;
}

/** All that a controller may do. It writes only through the API server, and never sees the event log. */
export interface ControllerContext {
  readonly base: Plan;
  readonly head: Plan;
  /** Releases that the change leaves alone run their hooks too. */
  readonly allHooks: boolean;
  /** The cluster as it is now. */
  live(clusterId: ClusterId): ClusterView;
  /** The cluster before the change. */
  before(clusterId: ClusterId): ClusterView;
  /** The user as which a unit's controller acts. By default the base decides, since a new flag may come too late. */
  userOf(unit: KubeObject, home?: ClusterView): User;
  /** The cluster once the whole merge has arrived. */
  after(clusterId: ClusterId): ClusterView;
  alterations(clusterId: ClusterId): Alterations;
  /** The objects that a unit would render from the head's files, or nothing where it does not render. */
  buildAtHead(unit: KubeObject): Promise<KubeObject[] | undefined>;

  send(clusterId: ClusterId, sender: Sender, request: Request): Promise<Response>;
  /** The answer to a write that finds `live` in the cluster. Nothing is sent. */
  preview(clusterId: ClusterId, sender: Sender, request: Write, live?: KubeObject): Promise<Response>;
  /** Sends a delete, unless the object is gone or going. */
  delete(clusterId: ClusterId, ref: ObjectRef, sender: Sender & { cause: Cause }): Promise<Refusal | undefined>;
  /** Records that an object leaves its owner, and that no delete is sent. */
  leaveBehind(clusterId: ClusterId, ref: ObjectRef, cause: Cause, reason: string): void;
  /** Records a delete that may be sent, without rehearsing what it would set off. */
  mayDelete(clusterId: ClusterId, ref: ObjectRef, cause: Cause, reason: string): void;
  /** What the guards would say to the delete of an object that the rehearsed cluster need not hold. */
  whatIfDeleted(clusterId: ClusterId, live: KubeObject, user: User, as?: { collection: boolean }): Promise<Verdict>;
  /** Records that guards object to the delete of something that only the real cluster holds, such as a Pod. */
  recordObjection(clusterId: ClusterId, live: KubeObject, sender: Sender & { cause: Cause }, verdict: Verdict): void;
  failApply(failure: FailedApply): void;
  ignoreFields(ignored: IgnoredFields): void;
  doubtWrite(write: UndecidedWrite): void;

  /** Runs a hook's Job or Pod, and undoes its writes if it fails. `ownObjects` arrive with the same release. */
  runHook(
    clusterId: ClusterId,
    hook: KubeObject,
    ownObjects: KubeObject[],
  ): Promise<Pick<HookRecord, "run" | "mayClear">>;
  recordHook(record: HookRecord): void;
  recordUninstall(uninstall: Uninstall): void;
  hooks(): HookRecord[];
  /** What has happened so far. */
  effects(): Effects;
  /** Does the work in a rehearsal of its own, whose head is the base. */
  onBaseAlone(work: (context: ControllerContext) => Promise<unknown>): Promise<Effects>;
}
