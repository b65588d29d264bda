import type { ApiServer } from "../cluster/api-server.js";
import type { ObjectStore } from "../cluster/store.js";
import { type KubeObject, keyOf, type ObjectRef, refKey } from "../kube/object.js";
import type { RenderFailure, Rendering, RenderJob } from "../render/contract.js";
import { groupBy } from "../support/collections.js";
import type { Placement } from "../rehearsal/placement.js";
import type { ReadTracker } from "../plan/read-tracker.js";
import type { VariantInputs } from "../plan/unit-renderer.js";

/** The site of the cluster that Flux runs in. Any other site is a cluster reached through `kubeConfig`. */
export const HOME_CLUSTER = "";

/** One unit on one side, with what it applies. */
export interface PlannedUnit extends Placement {
  key: string;
  ref: ObjectRef;
  unit: KubeObject;
  clusterId: string;
  job: RenderJob;
  reads: ReadTracker;
  /** With a `failure` too, this is the last good one: a unit that fails leaves its objects as they are. */
  rendering?: Rendering;
  failure?: RenderFailure;
  /** On the base: the cluster in which `lookup` searched for this rendering. */
  seen?: ApiServer;
}

interface Owned {
  unit: PlannedUnit;
  object: KubeObject;
}

/** Everything that Flux would apply for one variant at one ref. */
export class Plan {
  private owners?: Map<string, Owned[]>;

  constructor(
    /** Parents before their children. The first is the root. */
    readonly units: ReadonlyMap<string, PlannedUnit>,
    private readonly parents: ReadonlyMap<string, string>,
    /** The objects of the home site. */
    readonly store: ObjectStore,
    /** The root stands for a `path` or `chart` of the configuration, and is no object of the cluster. */
    readonly rootIsSynthetic: boolean,
    /** Absent for a cluster that does not exist yet. */
    readonly side?: VariantInputs,
  ) {}

  get root(): PlannedUnit | undefined {
    return this.units.values().next().value;
  }

  /** The units that are objects of the cluster. */
  realUnits(): PlannedUnit[] {
    return [...this.units.values()].slice(this.rootIsSynthetic ? 1 : 0);
  }

  unitOf(ref: ObjectRef): PlannedUnit | undefined {
    return this.units.get(refKey(ref));
  }

  parentOf(unit: PlannedUnit): PlannedUnit | undefined {
    return this.units.get(this.parents.get(unit.key) ?? "");
  }

  /** The unit and those above it, outermost first. */
  chainOf(unit: PlannedUnit | undefined): PlannedUnit[] {
    return unit ? [...this.chainOf(this.parentOf(unit)), unit] : [];
  }

  /** The units whose manifests hold the object. */
  ownersOf(clusterId: string, ref: ObjectRef): PlannedUnit[] {
    // Indexed by name alone: building a whole key for each object takes far longer than the few questions do.
    this.owners ??= this.indexByName();
    const key = refKey(ref);
    const namesakes = this.owners.get(ref.name) ?? [];
    return namesakes.filter(({ unit, object }) => unit.clusterId === clusterId && keyOf(object) === key).map(({ unit }) => unit);
  }

  private indexByName(): Map<string, Owned[]> {
    const owned = [...this.units.values()].flatMap((unit) => unit.objects.map((object) => ({ unit, object })));
    return groupBy(owned, ({ object }) => object.metadata.name);
  }

  /** The same unit in another plan. Synthetic roots pair with whatever root the other has. */
  counterpartIn(other: Plan, unit: PlannedUnit): PlannedUnit | undefined {
    const pairsRoots = unit === this.root && (this.rootIsSynthetic || other.rootIsSynthetic);
    return pairsRoots ? other.root : other.units.get(unit.key);
  }
}
