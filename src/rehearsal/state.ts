import type { Objection } from "../admission/request.js";
import type { ClusterBehaviour } from "../cluster/api-server.js";
import type { Caller, Request, Response } from "../cluster/request.js";
import type { ProtectEntry } from "../config/schema.js";
import { type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import type { User } from "../kube/user.js";
import { getOrCreate } from "../support/collections.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { type Cause, followsUnknown, type HookRecord, type RefusedUpdate, type Removal } from "../model/rehearsal.js";
import { Site } from "./target-cluster.js";
import { liveStore } from "../plan/live-store.js";
import { timelineEntry } from "./timeline.js";

export interface WorldSettings {
  protect: ProtectEntry[];
  /** Runs whatever finalizes the object, and says whether it is free to go. */
  finalize: (world: World, clusterId: Site, object: KubeObject) => Promise<boolean>;
}

interface Intent {
  cause: Cause;
  /** The delete happens without admission, or is taken on trust. */
  unjudged?: boolean;
}

const placeKey = (clusterId: Site, ref: ObjectRef) => `${clusterId.name} ${refKey(ref)}`;

export const describeObjection = ({ guard, message }: Objection): string => `${guard}: ${message}`;

/** The state of one rehearsal: the clusters, what each unit has installed, and the record so far. */
export class World {
  /** By unit key: the plan whose objects the unit holds now. */
  installed: Map<string, PlannedUnit>;
  removals = new Map<string, Removal>();
  readonly hooks = new Map<string, HookRecord>();
  readonly refusedUpdates: RefusedUpdate[] = [];
  readonly timeline: string[] = [];
  private readonly sites = new Map<string, Site>();
  private readonly intents = new WeakMap<Caller, Intent>();
  private readonly finalizing = new Set<string>();
  private readonly stuck = new Map<string, { clusterId: Site; ref: ObjectRef }>();

  constructor(
    readonly base: Plan,
    readonly head: Plan,
    readonly settings: WorldSettings,
  ) {
    this.installed = new Map(base.units);
  }

  clusterId(name: string): Site {
    return getOrCreate(this.sites, name, () => {
      // Only charts and their hooks read an inventory, and writing one for every object is not free.
      const units = [...this.base.units.values(), ...this.head.units.values()];
      const inventories = units.some((unit) => unit.job.looksUp || unit.hooks.length > 0);
      const before = liveStore(name, this.base.store, this.base.units.values(), inventories);
      return new Site(name, before, this.settings.protect, (clusterId) => this.behaviour(clusterId));
    });
  }

  removalOf(clusterId: Site, ref: ObjectRef): Removal | undefined {
    return this.removals.get(placeKey(clusterId, ref));
  }

  /** Sends a controller's delete through the door, and says whether it was accepted. */
  async delete(clusterId: Site, ref: ObjectRef, caller: Caller, intent: Intent): Promise<Response | undefined> {
    const live = clusterId.live(ref);
    if (!live || live.metadata.deletionTimestamp) return undefined;
    const sender = { ...caller };
    this.intents.set(sender, intent);
    return clusterId.cluster.request(sender, { verb: "delete", ref, collection: intent.cause.step === "namespace" });
  }

  /** Records that an object leaves its owner and no delete is sent. */
  orphan(clusterId: Site, ref: ObjectRef, cause: Cause, reason: string): void {
    const adopted = this.head.ownersOf(clusterId.name, ref).length > 0;
    if (adopted || this.removalOf(clusterId, ref)) return;
    this.record(clusterId, ref, { outcome: "orphaned", cause, denials: [], reasons: [reason] });
  }

  /** Records a delete that may be sent, without rehearsing what it would set off. */
  doubt(clusterId: Site, ref: ObjectRef, cause: Cause, reason: string): void {
    this.record(clusterId, ref, { outcome: "unknown", cause, denials: [], reasons: [reason] });
  }

  /** Returns the way back to this moment. Denials met on the way stay on record: they explain the failure. */
  checkpoint(): () => void {
    const restores = [...this.sites.values()].map((clusterId) => clusterId.checkpoint());
    const [installed, removals] = [new Map(this.installed), new Map(this.removals)];
    return () => {
      for (const restore of restores) restore();
      for (const [key, removal] of this.removals) if (removal.outcome === "blocked") removals.set(key, removal);
      this.installed = installed;
      this.removals = removals;
    };
  }

  private behaviour(clusterId: Site): ClusterBehaviour {
    return {
      // The controllers' creates and updates are taken to pass: dry runs and other linters cover those.
      admit: (request, caller) => {
        const judged = request.operation === "DELETE" ? !this.intents.get(caller)?.unjudged : caller.checkRbac;
        return judged ? clusterId.judge(request) : Promise.resolve({ denials: [], doubts: [] });
      },
      observe: (caller, request, response) => {
        this.timeline.push(timelineEntry(caller, request, response, this.finalizing.size));
        this.recordDelete(clusterId, caller, request, response);
      },
      finalize: (object) => this.finalize(clusterId, object),
      written: async (caller, ref) => {
        if (!caller.hook) return;
        clusterId.enforce(ref);
        if (caller.checkRbac) await this.retryStuck(caller);
      },
    };
  }

  private async finalize(clusterId: Site, object: KubeObject): Promise<boolean> {
    const ref = refOf(object);
    const key = placeKey(clusterId, ref);
    if (this.finalizing.has(key)) return false;
    this.finalizing.add(key);
    const free = await this.settings.finalize(this, clusterId, object);
    this.finalizing.delete(key);
    if (free) this.stuck.delete(key);
    else this.stuck.set(key, { clusterId, ref });
    return free;
  }

  /** Finalizers retry without end, so a hook may clear the way after it has sent the delete. */
  private async retryStuck(caller: Caller): Promise<void> {
    for (const { clusterId, ref } of [...this.stuck.values()]) {
      const live = clusterId.live(ref);
      if (live?.metadata.deletionTimestamp) await clusterId.cluster.finalize(live, caller);
    }
  }

  private recordDelete(clusterId: Site, caller: Caller, request: Request, response: Response): void {
    if (request.verb !== "delete" || request.dryRun) return;
    const intent = this.intents.get(caller);
    // A hook's refused delete is its own affair; the controller's delete decides the outcome.
    const cause =
      intent?.cause ?? (caller.hook && response.ok ? { step: "hook" as const, by: caller.hook } : undefined);
    if (!cause || clusterId.live(request.ref)?.metadata.deletionTimestamp) return;
    const denials = response.ok ? [] : response.denials;
    const reasons = [...(cause.doubt ? [cause.doubt] : []), ...(response.ok ? response.doubts.map(describeObjection) : [])];
    const certain = response.ok ? (cause.step === "hook" ? "cleaned-up" : "deleted") : "blocked";
    const outcome = reasons.length > 0 ? "unknown" : certain;
    // The first denial is the one that the user will meet, unless only this one is sure to come.
    const earlier = this.removalOf(clusterId, request.ref);
    if (
      outcome === "blocked" &&
      earlier?.outcome === "blocked" &&
      (!followsUnknown(earlier) || followsUnknown({ cause }))
    )
      return;
    this.record(clusterId, request.ref, { outcome, cause, denials, reasons, sender: caller.user });
  }

  private record(
    clusterId: Site,
    ref: ObjectRef,
    facts: Pick<Removal, "outcome" | "cause" | "denials" | "reasons"> & { sender?: User },
  ): void {
    const object = clusterId.live(ref);
    if (!object || !clusterId.before.get(ref)) return;
    const candidates = this.base.ownersOf(clusterId.name, ref);
    const owner = candidates.find(({ key }) => key === refKey(facts.cause.by)) ?? candidates.at(-1);
    // Replacing a hook object that an earlier release left behind removes nothing of the user's.
    if (!owner && facts.cause.step === "hook-replace") return;
    const kept = this.head.ownersOf(clusterId.name, ref).length > 0;
    const removal = { ref, clusterId: clusterId.name, object, owners: this.base.chainOf(owner), kept, ...facts };
    this.removals.set(placeKey(clusterId, ref), removal);
  }
}
