import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ZodISODate,
  ZodISODateTime,
  ZodISODuration,
  ZodISOTime,
  _enum,
  _isoDate,
  _isoDateTime,
  _isoDuration,
  _isoTime,
  array,
  boolean,
  literal,
  number,
  partialRecord,
  preprocess,
  record,
  strictObject,
  string,
  toJSONSchema,
  union,
  unknown
} from "./chunk-X4GES7YL.js";
import {
  FIELD_PATH_HINT,
  parseFieldPath,
  patternProblem,
  sourceProblem
} from "./chunk-6WIIXXND.js";
import {
  __export
} from "./chunk-F77TCMC6.js";

// node_modules/zod/v4/classic/iso.js
var iso_exports = {};
__export(iso_exports, {
  ZodISODate: () => ZodISODate,
  ZodISODateTime: () => ZodISODateTime,
  ZodISODuration: () => ZodISODuration,
  ZodISOTime: () => ZodISOTime,
  date: () => date,
  datetime: () => datetime,
  duration: () => duration,
  time: () => time
});
function datetime(params) {
  return _isoDateTime(ZodISODateTime, params);
}
function date(params) {
  return _isoDate(ZodISODate, params);
}
function time(params) {
  return _isoTime(ZodISOTime, params);
}
function duration(params) {
  return _isoDuration(ZodISODuration, params);
}

