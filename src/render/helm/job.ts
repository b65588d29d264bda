import type { KubeObject } from "../../kube/object.js";
import { SECRET } from "../../kube/well-known.js";
import { remember } from "../../support/collections.js";
import { digest } from "../../support/digest.js";
import type { RenderContext, Rendering, RenderJob, RenderRequest, RenderServices } from "../contract.js";
import { fullKubeVersion, visibleApiVersions } from "./capabilities.js";
import type { Chart } from "./chart.js";
import { idOf, type Place, repositoryPathOf } from "./chart-files.js";
import { explainFailure } from "./failure.js";
import { byInstallOrder } from "./install-order.js";
import { perRun } from "./memory.js";
import { outcomeOf } from "./outcomes.js";
import { postRender, type PostRendering, splitHooks } from "./post-render.js";
import type { ReleaseIdentity } from "./release-identity.js";
import type { Invocation, Outcome } from "./template.js";
import type { Traits } from "./traits.js";
import type { Values } from "./values.js";

/** A release with all its inputs found. */
export interface ReleasePlan {
  identity: ReleaseIdentity;
  chart: Chart;
  overlays: Place[];
  values: Values;
  /** Of the chart, the overlays and the values. */
  traits: Traits;
  waitsForVersion: boolean;
  install: ActionOptions;
  upgrade: ActionOptions;
  post?: { rendering: PostRendering; unit: KubeObject };
}

export interface ActionOptions {
  skipCrds: boolean;
  skipSchema: boolean;
}

const CRD_FILE = /^[^/]+(?:\/charts\/[^/]+)*\/crds\//;

const renderings = perRun<WeakMap<Outcome, Promise<Rendering>>>();
const outcomes = new WeakMap<Rendering, Outcome>();

export function repositoryPaths(places: Place[]): string[] {
  return [...new Set(places.flatMap((place) => repositoryPathOf(place) ?? []))];
}

export function releaseJob(
  plan: ReleasePlan,
  inputs: string[],
  context: RenderContext,
  services: RenderServices,
): RenderJob {
  const { identity, chart, values, traits, waitsForVersion, install, upgrade, post } = plan;
  const { steps, commonMetadata } = post?.rendering ?? {};
  const settingsKey = digest(plan.overlays.map(idOf), values.json, values.integers, steps, commonMetadata);
  const options = [waitsForVersion, install, upgrade, post?.rendering, values.doubts, context.kubeVersion];
  const key = digest("release", identity, chart.id, inputs, settingsKey, options);

  const run = async (request: RenderRequest): Promise<Rendering> => {
    const { skipCrds } = request.upgrade ? upgrade : install;
    const invocation = invocationFor(plan, request, context);
    const after = request.again && outcomes.get(request.again.after);
    const outcome = await outcomeOf(invocation, request.cluster, services, after);
    if (outcome.error !== undefined) {
      // A Secret reaches a chart through `valuesFrom`, `lookup`, or a variable in the HelmRelease.
      const secrets = [context.cluster, request.cluster.view].flatMap((cluster) => cluster.list(SECRET));
      const redact = await services.secrets.forMessage(secrets).readyFor([outcome.error]);
      throw await explainFailure(outcome, invocation, redact);
    }
    const known = remember(renderings(services), `${key} ${skipCrds}`, () => new WeakMap());
    return remember(known, outcome, async () => {
      const { objects, hooks, crds, templates } = await arrange(outcome, plan, services);
      const release = { ...identity, chartName: chart.name, chartVersion: chart.version, waitsForVersion, settingsKey };
      const rendering = {
        objects,
        release: { ...release, hooks, crds: skipCrds ? [] : crds },
        doubts: values.doubts,
        templates,
        lookups: outcome.asked.flatMap(([question]) => (question.kind === undefined ? [] : question)),
      };
      outcomes.set(rendering, outcome);
      return rendering;
    });
  };
  const { looksUp, noisy, readsRevision } = traits;
  return { key, inputs, chart, looksUp, readsKinds: traits.asksKinds.length > 0, readsRevision, noisy, run };
}

function invocationFor(plan: ReleasePlan, request: RenderRequest, context: RenderContext): Invocation {
  const { identity, chart, overlays, values, traits } = plan;
  const { skipSchema } = request.upgrade ? plan.upgrade : plan.install;
  return {
    chart,
    overlays,
    values,
    name: identity.name,
    namespace: identity.namespace,
    kubeVersion: fullKubeVersion(context.kubeVersion),
    apiVersions: visibleApiVersions(request.cluster.kinds, traits.asksKinds),
    // One render serves both actions where the chart cannot tell them apart.
    upgrade: request.upgrade && traits.readsAction,
    validate: !skipSchema && !values.unknown && !traits.foreignSchema,
    looksUp: traits.looksUp,
  };
}

async function arrange({ files }: Outcome, { chart, post }: ReleasePlan, services: RenderServices) {
  const templates = new Map<KubeObject, string>();
  for (const [path, objects] of files) {
    const template = chart.repositoryPath(path);
    if (template !== undefined) for (const object of objects) templates.set(object, template);
  }
  const objectsIn = (crds: boolean) =>
    files.flatMap(([path, objects]) => (CRD_FILE.test(path) === crds ? objects : []));
  const plain = splitHooks(objectsIn(false).sort(byInstallOrder));
  const manifest = post ? await postRender(plain, post.rendering, post.unit, templates, services) : plain;
  return { ...manifest, crds: objectsIn(true), templates };
}
