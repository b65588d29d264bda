import { templateEntry } from "../changelog/draft.js";
import type { ChangelogValidation } from "../changelog/validate.js";
import { formatLocation } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import { plural } from "../support/text.js";

/** `file` names the description in front of each problem. */
export function formatChangelogText({ result, problems, sections, note }: ChangelogValidation, file: string): string {
  const { status, entries } = result;
  const valid = entries.map(({ sections: names, type, summary, impactLevel }) => {
    const level = impactLevel === "default" ? "" : `, ${impactLevel} impact`;
    return `${names.join(", ")} (${type}${level}): ${summary.replace(/\s*\n\s*/g, " ")}`;
  });
  const lines = [
    ...problems.map(
      ({ kind, line, message }) => `${formatLocation({ file, line })}: error: ${message} [changelog-${kind}]`,
    ),
    ...(status === "valid" ? [...valid, "", "The changelog is valid."] : []),
    ...(status === "invalid" ? ["", `${plural(problems.length, "error")}.`] : []),
    ...(status === "missing" ? ["fix: fill this in and add it to the description", templateEntry(sections)] : []),
    ...(note === undefined ? [] : [note]),
  ];
  return `${inert(lines.join("\n"))}\n`;
}
