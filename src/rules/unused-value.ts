import { isDeepStrictEqual } from "node:util";
import { actorName, type Plan, type PlannedUnit } from "../model/plan.js";
import type { RenderServices } from "../render/services.js";
import { RenderFailure } from "../sources/artifact.js";
import { listAt, valueAt } from "../support/data.js";
import { detail, explain, toFix } from "./explanation.js";
import type { Draft, RehearsalContext, Rule } from "./rule.js";
import { wasHidden } from "./shared/touched.js";
import { listNames, ownerRefs } from "./shared/wording.js";
import { knowledgeOf } from "./values/chart-knowledge.js";
import type { ValuePath } from "./values/template-reads.js";
import { type UnusedValue, unusedValues } from "./values/unused.js";

export const unusedValue: Rule = {
  id: "unused-value",
  severity: "warning",
  summary: "A Helm value that the chart does not know.",
  explanation:
    "The change sets a value, or moves to another version of the chart, and no chart of the release declares the " +
    "value in values.yaml or values.schema.json or reads it in a template. Helm ignores it, so the default applies. " +
    "The usual causes are a misspelt key, wrong indentation, and a key that the new version has renamed. Nothing is " +
    "reported below a map that the chart passes on whole or reads by computed keys, or if the value is unused on the " +
    "base too.",

  async ofVariant(context) {
    const drafts = [...context.rehearsal.head.units.values()].map((unit) => judge(unit, context));
    return (await Promise.all(drafts)).flat();
  },
};

async function judge(unit: PlannedUnit, { rehearsal, locator }: RehearsalContext): Promise<Draft[]> {
  const { base, head } = rehearsal;
  const before = head.counterpartIn(base, unit);
  const [{ chart }, services] = [unit.job, head.inputs?.services];
  if (!chart || !services || unit.failure || before?.job.key === unit.job.key || wasHidden(unit, rehearsal)) return [];
  const found = (await unusedIn(unit, services))?.filter(({ path }) => !mayServeAnother(path, unit, head)) ?? [];
  if (found.length === 0) return [];
  const earlier = before ? await unusedIn(before, services) : [];
  const oldValues = (await before?.job.values?.()) ?? valueAt(before?.unit, "spec", "values");
  const wasSet = (path: ValuePath) => valueAt(oldValues, ...path) !== undefined;
  // Without the base's chart, only a value that the change writes into the release is sure to be its doing.
  const isNew = ({ path }: UnusedValue) =>
    earlier
      ? !wasSet(path) || !earlier.some((old) => old.path.every((key, index) => key === path[index]))
      : !wasSet(path) && isInline(path, unit);
  const unused = found.filter(isNew);
  if (unused.length === 0) return [];

  const units = head.chainOf(unit);
  const dropped = unused.filter(({ path }) => wasSet(path));
  const fields = unused.flatMap(({ path }) => (wasSet(path) ? [chart.version, "version", "tag"] : path.slice(-1)));
  const place = await locator.changedLine({ object: unit.ref, fields, units });
  const names = (values: UnusedValue[]) => listNames(values.map(({ path }) => printPath(path)));
  const hints = unused.flatMap(({ path, nearMiss }) =>
    nearMiss ? `${printPath(nearMiss)} for ${printPath(path)}` : [],
  );
  const them = unused.length === 1 ? "it" : "them";
  const explanation = explain(
    `${actorName(unit.ref)} sets ${names(unused)}, which the chart ${chart.name} ${chart.version} does not know`,
    dropped.length > 0 &&
      detail("why", `the base's chart, ${before?.job.chart?.version ?? ""}, still takes ${names(dropped)}`),
    detail("result", `Helm ignores ${them}, and the chart's defaults apply`),
    toFix(
      hints.length > 0
        ? `did you mean ${listNames(hints)}?`
        : `remove ${them}, or look up the key in the chart's values.yaml`,
    ),
  );
  // The line may be one of a file from which a Secret is generated.
  const mayBeSecret = listAt(unit.unit, "spec", "valuesFrom").some((entry) => valueAt(entry, "kind") === "Secret");
  const location = place && mayBeSecret ? { ...place, text: undefined } : place;
  return [{ object: unit.ref, owners: ownerRefs({ owners: units.slice(0, -1) }), location, explanation }];
}

/** Undefined where the chart cannot be read. */
async function unusedIn({ job }: PlannedUnit, services: RenderServices): Promise<UnusedValue[] | undefined> {
  try {
    const values = await job.values?.();
    if (!values || !job.chart) return undefined;
    return Object.keys(values).length === 0 ? [] : unusedValues(values, await knowledgeOf(job.chart, services));
  } catch (error) {
    if (error instanceof RenderFailure) return undefined;
    throw error;
  }
}

const isInline = (path: ValuePath, { unit }: PlannedUnit) => valueAt(unit, "spec", "values", ...path) !== undefined;

/** A ConfigMap or Secret that releases of several charts share holds values for each of them. */
function mayServeAnother(path: ValuePath, release: PlannedUnit, head: Plan): boolean {
  if (isInline(path, release)) return false;
  const sourcesOf = ({ unit }: PlannedUnit) => listAt(unit, "spec", "valuesFrom");
  return head
    .realUnits()
    .filter(({ ref, job }) => ref.namespace === release.ref.namespace && job.chart?.name !== release.job.chart?.name)
    .flatMap(sourcesOf)
    .some((other) => sourcesOf(release).some((own) => isDeepStrictEqual(own, other)));
}

const printPath = (path: ValuePath) => path.map((key) => (key.includes(".") ? `"${key}"` : key)).join(".");
