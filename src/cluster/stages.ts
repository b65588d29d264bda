// The checks that a request passes, in the order of the real API server.
import type { Admission } from "../admission/admission.js";
import { admissionRequest, type Objection, type Verdict } from "../admission/request.js";
import { type KubeObject, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { uniqueBy } from "../support/collections.js";
import { type ImmutableChange, immutableChanges } from "./immutable.js";
import { can, describe, forbidden, type Target } from "./rbac.js";
import {
  type Caller,
  InvalidChange,
  type ManifestWrite,
  type Refusal,
  type Request,
  type Standards,
} from "./request.js";
import { asStored } from "./stored-form.js";
import { type FieldProblem, printPath } from "./validation/problem.js";

/** One request on its way through the stages. */
export interface Exchange {
  readonly caller: Caller;
  readonly request: Request;
  readonly cluster: ClusterView;
  /** Absent where the cluster admits everything. */
  readonly admission?: Pick<Admission, "judge">;
  /** Absent where the cluster takes every manifest. */
  readonly standards?: Standards;
  /** The object that the request names, as it is stored. */
  readonly live?: KubeObject;
  /** What a create or update would store. */
  object?: KubeObject;
  doubts: Objection[];
  /** What is wrong with a manifest. */
  problems: FieldProblem[];
}

type Stage = (exchange: Exchange) => Refusal | undefined | Promise<Refusal | undefined>;

export const STAGES: readonly Stage[] = [
  checkRbac,
  resolveObject,
  decode,
  checkImmutable,
  validate,
  validateForHook,
  admit,
];

function checkRbac(exchange: Exchange): Refusal | undefined {
  const { caller, request, cluster, doubts } = exchange;
  if (!caller.checkRbac) return undefined;
  const write = manifestWriteOf(exchange);
  if (write) {
    const objection = exchange.standards?.authorize(write);
    return objection && { ok: false, reason: "Forbidden", message: objection.message, doubt: objection.doubt };
  }
  const target = targetOf(request);
  const allowed = can(cluster, caller.user, request.verb, target);
  if (allowed === "unknown") {
    const message = `a role bound to ${caller.user.username} was not rendered; add it to "existing"`;
    doubts.push({ guard: "RBAC", message });
  }
  if (allowed) return undefined;
  return { ok: false, reason: "Forbidden", message: forbidden(cluster, caller.user, request.verb, target) };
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
    if (error instanceof InvalidChange) return { ok: false, reason: "Invalid", problems: [], message: error.message };
    throw error;
  }
}

/** The server must be able to read a manifest before it can validate it. */
async function decode(exchange: Exchange): Promise<Refusal | undefined> {
  const write = manifestWriteOf(exchange);
  exchange.problems = (write && (await exchange.standards?.validate(write))) ?? [];
  return invalid(exchange.problems.filter(({ effect }) => effect === "malformed"));
}

async function checkImmutable({ live, object, problems }: Exchange): Promise<Refusal | undefined> {
  let listed = live && object ? immutableChanges(live, object) : [];
  if (live && object && listed.length > 0) {
    const { withoutUnknownFields } = await import("./validation/built-in.js");
    listed = immutableChanges(await withoutUnknownFields(live), await withoutUnknownFields(object));
  }
  const found = problems
    .filter(({ immutable }) => immutable)
    .map(({ path, message, fix, doubt }): ImmutableChange => ({ field: printPath(path), message, fix, doubt }));
  const { kept: changes, doubt } = surest(uniqueBy([...listed, ...found], ({ field }) => field));
  const [first] = changes;
  const message = first?.message ?? `${first?.field ?? ""}: field is immutable`;
  return first && { ok: false, reason: "Immutable", changes, message, doubt };
}

function validate({ problems }: Exchange): Refusal | undefined {
  return invalid(problems.filter(({ effect, immutable }) => effect === "invalid" && !immutable));
}

/** A hook runs while the merge is still arriving, so what the head's schemas have against its write is a doubt. */
async function validateForHook({ caller, request, standards, live, object, doubts }: Exchange): Promise<undefined> {
  if (!caller.hook || !caller.checkRbac || !standards || !object || ("apply" in request && request.apply)) return;
  const problemsOf = (manifest: KubeObject) =>
    standards.validate({ manifest, live, user: caller.user, applier: "helm-client-side" });
  // kubectl asks the server to refuse unknown fields, except in a patch.
  const found = (await problemsOf(object)).filter(({ effect }) => effect !== "ignored" || request.verb !== "patch");
  const old = live && found.length > 0 ? await problemsOf(live) : [];
  const fresh = found.find(({ message }) => !old.some((problem) => problem.message === message));
  if (fresh) doubts.push({ guard: "the API server", message: fresh.message });
}

async function admit(exchange: Exchange): Promise<Refusal | undefined> {
  const verdict = exchange.caller.skipAdmission ? undefined : await verdictFor(exchange);
  if (!verdict) return undefined;
  exchange.doubts.unshift(...verdict.doubts);
  const { kept: denials, doubt } = surest(verdict.denials);
  const [first] = denials;
  if (!first) return undefined;
  const message = `${first.guard} denied the request: ${first.message}`;
  return { ok: false, reason: "Denied", message, ...verdict, denials, doubt };
}

function verdictFor(exchange: Exchange): Promise<Verdict> | undefined {
  const { caller, request, cluster, admission, live, object } = exchange;
  if (request.verb === "get" || request.verb === "list") return undefined;
  const write = manifestWriteOf(exchange);
  if (write) return exchange.standards?.admit(write);
  const asked = admissionRequest(cluster, caller.user, object, live);
  return admission?.judge({
    ...asked,
    collection: request.verb === "delete" && request.collection,
    dryRun: request.dryRun,
  });
}

function manifestWriteOf({ caller: { user }, request, live }: Exchange): ManifestWrite | undefined {
  return "apply" in request && request.apply ? { ...request.apply, user, live } : undefined;
}

function invalid(found: FieldProblem[]): Refusal | undefined {
  const { kept: problems, doubt } = surest(found);
  return problems[0] && { ok: false, reason: "Invalid", problems, message: problems[0].message, doubt };
}

/** The certain ones, if there are any. */
function surest<T extends { doubt?: string }>(all: T[]): { kept: T[]; doubt?: string } {
  const certain = all.filter(({ doubt }) => doubt === undefined);
  return certain.length > 0 ? { kept: certain } : { kept: all, doubt: all[0]?.doubt };
}

/** What RBAC sees of a request. A create carries no name, so `resourceNames` never grants one. */
function targetOf(request: Request): Target {
  if (request.verb === "list") return { ...request.type, namespace: request.namespace, name: request.name };
  if (request.verb === "create") return { ...refOf(request.object), name: undefined };
  return "subresource" in request ? { ...request.ref, subresource: request.subresource } : request.ref;
}
