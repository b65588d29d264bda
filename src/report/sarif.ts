import { formatRef } from "../kube/object.js";
import { RULES } from "../rules/all.js";
import type { Finding } from "../rules/finding.js";
import { inertJson } from "./inert-json.js";
import {
  acceptedAsNotices,
  encodePath,
  fullMessage,
  PARTLY_CHECKED,
  placeInHead,
  withFingerprints,
} from "./overview.js";
import type { Report } from "./report.js";

const LEVEL = { error: "error", warning: "warning", notice: "note" };

/** SARIF 2.1.0. Waived findings are left out, because GitHub ignores `suppressions` and would open an alert for each. */
export function formatSarif(report: Report): string {
  const rules = RULES.map(({ id, severity, summary, explanation }) => ({
    id,
    shortDescription: { text: summary },
    fullDescription: { text: summary },
    help: { text: explanation },
    defaultConfiguration: { level: LEVEL[severity] },
  }));
  const accepted = acceptedAsNotices(report).map(({ rule, message }) => `${rule} ${message}`);
  const notifications = [...(report.partlyChecked ? [PARTLY_CHECKED] : []), ...accepted, ...report.notes].map(
    (note) => ({
      level: "note",
      message: plainMessage(note),
    }),
  );
  const run = {
    tool: { driver: { name: "prunecheck", rules } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
    results: withFingerprints(report.findings).map(resultOf),
  };
  return inertJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}

function resultOf({ finding, fingerprint }: { finding: Finding; fingerprint: string }) {
  const { file, line } = placeInHead(finding);
  const uri = encodePath(file);
  const location = {
    physicalLocation: { artifactLocation: { uri, uriBaseId: "%SRCROOT%" }, region: { startLine: line } },
    logicalLocations: finding.object && [{ fullyQualifiedName: formatRef(finding.object), kind: "resource" }],
  };
  return {
    ruleId: finding.rule,
    level: LEVEL[finding.severity],
    message: plainMessage(fullMessage(finding)),
    locations: [location],
    // GitHub's upload action computes `primaryLocationLineHash` itself, and warns about any other value.
    partialFingerprints: { "prunecheck/v1": fingerprint },
    properties: { variants: finding.variants },
  };
}

/** Even in plain SARIF text, `[a](b)` is a link and `{0}` a placeholder. */
function plainMessage(text: string): { text: string } {
  return { text: text.replace(/\]\(/g, "] (").replace(/\{\d+\}/g, "{$&}") };
}
