// The sections of the page, for a check and for a diff. Only a run that asks for a page loads this folder.
import { foldNotes } from "../../diff/fold.js";
import type { ObjectDiff } from "../../diff/model.js";
import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import { explanationOf } from "../../rules/explanation.js";
import { groupBy } from "../../support/collections.js";
import { countChanges, type DiffReport } from "../diff-report.js";
import { addressOf, countFindings, countRendered, findingsOf, objectsIn } from "../overview.js";
import type { Report, UnrenderedUnit } from "../report.js";
import type { Entry } from "../review/entries.js";
import { glanceAt, stepsOf } from "../review/glance.js";
import { unquoted } from "../review/names.js";
import { imageStep } from "../review/outline.js";
import { countRemovals, type Review, reviewOf } from "../review/review.js";
import { cascadeSection } from "./cascade.js";
import { diffId, diffSection, inReadingOrder } from "./diffs.js";
import { printPage } from "./document.js";
import { findingCard } from "./findings.js";
import { type Content, element, tag } from "./markup.js";
import { matrixSection } from "./matrix.js";
import {
  badge,
  capitalized,
  fewThenFolded,
  fold,
  objectName,
  onVariants,
  type PageContext,
  prose,
  type Section,
  table,
} from "./parts.js";

const OPEN_CARDS = 8;
const OPEN_ROWS = 8;

export function reportPage(report: Report, blobUrl?: string): string {
  const review = reviewOf(report);
  const entries = [...review.grave, ...review.unchecked, ...review.notices];
  const ids = new Map(entries.map((entry, index) => [entry, `finding-${index + 1}`]));
  const named = review.grave.flatMap(({ findings }) => findings.flatMap(objectsIn));
  const diffs = inReadingOrder(report.diffs ?? [], named);
  const context: PageContext = {
    ...contextOf(report, diffs),
    addressOf: (location) => addressOf(location, report, blobUrl),
  };
  const cards = (id: string, title: string, some: Entry[]): Section => ({
    id,
    title,
    count: some.reduce((sum, { findings }) => sum + findings.length, 0),
    content: fewThenFolded(
      some.map((entry) => findingCard(entry, ids.get(entry) ?? "", context)),
      OPEN_CARDS,
    ),
  });
  const worst = (["error", "warning"] as const).find((severity) => findingsOf(report, severity).length > 0);
  const shard = report.shard && tag("span", `shard ${report.shard.index} of ${report.shard.count}`);
  const unrendered = report.variants.flatMap(({ name, coverage }) =>
    coverage.notRendered.map((unit) => ({ ...unit, variants: [name] })),
  );
  return printPage({
    verdict: `${capitalized(countFindings(report))} · ${countRemovals(report)}`,
    tone: worst ?? (report.partlyChecked ? "warning" : "good"),
    facts: [runFacts(report), shard, report.changelog && tag("span", `changelog: ${report.changelog.status}`)],
    summary: review.needsGlance && summaryOf(report, review, ids),
    sections: [
      cards("findings", "Findings", review.grave),
      ignoredSection(report, context),
      cascadeSection(report, review.cascades, context),
      cards("unchecked", "Not checked", review.unchecked),
      matrixSection(report),
      cards("notices", "Notices", review.notices),
      imageSection(report, context),
      diffSection(diffs, context),
      unrenderedSection("Not rendered", unrendered, context, { isFolded: true }),
      noteSection({ notes: [...report.notes, ...foldNotes(report.folded)] }),
    ],
  });
}

export function diffPage(report: DiffReport): string {
  const diffs = inReadingOrder(report.diffs, []);
  const context = contextOf(report, diffs);
  const gaps = report.gaps.map((gap) => ({ ...gap, reason: `on the ${gap.side}: ${gap.reason}` }));
  return printPage({
    verdict: countChanges(report),
    tone: gaps.length > 0 ? "warning" : "plain",
    facts: runFacts(report),
    sections: [
      unrenderedSection("Not compared", gaps, context),
      matrixSection(report),
      imageSection(report, context),
      diffSection(diffs, context),
      noteSection(report),
    ],
  });
}

