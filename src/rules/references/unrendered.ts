// What the units that could not be rendered may bring.
import { blindSpotsOf } from "../../coverage/blind-spots.js";
import { isPinned } from "../../coverage/own-sources.js";
import { isYaml } from "../../discovery/scan.js";
import { sourceOf } from "../../kube/flux-refs.js";
import { isKind, type KubeObject, type ObjectRef, refKey } from "../../kube/object.js";
import { HELM_RELEASE, KUSTOMIZATION } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import { releaseIdentity } from "../../render/helm/release-identity.js";
import { getOrCreate } from "../../support/collections.js";
import { textAt, valueAt } from "../../support/data.js";
import { mentions } from "../../support/text.js";
import { filesReadBy } from "../shared/touched.js";
import { isFluxNeed, type Need, needsOf } from "./needs.js";
import { isNamedAfter } from "./operators.js";

export interface Unrendered {
  object: KubeObject;
  /** The unit itself, or the one that applies it. */
  unit: PlannedUnit;
  /** A `bundle` is a pinned release of somebody's manifests. A `tree` is anything else, and may hold anything. */
  form: "chart" | "bundle" | "tree";
  /** The namespace of its objects, where it has one. */
  namespace?: string;
  /** What it, its release, its chart and its source are called. */
  names: string[];
  /** Its files in this repository. With these, nothing else of it is hidden. */
  reach: string[];
}

const known = new WeakMap<Plan, Promise<Unrendered[]>>();

export function unrenderedIn(plan: Plan): Promise<Unrendered[]> {
  return getOrCreate(known, plan, async () => {
    const spots = (await blindSpotsOf(plan)).filter(({ object, unit }) => object !== unit.unit || unit.failure);
    const seen = new Set(spots.map(({ object }) => object));
    const others = [...plan.units.values()]
      .filter(
        ({ unit, failure, rendering }) => !seen.has(unit) && (failure ?? rendering?.omitted ?? rendering?.doubts[0]),
      )
      .map((unit) => ({ object: unit.unit, unit, reach: unit.failure ? unit.job.inputs : [] }));
    return [...spots, ...others].filter(({ unit }) => unit.clusterId === HOME_CLUSTER).map((it) => describe(it, plan));
  });
}

