import { styleText } from "node:util";
import type { ImageChange, ObjectDiff } from "../diff/model.js";
import { formatRef } from "../kube/object.js";
import { groupBy, sortedBy } from "../support/collections.js";
import { inert } from "../support/terminal.js";
import { countChanges, type DiffGap, type DiffReport } from "./diff-report.js";
import { countRendered } from "./overview.js";
import type { VariantReport } from "./report.js";
import { imageStep } from "./review/outline.js";

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
type Paint = (style: Style, text: string) => string;
interface Cell {
  text: string;
  style?: Style;
}

/** With more variants than this, the table lists them by name instead of giving each a column. */
const MOST_COLUMNS = 6;
const CHANGE_STYLES = { removed: "red", added: "green", changed: "yellow" } as const;
const LINE_STYLES: Record<string, Style> = { "-": "red", "+": "green", "@": "cyan" };

const oneLine = (text: string) => inert(text.replaceAll("\n", " "));

export function formatDiffText(report: DiffReport, { color = false } = {}): string {
  const paint: Paint = (style, text) => (color ? styleText(style, text, { validateStream: false }) : text);
  const all = report.variants.map(({ name }) => name);
  const owners = groupBy(report.diffs, ({ owner }) => (owner ? formatRef(owner) : "Roots"));
  const sections = [
    unitTable(report.variants, paint),
    ...Array.from(owners, ([owner, diffs]) => [
      paint("bold", `=== ${oneLine(owner)}`),
      ...diffs.flatMap((diff) => objectLines(diff, all, paint)),
    ]),
    imageTable(report.images, all, paint),
    report.gaps.flatMap((gap) => gapLines(gap, all, paint)),
    report.notes.map((note) => inert(`note: ${note}`)),
    [paint("dim", `${countChanges(report)}. ${countRendered(report)}.`)],
  ];
  const present = sections.filter((lines) => lines.length > 0);
  return `${present.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function gapLines({ object, side, reason, remedy, variants }: DiffGap, all: string[], paint: Paint): string[] {
  const where = all.length > 1 ? ` (${nameVariants(variants, all)})` : "";
  return [
    `${paint("yellow", "not compared")}: ${oneLine(`${formatRef(object)} is not rendered on the ${side}${where}`)}`,
    inert(`  why: ${reason.replaceAll("\n", "\n  ")}`),
    ...(remedy ? [inert(`  fix: ${remedy}`)] : []),
  ];
}

function unitTable(variants: VariantReport[], paint: Paint): string[] {
  const entries = variants.flatMap(({ name, units }) =>
    (["removed", "added", "changed"] as const).flatMap((change) =>
      units[change].map((unit) => ({ variant: name, change, unit: formatRef(unit) })),
    ),
  );
  const all = variants.map(({ name }) => name);
  const changeCell = (change?: keyof typeof CHANGE_STYLES): Cell =>
    change ? { text: change, style: CHANGE_STYLES[change] } : { text: "-", style: "dim" };
  const sorted = sortedBy(entries, ({ unit }) => unit);
  if (all.length > MOST_COLUMNS) {
    const rows = Array.from(groupBy(sorted, ({ unit, change }) => `${unit} ${change}`).values(), (same) => {
      const names = same.map(({ variant }) => variant);
      return [{ text: same[0].unit }, changeCell(same[0].change), { text: nameVariants(names, all) }];
    });
    return table(["Unit", "Change", "Variants"], rows, paint);
  }
  const rows = Array.from(
    groupBy(sorted, ({ unit }) => unit),
    ([unit, same]) => [
      { text: unit },
      ...all.map((name) => changeCell(same.find((it) => it.variant === name)?.change)),
    ],
  );
  return table(["Unit", ...all], rows, paint);
}

function objectLines({ object, change, variants, previousOwner, patch }: ObjectDiff, all: string[], paint: Paint) {
  const name = oneLine(formatRef(object));
  const remarks = [
    all.length > 1 && nameVariants(variants, all),
    previousOwner && `moved from ${formatRef(previousOwner)}`,
  ].filter(Boolean);
  const remark = remarks.length > 0 ? `\t(${oneLine(remarks.join("; "))})` : "";
  const hunks = inert(patch).split("\n").slice(0, -1);
  return [
    "",
    paint("bold", `--- ${change === "added" ? "/dev/null" : name}`),
    paint("bold", `+++ ${change === "removed" ? "/dev/null" : name}`) + remark,
    ...hunks.map((line) => {
      const style = LINE_STYLES[line.charAt(0)];
      return style ? paint(style, line) : line;
    }),
  ];
}

function imageTable(images: ImageChange[], all: string[], paint: Paint): string[] {
  const several = all.length > 1;
  const rows = images.map(({ object, container, from, to, variants }) =>
    [formatRef(object), container, imageStep({ from, to }), ...(several ? [nameVariants(variants, all)] : [])].map(
      (text) => ({ text }),
    ),
  );
  return table(["Object", "Container", "Image", ...(several ? ["Variants"] : [])], rows, paint);
}

function nameVariants(names: string[], all: string[]): string {
  return names.length === all.length ? "all variants" : names.join(", ");
}

function table(header: string[], body: Cell[][], paint: Paint): string[] {
  if (body.length === 0) return [];
  const rows = [header.map((text): Cell => ({ text, style: "bold" })), ...body];
  const widths = header.map((_, column) =>
    rows.reduce((width, row) => Math.max(width, oneLine(row[column]?.text ?? "").length), 0),
  );
  return rows.map((row) =>
    row
      .map(({ text, style }, column) => {
        const padded = column === header.length - 1 ? oneLine(text) : oneLine(text).padEnd(widths[column] ?? 0);
        return style ? paint(style, padded) : padded;
      })
      .join("  "),
  );
}
