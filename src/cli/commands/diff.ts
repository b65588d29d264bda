import { type Command, InvalidArgumentError, Option } from "commander";
import { diff } from "../../pipeline/diff.js";
import { formatDiffMarkdown } from "../../report/diff-markdown.js";
import type { DiffReport } from "../../report/diff-report.js";
import { formatDiffText } from "../../report/diff-text.js";
import { type Output, parseOutput } from "../../report/formats.js";
import { inertJson } from "../../report/inert-json.js";
import { writeText } from "../../report/write.js";
import {
  fieldFilter,
  type FieldFlags,
  type FilterFlags,
  globList,
  objectFilter,
  unitChoice,
  withFieldFlags,
  withFilterFlags,
} from "../filter-flags.js";
import { printImages, warnOfUnrendered } from "../objects.js";
import { type ChangeFlags, changeOptions, withChangeFlags } from "../options.js";
import { useColor } from "../output.js";

const FORMATS = ["text", "markdown", "json", "html"];

interface Flags extends ChangeFlags, FilterFlags, FieldFlags {
  format: string;
  output?: Output[];
  unified?: number;
  stripAttrs?: string[] | false;
  limitBytes?: number;
  markdownLimit?: number;
  images?: boolean;
  exitCode?: boolean;
}

export function define(program: Command): void {
  withFieldFlags(withFilterFlags(withChangeFlags(program.command("diff"))))
    .description("show the units that a change adds, removes and changes, and diffs of the rendered objects")
    .addOption(new Option("--format <format>", "the format on standard output").choices(FORMATS).default("text"))
    .option("--output <format=file>", "also write the diff to a file (repeatable)", addOutput)
    .option("-u, --unified <lines>", "lines of context (default: 3)", wholeNumber)
    .option("--strip-attrs <globs>", "labels and annotations to leave out (default: chart versions, checksums)", strip)
    .option("--no-strip-attrs", "show every label and annotation")
    .option("--limit-bytes <n>", "cut each object's diff after this many bytes (default: 0, no limit)", wholeNumber)
    .option("--markdown-limit <n>", "the most bytes of Markdown (default: a GitHub comment; 0: no limit)", wholeNumber)
    .option("--images", "print only the images that the change brings in, one a line")
    .option("--exit-code", "exit with 1 if anything differs or could not be compared")
    .action(run);
}

const strip = (typed: string, earlier?: string[] | false) => globList(typed, earlier || []);

function wholeNumber(typed: string): number {
  if (!/^\d+$/.test(typed)) throw new InvalidArgumentError("Give a whole number.");
  return Number(typed);
}

function addOutput(typed: string, earlier: Output[] = []): Output[] {
  const output = parseOutput(typed);
  if (output && FORMATS.includes(output.format)) return [...earlier, output];
  throw new InvalidArgumentError(`Write FORMAT=FILE, with one of ${FORMATS.join(", ")}.`);
}

async function run(flags: Flags): Promise<void> {
  const { unified, stripAttrs, limitBytes } = flags;
  const view = {
    ...objectFilter(flags),
    ...fieldFilter(flags),
    unified,
    limitBytes,
    stripAttributes: stripAttrs === false ? [] : stripAttrs,
  };
  const report = await diff(await changeOptions(flags), view, unitChoice(flags));
  if (flags.exitCode && report.diffs.length + report.gaps.length > 0) process.exitCode = 1;
  if (flags.images) {
    const arriving = report.images.flatMap(({ to }) => to ?? []);
    printImages(arriving, flags.format);
    warnOfUnrendered(report.gaps);
  } else {
    process.stdout.write(await formatDiff(report, flags, useColor()));
  }
  for (const { format, file } of flags.output ?? [])
    await writeText(file, await formatDiff(report, { ...flags, format }));
}

async function formatDiff(report: DiffReport, { format, markdownLimit }: Flags, color = false): Promise<string> {
  if (format === "html") return (await import("../../report/html/page.js")).diffPage(report);
  if (format === "json") return inertJson(report);
  if (format === "text") return formatDiffText(report, { color });
  return formatDiffMarkdown(report, markdownLimit === 0 ? Infinity : markdownLimit);
}
