// The few lines under the verdict that name what is destroyed, what fails and what is not known.
import { type ObjectRef, refKey } from "../../kube/object.js";
import { isReallyDeleted } from "../../model/outcome.js";
import { explanationOf } from "../../rules/explanation.js";
import type { Finding } from "../../rules/finding.js";
import { uniqueBy } from "../../support/collections.js";
import { plural } from "../../support/text.js";
import { objectsIn, shorten } from "../overview.js";
import type { Report } from "../report.js";
import { describeVariants } from "../variants.js";
import { type Entry, subjectOf } from "./entries.js";
import { type Harm, harmOf } from "./harm.js";
import { countByKind, inWords, nameSome, type Quote, weightiestFirst } from "./names.js";
import type { Review } from "./review.js";

export interface GlanceRow {
  label: string;
  tone: "error" | "warning" | "plain";
  text: string;
}

/** The label of an error, and that of a warning. */
const LABELS: [Harm, string, string][] = [
  ["destroyed", "destroyed", "may be destroyed"],
  ["blocked", "delete blocked", "delete blocked"],
  ["refused", "refused", "may be refused"],
  ["fails", "fails", "may fail"],
];

const STEPS = 3;
const STEP_CHARACTERS = 300;
const NAMED = { error: 4, warning: 2, plain: 2 };

export function glanceAt(report: Report, quote: Quote): GlanceRow[] {
  const row = (label: string, tone: GlanceRow["tone"], refs: ObjectRef[], lead = ""): GlanceRow[] =>
    refs.length > 0 ? [{ label, tone, text: lead + nameSome(weightiestFirst(refs), NAMED[tone], quote) }] : [];
  const countedRow = (label: string, some: Report["removals"]): GlanceRow[] => {
    const refs = weightiestFirst(some.map(({ object }) => object));
    return refs.length > NAMED.plain
      ? [{ label, tone: "plain", text: countDeleted(refs, quote) }]
      : row(label, "plain", refs);
  };
  const objects = (findings: Finding[], harm: Harm) => findings.filter((it) => harmOf(it) === harm).flatMap(objectsIn);
  const harmRow = (label: string, tone: GlanceRow["tone"], findings: Finding[], harm: Harm): GlanceRow[] => {
    const some = findings.filter((it) => harmOf(it) === harm);
    const scope = scopeOf(some, report, quote);
    return row(label, tone, some.flatMap(objectsIn)).map((it) => ({ ...it, text: it.text + scope }));
  };
  const [errors, warnings] = [
    report.findings.filter(({ severity }) => severity === "error"),
    report.findings.filter(({ severity }) => severity === "warning"),
  ];
  const removals = report.removals.filter(({ from }) => from === undefined);
  const deleted = removals.filter((removal) => isReallyDeleted(removal) && !removal.replaced);
  const gone = new Set(deleted.map(({ object }) => refKey(object)));
  const destroyed = new Set(objects(errors, "destroyed").map(refKey));
  // Such an object is often sure to be deleted. Only the loss of its data is in doubt.
  const risksData = ({ rule }: Finding) => rule === "data-loss";
  const otherWarnings = warnings.filter((it) => !risksData(it));
  const unchecked = objects([...errors, ...warnings], "unchecked");
  const heldUp = report.variants.flatMap(({ stopped = [] }) => stopped.flatMap(({ waiting }) => waiting));
  // A waiver silences the finding, but the data goes all the same.
  const letPass = (severity: string) =>
    objects(
      report.ignored.filter((it) => it.severity === severity),
      "destroyed",
    );
  return [
    ...LABELS.flatMap(([harm, label]) => harmRow(label, "error", errors, harm)),
    ...row("destroyed on purpose", "warning", letPass("error")),
    ...row("held up", "warning", heldUp),
    ...harmRow("data at risk", "warning", warnings.filter(risksData), "destroyed"),
    ...LABELS.flatMap(([harm, , label]) => harmRow(label, "warning", otherWarnings, harm)),
    ...row(
      "may be deleted",
      "warning",
      removals.filter(({ outcome }) => outcome === "unknown").map(({ object }) => object),
    ),
    ...([...gone].every((key) => destroyed.has(key)) ? [] : countedRow("deleted", deleted)),
    ...row(
      "also deleted",
      "warning",
      unchecked.filter((it) => gone.has(refKey(it))),
      "the unknown contents of ",
    ),
    ...countedRow(
      "replaced",
      removals.filter(({ replaced }) => replaced),
    ),
    ...countedRow(
      "orphaned",
      removals.filter(({ outcome }) => outcome === "orphaned"),
    ),
    ...row(
      "not checked",
      "warning",
      unchecked.filter((it) => !gone.has(refKey(it))),
    ),
  ];
}

/** Such as `, on prod`, where all the findings are on the same variants and others are spared. */
function scopeOf(findings: Finding[], report: Report, quote: Quote): string {
  const all = report.variants.map(({ name }) => name);
  const some = findings[0]?.variants ?? [];
  const isShared = findings.every(({ variants }) => variants.join() === some.join());
  return isShared && some.length > 0 && some.length < all.length ? `, on ${describeVariants(some, all, quote)}` : "";
}

/** Such as `20 objects in shop: 2 HelmReleases, 3 Secrets and 15 others`. */
function countDeleted(objects: ObjectRef[], quote: Quote): string {
  const namespaces = [...new Set(objects.flatMap(({ namespace }) => namespace ?? []))];
  const kinds = countByKind(objects);
  const names = namespaces.length > 2 ? `${namespaces.length} namespaces` : inWords(namespaces.map((it) => quote(it)));
  const place = names && `${objects.every(({ namespace }) => namespace) ? "" : ", cluster-wide and"} in ${names}`;
  return kinds.length > 1 ? `${plural(objects.length, "object")}${place}: ${inWords(kinds)}` : inWords(kinds) + place;
}

/** The first fix of each entry, since all but the first entry may lie below the first screen. */
export function stepsOf({ grave, unchecked }: Review, quote: Quote): { entry: Entry; subject: string; fix: string }[] {
  if (grave.length === 1 && unchecked.length === 0) return [];
  const steps = [...grave, ...unchecked].flatMap((entry) => {
    const [first] = entry.findings;
    const [shared, own] = [entry.explanation.fixes[0], explanationOf(first).fixes[0]];
    const subject = subjectOf(shared ? entry.findings : [first], quote) || quote(entry.rule);
    const fix = (shared ?? own)?.text
      .split("\n", 1)
      .join("")
      .replace(/(?:, such as|:)$/, "");
    return fix === undefined ? [] : { entry, subject, fix: shorten(fix, STEP_CHARACTERS) };
  });
  return uniqueBy(steps, ({ entry, subject, fix }) => (entry.severity === "error" ? subject + fix : fix)).slice(
    0,
    STEPS,
  );
}
