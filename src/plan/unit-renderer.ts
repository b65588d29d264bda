import { ApiServer } from "../cluster/api-server.js";
import { ObjectStore } from "../cluster/store.js";
import { asStored } from "../cluster/stored-form.js";
import { Kinds } from "../kube/kinds.js";
import {
  formatRef,
  groupOf,
  inNamespace,
  keyOf,
  type KubeObject,
  type ObjectRef,
  refKey,
  refOf,
} from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { CRD } from "../kube/well-known.js";
import type { Controller, Controllers, Root } from "../model/controller.js";
import type { AppliedObjects, Plan, PlannedUnit, UnitSettings, VariantInputs } from "../model/plan.js";
import type { Rendering, RenderJob } from "../render/rendering.js";
import { RenderFailure } from "../sources/artifact.js";
import { getOrCreate } from "../support/collections.js";
import { digest } from "../support/digest.js";
import { CheckError, MachineFault } from "../support/errors.js";
import { ReadTracker } from "./read-tracker.js";
import { noteSecrets } from "./secrets.js";

/** Where a unit stands in the planner's waves. */
export interface RenderPass {
  /** The unit's plan so far. */
  current?: PlannedUnit;
  /** On the base: the release is in place, so this is an upgrade. */
  settled?: boolean;
  /** On the base: the chart is to look at the cluster again, although its own inputs are the same. */
  settling?: boolean;
  /** The cluster in which a chart searches with `lookup`. */
  cluster: () => ApiServer;
}

type Output = Pick<PlannedUnit, "rendering" | "failure" | "seen">;
type Placed = AppliedObjects & Pick<PlannedUnit, "children" | "scopes">;

const NOTHING: Placed = { objects: [], children: [], hooks: [], untracked: [], scopes: [] };
const NO_CLUSTER = new ApiServer(new ObjectStore());

export function controllerOf(controllers: Controllers, unit: KubeObject): Controller {
  const controller = controllers.of(unit);
  if (!controller) throw new Error(`${unit.kind} is no kind of unit`);
  return controller;
}

export function scopesHold({ scopes }: PlannedUnit, kinds: Kinds): boolean {
  return scopes.every((scope) => kinds.describe(scope).namespaced === scope.namespaced);
}

/** Turns one unit into its plan. With `base`, this is the head, and units that it leaves alone are not rendered. */
export class UnitRenderer {
  private allKinds?: { of: Kinds; kinds: Kinds };

  private constructor(
    private readonly inputs: VariantInputs,
    private readonly controllers: Controllers,
    private readonly cluster: ClusterView,
    readonly root: Root,
    private readonly base?: Plan,
  ) {}

  static async open(inputs: VariantInputs, controllers: Controllers, cluster: ClusterView, base?: Plan) {
    const from = (root: Root) => new UnitRenderer(inputs, controllers, cluster, root, base);
    const build = (candidate: Root) => from(candidate).build(candidate.unit);
    const running = base?.root && !base.rootIsSynthetic ? [base.root.unit] : undefined;
    return from(await controllers.findRoot(inputs.variant, build, running));
  }

  /** A CRD that the change removes still tells the scope of its objects. */
  kinds(): Kinds {
    const { kinds } = this.cluster;
    if (!this.base || kinds === this.base.store.kinds) return kinds;
    if (this.allKinds?.of !== kinds) {
      this.allKinds = { of: kinds, kinds: new Kinds([...this.base.store.list(CRD), ...this.cluster.list(CRD)]) };
    }
    return this.allKinds.kinds;
  }

  /** The objects of a unit outside any plan, or nothing where it does not render. */
  async build(unit: KubeObject): Promise<KubeObject[] | undefined> {
    const job = await this.prepare(unit, this.cluster);
    const cluster = new ApiServer(this.base?.store ?? new ObjectStore());
    const { rendering } = await attempt(job.run({ cluster, upgrade: true }));
    return rendering && this.place(unit, rendering).objects;
  }

  async render(unit: KubeObject, pass: RenderPass): Promise<PlannedUnit> {
    const { base } = this;
    const key = keyOf(unit);
    const controller = controllerOf(this.controllers, unit);
    const reads = new ReadTracker(this.cluster, base?.store);
    const build = controller.runsHelm ? undefined : { job: await this.prepare(unit, reads), reads };
    if (await this.isDeferred(unit, build)) {
      const job = build?.job ?? {
        key: digest(unit.spec),
        inputs: [],
        run: () => Promise.resolve({ objects: [], doubts: [] }),
      };
      return { key, ref: refOf(unit), unit, ...controller.settingsOf(unit), job, reads, deferred: true, ...NOTHING };
    }
    const job = build?.job ?? (await this.prepare(unit, reads));
    const cluster = controller.runsHelm ? pass.cluster : () => NO_CLUSTER;
    const rendered = base ? this.renderHead(unit, job, cluster, base) : renderBase(job, { ...pass, cluster });
    const output: Output = await rendered.catch((error: unknown) => this.abort(unit, error));
    const before = base?.units.get(key);
    // Later stages skip a unit that has the very same objects as before.
    const same = [pass.current, before].find(
      (plan) => plan?.rendering && plan.rendering === output.rendering && scopesHold(plan, this.kinds()),
    );
    if (!same && output.rendering) noteSecrets(output.rendering, this.inputs.services.secrets);
    const { objects, children, hooks, untracked, scopes } = same ?? this.place(unit, output.rendering);
    // Such a chart looks at what its own units make. Without them it would settle on a state that no cluster has.
    if (job.looksUp && children.length > 0) this.inputs.deferral?.end();
    const reinstall = before && controller.reinstallReason?.(before, { unit, rendering: output.rendering });
    const hasNewCrds = base && untracked.length > 0 && output.rendering !== before?.rendering;
    const sides = hasNewCrds ? { base, inputs: this.inputs } : undefined;
    const crdPolicy = sides && controller.crdPolicyOf?.(unit, before !== undefined && !reinstall, sides);
    const placed = { objects, children, hooks, untracked, scopes, crdPolicy };
    const own = controller.settingsOf(unit);
    const settings = { ...own, requirements: [...own.requirements, ...(output.rendering?.requirements ?? [])] };
    return { key, ref: refOf(unit), unit, ...settings, job, reads, reinstall, ...output, ...placed };
  }

