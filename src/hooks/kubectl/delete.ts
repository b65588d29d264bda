import { type ObjectRef, refOf } from "../../kube/object.js";
import { CommandError } from "../arguments.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { dryRunSuffix } from "./output.js";
import { fetch, select, SELECTION_FLAGS } from "./targets.js";
import { typeName } from "./types.js";
import { awaitDeletion, checkTimeout } from "./wait.js";

export const remove: Subcommand = {
  flags: `${SELECTION_FLAGS} output|o= dry-run ignore-not-found wait timeout= cascade force now grace-period=`,
  async run(call, words) {
    const { args } = call;
    checkTimeout(call);
    // Flux prunes from a finalizer and not by owner references, so no cascade spares what a unit manages.
    const cascade = args.text("cascade") ?? "background";
    if (!["background", "foreground", "orphan", "true", "false"].includes(cascade)) {
      throw new CommandError(
        `error: invalid cascade value (${cascade}). Must be "background", "foreground", or "orphan"`,
      );
    }
    const { refs, types } = await select(call, words);
    const targets = [...refs, ...(await fetch(call, { refs: [], types })).map(refOf)];
    if (targets.length === 0 && !call.failed) {
      call.print("No resources found\n");
      return;
    }

    const ignoreNotFound = args.flag("ignore-not-found", types.length > 0);
    const deleted: ObjectRef[] = [];
    for (const ref of targets) {
      if (!(await sendDelete(call, ref, ignoreNotFound))) continue;
      deleted.push(ref);
      call.print(args.text("output") === "name" ? `${typeName(ref)}/${ref.name}\n` : confirmation(call, ref));
    }
    if (call.failed || call.dryRun || !args.flag("wait", true)) return;
    for (const ref of deleted) {
      // kubectl gives up waiting, with success, when it may not read the object.
      if (call.trace.cluster.can(call.trace.caller.user, "get", ref) !== false) await awaitDeletion(call, ref);
    }
  },
};

async function sendDelete(call: Invocation, ref: ObjectRef, ignoreNotFound: boolean): Promise<boolean> {
  if (call.dryRun === "client") return true;
  const orphan = ["orphan", "false"].includes(call.args.text("cascade") ?? "");
  const request = { verb: "delete", ref, dryRun: call.dryRun === "server", orphan } as const;
  const response = await call.send(request);
  if (response.ok) return true;
  if (response.reason === "NotFound" && ignoreNotFound) call.doubtAbsence(request);
  else call.refused(request, response);
  return false;
}

function confirmation(call: Invocation, ref: ObjectRef): string {
  const action = call.args.flag("force") ? "force deleted" : "deleted";
  const place = ref.namespace ? ` from ${ref.namespace} namespace` : "";
  return `${typeName(ref)} "${ref.name}" ${action}${place}${dryRunSuffix(call)}\n`;
}
