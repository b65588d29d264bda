import { type Fields, isFields } from "../../support/data.js";

/** What kustomize's Go types hold: a string, a map of strings, something that is passed on as it is, a list, a struct. */
type Shape = "text" | "texts" | "any" | readonly [Shape] | Struct;
interface Struct {
  readonly [field: string]: Shape;
}

const texts = (names: string): Struct => Object.fromEntries(names.split(" ").map((name) => [name, "text"]));

const TEXT_LIST = ["text"] as const;
const SELECTOR = texts("group version kind name namespace labelSelector annotationSelector");
const PATCH: Struct = { ...texts("path patch"), target: SELECTOR, options: "any" };
const OPTIONS: Struct = { labels: "texts", annotations: "texts", disableNameSuffixHash: "any", immutable: "any" };
const GENERATOR: Struct = {
  ...texts("name namespace behavior env"),
  literals: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  options: OPTIONS,
};
const IMAGE = texts("name newName newTag digest tagSuffix");
const FIELD_OPTIONS: Struct = { ...texts("delimiter encoding"), index: "any", create: "any" };
const REPLACEMENT: Struct = {
  ...texts("path sourceValue"),
  source: { ...texts("group version kind name namespace fieldPath"), options: FIELD_OPTIONS },
  targets: [{ select: SELECTOR, reject: [SELECTOR], fieldPaths: TEXT_LIST, options: FIELD_OPTIONS }],
};

const KUSTOMIZATION: Struct = {
  ...texts("apiVersion kind namespace namePrefix nameSuffix"),
  metadata: { ...texts("name namespace"), labels: "texts", annotations: "texts" },
  openapi: "texts",
  commonLabels: "texts",
  commonAnnotations: "texts",
  labels: [{ pairs: "texts", includeSelectors: "any", includeTemplates: "any", fields: "any" }],
  patchesStrategicMerge: TEXT_LIST,
  patchesJson6902: [PATCH],
  patches: [PATCH],
  images: [IMAGE],
  imageTags: [IMAGE],
  replacements: [REPLACEMENT],
  replicas: [{ name: "text", count: "any" }],
  vars: "any",
  sortOptions: "any",
  resources: TEXT_LIST,
  components: TEXT_LIST,
  crds: TEXT_LIST,
  bases: TEXT_LIST,
  configMapGenerator: [GENERATOR],
  secretGenerator: [{ ...GENERATOR, type: "text" }],
  helmGlobals: "any",
  helmCharts: "any",
  helmChartInflationGenerator: "any",
  generatorOptions: OPTIONS,
  configurations: TEXT_LIST,
  generators: TEXT_LIST,
  transformers: TEXT_LIST,
  validators: TEXT_LIST,
  buildMetadata: TEXT_LIST,
};

/** The fields of built-in plugins that name files or that decide how a patch is applied. */
const PLUGIN: Struct = {
  ...texts("path patch patches env targetFilePath"),
  target: SELECTOR,
  paths: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  replacements: [REPLACEMENT],
};

/**
 * Spells each field the one way in which the rest of this folder looks for it, since Go matches field names in any case.
 * Flux reads the file at a Kustomization's path with `forgiving`: unknown fields go, and numbers become strings.
 */
export function normalizeKustomization(file: Fields, { forgiving }: { forgiving: boolean }): Fields {
  return normalizeStruct(file, KUSTOMIZATION, forgiving);
}

export function normalizePlugin(config: Fields): Fields {
  return normalizeStruct(config, PLUGIN, false);
}

// By way of upper case, because Go also takes the long s and the Kelvin sign for letters of ASCII.
const fold = (name: string) => name.toUpperCase().toLowerCase();

function normalizeStruct(value: Fields, struct: Struct, forgiving: boolean): Fields {
  const entries = Object.entries(value).flatMap(([written, content]): [string, unknown][] => {
    // kustomize prints a plugin's configuration and reads it again, which would turn this key into a merge.
    if (written === "<<") return [];
    const name = Object.hasOwn(struct, written) ? written : Object.keys(struct).find((n) => fold(n) === fold(written));
    if (name === undefined) return forgiving ? [] : [[written, content]];
    if (content === null || (name !== written && Object.hasOwn(value, name))) return [];
    return [[name, normalize(content, struct[name] ?? "any", forgiving)]];
  });
  return Object.fromEntries(entries);
}

function normalize(value: unknown, shape: Shape, forgiving: boolean): unknown {
  if (shape === "any") return value;
  if (shape === "text") {
    return forgiving && (typeof value === "number" || typeof value === "boolean") ? String(value) : value;
  }
  if (isList(shape)) return Array.isArray(value) ? value.map((item) => normalize(item, shape[0], forgiving)) : value;
  if (!isFields(value)) return value;
  if (shape !== "texts") return normalizeStruct(value, shape, forgiving);
  return Object.fromEntries(Object.entries(value).map(([key, text]) => [key, normalize(text, "text", forgiving)]));
}

function isList(shape: Shape): shape is readonly [Shape] {
  return Array.isArray(shape);
}
