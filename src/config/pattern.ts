import { braceExpand, Minimatch } from "minimatch";
import { type KindInfo, Kinds } from "../kube/kinds.js";
import { formatRef, type ObjectRef } from "../kube/object.js";
import { MASK } from "../kube/redact.js";
import { getOrCreate } from "../support/collections.js";
import { MAX_GLOB_ALTERNATIVES } from "./limits.js";
import type { AxisValue } from "./variant.js";

const compiled = new Map<string, Minimatch>();
const expanded = new Map<string, string[][]>();
let kinds: Kinds | undefined;

/** Tests a glob against a name or a path, the same way on every system. */
export function matchesName(pattern: string, name: string): boolean {
  // Equality comes first for names that look like globs, such as "renovate[bot]".
  if (pattern === name) return true;
  // Compiling a pattern costs far more than seeing that it has no glob in it.
  if (/^[\w.-]*$/.test(pattern)) return false;
  const options = { dot: true, nocomment: true, platform: "linux", braceExpandMax: MAX_GLOB_ALTERNATIVES } as const;
  // A lone star is meant as "all", also for names that hold a slash.
  return pattern === "*" || getOrCreate(compiled, pattern, () => new Minimatch(pattern, options)).match(name);
}

/**
 * Tests a glob against `Kind/namespace/name`, or `Kind/name` for a cluster-scoped object. A pattern that could never
 * match a kind as it is written, such as `pvc/*`, is read as its author meant it.
 */
export function matchesObject(typed: string, ref: ObjectRef): boolean {
  // A name that was copied from a report may be masked.
  const pattern = typed.replaceAll(MASK, "*");
  if (matchesName(pattern, formatRef(ref))) return true;
  if (pattern.startsWith("!")) return false;
  const type = (kinds ??= new Kinds()).describe(ref);
  return alternativesOf(pattern).some(([kind = "", ...place]) => {
    const isOfKind = isGlob(kind) ? !/^\*+$/.test(kind) && matchesName(kind, ref.kind) : namesKind(kind, type);
    return isOfKind && isAt(place, ref);
  });
}

function isAt(place: string[], { namespace, name }: ObjectRef): boolean {
  const [first, second] = place;
  if (first === undefined) return true;
  if (second === undefined) return matchesName(first, name);
  if (namespace) return matchesName(place.join("/"), `${namespace}/${name}`);
  return first === "*" && place.length === 2 && matchesName(second, name);
}

/** The parts between the slashes, for each choice among the braces. */
export function alternativesOf(pattern: string): string[][] {
  const choices = () => braceExpand(pattern, { braceExpandMax: MAX_GLOB_ALTERNATIVES });
  return getOrCreate(expanded, pattern, () => choices().map((choice) => choice.split("/")));
}

/** A key of `sources` that is written as a URL, or as Git's `user@host:path`. */
export const isUrlPattern = (key: string): boolean => key.includes("://") || /^[\w.-]+@[^/:]+:/.test(key);
export const WILDCARDS = /\*+/g;
/** Stands in a folder for what a wildcard of the URL matched. */
export const CAPTURE = /\$(\d)/g;

export const isGlob = (text: string): boolean => /[*?[]|[+@!]\(/.test(text);

/** Takes what kubectl takes: the kind in any case, its plural or a short name, each with or without the group. */
export function namesKind(typed: string, { kind, plural, shortNames, group }: KindInfo): boolean {
  const names = [kind.toLowerCase(), plural, ...shortNames];
  return names.some((name) => [name, `${name}.${group}`].includes(typed.toLowerCase()));
}

/** Whether a variant has all the wanted axis values. `"1"` and `1` are the same value. */
export function matchesMatrix(wanted: Record<string, AxisValue>, matrix: Record<string, AxisValue>): boolean {
  return Object.entries(wanted).every(
    ([axis, value]) => Object.hasOwn(matrix, axis) && String(matrix[axis]) === String(value),
  );
}