  /** The head follows the base. Whoever asked for the deferral plans again if the two turn out to differ. */
  private async isDeferred(unit: KubeObject, build?: Pick<PlannedUnit, "job" | "reads">): Promise<boolean> {
    if (this.base) return this.base.units.get(keyOf(unit))?.deferred === true;
    return (
      keyOf(unit) !== keyOf(this.root.unit) &&
      (await this.inputs.deferral?.mayDefer(unit, this.cluster, build)) === true
    );
  }

  private async renderHead(unit: KubeObject, job: RenderJob, cluster: () => ApiServer, base: Plan): Promise<Output> {
    const before = base.units.get(keyOf(unit));
    if (before?.job.key === job.key) return { rendering: before.rendering, failure: before.failure };
    const controller = controllerOf(this.controllers, unit);
    const upgrade = before !== undefined && !controller.reinstallReason?.(before, { unit });
    const unseenOnBase = before?.failure ? undefined : before?.rendering?.unseen;
    const request = { cluster: cluster(), upgrade, installed: before?.job, unseenOnBase };
    const { rendering, failure } = await attempt(job.run(request));
    const { root, inputs } = this;
    const refusal = rendering ? await controller.vet?.({ unit, job, rendering, root, base, inputs }) : failure;
    return refusal ? { failure: refusal, rendering: before?.rendering } : { rendering };
  }

  /** A tool that cannot be run, or a file that cannot be read, says nothing about the unit, so the whole check ends. */
  private abort(unit: KubeObject, error: unknown): never {
    if (!(error instanceof CheckError)) throw error;
    const { variant, snapshot } = this.inputs;
    const where = `variant "${variant.name}", ${this.base ? "head" : "base"} (${snapshot.label})`;
    const reason = `${formatRef(refOf(unit))} could not be rendered in ${where}: ${error.reason}`;
    throw new CheckError(reason, error.location);
  }

  private place(unit: KubeObject, rendering: Rendering = { objects: [], doubts: [] }): Placed {
    const kinds = this.kinds();
    const scopes = new Map<string, Placed["scopes"][number]>();
    const fallback = rendering.release?.namespace ?? (unit === this.root.unit ? this.root.defaultNamespace : undefined);
    const applied = controllerOf(this.controllers, unit).toApplied(unit, rendering, (object) => {
      const { namespaced } = getOrCreate(scopes, object.apiVersion + object.kind, () =>
        kinds.describe({ group: groupOf(object.apiVersion), kind: object.kind }),
      );
      return asStored(inNamespace(object, namespaced ? (object.metadata.namespace ?? fallback) : undefined));
    });
    const children = applied.objects.filter((object) => this.controllers.of(object));
    return { ...applied, children, scopes: [...scopes.values()] };
  }

  /** A base without units cannot tell which sources its cluster has. */
  private isFirstToName(unit: KubeObject, source: ObjectRef): boolean {
    const names = ({ requirements }: UnitSettings) => requirements.some(({ ref }) => refKey(ref) === refKey(source));
    const witnesses = this.base?.realUnits() ?? [];
    if (witnesses.length === 0 || witnesses.some(names)) return false;
    return names(controllerOf(this.controllers, unit).settingsOf(unit));
  }

  private prepare(unit: KubeObject, cluster: ClusterView): Promise<RenderJob> {
    const { variant, services, deferral, ...settings } = this.inputs;
    const isNewlyNamed = (source: ObjectRef) => this.isFirstToName(unit, source);
    const context = { ...settings, cluster, before: this.base?.store, bootstrapSource: this.root.source, isNewlyNamed };
    if (unit === this.root.unit && this.root.prepare) return this.root.prepare(context, services);
    return controllerOf(this.controllers, unit).prepare(unit, context, services);
  }
}

/** A long-lived cluster has had upgrades, so only a chart that can see its own release needs the install first. */
async function renderBase(job: RenderJob, { current, settled, settling, cluster }: RenderPass): Promise<Output> {
  const { rendering, failure, seen }: Output = current?.job.key === job.key ? current : {};
  if (seen && !settling) return { rendering, failure, seen };
  const now = cluster();
  const output = await attempt(job.run({ cluster: now, upgrade: settled === true || !job.looksUp }));
  return { rendering, ...output, seen: now };
}

async function attempt(rendering: Promise<Rendering>): Promise<Output> {
  try {
    return { rendering: await rendering };
  } catch (error) {
    if (error instanceof RenderFailure) return { failure: error };
    if (!(error instanceof MachineFault)) throw error;
    return { failure: new RenderFailure("unreachable", error.reason, { fault: true }) };
  }
}
