// The kinds that the change starts to use, and whether anything provides their API group.
import { isGuard } from "../../admission/guard-kinds.js";
import { kindDefinedBy, typeKey } from "../../kube/kinds.js";
import { type GroupKind, groupOf, isKind, keyOf, type KubeObject, refKey, refOf } from "../../kube/object.js";
import { CRD, FLUX_INSTANCE } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { groupBy } from "../../support/collections.js";
import { isMisspelling, isTypoOf } from "../../support/text.js";
import { unitsWithNewObjects } from "../shared/touched.js";
import { filesName, unrenderedIn } from "./unrendered.js";

export interface KindUse {
  type: GroupKind;
  object: KubeObject;
  unit: PlannedUnit;
}

export interface AbsentKind {
  uses: [KindUse, ...KindUse[]];
  isCertain: boolean;
  /** A whole sentence. */
  hint?: string;
}

/** Kinds that their operators define at run time, from another object. */
const DEFINED_AT_RUN_TIME = /(^|\.)(gatekeeper\.sh|crossplane\.io|upbound\.io|kro\.run|cluster\.x-k8s\.io)$/;
const DEFINES_KINDS = /^(CompositeResourceDefinition|ResourceGraphDefinition|Subscription|ClusterExtension|HelmChart)$/;

/** Uses of a kind that is not built in, and that the base neither defines nor uses. */
export function newKindUses(rehearsal: Rehearsal): KindUse[] {
  const { base, head } = rehearsal;
  const inUse = new Set([...base.store.types(), ...(head.inputs?.existing ?? []).map(refOf)].map(typeKey));
  return unitsWithNewObjects(rehearsal)
    .filter(({ clusterId }) => clusterId === HOME_CLUSTER)
    .flatMap((unit) =>
      unit.objects.map((object) => ({ type: { group: groupOf(object.apiVersion), kind: object.kind }, object, unit })),
    )
    .filter(({ type }) => !inUse.has(typeKey(type)) && base.store.kinds.describe(type).origin === "assumed");
}

/** The units that bring the CRD of a kind, each with whether it is in `crds/`. */
export function definersOf(type: GroupKind, head: Plan): { unit: PlannedUnit; isUntracked: boolean }[] {
  const defines = (object: KubeObject) => isKind(object, CRD) && isKind(kindDefinedBy(object) ?? CRD, type);
  return [...head.units.values()]
    .filter(({ clusterId }) => clusterId === HOME_CLUSTER)
    .flatMap((unit) => {
      const isUntracked = unit.untracked.some(defines);
      return isUntracked || unit.objects.some(defines) ? [{ unit, isUntracked }] : [];
    });
}

export async function absentKinds(rehearsal: Rehearsal): Promise<AbsentKind[]> {
  const refused = new Set(rehearsal.failedApplies.map(({ ref }) => refKey(ref)));
  const uses = newKindUses(rehearsal).filter(
    ({ type, object }) => rehearsal.head.store.kinds.describe(type).origin === "assumed" && !refused.has(keyOf(object)),
  );
  const found = Array.from(groupBy(uses, ({ type }) => typeKey(type)).values(), async (group) => {
    const verdict = await judge(group[0], rehearsal);
    return verdict ? [{ uses: group, ...verdict }] : [];
  });
  return (await Promise.all(found)).flat();
}

async function judge({ type }: KindUse, { base, head }: Rehearsal): Promise<Omit<AbsentKind, "uses"> | undefined> {
  const { kinds } = head.store;
  // The API server judges the groups that it knows. A CRD's group has a dot, so any other is one of Kubernetes.
  const isKnown = kinds.all().some(({ group, origin }) => group === type.group && origin !== "assumed");
  if (isKnown || !type.group.includes(".")) return undefined;

  const candidates = [...base.store.types(), ...kinds.all()].filter((other) => !isKind(other, type));
  const namesakes = candidates.filter(({ kind }) => kind === type.kind);
  const misspelt = candidates.find(({ group, kind }) => group === type.group && isMisspelling(type.kind, kind));
  const misplaced = namesakes.find(({ group }) => isTypoOf(type.group, group) || group.startsWith(`${type.group}.`));
  const hint = misspelt ? `Did you mean \`${misspelt.kind}\`?` : homeOf(misplaced ?? namesakes[0]);
  if (type.group.endsWith(".fluxcd.io")) {
    return namesakes.some(({ group }) => group.endsWith(".fluxcd.io")) ? { isCertain: true, hint } : undefined;
  }
  // Admission takes a policy for proof that its engine runs.
  if (base.units.size === 0 || isGuard(type) || DEFINED_AT_RUN_TIME.test(type.group)) return undefined;

  const unrendered = await unrenderedIn(head);
  if (await filesName({ kind: CRD.kind, name: type.kind }, head, unrendered)) return undefined;
  const mayArrive =
    // flux-operator comes from outside Git, since it is what installs Flux.
    (type.group === FLUX_INSTANCE.group && head.store.list(FLUX_INSTANCE).length > 0) ||
    base.store.types().some(({ group }) => group === type.group) ||
    unrendered.some(({ reach, form }) => form === "chart" || reach.length === 0) ||
    head.store.types().some(({ group, kind }) => DEFINES_KINDS.test(kind) && !group.endsWith(".fluxcd.io"));
  const isSlip = !kinds.find(type) && (misspelt ?? misplaced) !== undefined;
  return isSlip || !mayArrive ? { isCertain: false, hint } : undefined;
}

const homeOf = (type: GroupKind | undefined) =>
  type && `${type.kind} is a kind of ${type.group ? `the API group \`${type.group}\`` : "`apiVersion: v1`"}.`;
