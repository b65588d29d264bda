import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  SOURCE_GROUP
} from "./chunk-ORKUVNDJ.js";
import {
  flagAt,
  listAt,
  textAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  groupOf
} from "./chunk-6HSAKR7D.js";

// src/kube/flux-refs.ts
var SOURCE_FIELDS = [["sourceRef"], ["chartRef"], ["chart", "spec", "sourceRef"]];
var DATA_FIELDS = [["valuesFrom"], ["postBuild", "substituteFrom"]];
function requirement(unit, field, entry, group) {
  const name = textAt(entry, "name");
  const namespace = textAt(entry, "namespace") ?? unit.metadata.namespace;
  return name ? [{ field, ref: { group, kind: textAt(entry, "kind") ?? unit.kind, namespace, name } }] : [];
}
function sourceOf(unit) {
  return SOURCE_FIELDS.flatMap(
    (path) => requirement(unit, path.join("."), valueAt(unit, "spec", ...path), SOURCE_GROUP)
  )[0];
}
function dependenciesOf(unit) {
  return listAt(unit, "spec", "dependsOn").flatMap(
    (entry) => requirement(unit, "dependsOn", entry, groupOf(unit.apiVersion))
  );
}
function requiredDataOf(unit) {
  return DATA_FIELDS.flatMap(
    (path) => listAt(unit, "spec", ...path).filter((entry) => !flagAt(entry, "optional")).flatMap((entry) => requirement(unit, path.join("."), entry, ""))
  );
}

export {
  sourceOf,
  dependenciesOf,
  requiredDataOf
};
