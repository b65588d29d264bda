// What a forge holds for a proposed change, and what its runners make of it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "yaml";
import { bundled, label, run } from "./cli.js";
import { TOKEN } from "./forge-api.js";
import { configMap, fleet } from "./manifests.js";
import { commit, git, repository, scratchFolder, writeFiles } from "./repository.js";

export const projectFile = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

export const dropGuarded = { "apps/web/guarded.yaml": null };
export const GUARDED_IS_BLOCKED = { "ConfigMap/web/guarded": "blocked" };

/**
 * The change is the first of two commits on its branch, and others have since added one object to main and removed
 * one. So any wrong pair of commits misses the change's removals, or finds others.
 */
export function proposal(change, base = fleet) {
  const folder = repository(base, change);
  const tip = commit(folder, { "README.md": "More.\n" });
  git(folder, "checkout", "--quiet", "main");
  const forkPoint = git(folder, "rev-parse", "HEAD");
  const target = commit(folder, { "apps/web/plain.yaml": null, "apps/web/newer.yaml": configMap("web/newer") });
  git(folder, "checkout", "--quiet", "-b", "merged");
  git(folder, "merge", "--quiet", "--no-ff", "--no-edit", "change");
  const merge = git(folder, "rev-parse", "HEAD");
  git(folder, "checkout", "--quiet", "main");
  return { folder, forkPoint, tip, target, merge };
}

/** One commit and no branch, as actions/checkout leaves it. */
export function shallowCheckout({ folder }, sha, depth = 1) {
  const workspace = scratchFolder();
  git(workspace, "init", "--quiet");
  git(workspace, "remote", "add", "origin", pathToFileURL(folder).href);
  git(workspace, "fetch", "--quiet", "--no-tags", `--depth=${depth}`, "origin", sha);
  git(workspace, "checkout", "--quiet", "--detach", sha);
  return workspace;
}

export const removalsOf = (report) =>
  Object.fromEntries(report.removals.map(({ object, outcome }) => [label(object), outcome]));

/** With the `base.sha` that GitHub really sends: one that lags behind the target. */
export function pullRequestEvent({ forkPoint, tip }, fields) {
  const repo = { full_name: "acme/fleet" };
  const sides = { base: { ref: "main", sha: forkPoint, repo }, head: { ref: "change", sha: tip, repo } };
  return { number: 7, pull_request: { number: 7, body: null, ...sides, ...fields } };
}

export function githubEnvironment(api, event, name = "pull_request") {
  const temp = writeFiles(scratchFolder(), { "event.json": JSON.stringify(event), summary: "", output: "" });
  return {
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: api.url,
    GITHUB_SERVER_URL: new URL(api.url).origin,
    GITHUB_REPOSITORY: "acme/fleet",
    GITHUB_WORKFLOW: "checks",
    GITHUB_JOB: "prunecheck",
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(temp, "event.json"),
    GITHUB_STEP_SUMMARY: join(temp, "summary"),
    GITHUB_OUTPUT: join(temp, "output"),
    RUNNER_TEMP: temp,
  };
}

/** Runs the Action as a runner does: with the defaults of action.yml, and files for the outputs and the summary. */
export async function runAction(cwd, api, event, options = {}) {
  const { name, inputs, node = process.execPath, main = bundled("action.js") } = options;
  const declared = Object.entries(parse(projectFile("action.yml")).inputs);
  const given = { token: TOKEN, ...inputs };
  const values = declared.map(([input, spec]) => [`INPUT_${input.toUpperCase()}`, given[input] ?? spec.default ?? ""]);
  const env = { ...githubEnvironment(api, event, name), ...Object.fromEntries(values), ...options.env };
  const result = await run(node, [main], { cwd, env });
  const written = readFileSync(env.GITHUB_OUTPUT, "utf8").matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm);
  const outputs = Object.fromEntries(Array.from(written, ([, output, , value]) => [output, value]));
  const report = outputs.report && JSON.parse(readFileSync(outputs.report, "utf8"));
  return { ...result, outputs, report, summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8") };
}
