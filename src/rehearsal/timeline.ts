import type { Request, Response } from "../cluster/request.js";
import { formatRef, refOf } from "../kube/object.js";
import type { Rehearsal } from "../model/rehearsal.js";

/** Each request with its answer, indented by how deep in a cascade it was sent. */
export function timelineOf({ events }: Rehearsal): string[] {
  return events.flatMap((event) => {
    if (event.type !== "request") return [];
    const { sender, request, response, depth } = event;
    const name =
      sender.hook && sender.checkRbac ? `hook ${formatRef(sender.hook)}` : sender.user.username.split(":").at(-1);
    const dryRun = "dryRun" in request && request.dryRun ? " (dry run)" : "";
    const exchange = `${subjectOf(request)}${dryRun} -> ${answerOf(response)}`;
    return `${"  ".repeat(depth)}${name ?? ""}: ${request.verb} ${sender.mask?.(exchange) ?? exchange}`;
  });
}

function subjectOf(request: Request): string {
  if (request.verb === "list") return `${request.type.kind} in ${request.namespace ?? "all namespaces"}`;
  return formatRef(request.verb === "create" ? refOf(request.object) : request.ref);
}

function answerOf(response: Response): string {
  if (!response.ok) return response.reason === "NotFound" ? "not found" : response.message;
  return response.doubts.length > 0 ? `unknown: ${response.doubts.map(({ guard }) => guard).join(", ")}` : "ok";
}
