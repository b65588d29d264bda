import type { Report } from "./report.js";
import type { TextOptions } from "./text.js";
declare const FORMATTERS: {
    text: () => Promise<typeof import("./text.js").formatText>;
    json: () => Promise<typeof import("./inert-json.js").inertJson>;
    markdown: () => Promise<(report: Report) => string>;
    github: () => Promise<typeof import("./github.js").formatGithub>;
    gitlab: () => Promise<typeof import("./gitlab.js").formatGitlab>;
    sarif: () => Promise<typeof import("./sarif.js").formatSarif>;
    junit: () => Promise<typeof import("./junit.js").formatJunit>;
};
export type Format = keyof typeof FORMATTERS;
export declare const FORMATS: Format[];
export declare function formatReport(format: Format, report: Report, options?: TextOptions): Promise<string>;
export interface Output {
    format: Format;
    file: string;
}
/** Reads `FORMAT=FILE`. */
export declare function parseOutput(typed: string): Output | undefined;
export {};
