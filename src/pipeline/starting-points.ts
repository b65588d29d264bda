import type { Variant } from "../config/variant.js";
import { CONTROLLERS } from "../controllers/all.js";
import { formatRef, type ObjectRef, refKey } from "../kube/object.js";
import type { VariantInputs } from "../model/plan.js";
import type { Rehearsal } from "../model/rehearsal.js";
import { planHead } from "../plan/planner.js";
import { rehearse } from "../rehearsal/rehearse.js";
import { detail, type Detail, explain, explanationOf, toFix, worded } from "../rules/explanation.js";
import type { Finding } from "../rules/finding.js";
import { notRendered } from "../rules/not-rendered.js";
import type { Locator } from "../rules/shared/locator.js";
import { askRules } from "./findings.js";
import { baseInputsOf, planBoth } from "./plans.js";
import { type ConfiguredSnapshot, olderRevision, protectedIn, type Run } from "./run.js";
import { type Pairing, pairVariants } from "./variants.js";

/** A release or maintenance branch from which clusters upgrade. */
export interface StartingPoint {
  revision: ConfiguredSnapshot;
  pairing: Pairing;
  /** The base's configuration did not ask for it yet. */
  isNew: boolean;
}

/** The newest ref for each pattern of `upgradeFrom`. `complete` is false if one has none. */
export async function findStartingPoints(run: Run, variants: Variant[]) {
  const points: StartingPoint[] = [];
  let complete = true;
  for (const pattern of run.head.configuration.config.upgradeFrom) {
    const newest = await run.repository?.newestMatching(pattern, run.options.target ?? run.options.base);
    if (!newest || !run.repository) {
      run.notes.push(
        `upgradeFrom: no tag or branch that could precede this change matches "${pattern}", so no upgrade from one was rehearsed.`,
      );
      complete = false;
    } else if (!points.some(({ revision }) => revision.snapshot.commit === newest.commit)) {
      const revision = await olderRevision(await run.repository.snapshot(newest.commit, newest.name), run);
      points.push({
        revision,
        pairing: await pairVariants(run, revision, variants),
        isNew: run.options.config !== undefined || !run.base.ownConfiguration?.config.upgradeFrom.includes(pattern),
      });
    }
  }
  return { points, complete };
}

export const subjectOf = ({ rule, object }: Finding): string => `${rule} ${object ? refKey(object) : ""}`;

interface FromTheBase {
  headInputs: VariantInputs;
  baseVariant?: Variant;
  /** That of the change: lines that changed before it show in no review. */
  locator: Locator;
  known: Finding[];
}

/** Rehearses the upgrade from a starting point, and keeps the findings that `known` does not have yet. */
export async function rehearseFrom(
  run: Run,
  point: StartingPoint,
  { headInputs, baseVariant, locator, known }: FromTheBase,
): Promise<{ label: string; rehearsal: Rehearsal; findings: Finding[] }> {
  const { label } = point.revision.snapshot;
  const { variant, fluxVersion } = headInputs;
  const protect = protectedIn(run);
  const judge = (rehearsal: Rehearsal) =>
    askRules(run, [variant.name], (rule) => rule.ofRehearsal?.({ rehearsal, fluxVersion, locator }));
  const { base, head } = await planBoth(run, point.revision, point.pairing.counterpartOf(variant), headInputs);
  const rehearsal = await rehearse(base, head, headInputs, { controllers: CONTROLLERS, protect, allHooks: true });
  const reported = new Set(known.map(subjectOf));
  const found = (await judge(rehearsal)).filter((finding) => !reported.has(subjectOf(finding)));
  let older = new Set<string>();
  if (found.length > 0 && baseVariant && !point.isNew) {
    const baseInputs = await baseInputsOf(run.base, baseVariant, headInputs);
    const toBase = await rehearse(base, await planHead(baseInputs, CONTROLLERS, base), baseInputs, {
      controllers: CONTROLLERS,
      protect,
      allHooks: true,
    });
    older = new Set((await judge(toBase)).map(subjectOf));
  }
  const findings = found.flatMap((finding): Finding[] => {
    const { headline, details, fixes } = explanationOf(finding);
    const stated = (...notes: Detail[]) =>
      worded({ headline: `${headline} on an upgrade from ${label}`, details: [...notes, ...details], fixes });
    if (!older.has(subjectOf(finding))) return [{ ...finding, from: label, ...stated() }];
    if (finding.severity !== "error") return [];
    const onBaseToo = stated(detail("note", "This is so on the base too; the change does not cause it."));
    return [{ ...finding, severity: "notice", from: label, ...onBaseToo }];
  });
  return { label, rehearsal, findings: joinUnreachable(findings, rehearsal) };
}

const MAX_SEPARATE_GAPS = 3;

/** Nearly every remote chart has changed since an older release, and a warning for each would bury the rest. */
function joinUnreachable(findings: Finding[], { base, head }: Rehearsal): Finding[] {
  const isUnreachable = (object: ObjectRef) =>
    (head.units.get(refKey(object)) ?? base.units.get(refKey(object)))?.failure?.kind === "unreachable";
  const gaps = findings.filter(({ rule, object }) => rule === notRendered.id && object && isUnreachable(object));
  const [first] = gaps;
  if (!first || gaps.length <= MAX_SEPARATE_GAPS) return findings;
  const { rule, severity, variants, from } = first;
  const explanation = explain(
    `${gaps.length} units that change on an upgrade from ${from} are out of reach, so what they delete is not known`,
    detail("note", `They are ${gaps.flatMap(({ object }) => (object ? formatRef(object) : [])).join(", ")}.`),
    toFix('run without --offline and with their credentials, or map them under "sources"'),
  );
  return [
    ...findings.filter((finding) => !gaps.includes(finding)),
    { rule, severity, variants, from, ...worded(explanation) },
  ];
}
