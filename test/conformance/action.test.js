// The Action on the Node that action.yml names, and its example workflows under actionlint.
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import {
  dropGuarded,
  GUARDED_IS_BLOCKED,
  projectFile,
  proposal,
  pullRequestEvent,
  removalsOf,
  runAction,
  shallowCheckout,
} from "../support/ci-jobs.js";
import { run } from "../support/cli.js";
import { chatter, githubApi } from "../support/forge-api.js";
import { cleanupHook, REMOVE, UNGUARD } from "../support/hook.js";
import { dnsLeavesKubeadm, platform } from "../support/manifests.js";
import { repository } from "../support/repository.js";

const node = process.env.NODE24;

test("$NODE24 is the Node that action.yml asks for", () => {
  expect(node, "set NODE24 to the path of Node.js 24").toBeTruthy();
  const major = execFileSync(node, ["-p", "parseInt(process.versions.node) + ''"], { encoding: "utf8" }).trim();
  expect(parse(projectFile("action.yml")).runs).toEqual({ using: `node${major}`, main: "dist/action.js" });
});

test.each([
  ["pull_request", pullRequestEvent, 1],
  ["merge_group", ({ target, merge }) => ({ merge_group: { base_sha: target, head_sha: merge } }), 0],
  ["push", ({ target, merge }) => ({ ref: "refs/heads/main", before: target, after: merge }), 0],
])("on it, %s is checked", async (name, event, comments) => {
  const [change, api] = [proposal(dropGuarded), await githubApi({ comments: chatter(130) })];
  const result = await runAction(shallowCheckout(change, change.merge), api, event(change), { name, node });
  expect([result.exitCode, result.stderr, removalsOf(result.report)]).toEqual([1, "", GUARDED_IS_BLOCKED]);
  expect(api.comments).toHaveLength(130 + comments);
});

test("on it, a chart renders and its hook runs", async () => {
  const change = proposal({ ...dnsLeavesKubeadm, ...cleanupHook(`${UNGUARD}\n${REMOVE}`) }, platform);
  const workspace = shallowCheckout(change, change.merge);
  const result = await runAction(workspace, await githubApi(), pullRequestEvent(change), { node });
  expect([result.exitCode, result.stderr]).toEqual([0, ""]);
  expect(removalsOf(result.report)["Kustomization/system/dns"]).toBe("cleaned-up");
});

/** As a local action, its inputs and outputs are checked too. */
function lint(workflow) {
  const files = { ".github/workflows/a.yml": workflow.replaceAll(/YOUR-ORG\/prunecheck@\w+/g, "./prunecheck") };
  const cwd = repository({
    ...files,
    "prunecheck/action.yml": projectFile("action.yml"),
    "prunecheck/dist/action.js": "",
  });
  return run("actionlint", ["-no-color"], { cwd });
}

test.each(readdirSync(new URL("../../examples/github", import.meta.url)))("actionlint accepts %s", async (name) => {
  expect(await lint(projectFile(`examples/github/${name}`))).toEqual({ exitCode: 0, stdout: "", stderr: "" });
});

test("actionlint does refuse an input that action.yml lacks", async () => {
  const { stdout } = await lint(projectFile("examples/github/sharded.yml").replace("fail-on:", "fail-at:"));
  expect(stdout).toContain('input "fail-at" is not defined');
});
