import type { Report } from "./report.js";
/** GitLab's Code Quality report. */
export declare function formatGitlab(report: Report): string;
