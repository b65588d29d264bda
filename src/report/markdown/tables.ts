import { formatRef, type ObjectRef, refKey } from "../../kube/object.js";
import type { Outcome } from "../../rehearsal/record.js";
import { groupBy, sortedBy } from "../../support/collections.js";
import { CELL_CHARACTERS, PATCH_CHARACTERS } from "../limits.js";
import { shorten } from "../overview.js";
import type { Report } from "../report.js";
import { cell, code, fenced, htmlCode, prose } from "./escape.js";
import type { Section } from "./fit.js";
import { describeVariants } from "./variants.js";

/** A longer table starts folded. */
const OPEN_ROWS = 15;

/** In the order in which they are listed. */
const OUTCOMES: Record<Outcome, string> = {
  blocked: "⛔ blocked",
  unknown: "❔ unknown",
  deleted: "🗑️ deleted",
  "cleaned-up": "🧹 cleaned up by a hook",
  orphaned: "👻 left behind",
};

const objectName = (object: ObjectRef) => code(formatRef(object));
const sentence = (text: string) => prose(shorten(text, CELL_CHARACTERS));
const row = (cells: string[]) => `| ${cells.map(cell).join(" | ")} |\n`;

function table(noun: Section["noun"], title: string, header: string[], rows: string[][], open = false): Section {
  const details = open && rows.length <= OPEN_ROWS ? "<details open>" : "<details>";
  return {
    noun,
    opening: `${details}<summary>${title} (${rows.length})</summary>\n\n${row(header)}${row(header.map(() => "---"))}`,
    items: rows.map(row),
    closing: "\n</details>\n\n",
  };
}

/** One row for all the variants in which an entry is the same, so that a table does not widen with the matrix. */
function acrossVariants<T extends { variant: string }>(report: Report, entries: T[], key: (entry: T) => string) {
  const all = variantNames(report);
  return sortedBy(groupBy(entries, key), ([name]) => name).map(([, group]) => ({
    ...group[0],
    where: describeVariants(
      group.map(({ variant }) => variant),
      all,
    ),
  }));
}

function variantNames({ variants }: Report): string[] {
  return variants.map(({ name }) => name);
}

export function removalTable(report: Report): Section {
  const order = Object.keys(OUTCOMES);
  const key = ({ outcome, object, from = "" }: Report["removals"][number]) =>
    `${order.indexOf(outcome)} ${refKey(object)} ${from}`;
  const rows = acrossVariants(report, report.removals, key).map(({ object, outcome, from, where }) => [
    objectName(object),
    OUTCOMES[outcome] + (from === undefined ? "" : `, from ${code(from)}`),
    where,
  ]);
  return table("removal", "Removals", ["Object", "Outcome", "Variants"], rows, true);
}

export function unitTable(report: Report): Section {
  const rows = (["removed", "added", "changed"] as const).flatMap((change) => {
    const entries = report.variants.flatMap(({ name, units }) =>
      units[change].map((unit) => ({ variant: name, unit })),
    );
    const grouped = acrossVariants(report, entries, ({ unit }) => refKey(unit));
    return grouped.map(({ unit, where }) => [objectName(unit), change, where]);
  });
  return table("unit change", "Changed units", ["Unit", "Change", "Variants"], rows, true);
}

export function imageTable(report: Report): Section {
  const all = variantNames(report);
  const image = (name: string | undefined) => (name === undefined ? "none" : code(name));
  const rows = (report.images ?? []).map(({ object, container, from, to, variants }) => [
    `${objectName(object)} ${code(container)}`,
    `${image(from)} → ${image(to)}`,
    describeVariants(variants, all),
  ]);
  return table("image change", "Changed images", ["Container", "Image", "Variants"], rows);
}

export function waivedTable(report: Report): Section {
  const all = variantNames(report);
  const rows = report.ignored.map(({ rule, object, variants, reason, until }) => [
    object ? `${code(rule)} ${objectName(object)}` : code(rule),
    sentence(reason) + (until === undefined ? "" : ` (until ${code(until)})`),
    variants.length > 0 ? describeVariants(variants, all) : "",
  ]);
  return table("waived finding", "Waived findings", ["Finding", "Reason", "Variants"], rows);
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
  return table("unrendered unit", "Units not rendered", ["Unit", "Reason", "Variants"], rows);
}

export function diffSection(report: Report): Section {
  const all = variantNames(report);
  const items = (report.diffs ?? []).map(({ object, owner, change, variants, patch }) => {
    const context = `Variants: ${describeVariants(variants, all)}${owner ? ` · rendered by ${objectName(owner)}` : ""}`;
    const summary = `<summary>${htmlCode(formatRef(object))} ${change}</summary>`;
    return `<details>${summary}\n\n${context}\n\n${fenced(shorten(patch, PATCH_CHARACTERS), "diff")}\n\n</details>\n\n`;
  });
  const opening = `<details><summary>Rendered diffs (${items.length})</summary>\n\n<blockquote>\n\n`;
  return { noun: "diff", opening, items, closing: "</blockquote>\n</details>\n\n" };
}
