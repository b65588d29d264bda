// Accounts for the change: each changed file was followed to its effect, lies out of the cluster's reach, or is a gap.
import { isDeepStrictEqual } from "node:util";
import { folderOf, isWithin, kustomizationFile } from "../discovery/scan.js";
import { changedPaths } from "../git/changed-paths.js";
import { FileTree, treePath } from "../git/file-tree.js";
import { sourceOf } from "../kube/flux-refs.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refKey, refOf } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { breakageOf } from "../model/breakage.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { repositoryName } from "../sources/address.js";
import type { RenderFailure } from "../sources/artifact.js";
import { revisionOf } from "../sources/placement.js";
import { getOrCreate, uniqueBy } from "../support/collections.js";
import { textAt } from "../support/data.js";
import { blindSpotsOf, isInReach, unplannedUnits } from "./blind-spots.js";
import { editedCiphertexts } from "./ciphertext.js";
import { publicationsTo } from "./own-sources.js";
import { isManifest } from "./reach.js";
import { homesOf, recognisedSources } from "./recognition.js";
import { bootstrapSourceOf, instancesOf, mountIn, syncedBy } from "./source-places.js";

/** A part of the change whose effect is not known. */
export interface Gap {
  object: ObjectRef;
  /** The units whose files may hold the changed line, outermost first. */
  units: PlannedUnit[];
  /** What happens to the object and what is unknown, as the rest of a sentence that starts with its name. */
  predicate: string;
  reasons: string[];
  note?: string;
  remedy?: string;
  /** The changed files that reach the cluster through the object, unseen. */
  files?: string[];
  /** A setting would bring those files into sight. */
  needsSetting?: boolean;
  failure?: RenderFailure;
}

const NO_FILES = new FileTree([]);
const known = new WeakMap<Plan, Promise<Gap[]>>();

export function gapsOf(base: Plan, head: Plan): Promise<Gap[]> {
  return getOrCreate(known, head, async () => {
    const changed = changedFiles(base, head);
    const gaps = [
      ...(await hiddenFiles(base, head, changed)),
      ...touchedUnits(base, head),
      ...(await reencryptedUnits(base, head, changed)),
      ...touchedUnplannedUnits(base, head),
      ...bumpedSubmodules(head, changed),
      ...redirectedSources(base, head),
      ...(await republishedSources(head)),
    ];
    return uniqueBy(gaps, ({ object }) => refKey(object));
  });
}

export function changedFiles(base: Plan, head: Plan): string[] {
  return changedPaths(base.inputs?.snapshot.tree ?? NO_FILES, head.inputs?.snapshot.tree ?? NO_FILES);
}

/** The changed manifests in the reach of each blind spot of a plan. */
export async function changedInBlindSpots(plan: Plan, changed: string[]) {
  const tree = plan.inputs?.snapshot.tree ?? NO_FILES;
  const found = (await blindSpotsOf(plan)).map(async (spot) => {
    const near = changed.filter((path) => isInReach(spot, path));
    const areManifests = await Promise.all(near.map((path) => isManifest(tree, path)));
    return { spot, files: near.filter((_, index) => areManifests[index]) };
  });
  return (await Promise.all(found)).filter(({ files }) => files.length > 0);
}

async function hiddenFiles(base: Plan, head: Plan, changed: string[]): Promise<Gap[]> {
  const found = [...(await changedInBlindSpots(head, changed)), ...(await changedInBlindSpots(base, changed))];
  return found.flatMap(({ spot: { object, unit, reason, remedy, needsSetting } }) => {
    const [before, after] = [base, head].map((plan) => plan.units.get(keyOf(object)));
    // Where the unit's own inputs are known to differ, the finding about the unit says more.
    if (!needsSetting && (before?.failure ?? after?.failure) && before?.job.key !== after?.job.key) return [];
    const files = found.flatMap((other) => (keyOf(other.spot.object) === keyOf(object) ? other.files : []));
    const predicate = "hides changed files, so what they do is not known";
    const gap = { object: refOf(object), units: head.chainOf(unit), predicate, reasons: [reason], remedy };
    return [{ ...gap, files: [...new Set(files)].sort(), needsSetting, failure: unit.failure }];
  });
}

