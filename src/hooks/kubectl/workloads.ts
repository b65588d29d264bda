import { formatRef, refOf } from "../../kube/object.js";
import { CommandError } from "../arguments.js";
import { NotSimulated } from "../program.js";
import { change } from "./change.js";
import type { Subcommand } from "./invocation.js";
import { mergePatch } from "./merge.js";
import { printResult, WRITE_FLAGS } from "./output.js";
import { fetch, select } from "./targets.js";
import { checkTimeout } from "./wait.js";

export const scale: Subcommand = {
  flags: `filename|f= selector|l= all ${WRITE_FLAGS} replicas= timeout=`,
  async run(call, words) {
    checkTimeout(call);
    const replicas = call.args.text("replicas") ?? "";
    if (!/^\d+$/.test(replicas)) throw new CommandError("error: The --replicas=COUNT flag is required");
    const objects = await fetch(call, await select(call, words));
    if (objects.length === 0 && !call.failed) {
      call.fail("error: no objects passed to scale", "it scales workloads that are not in Git");
    }
    const edit = (live: unknown) => mergePatch(live, { spec: { replicas: Number(replicas) } });
    for (const object of objects) {
      const changed = await change(call, object, edit, { subresource: "scale" });
      if (changed) printResult(call, changed, "scaled");
    }
  },
};

const RESTART = {
  spec: { template: { metadata: { annotations: { "kubectl.kubernetes.io/restartedAt": "2030-01-01T00:00:00Z" } } } },
};

export const rollout: Subcommand = {
  flags: "filename|f= selector|l= output|o= field-manager= timeout= watch|w",
  async run(call, [action = "", ...words]) {
    if (action !== "restart" && action !== "status") {
      throw new NotSimulated(`it runs kubectl rollout ${action}, which cannot be simulated`);
    }
    checkTimeout(call);
    for (const object of await fetch(call, await select(call, words, { listsByDefault: true }))) {
      if (action === "status") {
        call.unsureStatus(`it waits for the rollout of ${formatRef(refOf(object))}, which only the live cluster knows`);
        call.print(`${object.kind.toLowerCase()} "${object.metadata.name}" successfully rolled out\n`);
      } else {
        const changed = await change(call, object, (live) => mergePatch(live, RESTART));
        if (changed) printResult(call, changed, "restarted");
      }
    }
  },
};
