import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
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
import { chatter, githubApi, TOKEN } from "../support/forge-api.js";
import { workflowCommands } from "../support/hostile-text.js";
import { fleet } from "../support/manifests.js";
import { git, scratchFolder, writeFiles } from "../support/repository.js";

let blocked;
beforeAll(() => void (blocked = proposal(dropGuarded)));

const onPullRequest = (change, api, options) =>
  runAction(shallowCheckout(change, change.merge), api, pullRequestEvent(change), options);
const firstLines = (api) => api.comments.flatMap(({ body }) => /^### .*/m.exec(body) ?? []);

test("a pull request fails, and passes once it is fixed, with one comment throughout", async () => {
  const api = await githubApi({ comments: chatter(130) });
  const workspace = shallowCheckout(blocked, blocked.merge);
  const result = await runAction(workspace, api, pullRequestEvent(blocked), {
    inputs: { page: "true" },
    env: { GITHUB_RUN_ID: "7" },
  });

  expect([result.exitCode, result.stderr, removalsOf(result.report)]).toEqual([1, "", GUARDED_IS_BLOCKED]);
  expect(result.outputs).toEqual({
    ...{ verdict: "fail", errors: "1", warnings: "0", notices: "0", removals: "1", blocked: "1" },
    ...{ changelog: "off", "changelog-valid": "", report: expect.stringMatching(/report\.json$/) },
    page: expect.stringMatching(/prunecheck\.html$/),
  });
  expect(readFileSync(result.outputs.page, "utf8")).toContain(
    `/acme/fleet/blob/${blocked.target}/apps/web/guarded.yaml#L`,
  );
  expect(result.summary).toContain("/acme/fleet/actions/runs/7#artifacts>)");
  expect(Object.keys(result.outputs).sort()).toEqual(Object.keys(parse(projectFile("action.yml")).outputs).sort());
  expect(workflowCommands(result.stdout)).toEqual([
    expect.stringMatching(/^::error title=blocked-removal%3A ConfigMap\/web\/guarded,file=apps\/web\/guarded.yaml::/),
  ]);
  expect(result.summary).toContain(`/acme/fleet/blob/${blocked.target}/apps/web/guarded.yaml#L`);
  expect(api.comments[130].body).toContain(result.summary);
  expect(result.stdout + result.summary).not.toContain(TOKEN);
  expect([git(workspace, "status", "--porcelain", "--ignored"), git(workspace, "for-each-ref")]).toEqual(["", ""]);

  const fixed = await onPullRequest(proposal({}), api);
  expect([fixed.exitCode, fixed.outputs.verdict, workflowCommands(fixed.stdout)]).toEqual([0, "pass", []]);
  expect(firstLines(api)).toEqual(["### ✅ prunecheck: no findings · nothing is removed"]);
  expect([fixed.outputs.page, fixed.summary.includes("#artifacts")]).toEqual([undefined, false]);
});

test.each([
  ["merge_group", ({ target, merge }) => ({ merge_group: { base_sha: target, head_sha: merge } })],
  [
    "push",
    ({ target, merge }) => ({
      ref: "refs/heads/main",
      before: target,
      after: merge,
      repository: { default_branch: "main" },
    }),
  ],
])("%s is checked, and gets no comment", async (name, event) => {
  const api = await githubApi();
  const result = await runAction(shallowCheckout(blocked, blocked.merge), api, event(blocked), { name });
  expect([result.exitCode, removalsOf(result.report), api.comments]).toEqual([1, GUARDED_IS_BLOCKED, []]);
  expect(result.summary).toContain("1 error");
});

test.each([
  ["a fork's token", ({ line }) => (line.startsWith("GET") ? undefined : [403]), "pull-requests: write"],
  ["a hidden repository", () => [404], "HTTP 404"],
  ["a used-up rate limit", () => [403, { "x-ratelimit-remaining": "0" }], "rate limit"],
  ["an outage", ({ line }) => (line.startsWith("POST") ? [503] : undefined), "HTTP 503"],
])("%s costs the comment, never the verdict", async (_, fault, says) => {
  const api = await githubApi({ fault });
  const result = await onPullRequest(blocked, api, { inputs: { "fail-on": "never" } });
  expect([result.exitCode, result.outputs.verdict, result.outputs.errors]).toEqual([0, "pass", "1"]);
  expect(api.comments).toEqual([]);
  expect(workflowCommands(result.stdout).at(-1)).toMatch(new RegExp(`^::warning .*not posted.*${says}`));
});

test("a null description lacks its changelog entry, and a re-run sees the edit", async () => {
  const change = proposal({}, { ...fleet, ".prunecheck.yaml": "changelog: {sections: [web]}\n" });
  const api = await githubApi();
  const missing = await onPullRequest(change, api);
  expect(missing.outputs).toMatchObject({ verdict: "fail", changelog: "missing", "changelog-valid": "false" });

  api.pull.body = "Text.\r\n\r\n```changes\r\nsection: web\r\ntype: docs\r\nsummary: Say more.\r\n```\r\n";
  const edited = await onPullRequest(change, api);
  expect(edited.outputs).toMatchObject({ verdict: "pass", changelog: "valid", "changelog-valid": "true" });
});

test("a change that cannot be checked replaces the earlier verdict", async () => {
  const api = await githubApi();
  await onPullRequest(blocked, api);
  const result = await onPullRequest(proposal({ ".prunecheck.yaml": "\nvariant: []\n" }), api);
  expect([result.exitCode, result.outputs, result.stderr]).toEqual([2, { verdict: "error" }, ""]);
  expect(workflowCommands(result.stdout)).toEqual([
    expect.stringMatching(/^::error title=prunecheck could not check,file=.prunecheck.yaml,line=2::.*variants/),
  ]);
  expect(firstLines(api)).toEqual(["### ❌ prunecheck could not check this change"]);
});

describe("inputs", () => {
  test("name the folder, the refs, the variants and further reports", async () => {
    const api = await githubApi();
    const inputs = {
      ...{ "working-directory": basename(blocked.folder), base: "main", head: "change", variants: "{prod,lab}, p*" },
      ...{ offline: "true", annotations: "false", diffs: "false", output: "sarif=out/a.sarif\njunit=out/a.xml" },
    };
    const result = await runAction(dirname(blocked.folder), api, pullRequestEvent(blocked), { inputs });
    expect([result.report.base.commit, result.report.head.commit]).toEqual([blocked.forkPoint, blocked.tip]);
    expect([workflowCommands(result.stdout), api.requests, result.report.diffs]).toEqual([[], [], undefined]);
    for (const file of ["a.sarif", "a.xml"]) {
      expect(readFileSync(join(blocked.folder, "out", file), "utf8")).toContain("ConfigMap/web/guarded");
    }
  });

  test("`comment: on-findings` starts no comment for a clean change", async () => {
    const api = await githubApi();
    const result = await onPullRequest(proposal({}), api, { inputs: { comment: "on-findings" } });
    expect([result.exitCode, api.comments]).toEqual([0, []]);
  });

  test.each([
    [{ "fail-on": "errors" }, "choose from error, warning, never"],
    [{ shard: "3/2" }, "write I/N"],
    [{ output: "pdf=a.pdf" }, "write FORMAT=FILE"],
  ])("%j is refused", async (inputs, says) => {
    const result = await runAction(scratchFolder(), await githubApi(), {}, { inputs });
    expect([result.exitCode, result.stderr]).toEqual([2, ""]);
    expect(workflowCommands(result.stdout)).toEqual([expect.stringContaining(says)]);
  });
});

test("a workspace of another user, as in a container job, is trusted, and no other folder is", async () => {
  const workspace = shallowCheckout(blocked, blocked.merge, 2);
  const home = writeFiles(scratchFolder(), { ".gitconfig": "" });
  const inContainer = async (GITHUB_WORKSPACE) =>
    runAction(workspace, await githubApi(), pullRequestEvent(blocked), {
      inputs: { offline: "true", "working-directory": "apps" },
      env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GIT_CONFIG_NOSYSTEM: "1", HOME: home, GITHUB_WORKSPACE },
    });
  expect(removalsOf((await inContainer(workspace)).report)).toEqual(GUARDED_IS_BLOCKED);
  expect(readFileSync(join(home, ".gitconfig"), "utf8")).toBe("");
  const elsewhere = await inContainer(scratchFolder());
  expect([elsewhere.exitCode, elsewhere.stdout]).toEqual([2, expect.stringContaining("dubious ownership")]);
});

test("the code scanning example has what the upload needs in a private repository", () => {
  const { permissions } = parse(projectFile("examples/github/code-scanning.yml"));
  expect(permissions).toMatchObject({ actions: "read", contents: "read", "security-events": "write" });
});
