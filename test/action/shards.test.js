import { cpSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { projectFile, proposal, pullRequestEvent, runAction, shallowCheckout } from "../support/ci-jobs.js";
import { githubApi } from "../support/forge-api.js";
import { dnsLeavesKubeadm, platform } from "../support/manifests.js";
import { scratchFolder } from "../support/repository.js";

const { jobs } = parse(projectFile("examples/github/sharded.yml"));
const inputsOf = (job) => jobs[job].steps.find(({ uses }) => uses.includes("/prunecheck@")).with;

test("the example's shards stay quiet, and its last job publishes once all have reported", async () => {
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
