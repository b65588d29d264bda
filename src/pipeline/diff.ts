import { recognitionNotes } from "../coverage/recognition.js";
import { chooseUnits, type UnitChoice } from "../diff/choose-units.js";
import { isNarrowing, selectsUnit } from "../diff/filter.js";
import { foldNotes, withConfiguredFolds } from "../diff/fold.js";
import { mergeVariants } from "../diff/merge.js";
import type { ObjectDiff } from "../diff/model.js";
import { type DiffOptions, diffVariants } from "../diff/objects.js";
import { type ObjectRef, refKey } from "../kube/object.js";
import type { Plan, PlannedUnit } from "../model/plan.js";
import type { DiffGap, DiffReport } from "../report/diff-report.js";
import { REPORT_VERSION, type VariantReport } from "../report/report.js";
import { sortedBy } from "../support/collections.js";
import { comparedVariant } from "./compare.js";
import { requireNoFault } from "./faults.js";
import type { CheckOptions } from "./options.js";
import { headInputsOf, planBoth, requireRenderedHead } from "./plans.js";
import { withRun } from "./run.js";
import { summarizeVariant } from "./summary.js";
import { pairVariants, selectVariants } from "./variants.js";

/** Renders both sides of each variant and compares them, without rehearsing. */
export function diff(options: CheckOptions, view: DiffOptions, choice: UnitChoice): Promise<DiffReport> {
  return withRun(options, async (run) => {
    const { all, chosen } = await selectVariants(run);
    const pairing = await pairVariants(run, run.base, all);
    const planned = await Promise.all(
      sortedBy(chosen, ({ name }) => name).map(async (variant) => {
        const headInputs = await headInputsOf(run, variant);
        const plans = await planBoth(run, run.base, pairing.counterpartOf(variant), headInputs);
        requireRenderedHead(plans);
        await requireNoFault(variant.name, [plans]);
        return { variant, name: variant.name, ...plans };
      }),
    );
    const units = planned.flatMap(({ base, head }) =>
      [...base.realUnits(), ...head.realUnits()].map(({ unit }) => unit),
    );
    const filter = {
      ...withConfiguredFolds(view, run.head.configuration.config.diff),
      units: chooseUnits(units, choice),
    };
    const sides = planned.map(({ name, base, head }) => comparedVariant(name, base, head));
    const { diffs, images, folded } = diffVariants(sides, await run.services.secrets.readyFor(), filter);
    const gaps = planned
      .flatMap(({ name, base, head }) => gapsBetween(name, base, head))
      .filter(({ object }) => selectsUnit(filter, object));
    const summaries = planned.map(({ variant, base, head }) => summarizeVariant(variant, base, head));
    const dropped = pairing.dropped.map((name) => `The change drops the variant "${name}", which is not compared.`);
    return {
      version: REPORT_VERSION,
      base: { label: run.base.snapshot.label, commit: run.base.snapshot.commit },
      head: { label: run.head.snapshot.label, commit: run.head.snapshot.commit },
      variants: isNarrowing(filter) ? summaries.map((summary) => narrowed(summary, [...diffs, ...gaps])) : summaries,
      diffs,
      images,
      folded,
      gaps: sortedBy(mergeVariants(gaps), ({ object }) => refKey(object)),
      notes: [
        ...run.notes,
        ...recognitionNotes(planned.flatMap(({ base, head }) => [base, head])),
        ...dropped,
        ...foldNotes(folded),
      ],
    };
  });
}

/** The units that the change adds, removes or touches, and that fail to render. */
function gapsBetween(variant: string, base: Plan, head: Plan): DiffGap[] {
  const gap = (side: DiffGap["side"], unit: PlannedUnit | undefined): DiffGap | undefined =>
    unit?.failure && {
      object: unit.ref,
      side,
      reason: unit.failure.message,
      remedy: unit.failure.details.remedy,
      variants: [variant],
    };
  const removed = [...base.units.values()].filter((unit) => !base.counterpartIn(head, unit));
  return [
    ...[...head.units.values()].flatMap((after) => {
      const before = head.counterpartIn(base, after);
      return before?.job.key === after.job.key ? [] : (gap("head", after) ?? gap("base", before) ?? []);
    }),
    ...removed.flatMap((before) => gap("base", before) ?? []),
  ];
}

/** Under a filter, the table keeps the units that the remaining diffs and gaps are about. */
function narrowed(summary: VariantReport, diffs: Pick<ObjectDiff, "object" | "owner" | "variants">[]): VariantReport {
  const own = diffs.filter(({ variants }) => variants.includes(summary.name));
  const shown = new Set(own.flatMap(({ object, owner }) => [object, owner ?? object]).map(refKey));
  const kept = (refs: ObjectRef[]) => refs.filter((ref) => shown.has(refKey(ref)));
  const { added, removed, changed } = summary.units;
  return { ...summary, units: { added: kept(added), removed: kept(removed), changed: kept(changed) } };
}
