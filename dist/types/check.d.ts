import type { CheckOptions } from "./pipeline/options.js";
import { type Report } from "./report/report.js";
/** Rehearses a change on each variant and reports what it would do. Rejects with `CheckError` if it cannot check. */
export declare function check(options?: CheckOptions): Promise<Report>;
