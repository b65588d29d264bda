// A unit that was not rendered may hold a policy that denies a delete, or take the deleted object over.
import { guardsIn } from "../admission/guard-kinds.js";
import { isWithin, isYaml } from "../discovery/scan.js";
import { sourceOf } from "../kube/flux-refs.js";
import { formatRef, type KubeObject, refOf } from "../kube/object.js";
import { isReallyDeleted } from "../model/outcome.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { followsUnknown, origin, type Removal } from "../model/rehearsal.js";
import { fieldsAt, textAt } from "../support/data.js";
import { mentions } from "../support/text.js";
import { type BlindSpot, blindSpotsOf } from "./blind-spots.js";
import { changedFiles, changedInBlindSpots } from "./gaps.js";

const POLICY_KIND =
  /^[\s{]*"?kind"?: *["']?(ClusterPolicy|(?:Namespaced)?ValidatingPolicy|ValidatingAdmissionPolicy|ConstraintTemplate)\b|apiVersion"?: *["']?(kyverno\.io|constraints\.gatekeeper\.sh)\/v/m;
const ENGINE = /(?<![a-z])(kyverno|gatekeeper|kubewarden|jspolicy)(?![a-z])/;
/** Network policies and those of Flux's image automation judge no request. */
const POLICY_SET = /(?<![a-z]|(?:network|update)-?)policies(?![a-z])/;

/** Makes `unknown` of each removal that hangs on a unit which was not rendered. */
export async function doubtUnseenEffects(base: Plan, head: Plan, removals: Removal[]): Promise<void> {
  const [policies, arrivals] = await Promise.all([unseenPolicies(base), unseenArrivals(base, head)]);
  // A cascade that one policy is known to stop fails whatever a second one says.
  const stopped = new Set(removals.filter(({ outcome }) => outcome === "blocked").map(origin));
  const depthOf = ({ cause: { after } }: Removal): number => (after ? depthOf(after) + 1 : 0);
  for (const removal of removals.toSorted((a, b) => depthOf(a) - depthOf(b))) {
    const { ref, clusterId, cause, stillRendered } = removal;
    if (followsUnknown(removal)) continue;
    // The API server deletes the instances of a CRD past admission.
    const isJudged = isReallyDeleted(removal) && !cause.step.skipsAdmission && !stopped.has(origin(removal));
    const mayMove = removal.outcome !== "orphaned" && !stillRendered && cause.step.releasesObject;
    const names = (text: string) => mentions(text, ref.kind) && mentions(text, ref.name);
    const takesOver = ({ text, earlier = "" }: Arrival) => names(text) && !names(earlier);
    const guard = isJudged ? policies.find(({ unit }) => unit.clusterId === clusterId) : undefined;
    const owner = mayMove ? arrivals.find((it) => it.spot.unit.clusterId === clusterId && takesOver(it)) : undefined;
    if (guard) removal.reasons.push(guard.reason);
    if (owner) removal.reasons.push(`it may move to ${notRendered(owner.spot)}, since ${owner.place} names it`);
    if (guard ?? owner) removal.outcome = "unknown";
  }
}

/** A text of the head that may bring objects which no rendering shows. */
interface Arrival {
  spot: Pick<BlindSpot, "object" | "unit">;
  place: string;
  text: string;
  /** The same text on the base, where a mention that it has too means nothing. */
  earlier?: string;
}

/** Charts such as `raw`, and many under `extraObjects`, take whole manifests as values. */
function manifestsInValues(unit: KubeObject | undefined): string {
  const text = JSON.stringify(fieldsAt(unit, "spec", "values"), null, 1).replaceAll("\\n", "\n");
  return text.includes("apiVersion") ? text : "";
}

const notRendered = ({ object }: Pick<BlindSpot, "object">) => `${formatRef(refOf(object))}, which was not rendered`;

async function unseenPolicies(base: Plan): Promise<{ unit: PlannedUnit; reason: string }[]> {
  const found = [];
  const settle = 'let that unit render, or put its policies under "existing"';
  for (const spot of await blindSpotsOf(base)) {
    // A source that is only guessed to be this repository says nothing about a unit that rendered from it.
    const unrendered = spot.object !== spot.unit.unit || spot.unit.failure;
    const evidence = unrendered && ((await policyFileOf(base, spot)) ?? policyNameOf(base, spot.object));
    if (evidence)
      found.push({ unit: spot.unit, reason: `${notRendered(spot)}, may hold a policy: ${evidence}; ${settle}` });
  }
  for (const unit of base.units.values()) {
    const omitted = unit.rendering?.omitted?.failure.message;
    if (!omitted || !ENGINE.test(omitted) || !POLICY_SET.test(omitted)) continue;
    found.push({ unit, reason: `a part of ${formatRef(unit.ref)} may hold a policy: ${omitted}; ${settle}` });
  }
  return found;
}

async function policyFileOf({ inputs, store }: Plan, spot: BlindSpot): Promise<string | undefined> {
  const [tree, reach] = spot.reachInFleet
    ? [inputs?.fleet?.tree, spot.reachInFleet]
    : [inputs?.snapshot.tree, spot.reach];
  if (!tree) return undefined;
  // A policy that another unit or `existing` supplies has been asked already.
  const namesUnseen = (text: string) =>
    POLICY_KIND.test(text) &&
    !guardsIn(store).some(({ kind, metadata }) => mentions(text, kind) && mentions(text, metadata.name));
  if (namesUnseen(manifestsInValues(spot.object))) return "its values name one";
  for (const { path } of reach.flatMap((place) => tree.entry(place) ?? tree.walk(place)).filter(isYaml)) {
    if (namesUnseen(await tree.readText(path))) return `${path} names one`;
  }
  return undefined;
}

function policyNameOf({ store }: Plan, unit: KubeObject): string | undefined {
  const source = sourceOf(unit)?.ref;
  const chart = textAt(unit, "spec", "chart", "spec", "chart");
  const artifact = textAt(source && store.get(source), "spec", "url")
    ?.split("/")
    .slice(-1);
  const name = chart ?? [...(artifact ?? []), textAt(unit, "spec", "path") ?? []].flat().join("/");
  if (POLICY_SET.test(name)) return `it installs "${name}"`;
  const engine = ENGINE.exec(name)?.[1];
  // An engine's own chart brings no policy, but an engine with none in sight has them somewhere else.
  if (!engine || store.types().some(({ group }) => group.includes(engine))) return undefined;
  return `it installs ${engine}, and none of that engine's policies was rendered`;
}

/** The changed manifests of the head that no rendering shows. */
async function unseenArrivals(base: Plan, head: Plan): Promise<Arrival[]> {
  const tree = head.inputs?.snapshot.tree;
  if (!tree) return [];
  const changed = changedFiles(base, head).filter((path) => tree.isFile(path));
  const failed = [...head.units.values()].flatMap((unit) => {
    const files = unit.failure ? changed.filter((path) => unit.job.inputs.some((input) => isWithin(path, input))) : [];
    return { spot: { object: unit.unit, unit }, files };
  });
  const found = [...(await changedInBlindSpots(head, changed)), ...failed].flatMap(({ spot, files }) =>
    files.map(async (file) => ({ spot, place: file, text: await tree.readText(file) })),
  );
  const inValues = [...head.units.values()]
    .filter(({ failure }) => failure)
    .map((unit) => ({
      spot: { object: unit.unit, unit },
      place: "its spec.values",
      text: manifestsInValues(unit.unit),
      earlier: manifestsInValues(base.units.get(unit.key)?.unit),
    }));
  return [...(await Promise.all(found)), ...inValues];
}
