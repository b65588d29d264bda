import type { OwnedObject } from "../diff/model.js";
import { inNamespace, type KubeObject } from "../kube/object.js";
import type { Plan } from "../rehearsal/plan.js";
import { emptyPlan, planBase } from "../rehearsal/planner.js";
import type { VariantReport } from "../report/report.js";
import { remember } from "../support/collections.js";
import type { CheckOptions } from "./options.js";
import { planBoth, requireRenderedHead, sideOf } from "./plans.js";
import { redactorFor } from "./redaction.js";
import { withRun } from "./run.js";
import { coverageOf, summarizeVariant } from "./summary.js";
import { pairVariants, selectVariants } from "./variants.js";

export interface ComparedVariant {
  variant: string;
  base: OwnedObject[];
  head: OwnedObject[];
}

/** Renders both sides of each variant, without rehearsing. */
export function compareSides(options: CheckOptions): Promise<{ variants: VariantReport[]; sides: ComparedVariant[] }> {
  return withRun(options, async (run) => {
    const { all, chosen } = await selectVariants(run);
    const pairing = await pairVariants(run.base, all);
    const results = await Promise.all(
      chosen.map(async (variant) => {
        const plans = await planBoth(
          run,
          run.base,
          pairing.counterpartOf(variant),
          await sideOf(run, run.head, variant),
        );
        requireRenderedHead(plans);
        const { base, head } = plans;
        const summary = summarizeVariant(variant.name, base, head, redactorFor([base, head]));
        return { summary, sides: comparedVariant(variant.name, base, head) };
      }),
    );
    return { variants: results.map(({ summary }) => summary), sides: results.map(({ sides }) => sides) };
  });
}

/** Renders and settles the head alone. */
export function renderSide(options: CheckOptions) {
  const { head, headDir } = options;
  const alone =
    headDir === undefined ? { base: head ?? "HEAD", baseDir: undefined } : { base: undefined, baseDir: headDir };
  return withRun({ ...options, ...alone, exactBase: true }, async (run) => {
    const { chosen } = await selectVariants(run);
    return Promise.all(
      chosen.map(async (variant) => {
        const headSide = await sideOf(run, run.head, variant);
        const plan = await planBase(headSide, { mayBeAbsent: false });
        // With no change to blame, only a root that does not render ends the run.
        requireRenderedHead({ base: plan.root?.failure ? emptyPlan() : plan, head: plan, headSide });
        return { variant: variant.name, objects: ownedObjects(plan), coverage: coverageOf(plan, redactorFor([plan])) };
      }),
    );
  });
}

export function comparedVariant(variant: string, base: Plan, head: Plan): ComparedVariant {
  return { variant, base: ownedObjects(base), head: ownedObjects(head) };
}

/** So that a unit which is the same on both sides gives the very same objects. */
const unlabelled = new WeakMap<KubeObject, KubeObject>();

/** The objects as rendered, in their namespaces but without the controllers' own labels. */
function ownedObjects(plan: Plan): OwnedObject[] {
  return [...plan.units.values()].flatMap((unit) => {
    const owner = unit === plan.root && plan.rootIsSynthetic ? undefined : unit.ref;
    const objects = unit.objects.map((placed, index) =>
      remember(unlabelled, placed, () =>
        inNamespace(unit.rendering?.objects[index] ?? placed, placed.metadata.namespace),
      ),
    );
    return [...(unit.rendering?.release?.crds ?? []), ...objects, ...unit.hooks].map((object) => ({ object, owner }));
  });
}
