import { matchesName } from "../config/pattern.js";
import { isKind, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { HELM_RELEASE, RESOURCE_SET } from "../kube/well-known.js";
import type { OwnedObject } from "./model.js";

/** Each list holds globs, of which one must match; an empty list allows everything. */
export interface ObjectFilter {
  /** By `refKey`. Selects each unit and what it renders. */
  units?: ReadonlySet<string>;
  kinds?: string[];
  namespaces?: string[];
  skipKinds?: string[];
  renderedBy?: OwnedObject["renderer"];
}

export function selects(filter: ObjectFilter, { object, owner, renderer }: OwnedObject): boolean {
  const ref = refOf(object);
  const { units, kinds = [], namespaces = [], skipKinds = [], renderedBy = renderer } = filter;
  const allows = (globs: string[], test: (glob: string) => boolean) => globs.length === 0 || globs.some(test);
  const isOfKind = (glob: string) => matchesName(glob.toLowerCase(), ref.kind.toLowerCase());
  const namespace = ref.kind === "Namespace" ? ref.name : ref.namespace;
  return (
    (!units || [ref, owner ?? ref].some((unit) => units.has(refKey(unit)))) &&
    allows(kinds, isOfKind) &&
    allows(namespaces, (glob) => namespace !== undefined && matchesName(glob, namespace)) &&
    !skipKinds.some(isOfKind) &&
    renderedBy === renderer
  );
}

/** Whether the filter could select anything that the unit renders. Kinds and namespaces cannot be told beforehand. */
export function selectsUnit({ units, renderedBy }: ObjectFilter, unit: ObjectRef): boolean {
  const renderer = rendererOf(unit);
  return (units?.has(refKey(unit)) ?? true) && (renderedBy ?? renderer) === renderer;
}

export function rendererOf(unit: ObjectRef): OwnedObject["renderer"] {
  if (isKind(unit, RESOURCE_SET)) return "flux-operator";
  return isKind(unit, HELM_RELEASE) ? "helm" : "kustomize";
}

export function isNarrowing({ units, kinds, namespaces, skipKinds, renderedBy }: ObjectFilter): boolean {
  return [units, kinds, namespaces, skipKinds, renderedBy].some((given) => given !== undefined);
}
