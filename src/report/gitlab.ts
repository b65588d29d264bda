import type { Finding } from "../rules/finding.js";
import { inertJson } from "./inert-json.js";
import { acceptedAsNotices, fullMessage, PARTLY_CHECKED, placeInHead, withFingerprints } from "./overview.js";
import type { Report } from "./report.js";

const SEVERITY = { error: "critical", warning: "minor", notice: "info" };

/** GitLab's Code Quality report. */
export function formatGitlab(report: Report): string {
  // The format has no headline, so an entry of its own stands for one.
  const headline: Finding = { rule: "partly-checked", severity: "notice", variants: [], message: PARTLY_CHECKED };
  return inertJson(
    withFingerprints([
      ...(report.partlyChecked ? [headline] : []),
      ...report.findings,
      ...acceptedAsNotices(report),
    ]).map(({ finding, fingerprint }) => {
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
