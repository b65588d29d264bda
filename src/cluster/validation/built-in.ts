import { typeKey } from "../../kube/kinds.js";
import { type KubeObject, refOf } from "../../kube/object.js";
import { isUnknown } from "../../kube/placeholder.js";
import { fieldsAt, isFields, listAt, textAt, valueAt } from "../../support/data.js";
import { decode, type Decoded, type Types } from "./decode.js";
import { Field } from "./field.js";
import type { Validator } from "./kinds/validator.js";
import { isConverted } from "./metadata.js";
import type { FieldProblem, Write } from "./problem.js";
import { isKubernetesKind } from "./served.js";

interface Schemas {
  kinds: Record<string, string>;
  types: Types;
}

/** When a server-side apply removes the last field of a map, it removes the map too. */
function withoutEmptied(value: unknown, old: unknown): unknown {
  if (Array.isArray(value)) {
    const named = new Map(listAt(old).map((item) => [textAt(item, "name"), item]));
    // A list without names is replaced as a whole.
    return value.map((item: unknown, index) => {
      const name = textAt(item, "name");
      return name ? withoutEmptied(item, isUnknown(name) ? valueAt(old, index) : named.get(name)) : item;
    });
  }
  if (!isFields(value) || !isFields(old)) return value;
  const isEmptied = (key: string) =>
    isFields(value[key]) && Object.keys(value[key]).length === 0 && Object.keys(fieldsAt(old, key)).length > 0;
  // A probe stays, since the server's defaults are still in it.
  const kept = Object.keys(value).filter((key) => !isEmptied(key) || key.endsWith("Probe"));
  return Object.fromEntries(kept.map((key) => [key, withoutEmptied(value[key], valueAt(old, key))]));
}

/** Decodes all but the metadata. There is no schema for a beta version, or for one that is not served. */
async function decodeContent(write: Write): Promise<Decoded> {
  const { object } = write;
  const { kinds, types }: Schemas = (await import("./kinds/all.js")).SCHEMAS;
  const type = kinds[`${object.apiVersion} ${object.kind}`];
  if (type === undefined) return { problems: [] };

  const { metadata, status, ...rest } = object;
  // kustomize-controller removes the status, even from a kind that has none.
  const content = write.sender === "kustomize-controller" || status === undefined ? rest : { ...rest, status };
  return decode(write, { value: content, type, types, converted: isConverted(object) });
}

/** The object without the fields that the server drops. A change to one of those changes no immutable field. */
export async function withoutUnknownFields(object: KubeObject, kubeVersion = "latest"): Promise<KubeObject> {
  if (!isKubernetesKind(object)) return object;
  const { value } = await decodeContent({ object, kubeVersion, sender: "helm-client-side" });
  const { apiVersion, kind, metadata } = object;
  return value === undefined ? object : { ...fieldsAt(value), apiVersion, kind, metadata };
}

async function check(write: Write, validate: Validator | undefined): Promise<FieldProblem[]> {
  const { object, old } = write;
  const { value, problems } = await decodeContent(write);
  if (value === undefined || !validate) return problems;
  const merged = old && write.sender !== "helm-client-side" ? withoutEmptied(value, old) : value;
  const decoded = { ...fieldsAt(merged), metadata: object.metadata };
  const update = old && { ...write, old };
  return [...problems, ...Field.problemsOf(decoded, write.kubeVersion, (root) => validate(root, update))];
}

/**
 * What the API server finds wrong with an object of a built-in kind, or undefined for any other kind. It leaves the
 * top-level `metadata` to `validateMetadata`, and the fields that cannot change to `immutableChanges`.
 */
export async function validateBuiltIn(write: Write): Promise<FieldProblem[] | undefined> {
  if (!isKubernetesKind(write.object)) return undefined;
  const { VALIDATORS } = await import("./kinds/all.js");
  return check(write, VALIDATORS[typeKey(refOf(write.object))]);
}

/** Why the server refuses the Pods of a workload that it has stored. The write itself succeeds. */
export async function validateFuturePods(write: Write): Promise<FieldProblem[]> {
  if (typeKey(refOf(write.object)) !== "StatefulSet.apps") return [];
  const { validateStatefulSetPods } = await import("./kinds/all.js");
  return (await check(write, validateStatefulSetPods)).filter(({ effect }) => effect === "invalid");
}
