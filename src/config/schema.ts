import * as z from "zod";
import { FIELD_PATH_HINT, parseFieldPath } from "./field-path.js";
import { patternProblem, sourceProblem } from "./pattern-problem.js";

const text = z.string().min(1);
/** One item may stand for a list of one. */
const list = <T extends z.ZodType>(item: T, least = 0) =>
  z.preprocess(
    (value) => (typeof value === "string" ? [value] : value),
    least > 0 ? z.array(item).min(least) : z.array(item),
  );
const texts = (description: string) => list(text).default([]).describe(description);
const objectPattern = text.superRefine((typed, context) => {
  const problem = typed && patternProblem(typed);
  if (problem) context.addIssue(problem);
});
const sourceMap = z.record(z.string(), text).superRefine((map, context) => {
  for (const [key, folder] of Object.entries(map)) {
    const message = sourceProblem(key, folder);
    if (message) context.addIssue({ code: "custom", path: [key], message });
  }
});
const axisValue = z.union([z.string(), z.number(), z.boolean()], { error: "must be a text, a number or a boolean" });
const axisValues = z.record(z.string(), axisValue);
const version = (example: string) =>
  z
    .string()
    .regex(/^v?\d+\.\d+(\.\d+([-+][\w.+-]+)?)?$/, `must be a version such as "${example}"`)
    .transform((typed) => typed.replace(/^v/, ""));

const CHART_KEYS = ["release", "namespace", "valuesFiles", "values"] as const;

const variant = z
  .strictObject({
    name: text.optional().describe('Default: the matrix values joined by "-", else the last part of path or chart.'),
    matrix: z
      .record(z.string(), z.array(axisValue).min(1))
      .default({})
      .describe("Axes and their values. Each combination is a variant, and ${axis} stands for its value."),
    exclude: z.array(axisValues).default([]).describe("Combinations of matrix values to leave out."),
    path: text.optional().describe("A folder that Flux builds and prunes like a Kustomization."),
    chart: text.optional().describe("The folder of a chart that helm-controller upgrades on every change."),
    release: text.optional().describe("The chart's release name. Default: the name of the chart's folder."),
    namespace: text.optional().describe('The release\'s namespace. Default: "default".'),
    valuesFiles: texts("Values files, from the repository's root, laid over the chart's values.yaml like helm -f."),
    values: z.record(z.string(), z.unknown()).default({}).describe("Values laid over valuesFiles."),
    existing: texts("Like the top-level key, for this variant only."),
    optional: z.boolean().default(false).describe("Run only when the description ticks it or --variant selects it."),
  })
  .superRefine((entry, context) => {
    if ((entry.path === undefined) === (entry.chart === undefined)) {
      context.addIssue('needs exactly one of "path" and "chart"');
    } else if (entry.path !== undefined) {
      for (const key of CHART_KEYS.filter((name) => Object.keys(entry[name] ?? {}).length > 0)) {
        context.addIssue({ code: "custom", path: [key], message: 'goes with "chart", not with "path"' });
      }
    }
  });

const fleet = z
  .strictObject({
    url: text.optional().describe("The Git URL of the fleet's repository."),
    path: text.optional().describe("A local folder or clone instead. Only in a file given with --config."),
    ref: text.optional().describe("A branch, tag or commit. Default: the default branch, or the folder's files."),
  })
  .refine(({ url, path }) => url ?? path, 'needs "url" or "path"');

const expectation = z
  .strictObject({
    name: text.optional().describe("The promise in words, shown when it is broken."),
    when: axisValues.default({}).describe("The matrix values for which it holds. Default: every variant."),
    object: objectPattern.describe("A glob over Kind/namespace/name, or Kind/name for a cluster-scoped object."),
    assert: text.optional().describe("A CEL expression over `object` that must be true for each match."),
    absent: z.literal(true).optional().describe("No object may match."),
    present: z.literal(true).optional().describe("Some object must match."),
  })
  .refine(
    ({ assert, absent, present }) => [assert, absent, present].filter(Boolean).length === 1,
    'needs exactly one of "assert", "absent" and "present"',
  );

const changelog = z.strictObject({
  sections: list(
    z.string().regex(/^[^:]+(:\s*(default|low|high))?$/, 'must be "name", or "name:level" with default, low or high'),
  )
    .default([])
    .describe('The valid sections, as "name", or as "name:level" to force an impact level.'),
  sectionsFrom: texts('Globs of folders whose names are sections too. A leading number such as "002-" is dropped.'),
  exempt: z
    .strictObject({
      authors: texts("Authors whose changes need no entry, such as bots."),
      labels: texts("Labels that excuse a change from having an entry."),
    })
    .prefault({})
    .describe("Changes that need no entry."),
});

const requirement = z
  .strictObject({
    key: text.describe("The label's key."),
    operator: z.enum(["In", "NotIn", "Exists", "DoesNotExist"]).describe("How the label is tested."),
    values: list(z.string()).optional().describe("The values for In and NotIn."),
  })
  .refine(
    ({ operator, values = [] }) => operator.endsWith("In") === values.length > 0,
    'must have "values" with In and NotIn, and none with Exists and DoesNotExist',
  );

