import { matchesName, matchesObject } from "../config/pattern.js";
import { isKind, type ObjectRef, refOf } from "../kube/object.js";
import { HELM_RELEASE, isUnit } from "../kube/well-known.js";
import type { OwnedObject } from "./model.js";

/** Each list holds globs, of which one must match; an empty list allows everything. */
export interface ObjectFilter {
  /** `name`, `namespace/name` or `Kind/namespace/name`. Selects the unit and what it renders. */
  units?: string[];
  kinds?: string[];
  namespaces?: string[];
  skipKinds?: string[];
  renderedBy?: OwnedObject["renderer"];
}

export function selects(filter: ObjectFilter, { object, owner, renderer }: OwnedObject): boolean {
  const ref = refOf(object);
  const { units = [], kinds = [], namespaces = [], skipKinds = [] } = filter;
  const isOfKind = (glob: string) => matchesName(glob.toLowerCase(), ref.kind.toLowerCase());
  const namespace = ref.kind === "Namespace" ? ref.name : ref.namespace;
  return (
    allows(units, (glob) => (isUnit(ref) && namesUnit(glob, ref)) || (owner !== undefined && namesUnit(glob, owner))) &&
    allows(kinds, isOfKind) &&
    allows(namespaces, (glob) => namespace !== undefined && matchesName(glob, namespace)) &&
    !skipKinds.some(isOfKind) &&
    (filter.renderedBy ?? renderer) === renderer
  );
}

/** Whether the filter could select anything that the unit renders. Kinds and namespaces cannot be told beforehand. */
export function selectsUnit({ units = [], renderedBy }: ObjectFilter, unit: ObjectRef): boolean {
  const renderer = isKind(unit, HELM_RELEASE) ? "helm" : "kustomize";
  return allows(units, (glob) => namesUnit(glob, unit)) && (renderedBy ?? renderer) === renderer;
}

function allows(globs: string[], test: (glob: string) => boolean): boolean {
  return globs.length === 0 || globs.some(test);
}

function namesUnit(glob: string, unit: ObjectRef): boolean {
  return (
    matchesName(glob, unit.name) ||
    matchesName(glob, `${unit.namespace ?? ""}/${unit.name}`) ||
    matchesObject(glob, unit)
  );
}
