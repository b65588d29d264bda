// Lays out the parts of a finding.
import { type Detail, type Explanation, HOW_TO_ACCEPT, type Label, prefixOf } from "../../rules/explanation.js";
import { MESSAGE_CHARACTERS } from "../limits.js";
import { shorten } from "../overview.js";
import { code, fenced, prose } from "./escape.js";
import { describeVariants } from "../variants.js";

const CHAINS = ["set off by", "owners"];

type Line = Omit<Detail, "label"> & { label?: Label | "fix" };

/** The first sentence of the headline, and the blocks that follow it. */
export function formatExplanation({ headline, details, fixes, acceptWith }: Explanation, variants: string[]) {
  const [title = "", ...rest] = shorten(headline, MESSAGE_CHARACTERS)
    .replace(/^([^\n"`]*?\p{Ll})\. (?=\p{Lu})/u, "$1\n")
    .split("\n");
  const parts: Line[] = [
    ...rest.map((text) => ({ text })),
    ...details,
    ...fixes.flatMap(({ snippet, ...fix }) => [
      { ...fix, label: "fix" as const },
      ...(snippet ? [{ text: snippet }] : []),
    ]),
  ];
  const isTooLong = parts.reduce((sum, { text }) => sum + text.length, 0) > MESSAGE_CHARACTERS;
  const room = isTooLong ? Math.max(80, Math.floor(MESSAGE_CHARACTERS / parts.length)) : MESSAGE_CHARACTERS;
  const lines = parts.flatMap((part) =>
    shorten(part.text, room)
      .split("\n")
      .map((text, index): Line => (index === 0 ? { ...part, text } : { text })),
  );
  const toPaste = acceptWith ? [capitalized(HOW_TO_ACCEPT), fenced(acceptWith.join("\n"))] : [];
  return { headline: capitalized(prose(title)), blocks: [...formatLines(lines, variants), ...toPaste] };
}

/** Each line is a sentence. Indented and fenced lines are something to paste, and keep their form. */
function formatLines(lines: Line[], variants: string[]): string[] {
  const runs: { verbatim: boolean; lines: Line[] }[] = [];
  let inFence = false;
  for (const line of lines) {
    const { label, text } = line;
    const isFence = !label && text.startsWith("```");
    // A fence that a policy's message leaves open must not swallow the parts after it.
    if (label) inFence = false;
    const last = runs.at(-1);
    const verbatim =
      !label && (inFence || isFence || (text.trim() === "" ? last?.verbatim === true : /^\s/.test(text)));
    if (isFence) inFence = !inFence;
    if (last?.verbatim === verbatim) last.lines.push(line);
    else runs.push({ verbatim, lines: [line] });
  }
  const bullet = (line: Line) =>
    `- ${sentence(line)}${line.variants ? ` · on ${describeVariants(line.variants, variants, code)}` : ""}`;
  const blocks = runs.map((run) =>
    run.verbatim
      ? fenced(dedent(run.lines.map(({ text }) => text)))
      : run.lines.flatMap((line) => (line.label !== undefined || line.text.trim() ? bullet(line) : [])).join("\n"),
  );
  return blocks.filter(Boolean);
}

function sentence({ label, text }: Line): string {
  if (!label) return capitalized(prose(text));
  return `**${capitalized(prose(prefixOf(label)))}** ${CHAINS.includes(label) ? text.split(" > ").map(prose).join(" → ") : prose(text)}`;
}

/** Leaves alone a first word that may be a name, such as `helm-controller`. */
export function capitalized(text: string): string {
  return text.replace(/^[a-z](?=[a-z]*(?: |:?$))/, (letter) => letter.toUpperCase());
}

function dedent(lines: string[]): string {
  const depths = lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);
  const common = Math.min(...depths);
  return lines.map((line) => line.slice(common)).join("\n");
}
