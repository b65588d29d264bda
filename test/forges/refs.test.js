import { beforeAll, describe, expect, test } from "vitest";
import { detectCi } from "../../src/forges/ci.js";
import { openSides } from "../../src/git/sides.js";
import { dropGuarded, githubEnvironment, proposal, pullRequestEvent, shallowCheckout } from "../support/ci-jobs.js";
import { gitlabApi, JOB_TOKEN } from "../support/forge-api.js";
import { git } from "../support/repository.js";

const ZEROS = "0".repeat(40);
let change;
beforeAll(() => void (change = proposal(dropGuarded)));

/** The commits that a check would compare in a checkout of `at`, by their names in `change`, and any warnings. */
async function compared(at, env, { offline = false, depth } = {}) {
  const cwd = shallowCheckout(change, change[at], depth);
  const warnings = [];
  const refs = await detectCi(env, { cwd, offline, warn: (message) => warnings.push(message) }).refs();
  if (!refs) return undefined;
  const { base, head, repository } = await openSides({ cwd, offline, ...refs });
  repository.close();
  expect(git(cwd, "for-each-ref")).toBe("");
  const nameOf = ({ commit }) => Object.keys(change).find((name) => change[name] === commit);
  return [nameOf(base), nameOf(head), ...warnings];
}

describe("GitHub", () => {
  const on = (name, event, env) => ({ ...githubEnvironment({ url: "http://127.0.0.1" }, event, name), ...env });
  const push = (ref, before, after, fields) => ({
    ref,
    before,
    after,
    repository: { default_branch: "main" },
    ...fields,
  });

  test("a pull request's merge commit is compared with its first parent", async () => {
    expect(await compared("merge", on("pull_request", pullRequestEvent(change)))).toEqual(["target", "merge"]);
  });

  test("a checkout of the branch itself is compared with the merge base", async () => {
    const event = pullRequestEvent({ ...change, forkPoint: change.target });
    expect(await compared("tip", on("pull_request", event))).toEqual(["forkPoint", "tip"]);
  });

  test("the merge commit of a retargeted pull request is not trusted", async () => {
    const event = { ...pullRequestEvent(change), changes: { base: { ref: { from: "old" } } } };
    expect(await compared("merge", on("pull_request", event))).toEqual(["forkPoint", "tip"]);
  });

  test("pull_request_target checks the change, not the default branch, unless it is a fork's", async () => {
    expect(await compared("target", on("pull_request_target", pullRequestEvent(change)))).toEqual(["forkPoint", "tip"]);
    const fork = pullRequestEvent(change, { head: { sha: change.tip, repo: { full_name: "stranger/fleet" } } });
    await expect(compared("target", on("pull_request_target", fork))).rejects.toThrow("run on pull_request");
  });

  test("offline, depth 2 is enough, and depth 1 names the setting", async () => {
    const env = on("pull_request", pullRequestEvent(change));
    expect(await compared("merge", env, { offline: true, depth: 2 })).toEqual(["target", "merge"]);
    await expect(compared("merge", env, { offline: true })).rejects.toThrow("fetch-depth");
  });

  test("a merge group brings its own pair", async () => {
    const event = { merge_group: { base_sha: change.target, head_sha: change.merge } };
    expect(await compared("merge", on("merge_group", event))).toEqual(["target", "merge"]);
  });

  test("a push to the default or a protected branch is compared with the previous tip, even when forced", async () => {
    const forced = (branch) => push(`refs/heads/${branch}`, change.target, change.tip, { forced: true });
    expect(await compared("tip", on("push", forced("main")))).toEqual(["target", "tip"]);
    expect(await compared("tip", on("push", forced("prod"), { GITHUB_REF_PROTECTED: "true" }))).toEqual([
      "target",
      "tip",
    ]);
  });

  test("a push to any other branch, a new one or a tag is compared with the merge base", async () => {
    const previous = git(change.folder, "rev-parse", "change~");
    for (const [ref, before] of [
      ["heads/change", previous],
      ["heads/change", ZEROS],
      ["tags/v1", ZEROS],
    ]) {
      expect(await compared("tip", on("push", push(`refs/${ref}`, before, change.tip)))).toEqual(["forkPoint", "tip"]);
    }
  });

  test("a previous tip that is gone leaves the last commit, with a warning", async () => {
    const event = push("refs/heads/main", "1".repeat(40), change.merge, { forced: true });
    expect(await compared("merge", on("push", event))).toEqual([
      "target",
      "merge",
      expect.stringContaining("Only the last"),
    ]);
  });

  test("a deleted branch changes nothing, and other events name no commits", async () => {
    const event = push("refs/heads/change", change.tip, ZEROS, { deleted: true });
    expect(await compared("target", on("push", event))).toEqual(["target", "target"]);
    expect(await compared("target", on("workflow_dispatch", {}))).toBeUndefined();
  });
});