function touchedUnits(base: Plan, head: Plan): Gap[] {
  const gapOf = (plan: Plan, unit: PlannedUnit, found: Explained | undefined): Gap[] =>
    found ? [{ object: unit.ref, units: plan.chainOf(unit), ...found }] : [];
  const touched = [...head.units.values()].flatMap((after) =>
    breakageOf(after, base, head) ? [] : gapOf(head, after, gapIn(head.counterpartIn(base, after), after)),
  );
  const removed = [...base.units.values()].flatMap((before) => {
    const failure = base.counterpartIn(head, before) ? undefined : (before.failure ?? omissionOf(before));
    return gapOf(base, before, failure && because("is removed, but what it takes along is not known", failure));
  });
  return [...touched, ...removed];
}

type Explained = Omit<Gap, "object" | "units">;

const omissionOf = (unit: PlannedUnit | undefined) => unit?.rendering?.omitted?.failure;

function because(predicate: string, failure: RenderFailure): Explained {
  return { predicate, reasons: [failure.message], remedy: failure.details.remedy, failure };
}

function gapIn(before: PlannedUnit | undefined, after: PlannedUnit): Explained | undefined {
  const doubts = after.rendering?.doubts ?? [];
  // Encrypted values render the same whatever they hold, so only the objects that hold them show a change.
  const holders = (unit?: PlannedUnit) => unit?.reads.objects().filter(({ apiVersion }) => apiVersion === "v1");
  const inputsDiffer = () => !isDeepStrictEqual(holders(before), holders(after));
  if (before?.job.key === after.job.key && !(doubts.length > 0 && inputsDiffer())) return undefined;
  if (after.failure) {
    const { reinstall } = after;
    const unseen = before
      ? "changes, but could not be rendered, so what it deletes is not known"
      : "is new, but could not be rendered";
    const note = reinstall && `The whole release is uninstalled first, because ${reinstall}.`;
    return { ...because(after.failure.kind === "broken" ? "fails to render" : unseen, after.failure), note };
  }
  if (before?.failure) return because("does not render on the base, so what it deletes is not known", before.failure);
  const omission = omissionOf(after) ?? omissionOf(before);
  if (omission && before?.rendering?.omitted?.key !== after.rendering?.omitted?.key) {
    return because(`${before ? "changes" : "is new"}, and a part of it could not be rendered`, omission);
  }
  if (!before || doubts.length === 0) return undefined;
  const remedy = 'give the objects with those values under "existing"';
  return { predicate: "changes, but was rendered without all its inputs", reasons: doubts, remedy };
}

/** A unit that renders in full needs no more than a placeholder for each encrypted value. */
async function reencryptedUnits(base: Plan, head: Plan, changed: string[]): Promise<Gap[]> {
  const found = [...head.units.values()].map(async (unit): Promise<Gap[]> => {
    const { failure, rendering } = unit;
    const reasons = failure ? [failure.message] : (rendering?.doubts ?? []);
    if (reasons.length === 0 || breakageOf(unit, base, head)) return [];
    const files = await editedCiphertexts(unit, { base, head, changed });
    if (files.length === 0) return [];
    const predicate = "reads encrypted values that change, so what it deletes is not known";
    const remedy = failure ? failure.details.remedy : "encrypt only the values that are secret, each by itself";
    return [{ object: unit.ref, units: head.chainOf(unit), predicate, reasons, remedy, files, failure }];
  });
  return (await Promise.all(found)).flat();
}

function touchedUnplannedUnits(base: Plan, head: Plan): Gap[] {
  const [before, after] = [unplannedUnits(base), unplannedUnits(head)];
  const specIn = (units: typeof before, key: string) => units.find(({ object }) => keyOf(object) === key)?.object.spec;
  return [...after, ...before]
    .filter(({ object }) => !isDeepStrictEqual(specIn(before, keyOf(object)), specIn(after, keyOf(object))))
    .map(({ object, unit, reason, remedy }) => ({
      object: refOf(object),
      units: [...base.chainOf(base.units.get(unit.key)), ...head.chainOf(head.units.get(unit.key))],
      predicate: "changes, and what it deletes is not known",
      reasons: [reason],
      remedy,
    }));
}

