// Decides which of the references that the change adds lead nowhere, and how sure that is.
import { isYaml, objectsIn } from "../../discovery/scan.js";
import { sourceOf } from "../../kube/flux-refs.js";
import { formatRef, isKind, keyOf, type ObjectRef, refKey, refOf } from "../../kube/object.js";
import { FLUX_NAMESPACE } from "../../kube/well-known.js";
import type { Plan, PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { getOrCreate, groupBy } from "../../support/collections.js";
import { listAt, textAt } from "../../support/data.js";
import { mentions } from "../../support/text.js";
import { filesReadBy, touchedUnits } from "../shared/touched.js";
import { type NearMiss, nearMissOf } from "./near-miss.js";
import { isFluxNeed, isPodNeed, namespaceMadeBy, type Need, needsOf, reliedOnBy } from "./needs.js";
import { isBuiltIn, mayMake, possibleMakers } from "./operators.js";
import { scriptMaking } from "./scripts.js";
import { chanceOfArriving, unrenderedIn } from "./unrendered.js";

export interface Absence {
  /** All that name one target. */
  needs: [Need, ...Need[]];
  isCertain: boolean;
  nearMiss?: NearMiss;
  /** A file that defines the target, and that no unit of this cluster reads. */
  unreadFile?: string;
  /** A file that makes the target when somebody runs it. */
  script?: string;
}

const known = new WeakMap<Rehearsal, Promise<Absence[]>>();

export function absencesIn(rehearsal: Rehearsal): Promise<Absence[]> {
  return getOrCreate(known, rehearsal, async () => {
    const unmet = newNeeds(rehearsal).filter((need) => !isProvided(need, rehearsal.head));
    const found = await Promise.all(
      Array.from(groupBy(unmet, ({ ref }) => refKey(ref)).values(), (needs) => judge(needs, rehearsal)),
    );
    return found.filter((absence) => absence !== undefined);
  });
}

/** Whether the change names something that is not in sight. It takes the whole cluster to tell a slip from a habit. */
export function hasOpenNeeds(rehearsal: Rehearsal): boolean {
  const { head } = rehearsal;
  return newNeeds(rehearsal).some((need) => !isProvided(need, head) && !mayBeMade(need, head));
}

function mayBeMade(need: Need, head: Plan): boolean {
  const isFluxObject = isFluxNeed(need) || need.ref.group.endsWith(".toolkit.fluxcd.io");
  return !isFluxObject && possibleMakers(head).some((maker) => mayMake(maker, need.ref, head));
}

/** The units that stop before they render, for a reason that `missing-reference` gives. */
export async function unitsWithoutInput(rehearsal: Rehearsal): Promise<Set<string>> {
  const needs = (await absencesIn(rehearsal)).flatMap((absence) => (absence.script ? [] : absence.needs));
  return new Set(
    needs
      .filter(({ sort, unit }) => sort === "source" || (sort === "data" && !unit.failure))
      .map(({ unit }) => unit.key),
  );
}

/** The needs of the head for something that the base neither has nor relies on. */
export function newNeeds(rehearsal: Rehearsal): Need[] {
  const { base, head } = rehearsal;
  return touchedUnits(rehearsal).flatMap((unit) => {
    const lacking = needsOf(unit, head).filter(({ ref }) => !base.store.get(ref) && !isBuiltIn(ref));
    if (lacking.length === 0) return [];
    const before = head.counterpartIn(base, unit);
    const own = new Set((before ? needsOf(before, base) : []).map(({ ref }) => refKey(ref)));
    return lacking.filter(
      ({ ref }) => !own.has(refKey(ref)) && !reliedOnBy(base).has(refKey(ref)) && !isVouchedFor(ref, rehearsal),
    );
  });
}

/** The root and its source are in every cluster, and so is the namespace of anything under `existing`. */
function isVouchedFor(ref: ObjectRef, { base, head: { root, rootIsSynthetic, inputs } }: Rehearsal): boolean {
  if (ref.kind === "Namespace") {
    const isMade = [...base.units.values()].some((unit) => namespaceMadeBy(unit) === ref.name);
    return (
      isMade ||
      root?.ref.namespace === ref.name ||
      (inputs?.existing ?? []).some(({ metadata }) => metadata.namespace === ref.name)
    );
  }
  const source = root && sourceOf(root.unit)?.ref;
  if (source && refKey(source) === refKey(ref)) return true;
  const isBootstrapped = ref.namespace === "flux-system" && ref.name === "flux-system";
  return rootIsSynthetic && isBootstrapped && ["Kustomization", "GitRepository", "OCIRepository"].includes(ref.kind);
}

/** The releases for which helm-controller makes the namespace. */
export const creatorsOf = ({ kind, name }: ObjectRef, head: Plan): PlannedUnit[] =>
  kind === "Namespace" ? [...head.units.values()].filter((unit) => namespaceMadeBy(unit) === name) : [];

function isProvided({ ref, sort }: Need, head: Plan): boolean {
  if (head.store.get(ref) ?? creatorsOf(ref, head)[0]) return true;
  if (sort === "account" && isBound(ref, head)) return true;
  // helm-controller makes a HelmChart for each release that has a chart template.
  return (
    ref.kind === "HelmChart" &&
    [...head.units.values()].some((unit) => `${unit.ref.namespace ?? ""}-${unit.ref.name}` === ref.name)
  );
}

/** Flux impersonates an account by its name, which works for as long as a binding names it. */
export function isBound({ namespace, name }: ObjectRef, { store }: Plan): boolean {
  return ["RoleBinding", "ClusterRoleBinding"]
    .flatMap((kind) => store.list({ group: "rbac.authorization.k8s.io", kind }))
    .some((binding) =>
      listAt(binding, "subjects").some((subject) => {
        const subjectName = textAt(subject, "name");
        if (subjectName === `system:serviceaccount:${namespace ?? ""}:${name}`) return true;
        return subjectName === name && (textAt(subject, "namespace") ?? binding.metadata.namespace) === namespace;
      }),
    );
}

async function judge(needs: [Need, ...Need[]], rehearsal: Rehearsal): Promise<Absence | undefined> {
  const { base, head } = rehearsal;
  const need = needs.find(isFluxNeed) ?? needs[0];
  const { ref } = need;
  // A cluster that does not exist yet shows nothing of what it will get from outside Git.
  if ((!isFluxNeed(need) && base.units.size === 0) || mayBeMade(need, head)) return undefined;
  if (ref.kind === "ExternalArtifact" && isGenerated(ref, head)) return undefined;
  const chance = await chanceOfArriving(need, head, await unrenderedIn(head));
  if (chance === "likely") return undefined;
  const nearMiss = nearMissOf(ref, refOf(need.holder), rehearsal);
  if (!isFluxNeed(need) && !nearMiss?.isClose && (chance ?? comesFromOutside(need, base))) return undefined;

  const unreadFile = await unreadFileWith(ref, head);
  const mayBeOutOfSight =
    head.rootIsSynthetic &&
    (unreadFile !== undefined || base.units.size === 0 || (!nearMiss && reliesOnUnseen(ref, base)));
  const isCertain = isFluxNeed(need) && !chance && !mayBeOutOfSight && ref.kind !== "ExternalArtifact";
  const script = unreadFile || nearMiss?.isClose ? undefined : await scriptMaking(ref, head);
  return { needs: [need, ...needs.filter((other) => other !== need)], isCertain, nearMiss, unreadFile, script };
}

function isGenerated({ namespace, name }: ObjectRef, { store }: Plan): boolean {
  return store
    .list({ group: "source.extensions.fluxcd.io", kind: "ArtifactGenerator" }, namespace)
    .flatMap((generator) => listAt(generator, "spec", "artifacts"))
    .some((artifact) => textAt(artifact, "name") === name || textAt(artifact, "name")?.includes("{"));
}

/** Whether such an object is usually made by hand or at run time, in general or in this repository. */
function comesFromOutside(need: Need, base: Plan): boolean {
  const { sort, ref, unit } = need;
  if (sort === "credential") return true;
  // The authors of a published chart know what their own programs make.
  const isChartsOwn = sort === "pod" && unit.rendering?.release && unit.job.inputs.length === 0;
  if (isChartsOwn && !mentions(JSON.stringify(unit.unit.spec), ref.name)) return true;
  if (ref.kind !== "Secret") return false;
  // A set hands the Secrets that the bootstrap made to the other namespaces.
  if (need.field === "copyFrom" && ref.namespace === FLUX_NAMESPACE) return true;
  const isUnexplained = (other: Need) =>
    other.ref.kind === "Secret" &&
    (other.sort === sort || (isPodNeed(other) && isPodNeed(need))) &&
    !base.store.get(other.ref) &&
    !possibleMakers(base).some((maker) => mayMake(maker, other.ref, base));
  const others = [...reliedOnBy(base).values()].filter(
    (other) => other.ref.kind === "Secret" && other.sort !== "credential",
  );
  // A few Secrets that nothing explains are in every repository. A habit takes more.
  return others.filter(isUnexplained).length * 4 > others.length;
}

/** Whether the base takes other objects of this kind from beyond the configured root. */
function reliesOnUnseen(target: ObjectRef, base: Plan): boolean {
  const unseen = [...reliedOnBy(base).values()].filter(({ ref }) => isKind(ref, target) && !base.store.get(ref));
  return unseen.some(({ ref }) => !isBuiltIn(ref) && ref.name !== "flux-system");
}

async function unreadFileWith(target: ObjectRef, head: Plan): Promise<string | undefined> {
  const tree = head.inputs?.snapshot.tree;
  if (!tree) return undefined;
  const read = filesReadBy(head.units.values());
  const unread = tree.walk().filter((file) => isYaml(file) && !read.has(file.path));
  const defining = unread.map(async (file) => {
    if (!mentions(await tree.readText(file.path), target.name)) return [];
    const defines = (await objectsIn(file)).some(
      (object) => keyOf(object) === refKey(target) || formatRef(refOf(object)) === `${target.kind}/${target.name}`,
    );
    return defines ? [file.path] : [];
  });
  return (await Promise.all(defining)).flat()[0];
}
