// The units through which files of this repository may reach a cluster without being rendered.
import { isWithin } from "../discovery/scan.js";
import { type FileTree, treePath } from "../git/file-tree.js";
import { requiredDataOf } from "../kube/flux-refs.js";
import { formatRef, isKind, type KubeObject, type ObjectRef } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { isUnit, RESOURCE_SET } from "../kube/well-known.js";
import { HOME_CLUSTER, type Plan, type PlannedUnit } from "../model/plan.js";
import { addressKey } from "../sources/placement.js";
import { getOrCreate } from "../support/collections.js";
import { fieldsAt, textAt } from "../support/data.js";
import { isPinned, type SourceUse } from "./own-sources.js";
import { foldersMeantBy, foldersNamedIn, foldersNamedInValues, reachOf } from "./reach.js";
import { keyFor, leadsOf, sourceUseOf } from "./recognition.js";
import { manifestsIn, renderedFiles } from "./rendered-files.js";
import { mountIn, placementIn } from "./source-places.js";

export interface BlindSpot {
  object: KubeObject;
  /** The unit itself or, for an object that is not planned as a unit, the unit that applies it. */
  unit: PlannedUnit;
  reason: string;
  remedy?: string;
  /** The files and folders of the repository that it may read. */
  reach: string[];
  /** The same in a tenant's fleet, where nothing changes but a policy may lie. */
  reachInFleet?: string[];
  /** A setting would bring the folders into sight, and the cluster takes a change to them at once. */
  needsSetting?: boolean;
  /** The entry of `sources` that may be that setting. */
  advice?: { key: string; folders: string[] };
}

/** An object that makes other objects, but that is not rendered at all. */
export type UnplannedUnit = Omit<BlindSpot, "reach">;

const known = new WeakMap<Plan, Promise<BlindSpot[]>>();

export function blindSpotsOf(plan: Plan): Promise<BlindSpot[]> {
  return getOrCreate(known, plan, async () => (plan.inputs ? new Survey(plan, plan.inputs.snapshot.tree).spots() : []));
}

/** The units that a Kustomization hands to the Flux of another cluster. */
export function unplannedUnits(plan: Plan): UnplannedUnit[] {
  return [...plan.units.values()].flatMap((unit) => {
    if (unit.clusterId === HOME_CLUSTER) return [];
    const reason = `${formatRef(unit.ref)} applies it through kubeConfig, so the Flux of another cluster reconciles it`;
    const path = treePath(textAt(unit.unit, "spec", "path") ?? "/");
    const remedy = path && `check that cluster too, with this entry under \`variants\`: - path: ${path}`;
    return unit.objects.filter(isUnit).map((object) => ({ object, unit, reason, remedy }));
  });
}

class Survey {
  private readonly isRendered: (path: string) => boolean;

  constructor(
    private readonly plan: Plan,
    private readonly tree: FileTree,
  ) {
    this.isRendered = renderedFiles(plan);
  }

  async spots(): Promise<BlindSpot[]> {
    const planned = [...this.plan.units.values()].map((unit) => this.ofUnit(unit));
    const unplanned = unplannedUnits(this.plan).map(async (spot) => {
      const named = foldersNamedIn(this.tree, "", JSON.stringify(spot.object.spec ?? {}));
      return { ...spot, reach: await this.reach("", named) };
    });
    return (await Promise.all([...planned, ...unplanned])).filter((spot) => spot !== undefined);
  }

  private async ofUnit(unit: PlannedUnit): Promise<BlindSpot | undefined> {
    if (isKind(unit.ref, RESOURCE_SET)) return this.ofSet(unit);
    const { ref, use } = sourceUseOf(this.plan, unit.unit);
    const guessed = ref && (await this.ofForeignSource(unit, ref, use));
    // A unit that only the head breaks keeps its last rendering, and so do the units below it.
    if (guessed || !unit.failure || unit.rendering) return guessed;
    const mount = mountIn(this.plan, ref);
    const spot = { object: unit.unit, unit, reason: unit.failure.message, remedy: unit.failure.details.remedy };
    const [placement, fleet] = [ref && placementIn(this.plan, ref), this.plan.inputs?.fleet?.tree];
    if (placement?.in === "fleet" && fleet) {
      const starts = foldersMeantBy(fleet, placement.folder, use.path);
      return { ...spot, reach: [], reachInFleet: await reachOf(fleet, placement.folder, starts, () => false) };
    }
    if (mount === undefined) {
      const values = JSON.stringify(fieldsAt(unit.unit, "spec", "values"));
      const named = foldersNamedInValues(this.tree, values);
      return { ...spot, reach: await this.reach("", this.unbuilt(named)) };
    }
    const folders = foldersMeantBy(this.tree, mount, use.path);
    if (!holdsUnknown(use.path)) return { ...spot, reach: await this.reach(mount, [...folders, ...unit.job.inputs]) };
    const reach = await this.reach(mount, this.unbuilt(folders));
    return { ...spot, reach, remedy: this.variablesRemedy(unit) ?? spot.remedy, needsSetting: true };
  }

