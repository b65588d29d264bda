import { flagAt, listAt, textAt, valueAt } from "../support/data.js";
import { groupOf, type KubeObject, type ObjectRef } from "./object.js";
import { SOURCE_GROUP } from "./well-known.js";

/** An object that a unit cannot reconcile without, and the field that names it. */
export interface Requirement {
  field: string;
  ref: ObjectRef;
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
    requirement(unit, "dependsOn", entry, groupOf(unit.apiVersion)),
  );
}

/** The ConfigMaps and Secrets with a unit's values or variables, but for the optional ones. */
export function requiredDataOf(unit: KubeObject): Requirement[] {
  return DATA_FIELDS.flatMap((path) =>
    listAt(unit, "spec", ...path)
      .filter((entry) => !flagAt(entry, "optional"))
      .flatMap((entry) => requirement(unit, path.join("."), entry, "")),
  );
}
