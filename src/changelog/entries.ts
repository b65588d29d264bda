import { groupBy } from "../support/collections.js";
import type { Complain, EntryFields, FieldName } from "./fields.js";
import type { ChangelogEntry } from "./result.js";
import { IMPACT_LEVELS, splitNames, type Sections } from "./sections.js";
import { listed, unknownChoice } from "./wording.js";

const TYPES: readonly ChangelogEntry["type"][] = ["fix", "feature", "chore", "docs"];

/** What one document says: no entry if it is wrong, and several if its sections force different impact levels. */
export function toEntries({ line, fields }: EntryFields, known: Sections, complain: Complain): ChangelogEntry[] {
  const problems: [line: number, message: string][] = [];
  const missing = (name: FieldName, hint: string) => problems.push([line, `the entry needs "${name}": ${hint}`]);
  const choose = <T extends string>(name: FieldName, typed: string, choices: readonly T[]) => {
    const chosen = choices.find((choice) => choice === typed);
    if (!chosen) problems.push([fields[name]?.line ?? line, unknownChoice(name, typed, choices)]);
    return chosen;
  };

  const choices = [...known.keys()];
  const sections = splitNames(fields.section?.value ?? "");
  if (sections.length === 0) missing("section", known.size > 0 ? `one of ${listed(choices)}` : "the part that changes");
  if (known.size > 0) for (const section of sections) choose("section", section, choices);

  if (!fields.type) missing("type", `one of ${listed(TYPES)}`);
  const type = fields.type && choose("type", fields.type.value, TYPES);

  for (const name of ["summary", "impact"] as const) {
    const field = fields[name];
    if (field && /^<[^<>]* [^<>]*>$/.test(field.value))
      problems.push([field.line, `${name} still holds the template's placeholder`]);
  }
  if (!fields.summary) missing("summary", "one line on what changes for users");

  const stated = choose("impact_level", fields.impact_level?.value ?? "default", IMPACT_LEVELS) ?? "default";
  const levelOf = (section: string) => known.get(section) ?? stated;
  const high = sections.find((section) => levelOf(section) === "high");
  if (high !== undefined && !fields.impact) {
    const cause = stated === "high" ? "impact_level is high" : `the section "${high}" forces impact_level high`;
    problems.push([
      fields.impact_level?.line ?? line,
      `${cause}, so the entry needs "impact": what users should expect`,
    ]);
  }

  for (const problem of problems) complain(...problem);
  const { summary, impact } = fields;
  if (problems.length > 0 || !type || !summary) return [];
  return Array.from(groupBy(sections, levelOf).values(), (group) => ({
    sections: group,
    type,
    summary: summary.value,
    impactLevel: levelOf(group[0]),
    ...(impact && { impact: impact.value }),
  }));
}
