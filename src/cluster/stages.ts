// The checks that a request passes, in the order of the real API server.
import type { Admission } from "../admission/admission.js";
import type { Objection } from "../admission/request.js";
import { type GroupKind, type KubeObject, type ObjectRef, refOf, versionOf } from "../kube/object.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { immutableChanges } from "./immutable.js";
import { authorize } from "./rbac.js";
import { type Caller, InvalidChange, type Refusal, type Request } from "./request.js";
import { asStored } from "./stored-form.js";

/** One request on its way through the stages. */
export interface Exchange {
  readonly caller: Caller;
  readonly request: Request;
  readonly cluster: ClusterView;
  /** Absent where the cluster admits everything. */
  readonly admission?: Pick<Admission, "judge">;
  /** The object that the request names, as it is stored. */
  readonly live?: KubeObject;
  /** What a create or update would store. */
  object?: KubeObject;
  doubts: Objection[];
}

type Stage = (exchange: Exchange) => Refusal | undefined | Promise<Refusal | undefined>;

export const STAGES: readonly Stage[] = [checkRbac, resolveObject, validate, admit];

export type Target = GroupKind & { namespace?: string; name?: string; subresource?: string };

/** Whether RBAC grants the verb; "unknown" when it hangs on a role that was not rendered. */
export function can(cluster: ClusterView, user: User, verb: string, target: Target): boolean | "unknown" {
  return authorize(cluster, user, verb, { ...target, resource: resourceOf(cluster, target) });
}

function checkRbac({ caller: { user, checkRbac }, request, cluster, doubts }: Exchange): Refusal | undefined {
  if (!checkRbac) return undefined;
  const target = targetOf(request);
  const allowed = can(cluster, user, request.verb, target);
  if (allowed === "unknown") {
    doubts.push({ guard: "RBAC", message: `a role bound to ${user.username} was not rendered; add it to "existing"` });
  }
  if (allowed) return undefined;
  const resource = `resource "${resourceOf(cluster, target)}" in API group "${target.group}"`;
  const scope = target.namespace ? `in the namespace "${target.namespace}"` : "at the cluster scope";
  const problem = `User "${user.username}" cannot ${request.verb} ${resource} ${scope}`;
  return { ok: false, reason: "Forbidden", message: `${describe(cluster, target)} is forbidden: ${problem}` };
}

function resolveObject(exchange: Exchange): Refusal | undefined {
  const { request, cluster, live } = exchange;
  if (request.verb === "list") return undefined;
  if (request.verb === "create") {
    exchange.object = asStored(request.object);
    return live && { ok: false, reason: "AlreadyExists", message: `${describe(cluster, refOf(live))} already exists` };
  }
  if (!live) return { ok: false, reason: "NotFound", message: `${describe(cluster, request.ref)} not found` };
  try {
    if ("change" in request) exchange.object = asStored(request.change(live));
    return undefined;
  } catch (error) {
    if (error instanceof InvalidChange) return { ok: false, reason: "Invalid", message: error.message };
    throw error;
  }
}

function validate({ live, object }: Exchange): Refusal | undefined {
  const changes = live && object ? immutableChanges(live, object) : [];
  return changes[0] && { ok: false, reason: "Immutable", changes, message: `${changes[0].field}: field is immutable` };
}

async function admit(exchange: Exchange): Promise<Refusal | undefined> {
  const { caller, request, cluster, admission, live, object } = exchange;
  const subject = object ?? live;
  if (!admission || !subject || caller.skipAdmission || request.verb === "get" || request.verb === "list") return;
  const ref = refOf(subject);
  const verdict = await admission.judge({
    operation: !object ? "DELETE" : live ? "UPDATE" : "CREATE",
    ref,
    resource: cluster.kinds.describe(ref, versionOf(subject.apiVersion)),
    object: object ?? null,
    oldObject: live ?? null,
    user: caller.user,
    collection: request.verb === "delete" && request.collection,
    dryRun: request.dryRun,
  });
  exchange.doubts.unshift(...verdict.doubts);
  const [denial] = verdict.denials;
  return (
    denial && {
      ok: false,
      reason: "Denied",
      message: `${denial.guard} denied the request: ${denial.message}`,
      ...verdict,
    }
  );
}

/** What RBAC sees of a request. A create carries no name, so `resourceNames` never grants one. */
function targetOf(request: Request): Target {
  if (request.verb === "list") return { ...request.type, namespace: request.namespace, name: request.name };
  if (request.verb === "create") return { ...refOf(request.object), name: undefined };
  return "subresource" in request ? { ...request.ref, subresource: request.subresource } : request.ref;
}

function resourceOf({ kinds }: ClusterView, target: Target): string {
  return kinds.describe(target).plural + (target.subresource ? `/${target.subresource}` : "");
}

function describe({ kinds }: ClusterView, target: Target): string {
  const resource = [kinds.describe(target).plural, target.group].filter(Boolean).join(".");
  return target.name ? `${resource} "${target.name}"` : resource;
}

/** Whether RBAC may let the user change or delete the object. */
export function mayChange(cluster: ClusterView, user: User, ref: ObjectRef): boolean {
  return ["patch", "update", "delete"].some((verb) => can(cluster, user, verb, ref) !== false);
}
