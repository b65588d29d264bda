import { inertJson } from "./inert-json.js";
import { fullMessage, placeInHead, withFingerprints } from "./overview.js";
import type { Report } from "./report.js";

const SEVERITY = { error: "critical", warning: "minor", notice: "info" };

/** GitLab's Code Quality report. */
export function formatGitlab(report: Report): string {
  return inertJson(
    withFingerprints(report.findings).map(({ finding, fingerprint }) => {
      const { file, line } = placeInHead(finding);
      return {
        description: fullMessage(finding),
        check_name: finding.rule,
        fingerprint,
        severity: SEVERITY[finding.severity],
        location: { path: file, lines: { begin: line } },
      };
    }),
  );
}
