import jsonPatch, { type Operation } from "fast-json-patch";
import type { KubeObject } from "../kube/object.js";
import { toObjects } from "../kube/yaml.js";
import { isFields, mergeFields, textAt, valueAt } from "../support/data.js";
import { parseLeniently } from "./scan.js";

/**
 * The bootstrap Kustomization after these kustomize patches. It has no merge keys, so a strategic merge is a plain one.
 * A patch that picks its targets by label or by pattern is left out.
 */
export function withPatches(sync: KubeObject, patches: readonly unknown[]): KubeObject {
  return patches.reduce<KubeObject>((object, entry) => {
    const target = valueAt(entry, "target");
    const bodies = parseLeniently(textAt(entry, "patch") ?? "");
    return bodies.filter((body) => aimsAt(object, target, body)).reduce<KubeObject>(apply, object);
  }, sync);
}

function aimsAt({ kind, metadata }: KubeObject, target: unknown, body: unknown): boolean {
  if (!isFields(target)) return textAt(body, "kind") === kind && textAt(body, "metadata", "name") === metadata.name;
  const actual = { kind, name: metadata.name, namespace: metadata.namespace, group: "kustomize.toolkit.fluxcd.io" };
  return (
    !target.labelSelector &&
    !target.annotationSelector &&
    Object.entries(actual).every(([field, value]) => {
      const choices = textAt(target, field)?.replace(/^\((.*)\)$/, "$1");
      return choices === undefined || choices.split("|").some((choice) => choice === value || choice === ".*");
    })
  );
}

function apply(object: KubeObject, body: unknown): KubeObject {
  const { apiVersion, kind, metadata } = object;
  const identity = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
  if (isFields(body)) return toObjects(mergeFields(mergeFields(object, body), identity))[0] ?? object;
  try {
    return toObjects(jsonPatch.applyPatch(object, body as Operation[], true, false).newDocument)[0] ?? object;
  } catch {
    // Flux would refuse the patch too, and so keep running the Kustomization that it had.
    return object;
  }
}
