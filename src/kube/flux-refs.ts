import { flagAt, listAt, textAt, valueAt } from "../support/data.js";
import { Kinds } from "./kinds.js";
import { groupOf, isKind, type KubeObject, type ObjectRef } from "./object.js";
import { RESOURCE_SET, SOURCE_GROUP } from "./well-known.js";

/** An object that a unit cannot reconcile without, and the field that names it. */
export interface Requirement {
  field: string;
  ref: ObjectRef;
  /** Of a dependency that only has to exist. */
  needsNoReadiness?: boolean;
}

const SOURCE_FIELDS = [["sourceRef"], ["chartRef"], ["chart", "spec", "sourceRef"]];
const DATA_FIELDS = [["valuesFrom"], ["postBuild", "substituteFrom"]];

function requirement(unit: KubeObject, field: string, entry: unknown, group: string): Requirement[] {
  const name = textAt(entry, "name");
  const namespace = textAt(entry, "namespace") ?? unit.metadata.namespace;
  return name ? [{ field, ref: { group, kind: textAt(entry, "kind") ?? unit.kind, namespace, name } }] : [];
}

export function sourceOf(unit: KubeObject): Requirement | undefined {
  return SOURCE_FIELDS.flatMap((path) =>
    requirement(unit, path.join("."), valueAt(unit, "spec", ...path), SOURCE_GROUP),
  )[0];
}

export function dependenciesOf(unit: KubeObject): Requirement[] {
  return listAt(unit, "spec", "dependsOn").flatMap((entry) =>
    isKind(unit, RESOURCE_SET)
      ? dependencyOfSet(entry)
      : requirement(unit, "dependsOn", entry, groupOf(unit.apiVersion)),
  );
}

/** A ResourceSet may wait for any object, and the operator gives that no default namespace. */
function dependencyOfSet(entry: unknown): Requirement[] {
  const type = { group: groupOf(textAt(entry, "apiVersion") ?? ""), kind: textAt(entry, "kind") ?? "" };
  const name = textAt(entry, "name");
  const namespace = new Kinds().find(type)?.namespaced === false ? undefined : textAt(entry, "namespace");
  if (!name) return [];
  return [{ field: "dependsOn", ref: { ...type, namespace, name }, needsNoReadiness: !flagAt(entry, "ready") }];
}

/** The ConfigMaps and Secrets with a unit's values or variables, but for the optional ones. */
export function requiredDataOf(unit: KubeObject): Requirement[] {
  return DATA_FIELDS.flatMap((path) =>
    listAt(unit, "spec", ...path)
      .filter((entry) => !flagAt(entry, "optional"))
      .flatMap((entry) => requirement(unit, path.join("."), entry, "")),
  );
}