/** A submodule in a chart, or in a folder that has no kustomization file, is read without any entry naming it. */
function bumpedSubmodules(head: Plan, changed: string[]): Gap[] {
  const tree = head.inputs?.snapshot.tree ?? NO_FILES;
  const submodules = changed.filter((path) => tree.entry(path)?.type === "submodule");
  if (submodules.length === 0) return [];
  const isScanned = (path: string, top: string): boolean =>
    path === top || (!kustomizationFile(tree, folderOf(path)) && isScanned(folderOf(path), top));
  return [...head.units.values()].flatMap((unit) => {
    const source = sourceOf(unit.unit)?.ref;
    const mount = isKind(unit.ref, KUSTOMIZATION) ? mountIn(head, source) : undefined;
    const top = mount === undefined ? undefined : treePath(mount, `./${textAt(unit.unit, "spec", "path") ?? ""}`);
    const files = submodules.filter(
      (path) =>
        unit.job.inputs.some((input) => isWithin(path, input)) ||
        (top !== undefined && isWithin(path, top) && isScanned(path, top)),
    );
    if (files.length === 0) return [];
    return {
      object: unit.ref,
      units: head.chainOf(unit),
      predicate: "holds a submodule that changes, so what it deletes is not known",
      reasons: ["the files of a Git submodule are not read"],
      remedy: "give the submodule's repository a GitRepository of its own",
      files,
    };
  });
}

/** Both sides of a source that is a folder are read from that folder, whatever address the source has. */
function redirectedSources(base: Plan, head: Plan): Gap[] {
  const bootstrap = bootstrapSourceOf(head);
  const used = [...head.units.values()].flatMap(({ unit }) => sourceOf(unit)?.ref ?? []);
  const own = uniqueBy(used, refKey).filter((ref) => {
    const [from, to] = [mountIn(base, ref), mountIn(head, ref)];
    return (to !== undefined && (from ?? to) === to) || (bootstrap && refKey(ref) === refKey(bootstrap));
  });
  return [...own, ...instancesOf(head).map(refOf)].flatMap((object) => {
    const [from, to] = [addressOf(base.store.get(object)), addressOf(head.store.get(object))];
    if (from === undefined || to === undefined || from === to) return [];
    return {
      object,
      units: head.chainOf(head.ownersOf("", object)[0]),
      predicate: "is pointed elsewhere, so what the cluster then gets is not known",
      reasons: [`it moves from ${from} to ${to}, and only the files of this change were rehearsed`],
      remedy: `rehearse that content too, with \`prunecheck check --head REF\`; then waive this finding for ${formatRef(object)}`,
    };
  });
}

function addressOf(object: KubeObject | undefined): string | undefined {
  if (!object) return undefined;
  const source = syncedBy(object) ?? object;
  const url = textAt(source, "spec", "url") ?? textAt(source, "spec", "bucketName");
  return url && `${repositoryName(url)} at "${revisionOf(source) || "its default"}"`;
}

/** Both sides are read from the folder that the base publishes, so an edit of the pipeline shows in no rendering. */
async function republishedSources(head: Plan): Promise<Gap[]> {
  const { inputs } = head;
  if (!inputs) return [];
  const found = recognisedSources(head).map(async ({ ref, recognition }): Promise<Gap[]> => {
    if (recognition.in !== "repository") return [];
    const all = await publicationsTo(head.store.get(ref), homesOf(head, inputs)[0]);
    const published = all.filter(({ isExact, file }) => isExact || file === recognition.publishedBy);
    const [other] = published;
    if (!other || published.some(({ folder }) => folder === recognition.folder)) return [];
    const [from, to] = [recognition.folder || "the root", other.folder || "the root"];
    return [
      {
        object: ref,
        units: [],
        files: [other.file],
        predicate: "is published from another folder, so what the cluster then gets is not known",
        reasons: [`${other.file} now pushes ${to}, and both sides were read from ${from}`],
        remedy: `compare the two folders; then waive this finding for ${formatRef(ref)}`,
      },
    ];
  });
  return (await Promise.all(found)).flat();
}
