import type { KubeObject } from "../../../kube/object.js";
import { withCommonMetadata } from "../../../render/common-metadata.js";
import type { RenderJob } from "../../../render/rendering.js";
import type { RenderContext, RenderServices } from "../../../render/services.js";
import { RenderFailure } from "../../../sources/artifact.js";
import { valueAt } from "../../../support/data.js";
import { digest } from "../../../support/digest.js";
import { CheckError } from "../../../support/errors.js";
import { buildObjects, templatesOf } from "./build.js";
import { fillCopies } from "./copies.js";
import { inputsOf } from "./inputs.js";

/** Only its objects tell what a set copies from the cluster, so the templates are run before the job has its key. */
export async function prepareResourceSet(
  set: KubeObject,
  context: RenderContext,
  services: RenderServices,
): Promise<RenderJob> {
  let inputsKey: string | undefined;
  try {
    const templates = templatesOf(set);
    const { sets, unknowns } = await inputsOf(set, context, services);
    inputsKey = digest(templates, sets);
    const built = await services.cache.once(`set ${inputsKey}`, () =>
      // With no input set for certain, the operator does not even parse the templates.
      buildObjects(sets?.length === 0 && unknowns.length === 0 ? [] : templates, sets, services),
    );
    const { objects, requirements } = fillCopies(withCommonMetadata(built.objects, set), context);
    const [failure] = unknowns;
    if (failure?.details.fault) throw failure;
    const isPermuted = valueAt(set, "spec", "inputStrategy", "name") === "Permute";
    const shared = [templates, valueAt(set, "spec", "commonMetadata"), isPermuted && set.spec];
    const identities = unknowns.map(({ message, details }) => [message, details.identity]);
    const omitted = failure && { failure, key: digest(shared, identities) };
    const key = digest(objects, built.steps, built.doubts, omitted?.key, built.doubts.length > 0 && inputsKey);
    const rendering = services.cache.once(`rendering ${key}`, () => ({ ...built, objects, requirements, omitted }));
    return { key, inputs: [], run: () => Promise.resolve(rendering) };
  } catch (error) {
    if (!(error instanceof RenderFailure || error instanceof CheckError)) throw error;
    return { key: digest(set.spec, inputsKey, error.message), inputs: [], run: () => Promise.reject(error) };
  }
}
