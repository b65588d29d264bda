import type { Severity } from "../rules/finding.js";
import type { Report } from "./report.js";
/** Workflow commands, one a finding. GitHub marks ten of each severity in a step and only logs the others. */
export declare function formatGithub(report: Report): string;
export declare function annotation(severity: Severity, message: string, properties: {
    title: string;
    file?: string;
    line?: number;
}): string;
