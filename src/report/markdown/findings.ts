import type { ObjectRef } from "../../kube/object.js";
import type { Finding, Location, Severity } from "../../rules/finding.js";
import { formatLocation } from "../../support/errors.js";
import { GRAPHS, MESSAGE_CHARACTERS } from "../limits.js";
import { encodePath, findingsOf, SEVERITIES, shorten } from "../overview.js";
import type { Report } from "../report.js";
import { code, fenced, mermaidText, prose } from "./escape.js";
import type { Section } from "./fit.js";
import { describeVariants } from "./variants.js";

export const ICON: Record<Severity, string> = { error: "❌", warning: "⚠️", notice: "ℹ️" };

export function findingSections(report: Report, blobUrl: string | undefined): Section[] {
  const variants = report.variants.map(({ name }) => name);
  const cascades = report.findings.filter(({ rule, owners }) => rule === "blocked-removal" && owners?.length);
  const drawn = new Set(cascades.slice(0, GRAPHS));

  const formatFinding = (finding: Finding) => {
    const facts = [
      finding.location && formatPlace(finding.location, report, blobUrl),
      finding.variants.length > 0 && `variants: ${describeVariants(finding.variants, variants)}`,
      finding.from !== undefined && `upgrading from ${code(finding.from)}`,
      code(finding.rule),
    ];
    const [headline = "", ...details] = shorten(finding.message, MESSAGE_CHARACTERS).split("\n");
    return [
      `#### ${ICON[finding.severity]} ${prose(headline)}`,
      facts.filter(Boolean).join(" · "),
      ...formatDetails(details),
      ...(drawn.has(finding) ? [ownerGraph(finding)] : []),
      "",
    ].join("\n\n");
  };

  return SEVERITIES.map((severity) => {
    const items = findingsOf(report, severity).map(formatFinding);
    const folded = severity === "notice" && items.length > 2;
    const opening = folded ? `<details><summary>Notices (${items.length})</summary>\n\n` : "";
    return { noun: severity, opening, items, closing: folded ? "</details>\n\n" : "" };
  });
}

function formatPlace(location: Location, report: Report, blobUrl: string | undefined): string {
  const { commit } = report[location.side ?? "head"];
  const name = code(formatLocation(location));
  const url = blobUrl && commit && `${blobUrl}/${encodePath(`${commit}/${location.file}`)}#L${location.line}`;
  return (url ? `[${name}](${url})` : name) + (location.side ? " in the base" : "");
}

/** Each line is a sentence. Indented and fenced lines are something to paste, and keep their form. */
function formatDetails(lines: string[]): string[] {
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
  return runs
    .map((run) => (run.verbatim ? fenced(dedent(run.lines)) : run.lines.flatMap(formatSentence).join("\n")))
    .filter(Boolean);
}

function formatSentence(line: string): string[] {
  if (line.trim() === "") return [];
  return [line.startsWith("fix: ") ? `- **Fix:** ${prose(line.slice("fix: ".length))}` : `- ${prose(line)}`];
}

function dedent(lines: string[]): string {
  const depths = lines.map((line) => line.search(/\S/)).filter((depth) => depth >= 0);
  const common = Math.min(...depths);
  return lines.map((line) => line.slice(common)).join("\n");
}

function ownerGraph({ owners = [], object }: Finding): string {
  const chain = object ? [...owners, object] : owners;
  const last = chain.length - 1;
  const node = ({ kind, namespace, name }: ObjectRef, index: number) =>
    `  n${index}["${[kind, ...(namespace ? [`${namespace}/`] : []), name].map(mermaidText).join("<br>")}"]`;
  const edges = chain
    .slice(1)
    .map((_, index) => `  n${index} ${index + 1 === last ? "--x|delete denied|" : "-->|owns|"} n${index + 1}`);
  const direction = chain.length > 4 ? "TB" : "LR";
  const lines = [
    `flowchart ${direction}`,
    ...chain.map(node),
    ...edges,
    `  style n${last} stroke:#d1242f,stroke-width:3px`,
  ];
  return fenced(lines.join("\n"), "mermaid");
}
