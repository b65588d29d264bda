/**
 * JSON that is safe to print in a terminal or a job log and still parses to the same value: control characters,
 * bidirectional marks and the `##[` of a workflow command are written as escapes.
 */
export declare function inertJson(value: unknown): string;
