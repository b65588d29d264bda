import { type KubeObject, withMetadata } from "../kube/object.js";
import { toLabels } from "../kube/yaml.js";
import { fieldsAt } from "../support/data.js";

/** Lays the `spec.commonMetadata` of a Kustomization or HelmRelease over each object's top-level metadata. */
export function withCommonMetadata(objects: KubeObject[], unit: KubeObject): KubeObject[] {
  const common = fieldsAt(unit, "spec", "commonMetadata");
  if (Object.keys(common).length === 0) return objects;
  const added = {
    labels: toLabels(fieldsAt(common, "labels")),
    annotations: toLabels(fieldsAt(common, "annotations")),
  };
  return objects.map((object) => withMetadata(object, added));
}
