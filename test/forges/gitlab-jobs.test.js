import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { dropGuarded, projectFile, proposal, shallowCheckout } from "../support/ci-jobs.js";
import { chatter, gitlabApi, TOKEN } from "../support/forge-api.js";
import {
  includeComponent,
  jobsOfPipeline,
  mergeRequestPipeline,
  publishProgram,
  runJob,
} from "../support/gitlab-runner.js";
import { fleet } from "../support/manifests.js";

const withToken = { PRUNECHECK_GITLAB_TOKEN: TOKEN };
const example = (name) => parse(projectFile(`examples/gitlab/${name}.yml`));
const notes = (api) => api.comments.flatMap(({ body }) => /^### .*/m.exec(body) ?? []);
const ONE_BLOCKED = "### ❌ prunecheck: 1 error · 1 removal, 1 blocked";

let source, blocked;
beforeAll(() => {
  source = publishProgram();
  blocked = proposal(dropGuarded);
});

/** Runs the job `prunecheck` in a clone of one commit, and reads the reports that it declares. */
async function pipeline(api, change, { type = "merged_result", jobs = includeComponent({ source }), variables } = {}) {
  const head = type === "detached" ? change.tip : change.merge;
  const cwd = shallowCheckout(change, head);
  const all = { ...mergeRequestPipeline(api, change, type, head), PRUNECHECK_SOURCE: source, ...variables };
  const result = await runJob(jobs, "prunecheck", cwd, all);
  if (result.exitCode > 1) return result;
  const read = (kind) => readFileSync(join(cwd, jobs.prunecheck.artifacts.reports[kind]), "utf8");
  const quality = JSON.parse(read("codequality")).map((item) => `${item.check_name} ${item.location.path}`);
  return {
    ...result,
    quality,
    junit: read("junit"),
    page: readFileSync(join(cwd, jobs.prunecheck.artifacts.paths[0]), "utf8"),
  };
}

describe("the component", () => {
  test.each(["detached", "merged_result", "merge_train"])("blames only the change in a %s pipeline", async (type) => {
    const api = await gitlabApi();
    // The target's newest commit stands for a merge request ahead in the train.
    const train = type === "merge_train" && { CI_MERGE_REQUEST_TARGET_BRANCH_SHA: blocked.forkPoint };
    const result = await pipeline(api, blocked, { type, variables: { ...withToken, ...train } });
    expect([result.exitCode, result.quality]).toEqual([1, ["blocked-removal apps/web/guarded.yaml"]]);
    expect(result.junit).toContain('tests="1" failures="1"');
    expect(notes(api)).toEqual([ONE_BLOCKED]);
    expect(api.comments[0].body).toContain("/gitlab/acme/fleet/-/blob/");
    expect(api.comments[0].body).toContain("/-/jobs/7/artifacts/file/prunecheck.html>)");
    expect(result.page).toContain("/gitlab/acme/fleet/-/blob/");
    expect(result.stdout + result.stderr).not.toContain(TOKEN);
  });

  test("keeps one note up to date, also when it cannot check", async () => {
    const api = await gitlabApi({ comments: chatter(120) });
    const clean = await pipeline(api, proposal({}), { variables: withToken });
    expect([clean.exitCode, clean.quality]).toEqual([0, []]);
    expect(notes(api)).toEqual(["### ✅ prunecheck: no findings · nothing is removed"]);

    const broken = await pipeline(api, proposal({ ".prunecheck.yaml": "variant: []\n" }), { variables: withToken });
    expect([broken.exitCode, notes(api)]).toEqual([2, ["### ❌ prunecheck could not check this change"]]);
  });

  test.each([403, 429])("loses the note, never the verdict, to HTTP %d", async (status) => {
    const jobs = includeComponent({ source, "fail-on": "never", args: "--variant 'p*' --verbose" });
    const result = await pipeline(await gitlabApi({ fault: () => [status] }), blocked, { jobs, variables: withToken });
    expect([result.exitCode, result.quality.length]).toEqual([0, 1]);
    expect(result.stdout).toContain("rehearsal of prod");
    expect(result.stderr).toMatch(new RegExp(`not posted.*HTTP ${status}`));
  });

  test("reads a long description with the job's own token, and then posts nothing", async () => {
    const change = proposal({}, { ...fleet, ".prunecheck.yaml": "changelog: {sections: [web]}\n" });
    const description = `${"Words. ".repeat(500)}\n\n\`\`\`changes\nsection: wbe\ntype: fix\nsummary: A.\n\`\`\``;
    const api = await gitlabApi({ mergeRequest: { description } });
    const variables = {
      CI_MERGE_REQUEST_DESCRIPTION: description.slice(0, 2700),
      CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: "true",
    };
    const result = await pipeline(api, change, { variables });
    expect(result.quality).toEqual(["changelog-invalid .prunecheck.yaml"]);
    expect(api.requests).toEqual(["GET /projects/42/merge_requests/7"]);
  });

  test("checks a push to the default branch from the previous tip", async () => {
    const variables = {
      CI_MERGE_REQUEST_IID: undefined,
      CI_COMMIT_BRANCH: "main",
      CI_COMMIT_BEFORE_SHA: blocked.target,
    };
    const api = await gitlabApi();
    const result = await pipeline(api, blocked, { variables: { ...variables, ...withToken } });
    expect([result.exitCode, api.comments]).toEqual([1, []]);
    expect(result.stdout).toContain("1 removal: 1 blocked");
  });

  test("has the inputs that its example gives", () => {
    const [{ inputs }] = example("component").include;
    expect(includeComponent(inputs).prunecheck.script.join()).toContain(`"${inputs.source}" "${inputs.version}"`);
  });
});

test("the plain example does what the component does", async () => {
  const api = await gitlabApi();
  const result = await pipeline(api, blocked, { jobs: example("gitlab-ci"), variables: withToken });
  expect([result.exitCode, result.quality.length, notes(api)]).toEqual([1, 1, [ONE_BLOCKED]]);
});

describe.each([
  ["the component", () => includeComponent({ source })],
  ["the plain example", () => example("gitlab-ci")],
  ["the sharded example", () => example("sharded")],
])("%s", (_, jobs) => {
  const pipelineOf = (others, variables) =>
    jobsOfPipeline({ ...jobs(), ...others }, { CI_DEFAULT_BRANCH: "main", CI_PIPELINE_SOURCE: "push", ...variables });
  const mergeRequest = { CI_PIPELINE_SOURCE: "merge_request_event" };

  test("starts no merge request pipeline that would hide a project's branch pipeline", () => {
    expect(pipelineOf({ lint: {} }, mergeRequest)).toEqual({});
    expect(pipelineOf({ lint: {} }, { CI_COMMIT_BRANCH: "change" })).toMatchObject({
      lint: false,
      "prunecheck-branch": false,
    });
  });

  test("joins the merge request pipeline of a project that has one", () => {
    const lint = { rules: [{ if: '$CI_PIPELINE_SOURCE == "merge_request_event"' }] };
    const found = pipelineOf({ lint }, mergeRequest);
    expect([found.lint, found.prunecheck, found["prunecheck-branch"]]).toEqual([false, false, undefined]);
  });

  test("runs in a project without other jobs, and may fail only where the change is already merged", () => {
    const mayFail = (variables) => pipelineOf({}, variables)["prunecheck-branch"];
    const staging = { CI_COMMIT_BRANCH: "staging", CI_COMMIT_REF_PROTECTED: "true" };
    expect([{ CI_COMMIT_BRANCH: "main" }, staging].map(mayFail)).toEqual([true, true]);
    const promoted = { ...staging, CI_OPEN_MERGE_REQUESTS: "acme/fleet!7" };
    expect([{ CI_COMMIT_BRANCH: "change" }, promoted].map(mayFail)).toEqual([false, false]);
  });
});

test("a branch pipeline checks its merge request's change and description, and shares the note", async () => {
  const change = proposal(dropGuarded, { ...fleet, ".prunecheck.yaml": "changelog: {sections: [web]}\n" });
  const description = "```changes\nsection: wbe\ntype: fix\nsummary: A.\n```";
  const api = await gitlabApi({ mergeRequest: { description, target_branch: "main" } });
  const { exitCode, stdout } = await runJob(
    includeComponent({ source }),
    "prunecheck-branch",
    shallowCheckout(change, change.tip),
    {
      ...withToken,
      CI_API_V4_URL: api.url,
      CI_DEFAULT_BRANCH: "change",
      CI_COMMIT_BRANCH: "change",
      CI_COMMIT_SHA: change.tip,
      CI_OPEN_MERGE_REQUESTS: "acme/fleet!7",
    },
  );
  expect([exitCode, api.comments.length]).toEqual([1, 1]);
  expect(stdout).toMatch(/changelog-invalid[^]*1 removal: 1 blocked/);
  await pipeline(api, change, { variables: withToken });
  expect(api.comments).toHaveLength(1);
});
