import type { ApiServer } from "../cluster/api-server.js";
import { ObjectStore } from "../cluster/store.js";
import type { DataKindEntry } from "../config/schema.js";
import type { Variant } from "../config/variant.js";
import type { Requirement } from "../kube/flux-refs.js";
import { formatRef, type GroupKind, keyOf, type KubeObject, type ObjectRef, refKey } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import type { Rendering, RenderJob } from "../render/rendering.js";
import type { RenderContext, RenderServices } from "../render/services.js";
import type { RenderFailure } from "../sources/artifact.js";
import { groupBy } from "../support/collections.js";

/** Names a cluster: the one that Flux runs in, or one that a unit reaches through `kubeConfig`. */
export type ClusterId = string;
export const HOME_CLUSTER: ClusterId = "";

/** One variant at one ref, with all that it takes to render it. */
export interface VariantInputs extends Omit<RenderContext, "cluster" | "before" | "bootstrapSource"> {
  variant: Variant;
  holdsData: DataKindEntry[];
  /** On the base, whose `fluxVersion` is the head's: the version that the base itself names. */
  installedFlux?: string;
  services: RenderServices;
  /** Absent where every unit is rendered. */
  deferral?: Deferral;
}

/** Picks the units of the base that need not be rendered. */
export interface Deferral {
  /** A chart is asked about before it is prepared, which would download it, and so has no `build`. */
  mayDefer(unit: KubeObject, cluster: ClusterView, build?: Pick<PlannedUnit, "job" | "reads">): Promise<boolean>;
  /** Defers no further unit. */
  end(): void;
}

/** What a unit's own spec says, in terms that hold for every controller. */
export interface UnitSettings {
  clusterId: ClusterId;
  suspended: boolean;
  /** The objects without which the unit stops: its source, its dependencies, its values and variables. */
  requirements: Requirement[];
}

/** A rendering as its controller puts it into the cluster. */
export interface AppliedObjects {
  /** The inventory, or the release's manifest, in the order of the rendering. */
  objects: KubeObject[];
  hooks: KubeObject[];
  /** In the cluster but in no manifest, so never deleted: `crds/`, and hook objects that no policy cleans up. */
  untracked: KubeObject[];
}

/** What becomes of the CRDs in a chart's `crds/`. With `unknown`, either of `create` and `replace`. */
export type CrdPolicy = "skip" | "create" | "replace" | "unknown";

/** One unit on one side, with what it applies. */
export interface PlannedUnit extends UnitSettings, AppliedObjects {
  key: string;
  ref: ObjectRef;
  unit: KubeObject;
  /** Those of its objects that are units. */
  children: KubeObject[];
  /** The scopes that were assumed for its objects. A CRD that is rendered later can prove one wrong. */
  scopes: (GroupKind & { namespaced: boolean })[];
  job: RenderJob;
  /** The sources, variables and values that the job took from the cluster. */
  reads: { objects(): KubeObject[]; misses(): ObjectRef[]; areOutdated(): boolean };
  /** Nothing has asked for its objects, so it is not rendered, and has none. */
  deferred?: boolean;
  /** With a `failure` too, this is the last good one: a unit that fails leaves its objects as they are. */
  rendering?: Rendering;
  failure?: RenderFailure;
  /** On the head: the edit, as a clause, for which its controller deletes everything and starts anew. */
  reinstall?: string;
  /** On the head, for a release that renders anew. */
  crdPolicy?: CrdPolicy;
  /** On the base: the cluster in which `lookup` searched for this rendering. */
  seen?: ApiServer;
}

/** The name of the unit that stands for a `path` of the configuration. No real object can have it. */
export const PATH_ROOT = "(root)";

export const actorName = (ref: ObjectRef): string =>
  ref.name === PATH_ROOT ? "the root Kustomization" : formatRef(ref);

/** Everything that Flux would apply for one variant at one ref. */
export class Plan {
  private owners?: Map<string, { unit: PlannedUnit; object: KubeObject }[]>;

  constructor(
    /** Parents before their children. The first is the root. */
    readonly units: ReadonlyMap<string, PlannedUnit> = new Map(),
    private readonly parents: ReadonlyMap<string, string> = new Map(),
    /** The objects of the home cluster. */
    readonly store = new ObjectStore(),
    /** The root stands for a `path` or `chart` of the configuration, and is no object of the cluster. */
    readonly rootIsSynthetic = false,
    /** Absent for a cluster that does not exist yet. */
    readonly inputs?: VariantInputs,
  ) {}

  get root(): PlannedUnit | undefined {
    return this.units.values().next().value;
  }

  /** The same plan with some of its units replaced. */
  withUnits(replaced: PlannedUnit[]): Plan {
    const units = new Map([...this.units, ...replaced.map((unit) => [unit.key, unit] as const)]);
    return new Plan(units, this.parents, this.store, this.rootIsSynthetic, this.inputs);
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
  ownersOf(clusterId: ClusterId, ref: ObjectRef): PlannedUnit[] {
    // The index is by name alone, since building a whole key for each object takes longer than the few questions do.
    this.owners ??= groupBy(
      [...this.units.values()].flatMap((unit) => unit.objects.map((object) => ({ unit, object }))),
      ({ object }) => object.metadata.name,
    );
    const key = refKey(ref);
    return (this.owners.get(ref.name) ?? [])
      .filter(({ unit, object }) => unit.clusterId === clusterId && keyOf(object) === key)
      .map(({ unit }) => unit);
  }

  /** The unit with those that wait for it through `dependsOn`, directly or not. */
  withDependents(unit: PlannedUnit): Set<PlannedUnit> {
    const found = new Set([unit]);
    for (const { key } of found) {
      const waits = ({ field, ref, needsNoReadiness }: Requirement) =>
        field === "dependsOn" && !needsNoReadiness && refKey(ref) === key;
      for (const other of this.units.values()) if (other.requirements.some(waits)) found.add(other);
    }
    return found;
  }

  /** The same unit in another plan. A synthetic root pairs with whatever root the other has. */
  counterpartIn(other: Plan, unit: PlannedUnit): PlannedUnit | undefined {
    const pairsRoots = unit === this.root && (this.rootIsSynthetic || other.rootIsSynthetic);
    return pairsRoots ? other.root : other.units.get(unit.key);
  }
}
