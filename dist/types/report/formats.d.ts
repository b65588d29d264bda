import { formatGithub } from "./github.js";
import { formatGitlab } from "./gitlab.js";
import { formatJunit } from "./junit.js";
import type { Report } from "./report.js";
import { formatSarif } from "./sarif.js";
import { formatText, type TextOptions } from "./text.js";
export interface FormatOptions extends TextOptions {
    /** Turns locations into links: the address to which `/COMMIT/FILE` is added. */
    blobUrl?: string;
    /** Where the page of this report is kept, for Markdown to link to. */
    pageUrl?: string;
}
declare const FORMATTERS: {
    text: typeof formatText;
    json: (report: Report) => string;
    markdown: (report: Report, { blobUrl, pageUrl }: FormatOptions) => string;
    github: typeof formatGithub;
    gitlab: typeof formatGitlab;
    sarif: typeof formatSarif;
    junit: typeof formatJunit;
};
export type Format = keyof typeof FORMATTERS;
export type OutputFormat = Format | "html";
export declare const FORMATS: OutputFormat[];
export declare function formatReport(format: Format, report: Report, options?: FormatOptions): string;
/** One self-contained page. It is asynchronous, since its code is loaded only now. */
export declare function formatHtml(report: Report, { blobUrl }?: Pick<FormatOptions, "blobUrl">): Promise<string>;
export interface Output {
    format: OutputFormat;
    file: string;
}
/** Reads `FORMAT=FILE`. */
export declare function parseOutput(typed: string): Output | undefined;
/** Reads the address of a page. Any other scheme would make the link in a comment a way to run something. */
export declare function parsePageUrl(typed: string): string | undefined;
export {};
