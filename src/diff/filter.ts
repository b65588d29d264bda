import { matchesName, matchesObject } from "../config/pattern.js";
import { type ObjectRef, refOf } from "../kube/object.js";
import { isUnit } from "../kube/well-known.js";
import type { OwnedObject } from "./model.js";

/** Each list holds globs, of which one must match; an empty list allows everything. */
export interface ObjectFilter {
  /** `name`, `namespace/name` or `Kind/namespace/name`. Selects the unit and what it renders. */
  units?: string[];
  kinds?: string[];
  namespaces?: string[];
  skipKinds?: string[];
}

export function selects(filter: ObjectFilter, { object, owner }: OwnedObject): boolean {
  const ref = refOf(object);
  const { units = [], kinds = [], namespaces = [], skipKinds = [] } = filter;
  const allows = (globs: string[], test: (glob: string) => boolean) => globs.length === 0 || globs.some(test);
  const isOfKind = (glob: string) => matchesName(glob.toLowerCase(), ref.kind.toLowerCase());
  const namespace = ref.kind === "Namespace" ? ref.name : ref.namespace;
  return (
    allows(units, (glob) => (isUnit(ref) && namesUnit(glob, ref)) || (owner !== undefined && namesUnit(glob, owner))) &&
    allows(kinds, isOfKind) &&
    allows(namespaces, (glob) => namespace !== undefined && matchesName(glob, namespace)) &&
    !skipKinds.some(isOfKind)
  );
}

export function namesUnit(glob: string, unit: ObjectRef): boolean {
  return (
    matchesName(glob, unit.name) ||
    matchesName(glob, `${unit.namespace ?? ""}/${unit.name}`) ||
    matchesObject(glob, unit)
  );
}
