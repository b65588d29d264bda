// Updates of a claim whose answer depends on the cluster's StorageClasses.
import { holdsUnknown, isUnknown } from "../../kube/placeholder.js";
import type { KubeObject } from "../../kube/object.js";
import { parseQuantity } from "../../kube/quantity.js";
import { flagAt, textAt, valueAt } from "../../support/data.js";
import type { FieldProblem } from "./problem.js";

const SIZE = ["spec", "resources", "requests", "storage"];
const CLASS = ["spec", "storageClassName"];

const sizeOf = (claim: KubeObject) => parseQuantity(String(valueAt(claim, ...SIZE)));

const isDefault = ({ metadata }: KubeObject) =>
  ["storageclass.kubernetes.io", "storageclass.beta.kubernetes.io"].some(
    (prefix) => String(valueAt(metadata.annotations, `${prefix}/is-default-class`)) === "true",
  );

/** `classes` are the StorageClasses that Git shows. The old claim is taken to be bound. */
export function validateClaimUpdate(old: KubeObject, claim: KubeObject, classes: KubeObject[]): FieldProblem[] {
  const [oldName, name] = [valueAt(old, ...CLASS) ?? undefined, valueAt(claim, ...CLASS) ?? undefined];
  if (isUnknown(oldName) || isUnknown(name)) return [];
  const defaults = classes.filter(isDefault);
  const problems: FieldProblem[] = [];

  // The server lets a claim gain a class, but it gave the claim the default class if there was one.
  const annotated = textAt(old.metadata.annotations, "volume.beta.kubernetes.io/storage-class");
  if (
    oldName === undefined &&
    name !== undefined &&
    name !== annotated &&
    !defaults.some((one) => one.metadata.name === name)
  ) {
    const isCertain =
      defaults.length > 0 &&
      !textAt(old, "spec", "volumeName") &&
      !holdsUnknown(defaults.map((one) => one.metadata.name));
    problems.push({
      path: CLASS,
      message:
        "spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
      effect: "invalid",
      fix: "Name the class that the claim has in the cluster, or make a new claim.",
      ...(!isCertain && { doubt: "the claim has the cluster's default class, which may be this one" }),
    });
  }

  const [from, to] = [sizeOf(old), sizeOf(claim)];
  if (from === undefined || to === undefined || to <= from) return problems;
  const ownName = annotated ?? oldName ?? name;
  const candidates = ownName === undefined ? defaults : classes.filter((one) => one.metadata.name === ownName);
  const isFixed = (one: KubeObject) => !flagAt(one, "allowVolumeExpansion") && !isUnknown(one.allowVolumeExpansion);
  if (ownName === "" || (candidates.length > 0 && candidates.every(isFixed))) {
    problems.push({
      path: SIZE,
      message:
        "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize",
      effect: "malformed",
      fix:
        ownName === ""
          ? "Keep the size, or make a new claim."
          : "Set allowVolumeExpansion: true in the StorageClass, if its driver can resize.",
    });
  }
  return problems;
}
