// A finding's parts, and the one place where they become its message.
import { groupBy, uniqueBy } from "../support/collections.js";

const LABELS = [
  ...["denied by", "why", "set off by", "owners", "result", "note"],
  ...["unknown", "at", "cause", "files", "takes along", "found", "when"],
  ...["at stake", "still used by", "also hits"],
] as const;
export type Label = (typeof LABELS)[number];

export interface Detail {
  label?: Label;
  text: string;
  /** Where the detail holds for only some of the finding's variants: those. */
  variants?: string[];
}

export interface Fix extends Omit<Detail, "label"> {
  /** Text to paste, which keeps its form. */
  snippet?: string;
}

export interface Explanation {
  /** Stands alone. */
  headline: string;
  details: Detail[];
  /** What to do. There is more than one only where the variants need different ones. */
  fixes: Fix[];
  /** The `Prunecheck-Accept:` lines that let the finding pass, one for each of its objects. */
  acceptWith?: string[];
}

export const HOW_TO_ACCEPT = "if this is meant, put this in the description or in a commit message:";

/** A text stands for a detail without a label. Absent parts are left out. */
type Part = Detail | { fix: Fix } | string | false | undefined;

export const detail = (label: Label, text: string): Detail => ({ label, text });
export const toFix = (text: string, snippet?: string): { fix: Fix } => ({ fix: { text, snippet } });

export function explain(headline: string, ...parts: (Part | Part[])[]): Explanation {
  const present = parts.flat().flatMap((part) => (!part ? [] : typeof part === "string" ? [{ text: part }] : [part]));
  return {
    headline,
    details: present.flatMap((part) => ("fix" in part ? [] : part)),
    fixes: present.flatMap((part) => ("fix" in part ? part.fix : [])),
  };
}

export const prefixOf = (label: Label | "fix"): string => (label === "denied by" ? label : `${label}:`);

export function printExplanation({ headline, details, fixes, acceptWith }: Explanation): string {
  const line = (label: Label | "fix" | undefined, { text, variants }: Detail) =>
    `${label ? `${prefixOf(label)} ` : ""}${text}${variants ? ` (on ${variants.join(", ")})` : ""}`;
  return [
    headline,
    ...details.map((part) => line(part.label, part)),
    ...fixes.flatMap((fix) => [line("fix", fix), ...(fix.snippet === undefined ? [] : [fix.snippet])]),
    // Indented any further, a pasted line would be a code block.
    ...(acceptWith ? [HOW_TO_ACCEPT, ...acceptWith] : []),
  ].join("\n");
}

/** The two fields of a finding that say what it is. */
export const worded = (explanation: Explanation) => ({ message: printExplanation(explanation), explanation });

/** A report of the first release has only the message, from which the parts are read back. */
export function explanationOf(finding: {
  message: string;
  explanation?: Explanation;
  variants: string[];
}): Explanation {
  if (finding.explanation) return finding.explanation;
  const [headline = "", ...lines] = finding.message.split("\n");
  const explanation: Explanation = { headline, details: [], fixes: [] };
  for (const line of lines) {
    const scope = / \(on ([^()]+)\)$/.exec(line);
    const names = scope?.[1]?.split(", ");
    const variants = names?.every((name) => finding.variants.includes(name)) ? names : undefined;
    const label = [...LABELS, "fix" as const].find((known) => line.startsWith(`${prefixOf(known)} `));
    const text = line.slice(label ? prefixOf(label).length + 1 : 0, variants && scope?.index);
    const fix = explanation.fixes.at(-1);
    if (label === "fix") explanation.fixes.push({ text, variants });
    else if (fix) fix.snippet = fix.snippet === undefined ? line : `${fix.snippet}\n${line}`;
    else explanation.details.push({ label, text, variants });
  }
  return explanation;
}

/** One explanation for several variants. A part that only some of them have says which. */
export function joinExplanations(
  first: Explanation,
  members: { explanation: Explanation; variants: string[] }[],
): Explanation {
  const join = <T extends Detail>(partsOf: (explanation: Explanation) => T[]): T[] => {
    const all = members.flatMap(({ explanation, variants }) =>
      uniqueBy(partsOf(explanation), (part) => JSON.stringify(part)).map((part) => ({ part, variants })),
    );
    return Array.from(groupBy(all, ({ part }) => JSON.stringify(part)).values(), (holders) =>
      holders.length === members.length
        ? holders[0].part
        : { ...holders[0].part, variants: holders.flatMap(({ variants }) => variants) },
    );
  };
  return {
    headline: first.headline,
    details: join(({ details }) => details),
    fixes: join(({ fixes }) => fixes),
    ...joinAcceptLines(members.map(({ explanation }) => explanation)),
  };
}

export function joinAcceptLines(explanations: Explanation[]): Pick<Explanation, "acceptWith"> {
  const lines = new Set(explanations.flatMap(({ acceptWith = [] }) => acceptWith));
  return lines.size > 0 ? { acceptWith: [...lines] } : {};
}
