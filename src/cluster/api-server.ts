import type { AdmissionRequest, Verdict } from "../admission/request.js";
import type { Kinds } from "../kube/kinds.js";
import { type GroupKind, type KubeObject, type ObjectRef, refOf, versionOf } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { listAt } from "../support/data.js";
import { immutableChanges } from "./immutable.js";
import { authorize } from "./rbac.js";
import { type Caller, InvalidChange, type Refusal, type Request, type Response, type Success } from "./request.js";
import type { ObjectStore } from "./store.js";
import { asStored } from "./stored-form.js";

type Write = Exclude<Request, { verb: "get" | "list" }>;
type Target = GroupKind & { namespace?: string; name?: string; subresource?: string };

/** What stands behind the door. Without these the cluster admits everything and no controller runs. */
export interface ClusterBehaviour {
  admit?(request: AdmissionRequest, caller: Caller): Promise<Verdict>;
  /** Runs the controllers on an object whose delete was admitted, and says whether it is free to go. */
  finalize?(object: KubeObject, caller: Caller): Promise<boolean>;
  /** Hears of each answered request, before what it sets off. */
  observe?(caller: Caller, request: Request, response: Response): void;
  /** Runs after each write that went through. */
  written?(caller: Caller, ref: ObjectRef): Promise<void>;
}

// Fixed, so that a rehearsal gives the same record each time.
const DELETION_TIME = "2000-01-01T00:00:00Z";

const success = (objects: KubeObject[], verdict?: Verdict): Success => ({
  ok: true,
  objects,
  doubts: verdict?.doubts ?? [],
});
const refusal = (reason: Refusal["reason"], message: string): Refusal => ({ ok: false, reason, message, denials: [] });

/** The in-memory cluster and its one door: RBAC, then validation, then admission, then the store. */
export class ApiServer {
  constructor(
    public store: ObjectStore,
    private readonly behaviour: ClusterBehaviour = {},
  ) {}

  get kinds(): Kinds {
    return this.store.kinds;
  }

  /** What the kubelet and the controllers see, with no request and no RBAC. */
  get view(): ClusterView {
    return this.store;
  }

  /** Whether RBAC grants the verb; "unknown" when it hangs on a role that was not rendered. */
  can(user: User, verb: string, target: Target): boolean | "unknown" {
    return authorize(this.store, user, verb, { ...target, resource: this.resourceOf(target) });
  }

  async request(caller: Caller, request: Request): Promise<Response> {
    const target = targetOf(request);
    const allowed = caller.checkRbac ? this.can(caller.user, request.verb, target) : true;
    let response = allowed ? await this.answer(caller, request) : this.forbid(caller.user, request.verb, target);
    if (allowed === "unknown" && response.ok) {
      const message = `a role bound to ${caller.user.username} was not rendered; add it to "existing"`;
      response = { ...response, doubts: [...response.doubts, { guard: "RBAC", message }] };
    }
    this.behaviour.observe?.(caller, request, response);
    const [object] = response.ok ? response.objects : [];
    if (object && request.verb !== "get" && request.verb !== "list" && !request.dryRun) {
      await this.commit(caller, request, object);
    }
    return response;
  }

  /** Gives the controllers another try at an object in Terminating. */
  async finalize(object: KubeObject, caller: Caller): Promise<void> {
    const free =
      (await this.behaviour.finalize?.(object, caller)) ?? listAt(object.metadata, "finalizers").length === 0;
    if (free) this.store.remove(refOf(object));
  }

  private async answer(caller: Caller, request: Request): Promise<Response> {
    if (request.verb === "list") return success(this.store.list(request.type, request.namespace));
    const ref = request.verb === "create" ? refOf(request.object) : request.ref;
    const live = this.store.get(ref);
    if (request.verb === "create") {
      if (live) return refusal("AlreadyExists", `${this.resourceName(ref)} "${ref.name}" already exists`);
      return this.admit(caller, request, asStored(request.object), null);
    }
    if (!live) return refusal("NotFound", `${this.resourceName(ref)} "${ref.name}" not found`);
    if (request.verb === "get") return success([live]);
    if (request.verb === "delete") return this.admit(caller, request, null, live);
    try {
      const changed = asStored(request.change(live));
      const [frozen] = immutableChanges(live, changed);
      if (frozen) throw new InvalidChange(`${frozen.field}: field is immutable`);
      return await this.admit(caller, request, changed, live);
    } catch (error) {
      if (error instanceof InvalidChange) return refusal("Invalid", error.message);
      throw error;
    }
  }

  private async admit(
    caller: Caller,
    request: Write,
    object: KubeObject | null,
    oldObject: KubeObject | null,
  ): Promise<Response> {
    const subject = (object ?? oldObject) as KubeObject;
    const ref = refOf(subject);
    const verdict = await this.behaviour.admit?.(
      {
        operation: !object ? "DELETE" : oldObject ? "UPDATE" : "CREATE",
        ref,
        resource: this.kinds.describe(ref, versionOf(subject.apiVersion)),
        object,
        oldObject,
        user: caller.user,
        collection: request.verb === "delete" && request.collection,
        dryRun: request.dryRun,
      },
      caller,
    );
    const [denial] = verdict?.denials ?? [];
    if (!verdict || !denial) return success([subject], verdict);
    return { ...refusal("Denied", `${denial.guard} denied the request: ${denial.message}`), denials: verdict.denials };
  }

  private async commit(caller: Caller, request: Write, object: KubeObject): Promise<void> {
    const stored =
      request.verb === "delete"
        ? { ...object, metadata: { ...object.metadata, deletionTimestamp: DELETION_TIME } }
        : object;
    this.store.put(stored);
    if (stored.metadata.deletionTimestamp) await this.finalize(stored, caller);
    await this.behaviour.written?.(caller, refOf(stored));
  }

  private forbid(user: User, verb: string, target: Target): Refusal {
    const subject = this.resourceName(target) + (target.name ? ` "${target.name}"` : "");
    const resource = `resource "${this.resourceOf(target)}" in API group "${target.group}"`;
    const scope = target.namespace ? `in the namespace "${target.namespace}"` : "at the cluster scope";
    return refusal("Forbidden", `${subject} is forbidden: User "${user.username}" cannot ${verb} ${resource} ${scope}`);
  }

  private resourceOf(target: Target): string {
    return this.kinds.describe(target).plural + (target.subresource ? `/${target.subresource}` : "");
  }

  private resourceName(type: GroupKind): string {
    const { plural } = this.kinds.describe(type);
    return type.group ? `${plural}.${type.group}` : plural;
  }
}

/** What RBAC sees of a request. A create carries no name, so `resourceNames` never grants one. */
function targetOf(request: Request): Target {
  if (request.verb === "list") return { ...request.type, namespace: request.namespace, name: request.name };
  if (request.verb === "create") return { ...refOf(request.object), name: undefined };
  return "subresource" in request ? { ...request.ref, subresource: request.subresource } : request.ref;
}
