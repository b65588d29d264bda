import { formatRef, refKey } from "../kube/object.js";
import { groupBy, sortedBy } from "../support/collections.js";
import type { FoldedChanges, ImageChange, ObjectDiff } from "./model.js";

/** Lists a change that is the same in several variants once, in an order that does not hang on the variants'. */
export function mergeDiffs(parts: { diffs?: ObjectDiff[]; images?: ImageChange[]; folded?: FoldedChanges[] }[]) {
  const folded = mergeVariants(parts.flatMap((part) => part.folded ?? []));
  const diffs = mergeVariants(parts.flatMap((part) => part.diffs ?? []));
  const images = mergeVariants(parts.flatMap((part) => part.images ?? []));
  return {
    diffs: sortedBy(diffs, ({ owner, object }) => `${owner ? formatRef(owner) : ""}\0${refKey(object)}`),
    images: sortedBy(images, ({ object, container }) => `${refKey(object)}\0${container}`),
    ...(folded.length > 0 && { folded: sortedBy(folded, ({ object }) => refKey(object)) }),
  };
}

export function mergeVariants<T extends { variants: string[] }>(changes: T[]): T[] {
  const groups = groupBy(changes, ({ variants, ...change }) => JSON.stringify(change));
  const merged = Array.from(groups.values(), (same) => ({
    ...same[0],
    variants: same.flatMap(({ variants }) => variants).sort(),
  }));
  return sortedBy(merged, ({ variants }) => variants.join());
}
