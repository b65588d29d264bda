import { matchesName } from "../config/pattern.js";
import type { ChangelogConfig } from "../config/schema.js";
import type { FileTree } from "../git/file-tree.js";
import { changesBlocks, nearMiss, type ChangesBlock } from "./blocks.js";
import { toEntries } from "./entries.js";
import { readFields } from "./fields.js";
import { MAX_ENTRIES_LENGTH, MAX_PROBLEMS } from "./limits.js";
import { readMarkdown, type Markdown } from "./markdown.js";
import type { ChangelogResult, Description } from "./result.js";
import { knownSections, type Sections } from "./sections.js";

export interface ChangelogProblem {
  kind: "missing" | "invalid";
  /** The line in the description. */
  line?: number;
  message: string;
}

export interface ChangelogValidation {
  result: ChangelogResult;
  problems: ChangelogProblem[];
  /** The valid sections, those that force an impact level last. Empty when any name will do. */
  sections: string[];
  /** Why the description was not checked, or not all of it. */
  note?: string;
}

type Verdict = Omit<ChangelogValidation, "sections">;

export async function validateChangelog(
  description: Description | undefined,
  settings: ChangelogConfig,
  tree: FileTree,
): Promise<ChangelogValidation> {
  const known = knownSections(settings, tree);
  const sections = [...known.keys()].sort((a, b) => Number(Boolean(known.get(a))) - Number(Boolean(known.get(b))));
  if (!description)
    return { sections, ...unchecked("skipped", "The changelog check was skipped: no description is at hand.") };
  const excuse = exemption(description, settings.exempt);
  if (excuse) return { sections, ...unchecked("exempt", `No changelog entry is needed: ${excuse} is exempt.`) };
  return { sections, ...judge(await readMarkdown(description.text), description.truncated ?? false, known) };
}

function unchecked(status: "skipped" | "exempt", note: string): Verdict {
  return { result: { status, entries: [] }, problems: [], note };
}

function exemption({ author, labels = [] }: Description, exempt: ChangelogConfig["exempt"]): string | undefined {
  const matches = (patterns: string[], name: string) =>
    patterns.some((pattern) => matchesName(pattern.toLowerCase(), name.toLowerCase()));
  if (author && matches(exempt.authors, author)) return `the author "${author}"`;
  const label = labels.find((name) => matches(exempt.labels, name));
  return label === undefined ? undefined : `the label "${label}"`;
}

function judge(markdown: Markdown, truncated: boolean, known: Sections): Verdict {
  // Where the text was cut inside a block, what is left of that block proves nothing.
  const blocks = changesBlocks(markdown).filter(({ closed }) => closed || !truncated);
  if (blocks.length > 0) {
    const note = "The description was cut short; changelog entries after the cut were not checked.";
    return { ...checkBlocks(blocks, known), ...(truncated && { note }) };
  }
  if (truncated)
    return unchecked(
      "skipped",
      "The changelog check was skipped: the description was cut short before any whole entry.",
    );
  const forcedLevels = Object.fromEntries([...known].flatMap(([name, level]) => (level ? [[name, level]] : [])));
  return { result: { status: "missing", entries: [], forcedLevels }, problems: [missingEntry(markdown)] };
}

function checkBlocks(blocks: ChangesBlock[], known: Sections): Verdict {
  const problems: (ChangelogProblem & { line: number })[] = [];
  const complain = (line: number, message: string) => void problems.push({ kind: "invalid", line, message });
  const entries: ChangelogResult["entries"] = [];
  let length = 0;
  for (const block of blocks) {
    length += block.text.length;
    if (length > MAX_ENTRIES_LENGTH)
      complain(block.line, `the entries are longer than ${MAX_ENTRIES_LENGTH} characters`);
    if (length > MAX_ENTRIES_LENGTH || problems.length >= MAX_PROBLEMS) break;
    for (const fields of readFields(block, complain)) entries.push(...toEntries(fields, known, complain));
  }
  return {
    result: { status: problems.length > 0 ? "invalid" : "valid", entries },
    problems: problems.sort((a, b) => a.line - b.line).slice(0, MAX_PROBLEMS),
  };
}

function missingEntry(markdown: Markdown): ChangelogProblem {
  const miss = nearMiss(markdown);
  const sentences = [
    "The description has no changelog entry.",
    miss && `Line ${miss.line} looks like one, but it ${miss.reason}.`,
    "An entry stands between a line ```changes and a line ```, and has section, type and summary.",
  ];
  return { kind: "missing", ...(miss && { line: miss.line }), message: sentences.filter(Boolean).join(" ") };
}
