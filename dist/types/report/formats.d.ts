import { formatGithub } from "./github.js";
import { formatGitlab } from "./gitlab.js";
import { formatJunit } from "./junit.js";
import type { Report } from "./report.js";
import { formatSarif } from "./sarif.js";
import { formatText, type TextOptions } from "./text.js";
declare const FORMATTERS: {
    text: typeof formatText;
    json: (report: Report) => string;
    markdown: (report: Report) => string;
    github: typeof formatGithub;
    gitlab: typeof formatGitlab;
    sarif: typeof formatSarif;
    junit: typeof formatJunit;
};
export type Format = keyof typeof FORMATTERS;
export declare const FORMATS: Format[];
export declare function formatReport(format: Format, report: Report, options?: TextOptions): string;
export interface Output {
    format: Format;
    file: string;
}
/** Reads `FORMAT=FILE`. */
export declare function parseOutput(typed: string): Output | undefined;
export {};
