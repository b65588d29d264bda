import { validateChangelog } from "./changelog/validate.js";
import { withConfiguredFolds } from "./diff/fold.js";
import { diffVariants } from "./diff/objects.js";
import { assemble } from "./pipeline/assemble.js";
import { checkVariant, type VariantResult } from "./pipeline/check-variant.js";
import { comparedVariant } from "./pipeline/compare.js";
import { askRules } from "./pipeline/findings.js";
import type { CheckOptions } from "./pipeline/options.js";
import { type Run, targetBranch, withRun } from "./pipeline/run.js";
import { findStartingPoints } from "./pipeline/starting-points.js";
import { pairVariants, selectVariants } from "./pipeline/variants.js";
import { waive } from "./pipeline/waivers.js";
import { type Report, REPORT_VERSION } from "./report/report.js";
import { Locator } from "./rules/shared/locator.js";
import { strayWaivers } from "./rules/shared/settings.js";

/** Rehearses a change on each variant and reports what it would do. Rejects with `CheckError` if it cannot check. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return withRun(options, async (run) => (await checkRun(run)).report);
}

/** @internal The report, with the rehearsals that it rests on. */
export async function checkRun(run: Run): Promise<{ report: Report; results: VariantResult[] }> {
  const { base, head, options } = run;
  const selection = await selectVariants(run);
  const { all, wanted, chosen, unknown } = selection;
  const [pairing, starts] = [await pairVariants(run, base, all), await findStartingPoints(run, all)];
  const changelog = await checkChangelog(run);
  const locator = new Locator(base.snapshot.tree, head.snapshot.tree);
  const change = {
    pairing,
    starts,
    changelog,
    locator,
    hasSeveralVariants: wanted.length > 1,
    target: await targetBranch(run),
  };
  const results = await Promise.all(chosen.map((variant) => checkVariant(run, variant, change)));

  const today = new Date().toISOString().slice(0, 10);
  const trees = { base: base.snapshot.tree, head: head.snapshot.tree };
  const context = {
    configuration: head.configuration,
    baseConfiguration: base.ownConfiguration,
    trees,
    changelog,
    today,
  };
  const overall = await askRules(run, [], (rule) =>
    rule.ofChange?.({ ...context, variants: all, droppedVariants: pairing.dropped, unknownVariants: unknown }),
  );
  const found = [...results.flatMap((result) => result.findings), ...overall];
  const { findings, ignored, unused } = await waive(run, found, selection, today);
  const sides = () => results.map(({ summary, rehearsal: r }) => comparedVariant(summary.name, r.base, r.head));

  const view = withConfiguredFolds(options.diffFilter ?? {}, head.configuration.config.diff);

  const report = assemble({
    version: REPORT_VERSION,
    base: { label: base.snapshot.label, commit: base.snapshot.commit },
    head: { label: head.snapshot.label, commit: head.snapshot.commit },
    variants: results.map(({ summary }) => summary),
    removals: results.flatMap(({ removals }) => removals),
    findings: options.shard ? findings : [...findings, ...unused],
    ignored,
    notes: [
      ...run.notes,
      ...results.flatMap(({ notes }) => notes),
      ...strayWaivers(head.configuration.config.ignore, all),
    ],
    changelog: changelog && { ...changelog.result, sections: changelog.sections },
    ...(options.diffs && diffVariants(sides(), await run.services.secrets.readyFor(), view)),
    shard: options.shard && { ...options.shard, allVariants: wanted.map(({ name }) => name), unusedWaivers: unused },
  });
  return { report, results };
}

async function checkChangelog({ head, options, notes }: Run) {
  const settings = head.configuration.config.changelog;
  if (!settings) return undefined;
  const validation = await validateChangelog(options.description, settings, head.snapshot.tree);
  if (validation.note) notes.push(validation.note);
  return validation;
}
