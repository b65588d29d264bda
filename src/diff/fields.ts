import { matchesName } from "../config/pattern.js";
import { type FieldPath, parseFieldPath } from "../config/field-path.js";
import type { KubeObject } from "../kube/object.js";
import { isFields, textAt } from "../support/data.js";

type Steps = FieldPath["steps"];

/** A copy with only the fields of `only`, if there are any, and without those of `skip`. Undefined if none is left. */
export function chooseFields(object: KubeObject, only: readonly string[], skip: readonly string[]): unknown {
  const stepsOf = (paths: readonly string[]) =>
    paths
      .flatMap((typed) => parseFieldPath(typed) ?? [])
      .filter(({ kind = "*" }) => matchesName(kind.toLowerCase(), object.kind.toLowerCase()))
      .map(({ steps }) => steps);
  const kept = only.length > 0 ? sift(object, stepsOf(only), true) : object;
  return sift(kept, stepsOf(skip), false);
}

/** A map or list that loses all its entries goes too, so that it is no difference of its own. */
function sift(value: unknown, paths: Steps[], keepsMatches: boolean): unknown {
  if (paths.some((steps) => steps.every((step) => step === "**"))) return keepsMatches ? value : undefined;
  const isList = Array.isArray(value);
  const entries: [string, unknown][] = isList || isFields(value) ? Object.entries(value) : [];
  if (paths.length === 0 || entries.length === 0) return keepsMatches ? undefined : value;
  const left = entries.flatMap(([key, item]): [string, unknown][] => {
    const name = isList ? textAt(item, "name") : undefined;
    const rest = paths.flatMap((steps) => advance(steps, name === undefined ? [key] : [key, name]));
    const sifted = sift(item, [...new Map(rest.map((steps) => [steps.join("\0"), steps])).values()], keepsMatches);
    if (sifted === undefined) return [];
    // The name tells which item of a list a kept field belongs to.
    return [[key, keepsMatches && name !== undefined && isFields(sifted) ? { name, ...sifted } : sifted]];
  });
  if (left.length === 0) return undefined;
  return isList ? left.map(([, item]) => item) : Object.fromEntries(left);
}

/** What is left of a path below an entry that goes by these names. */
function advance(steps: Steps, names: string[]): Steps[] {
  const [first, ...rest] = steps;
  if (first === "**") return [steps, ...advance(rest, names)];
  return first !== undefined && names.some((name) => matchesName(first, name)) ? [rest] : [];
}
