import { type Report } from "../report/report.js";
export declare function readReport(file: string): Promise<Report>;
/** Joins the reports of all shards of one run. A missing shard is an error, since its findings would be lost. */
export declare function mergeReports(reports: Report[]): Report;
