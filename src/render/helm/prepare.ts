import type { ChartRoot } from "../../config/variant.js";
import type { KubeObject } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { clusterTreeOf, RenderFailure } from "../../sources/artifact.js";
import { flagAt, textAt } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import { cachedYamlParser } from "../cached-yaml.js";
import type { RenderJob } from "../rendering.js";
import type { RenderContext, RenderServices } from "../services.js";
import { Chart } from "./chart.js";
import { valuesFileTraits } from "./chart-facts.js";
import { brokenAt, idOf, isFile, type Place } from "./chart-files.js";
import { chartOrder, findChart } from "./chart-source.js";
import { releaseJob, repositoryPaths } from "./job.js";
import { postRenderingOf } from "./post-render.js";
import { releaseIdentity } from "./release-identity.js";
import type { ActionOptions, ReleasePlan } from "./release-plan.js";
import { joinTraits, templateTraits } from "./traits.js";
import { composeValues, finishValues } from "./values.js";

/** What a release was found to depend on, up to the point where preparing it failed. */
interface Trail {
  settings: unknown[];
  read: Place[];
}

export function prepareHelmRelease(
  unit: KubeObject,
  context: RenderContext,
  services: RenderServices,
): Promise<RenderJob> {
  return prepare(context, services, async ({ settings, read }) => {
    const identity = releaseIdentity(unit);
    const install = actionOptions(unit, "install");
    const upgrade = actionOptions(unit, "upgrade");
    const rendering = postRenderingOf(unit, context);
    settings.push(identity, install, upgrade, rendering);
    const values = composeValues(unit, context, cachedYamlParser(services.cache));
    settings.push(values);
    const order = chartOrder(unit, context);
    settings.push(order.spec);
    const { chart: place, valuesFiles, waitsForVersion, stamps } = await findChart(order, context, services);
    // helm is slow to tell its version, and can do so while the chart is read. The render reports a failure.
    services.tools.get("helm").catch(() => undefined);
    const chart = await Chart.build(place, valuesFiles, services, read);
    return {
      identity,
      chart,
      overlays: [],
      values: { ...values, unknown: values.unknown || holdsUnknown(identity) },
      traits: joinTraits([chart.traits, templateTraits(values.json)]),
      waitsForVersion,
      stamps,
      install,
      upgrade,
      preservesValues: flagAt(unit, "spec", "upgrade", "preserveValues"),
      runsTests: flagAt(unit, "spec", "test", "enable"),
      post: rendering && { rendering, unit },
    };
  });
}

export function prepareRootChart(
  root: ChartRoot,
  context: RenderContext,
  services: RenderServices,
): Promise<RenderJob> {
  return prepare(context, services, async ({ settings, read }) => {
    settings.push(root);
    const repositoryPath = (path: string) => (context.fleet ? undefined : path);
    const artifact = { tree: clusterTreeOf(context), repositoryPath };
    const place = { artifact, path: root.chart };
    if (idOf(place) === undefined) throw brokenAt(place, "there is no such chart");
    const chart = await Chart.build(place, [], services, read);
    const overlays = root.valuesFiles.map((path) => ({ artifact, path }));
    read.push(...overlays);
    const absent = overlays.find((file) => !isFile(file));
    if (absent) throw brokenAt(absent, "this values file does not exist");
    const values = finishValues(root.values);
    const overlayTraits = await Promise.all(overlays.map((file) => valuesFileTraits(file, services)));
    const options = { skipCrds: false, skipSchema: false };
    return {
      identity: { name: root.release, namespace: root.namespace, storageNamespace: root.namespace },
      chart,
      overlays,
      values,
      traits: joinTraits([chart.traits, ...overlayTraits, templateTraits(values.json)]),
      waitsForVersion: false,
      stamps: [],
      install: options,
      upgrade: options,
      preservesValues: false,
      runsTests: false,
    };
  });
}

async function prepare(
  context: RenderContext,
  services: RenderServices,
  makePlan: (trail: Trail) => Promise<ReleasePlan>,
): Promise<RenderJob> {
  const trail: Trail = { settings: [], read: [] };
  try {
    const plan = await makePlan(trail);
    return releaseJob(plan, repositoryPaths(trail.read), context, services);
  } catch (failure) {
    if (!(failure instanceof RenderFailure)) throw failure;
    return {
      key: digest("no release", trail.settings, trail.read.map(idOf), failure.details.identity ?? failure.message),
      inputs: repositoryPaths(trail.read),
      run: () => Promise.reject(failure),
    };
  }
}

function actionOptions(unit: KubeObject, action: "install" | "upgrade"): ActionOptions {
  const policy = textAt(unit, "spec", action, "crds");
  return {
    skipCrds: policy === undefined ? flagAt(unit, "spec", action, "skipCRDs") : policy === "Skip",
    skipSchema: flagAt(unit, "spec", action, "disableSchemaValidation"),
  };
}
