import { cpSync, existsSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { projectFile, proposal, pullRequestEvent, runAction, shallowCheckout } from "../support/ci-jobs.js";
import { githubApi, gitlabApi, TOKEN } from "../support/forge-api.js";
import { mergeRequestPipeline, publishProgram, runJob } from "../support/gitlab-runner.js";
import { dnsLeavesKubeadm, platform } from "../support/manifests.js";
import { scratchFolder } from "../support/repository.js";

const workflow = parse(projectFile("examples/github/sharded.yml"));
const inputsOf = (job) => workflow.jobs[job].steps.find(({ uses }) => uses.includes("/prunecheck@")).with;

test("GitHub's shards stay quiet, and its last job publishes once all have reported", async () => {
  const [change, api, lastJob] = [proposal(dnsLeavesKubeadm, platform), await githubApi(), scratchFolder()];
  const event = pullRequestEvent(change);
  const workspace = shallowCheckout(change, change.merge);
  const runShard = async (index) => {
    const inputs = { ...inputsOf("shard"), shard: `${index}/2` };
    const { exitCode, outputs, stdout } = await runAction(workspace, api, event, { inputs });
    expect([exitCode, stdout.includes("::error")]).toEqual([0, false]);
    cpSync(outputs.report, join(lastJob, "reports", `prunecheck-${index}`, basename(outputs.report)));
  };
  const publish = () => runAction(lastJob, api, event, { inputs: inputsOf("prunecheck") });

  await runShard(1);
  expect(api.comments).toEqual([]);
  expect(await publish()).toMatchObject({ exitCode: 2, summary: expect.stringContaining("shard 2/2 is missing") });

  await runShard(2);
  const { exitCode, report, stdout } = await publish();
  expect([exitCode, report.variants.map(({ name }) => name)]).toEqual([1, ["kubeadm", "rke2"]]);
  expect(stdout).toContain("file=charts/platform/values.yaml,line=4::");
  expect(api.comments.map(({ body }) => body)).toEqual([
    expect.stringMatching(/prunecheck: 1 error[^]*Rendered diffs/),
  ]);
});

test("GitLab's parallel example joins its shards into one note", async () => {
  const jobs = parse(projectFile("examples/gitlab/sharded.yml"));
  const [source, change, api] = [publishProgram(), proposal(dnsLeavesKubeadm, platform), await gitlabApi()];
  const pipelineVariables = mergeRequestPipeline(api, change, "merged_result", change.merge);
  const variables = {
    ...pipelineVariables,
    PRUNECHECK_GITLAB_TOKEN: TOKEN,
    PRUNECHECK_SOURCE: source,
    CI_NODE_TOTAL: "2",
  };
  const lastJob = shallowCheckout(change, change.merge);
  for (const index of ["1", "2"]) {
    const cwd = shallowCheckout(change, change.merge);
    const { exitCode } = await runJob(jobs, "prunecheck-shard", cwd, { ...variables, CI_NODE_INDEX: index });
    expect([exitCode, existsSync(join(cwd, jobs["prunecheck-shard"].cache.paths[0]))]).toEqual([0, true]);
    const artifact = jobs["prunecheck-shard"].artifacts.paths[0].replace("*", index);
    cpSync(join(cwd, artifact), join(lastJob, artifact));
  }
  expect((await runJob(jobs, "prunecheck", lastJob, variables)).exitCode).toBe(1);
  expect(api.comments).toHaveLength(1);
  expect(api.comments[0].body).toMatch(/prunecheck: 1 error[^]*Rendered diffs[^]*in 2 variants/);
});