const protectEntry = z
  .strictObject({
    object: objectPattern.optional().describe("One glob over Kind/namespace/name or Kind/name."),
    objects: list(objectPattern, 1).optional().describe("Globs over Kind/namespace/name or Kind/name."),
    selector: z
      .strictObject({
        matchLabels: z.record(z.string(), z.string()).optional().describe("Labels that the object must carry."),
        matchExpressions: z.array(requirement).optional().describe("Tests that its labels must pass."),
      })
      .optional()
      .describe("A Kubernetes label selector. With globs as well, an object must match both."),
    message: text.optional().describe("Why these objects must stay."),
  })
  .refine(({ object, objects, selector }) => object ?? objects ?? selector, 'needs "objects" or "selector"')
  .transform(({ object, ...entry }) =>
    object === undefined ? entry : { ...entry, objects: [object, ...(entry.objects ?? [])] },
  );

const fieldValues = (description: string) =>
  z
    .record(z.string(), axisValue)
    .superRefine((map, context) => {
      for (const key of Object.keys(map).filter((path) => !/^\w+(\.[^.\s[\]]+)*$/.test(path))) {
        context.addIssue({ code: "custom", path: [key], message: "must be a dotted path such as spec.retain" });
      }
    })
    .default({})
    .describe(description);

const dataKindEntry = z.strictObject({
  kind: z
    .string()
    .regex(/^[^/\s]+$/, "must be Kind or Kind.group, such as Queue.mq.example")
    .describe("Kind, or a glob over Kind.group."),
  holds: text.default("what it holds").describe('What a delete destroys, such as "its messages".'),
  keptBy: fieldValues("Dotted paths and values. With any of them, a delete destroys nothing."),
  onlyWith: fieldValues("Dotted paths and values. Without one of them, a delete destroys nothing."),
  destroyedBy: fieldValues("Dotted paths and values. An edit that sets one of them destroys the data too."),
});

const waiver = (ruleIds: readonly string[]) =>
  z.strictObject({
    rule: z.enum(ruleIds).describe("The rule whose findings are waived."),
    object: objectPattern.optional().describe("A glob over Kind/namespace/name or Kind/name. Default: any object."),
    variants: list(text, 1).optional().describe("Globs of variant names. Default: every variant."),
    reason: z.string().trim().min(1).describe("Why the finding is acceptable. Shown in the report."),
    until: z.iso.date("must be a date as YYYY-MM-DD").optional().describe("The last day on which the waiver holds."),
  });

const descriptionVariants = z.strictObject({
  symbols: z.record(z.string(), text).default({}).describe("The axis whose value each symbol introduces."),
  aliases: z.record(z.string(), text).default({}).describe("The matrix value that each short name stands for."),
});

const diff = z.strictObject({
  skipKinds: texts("Globs of the kinds whose changes are only counted."),
  skipFields: list(text.refine(parseFieldPath, `must be ${FIELD_PATH_HINT}`))
    .default([])
    .describe("Paths of the fields whose changes are only counted, such as Deployment:spec.replicas."),
  stripAttrs: list(text)
    .optional()
    .describe("Globs of the labels and annotations to fold. Default: chart versions and checksums."),
});

/** The shape of `.prunecheck.yaml`, with every default. */
export function configSchema(ruleIds: readonly string[]) {
  const severity = z.enum(["error", "warning", "notice", "off"]);
  return z.strictObject({
    version: z.literal(1).optional().describe("The version of this file's format."),
    variants: z.array(variant).default([]).describe("The clusters to rehearse. Default: those that are discovered."),
    fleet: fleet.optional().describe("The repository whose clusters apply this one. The change is rehearsed in them."),
    sources: sourceMap
      .default({})
      .describe(
        'Maps a glob over Kind/namespace/name, or over a URL, to "self" (this repository), "skip" or a local folder. ' +
          "In the folder, $1 stands for what the URL's first * matches.",
      ),
    allowedHosts: list(text).optional().describe("Globs of the only hosts that sources may be fetched from."),
    existing: texts("Globs of files with objects that live in the cluster but not in Git."),
    kubeVersion: version("1.34").optional().describe("The Kubernetes version that charts are rendered for."),
    fluxVersion: version("2.8").optional().describe("Default: read from the repository, else the newest known."),
    upgradeFrom: texts("Globs of tags and branches. The newest match of each is rehearsed as a starting point too."),
    protect: z.array(protectEntry).default([]).describe("Objects that must not be deleted, policy or not."),
    holdsData: z.array(dataKindEntry).default([]).describe("Your own kinds whose delete destroys something."),
    expect: z.array(expectation).default([]).describe("Promises about the objects that the head renders."),
    changelog: changelog
      .nullable()
      .transform((given) => given ?? changelog.parse({}))
      .optional()
      .describe("When present, the description must hold changelog entries."),
    descriptionVariants: descriptionVariants.optional().describe("Lets a task list in the description add variants."),
    diff: diff.prefault({}).describe("What diffs fold away. The check itself sees everything."),
    rules: z.partialRecord(z.enum(ruleIds), severity).default({}).describe("The severity of each rule."),
    ignore: z.array(waiver(ruleIds)).default([]).describe("Findings that are waived, each with a reason."),
  });
}

export type Config = z.output<ReturnType<typeof configSchema>>;
export type VariantEntry = Config["variants"][number];
export type ChangelogConfig = NonNullable<Config["changelog"]>;
export type ProtectEntry = Config["protect"][number];
export type DataKindEntry = Config["holdsData"][number];
export type Expectation = Config["expect"][number];
export type Waiver = Config["ignore"][number];

/** For editors. Draft 7 is the newest that all of them read. */
export function configJsonSchema(ruleIds: readonly string[]): Record<string, unknown> {
  const schema = configSchema(ruleIds).meta({ title: "prunecheck configuration" });
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}
