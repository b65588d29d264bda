// The short lists that stand above the folded tables.
import type { Report } from "../report.js";
import type { Cascade } from "../review/cascades.js";
import { glanceAt, stepsOf } from "../review/glance.js";
import { outlineChanges, outlineRemovals, tallyRemovals } from "../review/outline.js";
import type { Review } from "../review/review.js";
import { code, prose } from "./escape.js";
import type { Section } from "./fit.js";
import { capitalized } from "./message.js";

const labelled = ({ label, text }: { label: string; text: string }) => `- **${capitalized(label)}:** ${text}\n`;

export function glanceSection(report: Report, review: Review): Section {
  const steps = stepsOf(review, code).map(({ subject, fix }) => ({
    label: "to do",
    text: `for ${subject}: ${prose(fix)}`,
  }));
  return {
    noun: "summary line",
    opening: "",
    items: [...glanceAt(report, code), ...steps].map(labelled),
    closing: "\n",
  };
}

export function removalSection(report: Report, cascades: Cascade[]): Section {
  const items = outlineRemovals(cascades, report, code).map(
    ({ heading, lines }) => `- ${capitalized(heading)}:\n${lines.map((line) => `  - ${line}\n`).join("")}`,
  );
  return { noun: "cascade", opening: `#### ${tallyRemovals(report.removals)}\n\n`, items, closing: "\n" };
}

/** The heading keeps the list from reading as a part of what stands above it. */
export function changeSection(report: Report): Section {
  const opening = report.findings.length + report.removals.length > 0 ? "#### Changes\n\n" : "";
  return { noun: "change", opening, items: outlineChanges(report, code).map(labelled), closing: "\n" };
}
