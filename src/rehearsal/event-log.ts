import { describeObjection } from "../admission/request.js";
import { verdictOf } from "../cluster/request.js";
import { keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import type { ClusterId, Plan } from "../model/plan.js";
import {
  type Cause,
  type Effects,
  followsUnknown,
  HOOK_STEP,
  type HookRecord,
  placeOf,
  type RehearsalEvent,
  type Removal,
} from "../model/rehearsal.js";
import { getOrCreate } from "../support/collections.js";

type RequestEvent = Extract<RehearsalEvent, { type: "request" }>;
type ObjectionEvent = Extract<RehearsalEvent, { type: "objection" }>;
type Facts = Pick<Removal, "outcome" | "cause" | "denials" | "reasons" | "sender">;

/** Everything that happens in one rehearsal, in order. The removals follow from the events alone. */
export class EventLog {
  readonly events: RehearsalEvent[] = [];
  /** By place: each removal that an event gave, with that event's index. The last one holds. */
  private readonly histories = new Map<string, { index: number; removal: Removal }[]>();

  constructor(
    private readonly base: Plan,
    private readonly head: Plan,
    private readonly existedBefore: (clusterId: ClusterId, ref: ObjectRef) => boolean,
  ) {}

  append(event: RehearsalEvent): void {
    this.events.push(event);
    if (event.type === "request") this.noteDelete(event);
    else if (event.type === "objection") this.noteObjection(event);
    else if (event.type === "rollback") this.rollBack(event.to);
    else if (event.type === "left-behind" || event.type === "possible-delete") {
      const { clusterId, live, cause, reason } = event;
      const ref = refOf(live);
      const isAccountedFor = this.head.ownersOf(clusterId, ref).length > 0 || this.removalOf(clusterId, ref);
      if (event.type === "left-behind" && isAccountedFor) return;
      const outcome = event.type === "left-behind" ? "orphaned" : "unknown";
      this.note(clusterId, live, { outcome, cause, denials: [], reasons: [reason] });
    }
  }

  removalOf(clusterId: ClusterId, ref: ObjectRef): Removal | undefined {
    return this.histories.get(placeOf({ clusterId, ref }))?.at(-1)?.removal;
  }

  /** A hook that runs again, as a finalizer retries, counts by its last run. */
  hooks(): HookRecord[] {
    const records = this.events.flatMap((event) => (event.type === "hook" ? [event.record] : []));
    return [...new Map(records.map((it) => [`${it.release.key} ${it.event} ${keyOf(it.hook)}`, it])).values()];
  }

  effects(): Effects {
    return {
      removals: [...this.histories.values()].flatMap((history) => history.at(-1)?.removal ?? []),
      hooks: this.hooks(),
      failedApplies: this.events.flatMap((event) => (event.type === "failed-apply" ? [event.failure] : [])),
    };
  }

  private noteDelete({ clusterId, sender, request, response, live }: RequestEvent): void {
    if (request.verb !== "delete" || request.dryRun || !live || live.metadata.deletionTimestamp) return;
    // A hook's refused delete is its own affair; the controller's delete decides the outcome.
    const byHook =
      sender.hook && response.ok ? { step: HOOK_STEP, by: sender.hook, orphan: request.orphan } : undefined;
    const cause: Cause | undefined = sender.cause ?? byHook;
    if (!cause) return;
    const reasons = [
      ...(cause.doubt ? [cause.doubt] : []),
      ...(response.ok ? response.doubts.map(describeObjection) : []),
    ];
    const certain = response.ok ? (cause.step === HOOK_STEP ? "cleaned-up" : "deleted") : "blocked";
    const outcome = reasons.length > 0 ? "unknown" : certain;
    // The first denial is the one that the user will meet, unless only this one is sure to come.
    const earlier = this.removalOf(clusterId, request.ref);
    const repeatsDenial = outcome === "blocked" && earlier?.outcome === "blocked";
    if (repeatsDenial && (!followsUnknown(earlier) || followsUnknown({ cause }))) return;
    this.note(clusterId, live, { outcome, cause, denials: verdictOf(response).denials, reasons, sender: sender.user });
  }

  private noteObjection({ clusterId, live, sender: { user, cause }, verdict }: ObjectionEvent): void {
    const { denials, doubts } = verdict;
    const reasons = [
      ...(cause.doubt ? [cause.doubt] : []),
      ...(denials.length > 0 ? [] : doubts.map(describeObjection)),
    ];
    this.record(clusterId, live, {
      outcome: reasons.length > 0 ? "unknown" : "blocked",
      cause,
      denials,
      reasons,
      sender: user,
    });
  }

  private note(clusterId: ClusterId, object: KubeObject, facts: Facts): void {
    if (this.existedBefore(clusterId, refOf(object))) this.record(clusterId, object, facts);
  }

  private record(clusterId: ClusterId, object: KubeObject, facts: Facts): void {
    const ref = refOf(object);
    const candidates = this.base.ownersOf(clusterId, ref);
    const owner = candidates.find(({ key }) => key === refKey(facts.cause.by)) ?? candidates.at(-1);
    if (!owner && facts.cause.step.ownedOnly) return;
    const stillRendered = this.head.ownersOf(clusterId, ref).length > 0;
    const removal = { ref, clusterId, object, owners: this.base.chainOf(owner), stillRendered, ...facts };
    getOrCreate(this.histories, placeOf(removal), () => []).push({ index: this.events.length - 1, removal });
  }

  /** Denials stay on record, since they explain why the hook failed. */
  private rollBack(to: number): void {
    for (const [place, history] of this.histories) {
      if (history.at(-1)?.removal.outcome === "blocked") continue;
      const earlier = history.filter(({ index }) => index < to);
      if (earlier.length > 0) this.histories.set(place, earlier);
      else this.histories.delete(place);
    }
  }
}
