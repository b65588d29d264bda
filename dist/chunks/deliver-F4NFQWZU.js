import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  ciOf
} from "./chunk-EA44TXK2.js";
import {
  say,
  useColor
} from "./chunk-5XFFEXBA.js";
import {
  writeOutputs
} from "./chunk-WPRNGVIN.js";
import {
  formatReport
} from "./chunk-ARKVBYUQ.js";
import {
  fails
} from "./chunk-W23BFOFF.js";
import "./chunk-TN2PGPBE.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";

// src/cli/deliver.ts
async function deliver(report, flags) {
  process.exitCode = fails(report, flags.failOn) ? 1 : 0;
  process.stdout.write(await formatReport(flags.format, report, { color: useColor(), verbose: flags.verbose }));
  await writeOutputs(report, flags.output ?? []);
  if (!flags.comment) return;
  const ci = await ciOf(flags);
  if (flags.offline) say("no comment is posted under --offline");
  else if (ci) await ci.publish(report);
  else say("no comment is posted outside GitHub Actions and GitLab CI");
}
export {
  deliver
};
