import { ApiServer } from "../cluster/api-server.js";
import { ObjectStore } from "../cluster/store.js";
import type { Variant } from "../config/variant.js";
import type { Snapshot } from "../git/file-tree.js";
import { sourceOf } from "../kube/flux-refs.js";
import { Kinds } from "../kube/kinds.js";
import { formatRef, isKind, keyOf, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import type { ClusterView } from "../kube/view.js";
import { CRD, FLUX_NAMESPACE, KUSTOMIZATION } from "../kube/well-known.js";
import { RenderFailure, type Rendering, type RenderJob, type RenderServices } from "../render/contract.js";
import { prepareHelmRelease, prepareRootChart } from "../render/helm/prepare.js";
import { missingDecryption } from "../render/kustomize/decryption.js";
import { prepareKustomization } from "../render/kustomize/prepare.js";
import { CheckError, MachineFault } from "../support/errors.js";
import { place, type Placement, scopesHold } from "../rehearsal/placement.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import { ReadTracker } from "./read-tracker.js";
import { noteSecrets } from "./secrets.js";
import { needsReinstall } from "../rehearsal/reinstall.js";
import { selfManagingUnit, syntheticRoot } from "../controllers/flux/root.js";
import { siteOf } from "./live-store.js";

/** One variant at one ref, with all that it takes to render it. */
export interface VariantInputs {
  variant: Variant;
  snapshot: Snapshot;
  existing: KubeObject[];
  sourceMap: Record<string, string>;
  kubeVersion: string;
  fluxVersion: string;
  fluxVersionAssumed: boolean;
  services: RenderServices;
}

interface Moment {
  /** The unit's plan so far. */
  current?: PlannedUnit;
  /** On the base: the release is in place, so this is an upgrade. */
  settled: boolean;
  /** On the base: the chart is to look at the cluster again, although its own inputs are the same. */
  settling: boolean;
  cluster: () => ApiServer;
}

type Output = Pick<PlannedUnit, "rendering" | "failure" | "seen">;

const NO_CLUSTER = new ApiServer(new ObjectStore());

/** Turns one unit into its plan. With `base`, this is the head, and units that it leaves alone are not rendered. */
export class UnitRenderer {
  private synthetic?: KubeObject;
  private bootstrapSource?: ObjectRef;
  private allKinds?: { of: Kinds; kinds: Kinds };

  constructor(
    private readonly side: VariantInputs,
    private readonly cluster: ClusterView,
    private readonly base?: Plan,
  ) {}

  async findRoot(): Promise<{ unit: KubeObject; synthetic: boolean }> {
    const { root } = this.side.variant;
    let unit = root.kind === "path" ? root.sync : undefined;
    if (!unit) {
      this.synthetic = syntheticRoot(root);
      this.bootstrapSource = sourceOf(this.synthetic)?.ref;
      unit = root.kind === "path" ? selfManagingUnit(root, (await this.build(this.synthetic)) ?? []) : undefined;
      if (!unit) return { unit: this.synthetic, synthetic: true };
    }
    this.bootstrapSource = sourceOf(unit)?.ref;
    return { unit, synthetic: false };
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
    const { rendering, failure } = await attempt(job.run({ cluster, upgrade: true }));
    if (failure?.details.fault) this.abort(unit, new CheckError(failure.message));
    return rendering && this.place(unit, rendering).objects;
  }

  async render(unit: KubeObject, moment: Moment): Promise<PlannedUnit> {
    const key = keyOf(unit);
    const clusterId = siteOf(unit);
    const reads = new ReadTracker(this.cluster, this.base?.store);
    const job = await this.prepare(unit, reads);
    const cluster = () => (isKind(unit, KUSTOMIZATION) ? NO_CLUSTER : moment.cluster());
    const before = this.base?.units.get(key);
    const rendered = this.base ? this.renderHead(unit, job, cluster, before) : renderBase(job, cluster, moment);
    const output: Output = await rendered.catch((error: unknown) => this.abort(unit, error));
    // Keeping the very same objects is what lets later stages skip a unit at a glance.
    const same = [moment.current, before].find(
      (plan) => plan?.rendering && plan.rendering === output.rendering && scopesHold(plan, this.kinds()),
    );
    if (!same && output.rendering) noteSecrets(output.rendering, this.side.services.secrets);
    const { objects, children, hooks, untracked, scopes } = same ?? this.place(unit, output.rendering);
    return { key, ref: refOf(unit), unit, clusterId, job, reads, ...output, objects, children, hooks, untracked, scopes };
  }

  private async renderHead(unit: KubeObject, job: RenderJob, cluster: () => ApiServer, before?: PlannedUnit) {
    if (before?.job.key === job.key) return { rendering: before.rendering, failure: before.failure };
    const upgrade = before !== undefined && !needsReinstall(before, { unit });
    const { rendering, failure } = await attempt(job.run({ cluster: cluster(), upgrade, installed: before?.job }));
    if (!rendering) return { failure, rendering: before?.rendering };
    if (rendering.undecrypted !== undefined && !this.mayDecryptUnseen(unit, before)) {
      const refusal = await missingDecryption(rendering.undecrypted, job.inputs, this.side.snapshot.tree);
      return { failure: refusal, rendering: before?.rendering };
    }
    return { rendering };
  }

  /**
   * The real spec of a synthetic root is not known, nor are the patches that it gives to its units. The base is taken
   * to work, so an encrypted Secret in it shows that `decryption` comes from out of sight.
   */
  private mayDecryptUnseen(unit: KubeObject, before?: PlannedUnit): boolean {
    const witnesses = this.base?.rootIsSynthetic && this.synthetic ? this.base.realUnits() : [before];
    return unit === this.synthetic || witnesses.some((plan) => plan?.rendering?.undecrypted !== undefined);
  }

  /** A tool that cannot be run, or a file that cannot be read, says nothing about the unit, so the whole check ends. */
  private abort(unit: KubeObject, error: unknown): never {
    if (!(error instanceof CheckError)) throw error;
    const where = `variant "${this.side.variant.name}", ${this.base ? "head" : "base"} (${this.side.snapshot.label})`;
    throw new CheckError(
      `${formatRef(refOf(unit))} could not be rendered in ${where}: ${error.reason}`,
      error.location,
    );
  }

  private place(unit: KubeObject, rendering: Rendering | undefined): Placement {
    return place(unit, rendering, this.kinds(), unit === this.synthetic ? FLUX_NAMESPACE : undefined);
  }

  private prepare(unit: KubeObject, cluster: ClusterView): Promise<RenderJob> {
    const { variant, snapshot, sourceMap, kubeVersion, fluxVersion, fluxVersionAssumed, services } = this.side;
    const context = {
      snapshot,
      cluster,
      sourceMap,
      kubeVersion,
      fluxVersion,
      fluxVersionAssumed,
      bootstrapSource: this.bootstrapSource,
    };
    if (unit === this.synthetic && variant.root.kind === "chart")
      return prepareRootChart(variant.root, context, services);
    return (isKind(unit, KUSTOMIZATION) ? prepareKustomization : prepareHelmRelease)(unit, context, services);
  }
}

/** A long-lived cluster has had upgrades, so only a chart that can see its own release needs the install first. */
async function renderBase(job: RenderJob, cluster: () => ApiServer, moment: Moment): Promise<Output> {
  const { rendering, failure, seen } = moment.current?.job.key === job.key ? moment.current : ({} as Output);
  if (seen && !moment.settling) return { rendering, failure, seen };
  const now = cluster();
  const output = await attempt(job.run({ cluster: now, upgrade: moment.settled || !job.looksUp }));
  return { rendering, ...output, seen: now };
}

async function attempt(rendering: Promise<Rendering>): Promise<Output> {
  try {
    return { rendering: await rendering };
  } catch (error) {
    if (error instanceof RenderFailure) return { failure: error };
    if (error instanceof MachineFault)
      return { failure: new RenderFailure("unreachable", error.reason, { fault: true }) };
    throw error;
  }
}
