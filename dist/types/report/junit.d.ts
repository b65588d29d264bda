import type { Report } from "./report.js";
/** An error is a failed test, any other finding a skipped one, and a wholly checked variant without errors a passed one. */
export declare function formatJunit(report: Report): string;
