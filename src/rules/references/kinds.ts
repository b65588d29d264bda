// The kinds that the change starts to use, and whether anything serves them.
import { isGuard } from "../../admission/guard-kinds.js";
import { kindDefinedBy, typeKey } from "../../kube/kinds.js";
import {
  type GroupKind,
  groupOf,
  isKind,
  keyOf,
  type KubeObject,
  refKey,
  refOf,
  versionOf,
} from "../../kube/object.js";
import { CRD } from "../../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { groupBy } from "../../support/collections.js";
import { unitsWithNewObjects } from "../shared/touched.js";
import { isTypoOf } from "./near-miss.js";
import { filesName, isNamedLikeGroup, unrenderedIn } from "./unrendered.js";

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

async function judge(
  { type, object }: KindUse,
  { base, head }: Rehearsal,
): Promise<Omit<AbsentKind, "uses"> | undefined> {
  const { kinds } = head.store;
  const served = kinds.all().filter(({ origin }) => origin !== "assumed");
  const origin = served.find(({ group }) => group === type.group)?.origin;
  const candidates = [...base.store.types(), ...kinds.all()].filter((other) => !isKind(other, type));
  const namesakes = candidates.filter(({ kind }) => kind === type.kind);
  const misspelt = candidates.find(({ group, kind }) => group === type.group && isMisspelling(type.kind, kind));
  const misplaced = namesakes.find(({ group }) => isTypoOf(type.group, group) || group.startsWith(`${type.group}.`));
  const meant = misspelt ?? misplaced ?? namesakes[0];
  const hint =
    meant &&
    (misspelt
      ? `Did you mean \`${meant.kind}\`?`
      : `${meant.kind} is a kind of ${meant.group ? `the API group \`${meant.group}\`` : "`apiVersion: v1`"}.`);

  if (origin === "kubernetes" || origin === "flux") {
    // Kinds behind a feature gate, and those newer than this program, are in no table.
    const mayBeNew =
      !meant &&
      (origin === "flux" || /alpha|beta/.test(versionOf(object.apiVersion)) || type.group.endsWith(".k8s.io"));
    return kinds.find(type) ? undefined : { isCertain: !mayBeNew, hint };
  }
  // A CRD's group has a dot, so nothing can ever serve this one.
  if (!type.group.includes(".")) return { isCertain: true, hint };
  // Admission takes a policy for proof that its engine runs.
  if (base.units.size === 0 || isGuard(type) || DEFINED_AT_RUN_TIME.test(type.group)) return undefined;
  if (type.group.endsWith(".fluxcd.io") && !misspelt && !misplaced)
    return namesakes.some(({ group }) => group.endsWith(".fluxcd.io")) ? { isCertain: true, hint } : undefined;

  const unrendered = await unrenderedIn(head);
  if (await filesName({ kind: CRD.kind, name: type.kind }, head, unrendered)) return undefined;
  const usesUndefined = base.store
    .types()
    .some((other) => other.group === type.group && kinds.describe(other).origin === "assumed");
  const hidden = unrendered.filter(({ reach, form }) => form === "chart" || reach.length === 0);
  if (origin === "crd" && !usesUndefined && !hidden.some((unit) => isNamedLikeGroup(unit, type.group))) {
    return { isCertain: hidden.length === 0 || meant !== undefined, hint };
  }
  const hasOperator = head.store
    .types()
    .some(({ group, kind }) => DEFINES_KINDS.test(kind) && !group.endsWith(".fluxcd.io"));
  const mayArrive = usesUndefined || hidden.length > 0 || hasOperator;
  const isSlip = !kinds.find(type) && (misspelt ?? misplaced) !== undefined;
  return isSlip || !mayArrive ? { isCertain: false, hint } : undefined;
}

/** `VMSingle` and `VLSingle`, or `TCPRoute` and `UDPRoute`, are all real. */
const isMisspelling = (typed: string, meant: string) =>
  typed.slice(0, 3).toLowerCase() === meant.slice(0, 3).toLowerCase() && isTypoOf(typed, meant);
