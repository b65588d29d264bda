import type { Report } from "./report.js";
import type { TextOptions } from "./text.js";

type Formatter = (report: Report, options: TextOptions) => string;

const FORMATTERS = {
  text: async () => (await import("./text.js")).formatText,
  json: async () => (await import("./inert-json.js")).inertJson,
  markdown: async () => {
    const { formatMarkdown } = await import("./markdown.js");
    return (report: Report) => formatMarkdown(report);
  },
  github: async () => (await import("./github.js")).formatGithub,
  gitlab: async () => (await import("./gitlab.js")).formatGitlab,
  sarif: async () => (await import("./sarif.js")).formatSarif,
  junit: async () => (await import("./junit.js")).formatJunit,
} satisfies Record<string, () => Promise<Formatter>>;

export type Format = keyof typeof FORMATTERS;
export const FORMATS = Object.keys(FORMATTERS) as Format[];

export async function formatReport(format: Format, report: Report, options: TextOptions = {}): Promise<string> {
  const formatter: Formatter = await FORMATTERS[format]();
  return formatter(report, options);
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
