import { flagAt, listAt, textAt, valueAt } from "../support/data.js";
import { Kinds } from "./kinds.js";
import { groupOf, isKind, type KubeObject, type ObjectRef } from "./object.js";
import { RESOURCE_SET, SOURCE_GROUP } from "./well-known.js";

/** An object that a unit cannot reconcile without, and the field that names it. */
export interface Requirement {
  field: string;
  ref: ObjectRef;
  /** Set for a dependency that only has to exist. */
  needsNoReadiness?: boolean;
}

const SOURCE_FIELDS = [["sourceRef"], ["chartRef"], ["chart", "spec", "sourceRef"]];
const DATA_FIELDS = [["valuesFrom"], ["postBuild", "substituteFrom"]];
const CREDENTIAL_FIELDS = [["decryption", "secretRef"], ["kubeConfig", "secretRef"], ["secretRef"], ["certSecretRef"]];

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

/** The Secrets with which a unit decrypts or reaches another cluster, or with which a source logs in. */
export function credentialsOf(object: KubeObject): Requirement[] {
  return CREDENTIAL_FIELDS.flatMap((path) =>
    requirement(object, path.join("."), { kind: "Secret", name: textAt(object, "spec", ...path, "name") }, ""),
  );
}

/** The account that a unit names to act as. With `kubeConfig` it is one of the other cluster. */
export function accountOf(unit: KubeObject): Requirement[] {
  const name = valueAt(unit, "spec", "kubeConfig") ? undefined : textAt(unit, "spec", "serviceAccountName");
  return requirement(unit, "serviceAccountName", { kind: "ServiceAccount", name }, "");
}

/** Flux ignores `healthChecks` under `wait`, and takes an entry without `apiVersion` for one of `apps/v1`. */
export function healthChecksOf(unit: KubeObject): Requirement[] {
  return (flagAt(unit, "spec", "wait") ? [] : listAt(unit, "spec", "healthChecks")).flatMap((entry) => {
    const [kind, namespace, name] = ["kind", "namespace", "name"].map((key) => textAt(entry, key));
    const group = groupOf(textAt(entry, "apiVersion") ?? "apps/v1");
    return kind && name ? [{ field: "healthChecks", ref: { group, kind, namespace, name } }] : [];
  });
}

/** The dependencies that have to be ready. A `readyExpr` takes the place of that test. */
export function readyDependenciesOf(unit: KubeObject): Requirement[] {
  const dependsOn = listAt(unit, "spec", "dependsOn").filter((entry) => !textAt(entry, "readyExpr"));
  return dependenciesOf({ ...unit, spec: { dependsOn } }).filter(({ needsNoReadiness }) => !needsNoReadiness);
}
