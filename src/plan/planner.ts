import { ObjectStore } from "../cluster/store.js";
import { asStored } from "../cluster/stored-form.js";
import { formatRef, isKind, keyOf, type KubeObject, refOf } from "../kube/object.js";
import { CRD } from "../kube/well-known.js";
import type { Controllers } from "../model/controller.js";
import { type CrdPolicy, HOME_CLUSTER, Plan, type PlannedUnit, type VariantInputs } from "../model/plan.js";
import { CheckError } from "../support/errors.js";
import { isLarge, MAX_RENDERS_PER_UNIT, MAX_SETTLING_ROUNDS, MAX_UNIT_DEPTH, MAX_UNITS } from "./limits.js";
import { LookupClusters } from "./lookups.js";
import { scopesHold, UnitRenderer } from "./unit-renderer.js";

/** Installs a side from its root and settles it: the state that a cluster has before the change. */
export async function planBase(inputs: VariantInputs, controllers: Controllers): Promise<Plan> {
  const store = new ObjectStore();
  return new Planner(inputs, controllers, store, await UnitRenderer.open(inputs, controllers, store)).plan();
}

/** What the controllers would make of the head when it reaches a cluster that runs `base`. */
export async function planHead(inputs: VariantInputs, controllers: Controllers, base: Plan): Promise<Plan> {
  // The head starts from the base, as a cluster does: what it does not touch is never placed again.
  const store = base.store.copy();
  return new Planner(
    inputs,
    controllers,
    store,
    await UnitRenderer.open(inputs, controllers, store, base),
    base,
  ).plan();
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
  /** How often each unit was rendered for this side. */
  private readonly renders = new Map<string, number>();
  /** How often each chart was settled. */
  private readonly rounds = new Map<string, number>();

  constructor(
    private readonly inputs: VariantInputs,
    private readonly controllers: Controllers,
    private readonly store: ObjectStore,
    private readonly renderer: UnitRenderer,
    private readonly base?: Plan,
  ) {
    this.units = new Map(base?.units);
  }

  async plan(): Promise<Plan> {
    const { root } = this.renderer;
    const outside = [...this.inputs.existing.map(asStored), ...(root.live ? [root.live] : [])];
    for (const object of outside) if (!this.store.get(refOf(object))) this.store.put(object);
    for (;;) {
      const wanted = this.reachableFrom(root.unit);
      const progressed =
        (await this.renderOutdated(wanted)) || this.dropUnwanted(wanted) || (!this.base && (await this.settle()));
      if (progressed) continue;
      const ordered = [...wanted.units.keys()].map((key) => [key, this.units.get(key) as PlannedUnit] as const);
      return new Plan(new Map(ordered), wanted.parents, this.store, !root.live, this.inputs);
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

  /** A unit that its parent does not update keeps the spec that it has. */
  private asApplied(unit: KubeObject, parent: KubeObject | undefined): KubeObject {
    const live = this.base?.units.get(keyOf(unit))?.unit;
    return live && parent && this.controllers.of(parent)?.leavesAlone?.(unit, live) ? live : unit;
  }

  /** Charts go last: the other units are cheap, and they bring the values that a chart would otherwise miss. */
  private async renderOutdated(wanted: Wanted): Promise<boolean> {
    const kinds = this.renderer.kinds();
    const outdated = [...wanted.units].flatMap(([key, unit]) => {
      const plan = this.renders.has(key) ? this.units.get(key) : undefined;
      return plan?.unit === unit && !plan.reads.areOutdated() && scopesHold(plan, kinds) ? [] : [unit];
    });
    const cheap = outdated.filter((unit) => !this.controllers.of(unit)?.runsHelm);
    return this.renderWave(cheap.length > 0 ? cheap : outdated);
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
    const lookups = new LookupClusters(this.controllers, { store: this.store, units: this.units }, this.base);
    const plans = await Promise.all(
      units.map((unit) => {
        const key = keyOf(unit);
        const count = (this.renders.get(key) ?? 0) + 1;
        if (count > MAX_RENDERS_PER_UNIT) throw this.endless(unit, "its inputs keep changing with its own output");
        this.renders.set(key, count);
        const pass = { current: this.units.get(key), settled: this.rounds.has(key), settling };
        return this.renderer.render(unit, { ...pass, cluster: () => lookups.clusterFor(unit) });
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
    for (const { objects, untracked, crdPolicy } of atHome(fresh).filter((plan) => !placed.has(plan.objects))) {
      for (const object of untracked) if (this.isApplied(object, crdPolicy)) this.store.put(object);
      for (const object of objects) this.store.put(object);
    }
    this.restoreShared(leaving.filter((object) => !this.store.get(refOf(object))));
  }

  /** A CRD that is in some unit's manifest is left to that unit, which would only put it back. */
  private isApplied(untracked: KubeObject, policy: CrdPolicy = "create"): boolean {
    const ref = refOf(untracked);
    if (!isKind(ref, CRD) || policy === "create") return !this.store.get(ref);
    return policy !== "skip" && !(this.store.get(ref) && this.base?.ownersOf(HOME_CLUSTER, ref).length);
  }

  /** An object that one unit let go of stays if another unit, or `existing`, also has it. */
  private restoreShared(gone: KubeObject[]): void {
    if (gone.length === 0) return;
    const names = new Set(gone.map((object) => object.metadata.name));
    const held = [...this.units.values()].flatMap(({ clusterId, objects }) =>
      clusterId === HOME_CLUSTER ? objects : [],
    );
    for (const object of [...held, ...this.inputs.existing]) {
      if (names.has(object.metadata.name) && !this.store.get(refOf(object))) this.store.put(asStored(object));
    }
  }

  private endless(unit: KubeObject, cause: string): CheckError {
    const where = `variant "${this.inputs.variant.name}", ${this.inputs.snapshot.label}`;
    const remedy =
      "fix: if it or a unit above it makes its own source, say under `sources` where that source is; " +
      "if it makes its own variables or values, take them from another unit";
    return new CheckError(`rendering does not end at ${formatRef(refOf(unit))} (${where}): ${cause}\n${remedy}`);
  }
}
