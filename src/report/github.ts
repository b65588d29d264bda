import type { Finding, Severity } from "../rules/finding.js";
import { inert } from "../support/terminal.js";
import { ANNOTATION_CHARACTERS } from "./limits.js";
import {
  acceptedAsNotices,
  findingsOf,
  fullMessage,
  PARTLY_CHECKED,
  SEVERITIES,
  shorten,
  titleOf,
} from "./overview.js";
import type { Report } from "./report.js";

/** Workflow commands, one a finding. GitHub marks ten of each severity in a step and only logs the others. */
export function formatGithub(report: Report): string {
  const headline = report.partlyChecked ? annotation("notice", PARTLY_CHECKED, { title: "prunecheck" }) : "";
  const findings = [...SEVERITIES.flatMap((severity) => findingsOf(report, severity)), ...acceptedAsNotices(report)];
  return headline + findings.map(annotateFinding).join("");
}

function annotateFinding(finding: Finding): string {
  const { location } = finding;
  return annotation(finding.severity, fullMessage(finding), {
    title: titleOf(finding),
    file: location?.file,
    line: location?.side === "base" ? undefined : location?.line,
  });
}

export function annotation(
  severity: Severity,
  message: string,
  properties: { title: string; file?: string; line?: number },
): string {
  const pairs = Object.entries<string | number | undefined>(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${inert(String(value)).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  const text = shorten(inert(message), ANNOTATION_CHARACTERS).replace(/[%\r\n]/g, encodeURIComponent);
  return `::${severity} ${pairs.join(",")}::${text}\n`;
}
