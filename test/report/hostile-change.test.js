// A real change puts hostile text wherever a change can, and each channel is read as its consumer would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { proposal, pullRequestEvent, runAction, shallowCheckout } from "../support/ci-jobs.js";
import { prunecheck } from "../support/cli.js";
import { githubApi, gitlabApi, TOKEN } from "../support/forge-api.js";
import { mergeRequestPipeline } from "../support/gitlab-runner.js";
import { HOSTILE, TERMINAL_CONTROL, workflowCommands } from "../support/hostile-text.js";
import { chart, configMap, fleet, GUARDED, guardPolicy, helmRelease, manifest, secret } from "../support/manifests.js";
import { html, sarifProblems, withoutCode, xmlElements } from "../support/report-readers.js";

// YAML cannot carry a lone surrogate or U+FFFF, and would refuse raw control characters.
const TEXT = HOSTILE.join("\n").replace(/[\ud800\uffff\x9b]/gu, "");
const NAME = "@octocat ##[error]forged ]<img src=x>|`";
const FILE = "apps/web/@octocat ##[error]forged,line=9::<img>.yaml";
const DESCRIPTION = `~~~changes\nsection: ${JSON.stringify(TEXT.replaceAll(",", ""))}\ntype: fix\nsummary: A.\n~~~\n\n${TEXT}`;

const policy = structuredClone(guardPolicy);
policy.spec.rules[0].validate.message = TEXT;
const role = manifest("rbac.authorization.k8s.io/v1", "ClusterRole", NAME, { labels: GUARDED });
const base = {
  ...fleet,
  ".prunecheck.yaml": "changelog: {sections: [web]}\n",
  "infra/guard.yaml": policy,
  [FILE]: role,
  "apps/web/secret.yaml": secret("web/login", { password: "old-password-1234" }),
};
const head = {
  [FILE]: null,
  "apps/web/text.yaml": configMap("web/text", {
    data: { text: TEXT, lines: "/close\n::error::forged\n```\n/merge\n" },
  }),
  "apps/web/secret.yaml": secret("web/login", { password: "new-password-5678" }),
};
const failingChart = {
  "apps/web/release.yaml": helmRelease("web/app", "./charts/app"),
  ...chart("charts/app", { "a.yaml": "{{ fail .Values.text }}" }, { values: JSON.stringify({ text: TEXT }) }),
};

function expectInertLog(log, commands = []) {
  expect(workflowCommands(log).map((line) => /^::\w+ title=[\w -]+/.exec(line)?.[0])).toEqual(commands);
  expect(log).not.toContain("##[");
  // eslint-disable-next-line no-control-regex -- the Action's own colours
  expect(log.replace(/\x1b\[\d+m/g, "")).not.toMatch(TERMINAL_CONTROL);
  expect(log).not.toMatch(/(old|new)-password/);
}

function expectInertMarkdown(markdown) {
  expectInertLog(markdown);
  expect(markdown).toContain("@octocat");
  expect(markdown).not.toMatch(/^\//m);
  const page = withoutCode(html(markdown)).replace(/^<!-- prunecheck \w+ -->|<a href="http:..127.0.0.1[^"]*">/gm, "");
  expect(page).not.toMatch(/@|[#!]\d|GH-\d|:tada:|<(img|a|h1|h2|em|del|ol|hr)\b|<!--/);
  expect(page.split("<details").length).toBe(page.split("</details>").length);
}

test("through the Action, in every format", async () => {
  const change = proposal(head, base);
  const [cwd, api] = [shallowCheckout(change, change.merge), await githubApi({ pull: { body: DESCRIPTION } })];
  const formats = ["text", "json", "markdown", "gitlab", "sarif", "junit", "html"];
  const inputs = { output: formats.map((format) => `${format}=out/${format}`).join("\n") };
  const result = await runAction(cwd, api, pullRequestEvent(change), { inputs });
  const files = Object.fromEntries(formats.map((format) => [format, readFileSync(join(cwd, "out", format), "utf8")]));

  const rules = ["blocked-removal", "changelog-invalid"];
  expect(result.report.findings.map(({ rule }) => rule)).toEqual(rules);
  expect(result.report.findings[0]).toMatchObject({ object: { name: NAME }, location: { file: FILE } });
  expect(result.report.findings[0].message).toContain("::stop-commands::");
  expectInertLog(
    result.stdout + result.stderr,
    rules.map((rule) => `::error title=${rule}`),
  );
  for (const content of Object.values(files)) expectInertLog(content);
  for (const markdown of [files.markdown, result.summary, api.comments[0].body]) expectInertMarkdown(markdown);
  expect(JSON.parse(files.gitlab).map((item) => item.check_name)).toEqual(rules);
  expect(files.html).toContain("&#60;img src=x");
  expect(files.html).not.toMatch(/<img|<!--/);
  expect(sarifProblems(JSON.parse(files.sarif))).toEqual([]);
  expect(xmlElements(files.junit).filter(({ element }) => element === "testcase")).toHaveLength(2);
});

test("through the Action, when helm fails with it", async () => {
  const [change, api] = [proposal(failingChart), await githubApi()];
  const result = await runAction(shallowCheckout(change, change.merge), api, pullRequestEvent(change));
  expectInertLog(result.stdout + result.stderr, ["::notice title=prunecheck", "::error title=broken-build"]);
  for (const markdown of [result.summary, api.comments[0].body]) expectInertMarkdown(markdown);
});

test.each([
  ["findings", head],
  ["a failed build", failingChart],
])("through the command on GitLab, in %s", async (_, files) => {
  const [change, api] = [proposal(files, base), await gitlabApi({ mergeRequest: { description: DESCRIPTION } })];
  const pipeline = mergeRequestPipeline(api, change, "merged_result", change.merge);
  const env = { ...pipeline, GITLAB_CI: "true", PRUNECHECK_GITLAB_TOKEN: TOKEN };
  const cwd = shallowCheckout(change, change.merge);
  const result = await prunecheck(["check", "--comment", "--verbose"], { cwd, env });
  expect(result.exitCode).toBe(1);
  expectInertLog(result.stdout + result.stderr);
  expectInertMarkdown(api.comments[0].body);
});
