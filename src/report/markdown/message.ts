// Lays out a finding's message, which is written for a terminal.
import { fenced, prose } from "./escape.js";
import { describeVariants } from "./variants.js";

const LABEL = /^(denied by|(?:why|set off by|owners|result|note|fix):) (.*)/;
const CHAINS = ["set off by:", "owners:"];

/** The first sentence, and the lines that follow it. */
export function splitMessage(message: string): { headline: string; details: string[] } {
  const [headline = "", ...details] = message.replace(/^([^\n"`]*?\p{Ll})\. (?=\p{Lu})/u, "$1\n").split("\n");
  return { headline: capitalized(prose(headline)), details };
}

/** Each line is a sentence. Indented and fenced lines are something to paste, and keep their form. */
export function formatDetails(lines: string[], variants: string[]): string[] {
  const runs: { verbatim: boolean; lines: string[] }[] = [];
  let inFence = false;
  for (const line of lines) {
    const isFence = line.startsWith("```");
    // A fence that a policy's message leaves open must not swallow the fix.
    if (line.startsWith("fix: ")) inFence = false;
    const last = runs.at(-1);
    const verbatim = inFence || isFence || (line.trim() === "" ? last?.verbatim === true : /^\s/.test(line));
    if (isFence) inFence = !inFence;
    if (last?.verbatim === verbatim) last.lines.push(line);
    else runs.push({ verbatim, lines: [line] });
  }
  const bullets = (sentences: string[]) => sentences.flatMap((line) => (line.trim() ? bullet(line, variants) : []));
  return runs.map((run) => (run.verbatim ? fenced(dedent(run.lines)) : bullets(run.lines).join("\n"))).filter(Boolean);
}

/** A line that holds for only some variants ends with their names. */
function bullet(line: string, variants: string[]): string {
  const scope = / \(on ([^()]+)\)$/.exec(line);
  const names = scope?.[1]?.split(", ") ?? [];
  if (!scope || !names.every((name) => variants.includes(name))) return `- ${sentence(line)}`;
  return `- ${sentence(line.slice(0, scope.index))} · on ${describeVariants(names, variants)}`;
}

function sentence(line: string): string {
  const [, label, rest = ""] = LABEL.exec(line) ?? [];
  if (label === undefined) return capitalized(prose(line));
  const text = CHAINS.includes(label) ? rest.split(" > ").map(prose).join(" → ") : prose(rest);
  return `**${capitalized(label)}** ${text}`;
}

/** Leaves alone a first word that may be a name, such as `helm-controller`. */
function capitalized(text: string): string {
  return text.replace(/^[a-z](?=[a-z]*(?: |:$))/, (letter) => letter.toUpperCase());
}

function dedent(lines: string[]): string {
  const depths = lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);
  const common = Math.min(...depths);
  return lines.map((line) => line.slice(common)).join("\n");
}
