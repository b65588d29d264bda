import type { ObjectDiff } from "../diff/model.js";
import { formatRef } from "../kube/object.js";
import { countChanges, type DiffGap, type DiffReport } from "./diff-report.js";
import { CELL_CHARACTERS, GITHUB_COMMENT_BYTES, PATCH_CHARACTERS } from "./limits.js";
import { code, fenced, htmlCode, prose } from "./markdown/escape.js";
import { fitSections, type Section } from "./markdown/fit.js";
import { imageTable, unitTable } from "./markdown/tables.js";
import { describeVariants } from "./variants.js";
import { countRendered, shorten } from "./overview.js";

/** With more diffs than this, each starts folded. */
const MOST_OPEN_DIFFS = 10;

/** `limit` is in bytes. */
export function formatDiffMarkdown(report: DiffReport, limit = GITHUB_COMMENT_BYTES): string {
  const all = report.variants.map(({ name }) => name);
  const where = (variants: string[]) => all.length > 1 && `variants: ${describeVariants(variants, all, code)}`;
  const sentence = (text: string) => prose(shorten(text, CELL_CHARACTERS));
  const gapItem = ({ object, side, reason, remedy, variants }: DiffGap) => {
    const headline = `**Not compared:** ${code(formatRef(object))} is not rendered on the ${side}`;
    return `> ${joined([headline, sentence(reason), remedy && `**Fix:** ${sentence(remedy)}`, where(variants)])}\n\n`;
  };
  const details = report.diffs.length > MOST_OPEN_DIFFS ? "<details>" : "<details open>";
  const diffItem = ({ object, owner, previousOwner, change, variants, patch }: ObjectDiff) => {
    const facts = joined([
      owner && `rendered by ${code(formatRef(owner))}`,
      previousOwner && `moved from ${code(formatRef(previousOwner))}`,
      where(variants),
    ]);
    const blocks = [facts, patch && fenced(shorten(patch, PATCH_CHARACTERS), "diff")].filter(Boolean);
    return `${details}<summary>${htmlCode(formatRef(object))} ${change}</summary>\n\n${blocks.join("\n\n")}\n\n</details>\n\n`;
  };
  const sections = [
    unitTable(report, { open: true }),
    imageTable(report),
    bare("unrendered unit", report.gaps.map(gapItem)),
    bare("diff", report.diffs.map(diffItem)),
    bare(
      "note",
      report.notes.map((note) => `> **Note:** ${sentence(note)}\n\n`),
    ),
  ];
  const [top, bottom] = [`### prunecheck diff: ${countChanges(report)}\n\n`, `<sub>${countRendered(report)}</sub>\n`];
  return top + fitSections(sections, limit - Buffer.byteLength(top + bottom)) + bottom;
}

const joined = (parts: (string | false | undefined)[]) => parts.filter(Boolean).join(" · ");
const bare = (noun: Section["noun"], items: string[]): Section => ({ noun, opening: "", items, closing: "" });
