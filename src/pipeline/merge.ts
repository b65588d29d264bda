import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { mergeDiffs } from "../diff/merge.js";
import { type Report, REPORT_VERSION } from "../report/report.js";
import type { Finding } from "../rules/finding.js";
import { valueAt } from "../support/data.js";
import { CheckError, messageOf } from "../support/errors.js";
import { decodeText } from "../support/text.js";
import { assemble } from "./assemble.js";

export async function readReport(file: string): Promise<Report> {
  let value: unknown;
  try {
    value = JSON.parse(decodeText(await readFile(file)));
  } catch (error) {
    throw new CheckError(`cannot read the report: ${messageOf(error)}`, { file });
  }
  const version = valueAt(value, "version");
  if (typeof version === "number" && version > REPORT_VERSION) {
    throw new CheckError(`is a report of version ${version}, which needs a newer prunecheck`, { file });
  }
  const { reportProblem } = await import("../report/report-shape.js");
  const problem = reportProblem(value);
  if (problem) throw new CheckError(`is not a JSON report of prunecheck: ${problem}`, { file });
  return value as Report;
}

/** Joins the reports of all shards of one run. A missing shard is an error, since its findings would be lost. */
export function mergeReports(reports: Report[]): Report {
  const [first] = reports;
  if (!first) throw new CheckError("there is no report to merge");
  const commits = ({ base, head }: Report) => [base.commit, head.commit];
  if (reports.some((report) => !isDeepStrictEqual(commits(report), commits(first)))) {
    throw new CheckError("the reports are of different commits");
  }
  requireEveryShard(reports);
  const variants = reports.flatMap((report) => report.variants);
  const twice = variants.find(({ name }, index) => variants.findIndex((other) => other.name === name) !== index);
  if (twice) throw new CheckError(`the variant "${twice.name}" is in more than one report`);
  return assemble({
    ...first,
    variants,
    removals: reports.flatMap(({ removals }) => removals),
    findings: [...reports.flatMap(({ findings }) => findings), ...unusedEverywhere(reports)],
    ignored: reports.flatMap(({ ignored }) => ignored),
    notes: reports.flatMap(({ notes }) => notes),
    ...(reports.some(({ diffs }) => diffs) && mergeDiffs(reports)),
    shard: undefined,
  });
}

/** A waiver that one shard has no use for may have its finding in another. */
function unusedEverywhere(reports: Report[]): Finding[] {
  const [first = [], ...others] = reports.map(({ shard }) => shard?.unusedWaivers ?? []);
  return first.filter(({ message }) => others.every((unused) => unused.some((other) => other.message === message)));
}

function requireEveryShard(reports: Report[]): void {
  const shards = reports.flatMap(({ shard }) => shard ?? []);
  const count = shards[0]?.count ?? 0;
  if (shards.some((shard) => shard.count !== count)) throw new CheckError("the reports are shards of different runs");
  // A description that is edited between two jobs changes the list, and a variant could fall between the shards.
  if (shards.some(({ allVariants }) => !isDeepStrictEqual(allVariants, shards[0]?.allVariants))) {
    throw new CheckError("the shards divided different lists of variants; run all of them again");
  }
  for (let index = 1; index <= count; index++) {
    const found = shards.filter((shard) => shard.index === index).length;
    if (found !== 1) throw new CheckError(`shard ${index}/${count} is ${found === 0 ? "missing" : "given twice"}`);
  }
}
