import type { HookCall } from "../../hooks/run.js";
import { hookEvents, isWorkload } from "../../kube/helm-hooks.js";
import { formatRef, keyOf, type KubeObject, type ObjectRef, refKey } from "../../kube/object.js";
import type { PlannedUnit } from "../../model/plan.js";
import { type HookRecord, origin, type Removal } from "../../model/rehearsal.js";
import { flagAt } from "../../support/data.js";
import { formatLocation } from "../../support/errors.js";
import { mentions } from "../../support/text.js";
import type { RehearsalContext } from "../rule.js";
import { nameOf } from "./wording.js";

interface Miss {
  why: string;
  /** The script's line to point at. */
  source?: string;
}

/** For each hook that is new or speaks of the object, a line on why it does not clear the way. */
export async function whyHooksMiss(removal: Removal, { rehearsal, locator }: RehearsalContext): Promise<string[]> {
  const { base, head } = rehearsal;
  const names = [removal.ref.name, origin(removal).ref.name];
  const advice: string[] = [];
  for (const before of removal.owners.filter(({ rendering }) => rendering?.release)) {
    const release = base.counterpartIn(head, before) ?? before;
    const old = new Set(before.hooks.map(keyOf));
    for (const hook of release.hooks.filter(isWorkload)) {
      const record = rehearsal.hooks.find((candidate) => keyOf(candidate.hook) === keyOf(hook));
      const isNear =
        !old.has(keyOf(hook)) ||
        names.some((name) => mentions(JSON.stringify(hook.spec ?? {}).replaceAll("\\n", " "), name)) ||
        record?.run.calls.some((call) => isAbout(call, removal.ref));
      if (!isNear) continue;
      const { why, source } = record ? whyRunMisses(record, removal) : whyNotRun(hook, release, removal);
      const location = await locator.hookLine(release, hook, source);
      advice.push(`hook ${nameOf(hook)}${location ? ` (${formatLocation(location)})` : ""} ${why}`);
    }
    for (const location of await locator.unrenderedHooks(release, names)) {
      advice.push(`the hook in ${formatLocation(location)} is not rendered for this variant`);
    }
  }
  return advice;
}

function whyNotRun(hook: KubeObject, { ref, unit }: PlannedUnit, removal: Removal): Miss {
  const { step } = origin(removal).cause;
  const event = step.followsUpgradeHooks ? "pre-upgrade" : "pre-delete";
  const events = hookEvents(hook).join(", ");
  if (!hookEvents(hook).includes(event)) {
    return { why: `runs on ${events}; only a ${event} hook runs before this delete`, source: "helm.sh/hook" };
  }
  const action = event === "pre-upgrade" ? "upgrade" : "uninstall";
  if (flagAt(unit, "spec", action, "disableHooks")) {
    return { why: `does not run: ${formatRef(ref)} has ${action}.disableHooks` };
  }
  return event === "pre-delete"
    ? { why: "does not run: an uninstall runs the hooks that were stored with the installed release" }
    : { why: "does not run: an earlier hook fails" };
}

function whyRunMisses({ run }: HookRecord, removal: Removal): Miss {
  if (run.result === "failed") return { why: `fails, and so clears nothing: ${run.reason}`, source: run.place?.source };
  if (run.opaque) return { why: `cannot be read, but its RBAC allows neither patching nor deleting the object` };
  const own = run.calls.filter((call) => isAbout(call, removal.ref));
  const writes = own.filter(({ request }) => request.verb !== "get");
  const at = (call: HookCall, why: string): Miss => ({ why, source: call.source });
  const forbidden = run.calls.find(({ response }) => !response.ok && response.reason === "Forbidden");
  if (forbidden && !forbidden.response.ok) return at(forbidden, `lacks a right: ${forbidden.response.message}`);
  const refused = writes.find(({ response }) => !response.ok);
  if (refused && !refused.response.ok) {
    return refused.request.verb === "delete"
      ? at(refused, "deletes the object while it is still protected, and ignores the denial")
      : at(refused, `cannot change the object: ${refused.response.message}`);
  }
  const [write] = writes;
  if (write && writes.every(({ request }) => "dryRun" in request && request.dryRun))
    return at(write, "only does a dry run");
  if (write) return at(write, "changes the object, but the policy still denies its delete");
  const outer = removal.cause.after;
  const outerWrite = outer && run.calls.find((call) => isAbout(call, outer.ref) && call.request.verb !== "get");
  if (outerWrite) return at(outerWrite, `clears ${formatRef(outer.ref)}, but forgets this object inside it`);
  for (const call of run.calls) {
    const { request, response } = call;
    if ("ref" in request && request.ref.kind === removal.ref.kind && !response.ok) {
      const differs = request.ref.name === removal.ref.name ? "namespace" : "name";
      return at(call, `looks for ${formatRef(request.ref)}, which has the wrong ${differs}`);
    }
  }
  return { why: "succeeds without changing the object", source: own[0]?.source };
}

function isAbout({ request }: HookCall, ref: ObjectRef): boolean {
  return "ref" in request && refKey(request.ref) === refKey(ref);
}
