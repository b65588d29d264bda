import { formatOutput } from "../report/formats.js";
import { fails, type Report } from "../report/report.js";
import { writeOutputs } from "../report/write.js";
import { ciOf, type ReportFlags } from "./options.js";
import { say, useColor } from "./output.js";

/** Prints, saves and posts a report as the flags ask, and sets the exit code. */
export async function deliver(report: Report, flags: ReportFlags & { offline?: boolean }): Promise<void> {
  process.exitCode = fails(report, flags.failOn) ? 1 : 0;
  const ci = ciOf(flags);
  const links = { blobUrl: ci?.blobUrl, pageUrl: flags.pageUrl };
  process.stdout.write(
    await formatOutput(flags.format, report, { ...links, color: useColor(), verbose: flags.verbose }),
  );
  await writeOutputs(report, flags.output ?? [], links);
  if (!flags.comment) return;
  if (flags.offline) say("no comment is posted under --offline");
  else if (ci) await ci.publish(report, flags.pageUrl);
  else say("no comment is posted outside GitHub Actions and GitLab CI");
}
