import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  countChanges
} from "./chunk-OHWO2OPE.js";
import {
  code,
  describeVariants,
  fenced,
  fitSections,
  htmlCode,
  imageTable,
  prose,
  unitTable
} from "./chunk-DU5BDE6C.js";
import "./chunk-V62VZZNX.js";
import {
  CELL_CHARACTERS,
  GITHUB_COMMENT_BYTES,
  PATCH_CHARACTERS
} from "./chunk-RJFSRKVA.js";
import {
  countRendered,
  shorten
} from "./chunk-X54JYK2P.js";
import "./chunk-TN2PGPBE.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/report/diff-markdown.ts
var MOST_OPEN_DIFFS = 10;
function formatDiffMarkdown(report, limit = GITHUB_COMMENT_BYTES) {
  const all = report.variants.map(({ name }) => name);
  const where = (variants) => all.length > 1 && `variants: ${describeVariants(variants, all)}`;
  const sentence = (text) => prose(shorten(text, CELL_CHARACTERS));
  const gapItem = ({ object, side, reason, remedy, variants }) => {
    const headline = `**Not compared:** ${code(formatRef(object))} is not rendered on the ${side}`;
    return `> ${joined([headline, sentence(reason), remedy && `**Fix:** ${sentence(remedy)}`, where(variants)])}

`;
  };
  const details = report.diffs.length > MOST_OPEN_DIFFS ? "<details>" : "<details open>";
  const diffItem = ({ object, owner, previousOwner, change, variants, patch }) => {
    const facts = joined([
      owner && `rendered by ${code(formatRef(owner))}`,
      previousOwner && `moved from ${code(formatRef(previousOwner))}`,
      where(variants)
    ]);
    const blocks = [facts, patch && fenced(shorten(patch, PATCH_CHARACTERS), "diff")].filter(Boolean);
    return `${details}<summary>${htmlCode(formatRef(object))} ${change}</summary>

${blocks.join("\n\n")}

</details>

`;
  };
  const sections = [
    unitTable(report),
    imageTable(report),
    bare("unrendered unit", report.gaps.map(gapItem)),
    bare("diff", report.diffs.map(diffItem)),
    bare(
      "note",
      report.notes.map((note) => `> **Note:** ${sentence(note)}

`)
    )
  ];
  const [top, bottom] = [`### prunecheck diff: ${countChanges(report)}

`, `<sub>${countRendered(report)}</sub>
`];
  return top + fitSections(sections, limit - Buffer.byteLength(top + bottom)) + bottom;
}
var joined = (parts) => parts.filter(Boolean).join(" \xB7 ");
var bare = (noun, items) => ({ noun, opening: "", items, closing: "" });
export {
  formatDiffMarkdown
};
