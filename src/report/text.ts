import { styleText } from "node:util";
import { formatRef } from "../kube/object.js";
import { type Explanation, explanationOf, printExplanation } from "../rules/explanation.js";
import type { Finding, IgnoredFinding, Location } from "../rules/finding.js";
import { groupBy } from "../support/collections.js";
import { formatLocation } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import { ENTRIES, STATEMENTS } from "./limits.js";
import { countFindings, countRendered, titleOf } from "./overview.js";
import type { Report, VariantReport } from "./report.js";
import { type Branch, type Cascade, fateOf, nameStarter } from "./review/cascades.js";
import { countEntries, type Entry, type Member, singleEntry, type Statement } from "./review/entries.js";
import { glanceAt, type GlanceRow, stepsOf } from "./review/glance.js";
import { membersShown } from "./review/harm.js";
import { firstFew, unquoted } from "./review/names.js";
import { outlineChanges, outlineRemovals, tallyRemovals } from "./review/outline.js";
import { countRemovals, type Review, reviewOf } from "./review/review.js";
import { describeVariants } from "./variants.js";

export interface TextOptions {
  color?: boolean;
  /** Fold nothing, and add the units that were not rendered, and the timeline if the report has one. */
  verbose?: boolean;
}

type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan";

interface Pen {
  /** Text is made inert before it is painted, so the only escapes are ours. */
  paint: (style: Style, text: string) => string;
  nameVariants: (some: string[]) => string;
  /** With only one variant, nothing says on which it happens. */
  isOnlyVariant: boolean;
  verbose: boolean;
}

const STYLES = { error: "red", warning: "yellow", notice: "cyan", plain: "bold" } as const;
const THE_REST = "(--verbose lists them)";

