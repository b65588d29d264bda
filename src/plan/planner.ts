import { ObjectStore } from "../cluster/store.js";
import { asStored } from "../cluster/stored-form.js";
import { formatRef, isKind, keyOf, type KubeObject, refOf } from "../kube/object.js";
import { KUSTOMIZATION } from "../kube/well-known.js";
import { CheckError } from "../support/errors.js";
import { isLarge, MAX_RENDERS_PER_UNIT, MAX_SETTLING_ROUNDS, MAX_UNIT_DEPTH, MAX_UNITS } from "./limits.js";
import { LookupClusters } from "./lookups.js";
import { isLeftAlone } from "../controllers/flux/markers.js";
import { scopesHold, withFinalizer } from "../rehearsal/placement.js";
import { HOME_CLUSTER, Plan, type PlannedUnit } from "../model/plan.js";
import { rootExists } from "../controllers/flux/root.js";
import { type VariantInputs, UnitRenderer } from "./unit-renderer.js";

export const emptyPlan = (): Plan => new Plan(new Map(), new Map(), new ObjectStore(), false);

/** Installs a side from its root and settles it: the state that a cluster has before the change. */
export async function planBase(side: VariantInputs, { mayBeAbsent = true } = {}): Promise<Plan> {
  return mayBeAbsent && !rootExists(side.variant.root, side.snapshot.tree) ? emptyPlan() : new Planner(side).plan();
}

/** What the controllers would make of the head when it reaches a cluster that runs `base`. */
export function planHead(side: VariantInputs, base: Plan): Promise<Plan> {
  return new Planner(side, base).plan();
}

interface Wanted {
  units: Map<string, KubeObject>;
  parents: Map<string, string>;
}

/**
 * Renders in waves until nothing changes. Each wave sees the cluster as the last one left it, so the result hangs
 * neither on the order of units nor on which process ends first.
 */
class Planner {
  private readonly units: Map<string, PlannedUnit>;
  private readonly store: ObjectStore;
  private readonly renderer: UnitRenderer;
  /** How often each unit was rendered for this side. */
  private readonly renders = new Map<string, number>();
  /** How often each chart was settled. */
  private readonly rounds = new Map<string, number>();

  constructor(
    private readonly side: VariantInputs,
    private readonly base?: Plan,
  ) {
    // The head starts from the base, as a cluster does: what it does not touch is never placed again.
    this.units = new Map(base?.units);
    this.store = base?.store.copy() ?? new ObjectStore();
    this.renderer = new UnitRenderer(side, this.store, base);
  }

  async plan(): Promise<Plan> {
    const root = await this.renderer.findRoot();
    const outside = [...this.side.existing.map(asStored), ...(root.synthetic ? [] : [withFinalizer(root.unit)])];
    for (const object of outside) if (!this.store.get(refOf(object))) this.store.put(object);
    for (;;) {
      const wanted = this.reachableFrom(root.unit);
      const progressed =
        (await this.renderOutdated(wanted)) || this.dropUnwanted(wanted) || (!this.base && (await this.settle()));
      if (progressed) continue;
      const ordered = [...wanted.units.keys()].map((key) => [key, this.units.get(key) as PlannedUnit] as const);
      return new Plan(new Map(ordered), wanted.parents, this.store, root.synthetic, this.side);
    }
  }

  private reachableFrom(root: KubeObject): Wanted {
    const rootKey = keyOf(root);
    const childrenOf = (key: string) => {
      const plan = this.renders.has(key) ? this.units.get(key) : undefined;
      return plan?.clusterId === HOME_CLUSTER ? plan.children : [];
    };
    const ownSpec = childrenOf(rootKey).find((child) => keyOf(child) === rootKey);
    const units = new Map([[rootKey, ownSpec ?? root]]);
    const parents = new Map<string, string>();
    const depths = new Map([[rootKey, 0]]);
    for (const [parent, depth] of depths) {
      for (const child of childrenOf(parent)) {
        const key = keyOf(child);
        if (units.has(key)) continue;
        if (depth >= MAX_UNIT_DEPTH) throw this.endless(child, `units nest more than ${MAX_UNIT_DEPTH} deep`);
        if (units.size >= MAX_UNITS) throw this.endless(child, `there are more than ${MAX_UNITS} units`);
        units.set(key, this.asApplied(child, units.get(parent)));
        parents.set(key, parent);
        depths.set(key, depth + 1);
      }
    }
    return { units, parents };
  }

