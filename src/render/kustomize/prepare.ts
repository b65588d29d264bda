import { posix } from "node:path";
import { sourceOf } from "../../kube/flux-refs.js";
import { formatRef, type KubeObject, refOf } from "../../kube/object.js";
import { type Artifact, RenderFailure } from "../../sources/artifact.js";
import { doubtAbsence } from "../../sources/placement.js";
import { fieldsAt, textAt, valueAt } from "../../support/data.js";
import { digest } from "../../support/digest.js";
import { withCommonMetadata } from "../common-metadata.js";
import type { Rendering, RenderJob } from "../rendering.js";
import type { RenderContext, RenderServices } from "../services.js";
import { build } from "./build.js";
import { type BuildRequest, type Closure, closureOf, stageOf } from "./closure.js";
import { type Failure, toRenderFailure } from "./failure.js";
import type { BuiltDocument } from "./output.js";
import { overridesOf } from "./overrides.js";
import { substitute } from "./substitute.js";
import { unfilledIn } from "./unfilled.js";
import { type Variables, variablesOf } from "./variables.js";

/** A Kustomization whose inputs are known. */
interface Plan {
  unit: KubeObject;
  request: BuildRequest;
  closure: Closure;
  variables?: Variables;
  omitted?: Rendering["omitted"];
}

/** Resolves what a Flux Kustomization builds from. The job renders it as kustomize-controller would. */
export async function prepareKustomization(
  unit: KubeObject,
  context: RenderContext,
  services: RenderServices,
): Promise<RenderJob> {
  // Flux confines the path to the artifact instead of refusing one that leaves it.
  const path = posix.join("/", textAt(unit, "spec", "path") ?? "").replace(/^\/|\/$/g, "");
  const overrides = overridesOf(unit, context.fluxVersion);
  const variables = variablesOf(unit, context);
  const afterBuild = [variables?.key, fieldsAt(unit, "spec", "commonMetadata")];

  let artifact: Artifact;
  try {
    const source = sourceOf(unit);
    if (!source) throw new RenderFailure("broken", "spec.sourceRef names no source");
    artifact = await services.sources.artifact(source.ref, context);
    doubtAbsence(source.ref, services.sources.placementOf(source.ref, context), artifact, path, context);
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const key = digest(error.details.identity ?? error.message, path, overrides, afterBuild);
    return { key, inputs: [], run: () => Promise.reject(error) };
  }

  const request = { tree: artifact.tree, path, overrides };
  const closure = await closureOf(request, services);
  const key = digest(closure.key, afterBuild, decrypts(unit));
  const inputs = closure.inputs.flatMap((input) => artifact.repositoryPath(input) ?? []);
  return {
    key,
    inputs,
    readsOnlyInputs:
      inputs.length === closure.inputs.length && closure.remote.length === 0 && !closure.failure && !closure.omitted,
    async run() {
      const omitted = closure.omitted && {
        failure: toRenderFailure(closure.omitted.failure, artifact),
        key: digest(closure.omitted.key, afterBuild),
      };
      const plan = { unit, request, closure, variables, omitted };
      const result = await services.cache.once(`rendering ${key}`, () => render(plan, services));
      if ("objects" in result) return result;
      throw toRenderFailure(result, artifact);
    },
  };
}

async function render(plan: Plan, services: RenderServices): Promise<Rendering | Failure> {
  const { unit, closure, variables } = plan;
  if (closure.failure) return closure.failure;
  const { version } = await services.tools.get("kustomize");
  const buildKey = `kustomize ${version} ${closure.key}`;
  const built = await services.cache.once(buildKey, () => cached(buildKey, services, () => buildAnew(plan, services)));
  services.cache.forget(`stage ${closure.key}`);
  // Only a fault in the text of a file is sure not to come from the resources that were left out.
  if (!Array.isArray(built)) return built.location?.line ? built : (closure.omitted?.failure ?? built);
  const documents = variables ? await substituted(built, variables, buildKey, services) : built;
  if (!Array.isArray(documents)) return documents;
  services.secrets.addSubstituted(documents.flatMap(({ made }) => made ?? []));
  const objects = documents.flatMap((document) => document.objects);
  const doubts = new Set([...closure.doubts, ...documents.flatMap(({ doubt }) => doubt ?? [])]);
  const [undecrypted] = decrypts(unit) ? [] : documents.flatMap(({ encryptedSecrets }) => encryptedSecrets ?? []);
  const templates = built.flatMap((it) => (it.text === undefined || it.objects.some(optsOut) ? [] : it.objects));
  return {
    objects: withCommonMetadata(objects, unit),
    doubts: [...doubts],
    undecrypted,
    // Only the units that a change touches are asked.
    get unfilled() {
      return unfilledIn(templates, variables);
    },
    omitted: plan.omitted,
  };
}

const decrypts = (unit: KubeObject) => Boolean(valueAt(unit, "spec", "decryption"));

/** Failures are not kept: one may come from a full disk. */
async function cached(
  key: string,
  { cache }: RenderServices,
  make: () => BuiltDocument[] | Failure | Promise<BuiltDocument[] | Failure>,
): Promise<BuiltDocument[] | Failure> {
  const kept = cache.read(key) as BuiltDocument[] | undefined;
  if (kept) return kept;
  const made = await make();
  if (Array.isArray(made)) cache.write(key, made);
  return made;
}

async function buildAnew(
  { unit, request, closure }: Plan,
  services: RenderServices,
): Promise<BuiltDocument[] | Failure> {
  const stage = await services.cache.once(`stage ${closure.key}`, () => stageOf(request, services));
  await Promise.all(Array.from(stage.unscreened.values(), (file) => stage.passesScreen(file)));
  if (stage.failure) return stage.failure;
  services.progress(`Building ${formatRef(refOf(unit))}`);
  return build(stage, request.tree, request.path, await services.tools.get("kustomize"), services.secrets);
}

async function substituted(
  built: BuiltDocument[],
  variables: Variables,
  buildKey: string,
  services: RenderServices,
): Promise<BuiltDocument[] | Failure> {
  const subject = built.filter(({ objects }) => !objects.some(optsOut));
  if (variables.invalidName !== undefined && subject.length > 0) {
    const rule = "a letter or underscore, then letters, digits and underscores";
    return { kind: "broken", message: `postBuild: "${variables.invalidName}" is no variable name (${rule})` };
  }
  const templates = subject.filter(({ text }) => text !== undefined);
  if (templates.length === 0) return built;
  const results = await cached(`${buildKey} ${variables.key}`, services, () => substitute(templates, built, variables));
  if (!Array.isArray(results)) return results;
  const resultOf = new Map(templates.map((template, index) => [template, results[index]]));
  return built.map((document) => resultOf.get(document) ?? document);
}

function optsOut({ metadata: { labels, annotations } }: KubeObject): boolean {
  return [labels, annotations].some((marks) => marks?.["kustomize.toolkit.fluxcd.io/substitute"] === "disabled");
}
