import { CONTROLLERS } from "../controllers/all.js";
import { chooseUnits, type UnitChoice } from "../diff/choose-units.js";
import { type ObjectFilter, selects, selectsUnit } from "../diff/filter.js";
import { maskObject } from "../diff/mask.js";
import type { OwnedObject } from "../diff/model.js";
import { openHead } from "../git/sides.js";
import { Plan } from "../model/plan.js";
import { planBase } from "../plan/planner.js";
import type { UnrenderedUnit } from "../report/report.js";
import { CheckError } from "../support/errors.js";
import { ownedObjects } from "./compare.js";
import { requireNoFaultIn } from "./faults.js";
import type { CheckOptions } from "./options.js";
import { headInputsOf, planRecognising, requireRenderedHead } from "./plans.js";
import { type Run, withRun } from "./run.js";
import { coverageOf } from "./summary.js";
import { selectVariants } from "./variants.js";

export interface Rendered {
  /** Parents before their children, with Secret values masked. */
  objects: OwnedObject[];
  notRendered: UnrenderedUnit[];
}

/** Installs and settles one variant of the head. */
export function render(options: CheckOptions, view: ObjectFilter, choice: UnitChoice): Promise<Rendered> {
  return withRun(options, (run) => renderHead(run, view, choice), openHead);
}

async function renderHead(run: Run, view: ObjectFilter, choice: UnitChoice): Promise<Rendered> {
  const { chosen } = await selectVariants(run);
  const [variant] = chosen;
  if (!variant || chosen.length > 1) {
    const names = chosen.map(({ name }) => name).join(", ");
    throw new CheckError(`render prints one variant; choose with --variant from ${names}`);
  }
  const headInputs = await headInputsOf(run, variant);
  const plan = await planRecognising(headInputs, (inputs) => planBase(inputs, CONTROLLERS));
  // With no change to blame, only a root that does not render ends the run.
  requireRenderedHead({ base: plan.root?.failure ? new Plan() : plan, head: plan, headInputs });
  const units = plan.realUnits().map(({ unit }) => unit);
  const filter = { ...view, units: chooseUnits(units, choice) };
  const notRendered = coverageOf(plan).notRendered.filter(({ object }) => selectsUnit(filter, object));
  requireNoFaultIn(
    variant.name,
    plan,
    notRendered.map(({ object }) => object),
  );
  const redact = await run.services.secrets.readyFor();
  return {
    objects: ownedObjects(plan)
      .filter((owned) => selects(filter, owned))
      .map((owned) => ({ ...owned, object: maskObject(owned.object, redact) })),
    notRendered,
  };
}
