import type { Report } from "./report.js";
export interface TextOptions {
    color?: boolean;
    /** Fold nothing, and add the units that were not rendered, and the timeline if the report has one. */
    verbose?: boolean;
}
export declare function formatText(report: Report, options?: TextOptions): string;
