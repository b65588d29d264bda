import type { ImageChange, ObjectDiff } from "../diff/model.js";
import { refKey } from "../kube/object.js";
import { uniqueBy } from "../support/collections.js";
import { plural } from "../support/text.js";
import type { Report, UnrenderedUnit } from "./report.js";

/** A unit that the change touches but that has no rendering on one side, so that its diff is missing or partial. */
export interface DiffGap extends UnrenderedUnit {
  side: "base" | "head";
  variants: string[];
}

/** What `prunecheck diff` prints, and its JSON form. */
export interface DiffReport extends Pick<Report, "version" | "base" | "head" | "variants" | "notes" | "folded"> {
  diffs: ObjectDiff[];
  images: ImageChange[];
  gaps: DiffGap[];
}

/** Such as `2 objects removed, 1 object changed`. */
export function countChanges({ diffs, gaps }: DiffReport): string {
  const counts = (["removed", "added", "changed"] as const).flatMap((change) => {
    const objects = uniqueBy(
      diffs.filter((diff) => diff.change === change),
      ({ object }) => refKey(object),
    );
    return objects.length > 0 ? `${plural(objects.length, "object")} ${change}` : [];
  });
  const units = uniqueBy(gaps, ({ object }) => refKey(object)).length;
  return (
    (counts.join(", ") || "No rendered object differs") + (units > 0 ? `; ${plural(units, "unit")} not compared` : "")
  );
}
