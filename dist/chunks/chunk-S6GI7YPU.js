import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupBy,
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  refKey
} from "./chunk-6HSAKR7D.js";

// src/diff/merge.ts
function mergeDiffs(parts) {
  const diffs = mergeVariants(parts.flatMap((part) => part.diffs ?? []));
  const images = mergeVariants(parts.flatMap((part) => part.images ?? []));
  return {
    diffs: sortedBy(diffs, ({ owner, object }) => `${owner ? formatRef(owner) : ""}\0${refKey(object)}`),
    images: sortedBy(images, ({ object, container }) => `${refKey(object)}\0${container}`)
  };
}
function mergeVariants(changes) {
  const groups = groupBy(changes, ({ variants, ...change }) => JSON.stringify(change));
  const merged = Array.from(groups.values(), (same) => ({
    ...same[0],
    variants: same.flatMap(({ variants }) => variants).sort()
  }));
  return sortedBy(merged, ({ variants }) => variants.join());
}

export {
  mergeDiffs,
  mergeVariants
};
