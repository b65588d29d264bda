import { rendererOf } from "../diff/filter.js";
import type { OwnedObject, VariantSides } from "../diff/model.js";
import { inNamespace, type KubeObject } from "../kube/object.js";
import type { Plan } from "../model/plan.js";
import { getOrCreate } from "../support/collections.js";

export function comparedVariant(variant: string, base: Plan, head: Plan): VariantSides {
  return { variant, base: ownedObjects(base), head: ownedObjects(head) };
}

/** So that a unit which is the same on both sides gives the very same objects. */
const unlabelled = new WeakMap<KubeObject, KubeObject>();

/** The objects as rendered, in their namespaces but without the controllers' own labels. */
export function ownedObjects(plan: Plan): OwnedObject[] {
  return [...plan.units.values()].flatMap((unit) => {
    const { rendering, hooks } = unit;
    const owner = unit === plan.root && plan.rootIsSynthetic ? undefined : unit.ref;
    const renderer = rendererOf(unit.ref);
    const objects = unit.objects.map((placed, index) =>
      getOrCreate(unlabelled, placed, () =>
        inNamespace(rendering?.objects[index] ?? placed, placed.metadata.namespace),
      ),
    );
    return [...(rendering?.release?.crds ?? []), ...objects, ...hooks].map((object) => ({ object, owner, renderer }));
  });
}