function describe({ object, unit, reach }: Pick<Unrendered, "object" | "unit" | "reach">, { store }: Plan): Unrendered {
  const sourceRef = sourceOf(object)?.ref;
  const source = sourceRef && store.get(sourceRef);
  const url = textAt(source, "spec", "url") ?? "";
  const common = { object, unit, reach };
  if (isKind(object, HELM_RELEASE)) {
    const { name, namespace } = releaseIdentity(object);
    const chart = (textAt(object, "spec", "chart", "spec", "chart") ?? url).split("/").slice(-1);
    const overrides = ["fullnameOverride", "nameOverride"].flatMap(
      (key) => textAt(object, "spec", "values", key) ?? [],
    );
    const names = [object.metadata.name, name, ...chart, ...overrides];
    // The paths in a chart's values are those of containers, unless it makes Kustomizations.
    const readsRepository = unit.job.inputs.length > 0 || makesFluxObjects(object, names, KUSTOMIZATION.kind);
    return { ...common, form: "chart", namespace, names, reach: readsRepository ? reach : [] };
  }
  const omitted = unit.rendering?.omitted?.failure.message;
  const address = omitted ?? `${url}/${textAt(object, "spec", "path") ?? ""}`;
  const isBundle = omitted !== undefined || isPinned(source, undefined) || /\bcrds?\b|flux-manifests/.test(address);
  return {
    ...common,
    form: isBundle ? "bundle" : "tree",
    namespace: textAt(object, "spec", "targetNamespace"),
    names: [object.metadata.name, ...(reach.length > 0 ? [] : address.split(/[\s/"?]+/).filter(Boolean))],
  };
}

function makesFluxObjects(release: KubeObject, names: string[], kind: string): boolean {
  const values = JSON.stringify(valueAt(release, "spec", "values") ?? {});
  // Dashboards and exporters name Flux's kinds too, but never with an `apiVersion`.
  const holdsManifest = mentions(values, kind) && /apiVersion\W+\w+\.toolkit\.fluxcd\.io/.test(values);
  return holdsManifest || names.some((name) => /flux2-sync|flux-instance/.test(name));
}

/** `likely`: something speaks for it. `possible`: it only cannot be ruled out. */
export type Chance = "likely" | "possible" | undefined;

export async function chanceOfArriving(need: Need, plan: Plan, among: Unrendered[]): Promise<Chance> {
  // A unit cannot bring what it needs before it starts.
  const waits = !["pod", "values", "health"].includes(need.sort) && need.field !== "targetNamespace";
  const others = among.filter(({ object }) => !waits || object !== need.holder);
  const chances = others.map((other) => chanceFrom(other, need, plan));
  if (chances.includes("likely") || (await filesName(need.ref, plan, others))) return "likely";
  return chances.find(Boolean);
}

function chanceFrom(other: Unrendered, need: Need, plan: Plan): Chance {
  const { object, unit, form, namespace, names, reach } = other;
  const { ref } = need;
  const usesIt = needsOf(unit, plan).some((it) => it.holder === object && refKey(it.ref) === refKey(ref));
  const spec = JSON.stringify((form === "chart" ? valueAt(object, "spec", "values") : object.spec) ?? {});
  const isNamed = !usesIt && mentions(spec, ref.name);
  if (form !== "chart" && !isKind(object, KUSTOMIZATION)) {
    if (!mentions(spec, ref.kind)) return undefined;
    return isNamed ? "likely" : /<<|\{\{/.test(spec) ? "possible" : undefined;
  }
  if (form !== "chart" && reach.length > 0) return undefined;
  const isRelated = names.some((name) => isNamedAfter(ref.name, name));
  if (ref.group.endsWith(".toolkit.fluxcd.io") || isFluxNeed(need)) {
    if (form === "tree") return "possible";
    if (form === "chart")
      return (isNamed || isRelated) && makesFluxObjects(object, names, ref.kind) ? "likely" : undefined;
    return isRelated && ref.name !== object.metadata.name ? "possible" : undefined;
  }
  if (ref.kind === "Namespace") {
    if (form === "chart") return isNamed && /namespace/i.test(spec) ? "possible" : undefined;
    const stem = ref.name.replace(/-system$/, "");
    return namespace === ref.name || names.some((name) => isNamedAfter(name, stem))
      ? "likely"
      : form === "tree"
        ? "possible"
        : undefined;
  }
  if (namespace !== undefined && ref.namespace !== undefined && namespace !== ref.namespace)
    return isNamed ? "possible" : undefined;
  if (need.sort === "values" && object === need.holder) return chanceFromOwnChart(object, ref, isRelated);
  if (isRelated || isNamed || need.sort === "health") return "likely";
  return form === "tree" || need.sort === "pod" ? "possible" : undefined;
}

/** Charts built on bjw-s's common library make a Secret or a ConfigMap only where the values list it. */
function chanceFromOwnChart(release: KubeObject, { kind }: ObjectRef, isRelated: boolean): Chance {
  const has = (key: string) => valueAt(release, "spec", "values", key) !== undefined;
  if (has("controllers")) {
    const makes = [kind === "Secret" ? "secrets" : "configMaps", "externalSecrets", "rawResources"].some(has);
    return makes && kind !== "PersistentVolumeClaim" ? "likely" : undefined;
  }
  return isRelated || kind !== "PersistentVolumeClaim" ? "possible" : undefined;
}

/** Whether a file that only these units read speaks of the object. */
export async function filesName(
  { kind, name }: Pick<ObjectRef, "kind" | "name">,
  plan: Plan,
  among: Unrendered[],
): Promise<boolean> {
  const tree = plan.inputs?.snapshot.tree;
  if (!tree) return false;
  const files = new Set(among.flatMap(({ reach }) => reach.flatMap((place) => tree.entry(place) ?? tree.walk(place))));
  const read = filesReadBy([...plan.units.values()].filter(({ failure }) => !failure));
  const unread = [...files].filter((file) => isYaml(file) && !read.has(file.path));
  const texts = await Promise.all(unread.map(({ path }) => tree.readText(path)));
  const kinds =
    kind === "Secret"
      ? /Secret\b|secretGenerator|secretName/
      : kind === "ConfigMap"
        ? /ConfigMap\b|configMapGenerator/
        : undefined;
  return texts.some((text) => (kinds?.test(text) ?? mentions(text, kind)) && mentions(text, name));
}

const FILLERS = /^(io|com|org|dev|net|k8s|x|sh|operator|controller|system|crds?|api|config|app|apps|the)$/;
const wordsOf = (text: string) =>
  text
    .toLowerCase()
    .split(/[^a-z0-9]+/)
    .filter((word) => word.length > 1 && !FILLERS.test(word));

/** Whether the unit is named like the project behind an API group, as `cert-manager` is for `cert-manager.io`. */
export function isNamedLikeGroup({ names }: Unrendered, group: string): boolean {
  const labels = group
    .split(".")
    .map((label) => wordsOf(label).join(""))
    .filter(Boolean);
  return names.some((name) =>
    labels.some(
      (label) => wordsOf(name).includes(label) || (label.length > 4 && wordsOf(name).join("").includes(label)),
    ),
  );
}
