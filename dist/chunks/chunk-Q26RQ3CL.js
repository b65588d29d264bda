import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  listed
} from "./chunk-BQQ7F547.js";
import {
  require_dist
} from "./chunk-BJTFF4RQ.js";
import {
  textAt
} from "./chunk-XHGJUXA6.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/changelog/draft.ts
var import_yaml = __toESM(require_dist(), 1);
var NAMES_IN_A_SUMMARY = 4;
function draftEntry({ sections, forcedLevels, units, highImpact }) {
  const [removed, added, changed] = [names(units.removed), names(units.added), names(units.changed)];
  const subjects = removed.length + added.length > 0 ? [...removed, ...added] : changed;
  const levelOf = (section) => textAt(forcedLevels, section);
  const fitting = sections.filter((section) => highImpact.length === 0 || (levelOf(section) ?? "high") === "high");
  const matching = fitting.filter((section) => subjects.some((name) => concerns(name, section)));
  const chosen = matching.length > 0 ? matching : [fitting[0] ?? sections[0] ?? subjects[0] ?? "general"];
  const clauses = Object.entries({ remove: removed, add: added, update: changed }).filter(([, group]) => group.length > 0).map(([verb, group]) => `${verb} ${listed(group, NAMES_IN_A_SUMMARY)}`);
  const summary = sentence(clauses.join("; ") || "no unit changes");
  const high = highImpact.length > 0 || chosen.some((section) => levelOf(section) === "high");
  const entry = {
    section: chosen.join(", "),
    type: added.length > 0 ? "feature" : "chore",
    summary,
    ...high && { impact_level: "high", impact: impactOf([...new Set(highImpact)]) || summary }
  };
  return fencedEntry(entry, matching.length === 0 ? sections : []);
}
function templateEntry(sections) {
  return fencedEntry({ section: sections[0] ?? "general", type: "fix", summary: "<what changes for users>" }, sections);
}
function fencedEntry(entry, choices) {
  const lines = Object.entries(entry).map(([key, value]) => (0, import_yaml.stringify)({ [key]: oneLine(value) }, { lineWidth: 0 }));
  if (choices.length > 1) lines.unshift(`# Sections: ${oneLine(listed(choices))}
`);
  return `\`\`\`changes
${lines.join("")}\`\`\``;
}
var names = (refs) => [...new Set(refs.map(({ name }) => name))].sort();
var oneLine = (text) => text.replace(/[\s\p{Cc}]+/gu, " ");
var sentence = (text) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");
function concerns(unit, section) {
  return section.length > 2 ? unit.includes(section) : unit.split(/[-._]/).includes(section);
}
function impactOf(facts) {
  const objects = facts.filter((fact) => !fact.includes(" "));
  const sentences = facts.filter((fact) => fact.includes(" "));
  if (objects.length > 0) sentences.unshift(`the upgrade removes ${listed(objects, NAMES_IN_A_SUMMARY)}`);
  return sentences.slice(0, NAMES_IN_A_SUMMARY).map(sentence).join(" ");
}

export {
  draftEntry,
  templateEntry
};
