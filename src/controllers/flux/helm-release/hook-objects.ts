import { hookEvents } from "../../../kube/helm-hooks.js";
import type { ControllerContext } from "../../../model/controller.js";
import type { PlannedUnit } from "../../../model/plan.js";
import { flagAt } from "../../../support/data.js";
import { UnitWriter } from "../unit-writer.js";

/** Puts to the API server the hook objects that an install creates or, given the installed release, an upgrade. */
export async function judgeHookObjects(
  before: PlannedUnit | undefined,
  after: PlannedUnit,
  context: ControllerContext,
): Promise<void> {
  const action = before ? "upgrade" : "install";
  if (after.failure || before?.job.key === after.job.key || flagAt(after.unit, "spec", action, "disableHooks")) return;
  const hooks = after.hooks.filter((hook) => hookEvents(hook).some((event) => event.endsWith(action)));
  if (hooks.length === 0) return;
  const writer = new UnitWriter(before, after, context);
  for (const object of hooks) await writer.write({ object, mode: "preview" });
}
