import type { Report } from "./report.js";
/** SARIF 2.1.0. Waived findings are left out, because GitHub ignores `suppressions` and would open an alert for each. */
export declare function formatSarif(report: Report): string;
