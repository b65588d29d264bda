import type { ObjectRef } from "../../kube/object.js";
import { explanationOf } from "../../rules/explanation.js";
import type { Finding, Location, Severity } from "../../rules/finding.js";
import { formatLocation } from "../../support/errors.js";
import { GRAPHS } from "../limits.js";
import { encodePath, findingsOf, SEVERITIES } from "../overview.js";
import type { Report } from "../report.js";
import { code, fenced, mermaidText } from "./escape.js";
import type { Section } from "./fit.js";
import { formatExplanation } from "./message.js";
import { describeVariants } from "./variants.js";

export const ICON: Record<Severity, string> = { error: "❌", warning: "⚠️", notice: "ℹ️" };

export function findingSections(report: Report, blobUrl: string | undefined): Section[] {
  const variants = report.variants.map(({ name }) => name);
  const cascades = report.findings.filter(({ rule, owners = [] }) => rule === "blocked-removal" && owners.length > 1);
  const drawn = new Set(cascades.slice(0, GRAPHS));

  const formatFinding = (finding: Finding) => {
    const facts = [
      code(finding.rule),
      finding.location && formatPlace(finding.location, report, blobUrl),
      finding.variants.length > 0 && `on ${describeVariants(finding.variants, variants)}`,
      finding.from !== undefined && `upgrading from ${code(finding.from)}`,
    ];
    const explanation = explanationOf(finding);
    const inGraph = drawn.has(finding);
    const details = explanation.details.filter((part) => !inGraph || part.label !== "owners" || part.variants);
    const { headline, blocks } = formatExplanation({ ...explanation, details }, variants);
    return [
      `#### ${ICON[finding.severity]} ${headline}`,
      facts.filter(Boolean).join(" · "),
      ...blocks,
      ...(inGraph ? [ownerGraph(finding)] : []),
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

function ownerGraph({ owners = [], object }: Finding): string {
  const chain = object ? [...owners, object] : owners;
  const last = chain.length - 1;
  const node = ({ kind, namespace, name }: ObjectRef, index: number) =>
    `  n${index}["${mermaidText(kind)}<br>${mermaidText(namespace ? `${namespace}/${name}` : name)}"]`;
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
