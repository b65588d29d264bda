import { styleText } from "node:util";
import { formatRef } from "../kube/object.js";
import { explanationOf } from "../rules/explanation.js";
import type { Finding, IgnoredFinding } from "../rules/finding.js";
import { groupBy } from "../support/collections.js";
import { formatLocation } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import { plural } from "../support/text.js";
import { countFindings, countRendered, titleOf } from "./overview.js";
import type { Report, ReportedRemoval, VariantReport } from "./report.js";

export interface TextOptions {
  color?: boolean;
  /** Also list every removal, the units that were not rendered, and the timeline if the report has one. */
  verbose?: boolean;
}

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";
type Paint = (style: Style, text: string) => string;

const SEVERITY_STYLE = { error: "red", warning: "yellow", notice: "cyan" } as const;
const UNIT_MARKS = [
  ["removed", "-", "red"],
  ["added", "+", "green"],
  ["changed", "~", "yellow"],
] as const;
const CHANGED_UNITS_SHOWN = 10;

export function formatText(report: Report, { color = false, verbose = false }: TextOptions = {}): string {
  // Text is made inert before it is painted, so the only escapes are ours.
  const paint: Paint = (style, text) =>
    color ? styleText(style, inert(text), { validateStream: false }) : inert(text);
  const blocks = [
    variantSummaries(report, paint, verbose),
    ...(verbose ? report.variants.flatMap((variant) => [timelineLines(variant), coverageLines(variant)]) : []),
    ...report.findings.map((finding) => findingLines(finding, paint)),
    report.ignored.map((finding) => paint("dim", waivedLine(finding))),
    report.notes.map((note) => inert(`note: ${note}`)),
    [verdictLine(report, paint, verbose)],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

/** Variants in which the same happens share one summary. */
function variantSummaries({ variants, removals }: Report, paint: Paint, verbose: boolean): string[] {
  const alike = groupBy(variants, (variant) => variantLines(variant, removals, paint, verbose).join("\n"));
  return [...alike].map(([text, group]) => `${paint("bold", group.map(({ name }) => name).join(", "))}: ${text}`);
}

function variantLines(
  { name, units }: VariantReport,
  all: ReportedRemoval[],
  paint: Paint,
  verbose: boolean,
): string[] {
  const removals = all.filter(({ variant, from }) => variant === name && from === undefined);
  const outcomes = new Map(removals.map(({ object, outcome }) => [formatRef(object), outcome]));
  const counts = UNIT_MARKS.filter(([key]) => units[key].length > 0).map(
    ([key]) => `${plural(units[key].length, "unit")} ${key}`,
  );
  const lines = [counts.join(", ") || "no unit changes"];
  for (const [key, mark, style] of UNIT_MARKS) {
    const shown = key === "changed" && !verbose ? units[key].slice(0, CHANGED_UNITS_SHOWN) : units[key];
    for (const unit of shown.map(formatRef)) {
      const outcome = key === "removed" ? outcomes.get(unit) : undefined;
      lines.push(`  ${paint(style, `${mark} ${unit}`)}${outcome ? ` (${outcome})` : ""}`);
    }
    if (shown.length < units[key].length) lines.push(`  ${mark} and ${units[key].length - shown.length} more`);
  }
  if (removals.length === 0) return lines;
  const tally = [...groupBy(removals, ({ outcome }) => outcome)].map(
    ([outcome, group]) => `${group.length} ${outcome}`,
  );
  const listed = verbose ? removals.map(({ object, outcome }) => inert(`    ${formatRef(object)} (${outcome})`)) : [];
  return [...lines, `  ${plural(removals.length, "removal")}: ${tally.sort().join(", ")}`, ...listed];
}

function timelineLines({ name, timeline = [] }: VariantReport): string[] {
  return timeline.length > 0 ? [`rehearsal of ${name}:`, ...timeline.map((entry) => `  ${entry}`)].map(inert) : [];
}

function coverageLines({ name, coverage: { notRendered } }: VariantReport): string[] {
  const entries = notRendered.flatMap(({ object, reason, remedy }) => [
    `  ${formatRef(object)}: ${reason.replaceAll("\n", "\n    ")}`,
    ...(remedy ? [`    fix: ${remedy}`] : []),
  ]);
  return entries.length > 0 ? [`not rendered in ${name}:`, ...entries].map(inert) : [];
}

function findingLines({ rule, severity, variants, message, location }: Finding, paint: Paint): string[] {
  const [headline = "", ...details] = message.trimEnd().split("\n");
  const place = location ? `${formatLocation(location)}${location.side ? " (base)" : ""}: ` : "";
  const label = paint(SEVERITY_STYLE[severity], severity);
  return [
    `${place && paint("bold", place)}${label}: ${inert(headline)} ${paint("dim", `[${rule}]`)}`,
    ...(location?.text === undefined ? [] : [paint("dim", `  ${location.line} | ${location.text}`)]),
    ...[...(variants.length > 0 ? [`variants: ${variants.join(", ")}`] : []), ...details].map((line) =>
      inert(`  ${line}`),
    ),
  ];
}

function waivedLine(finding: IgnoredFinding): string {
  const scope = finding.variants.length > 0 ? ` on ${finding.variants.join(", ")}` : "";
  if (finding.acceptedIn) return `${finding.reason}: ${explanationOf(finding).headline} [${finding.rule}]${scope}`;
  return `waived${finding.until ? ` until ${finding.until}` : ""}: ${titleOf(finding)}${scope}: ${finding.reason}`;
}

function verdictLine(report: Report, paint: Paint, verbose: boolean): string {
  const hasGaps = report.variants.some(({ coverage }) => coverage.rendered < coverage.units);
  const hint = hasGaps && !verbose ? " (--verbose lists the rest)" : "";
  const [worst] = report.findings;
  const verdict = countFindings(report).replace(/^./, (letter) => letter.toUpperCase());
  const calm = report.partlyChecked ? "yellow" : "green";
  return `${paint(worst ? SEVERITY_STYLE[worst.severity] : calm, verdict)}. ${countRendered(report)}${hint}.`;
}