  /** The templates of a set name the folders of the units that it makes from inputs which are not known. */
  private async ofSet(unit: PlannedUnit): Promise<BlindSpot | undefined> {
    const failure = unit.rendering ? unit.rendering.omitted?.failure : unit.failure;
    if (!failure) return undefined;
    const named = foldersNamedIn(this.tree, "", JSON.stringify(unit.unit.spec ?? {}));
    const reason = `${unit.rendering ? "it was rendered without " : ""}${failure.message}`;
    const reach = await this.reach("", this.unbuilt(named));
    return { object: unit.unit, unit, reason, remedy: failure.details.remedy, reach };
  }

  private async ofForeignSource(unit: PlannedUnit, ref: ObjectRef, use: SourceUse): Promise<BlindSpot | undefined> {
    const lead = (await leadsOf(this.plan)).get(addressKey(ref, this.plan.store.get(ref)));
    if (!lead?.units.includes(unit)) return undefined;
    const candidates = lead.guesses.flatMap(({ folder: mount }) => {
      const folders = foldersMeantBy(this.tree, mount, use.path);
      // A folder that is named after a foreign artifact usually holds the very unit that fetches it.
      const unseen = folders.filter((folder) => folder === "" || !manifestsIn(this.tree, folder).some(this.isRendered));
      return unseen.length > 0 ? [{ mount, unseen }] : [];
    });
    const [first] = candidates;
    if (!first) return undefined;
    const reaches = candidates.map(({ mount, unseen }) =>
      this.reach(mount, unseen.includes("") ? this.unbuilt(this.tree.children("").folders) : unseen),
    );
    const pinned = isPinned(lead.source, textAt(unit.unit, "spec", "chart", "spec", "version"));
    const entry = (value: string) => `\`${keyFor(ref)}: ${value}\``;
    return {
      object: unit.unit,
      unit,
      reach: (await Promise.all(reaches)).flat(),
      reason:
        `${formatRef(ref)} is not known to be this repository, although ${first.unseen[0] || "its root"} fits the unit` +
        (pinned ? "; the source is pinned, so the change would arrive only with a later version" : ""),
      remedy: `under \`sources\` in .prunecheck.yaml, add ${entry(first.mount || "self")} (or ${entry("skip")} if it is another repository)`,
      needsSetting: !pinned,
      advice: { key: keyFor(ref), folders: candidates.map(({ mount }) => mount) },
    };
  }

  private variablesRemedy(unit: PlannedUnit): string | undefined {
    const absent = this.plan
      .chainOf(this.plan.parentOf(unit))
      .flatMap((above) => requiredDataOf(above.unit))
      .findLast(({ ref }) => !this.plan.store.get(ref) || holdsUnknown(this.plan.store.get(ref)));
    if (!absent) return undefined;
    const file = `${absent.ref.name}.yaml`;
    return `write ${formatRef(absent.ref)} with the variable's value to ${file}, and add \`existing: [${file}]\` to .prunecheck.yaml`;
  }

  private reach(mount: string, starts: string[]): Promise<string[]> {
    return reachOf(this.tree, mount, starts, (folder) => this.isBuilt(folder));
  }

  private unbuilt(folders: readonly string[]): string[] {
    return folders.filter((folder) => !this.isBuilt(folder));
  }

  private isBuilt(folder: string): boolean {
    return manifestsIn(this.tree, folder).every(this.isRendered);
  }
}

export const isInReach = ({ reach }: BlindSpot, path: string): boolean => reach.some((place) => isWithin(path, place));
