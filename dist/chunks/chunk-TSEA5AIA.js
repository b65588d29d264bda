import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  assemble
} from "./chunk-EAVHVHWW.js";
import {
  REPORT_VERSION
} from "./chunk-W23BFOFF.js";
import {
  mergeDiffs
} from "./chunk-S6GI7YPU.js";
import {
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";

// src/pipeline/merge.ts
import { readFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
async function readReport(file) {
  let value;
  try {
    value = JSON.parse(decodeText(await readFile(file)));
  } catch (error) {
    throw new CheckError(`cannot read the report: ${messageOf(error)}`, { file });
  }
  const version = valueAt(value, "version");
  if (typeof version === "number" && version > REPORT_VERSION) {
    throw new CheckError(`is a report of version ${version}, which needs a newer prunecheck`, { file });
  }
  const { reportProblem } = await import("./report-shape-SGMJLKPL.js");
  const problem = reportProblem(value);
  if (problem) throw new CheckError(`is not a JSON report of prunecheck: ${problem}`, { file });
  return value;
}
function mergeReports(reports) {
  const [first] = reports;
  if (!first) throw new CheckError("there is no report to merge");
  const commits = ({ base, head }) => [base.commit, head.commit];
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
    findings: reports.flatMap(({ findings }) => findings),
    ignored: reports.flatMap(({ ignored }) => ignored),
    notes: reports.flatMap(({ notes }) => notes),
    ...reports.some(({ diffs }) => diffs) && mergeDiffs(reports),
    shard: void 0
  });
}
function requireEveryShard(reports) {
  const shards = reports.flatMap(({ shard }) => shard ?? []);
  const count = shards[0]?.count ?? 0;
  if (shards.some((shard) => shard.count !== count)) throw new CheckError("the reports are shards of different runs");
  for (let index = 1; index <= count; index++) {
    const found = shards.filter((shard) => shard.index === index).length;
    if (found !== 1) throw new CheckError(`shard ${index}/${count} is ${found === 0 ? "missing" : "given twice"}`);
  }
}

export {
  readReport,
  mergeReports
};
