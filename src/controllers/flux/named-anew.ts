import type { KubeObject } from "../../kube/object.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";

const namesakeIn = (objects: KubeObject[], { kind, metadata }: KubeObject) =>
  objects.find((object) => object.kind === kind && object.metadata.name === metadata.name);

/** Shorter words, such as the parts of a time, are too common to say where a name comes from. */
const wordsOf = (value: unknown) =>
  new Set(
    JSON.stringify(value)
      .toLowerCase()
      .match(/[a-z\d]{3,}/g),
  );

/**
 * Whether each upgrade makes the object under a new name, as with a migration Job, and so never updates it. The name
 * comes from chance, the clock or the revision, in the object's own chart or in one that hands it down through a unit.
 */
export async function isNamedAnew(plan: Plan, owner: PlannedUnit, object: KubeObject): Promise<boolean> {
  const own = await owner.rendering?.nextUpgrade?.();
  if (own && !namesakeIn(own, object)) return true;
  const chain = plan.chainOf(owner);
  for (const [index, { unit }] of chain.slice(1).entries()) {
    const rendering = chain[index]?.rendering;
    const [now, next] = [rendering && namesakeIn(rendering.objects, unit), await rendering?.nextUpgrade?.()];
    if (!now || !next) continue;
    const [handedDown, lasting] = [wordsOf(now), wordsOf(namesakeIn(next, unit) ?? next)];
    if ([...wordsOf(object.metadata.name)].some((word) => handedDown.has(word) && !lasting.has(word))) return true;
  }
  return false;
}
