// What goes with a managed resource, and with a claim or composite by way of its Composition.
import { kindsDefinedByXrd, XRD } from "../kube/crossplane.js";
import { formatRef, groupOf, isKind, type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { matchesSelector } from "../kube/selector.js";
import type { ClusterView } from "../kube/view.js";
import { type Fields, fieldsAt, isFields, listAt, mergeFields, textAt, textsAt, valueAt } from "../support/data.js";
import { type EditRule, type Row, type Site, type Stake, UNKNOWN_VALUE, valuesAt } from "./row.js";

const COMPOSITION = { group: XRD.group, kind: "Composition" };
const POLICIES = ["spec.deletionPolicy", "spec.managementPolicies"];
const COMPOSES_NOTHING = /auto-ready|environment-configs|extra-resources|sequencer|status-transformer/;

export const isManaged = (object: KubeObject): boolean => isFields(valueAt(object, "spec", "forProvider"));

export const judgeManaged: Row["judge"] = (object, site) => {
  const ref = refOf(object);
  // A unit's namespace lands on every kind whose CRD is out of sight, so the object's own does not show its scope.
  const definition = site.cluster.kinds.find(ref);
  const isNamespaced = /\.m\./.test(ref.group) || (definition?.origin === "crd" && definition.namespaced);
  const given = valueAt(object, "spec", "managementPolicies");
  const policies = Array.isArray(given) ? textsAt(given) : ["*"];
  const orphans = !isNamespaced && textAt(object, "spec", "deletionPolicy") === "Orphan";
  const isUnknown = POLICIES.some((path) => holdsUnknown(valuesAt(object, path)));
  if (!isUnknown && !policies.includes("Delete") && (orphans || !policies.includes("*"))) return undefined;

  const wrapped = asObject(valueAt(object, "spec", "forProvider", "manifest"), ref.name);
  const inner = wrapped && /^kubernetes(\.m)?\.crossplane\.io$/.test(ref.group) ? site.stakeOfPart(wrapped) : {};
  const keep =
    isNamespaced || policies.includes("Delete")
      ? "set spec.managementPolicies to a list with neither Delete nor *"
      : "set spec.deletionPolicy: Orphan";
  return inner && { ...inner, keep, ...(isUnknown && { doubt: `its deletion policy ${UNKNOWN_VALUE}` }) };
};

function asObject(template: unknown, name: string): KubeObject | undefined {
  const [apiVersion, kind] = [textAt(template, "apiVersion"), textAt(template, "kind")];
  if (!apiVersion || !kind) return undefined;
  return { ...fieldsAt(template), apiVersion, kind, metadata: { ...fieldsAt(template, "metadata"), name } };
}

const definitionOf = (object: KubeObject, cluster: ClusterView) =>
  cluster.list(XRD).find((xrd) => kindsDefinedByXrd(xrd).some((type) => isKind(object, type)));

/** Crossplane 2 keeps its own fields under `spec.crossplane`. */
const machinery = (object: KubeObject, name: string) =>
  valueAt(object, "spec", "crossplane", name) ?? valueAt(object, "spec", name);

function compositionsOf(object: KubeObject, cluster: ClusterView): KubeObject[] {
  const xrd = definitionOf(object, cluster);
  const kind = textAt(xrd, "spec", "names", "kind") ?? object.kind;
  const selector = machinery(object, "compositionSelector");
  const name =
    textAt(xrd, "spec", "enforcedCompositionRef", "name") ??
    textAt(machinery(object, "compositionRef"), "name") ??
    (selector ? undefined : textAt(xrd, "spec", "defaultCompositionRef", "name"));
  return cluster.list(COMPOSITION).filter((composition) => {
    const type = valueAt(composition, "spec", "compositeTypeRef");
    if (name) return composition.metadata.name === name;
    const fits =
      textAt(type, "kind") === kind && groupOf(textAt(type, "apiVersion") ?? "") === groupOf(object.apiVersion);
    return fits && matchesSelector(selector, composition.metadata.labels);
  });
}

/** An XRD often comes in a package, out of sight. The object's own fields or a Composition then give it away. */
export const isComposite = (object: KubeObject, { cluster }: Site): boolean =>
  definitionOf(object, cluster) !== undefined ||
  ["compositionRef", "compositionSelector", "compositeDeletePolicy"].some((name) => machinery(object, name)) ||
  compositionsOf(object, cluster).length > 0;

const resourcesOf = (composition: KubeObject | undefined) =>
  ["spec.resources.*", "spec.pipeline.*.input.resources.*"].flatMap((path) => valuesAt(composition, path));

/** The steps whose output only running the function would show. */
function opaqueSteps(composition: KubeObject): string[] {
  return listAt(composition, "spec", "pipeline").flatMap((step) => {
    const name = textAt(step, "functionRef", "name") ?? "a function";
    return COMPOSES_NOTHING.test(name) || listAt(step, "input", "resources").length > 0 ? [] : name;
  });
}

function stakeOfResource(resource: unknown, composition: KubeObject, composite: KubeObject | undefined, site: Site) {
  const name = textAt(resource, "name") ?? "unnamed";
  const sets = ["spec.patchSets.*", "spec.pipeline.*.input.patchSets.*"].flatMap((path) => valuesAt(composition, path));
  const patches = listAt(resource, "patches").flatMap((patch) => {
    const set = sets.find((it) => textAt(it, "name") === textAt(patch, "patchSetName"));
    return set ? listAt(set, "patches") : [patch];
  });
  // A template may leave all of `forProvider` to its patches.
  const patchesProvider = patches.some((patch) => textAt(patch, "toFieldPath")?.startsWith("spec.forProvider"));
  const spec: Fields = patchesProvider ? { forProvider: {} } : {};
  let doubt: string | undefined;
  for (const patch of patches) {
    const from = textAt(patch, "fromFieldPath") ?? "";
    const to = textAt(patch, "toFieldPath") ?? from;
    const type = textAt(patch, "type") ?? "FromCompositeFieldPath";
    if (!POLICIES.includes(to) || type.includes("ToComposite")) continue;
    const isCopy = type === "FromCompositeFieldPath" && listAt(patch, "transforms").length === 0;
    const [value] = isCopy ? valuesAt(composite, from) : [];
    // Without a value that Git shows, the policy is taken at its worst.
    spec[to.slice("spec.".length)] = value ?? null;
    if (value === undefined) doubt = `a patch sets ${to} of "${name}" to a value that Git does not show`;
  }
  const object = asObject(mergeFields(fieldsAt(resource, "base"), { spec }), name);
  const stake = object && site.stakeOfPart(object);
  return stake ? [{ part: `${object.kind} "${name}"`, doubt: doubt ?? stake.doubt }] : [];
}

function joined(stakes: { part: string; doubt?: string }[]): Partial<Stake> | undefined {
  const [first] = stakes;
  return (
    first && { parts: stakes.map(({ part }) => part), doubt: stakes.every((it) => it.doubt) ? first.doubt : undefined }
  );
}

/** Where the Composition cannot be read, the names in the object's own spec are all that points at its data. */
function hintsIn(composite: KubeObject): string | undefined {
  const hints = Object.entries(fieldsAt(composite, "spec"))
    .filter(([key, value]) => /sql|database|bucket|storage|persistence|store$/i.test(key) && value !== false)
    .filter(([, value]) => valueAt(value, "enabled") !== false)
    .map(([key]) => `spec.${key}`);
  return hints.length > 0
    ? `By their names, these fields ask for something that holds data: ${hints.join(", ")}.`
    : undefined;
}

export const judgeComposite: Row["judge"] = (composite, site) => {
  const compositions = compositionsOf(composite, site.cluster);
  const { name: own, namespace } = composite.metadata;
  const trace = `\`crossplane beta trace ${composite.kind} ${own}${namespace ? ` -n ${namespace}` : ""}\` lists what it composed`;
  const note = hintsIn(composite);
  if (compositions.length === 0) return { note, doubt: `its Composition is not in Git; ${trace}` };
  const stakes = compositions.map((composition) => {
    const name = formatRef(refOf(composition));
    const keep = `give each resource in ${name} a deletion policy that keeps it`;
    const stake = joined(resourcesOf(composition).flatMap((it) => stakeOfResource(it, composition, composite, site)));
    const steps = opaqueSteps(composition).join(", ");
    if (!steps || (stake && !stake.doubt)) return stake && { ...stake, keep };
    return {
      ...stake,
      keep,
      note,
      doubt: `${name} makes its resources with ${steps}, which cannot be run offline; ${trace}`,
    };
  });
  const stake = stakes.find(Boolean);
  if (!stake || stakes.every((it) => it && !it.doubt)) return stake;
  return { ...stake, doubt: stake.doubt ?? `${compositions.length} Compositions fit it, and not all of them destroy` };
};

/** Crossplane deletes a composed resource that the Composition no longer has, for each composite that follows it. */
export const droppingResources: EditRule = (before, after, site) => {
  if (!before) return undefined;
  const staying = resourcesOf(after).map((resource) => textAt(resource, "name"));
  const dropped = resourcesOf(before).filter((resource) => !staying.includes(textAt(resource, "name")));
  if (dropped.length === 0) return undefined;
  const { cluster } = site;
  const group = groupOf(textAt(before, "spec", "compositeTypeRef", "apiVersion") ?? "");
  const follower = cluster
    .types()
    .flatMap((type) => (type.group === group ? cluster.list(type) : []))
    .filter((object) => machinery(object, "compositionUpdatePolicy") !== "Manual")
    .find((object) => compositionsOf(object, cluster).some(({ metadata }) => metadata.name === before.metadata.name));
  const stake = joined(dropped.flatMap((resource) => stakeOfResource(resource, before, follower, site)));
  const unseen = opaqueSteps(after).length > 0 ? "a function may make them instead" : undefined;
  return (
    stake && {
      ...stake,
      lost: "resources of each composite that follows it",
      doubt: stake.doubt ?? unseen ?? (follower ? undefined : "Git shows no composite that follows it"),
      why: "it drops resources, and Crossplane deletes those",
      field: "resources",
      keep: "give those resources a deletion policy that keeps them, in an earlier merge",
    }
  );
};
