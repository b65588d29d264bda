// Everything that a unit, or an object of it, names and cannot do without.
import {
  accountOf,
  credentialsOf,
  dependenciesOf,
  healthChecksOf,
  requiredDataOf,
  type Requirement,
  sourceOf,
} from "../../kube/flux-refs.js";
import { groupOf, isKind, type KubeObject, type ObjectRef, refKey } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { podRequirementsOf, requirementsInValues } from "../../kube/pod-refs.js";
import { HELM_RELEASE, isUnit, NAMESPACE, SOURCE_GROUP } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import { releaseIdentity } from "../../render/helm/release-identity.js";
import { getOrCreate } from "../../support/collections.js";
import { flagAt, valueAt } from "../../support/data.js";

/** `data` are values and variables. `values` is a `pod` need that is read from the values of an unrendered chart. */
export type Sort =
  "dependency" | "source" | "data" | "credential" | "account" | "health" | "namespace" | "pod" | "values" | "outage";

export interface Need extends Requirement {
  sort: Sort;
  /** The object that names the target. */
  holder: KubeObject;
  /** The holder itself, or the unit that applies it. */
  unit: PlannedUnit;
  /** For the sort `outage`: what breaks without the target, as a clause. */
  outage?: string;
}

/** Git is complete for Flux's own objects: no operator makes them on the side. */
export const isFluxNeed = ({ sort }: Need): boolean => sort === "dependency" || sort === "source";
export const isPodNeed = ({ sort }: Need): boolean => sort === "pod" || sort === "values";

const ofUnits = new WeakMap<PlannedUnit, Need[]>();
const ofPlans = new WeakMap<Plan, Map<string, Need>>();

/** A name that is unknown, or still a template, cannot be looked up, and is left out. */
export function needsOf(unit: PlannedUnit, plan: Plan): Need[] {
  return getOrCreate(ofUnits, unit, () => {
    if (unit.suspended) return [];
    const isReal = unit !== plan.root || !plan.rootIsSynthetic;
    const needs = [...(isReal ? ownNeeds(unit, plan) : []), ...objectNeeds(unit)];
    return needs.filter(
      ({ ref: { namespace = "", name } }) => !/[{<]/.test(namespace + name) && !holdsUnknown(namespace + name),
    );
  });
}

export const allNeedsOf = (plan: Plan): Need[] => [...plan.units.values()].flatMap((unit) => needsOf(unit, plan));

/** By the key of the target. The base is taken to work, so each of its targets exists, whether Git makes it or not. */
export function reliedOnBy(plan: Plan): Map<string, Need> {
  return getOrCreate(ofPlans, plan, () => new Map(allNeedsOf(plan).map((need) => [refKey(need.ref), need])));
}

export const namespaceRef = (name: string): ObjectRef => ({ ...NAMESPACE, name });

/** The namespace that helm-controller makes for a release. */
export function namespaceMadeBy({ unit, clusterId }: PlannedUnit): unknown {
  const creates = clusterId === HOME_CLUSTER && flagAt(unit, "spec", "install", "createNamespace");
  return creates ? valueAt(unit, "spec", "targetNamespace") : undefined;
}

function ownNeeds(unit: PlannedUnit, { store }: Plan): Need[] {
  const holder = unit.unit;
  const isRelease = isKind(holder, HELM_RELEASE);
  const source = sourceOf(holder);
  const chart = source?.ref.kind === "HelmChart" ? store.get(source.ref) : undefined;
  const chartSource = chart && sourceOf(chart);
  const as = (sort: Sort, requirements: Requirement[]) => requirements.map((it) => ({ ...it, sort, holder, unit }));
  // The operator gives a set's dependency no default namespace.
  const isNeverFound = (ref: ObjectRef) => holder.metadata.namespace !== undefined && store.kinds.find(ref)?.namespaced;
  const atHome = [
    // A ResourceSet may wait for any object, much as a health check does.
    ...dependenciesOf(holder).flatMap((it) => as(isUnit(it.ref) ? "dependency" : "health", [it])),
    ...as("source", source ? [source] : []),
    ...as("source", chartSource ? [{ ...chartSource, field: "HelmChart's sourceRef" }] : []),
    ...as("data", [...requiredDataOf(holder), ...(unit.rendering?.requirements ?? [])]),
    ...as("credential", credentialsOf(holder)),
    ...as("account", accountOf(holder)),
  ].filter(({ ref }) => ref.namespace !== undefined || !store.kinds.describe(ref).namespaced || isNeverFound(ref));
  if (unit.clusterId !== HOME_CLUSTER) return atHome;
  if (!isRelease) {
    const checks = healthChecksOf(holder).flatMap(({ field, ref }) => {
      if (store.kinds.find(ref)?.namespaced === false) return { field, ref: { ...ref, namespace: undefined } };
      return ref.namespace === undefined ? [] : { field, ref };
    });
    return [...atHome, ...as("health", checks)];
  }

  const { name, namespace, storageNamespace } = releaseIdentity(holder);
  const namespaces = Object.entries({ storageNamespace, targetNamespace: namespace })
    .filter(([, value]) => value !== holder.metadata.namespace)
    .map(([field, value]) => ({ field, ref: namespaceRef(value) }));
  const inValues = unit.failure ? requirementsInValues(valueAt(holder, "spec", "values"), namespace) : [];
  const withReleaseName = ({ field, ref }: Requirement) => ({
    field,
    ref: { ...ref, name: ref.name.replace(/\{\{ *\.Release\.Name *\}\}/g, () => name) },
  });
  return [...atHome, ...as("namespace", namespaces), ...as("values", inValues.map(withReleaseName))];
}

function objectNeeds(unit: PlannedUnit): Need[] {
  if (unit.clusterId !== HOME_CLUSTER) return [];
  return unit.objects.flatMap((holder): Need[] => {
    const { namespace } = holder.metadata;
    if (namespace === undefined) return [];
    const isSource = groupOf(holder.apiVersion) === SOURCE_GROUP && !flagAt(holder, "spec", "suspend");
    // The objects of a unit that fails are those of the base, and may name what has been renamed since.
    const ofPods = unit.failure ? [] : podRequirementsOf(holder);
    return [
      { sort: "namespace", field: "metadata.namespace", ref: namespaceRef(namespace), holder, unit },
      ...ofPods.map((it): Need => ({ ...it, sort: "pod", holder, unit })),
      ...(isSource ? credentialsOf(holder) : []).map((it): Need => ({ ...it, sort: "credential", holder, unit })),
    ];
  });
}