function contextOf({ variants }: Pick<Report, "variants">, diffs: ObjectDiff[]): PageContext {
  const ids = new Map(diffs.map(({ object }, index) => [refKey(object), diffId(index)] as const).reverse());
  return {
    variants: variants.map(({ name }) => name),
    addressOf: () => undefined,
    diffOf: (object) => ids.get(refKey(object)),
  };
}

function runFacts({ base, head, variants }: Pick<Report, "base" | "head" | "variants">): Content {
  const side = ({ label, commit }: Report["base"]) => element("code", { title: label }, commit?.slice(0, 8) ?? label);
  const only = variants.length === 1 ? `the variant "${variants[0]?.name ?? ""}"` : undefined;
  return [tag("span", side(base), " → ", side(head)), tag("span", countRendered({ variants }, only))];
}

/** What happens, and beside it the fixes, since the cards that hold them may begin below the first screen. */
function summaryOf(report: Report, review: Review, ids: Map<Entry, string>): Content {
  const rows = glanceAt(report, unquoted).map(({ label, tone, text }) =>
    tag("div", tag("dt", badge(label, tone)), tag("dd", prose(text))),
  );
  const steps = stepsOf(review, unquoted).map(({ entry, subject, fix }) =>
    tag("li", "For ", element("a", { href: `#${ids.get(entry) ?? ""}` }, prose(subject)), ": ", prose(fix)),
  );
  return tag(
    "div.summary",
    rows.length > 0 && tag("div", tag("h2", "What happens"), tag("dl.glance", rows)),
    steps.length > 0 && tag("div", tag("h2", "What to do"), tag("ul.steps", steps)),
  );
}

function tableSection(id: string, title: string, header: string[], rows: Content[][]): Section {
  return { id, title, count: rows.length, content: fewThenFolded(rows, OPEN_ROWS, (some) => table(header, some)) };
}

function ignoredSection({ ignored }: Report, context: PageContext): Section {
  const rows = ignored.map((finding) => [
    [prose(capitalized(explanationOf(finding).headline)), " ", onVariants(finding.variants, context)],
    tag("code", finding.rule),
    [finding.acceptedIn ? "" : "waived: ", finding.reason, finding.until !== undefined && ` (until ${finding.until})`],
  ]);
  return tableSection("ignored", "Accepted or waived", ["Finding", "Rule", "Reason"], rows);
}

function imageSection({ images = [] }: Pick<Report, "images">, context: PageContext): Section {
  const rows = images.map((image) => [
    [objectName(image.object, context), " ", onVariants(image.variants, context)],
    image.container,
    tag("code", imageStep(image).replace(" -> ", " → ")),
  ]);
  return tableSection("images", "Images", ["Object", "Container", "Image"], rows);
}

function unrenderedSection(
  title: string,
  units: (UnrenderedUnit & { variants: string[] })[],
  context: PageContext,
  { isFolded = false } = {},
): Section {
  const key = ({ object, reason }: { object: ObjectRef; reason: string }) => `${refKey(object)} ${reason}`;
  const rows = Array.from(groupBy(units, key).values(), (same) => [
    [
      tag("code", formatRef(same[0].object)),
      " ",
      onVariants(
        same.flatMap(({ variants }) => variants),
        context,
      ),
    ],
    prose(same[0].reason),
    prose(same[0].remedy ?? ""),
  ]);
  const header = ["Unit", "Reason", "Fix"];
  const section = tableSection("unrendered", title, header, rows);
  return isFolded
    ? { ...section, content: fold("Every unit that could not be rendered, changed or not", table(header, rows)) }
    : section;
}

function noteSection({ notes }: Pick<Report, "notes">): Section {
  return { id: "notes", title: "Notes", count: notes.length, content: notes.map((note) => tag("p.note", prose(note))) };
}
