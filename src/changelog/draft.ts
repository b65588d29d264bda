import { posix } from "node:path";
import { stringify } from "yaml";
import type { ObjectRef } from "../kube/object.js";
import { textAt } from "../support/data.js";
import type { ChangelogResult } from "./result.js";
import { listed } from "./wording.js";

export interface DraftFacts {
  /** The valid sections, the best guess first. Empty when any name will do. */
  sections: string[];
  forcedLevels?: ChangelogResult["forcedLevels"];
  units: { added: ObjectRef[]; removed: ObjectRef[]; changed: ObjectRef[] };
  /** The folders of the configuration's roots whose own objects change. */
  changedRoots?: string[];
  /** What makes the impact high: sentences, or the names of objects that are deleted. */
  highImpact: string[];
}

const NAMES_IN_A_SUMMARY = 4;

/** A valid, fenced entry that says what the rendered change does, for the author to paste and reword. */
export function draftEntry({ sections, forcedLevels, units, changedRoots = [], highImpact }: DraftFacts): string {
  const [removed, added] = [names(units.removed), names(units.added)];
  const roots =
    removed.length + added.length > 0 ? [] : changedRoots.map((path) => ({ name: posix.basename(path) || "root" }));
  const changed = names([...units.changed, ...roots]);
  // A unit's parent changes whenever the unit comes or goes, and is not what the change is about.
  const subjects = removed.length + added.length > 0 ? [...removed, ...added] : changed;
  const levelOf = (section: string) => textAt(forcedLevels, section);
  const fitting = sections.filter((section) => highImpact.length === 0 || (levelOf(section) ?? "high") === "high");
  const matching = fitting.filter((section) => subjects.some((name) => concerns(name, section)));
  const chosen = matching.length > 0 ? matching : [fitting[0] ?? sections[0] ?? subjects[0] ?? "general"];
  const clauses = Object.entries({ remove: removed, add: added, update: changed })
    .filter(([, group]) => group.length > 0)
    .map(([verb, group]) => `${verb} ${listed(group, NAMES_IN_A_SUMMARY)}`);
  const summary = sentence(clauses.join("; ") || "no rendered object changes");
  const high = highImpact.length > 0 || chosen.some((section) => levelOf(section) === "high");
  const entry = {
    section: chosen.join(", "),
    type: added.length > 0 ? "feature" : "chore",
    summary,
    ...(high && { impact_level: "high", impact: impactOf([...new Set(highImpact)]) || summary }),
  };
  return fencedEntry(entry, matching.length === 0 ? sections : []);
}

/** An entry to fill in, for when nothing is known of the change. It is not valid until its summary is written. */
export function templateEntry(sections: string[]): string {
  return fencedEntry({ section: sections[0] ?? "general", type: "fix", summary: "<what changes for users>" }, sections);
}

function fencedEntry(entry: Record<string, string>, choices: string[]): string {
  // Every value is one line that follows its key, so none can close the fence.
  const lines = Object.entries(entry).map(([key, value]) => stringify({ [key]: oneLine(value) }, { lineWidth: 0 }));
  if (choices.length > 1) lines.unshift(`# Sections: ${oneLine(listed(choices))}\n`);
  return `\`\`\`changes\n${lines.join("")}\`\`\``;
}

const names = (refs: { name: string }[]) => [...new Set(refs.map(({ name }) => name))].sort();
const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ");
const sentence = (text: string) => text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, ".");

/** `coredns` and `dns-cache` concern the section `dns`; a very short section must be a whole word. */
function concerns(unit: string, section: string): boolean {
  return section.length > 2 ? unit.includes(section) : unit.split(/[-._]/).includes(section);
}

function impactOf(facts: string[]): string {
  const objects = facts.filter((fact) => !fact.includes(" "));
  const sentences = facts.filter((fact) => fact.includes(" "));
  if (objects.length > 0) sentences.unshift(`the upgrade removes ${listed(objects, NAMES_IN_A_SUMMARY)}`);
  return sentences.slice(0, NAMES_IN_A_SUMMARY).map(sentence).join(" ");
}
