import type { Objection } from "../admission/request.js";
import { lossesBehind } from "../data/losses.js";
import { formatRef } from "../kube/object.js";
import type { Removal } from "../model/rehearsal.js";
import { costOfLifting } from "../rules/shared/loss-advice.js";
import { groupBy } from "../support/collections.js";
import type { Cascade } from "./cascades.js";
import { describeEdits } from "./edit.js";
import type { Obstacle } from "./host.js";
import type { ManualFix } from "./model.js";
import type { Attempt } from "./search.js";

/** The steps for each cascade that no hook serves, joined across the variants for which they are the same. */
export async function manualFixes(cascades: Cascade[]): Promise<ManualFix[]> {
  const fixes: ManualFix[] = [];
  for (const cascade of cascades) if (cascade.obstacle) fixes.push(await manualFix(cascade, cascade.obstacle));
  return Array.from(groupBy(fixes, ({ variants, ...same }) => JSON.stringify(same)).values(), (group) => ({
    ...group[0],
    variants: [...new Set(group.flatMap(({ variants }) => variants))].sort(),
  }));
}

/** What it destroys to let the deletes of these cascades through. */
export async function warningFor(cascades: Cascade[]): Promise<string | undefined> {
  const losses = await Promise.all(cascades.map(({ start, rehearsal }) => lossesBehind(start, rehearsal)));
  return costOfLifting(losses.flat());
}

async function manualFix(cascade: Cascade, { reason, remedy }: Obstacle): Promise<ManualFix> {
  const { variant, start, blocked } = cascade;
  const fixed = { object: start.ref, variants: [variant], reason };
  const alternatives = [...(remedy ? [`${remedy}, and run prunecheck fix again`] : []), ...optOut(start)];
  const attempts = await Promise.all(blocked.map(async ({ removal, inGit }) => ({ removal, ...(await inGit()) })));
  if (attempts.some(({ objections }) => objections.some(isBuiltIn))) {
    return { ...fixed, steps: [`keep ${formatRef(start.ref)}`], alternatives };
  }
  const steps = [...attempts.flatMap(stepsFor), "wait until that has reached every cluster, then merge this change"];
  return { ...fixed, steps, warning: await warningFor([cascade]), alternatives };
}

const isBuiltIn = ({ guard }: Objection) => guard.startsWith("the API server");

function stepsFor({ removal, edits, objections, clearsDelete }: Attempt & { removal: Removal }): string[] {
  const name = formatRef(removal.ref);
  const where = removal.owners.length > 0 ? "in an earlier merge" : "in the cluster";
  const exemptions = objections.map(({ guard, policy }) =>
    policy
      ? `in an earlier merge, exempt ${name} from ${guard}`
      : `lift the guard behind ${guard}, and take ${name} out of that entry`,
  );
  // An exemption from a guard on the edit has to be in force before the edit arrives.
  const when = clearsDelete && objections.length > 0 ? "after that" : where;
  return [...exemptions, ...(edits.length > 0 ? [`${when}, ${describeEdits(edits)} on ${name}`] : [])];
}

function optOut({ ref, cause, stillRendered }: Removal): string[] {
  const annotation = cause.step.optOut;
  if (!annotation) return [];
  const result = stillRendered ? "it then stays in place" : "it then stays behind, unmanaged";
  return [`annotate ${formatRef(ref)} with "${annotation}" in an earlier merge; ${result}`];
}
