import type { ChangelogValidation } from "../changelog/validate.js";
import type { Variant } from "../config/variant.js";
import { CONTROLLERS } from "../controllers/all.js";
import { type Promotion, promotionOf } from "../coverage/promotion.js";
import { readsRepository, recognitionNotes } from "../coverage/recognition.js";
import type { VariantInputs } from "../model/plan.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { rehearse } from "../rehearsal/rehearse.js";
import { timelineOf } from "../rehearsal/timeline.js";
import type { ReportedRemoval, VariantReport } from "../report/report.js";
import { RULES } from "../rules/all.js";
import { highImpactLosses } from "../rules/changelog-understated.js";
import { detail, explanationOf, worded } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import { notRendered } from "../rules/not-rendered.js";
import { hasOpenNeeds } from "../rules/references/absences.js";
import type { Locator } from "../rules/shared/locator.js";
import { neededHooks, usedHookFiles } from "../rules/stale-hook.js";
import { requireNoFault } from "./faults.js";
import { askRules } from "./findings.js";
import { headInputsOf, planBoth, planOnDemand, type Plans, requireRenderedRoot } from "./plans.js";
import { protectedIn, type Run } from "./run.js";
import { rehearseFrom, type StartingPoint } from "./starting-points.js";
import { completenessOf, reportRemovals, stoppedUnits, summarizeVariant } from "./summary.js";
import type { Pairing } from "./variants.js";

/** What the variants of one run have in common. */
export interface Change {
  pairing: Pairing;
  locator: Locator;
  /** The branch that the change is merged into, if that is known. */
  target?: string;
  starts: { points: StartingPoint[]; complete: boolean };
  changelog?: ChangelogValidation;
  /** The run, with all its shards, checks more than one variant. */
  hasSeveralVariants: boolean;
}

export interface VariantResult {
  summary: VariantReport;
  headInputs: VariantInputs;
  rehearsal: Rehearsal;
  /** That from the base, then those from the older starting points. */
  rehearsals: Rehearsal[];
  removals: ReportedRemoval[];
  findings: Finding[];
  notes: string[];
}

/** Renders one variant, rehearses it from the base and from each older starting point, and asks the rules. */
export async function checkVariant(run: Run, variant: Variant, change: Change): Promise<VariantResult> {
  const headInputs = await headInputsOf(run, variant);
  const baseVariant = change.pairing.counterpartOf(variant);
  const few = await planOnDemand(run, baseVariant, headInputs);
  const result = few && (await checkPlans(run, few, change));
  if (result && (!result.summary.coverage.deferred || isClean(run, result))) return result;
  return checkPlans(run, await planBoth(run, run.base, baseVariant, headInputs), change);
}

/** A deferred unit may supply what seems to be missing, or be held up too, so only a clean result stands. */
function isClean({ head }: Run, { findings, rehearsal }: VariantResult): boolean {
  const { rules } = head.configuration.config;
  const lowered = RULES.filter(({ id, severity }) => rules[id] === "notice" && severity !== "notice");
  const isRemark = ({ rule, severity }: Finding) => severity === "notice" && !lowered.some(({ id }) => id === rule);
  return findings.every((it) => it.rule === notRendered.id || isRemark(it)) && !hasOpenNeeds(rehearsal);
}

async function checkPlans(run: Run, plans: Plans, change: Change): Promise<VariantResult> {
  const { pairing, locator, starts, changelog } = change;
  const { configuration } = run.head;
  const { headInputs } = plans;
  const { variant } = headInputs;
  const baseVariant = pairing.counterpartOf(variant);
  // A cluster that was broken before the change must not keep the others from being checked.
  if (!change.hasSeveralVariants || plans.base.root?.failure?.kind !== "broken") requireRenderedRoot(plans);
  const promotion = promotionOf(plans.base, plans.head, change.target);

  const allHooks = starts.points.length > 0;
  const rehearsal = await rehearse(plans.base, plans.head, headInputs, {
    controllers: CONTROLLERS,
    protect: protectedIn(run),
    allHooks,
  });
  const context = { rehearsal, locator, fluxVersion: headInputs.fluxVersion };
  const known = await askRules(run, [variant.name], (rule) => rule.ofRehearsal?.(context));
  const older = await Promise.all(
    starts.points.map((point) => rehearseFrom(run, point, { headInputs, baseVariant, locator, known })),
  );
  const supported = allHooks && starts.complete && !run.options.variants?.length ? older : undefined;
  const overall = await askRules(run, [variant.name], (rule) =>
    rule.ofVariant?.({ ...context, variant, configuration, changelog, supported }),
  );

  const rehearsals = [rehearsal, ...older.map((start) => start.rehearsal)];
  await requireNoFault(variant.name, rehearsals);
  const lost = highImpactLosses(rehearsal).map(({ ref }) => ref);
  const timeline = () => [
    ...timelineOf(rehearsal),
    ...older.flatMap((s) => [`from ${s.label}:`, ...timelineOf(s.rehearsal)]),
  ];
  const removals = await Promise.all([
    reportRemovals(variant.name, rehearsal, { locator: run.options.diffs ? locator : undefined }),
    ...older.map((start) => reportRemovals(variant.name, start.rehearsal, { from: start.label })),
  ]);
  return {
    headInputs,
    rehearsal,
    rehearsals,
    notes: [
      ...recognitionNotes([plans.base, plans.head]),
      ...(promotion
        ? [
            `${variant.name} follows ${promotion.follows}, so the change reaches it ${promotion.isWhole ? "" : "in full "}when it is promoted.`,
          ]
        : []),
    ],
    summary: {
      ...summarizeVariant(variant, plans.base, plans.head),
      ...(await completenessOf(plans.base, plans.head)),
      losesData: lost.length > 0 ? lost : undefined,
      promotedBy: promotion?.follows,
      withoutTenant: (run.fleet && ![plans.base, plans.head].some(readsRepository)) || undefined,
      stopped: stoppedUnits(rehearsal, known),
      timeline: run.options.timeline ? timeline() : undefined,
      neededHooks: supported && neededHooks(rehearsals),
      usedHookFiles: supported && usedHookFiles(rehearsals),
    },
    removals: removals.flat(),
    findings: [
      ...known.map((it) => whenPromoted(it, promotion)),
      ...older.flatMap(({ findings }) => findings),
      ...overall,
    ],
  };
}

function whenPromoted(finding: Finding, promotion: Promotion | undefined): Finding {
  if (!promotion?.isWhole) return finding;
  const explanation = explanationOf(finding);
  const note = detail("note", `This happens when it is promoted: the cluster follows ${promotion.follows}.`);
  return { ...finding, ...worded({ ...explanation, details: [...explanation.details, note] }) };
}
