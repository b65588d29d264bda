// From a set's templates and inputs to its objects.
// https://github.com/controlplaneio-fluxcd/flux-operator/blob/v0.58.1/internal/builder/resourceset.go
import { formatRef, groupOf, keyOf, type KubeObject, refOf } from "../../../kube/object.js";
import { holdsUnknown } from "../../../kube/placeholder.js";
import { parseYamlDocuments, toObjects } from "../../../kube/yaml.js";
import type { Rendering } from "../../../render/rendering.js";
import type { RenderServices } from "../../../render/services.js";
import { RenderFailure } from "../../../sources/artifact.js";
import { getOrCreate } from "../../../support/collections.js";
import { type Fields, listAt, textAt, valueAt } from "../../../support/data.js";
import { CheckError } from "../../../support/errors.js";
import { MAX_QUOTED_LENGTH, MAX_STEPS } from "./limits.js";
import { annotationOf } from "./markers.js";
import { evaluate, type Evaluation } from "./template/evaluate.js";
import { TemplateError } from "./template/scan.js";

const GIVE_VALUES = 'add the ConfigMap or Secret that holds the variables to "existing"';

export interface Template {
  /** Its place in the spec. */
  field: string;
  step: string;
  /** An entry of `resources`, or the text of `resourcesTemplate`. */
  content: unknown;
}

const stalls = (message: string) => new RenderFailure("broken", message);

/** In the order in which their objects win. Throws where the operator refuses the spec. */
export function templatesOf({ spec }: KubeObject): Template[] {
  const own = templatesIn(spec, "", "");
  const steps = listAt(spec, "steps");
  if (steps.length === 0) return own;
  if (own.length > 0) throw stalls("spec.steps cannot stand beside spec.resources or spec.resourcesTemplate");
  if (steps.length > MAX_STEPS) throw stalls(`spec.steps has more than ${MAX_STEPS} entries`);
  return steps.flatMap((step, index) => {
    const name = textAt(step, "name") ?? "";
    const templates = templatesIn(step, `steps[${index}].`, name);
    if (templates.length === 0) throw stalls(`step "${name}" has neither resources nor resourcesTemplate`);
    return templates;
  });
}

function templatesIn(holder: unknown, prefix: string, step: string): Template[] {
  const entries = listAt(holder, "resources").map((content, index) => {
    const field = `${prefix}resources[${index}]`;
    if (typeof content === "string") throw failureAt(field, "is a text, and no object", holdsUnknown(content));
    return { field, step, content };
  });
  const text = textAt(holder, "resourcesTemplate");
  return text === undefined ? entries : [...entries, { field: `${prefix}resourcesTemplate`, step, content: text }];
}

function failureAt(field: string, problem: string, isUncertain: boolean): RenderFailure {
  const message = `spec.${field} ${problem}`;
  return isUncertain ? new RenderFailure("unreachable", message, { remedy: GIVE_VALUES }) : stalls(message);
}

/** Without `inputSets`, each template runs once. Rejects with `RenderFailure`. */
export async function buildObjects(
  templates: Template[],
  inputSets: Fields[] | undefined,
  services: RenderServices,
): Promise<Pick<Rendering, "objects" | "doubts" | "steps">> {
  const active = templates.filter(({ content }) => JSON.stringify(content).includes("<<"));
  const { texts, isUncertain } = await run(active, inputSets ?? [{}], services);
  const built = new Map<string, { object: KubeObject; step: string }>();
  let hasUnknownSwitch = false;
  for (const template of inputSets?.length === 0 ? [] : templates) {
    const { content, step } = template;
    const outputs = new Set<unknown>(texts[active.indexOf(template)] ?? [content]);
    // The operator does not look at the annotation of an entry when there are no inputs.
    const isFiltered = inputSets !== undefined || typeof content === "string";
    for (const object of [...outputs].flatMap((printed) => objectsIn(printed, template))) {
      const mode = isFiltered ? annotationOf(object, "reconcile") : undefined;
      if (mode === "disabled") continue;
      hasUnknownSwitch ||= holdsUnknown(mode);
      const first = getOrCreate(built, keyOf(object), () => ({ object, step }));
      if (first.step !== step) throw stalls(`${formatRef(refOf(object))} is in step "${first.step}" and in "${step}"`);
      // Nor does it drop duplicates then, so the last one is applied last.
      if (!isFiltered) first.object = object;
    }
  }
  const doubts = isUncertain || hasUnknownSwitch ? ["a condition hangs on an input that is unknown offline"] : [];
  const names = [...new Set(templates.map(({ step }) => step))];
  const steps = Array.from(built.values(), ({ step }) => names.indexOf(step));
  return { objects: Array.from(built.values(), ({ object }) => object), doubts, steps };
}

async function run(templates: Template[], inputSets: Fields[], services: RenderServices): Promise<Evaluation> {
  const contents = templates.map(({ content }) => content);
  try {
    return await evaluate(contents, inputSets, services);
  } catch (error) {
    if (!(error instanceof TemplateError)) throw error;
    const { action, isUncertain } = error.details;
    // Where a set makes a Secret, any text that its templates work on may be a part of that.
    const makesSecret = /\bkind\W+Secret\b/.test(JSON.stringify(contents));
    const quote = (text: string) => text.replace(/\s+/g, " ").slice(0, MAX_QUOTED_LENGTH);
    const code = makesSecret ? action?.replace(/["`].*/s, "… >>") : action;
    const words = makesSecret ? error.message.replace(/(error calling \w+|can't iterate).*/s, "$1") : error.message;
    const message = `${code ? `at ${quote(code)}: ` : ""}${quote(words)}`;
    const hasNoInputs = inputSets.length === 1 && Object.keys(inputSets[0] ?? {}).length === 0;
    const remedy =
      hasNoInputs && words.includes("no entry for key")
        ? "a set without inputs runs its templates once; give it an input, or delete the whole set"
        : undefined;
    throw new RenderFailure(isUncertain ? "unreachable" : "broken", message, { remedy });
  }
}

/** https://github.com/fluxcd/pkg/blob/ssa/v0.77.0/ssa/utils/object.go */
function objectsIn(printed: unknown, { field, content }: Template): KubeObject[] {
  const all = typeof printed === "string" ? documentsIn(printed, field) : [printed];
  const isEntry = typeof content !== "string";
  const documents = isEntry ? [all[0]] : all;
  const lacks = (what: string, document: unknown) =>
    failureAt(field, `gives a document without ${what}`, typeof document === "string" && holdsUnknown(document));
  return documents.flatMap((document) => {
    if (!textAt(document, "kind")) throw lacks("a kind", document);
    const items = !isEntry && Array.isArray(valueAt(document, "items")) ? listAt(document, "items") : [document];
    const named = items.filter((item) => textAt(item, "metadata", "name")).flatMap(toObjects);
    if (isEntry && named.length === 0) throw lacks("an apiVersion, or without a name that is a string", document);
    return named.filter(({ apiVersion }) => isEntry || groupOf(apiVersion) !== "kustomize.config.k8s.io");
  });
}

function documentsIn(text: string, field: string): unknown[] {
  try {
    return parseYamlDocuments(text, field).map(({ value }) => value);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    const line = error.location?.line ?? 1;
    const near = text.split("\n").slice(Math.max(0, line - 2), line + 1);
    // The parser's own words may quote a Secret's value.
    throw failureAt(field, `gives invalid YAML, at line ${line} of its output`, holdsUnknown(near));
  }
}
