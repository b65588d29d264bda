import { isDeepStrictEqual } from "node:util";
import type { PlannedUnit } from "../model/plan.js";
import { isFields } from "../support/data.js";

const IMAGE_KEY = /^image$|Image$/;

/** Whether a release keeps its chart and all its settings but the text of images in `values`. */
export function isImageBump(before: PlannedUnit, after: PlannedUnit): boolean {
  const settings = ({ unit, job, reads }: PlannedUnit) => [withoutImages(unit.spec), job.chart?.id, reads.objects()];
  return isDeepStrictEqual(settings(before), settings(after));
}

/** Charts branch on whether a text is empty, so that much of it is kept. */
function withoutImages(value: unknown, isImage = false): unknown {
  if (typeof value === "string") return isImage && value !== "" ? "image" : value;
  if (Array.isArray(value)) return value.map((item) => withoutImages(item, isImage));
  if (!isFields(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withoutImages(item, isImage || IMAGE_KEY.test(key))]),
  );
}
