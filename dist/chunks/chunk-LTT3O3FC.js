import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  groupBy
} from "./chunk-V62VZZNX.js";
import {
  countFindings,
  countRendered,
  titleOf
} from "./chunk-X54JYK2P.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import {
  formatLocation
} from "./chunk-BYAKE7AR.js";
import {
  plural
} from "./chunk-NZJVUTMA.js";

// src/report/text.ts
import { styleText } from "node:util";
var SEVERITY_STYLE = { error: "red", warning: "yellow", notice: "cyan" };
var UNIT_MARKS = [
  ["removed", "-", "red"],
  ["added", "+", "green"],
  ["changed", "~", "yellow"]
];
var CHANGED_UNITS_SHOWN = 10;
function formatText(report, { color = false, verbose = false } = {}) {
  const paint = (style, text) => color ? styleText(style, inert(text), { validateStream: false }) : inert(text);
  const blocks = [
    variantSummaries(report, paint, verbose),
    ...verbose ? report.variants.flatMap((variant) => [timelineLines(variant), coverageLines(variant)]) : [],
    ...report.findings.map((finding) => findingLines(finding, paint)),
    report.ignored.map((finding) => paint("dim", waivedLine(finding))),
    report.notes.map((note) => inert(`note: ${note}`)),
    [verdictLine(report, paint, verbose)]
  ];
  return `${blocks.flatMap((lines) => lines.length > 0 ? lines.join("\n") : []).join("\n\n")}
`;
}
function variantSummaries({ variants, removals }, paint, verbose) {
  const alike = groupBy(variants, (variant) => variantLines(variant, removals, paint, verbose).join("\n"));
  return [...alike].map(([text, group]) => `${paint("bold", group.map(({ name }) => name).join(", "))}: ${text}`);
}
function variantLines({ name, units }, all, paint, verbose) {
  const removals = all.filter(({ variant, from }) => variant === name && from === void 0);
  const outcomes = new Map(removals.map(({ object, outcome }) => [formatRef(object), outcome]));
  const counts = UNIT_MARKS.filter(([key]) => units[key].length > 0).map(
    ([key]) => `${plural(units[key].length, "unit")} ${key}`
  );
  const lines = [counts.join(", ") || "no unit changes"];
  for (const [key, mark, style] of UNIT_MARKS) {
    const shown = key === "changed" && !verbose ? units[key].slice(0, CHANGED_UNITS_SHOWN) : units[key];
    for (const unit of shown.map(formatRef)) {
      const outcome = key === "removed" ? outcomes.get(unit) : void 0;
      lines.push(`  ${paint(style, `${mark} ${unit}`)}${outcome ? ` (${outcome})` : ""}`);
    }
    if (shown.length < units[key].length) lines.push(`  ${mark} and ${units[key].length - shown.length} more`);
  }
  if (removals.length === 0) return lines;
  const tally = [...groupBy(removals, ({ outcome }) => outcome)].map(
    ([outcome, group]) => `${group.length} ${outcome}`
  );
  const listed = verbose ? removals.map(({ object, outcome }) => inert(`    ${formatRef(object)} (${outcome})`)) : [];
  return [...lines, `  ${plural(removals.length, "removal")}: ${tally.sort().join(", ")}`, ...listed];
}
function timelineLines({ name, timeline = [] }) {
  return timeline.length > 0 ? [`rehearsal of ${name}:`, ...timeline.map((entry) => `  ${entry}`)].map(inert) : [];
}
function coverageLines({ name, coverage: { notRendered } }) {
  const entries = notRendered.flatMap(({ object, reason, remedy }) => [
    `  ${formatRef(object)}: ${reason.replaceAll("\n", "\n    ")}`,
    ...remedy ? [`    fix: ${remedy}`] : []
  ]);
  return entries.length > 0 ? [`not rendered in ${name}:`, ...entries].map(inert) : [];
}
function findingLines({ rule, severity, variants, message, location }, paint) {
  const [headline = "", ...details] = message.trimEnd().split("\n");
  const place = location ? `${formatLocation(location)}${location.side ? " (base)" : ""}: ` : "";
  const label = paint(SEVERITY_STYLE[severity], severity);
  return [
    `${place && paint("bold", place)}${label}: ${inert(headline)} ${paint("dim", `[${rule}]`)}`,
    ...location?.text === void 0 ? [] : [paint("dim", `  ${location.line} | ${location.text}`)],
    ...[...variants.length > 0 ? [`variants: ${variants.join(", ")}`] : [], ...details].map(
      (line) => inert(`  ${line}`)
    )
  ];
}
function waivedLine(finding) {
  const scope = finding.variants.length > 0 ? ` on ${finding.variants.join(", ")}` : "";
  return `waived${finding.until ? ` until ${finding.until}` : ""}: ${titleOf(finding)}${scope}: ${finding.reason}`;
}
function verdictLine(report, paint, verbose) {
  const hasGaps = report.variants.some(({ coverage }) => coverage.rendered < coverage.units);
  const hint = hasGaps && !verbose ? " (--verbose lists the rest)" : "";
  const [worst] = report.findings;
  const verdict = countFindings(report).replace(/^no/, "No");
  return `${paint(worst ? SEVERITY_STYLE[worst.severity] : "green", verdict)}. ${countRendered(report)}${hint}.`;
}

export {
  formatText
};
