import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  plural,
  refKey,
  uniqueBy
} from "./chunk-6WIIXXND.js";

// src/report/diff-report.ts
function countChanges({ diffs, gaps }) {
  const counts = ["removed", "added", "changed"].flatMap((change) => {
    const objects = uniqueBy(
      diffs.filter((diff) => diff.change === change),
      ({ object }) => refKey(object)
    );
    return objects.length > 0 ? `${plural(objects.length, "object")} ${change}` : [];
  });
  const units = uniqueBy(gaps, ({ object }) => refKey(object)).length;
  return (counts.join(", ") || "No rendered object differs") + (units > 0 ? `; ${plural(units, "unit")} not compared` : "");
}

export {
  countChanges
};
