import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mergeReports } from "../../src/pipeline/merge.ts";
import { formatReport } from "../../src/report/formats.ts";
import { printLine, readAcceptLines } from "../../src/rules/shared/accept-lines.ts";
import { proposal, pullRequestEvent, runAction, shallowCheckout } from "../support/ci-jobs.js";
import { checkRepository, prunecheck } from "../support/cli.js";
import { githubApi, gitlabApi, JOB_TOKEN, TOKEN } from "../support/forge-api.js";
import { bootstrap, configMap, fleet, kustomization, manifest, secret } from "../support/manifests.js";
import { finding, report } from "../support/reports.js";
import { commit, git, repository, scratchFolder } from "../support/repository.js";

const claim = (name) =>
  manifest("v1", "PersistentVolumeClaim", `web/${name}`, {
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  });
const LINE = "Prunecheck-Accept: data-loss PersistentVolumeClaim/web/data";
const base = { ...fleet, "apps/web/data.yaml": claim("data") };
const dropClaim = { "apps/web/data.yaml": null };
const described = (cwd, input, ...args) => checkRepository(cwd, { args: ["--description-file", "-", ...args], input });
const places = (report) => report.ignored.map(({ acceptedIn }) => acceptedIn);

describe("a line", () => {
  const read = async (text) => (await readAcceptLines({ place: "", text })).lines.map(printLine);

  test.each([
    `Retire it\r\n\r\n${LINE}\r\n`,
    `\uFEFF${LINE.replace("Prunecheck-Accept: data-loss", "prunecheck-accept:DATA-LOSS")}`,
    `Retire it\n  ${LINE.replaceAll(" ", "\u00a0")}\nSigned-off-by: Ada`,
    `- [x] ${LINE} (moved to the new store)`,
    `* ${LINE.replace(/\S+$/, "`$&`")}.`,
    `Don\`t keep it\n\n${LINE}\n\nSee \`data\`.`,
    `<!-- Say why. -->\n${LINE}`,
    `<details>\n\nNotes.\n\n</details>\n${LINE}`,
    `Squashed commit of the following:\n\ncommit 1234\n\n    Retire it\n    \n    ${LINE}\n`,
  ])("counts in %j", async (text) => expect(await read(text)).toEqual([LINE]));

  test.each([
    `<!--\n${LINE}\n-->`,
    `Text <!--\n${LINE}\n--> more`,
    `<div><!--\n\n${LINE}\n\n--></div>`,
    `<!-- never closed\n\n${LINE}`,
    `\`\`\`\n${LINE}\n\`\`\``,
    `- Example:\n  ~~~\n  ${LINE}\n  ~~~`,
    `Text\n\n    ${LINE}`,
    `Write \`\n${LINE}\n\``,
    `<code>\n${LINE}\n</code>`,
    `> ${LINE}`,
    `> Ada wrote:\n${LINE}`,
    `>>>\n\n${LINE}\n\n>>>`,
    `<details><summary>Release notes</summary>\n\n${LINE}\n\n</details>`,
    `[note]: # (\n${LINE}\n)`,
    `<a title="\n${LINE}\n">a</a>`,
    `~~Or:\n${LINE}\nno~~`,
    `- [ ] ${LINE}`,
    `Do not write ${LINE}`,
  ])("counts for nothing in %j", async (text) => expect(await read(text)).toEqual([]));

  test("keeps its stars, and may name several objects", async () => {
    expect(await read("Prunecheck-Accept: data-loss */web/*, pvc/*/a_b_c as agreed in a/b")).toEqual([
      "Prunecheck-Accept: data-loss */web/*",
      "Prunecheck-Accept: data-loss pvc/*/a_b_c",
    ]);
  });
});

test("the lines that the errors print let the change pass, and every format says where they stood", async () => {
  const substituteFrom = [
    { kind: "Secret", name: "variables" },
    { kind: "ConfigMap", name: "elsewhere" },
  ];
  const cwd = repository(
    {
      ...base,
      "infra/variables.yaml": secret("flux-system/variables", { TENANT: "hunter2hunter2" }),
      "clusters/prod/web.yaml": kustomization("web", "./apps/web", { postBuild: { substituteFrom } }),
      "apps/web/data.yaml": [claim("data"), claim("of-${TENANT}"), claim("in-${REGION}")],
    },
    dropClaim,
  );
  const { stdout, exitCode } = await prunecheck(["check", "--base", "main", "--offline"], { cwd });
  const lines = stdout.match(/^ *Prunecheck-Accept: .*$/gm);
  expect([exitCode, lines.map((line) => line.split("/").at(-1))]).toEqual([1, ["data", "in-*", "of-*"]]);

  const { report, exitCode: after } = await described(cwd, `Retire them.\n\n${lines.join("\n")}`);
  expect([after, report.findings]).toEqual([0, []]);
  for (const format of ["text", "markdown", "json", "github", "gitlab", "junit", "sarif"]) {
    expect(formatReport(format, report), format).toMatch(/accepted in.*the description/is);
  }
  expect(formatReport("markdown", report)).toContain("prunecheck: 3 accepted findings");
});

