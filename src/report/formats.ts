import { formatGithub } from "./github.js";
import { formatGitlab } from "./gitlab.js";
import { inertJson } from "./inert-json.js";
import { formatJunit } from "./junit.js";
import { formatMarkdown } from "./markdown.js";
import type { Report } from "./report.js";
import { formatSarif } from "./sarif.js";
import { formatText, type TextOptions } from "./text.js";

type Formatter = (report: Report, options: TextOptions) => string;

const FORMATTERS = {
  text: formatText,
  json: (report) => inertJson(report),
  markdown: (report) => formatMarkdown(report),
  github: formatGithub,
  gitlab: formatGitlab,
  sarif: formatSarif,
  junit: formatJunit,
} satisfies Record<string, Formatter>;

export type Format = keyof typeof FORMATTERS;
export const FORMATS = Object.keys(FORMATTERS) as Format[];

export function formatReport(format: Format, report: Report, options: TextOptions = {}): string {
  return FORMATTERS[format](report, options);
}

export interface Output {
  format: Format;
  file: string;
}

/** Reads `FORMAT=FILE`. */
export function parseOutput(typed: string): Output | undefined {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known) => known === name);
  return format && file ? { format, file } : undefined;
}
