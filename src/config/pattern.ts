import { Minimatch } from "minimatch";
import { formatRef, type ObjectRef } from "../kube/object.js";
import { remember } from "../support/collections.js";
import { MAX_GLOB_ALTERNATIVES } from "./limits.js";
import type { AxisValue } from "./variant.js";

const compiled = new Map<string, Minimatch>();

/** Tests a glob against a name or a path, the same way on every system. */
export function matchesName(pattern: string, name: string): boolean {
  // Equality comes first for names that look like globs, such as "renovate[bot]".
  if (pattern === name) return true;
  const options = { dot: true, nocomment: true, platform: "linux", braceExpandMax: MAX_GLOB_ALTERNATIVES } as const;
  // A lone star is meant as "all", also for names that hold a slash.
  return pattern === "*" || remember(compiled, pattern, () => new Minimatch(pattern, options)).match(name);
}

/** Tests a glob against `Kind/namespace/name`, or `Kind/name` for a cluster-scoped object. */
export function matchesObject(pattern: string, ref: ObjectRef): boolean {
  return matchesName(pattern, formatRef(ref));
}

/** Whether a variant has all the wanted axis values. `"1"` and `1` are the same value. */
export function matchesMatrix(wanted: Record<string, AxisValue>, matrix: Record<string, AxisValue>): boolean {
  return Object.entries(wanted).every(
    ([axis, value]) => Object.hasOwn(matrix, axis) && String(matrix[axis]) === String(value),
  );
}
