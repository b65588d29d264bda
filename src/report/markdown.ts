import { foldNotes } from "../diff/fold.js";
import type { Severity } from "../rules/finding.js";
import { FOLDED_ITEMS, GITHUB_COMMENT_BYTES, MESSAGE_CHARACTERS } from "./limits.js";
import { code, fenced, prose } from "./markdown/escape.js";
import { entrySection, ICON } from "./markdown/findings.js";
import { atMost, fitSections, type Section } from "./markdown/fit.js";
import { changeSection, glanceSection, removalSection } from "./markdown/outline.js";
import {
  acceptedTable,
  diffSection,
  imageTable,
  removalTable,
  unitTable,
  unrenderedTable,
  waivedTable,
} from "./markdown/tables.js";
import { countFindings, countRendered, findingsOf, shorten } from "./overview.js";
import type { Report } from "./report.js";
import type { Entry } from "./review/entries.js";
import { countRemovals, reviewOf } from "./review/review.js";

export interface MarkdownOptions {
  /** In bytes. Default: what a GitHub comment holds. */
  limit?: number;
  /** Turns locations into links: the address to which `/COMMIT/FILE` is added. */
  blobUrl?: string;
  /** Where the page of this report is kept. */
  pageUrl?: string;
}

export function formatMarkdown(
  report: Report,
  { limit = GITHUB_COMMENT_BYTES, blobUrl, pageUrl }: MarkdownOptions = {},
): string {
  const link = pageUrl === undefined ? "" : `[Open the full report](<${pageUrl}>)\n\n`;
  const top = `### ${verdict(report)}\n\n${link}`;
  const bottom = `<sub>${[coverage(report), ...foldNotes(report.folded)].join(" · ")}</sub>\n`;
  const review = reviewOf(report);
  const { grave, cascades, unchecked, notices, needsGlance } = review;
  const entries = (severity: Severity, some: Entry[]) => entrySection(severity, some, report, blobUrl);
  const tables = [removalTable, unitTable, imageTable, waivedTable, unrenderedTable, diffSection];
  const sections = [
    ...(needsGlance ? [glanceSection(report, review)] : []),
    entries("error", grave),
    entries("warning", grave),
    atMost(FOLDED_ITEMS, acceptedTable(report)),
    removalSection(report, cascades),
    entries("warning", unchecked),
    changeSection(report),
    entries("notice", notices),
    ...tables.map((table) => atMost(FOLDED_ITEMS, table(report))),
    noteSection(report),
  ];
  return top + fitSections(sections, limit - Buffer.byteLength(top + bottom)) + bottom;
}

/** Takes the place of a report, so that an earlier verdict does not stand for a commit that was never checked. */
export function formatMarkdownFailure(reason: string): string {
  return `### ${ICON.error} prunecheck could not check this change\n\n${fenced(shorten(reason, MESSAGE_CHARACTERS))}\n`;
}

function verdict(report: Report): string {
  const worst = (["error", "warning"] as const).find((severity) => findingsOf(report, severity).length > 0);
  const shard = report.shard ? ` (shard ${report.shard.index}/${report.shard.count})` : "";
  const calm = report.partlyChecked ? ICON.warning : "✅";
  return `${worst ? ICON[worst] : calm} prunecheck${shard}: ${countFindings(report)} · ${countRemovals(report)}`;
}

function coverage({ base, head, variants, changelog }: Report): string {
  const side = ({ label, commit }: Report["base"]) => code(commit?.slice(0, 8) ?? label);
  const only = variants.length === 1 ? variants[0] : undefined;
  return [
    countRendered({ variants }, only && code(only.name)),
    changelog && `changelog: ${changelog.status}`,
    `${side(base)} → ${side(head)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function noteSection({ notes }: Report): Section {
  const items = notes.map((note) => `> **Note:** ${prose(shorten(note, MESSAGE_CHARACTERS))}\n\n`);
  return { noun: "note", opening: "", items, closing: "" };
}
