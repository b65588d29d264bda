import type { Caller, Request, Response } from "../cluster/request.js";
import { formatRef, refOf } from "../kube/object.js";

/** One request and its answer, indented by how deep in a cascade it was sent. */
export function timelineEntry(caller: Caller, request: Request, response: Response, depth: number): string {
  const sender =
    caller.hook && caller.checkRbac ? `hook ${formatRef(caller.hook)}` : caller.user.username.split(":").at(-1);
  const dryRun = "dryRun" in request && request.dryRun ? " (dry run)" : "";
  const exchange = `${subjectOf(request)}${dryRun} -> ${answerOf(response)}`;
  return `${"  ".repeat(depth)}${sender ?? ""}: ${request.verb} ${caller.mask?.(exchange) ?? exchange}`;
}

function subjectOf(request: Request): string {
  if (request.verb === "list") return `${request.type.kind} in ${request.namespace ?? "all namespaces"}`;
  return formatRef(request.verb === "create" ? refOf(request.object) : request.ref);
}

function answerOf(response: Response): string {
  if (!response.ok) return response.reason === "NotFound" ? "not found" : response.message;
  return response.doubts.length > 0 ? `unknown: ${response.doubts.map(({ guard }) => guard).join(", ")}` : "ok";
}