test("a finding that is joined over objects and variants prints a line for each object", () => {
  const about = (name, variant) => ({
    ...finding({ variants: [variant], object: { group: "", kind: "ConfigMap", namespace: "web", name } }),
    cause: "one edit",
    explanation: {
      headline: name,
      details: [],
      fixes: [],
      acceptWith: [`Prunecheck-Accept: rule ConfigMap/web/${name}`],
    },
  });
  const joined = mergeReports([report({ findings: [about("a", "lab"), about("b", "lab"), about("c", "prod")] })]);
  expect(joined.findings).toHaveLength(1);
  for (const format of ["text", "markdown"]) {
    expect(formatReport(format, joined).match(/(?<=Prunecheck-Accept: rule ConfigMap\/web\/)\w/g)).toEqual([
      "a",
      "b",
      "c",
    ]);
  }
});

test("any commit of the change accepts, before a push too, and no commit of the base does", async () => {
  const cwd = repository(base);
  git(cwd, "checkout", "--quiet", "-B", "main");
  commit(cwd, {}, `Long ago\n\n${LINE}`);
  git(cwd, "checkout", "--quiet", "-B", "change");
  commit(cwd, dropClaim);
  const hidden = await described(cwd, `\`\`\`\n${LINE}\n\`\`\``);
  expect(hidden.exitCode).toBe(1);
  expect(hidden.report.findings[0].message).toContain("The line in the description does not count");

  const accepting = commit(cwd, {}, "Agree\n\nprunecheck-accept: data-loss PVC/Web/Data");
  const input = `HEAD ${commit(cwd, { "README.md": "More.\n" })} refs/heads/change ${"0".repeat(40)}\n`;
  const { exitCode, stdout } = await prunecheck(["pre-push", "--base", "main", "--offline"], { cwd, input });
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining(`accepted in commit ${accepting.slice(0, 8)}`)]);
});

test("the rules that judge the configuration and the description cannot be accepted", async () => {
  const cwd = repository(
    { ...fleet, ".prunecheck.yaml": "changelog: {}\n" },
    { ".prunecheck.yaml": "changelog: {}\nrules: {data-loss: notice}\n" },
  );
  const { findings, stdout } = await described(
    cwd,
    "Prunecheck-Accept: weakened-check *\nPrunecheck-Accept: changelog-missing",
  );
  expect(findings).toEqual(["changelog-missing", "weakened-check", "unused-waiver", "unused-waiver"]);
  expect(stdout).toContain("weakened-check cannot be accepted");
});

test("a line or an entry that matches nothing is noticed once every variant is checked", async () => {
  const ignore = "ignore:\n  - {rule: data-loss, object: pvc/web/old, reason: Moved.}\n";
  const lab = { ...bootstrap("lab"), "clusters/lab/a.yaml": configMap("default/a") };
  const cwd = repository({ ...base, ...lab, ".prunecheck.yaml": ignore }, dropClaim);
  const text = `${LINE}\n${LINE}-cache\n`;
  const whole = await described(cwd, text);
  expect(whole.report.findings.map(({ explanation }) => explanation.headline)).toEqual([
    `"${LINE}-cache" in the description accepts no finding`,
    "the waiver of data-loss on pvc/web/old matches no finding",
  ]);
  expect((await described(cwd, text, "--variant", "lab")).findings).toEqual([]);

  const files = [];
  for (const shard of ["1/2", "2/2"]) {
    const { findings, stdout } = await described(cwd, text, "--shard", shard);
    expect(findings).toEqual([]);
    files.push(join(scratchFolder(), "report.json"));
    writeFileSync(files.at(-1), stdout);
  }
  expect(JSON.parse((await prunecheck(["merge", "--format", "json", ...files])).stdout)).toEqual(whole.report);
});

/** The change as one commit on main, with a message of the forge's own. */
function squashed() {
  const folder = repository(base);
  git(folder, "checkout", "--quiet", "main");
  const before = git(folder, "rev-parse", "HEAD");
  return { folder, before, after: commit(folder, dropClaim, "Retire the claim") };
}

