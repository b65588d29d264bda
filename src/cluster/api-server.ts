import type { Verdict } from "../admission/request.js";
import type { Kinds } from "../kube/kinds.js";
import { type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { listAt } from "../support/data.js";
import { can, type Target } from "./rbac.js";
import { type Caller, type Refusal, type Request, type Response, verdictOf, type Write } from "./request.js";
import { type Exchange, STAGES } from "./stages.js";
import type { ObjectStore } from "./store.js";

/** What stands around the API server. Without these it admits everything, and no controller runs. */
export interface Surroundings {
  admission?: Exchange["admission"];
  standards?: Exchange["standards"];
  /** Runs the controllers on an object whose delete was admitted, and says whether it is free to go. */
  finalize?(object: KubeObject): Promise<boolean>;
  /** Hears of each answered request, before what it sets off. */
  observe?(exchange: Exchange, response: Response): void;
  /** Runs after each write that went through. */
  written?(caller: Caller, ref: ObjectRef): Promise<void>;
}

// The time is fixed, so that a rehearsal gives the same record each time.
const DELETION_TIME = "2000-01-01T00:00:00Z";

/** The API server of an in-memory cluster. Once the store is filled, `request` is the only way to write to it. */
export class ApiServer {
  constructor(
    public store: ObjectStore,
    private readonly surroundings: Surroundings = {},
  ) {}

  get kinds(): Kinds {
    return this.store.kinds;
  }

  /** What the kubelet and the controllers see, with no request and no RBAC. */
  get view(): ClusterView {
    return this.store;
  }

  can(user: User, verb: string, target: Target): boolean | "unknown" {
    return can(this.store, user, verb, target);
  }

  async request(caller: Caller, request: Request): Promise<Response> {
    const ref = request.verb === "create" ? refOf(request.object) : "ref" in request ? request.ref : undefined;
    const exchange = this.exchangeFor(caller, request, ref && this.store.get(ref));
    const response = await this.answer(exchange);
    this.surroundings.observe?.(exchange, response);
    const [object] = response.ok ? response.objects : [];
    if (!object || request.verb === "get" || request.verb === "list" || request.dryRun) return response;

    const deleted = { ...object, metadata: { ...object.metadata, deletionTimestamp: DELETION_TIME } };
    const stored = request.verb === "delete" ? deleted : object;
    this.store.put(stored);
    if (stored.metadata.deletionTimestamp) await this.finalize(stored);
    await this.surroundings.written?.(caller, refOf(stored));
    return response;
  }

  /** What admission would say to a write that finds `live` in the store. Nothing is sent, stored or observed. */
  async whatIf(user: User, request: Write, live?: KubeObject): Promise<Verdict> {
    return verdictOf(await this.preview({ user }, request, live));
  }

  /** The whole answer to such a write. */
  preview(caller: Caller, request: Write, live?: KubeObject): Promise<Response> {
    return this.answer(this.exchangeFor(caller, request, live));
  }

  /** Gives the controllers a try at an object in Terminating. */
  async finalize(object: KubeObject): Promise<void> {
    const free = (await this.surroundings.finalize?.(object)) ?? listAt(object.metadata, "finalizers").length === 0;
    if (free) this.store.remove(refOf(object));
  }

  private exchangeFor(caller: Caller, request: Request, live: KubeObject | undefined): Exchange {
    const { admission, standards } = this.surroundings;
    return { caller, request, live, cluster: this.store, admission, standards, doubts: [], problems: [] };
  }

  private async answer(exchange: Exchange): Promise<Response> {
    let likely: Refusal | undefined;
    for (const stage of STAGES) {
      const refusal = await stage(exchange);
      if (refusal && refusal.doubt === undefined) return refusal;
      // A later stage may refuse for certain.
      likely ??= refusal;
    }
    if (likely) return likely;
    const { request, object = exchange.live, doubts, problems } = exchange;
    const objects = request.verb === "list" ? this.store.list(request.type, request.namespace) : [object ?? []].flat();
    return { ok: true, objects, doubts, ignored: problems.filter(({ effect }) => effect === "ignored") };
  }
}
