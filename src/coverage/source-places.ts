// Where the sources of a finished plan are, and what they follow.
import { sourceOf } from "../kube/flux-refs.js";
import { type KubeObject, type ObjectRef, refKey } from "../kube/object.js";
import { FLUX_INSTANCE, HELM_RELEASE } from "../kube/well-known.js";
import type { Plan } from "../model/plan.js";
import type { Placement } from "../sources/placement.js";
import { textAt, valueAt } from "../support/data.js";

export const bootstrapSourceOf = ({ root }: Plan): ObjectRef | undefined => root && sourceOf(root.unit)?.ref;

/** Undefined for a source that is fetched. */
export function placementIn(plan: Plan, source: ObjectRef): Placement | undefined {
  const { inputs, store } = plan;
  const bootstrapSource = bootstrapSourceOf(plan);
  return inputs?.services.sources.placementOf(source, { ...inputs, cluster: store, bootstrapSource });
}

/** The folder of the repository under check that the source serves. */
export function mountIn(plan: Plan, source: ObjectRef | undefined): string | undefined {
  const placement = source && placementIn(plan, source);
  return placement?.in === "repository" ? placement.folder : undefined;
}

/** The source's object, or for the bootstrap source the one that flux-operator would make. */
export function sourceObjectIn(plan: Plan, ref: ObjectRef): KubeObject | undefined {
  const bootstrap = bootstrapSourceOf(plan);
  const object = plan.store.get(ref);
  if (object || !bootstrap || refKey(bootstrap) !== refKey(ref)) return object;
  return instancesOf(plan).map(syncedBy).find(Boolean);
}

/** The objects that may hold a FluxInstance's `sync`. */
export const instancesOf = ({ store }: Plan): KubeObject[] => [
  ...store.list(FLUX_INSTANCE),
  ...store.list(HELM_RELEASE),
];

/** The source that flux-operator makes from the `sync` of a FluxInstance, or of its chart's values. */
export function syncedBy(instance: KubeObject): KubeObject | undefined {
  const sync = valueAt(instance, "spec", "sync") ?? valueAt(instance, "spec", "values", "instance", "sync");
  if (!sync) return undefined;
  const kind = textAt(sync, "kind") ?? "GitRepository";
  const ref = { [kind === "GitRepository" ? "name" : "tag"]: textAt(sync, "ref") };
  return { ...instance, kind, spec: { url: textAt(sync, "url"), ref } };
}
