// Runs the jobs of the component and of the example pipelines as GitLab's runner would.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import { projectFile } from "./ci-jobs.js";
import { bundled, run } from "./cli.js";
import { JOB_TOKEN } from "./forge-api.js";
import { commit, git, scratchFolder } from "./repository.js";

/** The URL of a repository like prunecheck's own, as far as a job needs it. */
export function publishProgram() {
  const folder = scratchFolder();
  git(folder, "init", "--quiet", "--initial-branch", "main");
  cpSync(bundled("."), join(folder, "dist"), { recursive: true });
  commit(folder, { "package.json": projectFile("package.json") });
  return pathToFileURL(folder).href;
}

/** The component's jobs. GitLab fills in the inputs after it has parsed the file. */
export function includeComponent(inputs) {
  const [header, jobs] = projectFile("templates/prunecheck.yml").split(/^---$/m);
  const declared = parse(header).spec.inputs;
  const valueOf = (_, name) => {
    const value = inputs[name] ?? declared[name].default;
    if (value === undefined) throw new Error(`the input ${name} is required`);
    return JSON.stringify(value).slice(1, -1);
  };
  return JSON.parse(JSON.stringify(parse(jobs)).replace(/\$\[\[ inputs\.([\w-]+) \]\]/g, valueOf));
}

/** `type` says what `head` is. GitLab leaves the two branch commits empty in a detached pipeline. */
export function mergeRequestPipeline(api, change, type, head) {
  return {
    CI_API_V4_URL: api.url,
    CI_PROJECT_ID: "42",
    CI_PROJECT_URL: `${new URL(api.url).origin}/gitlab/acme/fleet`,
    CI_COMMIT_SHA: head,
    CI_MERGE_REQUEST_IID: "7",
    CI_MERGE_REQUEST_PROJECT_ID: "42",
    CI_MERGE_REQUEST_EVENT_TYPE: type,
    CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main",
    CI_MERGE_REQUEST_DIFF_BASE_SHA: change.forkPoint,
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: type === "detached" ? "" : change.target,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: type === "detached" ? "" : change.tip,
    CI_MERGE_REQUEST_DESCRIPTION: "",
    CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: "false",
  };
}

const extended = (jobs, name) =>
  Object.assign({}, ...[jobs[name].extends ?? []].flat().map((parent) => extended(jobs, parent)), jobs[name]);

/** The jobs of a pipeline with these variables, as `{name: allow_failure}`. Jobs in `.pre` or `.post` alone make none. */
export function jobsOfPipeline(jobs, variables) {
  const valueOf = (term) => (term.startsWith("$") ? variables[term.slice(1)] : JSON.parse(term));
  const holds = (test) => {
    const [left, sign, right] = test.split(" ");
    return sign ? (valueOf(left) === valueOf(right)) === (sign === "==") : Boolean(valueOf(left));
  };
  const chosen = Object.keys(jobs).flatMap((name) => {
    // A job without rules runs in every pipeline but a merge request's.
    const { stage = "test", needs = [], rules = [{ if: "$CI_COMMIT_BRANCH" }] } = extended(jobs, name);
    const rule = !name.startsWith(".") && rules.find((candidate) => candidate.if.split(" && ").every(holds));
    return rule ? [{ name, stage, needs, mayFail: rule.allow_failure ?? false }] : [];
  });
  const missing = chosen.flatMap(({ needs }) => needs).find((need) => !chosen.some(({ name }) => name === need));
  if (missing) throw new Error(`the job ${missing} is needed, but is not in the pipeline`);
  if (chosen.every(({ stage }) => [".pre", ".post"].includes(stage))) return {};
  return Object.fromEntries(chosen.map(({ name, mayFail }) => [name, mayFail]));
}

/** `variables` are the pipeline's and the project's, which beat those of the file. */
export function runJob(jobs, name, cwd, variables) {
  const job = extended(jobs, name);
  const own = Object.entries(job.variables ?? {}).map(([key, value]) => [key, value.replace("$CI_PROJECT_DIR", cwd)]);
  const predefined = { GITLAB_CI: "true", CI_JOB_NAME: name, CI_JOB_TOKEN: JOB_TOKEN, CI_DEFAULT_BRANCH: "main" };
  const env = {
    ...predefined,
    CI_JOB_URL: "https://gitlab.example/acme/fleet/-/jobs/7",
    ...Object.fromEntries(own),
    TMPDIR: scratchFolder(),
    ...variables,
  };
  return run("sh", ["-ec", [...(job.before_script ?? []), ...job.script].join("\n")], { cwd, env });
}
