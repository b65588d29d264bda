import { type Command, InvalidArgumentError } from "commander";
import { check } from "../../check.js";
import { type CheckOptions, parseShard } from "../../pipeline/options.js";
import { deliver } from "../deliver.js";
import { readDescription } from "../description.js";
import {
  fieldFilter,
  type FieldFlags,
  type FilterFlags,
  globList,
  objectFilter,
  withFieldFlags,
} from "../filter-flags.js";
import {
  announceFailure,
  type ChangeFlags,
  changeOptions,
  ciOf,
  type ReportFlags,
  withChangeFlags,
  withReportFlags,
} from "../options.js";

interface Flags extends ChangeFlags, ReportFlags, FieldFlags, Pick<FilterFlags, "kind" | "skipKind"> {
  shard?: CheckOptions["shard"];
  descriptionFile?: string;
  diffs?: boolean;
  renderAll?: boolean;
}

export function define(program: Command): void {
  withFieldFlags(withReportFlags(withChangeFlags(program.command("check"))))
    .description("rehearse a change on each cluster and report what would fail, hang or be destroyed")
    .option("--shard <i/n>", "check only the i-th of n parts of the variants", shard)
    .option("--description-file <file>", "the pull or merge request's description; - for standard input")
    .option("--diffs", "add the rendered diffs and the changed images to the report")
    .option("--render-all", "also render the units that the change asks nothing of")
    .option("--kind <globs>", "diff only objects of these kinds; all are checked", globList)
    .option("--skip-kind <globs>", "do not diff objects of these kinds; all are checked", globList)
    .action((flags: Flags) => run(flags).catch((error: unknown) => announceFailure(error, flags)));
}

function shard(typed: string): CheckOptions["shard"] {
  const parsed = parseShard(typed);
  if (!parsed) throw new InvalidArgumentError("Write I/N, such as 2/4.");
  return parsed;
}

async function run(flags: Flags): Promise<void> {
  const { descriptionFile: file, shard, verbose: timeline } = flags;
  const options = await changeOptions(flags);
  const description = await (file === undefined ? ciOf(flags)?.description() : readDescription(file));
  const showsDiffs = [flags, ...(flags.output ?? [])].some(({ format }) => ["markdown", "html"].includes(format));
  const diffs = flags.diffs ?? flags.comment ?? showsDiffs;
  const mergedTexts = ciOf(flags)?.mergedTexts;
  const diffFilter = { ...objectFilter(flags), ...fieldFilter(flags) };
  const shown = { timeline, diffs, diffFilter };
  await deliver(
    await check({ ...options, ...shown, description, mergedTexts, shard, renderAll: flags.renderAll }),
    flags,
  );
}
