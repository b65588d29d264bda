import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  countChanges
} from "./chunk-OHWO2OPE.js";
import {
  groupBy,
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  countRendered
} from "./chunk-X54JYK2P.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/report/diff-text.ts
import { styleText } from "node:util";
var MOST_COLUMNS = 6;
var CHANGE_STYLES = { removed: "red", added: "green", changed: "yellow" };
var LINE_STYLES = { "-": "red", "+": "green", "@": "cyan" };
var oneLine = (text) => inert(text.replaceAll("\n", " "));
function formatDiffText(report, { color = false } = {}) {
  const paint = (style, text) => color ? styleText(style, text, { validateStream: false }) : text;
  const all = report.variants.map(({ name }) => name);
  const owners = groupBy(report.diffs, ({ owner }) => owner ? formatRef(owner) : "Roots");
  const sections = [
    unitTable(report.variants, paint),
    ...Array.from(owners, ([owner, diffs]) => [
      paint("bold", `=== ${oneLine(owner)}`),
      ...diffs.flatMap((diff) => objectLines(diff, all, paint))
    ]),
    imageTable(report.images, all, paint),
    report.gaps.flatMap((gap) => gapLines(gap, all, paint)),
    report.notes.map((note) => inert(`note: ${note}`)),
    [paint("dim", `${countChanges(report)}. ${countRendered(report)}.`)]
  ];
  const present = sections.filter((lines) => lines.length > 0);
  return `${present.map((lines) => lines.join("\n")).join("\n\n")}
`;
}
function gapLines({ object, side, reason, remedy, variants }, all, paint) {
  const where = all.length > 1 ? ` (${nameVariants(variants, all)})` : "";
  return [
    `${paint("yellow", "not compared")}: ${oneLine(`${formatRef(object)} is not rendered on the ${side}${where}`)}`,
    inert(`  why: ${reason.replaceAll("\n", "\n  ")}`),
    ...remedy ? [inert(`  fix: ${remedy}`)] : []
  ];
}
function unitTable(variants, paint) {
  const entries = variants.flatMap(
    ({ name, units }) => ["removed", "added", "changed"].flatMap(
      (change) => units[change].map((unit) => ({ variant: name, change, unit: formatRef(unit) }))
    )
  );
  const all = variants.map(({ name }) => name);
  const changeCell = (change) => change ? { text: change, style: CHANGE_STYLES[change] } : { text: "-", style: "dim" };
  const sorted = sortedBy(entries, ({ unit }) => unit);
  if (all.length > MOST_COLUMNS) {
    const rows2 = Array.from(groupBy(sorted, ({ unit, change }) => `${unit} ${change}`).values(), (same) => {
      const names = same.map(({ variant }) => variant);
      return [{ text: same[0].unit }, changeCell(same[0].change), { text: nameVariants(names, all) }];
    });
    return table(["Unit", "Change", "Variants"], rows2, paint);
  }
  const rows = Array.from(
    groupBy(sorted, ({ unit }) => unit),
    ([unit, same]) => [
      { text: unit },
      ...all.map((name) => changeCell(same.find((it) => it.variant === name)?.change))
    ]
  );
  return table(["Unit", ...all], rows, paint);
}
function objectLines({ object, change, variants, previousOwner, patch }, all, paint) {
  const name = oneLine(formatRef(object));
  const remarks = [
    all.length > 1 && nameVariants(variants, all),
    previousOwner && `moved from ${formatRef(previousOwner)}`
  ].filter(Boolean);
  const remark = remarks.length > 0 ? `	(${oneLine(remarks.join("; "))})` : "";
  const hunks = inert(patch).split("\n").slice(0, -1);
  return [
    "",
    paint("bold", `--- ${change === "added" ? "/dev/null" : name}`),
    paint("bold", `+++ ${change === "removed" ? "/dev/null" : name}`) + remark,
    ...hunks.map((line) => {
      const style = LINE_STYLES[line.charAt(0)];
      return style ? paint(style, line) : line;
    })
  ];
}
function imageTable(images, all, paint) {
  const several = all.length > 1;
  const rows = images.map(
    ({ object, container, from = "none", to = "none", variants }) => [formatRef(object), container, imageStep(from, to), ...several ? [nameVariants(variants, all)] : []].map(
      (text) => ({ text })
    )
  );
  return table(["Object", "Container", "Image", ...several ? ["Variants"] : []], rows, paint);
}
function imageStep(from, to) {
  const name = /^[^@]*:(?![^@]*\/)/.exec(from)?.[0];
  const step = `${from} -> ${name && to.startsWith(name) ? to.slice(name.length) : to}`;
  return step.replace(/(@sha256:[0-9a-f]{12})[0-9a-f]{52}/g, "$1");
}
function nameVariants(names, all) {
  return names.length === all.length ? "all variants" : names.join(", ");
}
function table(header, body, paint) {
  if (body.length === 0) return [];
  const rows = [header.map((text) => ({ text, style: "bold" })), ...body];
  const widths = header.map(
    (_, column) => rows.reduce((width, row) => Math.max(width, oneLine(row[column]?.text ?? "").length), 0)
  );
  return rows.map(
    (row) => row.map(({ text, style }, column) => {
      const padded = column === header.length - 1 ? oneLine(text) : oneLine(text).padEnd(widths[column] ?? 0);
      return style ? paint(style, padded) : padded;
    }).join("  ")
  );
}
export {
  formatDiffText
};
