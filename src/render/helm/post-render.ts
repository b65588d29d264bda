import { fluxIsAtLeast } from "../../kube/flux-version.js";
import { hookEvents, isHook } from "../../kube/helm-hooks.js";
import { keyOf, type KubeObject } from "../../kube/object.js";
import { fieldsAt, listAt, textAt, valueAt } from "../../support/data.js";
import { withCommonMetadata } from "../common-metadata.js";
import { applyKustomizePatches } from "../kustomize/post-render.js";
import type { HookStrategy } from "../rendering.js";
import type { RenderContext, RenderServices } from "../services.js";
import { hasFeatureGate } from "./feature-gates.js";
import { recall } from "./recall.js";

interface Step {
  patches: unknown[];
  images: unknown[];
}

/** What helm-controller does to Helm's output. */
export interface PostRendering {
  steps: Step[];
  commonMetadata: unknown;
  touchesHooks: boolean;
  /** Helm 4 tells hooks from the manifest after post-rendering, so a patch can make or unmake one. */
  sortsAfterwards: boolean;
}

export interface Manifest {
  objects: KubeObject[];
  hooks: KubeObject[];
}

export function postRenderingOf(unit: KubeObject, context: RenderContext): PostRendering | undefined {
  const steps = listAt(unit, "spec", "postRenderers")
    .map((renderer) => fieldsAt(renderer, "kustomize"))
    .map((kustomize) => ({ patches: patchesOf(kustomize), images: listAt(kustomize, "images") }))
    .filter(({ patches, images }) => patches.length + images.length > 0);
  const commonMetadata = valueAt(unit, "spec", "commonMetadata");
  if (steps.length === 0 && !commonMetadata) return undefined;
  const sortsAfterwards = fluxIsAtLeast(context.fluxVersion, 8);
  return { steps, commonMetadata, touchesHooks: hookStrategyOf(unit, context) !== "nohooks", sortsAfterwards };
}

/** With the two forms that only the beta versions of HelmRelease have, in the order in which kustomize applies them. */
function patchesOf(kustomize: unknown): unknown[] {
  return [
    ...listAt(kustomize, "patchesStrategicMerge").map((patch) => ({ patch: JSON.stringify(patch) })),
    ...listAt(kustomize, "patches"),
    ...listAt(kustomize, "patchesJson6902").map((entry) => ({
      target: valueAt(entry, "target"),
      patch: JSON.stringify(listAt(entry, "patch")),
    })),
  ];
}

export function hookStrategyOf(
  unit: KubeObject,
  context: Pick<RenderContext, "fluxVersion" | "cluster" | "bootstrapSource">,
): HookStrategy {
  const { fluxVersion } = context;
  if (!fluxIsAtLeast(fluxVersion, 9)) {
    return fluxIsAtLeast(fluxVersion, 8) && !fluxIsAtLeast(fluxVersion, 8, 6) ? "combined" : "nohooks";
  }
  const strategy = textAt(unit, "spec", "postRenderStrategy");
  if (strategy) return strategy === "nohooks" || strategy === "separate" ? strategy : "combined";
  return hasFeatureGate("UseHelm3Defaults", context) ? "nohooks" : "combined";
}

export function splitHooks(all: KubeObject[]): Manifest {
  return { objects: all.filter((one) => !isHook(one)), hooks: all.filter((one) => hookEvents(one).length > 0) };
}

/** Also enters each new object in `templates`, under the template of the object that it came from. */
export async function postRender(
  manifest: Manifest,
  { steps, touchesHooks, sortsAfterwards }: PostRendering,
  unit: KubeObject,
  templates: Map<KubeObject, string>,
  services: RenderServices,
): Promise<Manifest> {
  const transform = async (input: KubeObject[]) => {
    let objects = input;
    for (const step of input.length > 0 ? steps : []) objects = await patch(objects, step, services);
    const origins = new Map(input.map((object) => [keyOf(object), templates.get(object)]));
    const output = withCommonMetadata(objects, unit);
    for (const object of output) {
      const template = origins.get(keyOf(object));
      if (template !== undefined) templates.set(object, template);
    }
    return output;
  };
  // Hooks go through apart from the rest: one may share its name with an ordinary object, which kustomize refuses.
  const [objects, hooks] = await Promise.all([
    transform(manifest.objects),
    touchesHooks ? transform(manifest.hooks) : manifest.hooks,
  ]);
  return sortsAfterwards ? splitHooks([...objects, ...hooks]) : { objects, hooks };
}

async function patch(objects: KubeObject[], step: Step, services: RenderServices): Promise<KubeObject[]> {
  const { version } = await services.tools.get("kustomize");
  return recall(services, ["patched", version, objects, step], () => applyKustomizePatches(objects, step, services));
}