describe("on GitHub", () => {
  test("a shallow checkout is deepened to the commits of the pull request, and not beyond", async () => {
    const api = await githubApi();
    const change = proposal(dropClaim, base);
    const run = (merge, tip) => runAction(shallowCheckout(change, merge), api, pullRequestEvent({ ...change, tip }));
    expect((await run(change.merge, change.tip)).exitCode).toBe(1);

    git(change.folder, "checkout", "--quiet", "change");
    const accepting = commit(change.folder, {}, `Agree\n\n${LINE}`);
    const tip = commit(change.folder, {});
    git(change.folder, "checkout", "--quiet", "-B", "merged", "main");
    git(change.folder, "merge", "--quiet", "--no-ff", "--no-edit", "change");
    const { report } = await run(git(change.folder, "rev-parse", "HEAD"), tip);
    expect(places(report)).toEqual([`commit ${accepting.slice(0, 8)}`]);
  });

  test("the merge queue reads the queued pull request's commits, which a squash has dropped", async () => {
    const { folder, before, after } = squashed();
    const api = await githubApi({ commits: [{ sha: "c".repeat(40), commit: { message: `Agree\n\n${LINE}` } }] });
    const group = { base_sha: before, head_sha: after, head_ref: `refs/heads/gh-readonly-queue/main/pr-7-${before}` };
    const { report } = await runAction(folder, api, { merge_group: group }, { name: "merge_group" });
    expect(places(report)).toEqual(["commit cccccccc of pull request 7"]);
  });

  test("a push reads the pull request that was merged, and no open one", async () => {
    const { folder, before, after } = squashed();
    const pull = { number: 7, body: LINE, merged_at: null };
    const api = await githubApi({ broughtBy: { [after]: [pull] } });
    const event = { before, after, ref: "refs/heads/main", repository: { default_branch: "main" } };
    expect((await runAction(folder, api, event, { name: "push" })).exitCode).toBe(1);
    pull.merged_at = "2026-01-01T00:00:00Z";
    expect(places((await runAction(folder, api, event, { name: "push" })).report)).toEqual([
      "the description of pull request 7",
    ]);
  });
});

describe("on GitLab", () => {
  async function job(cwd, api, variables) {
    const env = {
      GITLAB_CI: "true",
      CI_API_V4_URL: api.url,
      CI_PROJECT_ID: "42",
      CI_JOB_TOKEN: JOB_TOKEN,
      ...variables,
    };
    const { stdout, stderr } = await prunecheck(["check", "--format", "json"], { cwd, env });
    return { accepted: places(JSON.parse(stdout)), stderr };
  }

  test("a push reads the merge request that was merged, with the job's own token", async () => {
    const { folder, before, after } = squashed();
    const requests = [
      { iid: 8, state: "opened", description: LINE },
      { iid: 7, state: "merged", description: LINE },
    ];
    const api = await gitlabApi({ broughtBy: { [after]: requests } });
    const push = {
      CI_COMMIT_BEFORE_SHA: before,
      CI_COMMIT_SHA: after,
      CI_COMMIT_BRANCH: "main",
      CI_DEFAULT_BRANCH: "main",
    };
    expect((await job(folder, api, push)).accepted).toEqual(["the description of merge request 7"]);
  });

  test("a train without merge commits reads the merge requests ahead, given a token that may", async () => {
    const { folder, before } = squashed();
    const train = [{ iid: 6, description: LINE }, { iid: 7 }].map((request) => ({ merge_request: request }));
    const api = await gitlabApi({ train });
    const variables = {
      CI_COMMIT_SHA: commit(folder, { "README.md": "More.\n" }),
      CI_MERGE_REQUEST_IID: "7",
      CI_MERGE_REQUEST_PROJECT_ID: "42",
      CI_MERGE_REQUEST_EVENT_TYPE: "merge_train",
      CI_MERGE_REQUEST_TARGET_BRANCH_NAME: "main",
      CI_MERGE_REQUEST_TARGET_BRANCH_SHA: before,
    };
    expect(await job(folder, api, variables)).toEqual({
      accepted: [],
      stderr: expect.stringContaining("Set PRUNECHECK_GITLAB_TOKEN"),
    });
    const { accepted } = await job(folder, api, { ...variables, PRUNECHECK_GITLAB_TOKEN: TOKEN });
    expect(accepted).toEqual(["the description of merge request 6"]);
  });
});