describe("GitLab", () => {
  const pipeline = (at, env) =>
    compared(at, { GITLAB_CI: "true", CI_COMMIT_SHA: change[at], CI_DEFAULT_BRANCH: "main", ...env });
  const mergeRequest = (type, target = "") => ({
    CI_MERGE_REQUEST_IID: "7",
    CI_MERGE_REQUEST_EVENT_TYPE: type,
    CI_MERGE_REQUEST_DIFF_BASE_SHA: change.forkPoint,
    CI_MERGE_REQUEST_TARGET_BRANCH_SHA: target,
    CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: target && change.tip,
  });

  test("a detached pipeline starts from the diff base", async () => {
    expect(await pipeline("tip", mergeRequest("detached"))).toEqual(["forkPoint", "tip"]);
  });

  describe("a branch pipeline with an open merge request", () => {
    const onBranch = async (state) => {
      const api = await gitlabApi(state);
      const branch = { CI_COMMIT_BRANCH: "merged", CI_OPEN_MERGE_REQUESTS: "acme/fleet!7" };
      return pipeline("merge", { ...branch, CI_API_V4_URL: api.url, CI_JOB_TOKEN: JOB_TOKEN });
    };
    const into = (target, diff) => ({ mergeRequest: { description: "", target_branch: target, diff_refs: diff } });

    test("starts from GitLab's diff base while that is current, and else from the target", async () => {
      const diff = (head) => ({ base_sha: change.forkPoint, head_sha: change[head] });
      expect(await onBranch(into("change", diff("merge")))).toEqual(["forkPoint", "merge"]);
      expect(await onBranch(into("change", diff("tip")))).toEqual(["tip", "merge"]);
    });

    test("warns where the token is refused, and ends where the server is down", async () => {
      const warning = expect.stringContaining("PRUNECHECK_GITLAB_TOKEN");
      expect(await onBranch({ fault: () => [401] })).toEqual(["target", "merge", warning]);
      await expect(onBranch({ fault: () => [429, { "retry-after": "3600" }] })).rejects.toThrow("HTTP 429");
    });
  });

  test("merged results start from the target", async () => {
    expect(await pipeline("merge", mergeRequest("merged_result", change.target))).toEqual(["target", "merge"]);
  });

  test("a merge train starts after the merge requests ahead", async () => {
    expect(await pipeline("merge", mergeRequest("merge_train", change.forkPoint))).toEqual(["target", "merge"]);
  });

  test("a train without merge commits hides none of the merge request's commits", async () => {
    const result = await pipeline("tip", mergeRequest("merge_train", change.forkPoint));
    expect(result).toEqual(["forkPoint", "tip", expect.stringContaining("ahead")]);
  });

  test("branch pipelines work as pushes do on GitHub", async () => {
    const toMain = { CI_COMMIT_BRANCH: "main", CI_COMMIT_BEFORE_SHA: change.forkPoint };
    expect(await pipeline("target", toMain)).toEqual(["forkPoint", "target"]);
    const first = { CI_COMMIT_BRANCH: "change", CI_COMMIT_BEFORE_SHA: ZEROS };
    expect(await pipeline("tip", first)).toEqual(["forkPoint", "tip"]);
  });
});
