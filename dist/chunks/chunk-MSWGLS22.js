import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Kinds
} from "./chunk-ZSARHIPQ.js";
import {
  fluxIsAtLeast
} from "./chunk-YM3NFQEI.js";
import {
  parseYamlDocuments
} from "./chunk-NP63Z55J.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  groupOf
} from "./chunk-6HSAKR7D.js";

// src/render/print-json.ts
function printJson(value) {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`
  );
}

// src/render/kustomize/fields.ts
var texts = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "text"]));
var TEXT_LIST = ["text"];
var SELECTOR = texts("group version kind name namespace labelSelector annotationSelector");
var PATCH = { ...texts("path patch"), target: SELECTOR, options: "any" };
var OPTIONS = { labels: "texts", annotations: "texts", disableNameSuffixHash: "any", immutable: "any" };
var GENERATOR = {
  ...texts("name namespace behavior env"),
  literals: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  options: OPTIONS
};
var IMAGE = texts("name newName newTag digest tagSuffix");
var FIELD_OPTIONS = { ...texts("delimiter encoding"), index: "any", create: "any" };
var REPLACEMENT = {
  ...texts("path sourceValue"),
  source: { ...texts("group version kind name namespace fieldPath"), options: FIELD_OPTIONS },
  targets: [{ select: SELECTOR, reject: [SELECTOR], fieldPaths: TEXT_LIST, options: FIELD_OPTIONS }]
};
var KUSTOMIZATION = {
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
  buildMetadata: TEXT_LIST
};
var PLUGIN = {
  ...texts("path patch patches env targetFilePath"),
  target: SELECTOR,
  paths: TEXT_LIST,
  files: TEXT_LIST,
  envs: TEXT_LIST,
  replacements: [REPLACEMENT]
};
function normalizeKustomization(file, { forgiving }) {
  return normalizeStruct(file, KUSTOMIZATION, forgiving);
}
function normalizePlugin(config) {
  return normalizeStruct(config, PLUGIN, false);
}
var fold = (name) => name.toUpperCase().toLowerCase();
function normalizeStruct(value, struct, forgiving) {
  const entries = Object.entries(value).flatMap(([written, content]) => {
    if (written === "<<") return [];
    const name = Object.hasOwn(struct, written) ? written : Object.keys(struct).find((n) => fold(n) === fold(written));
    if (name === void 0) return forgiving ? [] : [[written, content]];
    if (content === null || name !== written && Object.hasOwn(value, name)) return [];
    return [[name, normalize(content, struct[name] ?? "any", forgiving)]];
  });
  return Object.fromEntries(entries);
}
function normalize(value, shape, forgiving) {
  if (shape === "any") return value;
  if (shape === "text") {
    return forgiving && (typeof value === "number" || typeof value === "boolean") ? String(value) : value;
  }
  if (isList(shape)) return Array.isArray(value) ? value.map((item) => normalize(item, shape[0], forgiving)) : value;
  if (!isFields(value)) return value;
  if (shape !== "texts") return normalizeStruct(value, shape, forgiving);
  return Object.fromEntries(Object.entries(value).map(([key, text]) => [key, normalize(text, "text", forgiving)]));
}
function isList(shape) {
  return Array.isArray(shape);
}

// src/render/kustomize/overrides.ts
function overridesOf(unit, fluxVersion) {
  const spec = fieldsAt(unit, "spec");
  const images = listAt(spec, "images");
  const buildMetadata = textsAt(spec, "buildMetadata");
  return {
    replaced: {
      namespace: textAt(spec, "targetNamespace"),
      namePrefix: valueAt(spec, "namePrefix") ?? void 0,
      nameSuffix: valueAt(spec, "nameSuffix") ?? void 0,
      buildMetadata: buildMetadata.length > 0 ? buildMetadata : void 0
    },
    appended: inlinePatches(spec),
    components: textsAt(spec, "components"),
    ignoreMissingComponents: flagAt(spec, "ignoreMissingComponents"),
    images,
    mergeImages: images.length > 0 && fluxIsAtLeast(fluxVersion, 9, 4)
  };
}
function inlinePatches(spec) {
  const inline = (entry) => {
    const patch = valueAt(entry, "patch") ?? "";
    return { patch: typeof patch === "string" ? patch : JSON.stringify(patch), target: valueAt(entry, "target") };
  };
  return {
    patches: listAt(spec, "patches").map(inline),
    patchesJson6902: listAt(spec, "patchesJson6902").map(inline),
    patchesStrategicMerge: listAt(spec, "patchesStrategicMerge").map((patch) => JSON.stringify(patch))
  };
}
function applyOverrides(original, overrides) {
  const file = normalizeKustomization(original, { forgiving: true });
  if (listAt(file, "resources").length === 0 && file.namespace !== EMPTY_FOLDER_NAMESPACE) {
    file.buildMetadata = ["originAnnotations"];
  }
  file.resources ??= [];
  for (const [field, value] of Object.entries(overrides.replaced ?? {})) file[field] = value ?? file[field];
  for (const [field, items] of Object.entries({ ...overrides.appended, components: overrides.components ?? [] })) {
    if (items.length > 0) file[field] = [...listAt(file, field), ...items];
  }
  for (const image of overrides.images ?? []) {
    file.images = withImage(listAt(file, "images"), image, overrides.mergeImages ?? false);
  }
  return normalizeKustomization(file, { forgiving: true });
}
var EMPTY_FOLDER_NAMESPACE = "_placeholder";
function withImage(images, image, merge) {
  const fields = ["name", "newName", "newTag", "digest"].map((field) => [field, valueAt(image, field) ?? ""]);
  const added = Object.fromEntries(fields.filter(([, value]) => value !== ""));
  const index = images.findIndex((other) => valueAt(other, "name") === added.name);
  const existing = images[index];
  return isFields(existing) ? images.with(index, merge ? { ...existing, ...added } : added) : [...images, added];
}

// src/render/kustomize/schema.ts
var EMPTY_SCHEMA = '{"definitions":{}}';
var BUILT_IN_KINDS = /* @__PURE__ */ new Set([
  "PodSecurityPolicy",
  ...new Kinds().all().flatMap(({ kind, origin }) => origin === "kubernetes" ? [kind] : [])
]);
var isCustomGroup = (group = "") => /^[a-z0-9-]+(\.[a-z0-9-]+)+$/.test(group) && !group.endsWith("k8s.io");
var isCustomKind = (kind = "") => /^\w+$/.test(kind) && !BUILT_IN_KINDS.has(kind);
function needsSchema(patch, target) {
  if (isCustomGroup(textAt(target, "group")) || isCustomKind(textAt(target, "kind"))) return false;
  try {
    return parseYamlDocuments(patch, "").some(
      ({ value }) => !Array.isArray(value) && (!!target || !isCustomGroup(groupOf(textAt(value, "apiVersion") ?? "")))
    );
  } catch {
    return true;
  }
}

export {
  printJson,
  normalizeKustomization,
  normalizePlugin,
  overridesOf,
  inlinePatches,
  applyOverrides,
  EMPTY_FOLDER_NAMESPACE,
  EMPTY_SCHEMA,
  needsSchema
};
