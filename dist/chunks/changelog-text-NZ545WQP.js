import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  templateEntry
} from "./chunk-Q26RQ3CL.js";
import "./chunk-BQQ7F547.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatLocation
} from "./chunk-BYAKE7AR.js";
import {
  plural
} from "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/report/changelog-text.ts
function formatChangelogText({ result, problems, sections, note }, file) {
  const { status, entries } = result;
  const valid = entries.map(({ sections: names, type, summary, impactLevel }) => {
    const level = impactLevel === "default" ? "" : `, ${impactLevel} impact`;
    return `${names.join(", ")} (${type}${level}): ${summary.replace(/\s*\n\s*/g, " ")}`;
  });
  const lines = [
    ...problems.map(
      ({ kind, line, message }) => `${formatLocation({ file, line })}: error: ${message} [changelog-${kind}]`
    ),
    ...status === "valid" ? [...valid, "", "The changelog is valid."] : [],
    ...status === "invalid" ? ["", `${plural(problems.length, "error")}.`] : [],
    ...status === "missing" ? ["fix: fill this in and add it to the description", templateEntry(sections)] : [],
    ...note === void 0 ? [] : [note]
  ];
  return `${inert(lines.join("\n"))}
`;
}
export {
  formatChangelogText
};
