import type { Report } from "./report.js";
export interface TextOptions {
    color?: boolean;
    /** Also list every removal, the units that were not rendered, and the timeline if the report has one. */
    verbose?: boolean;
}
export declare function formatText(report: Report, { color, verbose }?: TextOptions): string;
