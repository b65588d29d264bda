// Looks through a plan for the sources that are folders of this repository, or of its fleet.
import { posix } from "node:path";
import { rootPath } from "../config/variant.js";
import { type FileTree, treePath } from "../git/file-tree.js";
import { sourceOf } from "../kube/flux-refs.js";
import { formatRef, isKind, type KubeObject, type ObjectRef, refKey } from "../kube/object.js";
import { PLACEHOLDERS } from "../kube/placeholder.js";
import { HELM_RELEASE } from "../kube/well-known.js";
import type { Plan, PlannedUnit, VariantInputs } from "../model/plan.js";
import type { Recognition } from "../sources/artifact.js";
import { addressKey, type Placement, urlOf } from "../sources/placement.js";
import { getOrCreate, groupBy, uniqueBy } from "../support/collections.js";
import { textAt } from "../support/data.js";
import { type Guess, guessFolders, type Home, isPinned, type SourceUse, type Suspect } from "./own-sources.js";
import { foldersMeantBy } from "./reach.js";
import { filesReadBy, manifestsIn } from "./rendered-files.js";
import { bootstrapSourceOf, mountIn, placementIn, sourceObjectIn } from "./source-places.js";

/** The sources of one address that would be fetched, and what may stand behind them. */
export interface Lead extends Suspect {
  units: PlannedUnit[];
  /** Folders of the repository under check. */
  guesses: Guess[];
  recognition?: Recognition;
}

const MAX_NAMED_SOURCES = 5;

const known = new WeakMap<Plan, Promise<Map<string, Lead>>>();

/** By `addressKey`. */
export function leadsOf(plan: Plan): Promise<Map<string, Lead>> {
  return getOrCreate(known, plan, async () => (plan.inputs ? findLeads(plan, plan.inputs) : new Map()));
}

async function findLeads(plan: Plan, inputs: VariantInputs): Promise<Map<string, Lead>> {
  const fetched = [...plan.units.values()].flatMap((unit) => {
    const { ref, use } = sourceUseOf(plan, unit.unit);
    const placement = ref && placementIn(plan, ref);
    // A fleet may skip the very tenant that is under check.
    const isOpen = !placement || placement.by === "fleet" || isMisplaced(unit, use, placement, inputs.snapshot.tree);
    return ref && isOpen ? [{ unit, ref, use, source: plan.store.get(ref) }] : [];
  });
  const [own, fleet] = homesOf(plan, inputs);
  const leads = Array.from(
    groupBy(fetched, ({ ref, source }) => addressKey(ref, source)),
    async ([key, users]): Promise<[string, Lead]> => {
      const [{ ref, source }] = users;
      const uses = uniqueBy(
        users.map(({ use }) => use),
        ({ path, isChart }) => `${isChart} ${path}`,
      );
      const suspect = { kind: ref.kind, source, uses };
      const guesses = await guessFolders(suspect, own);
      // A pin in the repository under check can move with the change, so it is fetched. One in its fleet cannot.
      const certain = (place: Recognition["in"], [guess]: Guess[]): Recognition | undefined =>
        guess?.evidence === undefined || (isPinned(source) && !(fleet && place === "repository"))
          ? undefined
          : { ...guess, evidence: guess.evidence, in: place, paths: uses.map(({ path }) => path) };
      const recognition =
        bootstrapTwin(key, plan) ??
        certain("repository", guesses) ??
        (fleet && !placementIn(plan, ref) ? certain("fleet", await guessFolders(suspect, fleet)) : undefined);
      return [key, { ...suspect, units: users.map(({ unit }) => unit), guesses, recognition }];
    },
  );
  return new Map(await Promise.all(leads));
}

/** A wrong entry under `sources` fails its unit alike on both sides, which would hide every change to the right folder. */
function isMisplaced({ rendering }: PlannedUnit, { path }: SourceUse, placement: Placement, tree: FileTree): boolean {
  if (rendering || placement.in !== "repository" || placement.by !== "configuration") return false;
  return foldersMeantBy(tree, placement.folder, path).length === 0;
}

/** The operator makes the bootstrap source, so a second source of that address has no object to be compared with. */
function bootstrapTwin(key: string, plan: Plan): Recognition | undefined {
  const ref = bootstrapSourceOf(plan);
  const placement = ref && addressKey(ref, sourceObjectIn(plan, ref)) === key ? placementIn(plan, ref) : undefined;
  if (!ref || (placement?.in !== "repository" && placement?.in !== "fleet")) return undefined;
  return { in: placement.in, folder: placement.folder, evidence: `the address is that of ${formatRef(ref)}` };
}

