import { fluxIsAtLeast } from "../../kube/flux-version.js";
import { byInstallOrder, hookEvents } from "../../kube/helm-hooks.js";
import { isKind, type KubeObject } from "../../kube/object.js";
import { CRD, SECRET } from "../../kube/well-known.js";
import { getOrCreate } from "../../support/collections.js";
import { mergeFields } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import type { Rendering, RenderJob, RenderRequest } from "../rendering.js";
import type { RenderContext, RenderServices } from "../services.js";
import { fullKubeVersion, visibleApiVersions } from "./capabilities.js";
import { idOf, type Place, readMap, repositoryPathOf } from "./chart-files.js";
import { explainFailure, unseenTargets } from "./failure.js";
import { LATER_REVISION } from "./limits.js";
import { outcomeOf } from "./outcomes.js";
import { postRender, splitHooks } from "./post-render.js";
import { recall } from "./recall.js";
import { type ReleasePlan, withPreservedValues } from "./release-plan.js";
import { storedSize } from "./release-size.js";
import { repeatsOf } from "./repeats.js";
import { NEXT_COMMIT, stampedVersion } from "./stamped-version.js";
import type { Invocation, TemplateResult } from "./template.js";
import type { Traits } from "./traits.js";

const CRD_FILE = /^[^/]+(?:\/charts\/[^/]+)*\/crds\//;

const plans = new WeakMap<RenderJob, ReleasePlan>();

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
  // helm-controller applied every object of crds/ up to 1.5.4, and Flux 2.8.8 has 1.5.5.
  // https://github.com/fluxcd/helm-controller/blob/v1.5.5/internal/action/crds.go
  const onlyCrds = fluxIsAtLeast(context.fluxVersion, 8, 8);
  const switches = [waitsForVersion, plan.preservesValues, plan.runsTests, onlyCrds];
  const options = [
    switches,
    install,
    upgrade,
    post?.rendering,
    values.doubts,
    context.kubeVersion,
    stampedVersion(plan),
  ];
  const key = digest("release", identity, chart.id, inputs, settingsKey, options);

  const run = async (request: RenderRequest): Promise<Rendering> => {
    const { skipCrds } = request.upgrade ? upgrade : install;
    const installed = request.upgrade && plan.preservesValues && request.installed && plans.get(request.installed);
    const actual = installed ? await withPreservedValues(plan, installed, services) : plan;
    const invocation = invocationFor(actual, request, context, services);
    const outcome = await outcomeOf(invocation, request.cluster, services);
    if (outcome.error !== undefined) {
      // A Secret reaches a chart through `valuesFrom`, `lookup`, or a variable in the HelmRelease.
      const secrets = [context.cluster, request.cluster.view].flatMap((cluster) => cluster.list(SECRET));
      const redact = await services.secrets.forMessage(secrets).readyFor([outcome.error]);
      throw await explainFailure(outcome, invocation, redact, request.unseenOnBase);
    }
    const differsNextTime =
      invocation.sample ?? invocation.revision ?? (traits.readsVersion && plan.stamps.includes("commit"));
    const objectsOfNextUpgrade = async () => {
      const next = await outcomeOf(nextUpgrade(invocation, actual), request.cluster, services);
      return next.error === undefined ? (await arrange(next, plan, services)).objects : undefined;
    };
    const known = services.cache.once(`${key} ${skipCrds}`, () => new WeakMap<TemplateResult, Promise<Rendering>>());
    return getOrCreate(known, outcome, async () => {
      const { objects, hooks, crds, templates, repeats } = await arrange(outcome, plan, services);
      const release = { ...identity, chartName: chart.name, chartVersion: chart.version, waitsForVersion, settingsKey };
      const applied = onlyCrds ? crds.filter((object) => isKind(object, CRD)) : crds;
      const skippedCrds = skipCrds && !install.skipCrds ? applied : [];
      return {
        objects,
        release: { ...release, hooks, crds: skipCrds ? [] : applied, skippedCrds, repeats },
        doubts: actual.values.doubts,
        templates,
        lookups: outcome.asked.flatMap(([question]) => (question.kind === undefined ? [] : question)),
        unseen: unseenTargets(outcome.asked),
        ...(differsNextTime && { nextUpgrade: objectsOfNextUpgrade }),
      };
    });
  };
  const storedBytes = (manifest: KubeObject[]) =>
    recall(services, ["stored", key, manifest], () => storedSize(plan, manifest));
  const job = {
    key,
    inputs,
    chart,
    values: async () => [...(await Promise.all(plan.overlays.map(readMap))), values.given()].reduce(mergeFields),
    looksUp: traits.looksUp,
    readsKinds: traits.asksKinds.length > 0,
    run,
    storedBytes,
  };
  plans.set(job, plan);
  return job;
}

