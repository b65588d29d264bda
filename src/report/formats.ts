import { formatGithub } from "./github.js";
import { formatGitlab } from "./gitlab.js";
import { inertJson } from "./inert-json.js";
import { formatJunit } from "./junit.js";
import { formatMarkdown } from "./markdown.js";
import type { Report } from "./report.js";
import { formatSarif } from "./sarif.js";
import { formatText, type TextOptions } from "./text.js";

export interface FormatOptions extends TextOptions {
  /** Turns locations into links: the address to which `/COMMIT/FILE` is added. */
  blobUrl?: string;
  /** Where the page of this report is kept, for Markdown to link to. */
  pageUrl?: string;
}

type Formatter = (report: Report, options: FormatOptions) => string;

const FORMATTERS = {
  text: formatText,
  json: (report) => inertJson(report),
  markdown: (report, { blobUrl, pageUrl }) => formatMarkdown(report, { blobUrl, pageUrl }),
  github: formatGithub,
  gitlab: formatGitlab,
  sarif: formatSarif,
  junit: formatJunit,
} satisfies Record<string, Formatter>;

export type Format = keyof typeof FORMATTERS;
export type OutputFormat = Format | "html";
export const FORMATS: OutputFormat[] = [...(Object.keys(FORMATTERS) as Format[]), "html"];

export function formatReport(format: Format, report: Report, options: FormatOptions = {}): string {
  return FORMATTERS[format](report, options);
}

/** One self-contained page. It is asynchronous, since its code is loaded only now. */
export async function formatHtml(report: Report, { blobUrl }: Pick<FormatOptions, "blobUrl"> = {}): Promise<string> {
  return (await import("./html/page.js")).reportPage(report, blobUrl);
}

/** @internal */
export async function formatOutput(format: OutputFormat, report: Report, options: FormatOptions): Promise<string> {
  return format === "html" ? formatHtml(report, options) : formatReport(format, report, options);
}

export interface Output {
  format: OutputFormat;
  file: string;
}

/** Reads `FORMAT=FILE`. */
export function parseOutput(typed: string): Output | undefined {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known) => known === name);
  return format && file ? { format, file } : undefined;
}

/** Reads the address of a page. Any other scheme would make the link in a comment a way to run something. */
export function parsePageUrl(typed: string): string | undefined {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : undefined;
}