  /** A unit that its Kustomization does not update keeps the spec that it has. */
  private asApplied(unit: KubeObject, parent: KubeObject | undefined): KubeObject {
    const live = this.base?.units.get(keyOf(unit))?.unit;
    return live && parent && isKind(parent, KUSTOMIZATION) && isLeftAlone(unit, live) ? live : unit;
  }

  /** Kustomizations go first: they are cheap, and they bring the values that charts would otherwise miss. */
  private async renderOutdated(wanted: Wanted): Promise<boolean> {
    const kinds = this.renderer.kinds();
    const outdated = [...wanted.units].flatMap(([key, unit]) => {
      const plan = this.renders.has(key) ? this.units.get(key) : undefined;
      return plan?.unit === unit && !plan.reads.areOutdated() && scopesHold(plan, kinds) ? [] : [unit];
    });
    const kustomizations = outdated.filter((unit) => isKind(unit, KUSTOMIZATION));
    return this.renderWave(kustomizations.length > 0 ? kustomizations : outdated);
  }

  /** Renders once more each chart that looks at the cluster, now that the cluster is whole. */
  private settle(): Promise<boolean> {
    const roundsFor = ({ job }: PlannedUnit) =>
      job.looksUp && !isLarge(job) ? MAX_SETTLING_ROUNDS : Number(!!job.looksUp || !!job.readsKinds);
    const pending = [...this.units.values()].filter((plan) => (this.rounds.get(plan.key) ?? 0) < roundsFor(plan));
    for (const { key } of pending) this.rounds.set(key, (this.rounds.get(key) ?? 0) + 1);
    return this.renderWave(
      pending.map(({ unit }) => unit),
      true,
    );
  }

  private async renderWave(units: KubeObject[], settling = false): Promise<boolean> {
    const lookups = new LookupClusters({ store: this.store, units: this.units }, this.base);
    const plans = await Promise.all(
      units.map((unit) => {
        const key = keyOf(unit);
        const count = (this.renders.get(key) ?? 0) + 1;
        if (count > MAX_RENDERS_PER_UNIT) throw this.endless(unit, "its inputs keep changing with its own output");
        this.renders.set(key, count);
        const moment = { current: this.units.get(key), settled: this.rounds.has(key), settling };
        return this.renderer.render(unit, { ...moment, cluster: () => lookups.clusterFor(unit) });
      }),
    );
    this.replace(
      plans.flatMap(({ key }) => this.units.get(key) ?? []),
      plans,
    );
    return plans.length > 0;
  }

  private dropUnwanted(wanted: Wanted): boolean {
    const unwanted = [...this.units.values()].filter(({ key }) => !wanted.units.has(key));
    for (const { key } of unwanted) this.renders.delete(key);
    this.replace(unwanted, []);
    return unwanted.length > 0;
  }

  private replace(old: PlannedUnit[], fresh: PlannedUnit[]): void {
    const atHome = (plans: PlannedUnit[]) => plans.filter(({ clusterId }) => clusterId === HOME_CLUSTER);
    const staying = new Set(atHome(fresh).map(({ objects }) => objects));
    const placed = new Set(atHome(old).map(({ objects }) => objects));
    const leaving = atHome(old).flatMap(({ objects }) => (staying.has(objects) ? [] : objects));
    for (const { key } of old) this.units.delete(key);
    for (const plan of fresh) this.units.set(plan.key, plan);
    for (const object of leaving) this.store.remove(refOf(object));
    for (const { objects, untracked } of atHome(fresh).filter((plan) => !placed.has(plan.objects))) {
      for (const object of untracked) if (!this.store.get(refOf(object))) this.store.put(object);
      for (const object of objects) this.store.put(object);
    }
    this.restoreShared(leaving.filter((object) => !this.store.get(refOf(object))));
  }

  /** An object that one unit let go of stays if another unit, or `existing`, also has it. */
  private restoreShared(gone: KubeObject[]): void {
    if (gone.length === 0) return;
    const names = new Set(gone.map((object) => object.metadata.name));
    const held = [...this.units.values()].flatMap(({ clusterId, objects }) => (clusterId === HOME_CLUSTER ? objects : []));
    for (const object of [...held, ...this.side.existing]) {
      if (names.has(object.metadata.name) && !this.store.get(refOf(object))) this.store.put(asStored(object));
    }
  }

  private endless(unit: KubeObject, cause: string): CheckError {
    const where = `variant "${this.side.variant.name}", ${this.side.snapshot.label}`;
    return new CheckError(`rendering does not end at ${formatRef(refOf(unit))} (${where}): ${cause}`);
  }
}