/** The repository under check, and its fleet if it has one. */
export function homesOf(plan: Plan, { snapshot, fleet, variant, services }: VariantInputs): [Home, Home?] {
  const bootstrap = bootstrapSourceOf(plan);
  const bootstrapUrls = [urlOf(bootstrap && sourceObjectIn(plan, bootstrap)) ?? []].flat();
  const { remotes } = services.sources;
  const isInput = filesReadBy(plan.units.values());
  const isRead = (folder: string) => folder !== "" && manifestsIn(snapshot.tree, folder).some(isInput);
  const root = rootPath(variant.root);
  const own = { tree: snapshot.tree, isRead };
  if (!fleet) return [{ ...own, urls: [...remotes, ...bootstrapUrls], root, isTenant: false }];
  const isInFleet = (folder: string) => builtInFleet(plan, fleet.tree).has(folder);
  return [
    { ...own, urls: remotes, isTenant: true },
    { tree: fleet.tree, urls: [...fleet.urls, ...bootstrapUrls], root, isTenant: false, isRead: isInFleet },
  ];
}

/** A job lists only the inputs that are in the repository under check, so the fleet's are known by `spec.path`. */
function builtInFleet(plan: Plan, tree: FileTree): Set<string> {
  const folders = [...plan.units.values()].flatMap(({ unit }) => {
    const { ref, use } = sourceUseOf(plan, unit);
    const placement = ref && placementIn(plan, ref);
    return placement?.in === "fleet" ? posix.join(placement.folder, use.path) : [];
  });
  return new Set(folders.filter((folder) => tree.isFolder(folder)));
}

export function sourceUseOf({ store }: Plan, unit: KubeObject): { ref?: ObjectRef; use: SourceUse } {
  const direct = sourceOf(unit)?.ref;
  const helmChart = direct?.kind === "HelmChart" ? store.get(direct) : undefined;
  const ref = helmChart ? sourceOf(helmChart)?.ref : direct;
  const chart = textAt(helmChart, "spec", "chart") ?? textAt(unit, "spec", "chart", "spec", "chart");
  const path = treePath(posix.join("/", chart ?? textAt(unit, "spec", "path") ?? "").slice(1)) ?? "";
  return { ref, use: { path, isChart: isKind(unit, HELM_RELEASE) } };
}

/** The key of `sources` for a source. A name that a variable or a script fills in may turn out to be any. */
export function keyFor(ref: ObjectRef): string {
  const pattern = (name: string) => (/^[a-z0-9.-]+$/.test(name) ? name.replace(PLACEHOLDERS, "*") : "*");
  return formatRef({ ...ref, namespace: pattern(ref.namespace ?? ""), name: pattern(ref.name) });
}

/** Whether any unit takes its files from the repository under check. */
export function readsRepository(plan: Plan): boolean {
  return [...plan.units.values()].some(
    ({ unit, job }) => job.inputs.length > 0 || mountIn(plan, sourceUseOf(plan, unit).ref) !== undefined,
  );
}

/** The sources in use that are folders although no setting says so. */
export function recognisedSources(plan: Plan): { ref: ObjectRef; recognition: Recognition }[] {
  const used = [...plan.units.values()].flatMap(({ unit }) => sourceUseOf(plan, unit).ref ?? []);
  return uniqueBy(used, refKey).flatMap((ref) => {
    const by = placementIn(plan, ref)?.by;
    return typeof by === "object" ? { ref, recognition: by } : [];
  });
}

/** One note for all sources that are recognised for the same reason. */
export function recognitionNotes(plans: Plan[]): string[] {
  const recognised = plans.flatMap(recognisedSources);
  const groups = groupBy(recognised, ({ recognition }) => `${recognition.in} ${recognition.evidence}`);
  return Array.from(groups.values(), (group) => {
    const [{ recognition: first }] = group;
    const pairs = group.map(({ ref, recognition }) => `${keyFor(ref)} as ${recognition.folder || "its root"}`);
    const sorted = [...new Set(pairs)].sort();
    const more = sorted.length > MAX_NAMED_SOURCES ? ` and ${sorted.length - MAX_NAMED_SOURCES} more` : "";
    const home = first.in === "fleet" ? "the fleet's repository" : "this repository";
    return `Read from ${home}, since ${first.evidence}: ${sorted.slice(0, MAX_NAMED_SOURCES).join(", ")}${more}.`;
  });
}
