import { describe, expect, test } from "vitest";
import { detectCi } from "../../src/forges/ci.js";
import { githubEnvironment, pullRequestEvent } from "../support/ci-jobs.js";
import { chatter, githubApi, TOKEN } from "../support/forge-api.js";
import { finding, report } from "../support/reports.js";

const failing = report({ findings: [finding()] });
const event = pullRequestEvent({}, { body: "As first written.", user: { login: "ada" }, labels: [{ name: "old" }] });

function job(api, env, { offline = false, payload = event } = {}) {
  const warnings = [];
  const environment = { ...githubEnvironment(api, payload), GITHUB_TOKEN: TOKEN, ...env };
  return { ...detectCi(environment, { cwd: ".", offline, warn: (message) => warnings.push(message) }), warnings };
}

const once = (prefix, answer) => {
  let used = false;
  return ({ line }) => (!used && line.startsWith(prefix) && (used = true) ? answer() : undefined);
};

test("outside CI there is no run", () => {
  expect(detectCi({ CI: "true" }, {})).toBeUndefined();
});

describe("the description", () => {
  test("comes from the API, since a re-run replays the old event", async () => {
    const api = await githubApi({ pull: { body: "Edited.", user: { login: "ada" }, labels: [{ name: "new" }] } });
    expect(await job(api).description()).toEqual({ text: "Edited.", author: "ada", labels: ["new"] });
  });

  test("is empty when the body is null", async () => {
    expect(await job(await githubApi()).description()).toMatchObject({ text: "" });
  });

  test.each([403, 404, 429, 500])("falls back to the event on HTTP %d", async (status) => {
    const run = job(await githubApi({ fault: () => [status] }));
    expect(await run.description()).toEqual({ text: "As first written.", author: "ada", labels: ["old"] });
    expect(run.warnings).toEqual([expect.stringContaining(`HTTP ${status}`)]);
  });

  test("is absent, like the comment, outside a pull request", async () => {
    const api = await githubApi();
    const run = job(api, {}, { payload: { merge_group: {} } });
    expect(await run.description()).toBeUndefined();
    await run.publish(failing);
    expect([api.requests, run.warnings]).toEqual([[], []]);
  });
});

test("offline, the API is never called", async () => {
  const api = await githubApi();
  const run = job(api, {}, { offline: true });
  expect(await run.description()).toMatchObject({ text: "As first written." });
  await run.publish(failing);
  expect(api.requests).toEqual([]);
  expect(run.warnings).toEqual([expect.stringContaining("offline")]);
});

describe("the comment", () => {
  test("is made once, found on a later page, and changed only when the report changes", async () => {
    const api = await githubApi({ comments: chatter(230) });
    await job(api).publish(failing);
    expect(api.comments[230].body).toContain("1 error");
    await job(api).publish(report());
    await job(api).publish(report());
    expect(api.comments).toHaveLength(231);
    expect(api.comments[230].body).toContain("no findings");
    expect(api.requests.filter((line) => !line.startsWith("GET")).map((line) => line.split(" ")[0])).toEqual([
      "POST",
      "PATCH",
    ]);
  });

  test.each([
    { login: "github-actions[bot]", type: "Bot" },
    { login: "release-manager", type: "User" },
  ])("is never somebody's copy of it, for a token of $login", async (user) => {
    const api = await githubApi({ user });
    await job(api).publish(failing);
    const copy = { id: 1, body: api.comments[0].body, user: { login: "reviewer", type: "User" } };
    api.comments.unshift({ ...copy });
    await job(api).publish(report());
    expect(api.comments).toEqual([copy, expect.objectContaining({ body: expect.stringContaining("no findings") })]);
  });

  test("is a separate one for each job, shard and key", async () => {
    const api = await githubApi();
    await job(api).publish(failing);
    await job(api, { GITHUB_JOB: "other" }).publish(failing);
    await job(api, { PRUNECHECK_COMMENT_KEY: "staging" }).publish(failing);
    await job(api).publish({ ...failing, shard: { index: 1, count: 2 } });
    await job(api).publish({ ...failing, shard: { index: 2, count: 2 } });
    expect(api.comments).toHaveLength(5);
  });

  test("fits GitHub's limit", async () => {
    const api = await githubApi();
    const long = () => finding({ object: undefined, message: `denied\n${"why ".repeat(1400)}` });
    await job(api).publish(report({ findings: Array.from({ length: 2000 }, long) }));
    expect(api.comments[0].body).toMatch(/2000 errors[^]*Left out for lack of room/);
  });

  test.each([
    ["a read-only token", [403], "pull-requests: write"],
    ["a hidden repository", [404], "HTTP 404"],
    ["a used-up rate limit", [403, { "x-ratelimit-remaining": "0" }], "rate limit"],
    ["a long wait", [429, { "retry-after": "600" }], "rate limit"],
    ["an outage", [503], "HTTP 503"],
  ])("is lost with a warning to %s", async (_, answer, says) => {
    const run = job(await githubApi({ fault: ({ line }) => (line.startsWith("POST") ? answer : undefined) }));
    await run.publish(failing);
    expect(run.warnings).toEqual([expect.stringContaining(says)]);
  });

  test("is lost with a warning when there is no server, no list or no token", async () => {
    const [stopped, odd] = [await githubApi(), await githubApi({ fault: () => [200, {}, null] })];
    stopped.stop();
    const runs = [job(stopped), job(odd), job(odd, { GITHUB_TOKEN: "" })];
    for (const run of runs) await run.publish(failing);
    expect(runs.map(({ warnings }) => warnings.join())).toEqual([
      expect.stringContaining("did not answer"),
      expect.stringContaining("a list"),
      expect.stringContaining("no token"),
    ]);
  });

  test.each([[[502]], [[403, { "retry-after": "0" }]]])("survives a passing %j", async (answer) => {
    const api = await githubApi({ fault: once("POST", () => answer) });
    const run = job(api);
    await run.publish(failing);
    expect([api.comments.length, run.warnings]).toEqual([1, []]);
  });

  test("is not made twice when a request fails after taking effect", async () => {
    const api = await githubApi();
    api.fault = ({ line, body }) => {
      if (!line.startsWith("POST")) return undefined;
      api.comments.push({ id: 1, body, user: api.user });
      return [502];
    };
    await job(api).publish(failing);
    expect(api.comments).toHaveLength(1);
  });
});
