import { setOutput } from "@actions/core";
import { githubForge } from "../forges/github/forge.js";
import { formatHtml } from "../report/formats.js";
import { annotation, formatGithub } from "../report/github.js";
import { formatMarkdown, formatMarkdownFailure } from "../report/markdown.js";
import { fails } from "../report/report.js";
import { formatText } from "../report/text.js";
import { writeOutputs } from "../report/write.js";
import { CheckError, messageOf } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import { readInputs } from "./inputs.js";
import { comment, save, setOutputs, writeSummary } from "./publish.js";
import { checkEvent, mergeShards } from "./report.js";
import { trustWorkspace } from "./workspace.js";

const warn = (message: string) => void process.stdout.write(annotation("warning", message, { title: "prunecheck" }));

function start() {
  const inputs = readInputs();
  trustWorkspace(inputs.cwd);
  const context = { cwd: inputs.cwd, offline: inputs.offline, warn };
  return { inputs, context, forge: githubForge(process.env, context, inputs.token) };
}

async function run(step: ReturnType<typeof start>): Promise<void> {
  const { inputs, forge, context } = step;
  const report = inputs.reports.length > 0 ? await mergeShards(inputs) : await checkEvent(inputs, forge, context);
  process.stdout.write(formatText(report, { color: !process.env.NO_COLOR }));
  if (inputs.annotations) process.stdout.write(formatGithub(report));
  const links = { blobUrl: forge.blobUrl, pageUrl: inputs.pageUrl };
  await writeOutputs(report, inputs.outputs, links, inputs.cwd);

  const failed = fails(report, inputs.failOn);
  setOutputs(report);
  if (inputs.pageUrl) setOutput("page", save("prunecheck.html", await formatHtml(report, links)));
  setOutput("verdict", failed ? "fail" : "pass");
  // setFailed would use up one of the step's ten error annotations.
  process.exitCode = failed ? 1 : 0;

  const text = (limit: number) => formatMarkdown(report, { limit, ...links });
  writeSummary(text, context);
  await comment(step, text, { hasNews: report.findings.length > 0 });
}

// When a run is cancelled, exiting stops the child processes and removes the scratch folders.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(2));

let step: ReturnType<typeof start> | undefined;
try {
  await run((step = start()));
} catch (error) {
  process.exitCode = 2;
  const location = error instanceof CheckError ? error.location : undefined;
  process.stdout.write(annotation("error", messageOf(error), { title: "prunecheck could not check", ...location }));
  if (error instanceof Error && !(error instanceof CheckError)) console.error(inert(error.stack ?? ""));
  setOutput("verdict", "error");
  const text = () => formatMarkdownFailure(messageOf(error));
  writeSummary(text, { warn });
  if (step) await comment(step, text, { hasNews: true });
}
