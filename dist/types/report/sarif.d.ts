import type { Report } from "./report.js";
/** SARIF 2.1.0. Waived findings are suppressed results. */
export declare function formatSarif(report: Report): string;
