import { describe, expect, test } from "vitest";
import { detectCi } from "../../src/forges/ci.js";
import { chatter, gitlabApi, JOB_TOKEN, TOKEN } from "../support/forge-api.js";
import { finding, report } from "../support/reports.js";

const failing = report({ findings: [finding()] });
const withToken = { PRUNECHECK_GITLAB_TOKEN: TOKEN };
const cutShort = { CI_MERGE_REQUEST_DESCRIPTION: "x".repeat(2700), CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: "true" };

/** A pipeline of a fork, whose own project is not that of the merge request. */
function job(api, env, offline = false) {
  const warnings = [];
  const environment = {
    GITLAB_CI: "true",
    CI_API_V4_URL: api.url,
    CI_JOB_NAME: "prunecheck",
    CI_JOB_TOKEN: JOB_TOKEN,
    CI_PROJECT_ID: "1000",
    CI_MERGE_REQUEST_ID: "123456",
    CI_MERGE_REQUEST_IID: "7",
    CI_MERGE_REQUEST_PROJECT_ID: "42",
    CI_MERGE_REQUEST_LABELS: "a,b",
    CI_MERGE_REQUEST_DESCRIPTION: "As first written.",
    CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: "false",
    ...env,
  };
  return { ...detectCi(environment, { cwd: ".", offline, warn: (message) => warnings.push(message) }), warnings };
}

describe("the description", () => {
  const mergeRequest = { description: `${"x".repeat(3000)}end`, author: { username: "ada" }, labels: ["bot"] };

  test.each([{}, withToken, { PRUNECHECK_GITLAB_TOKEN: "expired" }])(
    "comes whole from the API with %j",
    async (env) => {
      const run = job(await gitlabApi({ mergeRequest }), { ...cutShort, ...env });
      expect(await run.description()).toEqual({ text: mergeRequest.description, author: "ada", labels: ["bot"] });
    },
  );

  test("is empty when it is null", async () => {
    expect(await job(await gitlabApi()).description()).toMatchObject({ text: "" });
  });

  test.each([401, 403, 404, 429, 500])("is marked as cut short on HTTP %d", async (status) => {
    const run = job(await gitlabApi({ fault: () => [status] }), cutShort);
    expect(await run.description()).toMatchObject({ truncated: true });
    expect(run.warnings).toEqual([expect.stringContaining(`HTTP ${status}`)]);
  });

  test("comes quietly from a whole variable when the server refuses job tokens", async () => {
    const run = job(await gitlabApi({ fault: () => [401] }));
    expect(await run.description()).toEqual({ text: "As first written.", truncated: false, labels: ["a", "b"] });
    expect(run.warnings).toEqual([]);
  });

  test("is absent, not empty, when neither the server nor a variable gives it", async () => {
    const unset = { CI_MERGE_REQUEST_DESCRIPTION: undefined, CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: undefined };
    expect(await job(await gitlabApi({ fault: () => [404] }), unset).description()).toBeUndefined();
  });
});

test("offline or outside a merge request, the API is never called", async () => {
  const api = await gitlabApi();
  for (const run of [job(api, withToken, true), job(api, { ...withToken, CI_MERGE_REQUEST_IID: undefined })]) {
    await run.description();
    await run.publish(failing);
  }
  expect(api.requests).toEqual([]);
});

describe("the note", () => {
  test("is made once and updated in place, beyond the first page and past somebody's copy", async () => {
    const api = await gitlabApi({ comments: chatter(150) });
    await job(api, withToken).publish(failing);
    const copy = { id: 500, body: api.comments[150].body, author: { id: 99 } };
    api.comments.unshift({ ...copy });
    await job(api, withToken).publish(report());
    expect(api.comments).toHaveLength(152);
    expect(api.comments[0]).toEqual(copy);
    expect(api.comments[151].body).toContain("no findings");
  });

  test("is a separate one for each job", async () => {
    const api = await gitlabApi();
    await job(api, withToken).publish(failing);
    await job(api, { ...withToken, CI_JOB_NAME: "staging" }).publish(failing);
    expect(api.comments).toHaveLength(2);
  });

  test.each([
    [{}, undefined, "PRUNECHECK_GITLAB_TOKEN is not set"],
    [withToken, [403], "`api` scope"],
    [withToken, [404], "HTTP 404"],
    [withToken, [429, { "retry-after": "60" }], "rate limit"],
    [withToken, [500], "HTTP 500"],
    [withToken, [200, {}, null], "a list"],
  ])("is lost with a warning (%#)", async (env, answer, says) => {
    const run = job(await gitlabApi({ fault: () => answer }), env);
    await run.publish(failing);
    expect(run.warnings).toEqual([expect.stringContaining(says)]);
  });
});

describe("the token", () => {
  test("follows neither a redirect nor a link to another server", async () => {
    const other = await gitlabApi();
    const elsewhere = `${other.url}/projects/42/merge_requests/7/notes?page=2`;
    const redirecting = await gitlabApi({ fault: () => [302, { location: elsewhere }] });
    const link = `<${elsewhere}>; rel="next"`;
    const linking = await gitlabApi({
      fault: ({ url }) => (url.searchParams.has("per_page") ? [200, { link }, []] : undefined),
    });
    await job(redirecting, withToken).publish(failing);
    await job(linking, withToken).publish(failing);
    expect([other.requests, linking.comments.length]).toEqual([[], 1]);
  });

  test("is not quoted when it is malformed", async () => {
    const run = job(await gitlabApi(), { PRUNECHECK_GITLAB_TOKEN: "hidden\nvalue" });
    await run.publish(failing);
    expect(run.warnings).toEqual([expect.not.stringContaining("hidden")]);
  });
});
