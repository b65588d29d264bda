import { groupBy } from "../support/collections.js";
import { plural } from "../support/text.js";
import { GITHUB_COMMENT_BYTES, MESSAGE_CHARACTERS } from "./limits.js";
import { code, fenced, prose } from "./markdown/escape.js";
import { findingSections, ICON } from "./markdown/findings.js";
import { fitSections, type Section } from "./markdown/fit.js";
import {
  acceptedTable,
  diffSection,
  imageTable,
  removalTable,
  unitTable,
  unrenderedTable,
  waivedTable,
} from "./markdown/tables.js";
import { countFindings, countObjects, countRendered, findingsOf, shorten } from "./overview.js";
import type { Report } from "./report.js";

export interface MarkdownOptions {
  /** In bytes. Default: what a GitHub comment holds. */
  limit?: number;
  /** Turns locations into links: the address to which `/COMMIT/FILE` is added. */
  blobUrl?: string;
}

export function formatMarkdown(
  report: Report,
  { limit = GITHUB_COMMENT_BYTES, blobUrl }: MarkdownOptions = {},
): string {
  const top = `### ${verdict(report)}\n\n`;
  const bottom = `<sub>${coverage(report)}</sub>\n`;
  const sections = [
    ...findingSections(report, blobUrl),
    acceptedTable(report),
    removalTable(report),
    unitTable(report),
    imageTable(report),
    waivedTable(report),
    unrenderedTable(report),
    diffSection(report),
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

function countRemovals({ removals, variants, partlyChecked }: Report): string {
  if (removals.length === 0) {
    const incomplete = partlyChecked ?? variants.some(({ coverage }) => coverage.notRendered.length > 0);
    return incomplete ? "nothing is removed from the rendered units" : "nothing is removed";
  }
  const byOutcome = groupBy(removals, ({ outcome }) => outcome);
  const troubled = ["blocked", "unknown"].flatMap((outcome) => {
    const some = byOutcome.get(outcome);
    return some ? `, ${countObjects(some)} ${outcome}` : [];
  });
  return plural(countObjects(removals), "removal") + troubled.join("");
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