/** Every part of the time differs, so that a name which holds only the year or only the hour does too. */
function nextUpgrade(invocation: Invocation, plan: ReleasePlan): Invocation {
  const { revision, sample } = invocation;
  const later = (time: string) => new Date(Date.parse(time) + ((400 * 24 + 1) * 60 + 1) * 60_000 + 1_111).toISOString();
  return {
    ...invocation,
    version: invocation.version && stampedVersion(plan, NEXT_COMMIT),
    revision: revision && revision + 1,
    sample: sample && { salt: `${sample.salt} next`, time: later(sample.time) },
  };
}

/** A fixed time of the day on which the run began. A chart that reads no clock keeps its cache entries for longer. */
function timeFor({ readsClock }: Traits, services: RenderServices): string {
  const day = readsClock ? services.cache.once("today", () => new Date().toISOString().slice(0, 10)) : "2000-01-01";
  return `${day}T13:34:56.789Z`;
}

function invocationFor(
  plan: ReleasePlan,
  request: RenderRequest,
  context: RenderContext,
  services: RenderServices,
): Invocation {
  const { identity, chart, overlays, values, traits } = plan;
  const { skipSchema } = request.upgrade ? plan.upgrade : plan.install;
  return {
    chart,
    version: stampedVersion(plan),
    overlays,
    values,
    name: identity.name,
    namespace: identity.namespace,
    kubeVersion: fullKubeVersion(context.kubeVersion),
    apiVersions: visibleApiVersions(request.cluster.kinds, traits.asksKinds),
    // One render serves both actions where the chart cannot tell them apart.
    upgrade: request.upgrade && traits.readsAction,
    validate: !skipSchema && !values.unknown && !traits.foreignSchema,
    needsCluster: traits.looksUp || traits.asksKinds.length > 0,
    revision: request.upgrade && traits.readsRevision ? LATER_REVISION : undefined,
    sample: traits.usesChance
      ? { salt: `${identity.namespace}/${identity.name}`, time: timeFor(traits, services) }
      : undefined,
  };
}

async function arrange({ files, repeatedKeys = [] }: TemplateResult, plan: ReleasePlan, services: RenderServices) {
  const { chart, post, runsTests } = plan;
  const templates = new Map<KubeObject, string>();
  for (const [path, objects] of files) {
    const template = chart.repositoryPath(path);
    if (template !== undefined) for (const object of objects) templates.set(object, template);
  }
  const objectsIn = (crds: boolean) =>
    files.flatMap(([path, objects]) => (CRD_FILE.test(path) === crds ? objects : []));
  const plain = splitHooks(objectsIn(false).sort(byInstallOrder));
  const keys = repeatedKeys.filter(({ template }) => !CRD_FILE.test(template));
  const repeats = repeatsOf(plain, keys, plan, templates);
  const manifest = post ? await postRender(plain, post.rendering, post.unit, templates, services) : plain;
  const hooks = manifest.hooks.filter((hook) => runsTests || hookEvents(hook).some((event) => event !== "test"));
  return { objects: manifest.objects, hooks, crds: objectsIn(true), templates, repeats };
}
