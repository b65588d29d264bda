export { check } from "./check.js";
export { fix } from "./fix/fix.js";
export { mergeReports, readReport } from "./pipeline/merge.js";
export { configurationSchema } from "./pipeline/schema.js";
export { formatReport } from "./report/formats.js";
export { fails } from "./report/report.js";
export { CheckError } from "./support/errors.js";

export type { ChangelogEntry, ChangelogResult, Description } from "./changelog/result.js";
export type { ImageChange, ObjectDiff } from "./diff/model.js";
export type { Edit } from "./fix/edit.js";
export type { FixHook, FixOptions, FixResult, ManualFix } from "./fix/model.js";
export type { ObjectRef } from "./kube/object.js";
export type { CheckOptions } from "./pipeline/options.js";
export type { Format } from "./report/formats.js";
export type { FailOn, Report, ReportedRemoval, VariantReport } from "./report/report.js";
export type { Detail, Explanation } from "./rules/explanation.js";
export type { Finding, IgnoredFinding, Location, Severity } from "./rules/finding.js";