export function formatText(report: Report, options: TextOptions = {}): string {
  const pen = penFor(report, options);
  const review = reviewOf(report);
  const { grave, cascades, unchecked, notices, needsGlance } = review;
  const blocks = [
    [
      `${paintVerdict(report, pen)}. ${sentence(countRemovals(report))}.`,
      ...(needsGlance ? glanceLines(report, review, pen) : []),
    ],
    ...entryBlocks(grave, pen),
    ignoredLines(report.ignored, pen),
    removalLines(report, cascades, pen),
    ...entryBlocks(unchecked, pen),
    outlineChanges(report, unquoted, { whole: pen.verbose }).map(
      ({ label, text }) => `${pen.paint("bold", `${label}:`)} ${inert(text)}`,
    ),
    ...entryBlocks(notices, pen),
    ...(pen.verbose ? report.variants.flatMap((variant) => [timelineLines(variant), coverageLines(variant)]) : []),
    report.notes.map((note) => inert(`note: ${note}`)),
    [lastLine(report, pen)],
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

/** @internal One finding in full, as the manual shows it. */
export function formatFindingText(finding: Finding): string {
  return entryLines(singleEntry(finding), penFor({ variants: [] }, {})).join("\n");
}

function penFor({ variants }: Pick<Report, "variants">, { color = false, verbose = false }: TextOptions): Pen {
  const all = variants.map(({ name }) => name);
  return {
    paint: (style, text) => (color ? styleText(style, inert(text), { validateStream: false }) : inert(text)),
    nameVariants: (some) => (verbose || some.length <= 3 ? some.join(", ") : describeVariants(some, all, unquoted)),
    isOnlyVariant: all.length === 1,
    verbose,
  };
}

const sentence = (text: string) => text.replace(/^./, (letter) => letter.toUpperCase());
const indented = (lines: string[]) => lines.flatMap((line) => line.split("\n")).map((line) => `  ${line}`);

function paintVerdict(report: Report, { paint }: Pen): string {
  const [worst] = report.findings;
  const calm = report.partlyChecked ? "yellow" : "green";
  return paint(worst ? STYLES[worst.severity] : calm, sentence(countFindings(report)));
}

/** A long report has scrolled its first line away, so the last one repeats the verdict. */
function lastLine(report: Report, pen: Pen): string {
  const hasGaps = report.variants.some(({ coverage }) => coverage.rendered < coverage.units);
  const hint = hasGaps && !pen.verbose ? " (--verbose lists the rest)" : "";
  return `${report.findings.length > 0 ? `${paintVerdict(report, pen)}. ` : ""}${countRendered(report)}${hint}.`;
}

function glanceLines(report: Report, review: Review, { paint }: Pen): string[] {
  const steps = stepsOf(review, unquoted).map(({ subject, fix }): GlanceRow => ({
    label: "to do",
    tone: "plain",
    text: `for ${subject}: ${fix}`,
  }));
  const rows = [...glanceAt(report, unquoted), ...steps];
  const width = Math.max(...rows.map(({ label }) => label.length)) + 1;
  return rows.map(({ label, tone, text }) => `  ${paint(STYLES[tone], `${label}:`.padEnd(width))} ${inert(text)}`);
}

function entryBlocks(entries: Entry[], pen: Pen): string[][] {
  if (pen.verbose) return entries.flatMap(({ findings }) => findings.map((it) => entryLines(singleEntry(it), pen)));
  const [shown, others] = firstFew(entries, ENTRIES);
  const rest = others.length > 0 ? [inert(`and ${countEntries(others, unquoted)} ${THE_REST}`)] : [];
  return [...shown.map((entry) => entryLines(entry, pen)), rest];
}

const placeOf = (location: Location) => `${formatLocation(location)}${location.side ? " (base)" : ""}`;

function entryLines(entry: Entry, pen: Pen): string[] {
  const { rule, severity, variants, from, location, explanation } = entry;
  const { paint } = pen;
  const [headline = "", ...parts] = printParts(explanation, pen);
  const [statements, others] = firstFew(entry.statements, STATEMENTS);
  const lines = [
    ...statements.flatMap((statement) => statementLines(statement, membersShown(entry), pen)),
    ...(others.length > 0 ? [`- and ${others.flatMap(({ members }) => members).length} more ${THE_REST}`] : []),
    ...(variants.length > 0 && !pen.isOnlyVariant ? [`variants: ${pen.nameVariants(variants)}`] : []),
    ...(from === undefined || entry.findings.length === 1 ? [] : [`upgrading from: ${from}`]),
    ...parts,
  ];
  const place = location ? paint("bold", `${placeOf(location)}: `) : "";
  return [
    `${place}${paint(STYLES[severity], severity)}: ${inert(headline)} ${paint("dim", `[${rule}]`)}`,
    ...(location?.text === undefined ? [] : [paint("dim", `  ${location.line} | ${location.text}`)]),
    ...indented(lines).map(inert),
  ];
}

function printParts(explanation: Explanation, { nameVariants }: Pen): string[] {
  const briefly = <T extends { variants?: string[] }>(part: T) => ({
    ...part,
    variants: part.variants && [nameVariants(part.variants)],
  });
  const { details, fixes } = explanation;
  return printExplanation({ ...explanation, details: details.map(briefly), fixes: fixes.map(briefly) })
    .trimEnd()
    .split("\n");
}

function statementLines({ headline, members }: Statement, most: number, pen: Pen): string[] {
  const [shown, others] = firstFew(members, most);
  const lines = [
    ...shown.flatMap((member) => memberLines(member, pen)),
    ...(others.length > 0 ? [`- and ${others.length} more ${THE_REST}`] : []),
  ];
  return headline === undefined ? lines : [`- ${headline}:`, ...indented(lines)];
}

function memberLines(
  { object, headline = formatRef(object), location, variants, details, fixes }: Member,
  pen: Pen,
): string[] {
  const [first, ...parts] = printParts({ headline, details, fixes }, pen);
  const remarks = [variants && `on ${pen.nameVariants(variants)}`, location && `at ${placeOf(location)}`];
  return [`- ${[first, ...remarks].filter(Boolean).join(", ")}`, ...indented(parts)];
}

function removalLines(report: Report, cascades: Cascade[], pen: Pen): string[] {
  if (cascades.length === 0) return [];
  const groups = pen.verbose
    ? cascades.map((cascade) => wholeCascade(cascade, pen))
    : outlineRemovals(cascades, report, unquoted).map(({ heading, lines }) => ({
        heading,
        lines: lines.map((line) => `- ${line}`),
      }));
  const lines = groups.flatMap(({ heading, lines }) => [`${heading}:`, ...indented(lines)]);
  return [pen.paint("bold", tallyRemovals(report.removals)), ...indented(lines).map(inert)];
}

function wholeCascade(cascade: Cascade, pen: Pen) {
  const on = (variants: string[]) => `, on ${pen.nameVariants(variants)}`;
  const list = (branches: Branch[], among: string[]): string[] =>
    branches.flatMap((branch) => [
      `- ${formatRef(branch.object)} (${fateOf(branch)})${branch.variants.length < among.length ? on(branch.variants) : ""}`,
      ...indented(list(branch.along, branch.variants)),
    ]);
  const from = cascade.from === undefined ? "" : `, upgrading from ${cascade.from}`;
  return {
    heading: `by ${nameStarter(cascade, unquoted)}${pen.isOnlyVariant ? "" : on(cascade.variants)}${from}`,
    lines: list(cascade.branches, cascade.variants),
  };
}

/** Of the findings that one waiver or one text lets pass, the first few are named. */
function ignoredLines(ignored: IgnoredFinding[], { paint, nameVariants, verbose }: Pen): string[] {
  const line = (finding: IgnoredFinding) => {
    const scope = finding.variants.length > 0 ? ` on ${nameVariants(finding.variants)}` : "";
    if (finding.acceptedIn)
      return inert(`${finding.reason}: ${explanationOf(finding).headline} [${finding.rule}]${scope}`);
    return paint(
      "dim",
      `waived${finding.until ? ` until ${finding.until}` : ""}: ${titleOf(finding)}${scope}: ${finding.reason}`,
    );
  };
  return [...groupBy(ignored, ({ rule, reason }) => `${rule} ${reason}`).values()].flatMap((same) => {
    const [shown, others] = firstFew(same, verbose ? Infinity : membersShown(same[0]));
    return [
      ...shown.map(line),
      ...(others.length > 0 ? [paint("dim", `  and ${others.length} more ${THE_REST}`)] : []),
    ];
  });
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
