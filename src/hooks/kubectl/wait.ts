import { formatRef, type KubeObject, type ObjectRef, refOf } from "../../kube/object.js";
import { isUnit } from "../../kube/well-known.js";
import { CommandError } from "../arguments.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { plainText } from "../json.js";
import { queryJsonPath } from "./jsonpath.js";
import { LIVE_FIELDS, OUTPUT_FLAGS, printResult } from "./output.js";
import { fetch, select, SELECTION_FLAGS } from "./targets.js";

const TIMED_OUT = "error: timed out waiting for";

export function checkTimeout({ args }: Invocation): void {
  const timeout = args.text("timeout") ?? "0";
  if (!/^[-+]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|ms|s|m|h))+)$/.test(timeout)) {
    throw new CommandError(`error: invalid argument "${timeout}" for "--timeout" flag: it needs a unit, as in "60s"`);
  }
}

/** The controllers have done all that they can by now, so an object that is still there stays. */
export async function awaitDeletion(call: Invocation, ref: ObjectRef): Promise<void> {
  const response = await call.send({ verb: "get", ref });
  if (response.ok) reportLingering(call, ref, response.objects[0]);
}

function reportLingering(call: Invocation, ref: ObjectRef, object?: KubeObject): void {
  const terminating = Boolean(object?.metadata.deletionTimestamp);
  const state = terminating ? "is stuck in Terminating" : "nothing has deleted";
  // Flux is the only controller in a rehearsal. Others delete objects and remove finalizers too.
  const unsure = isUnit(ref)
    ? undefined
    : `it waits for the deletion of ${formatRef(ref)}, which is up to a controller`;
  call.fail(`${TIMED_OUT} the deletion of ${formatRef(ref)}, which ${state}`, unsure);
}

export const wait: Subcommand = {
  flags: `${SELECTION_FLAGS} ${OUTPUT_FLAGS} for= timeout=`,
  async run(call, words) {
    checkTimeout(call);
    const condition = call.args.text("for") ?? "";
    const deletion = condition.toLowerCase() === "delete";
    if (!/^(delete$|create$|condition=.|jsonpath=.)/i.test(condition)) {
      throw new CommandError(`error: unrecognized condition: "${condition}"`);
    }
    const selection = await select(call, words);
    const objects = await fetch(call, selection, { ignoreNotFound: deletion });
    if (objects.length === 0 && !deletion && !call.failed) {
      const other = selection.types.find((type) => !isUnit(type));
      call.fail("error: no matching resources found", other && `it waits for ${other.plural} that are not in Git`);
    }
    for (const object of objects) {
      if (deletion) reportLingering(call, refOf(object), object);
      else if (holds(call, condition, object)) printResult(call, object, "condition met");
      else call.fail(`${TIMED_OUT} ${condition} on ${formatRef(refOf(object))}`, unlessUnit(object));
    }
  },
};

function unlessUnit(object: KubeObject): string | undefined {
  return isUnit(object)
    ? undefined
    : `it waits for a change to ${formatRef(refOf(object))}, which is up to a controller`;
}

/** Live state is taken to be what the hook waits for, as it is in a healthy cluster. */
function holds(call: Invocation, condition: string, object: KubeObject): boolean {
  if (condition.toLowerCase() === "create") return true;
  if (/^condition=/i.test(condition) || LIVE_FIELDS.test(condition)) {
    call.unsureStatus(`it waits for ${condition} on ${formatRef(refOf(object))}, which only the live cluster knows`);
    return true;
  }
  const [path = "", wanted] = condition.slice("jsonpath=".length).split(/(?<!=)=(?!=)/);
  const bare = (text: string) => text.replace(/^['"]|['"]$/g, "");
  const [value] = queryJsonPath(bare(path), object);
  return value !== undefined && (wanted === undefined || plainText(value) === bare(wanted));
}
