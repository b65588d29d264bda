import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import type { Outcome } from "../../model/outcome.js";
import { explanationOf } from "../../rules/explanation.js";
import { groupBy, sortedBy } from "../../support/collections.js";
import { CELL_CHARACTERS, PATCH_CHARACTERS } from "../limits.js";
import { acceptedOf, countObjects, isReplaced, shorten } from "../overview.js";
import type { Report, ReportedRemoval } from "../report.js";
import { rankOfKind } from "../review/names.js";
import { describeVariants } from "../variants.js";
import { cell, code, fenced, htmlCode, prose } from "./escape.js";
import type { Section } from "./fit.js";

type Variants = Pick<Report, "variants">;

/** A longer table starts folded. */
const OPEN_ROWS = 15;

/** In the order in which they are listed. */
const OUTCOMES: Record<Outcome, string> = {
  blocked: "⛔ blocked",
  unknown: "❔ unknown",
  deleted: "🗑️ deleted",
  "cleaned-up": "🧹 cleaned up",
  orphaned: "👻 orphaned",
};

const objectName = (object: ObjectRef) => code(formatRef(object));
const sentence = (text: string) => prose(shorten(text, CELL_CHARACTERS));
const row = (cells: string[]) => `| ${cells.map(cell).join(" | ")} |\n`;

interface Table {
  noun: Section["noun"];
  title: string;
  /** Each row has one more cell, for its variants. */
  header: string[];
  rows: string[][];
  /** Default: the number of rows. */
  count?: number;
  open?: boolean;
}

function table(report: Variants, { noun, title, header, rows, count = rows.length, open = false }: Table): Section {
  const details = open && rows.length <= OPEN_ROWS ? "<details open>" : "<details>";
  // A single variant needs no column, since the last line of the report names it.
  const columns = report.variants.length === 1 ? header : [...header, "Variants"];
  return {
    noun,
    opening: `${details}<summary>${title} (${count})</summary>\n\n${row(columns)}${row(columns.map(() => ":--"))}`,
    items: rows.map((cells) => row(cells.slice(0, columns.length))),
    closing: "\n</details>\n\n",
  };
}

/** One row for all the variants in which an entry is the same, so that a table does not widen with the matrix. */
function acrossVariants<T extends { variant: string }>(report: Variants, entries: T[], key: (entry: T) => string) {
  const all = variantNames(report);
  return sortedBy(groupBy(entries, key), ([name]) => name).map(([, group]) => ({
    ...group[0],
    where: describeVariants(
      group.map(({ variant }) => variant),
      all,
      code,
    ),
  }));
}

function variantNames({ variants }: Variants): string[] {
  return variants.map(({ name }) => name);
}

export function removalTable(report: Report): Section {
  const order = Object.keys(OUTCOMES);
  const fate = (removal: ReportedRemoval) => (isReplaced(removal) ? "🔄 replaced" : OUTCOMES[removal.outcome]);
  const key = (removal: ReportedRemoval) => {
    const { outcome, object, from = "" } = removal;
    return `${order.indexOf(outcome)} ${rankOfKind(object).toString(36)} ${refKey(object)} ${from} ${fate(removal)}`;
  };
  const rows = acrossVariants(report, report.removals, key).map((removal) => [
    objectName(removal.object),
    fate(removal) + (removal.from === undefined ? "" : `, from ${code(removal.from)}`),
    removal.where,
  ]);
  return table(report, {
    noun: "removal",
    title: "All removals",
    header: ["Object", "Outcome"],
    rows,
    count: countObjects(report.removals),
  });
}

export function unitTable(report: Variants, { open = false } = {}): Section {
  const rows = (["removed", "added", "changed"] as const).flatMap((change) => {
    const entries = report.variants.flatMap(({ name, units }) =>
      units[change].map((unit) => ({ variant: name, unit })),
    );
    const grouped = acrossVariants(report, entries, ({ unit }) => refKey(unit));
    return grouped.map(({ unit, where }) => [objectName(unit), change, where]);
  });
  return table(report, { noun: "unit change", title: "Changed units", header: ["Unit", "Change"], rows, open });
}

export function imageTable(report: Pick<Report, "variants" | "images">): Section {
  const all = variantNames(report);
  const image = (name: string | undefined) => (name === undefined ? "none" : code(name));
  const rows = (report.images ?? []).map(({ object, container, from, to, variants }) => [
    `${objectName(object)} ${code(container)}`,
    `${image(from)} → ${image(to)}`,
    describeVariants(variants, all, code),
  ]);
  return table(report, { noun: "image change", title: "Changed images", header: ["Container", "Image"], rows });
}

/** Stands open, since a reviewer should see what the author lets pass. */
export function acceptedTable(report: Report): Section {
  const all = variantNames(report);
  const rows = acceptedOf(report).map((finding) => [
    `${code(finding.rule)} ${sentence(explanationOf(finding).headline)}`,
    sentence(finding.acceptedIn ?? ""),
    finding.variants.length > 0 ? describeVariants(finding.variants, all, code) : "",
  ]);
  const header = ["Finding", "Accepted in"];
  return table(report, { noun: "accepted finding", title: "Accepted findings", header, rows, open: true });
}

export function waivedTable(report: Report): Section {
  const all = variantNames(report);
  const rows = report.ignored
    .filter(({ acceptedIn }) => !acceptedIn)
    .map(({ rule, object, variants, reason, until }) => [
      object ? `${code(rule)} ${objectName(object)}` : code(rule),
      sentence(reason) + (until === undefined ? "" : ` (until ${code(until)})`),
      variants.length > 0 ? describeVariants(variants, all, code) : "",
    ]);
  return table(report, { noun: "waived finding", title: "Waived findings", header: ["Finding", "Reason"], rows });
}

export function unrenderedTable(report: Report): Section {
  const entries = report.variants.flatMap(({ name, coverage }) =>
    coverage.notRendered.map((unit) => ({ variant: name, ...unit })),
  );
  const rows = acrossVariants(report, entries, ({ object, reason }) => `${refKey(object)} ${reason}`).map(
    ({ object, reason, remedy, where }) => [
      objectName(object),
      sentence(reason) + (remedy === undefined ? "" : `<br>**Fix:** ${sentence(remedy)}`),
      where,
    ],
  );
  return table(report, { noun: "unrendered unit", title: "Units not rendered", header: ["Unit", "Reason"], rows });
}

export function diffSection(report: Report): Section {
  const all = variantNames(report);
  // A removed object's diff is its whole manifest, which says the least.
  const diffs = sortedBy(report.diffs ?? [], ({ change }) => String(change === "removed"));
  const items = diffs.map(({ object, owner, previousOwner, change, variants, patch }) => {
    const facts = [
      `On ${describeVariants(variants, all, code)}`,
      owner && `rendered by ${objectName(owner)}`,
      previousOwner && `moved from ${objectName(previousOwner)}`,
    ];
    const parts = [
      `<details><summary>${htmlCode(formatRef(object))} ${patch ? change : "moved"}</summary>`,
      facts.filter(Boolean).join(" · "),
      patch && fenced(shorten(patch, PATCH_CHARACTERS), "diff"),
      "</details>\n\n",
    ];
    return parts.filter(Boolean).join("\n\n");
  });
  const opening = `<details><summary>Rendered diffs (${items.length})</summary>\n\n<blockquote>\n\n`;
  return { noun: "diff", opening, items, closing: "</blockquote>\n</details>\n\n" };
}
