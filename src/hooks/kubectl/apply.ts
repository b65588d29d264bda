import { isDeepStrictEqual } from "node:util";
import { type KubeObject, refOf, withMetadata } from "../../kube/object.js";
import { LAST_APPLIED } from "../../kube/well-known.js";
import { CommandError } from "../arguments.js";
import { NotSimulated } from "../program.js";
import { change } from "./change.js";
import { createObject } from "./create.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { goJson } from "../json.js";
import { mergePatch, strategicPatch, withRemovals } from "./merge.js";
import { printResult, WRITE_FLAGS } from "./output.js";
import { isBuiltIn } from "./patch.js";
import { readManifests } from "./targets.js";

async function manifests(call: Invocation, verb: string): Promise<KubeObject[]> {
  const objects = await readManifests(call);
  if (objects.length === 0) throw new CommandError(`error: no objects passed to ${verb}`);
  return objects;
}

export const apply: Subcommand = {
  flags: `filename|f= ${WRITE_FLAGS} validate server-side force-conflicts overwrite`,
  async run(call) {
    const applyOne = call.args.flag("server-side") ? applyOnServer : applyOnClient;
    for (const object of await manifests(call, "apply")) await applyOne(call, object);
  },
};

/** Removes only what an earlier `kubectl apply` set, so it never drops a label that Helm or Flux put there. */
async function applyOnClient(call: Invocation, object: KubeObject): Promise<void> {
  const desired = withMetadata(object, { annotations: { [LAST_APPLIED]: `${goJson(object)}\n` } });
  const request = { verb: "get", ref: refOf(object) } as const;
  const response = await call.send(request);
  if (!response.ok) {
    if (response.reason === "NotFound") await createObject(call, desired);
    else call.refused(request, response);
    return;
  }
  const [live = object] = response.objects;
  const patch = withRemovals(desired, JSON.parse(live.metadata.annotations?.[LAST_APPLIED] ?? "{}"));
  const edit = (current: KubeObject) => (isBuiltIn(call, object) ? strategicPatch : mergePatch)(current, patch);
  if (isDeepStrictEqual(edit(live), live)) {
    printResult(call, live, "unchanged");
    return;
  }
  const changed = await change(call, live, edit);
  if (changed) printResult(call, changed, "configured");
}

/** Who owns each field is live state: it decides about conflicts, and about what an apply removes. */
async function applyOnServer(call: Invocation, object: KubeObject): Promise<void> {
  const { cluster, caller } = call.trace;
  const ref = refOf(object);
  const exists = cluster.view.get(ref) !== undefined;
  if (!exists && cluster.can(caller.user, "patch", ref)) return createObject(call, object, "serverside-applied");
  if (exists && (!call.args.flag("force-conflicts") || call.args.text("field-manager"))) {
    throw new NotSimulated("it applies on the server, where the result depends on who owns each field");
  }
  const changed = await change(call, object, (live) =>
    (isBuiltIn(call, object) ? strategicPatch : mergePatch)(live, object),
  );
  if (changed) printResult(call, changed, "serverside-applied");
}

export const replace: Subcommand = {
  flags: `filename|f= ${WRITE_FLAGS} validate`,
  async run(call) {
    for (const object of await manifests(call, "replace")) {
      const changed = await change(call, object, () => object, { verb: "update" });
      if (changed) printResult(call, changed, "replaced");
    }
  },
};
