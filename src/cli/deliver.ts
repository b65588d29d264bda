import { formatReport } from "../report/formats.js";
import { fails, type Report } from "../report/report.js";
import { writeOutputs } from "../report/write.js";
import { ciOf, type ReportFlags } from "./options.js";
import { say, useColor } from "./output.js";

/** Prints, saves and posts a report as the flags ask, and sets the exit code. */
export async function deliver(report: Report, flags: ReportFlags & { offline?: boolean }): Promise<void> {
  process.exitCode = fails(report, flags.failOn) ? 1 : 0;
  process.stdout.write(formatReport(flags.format, report, { color: useColor(), verbose: flags.verbose }));
  await writeOutputs(report, flags.output ?? []);
  if (!flags.comment) return;
  const ci = ciOf(flags);
  if (flags.offline) say("no comment is posted under --offline");
  else if (ci) await ci.publish(report);
  else say("no comment is posted outside GitHub Actions and GitLab CI");
}