// src/config/schema.ts
var text = string().min(1);
var list = (item, least = 0) => preprocess(
  (value) => typeof value === "string" ? [value] : value,
  least > 0 ? array(item).min(least) : array(item)
);
var texts = (description) => list(text).default([]).describe(description);
var objectPattern = text.superRefine((typed, context) => {
  const problem = typed && patternProblem(typed);
  if (problem) context.addIssue(problem);
});
var sourceMap = record(string(), text).superRefine((map, context) => {
  for (const [key, folder] of Object.entries(map)) {
    const message = sourceProblem(key, folder);
    if (message) context.addIssue({ code: "custom", path: [key], message });
  }
});
var axisValue = union([string(), number(), boolean()], { error: "must be a text, a number or a boolean" });
var axisValues = record(string(), axisValue);
var version = (example) => string().regex(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, `must be a version such as "${example}"`).transform((typed) => typed.replace(/^v/, ""));
var CHART_KEYS = ["release", "namespace", "valuesFiles", "values"];
var variant = strictObject({
  name: text.optional().describe('Default: the matrix values joined by "-", else the last part of path or chart.'),
  matrix: record(string(), array(axisValue).min(1)).default({}).describe("Axes and their values. Each combination is a variant, and ${axis} stands for its value."),
  exclude: array(axisValues).default([]).describe("Combinations of matrix values to leave out."),
  path: text.optional().describe("A folder that Flux builds and prunes like a Kustomization."),
  chart: text.optional().describe("The folder of a chart that helm-controller upgrades on every change."),
  release: text.optional().describe("The chart's release name. Default: the name of the chart's folder."),
  namespace: text.optional().describe(`The release's namespace. Default: "default".`),
  valuesFiles: texts("Values files, from the repository's root, laid over the chart's values.yaml like helm -f."),
  values: record(string(), unknown()).default({}).describe("Values laid over valuesFiles."),
  existing: texts("Like the top-level key, for this variant only."),
  optional: boolean().default(false).describe("Run only when the description ticks it or --variant selects it.")
}).superRefine((entry, context) => {
  if (entry.path === void 0 === (entry.chart === void 0)) {
    context.addIssue('needs exactly one of "path" and "chart"');
  } else if (entry.path !== void 0) {
    for (const key of CHART_KEYS.filter((name) => Object.keys(entry[name] ?? {}).length > 0)) {
      context.addIssue({ code: "custom", path: [key], message: 'goes with "chart", not with "path"' });
    }
  }
});
var fleet = strictObject({
  url: text.optional().describe("The Git URL of the fleet's repository."),
  path: text.optional().describe("A local folder or clone instead. Only in a file given with --config."),
  ref: text.optional().describe("A branch, tag or commit. Default: the default branch, or the folder's files.")
}).refine(({ url, path }) => url ?? path, 'needs "url" or "path"');
var expectation = strictObject({
  name: text.optional().describe("The promise in words, shown when it is broken."),
  when: axisValues.default({}).describe("The matrix values for which it holds. Default: every variant."),
  object: objectPattern.describe("A glob over Kind/namespace/name, or Kind/name for a cluster-scoped object."),
  assert: text.optional().describe("A CEL expression over `object` that must be true for each match."),
  absent: literal(true).optional().describe("No object may match."),
  present: literal(true).optional().describe("Some object must match.")
}).refine(
  ({ assert, absent, present }) => [assert, absent, present].filter(Boolean).length === 1,
  'needs exactly one of "assert", "absent" and "present"'
);
var changelog = strictObject({
  sections: list(
    string().regex(/^[^:]+(:\s*(default|low|high))?$/, 'must be "name", or "name:level" with default, low or high')
  ).default([]).describe('The valid sections, as "name", or as "name:level" to force an impact level.'),
  sectionsFrom: texts('Globs of folders whose names are sections too. A leading number such as "002-" is dropped.'),
  exempt: strictObject({
    authors: texts("Authors whose changes need no entry, such as bots."),
    labels: texts("Labels that excuse a change from having an entry.")
  }).prefault({}).describe("Changes that need no entry.")
});
var requirement = strictObject({
  key: text.describe("The label's key."),
  operator: _enum(["In", "NotIn", "Exists", "DoesNotExist"]).describe("How the label is tested."),
  values: list(string()).optional().describe("The values for In and NotIn.")
}).refine(
  ({ operator, values = [] }) => operator.endsWith("In") === values.length > 0,
  'must have "values" with In and NotIn, and none with Exists and DoesNotExist'
);
var protectEntry = strictObject({
  object: objectPattern.optional().describe("One glob over Kind/namespace/name or Kind/name."),
  objects: list(objectPattern, 1).optional().describe("Globs over Kind/namespace/name or Kind/name."),
  selector: strictObject({
    matchLabels: record(string(), string()).optional().describe("Labels that the object must carry."),
    matchExpressions: array(requirement).optional().describe("Tests that its labels must pass.")
  }).optional().describe("A Kubernetes label selector. With globs as well, an object must match both."),
  message: text.optional().describe("Why these objects must stay.")
}).refine(({ object, objects, selector }) => object ?? objects ?? selector, 'needs "objects" or "selector"').transform(
  ({ object, ...entry }) => object === void 0 ? entry : { ...entry, objects: [object, ...entry.objects ?? []] }
);
var fieldValues = (description) => record(string(), axisValue).superRefine((map, context) => {
  for (const key of Object.keys(map).filter((path) => !/^\w+(\.[^.\s[\]]+)*$/.test(path))) {
    context.addIssue({ code: "custom", path: [key], message: "must be a dotted path such as spec.retain" });
  }
}).default({}).describe(description);
var dataKindEntry = strictObject({
  kind: string().regex(/^[^/\s]+$/, "must be Kind or Kind.group, such as Queue.mq.example").describe("Kind, or a glob over Kind.group."),
  holds: text.default("what it holds").describe('What a delete destroys, such as "its messages".'),
  keptBy: fieldValues("Dotted paths and values. With any of them, a delete destroys nothing."),
  onlyWith: fieldValues("Dotted paths and values. Without one of them, a delete destroys nothing."),
  destroyedBy: fieldValues("Dotted paths and values. An edit that sets one of them destroys the data too.")
});
var waiver = (ruleIds) => strictObject({
  rule: _enum(ruleIds).describe("The rule whose findings are waived."),
  object: objectPattern.optional().describe("A glob over Kind/namespace/name or Kind/name. Default: any object."),
  variants: list(text, 1).optional().describe("Globs of variant names. Default: every variant."),
  reason: string().trim().min(1).describe("Why the finding is acceptable. Shown in the report."),
  until: iso_exports.date("must be a date as YYYY-MM-DD").optional().describe("The last day on which the waiver holds.")
});
var descriptionVariants = strictObject({
  symbols: record(string(), text).default({}).describe("The axis whose value each symbol introduces."),
  aliases: record(string(), text).default({}).describe("The matrix value that each short name stands for.")
});
var diff = strictObject({
  skipKinds: texts("Globs of the kinds whose changes are only counted."),
  skipFields: list(text.refine(parseFieldPath, `must be ${FIELD_PATH_HINT}`)).default([]).describe("Paths of the fields whose changes are only counted, such as Deployment:spec.replicas."),
  stripAttrs: list(text).optional().describe("Globs of the labels and annotations to fold. Default: chart versions and checksums.")
});
function configSchema(ruleIds) {
  const severity = _enum(["error", "warning", "notice", "off"]);
  return strictObject({
    version: literal(1).optional().describe("The version of this file's format."),
    variants: array(variant).default([]).describe("The clusters to rehearse. Default: those that are discovered."),
    fleet: fleet.optional().describe("The repository whose clusters apply this one. The change is rehearsed in them."),
    sources: sourceMap.default({}).describe(
      `Maps a glob over Kind/namespace/name, or over a URL, to "self" (this repository), "skip" or a local folder. In the folder, $1 stands for what the URL's first * matches.`
    ),
    allowedHosts: list(text).optional().describe("Globs of the only hosts that sources may be fetched from."),
    existing: texts("Globs of files with objects that live in the cluster but not in Git."),
    kubeVersion: version("1.34").optional().describe("The Kubernetes version that charts are rendered for."),
    fluxVersion: version("2.8").optional().describe("Default: read from the repository, else the newest known."),
    upgradeFrom: texts("Globs of tags and branches. The newest match of each is rehearsed as a starting point too."),
    protect: array(protectEntry).default([]).describe("Objects that must not be deleted, policy or not."),
    holdsData: array(dataKindEntry).default([]).describe("Your own kinds whose delete destroys something."),
    expect: array(expectation).default([]).describe("Promises about the objects that the head renders."),
    changelog: changelog.nullable().transform((given) => given ?? changelog.parse({})).optional().describe("When present, the description must hold changelog entries."),
    descriptionVariants: descriptionVariants.optional().describe("Lets a task list in the description add variants."),
    diff: diff.prefault({}).describe("What diffs fold away. The check itself sees everything."),
    rules: partialRecord(_enum(ruleIds), severity).default({}).describe("The severity of each rule."),
    ignore: array(waiver(ruleIds)).default([]).describe("Findings that are waived, each with a reason.")
  });
}
function configJsonSchema(ruleIds) {
  const schema = configSchema(ruleIds).meta({ title: "prunecheck configuration" });
  return toJSONSchema(schema, { io: "input", target: "draft-7" });
}

export {
  configSchema,
  configJsonSchema
};
