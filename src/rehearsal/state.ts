import type { Verdict } from "../admission/request.js";
import type { Surroundings } from "../cluster/api-server.js";
import { mayChange } from "../cluster/rbac.js";
import type { Refusal, Request, Response, Write } from "../cluster/request.js";
import type { ProtectEntry } from "../config/schema.js";
import { keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { breakageOf } from "../model/breakage.js";
import type { Alterations, ControllerContext, Controllers, Deleted } from "../model/controller.js";
import { type ClusterId, HOME_CLUSTER, type Plan, type PlannedUnit } from "../model/plan.js";
import {
  type Cause,
  type Effects,
  type FailedApply,
  type HookRecord,
  type IgnoredFields,
  placeOf,
  type Sender,
  type UndecidedWrite,
  type Uninstall,
} from "../model/rehearsal.js";
import { liveStore, remoteEndState } from "../plan/live-store.js";
import { controllerOf } from "../plan/unit-renderer.js";
import { getOrCreate } from "../support/collections.js";
import { findAlterations, type Sides } from "./alterations.js";
import { ChangeOnTrial } from "./change-on-trial.js";
import { EventLog } from "./event-log.js";
import { TargetCluster } from "./target-cluster.js";

export interface RehearsalSettings {
  controllers: Controllers;
  protect: ProtectEntry[];
  allHooks: boolean;
  /** No guard sees the controllers' deletes. */
  unguarded?: boolean;
  buildAtHead: ControllerContext["buildAtHead"];
}

/** The state of one rehearsal: the clusters, what each unit has installed, and the log so far. */
export class RehearsalState implements ControllerContext {
  readonly log: EventLog;
  allHooks: boolean;
  readonly buildAtHead: ControllerContext["buildAtHead"];
  /** By unit key: the plan whose objects the unit holds now. */
  private installed: Map<string, PlannedUnit>;
  private readonly clusters = new Map<ClusterId, TargetCluster>();
  private readonly endStates = new Map<ClusterId, ClusterView>();
  private readonly altered = new Map<ClusterId, Alterations>();
  private readonly finalizing = new Set<string>();
  private readonly terminating = new Map<string, { clusterId: ClusterId; ref: ObjectRef }>();

  constructor(
    readonly base: Plan,
    readonly head: Plan,
    readonly settings: RehearsalSettings,
  ) {
    this.log = new EventLog(base, head, (clusterId, ref) => this.before(clusterId).get(ref) !== undefined);
    this.installed = new Map(base.units);
    this.allHooks = settings.allHooks;
    this.buildAtHead = settings.buildAtHead;
  }

  cluster(clusterId: ClusterId): TargetCluster {
    return getOrCreate(this.clusters, clusterId, () => {
      // Only charts and their hooks read a unit's status, and writing every inventory is not free.
      const units = [...this.base.units.values(), ...this.head.units.values()];
      const readsStatus = units.some((unit) => unit.job.looksUp || unit.hooks.length > 0);
      const before = liveStore(clusterId, this.base, readsStatus ? this.settings.controllers : undefined);
      return new TargetCluster(before, this.settings.protect, this.surroundingsOf(clusterId));
    });
  }

  async reconcile(after: PlannedUnit): Promise<void> {
    // An object without a namespace fails the apply, although the unit has rendered.
    if (!after.failure && breakageOf(after, this.base, this.head)) return;
    const counterpart = this.head.counterpartIn(this.base, after);
    const before = counterpart && this.installed.get(counterpart.key);
    await controllerOf(this.settings.controllers, after.unit).reconcile(before, after, this);
    this.installed.set(after.key, after);
  }

  live(clusterId: ClusterId): ClusterView {
    return this.cluster(clusterId).server.view;
  }

  before(clusterId: ClusterId): ClusterView {
    return this.cluster(clusterId).before;
  }

  userOf(unit: KubeObject, home = this.before(HOME_CLUSTER)): User {
    return controllerOf(this.settings.controllers, unit).userOf(unit, home);
  }

  after(clusterId: ClusterId): ClusterView {
    return getOrCreate(this.endStates, clusterId, () =>
      clusterId === HOME_CLUSTER ? this.head.store : remoteEndState(clusterId, this.base, this.head),
    );
  }

  alterations(clusterId: ClusterId): Alterations {
    return getOrCreate(this.altered, clusterId, () => findAlterations(this.sidesOf(clusterId)));
  }

  preview(clusterId: ClusterId, sender: Sender, request: Write, live?: KubeObject): Promise<Response> {
    return this.cluster(clusterId).server.preview(sender, request, live);
  }

  send(clusterId: ClusterId, sender: Sender, request: Request): Promise<Response> {
    return this.cluster(clusterId).server.request(sender, request);
  }

  async delete(clusterId: ClusterId, ref: ObjectRef, sender: Sender & { cause: Cause }): Promise<Refusal | undefined> {
    const live = this.live(clusterId).get(ref);
    if (!live || live.metadata.deletionTimestamp) return undefined;
    const { skipsAdmission, collection = false } = sender.cause.step;
    const caller = { skipAdmission: skipsAdmission ?? this.settings.unguarded, ...sender };
    const response = await this.send(clusterId, caller, { verb: "delete", ref, collection });
    return response.ok ? undefined : response;
  }

  leaveBehind(clusterId: ClusterId, ref: ObjectRef, cause: Cause, reason: string): void {
    const live = this.live(clusterId).get(ref);
    if (live) this.log.append({ type: "left-behind", clusterId, live, cause, reason });
  }

  mayDelete(clusterId: ClusterId, ref: ObjectRef, cause: Cause, reason: string): void {
    const live = this.live(clusterId).get(ref);
    if (live) this.log.append({ type: "possible-delete", clusterId, live, cause, reason });
  }

  whatIfDeleted(clusterId: ClusterId, live: KubeObject, user: User, as?: { collection: boolean }): Promise<Verdict> {
    return this.cluster(clusterId).server.whatIf(user, { verb: "delete", ref: refOf(live), ...as }, live);
  }

  recordObjection(clusterId: ClusterId, live: KubeObject, sender: Sender & { cause: Cause }, verdict: Verdict): void {
    this.log.append({ type: "objection", clusterId, live, sender, verdict });
  }

  failApply(failure: FailedApply): void {
    this.log.append({ type: "failed-apply", failure });
  }

  ignoreFields(ignored: IgnoredFields): void {
    this.log.append({ type: "ignored-fields", ignored });
  }

  doubtWrite(write: UndecidedWrite): void {
    this.log.append({ type: "undecided-write", write });
  }

  async runHook(clusterId: ClusterId, hook: KubeObject, ownObjects: KubeObject[]) {
    const { runWorkload } = await import("../hooks/workload.js");
    const { server } = this.cluster(clusterId);
    const rights = server.store.copy();
    const rollBack = this.checkpoint();
    const own = new Set(ownObjects.map(keyOf));
    // An object is sure to be missing if the release has yet to make it, or if the change has removed it.
    const arrivesLater = (ref: ObjectRef) => own.has(refKey(ref)) || this.log.removalOf(clusterId, ref) !== undefined;
    const run = await runWorkload(hook, server, { arrivesLater });
    if (run.result === "failed") rollBack();
    return { run, mayClear: (ref: ObjectRef) => mayChange(rights, run.user, ref) };
  }

  recordHook(record: HookRecord): void {
    this.log.append({ type: "hook", record });
  }

  recordUninstall(uninstall: Uninstall): void {
    this.log.append({ type: "uninstall", ...uninstall });
  }

  hooks(): HookRecord[] {
    return this.log.hooks();
  }

  effects(): Effects {
    return this.log.effects();
  }

  async onBaseAlone(work: (context: ControllerContext) => Promise<unknown>): Promise<Effects> {
    const unchanged = new RehearsalState(this.base, this.base, this.settings);
    await work(unchanged);
    return unchanged.log.effects();
  }

  private checkpoint(): () => void {
    const restores = [...this.clusters.values()].map((cluster) => cluster.checkpoint());
    const [installed, to] = [new Map(this.installed), this.log.events.length];
    return () => {
      for (const restore of restores) restore();
      this.installed = installed;
      this.log.append({ type: "rollback", to });
    };
  }

  private sidesOf(clusterId: ClusterId): Sides {
    const { base, head } = this;
    const before = clusterId === HOME_CLUSTER ? base.store : liveStore(clusterId, base);
    return { clusterId, base, head, before, after: this.after(clusterId) };
  }

  private surroundingsOf(clusterId: ClusterId): Surroundings {
    return {
      standards: new ChangeOnTrial(this.sidesOf(clusterId), this.settings.controllers),
      observe: ({ caller: sender, request, live }, response) =>
        this.log.append({ type: "request", clusterId, sender, request, response, live, depth: this.finalizing.size }),
      finalize: (live) => this.finalize(clusterId, live),
      written: async (caller, ref) => {
        if (!caller.hook) return;
        this.cluster(clusterId).enforce(ref);
        if (caller.checkRbac) await this.retryFinalizers();
      },
    };
  }

  private async finalize(clusterId: ClusterId, live: KubeObject): Promise<boolean> {
    const ref = refOf(live);
    const place = placeOf({ clusterId, ref });
    if (this.finalizing.has(place)) return false;
    this.finalizing.add(place);
    const free = await this.setOff({ clusterId, live, origin: { by: ref, after: this.log.removalOf(clusterId, ref) } });
    this.finalizing.delete(place);
    if (free) this.terminating.delete(place);
    else this.terminating.set(place, { clusterId, ref });
    return free;
  }

  /** Finalizers of controllers that are not rehearsed only delay a delete, so they are taken to finish. */
  private async setOff(deleted: Deleted): Promise<boolean> {
    const { clusterId, live } = deleted;
    const { controllers } = this.settings;
    let free = true;
    const installed = clusterId === HOME_CLUSTER ? this.installed.get(keyOf(live)) : undefined;
    if (installed) free = await controllerOf(controllers, live).finalize(installed, deleted, this);
    if (installed && free) this.installed.delete(installed.key);
    for (const handler of controllers.deleteHandlers) {
      if (handler.handles(live)) free = (await handler.onDelete(deleted, this)) && free;
    }
    return free;
  }

  /** Finalizers retry without end, so a hook may clear the way after it has sent the delete. */
  private async retryFinalizers(): Promise<void> {
    for (const { clusterId, ref } of [...this.terminating.values()]) {
      const live = this.live(clusterId).get(ref);
      if (live?.metadata.deletionTimestamp) await this.cluster(clusterId).server.finalize(live);
    }
  }
}
