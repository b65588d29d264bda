import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Field,
  isConverted
} from "./chunk-AQFMXUAT.js";
import {
  decode,
  fieldsAt,
  isFields,
  isKubernetesKind,
  isUnknown,
  listAt,
  refOf,
  textAt,
  typeKey,
  valueAt
} from "./chunk-6WIIXXND.js";

// src/cluster/validation/built-in.ts
function withoutEmptied(value, old) {
  if (Array.isArray(value)) {
    const named = new Map(listAt(old).map((item) => [textAt(item, "name"), item]));
    return value.map((item, index) => {
      const name = textAt(item, "name");
      return name ? withoutEmptied(item, isUnknown(name) ? valueAt(old, index) : named.get(name)) : item;
    });
  }
  if (!isFields(value) || !isFields(old)) return value;
  const isEmptied = (key) => isFields(value[key]) && Object.keys(value[key]).length === 0 && Object.keys(fieldsAt(old, key)).length > 0;
  const kept = Object.keys(value).filter((key) => !isEmptied(key) || key.endsWith("Probe"));
  return Object.fromEntries(kept.map((key) => [key, withoutEmptied(value[key], valueAt(old, key))]));
}
async function decodeContent(write) {
  const { object } = write;
  const { kinds, types } = (await import("./all-J7RI45PX.js")).SCHEMAS;
  const type = kinds[`${object.apiVersion} ${object.kind}`];
  if (type === void 0) return { problems: [] };
  const { metadata, status, ...rest } = object;
  const content = write.sender === "kustomize-controller" || status === void 0 ? rest : { ...rest, status };
  return decode(write, { value: content, type, types, converted: isConverted(object) });
}
async function withoutUnknownFields(object, kubeVersion = "latest") {
  if (!isKubernetesKind(object)) return object;
  const { value } = await decodeContent({ object, kubeVersion, sender: "helm-client-side" });
  const { apiVersion, kind, metadata } = object;
  return value === void 0 ? object : { ...fieldsAt(value), apiVersion, kind, metadata };
}
async function check(write, validate) {
  const { object, old } = write;
  const { value, problems } = await decodeContent(write);
  if (value === void 0 || !validate) return problems;
  const merged = old && write.sender !== "helm-client-side" ? withoutEmptied(value, old) : value;
  const decoded = { ...fieldsAt(merged), metadata: object.metadata };
  const update = old && { ...write, old };
  return [...problems, ...Field.problemsOf(decoded, write.kubeVersion, (root) => validate(root, update))];
}
async function validateBuiltIn(write) {
  if (!isKubernetesKind(write.object)) return void 0;
  const { VALIDATORS } = await import("./all-J7RI45PX.js");
  return check(write, VALIDATORS[typeKey(refOf(write.object))]);
}
async function validateFuturePods(write) {
  if (typeKey(refOf(write.object)) !== "StatefulSet.apps") return [];
  const { validateStatefulSetPods } = await import("./all-J7RI45PX.js");
  return (await check(write, validateStatefulSetPods)).filter(({ effect }) => effect === "invalid");
}

export {
  withoutUnknownFields,
  validateBuiltIn,
  validateFuturePods
};
