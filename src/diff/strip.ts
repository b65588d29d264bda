import { matchesName } from "../config/pattern.js";
import type { KubeObject } from "../kube/object.js";
import { type Fields, isFields } from "../support/data.js";

/** Labels and annotations that change with every chart version or only mirror another change. */
export const CHURN = ["helm.sh/chart", "chart", "app.kubernetes.io/version", "checksum/*", "checksum-*", "*/checksum"];

/** A copy without these label and annotation keys, in its own metadata and in that of its templates. */
export function stripAttributes(object: KubeObject, globs: readonly string[]): KubeObject {
  if (globs.length === 0) return object;
  const isKept = ([key]: [string, unknown]) => !globs.some((glob) => matchesName(glob, key));
  const stripMetadata = (metadata: Fields) =>
    Object.entries(metadata).flatMap(([field, value]): [string, unknown][] => {
      if ((field !== "labels" && field !== "annotations") || !isFields(value)) return [[field, value]];
      const kept = Object.entries(value).filter(isKept);
      return kept.length > 0 ? [[field, Object.fromEntries(kept)]] : [];
    });
  const strip = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(strip);
    if (!isFields(value)) return value;
    const fields = Object.entries(value).flatMap(([field, item]): [string, unknown][] => {
      // A release's values are the author's own words, whatever their keys are called.
      if (field === "values") return [[field, item]];
      if (field !== "metadata" || !isFields(item)) return [[field, strip(item)]];
      const kept = stripMetadata(item);
      return kept.length > 0 ? [[field, Object.fromEntries(kept)]] : [];
    });
    return Object.fromEntries(fields);
  };
  return strip(object) as KubeObject;
}
