import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { documents } from "../support/repository.js";
import { serve } from "../support/sources.js";
import {
  configMap,
  dnsLeavesKubeadm,
  fleet,
  helmRelease,
  kustomization,
  manifest,
  platform,
  platformValues,
} from "../support/manifests.js";

const configured = (text) => ({ ".prunecheck.yaml": platform[".prunecheck.yaml"] + text });
const BLOCKED = "blocked-removal Kustomization/system/dns";
const dnsLeavesBoth = { "charts/platform/values.yaml": platformValues("") };
const waiver = (fields) => configured(`ignore:\n  - {rule: blocked-removal, reason: By runbook., ${fields}}\n`);

describe("severities", () => {
  test.each([
    ["error", [], 1],
    ["warning", [], 0],
    ["warning", ["--fail-on", "warning"], 1],
    ["error", ["--fail-on", "never"], 0],
  ])("%s with %j exits %i", async (severity, args, exitCode) => {
    const base = { ...platform, ...configured(`rules: {blocked-removal: ${severity}}\n`) };
    expect(await checkChange(base, dnsLeavesKubeadm, { args })).toMatchObject({ exitCode, findings: [BLOCKED] });
  });
});

describe("a waiver", () => {
  test("covers only its variants, and stays in the report", async () => {
    const { report } = await checkChange({ ...platform, ...waiver("variants: [kube*]") }, dnsLeavesBoth);
    expect(report.findings).toMatchObject([{ variants: ["rke2"] }]);
    expect(report.ignored).toMatchObject([{ variants: ["kubeadm"], reason: "By runbook." }]);
  });

  test.each([
    ["object: Kustomization/*/dns", []],
    ["object: Kustomization/*/other", [BLOCKED, "unused-waiver"]],
    ["object: Kustomization/*/preview-*", [BLOCKED]],
    ["until: 2999-01-01", []],
    ["until: 2020-01-01", [BLOCKED, "expired-waiver"]],
  ])("with %s", async (fields, findings) => {
    expect(await checkChange({ ...platform, ...waiver(fields) }, dnsLeavesKubeadm)).toMatchObject({ findings });
  });

  test("that is meant to stay is noticed as unused only by the change that brings it", async () => {
    const standing = configured("ignore:\n  - {rule: not-rendered, object: HelmRelease/a/b, reason: Private.}\n");
    expect((await checkChange({ ...platform, ...standing }, dnsLeavesKubeadm)).findings).toEqual([BLOCKED]);
    expect((await checkChange(platform, standing)).findings).toEqual(["weakened-check", "unused-waiver"]);
  });

  test("that comes with the change is called out", async () => {
    const result = await checkChange(platform, { ...dnsLeavesKubeadm, ...waiver("variants: [kubeadm]") });
    expect(result).toMatchObject({ exitCode: 0, findings: ["weakened-check"] });
  });
});

test("a dropped variant is called out, and the change cannot turn that off", async () => {
  const head = configured("rules: {weakened-check: off}\n")[".prunecheck.yaml"].replace("kubeadm, rke2", "rke2");
  const { report } = await checkChange(platform, { ...dnsLeavesKubeadm, ".prunecheck.yaml": head });
  expect(report.findings.map(({ message }) => message)).toEqual([
    'this change drops the variant "kubeadm", so it is no longer checked',
    "this change lowers weakened-check from warning to off",
  ]);
});

describe("an expectation", () => {
  test.each([
    ["{when: {provider: rke2}, object: Kustomization/system/dns, present: true}", []],
    ["{when: {provider: kubeadm}, object: Kustomization/system/dns, absent: true}", []],
    ["{object: Kustomization/system/dns, present: true}", ["no object matches"]],
    ["{object: Kustomization/system/dns, absent: true}", ["it is rendered"]],
    ["{when: {provider: k3s}, object: Kustomization/system/dns, absent: true}", ["matches no variant"]],
    ["{when: {provider: rke2}, object: Kustomization/*/dns, assert: object.spec.prune}", []],
    ["{when: {provider: rke2}, object: Kustomization/*/dns, assert: \"object.spec.interval == '1h'\"}", ['is "5m"']],
    ["{when: {provider: rke2}, object: Deployment/*/dns, assert: 'true'}", ["no object matches"]],
  ])("%s", async (entry, says) => {
    const { report } = await checkChange({ ...platform, ...dnsLeavesKubeadm, ...configured(`expect: [${entry}]\n`) });
    expect(report.findings.map(({ message }) => message)).toEqual(says.map((words) => expect.stringContaining(words)));
  });
});

test.each([
  ["existing: [state]", "", ["drops state from existing"]],
  ["", "existing: [state]", []],
  ["changelog: {}", "changelog: {exempt: {authors: ['*']}}", ["adds * to the authors"]],
  ["allowedHosts: [a.invalid]", "allowedHosts: [a.invalid, b.invalid]", ["allows the host b.invalid"]],
  ["allowedHosts: [a.invalid, b.invalid]", "allowedHosts: [a.invalid]", []],
  ["protect: [{object: Secret/**}]", null, ["deletes .prunecheck.yaml", "drops Secret/** from protect"]],
  ["protect: [{object: Secret/**}]\nslip: 1", "", ["drops Secret/** from protect"]],
  ["rules: {weakened-check: off}", "rules: {data-loss: off}", []],
  [null, "variants: [{name: prod, path: infra}]", ['points the variant "prod" from clusters/prod']],
  [null, "variants: [{name: prod, path: clusters/prod}]", []],
  ["", "existing: [exceptions]", ["adds PolicyException/web/all under existing"]],
])("an edit from '%s' to '%s'", async (before, after, says) => {
  const base = {
    ...fleet,
    "state/a.yaml": configMap("web/live"),
    "exceptions/a.yaml": manifest("kyverno.io/v2", "PolicyException", "web/all"),
    ".prunecheck.yaml": before,
  };
  const { report } = await checkChange(base, { ".prunecheck.yaml": after });
  expect(report.findings.map(({ message }) => message)).toEqual(says.map((words) => expect.stringContaining(words)));
});

test.each([
  ["kube*", []],
  ["k3s", [expect.stringContaining('names the variant "k3s"')]],
])("a waiver for the variant %s", async (glob, notes) => {
  expect((await checkChange({ ...platform, ...waiver(`variants: [${glob}]`) })).report.notes).toEqual(notes);
});

describe("an expectation that cannot be decided offline", () => {
  const farSource = { kind: "HelmRepository", name: "far" };
  const farChart = {
    "apps/web/far.yaml": helmRelease("web/far", "", { chart: { spec: { chart: "far", sourceRef: farSource } } }),
  };
  const postBuild = { substituteFrom: [{ kind: "Secret", name: "outside" }] };
  const valued = (a) => ({
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", { postBuild }),
    "apps/web/plain.yaml": configMap("web/plain", { data: { a } }),
  });
  const [present, equal] = [
    "object: Deployment/web/far, present: true",
    `object: ConfigMap/web/plain, assert: "object.data.a == 'x'"`,
  ];
  test.each([
    ["a unit is not rendered", present, farChart, "warning"],
    ["every unit is rendered", present, {}, "error"],
    ["the value is unknown", equal, valued("${A}"), "warning"],
    ["the value is known", equal, valued("z"), "error"],
  ])("where %s", async (_, entry, files, severity) => {
    const { report } = await checkChange({ ...fleet, ...files, ".prunecheck.yaml": `expect: [{${entry}}]` });
    expect(report.findings).toMatchObject([{ rule: "expectation-failed", severity }]);
  });
});

test("a configured root that the change deletes is named at its line", async () => {
  const base = {
    ...fleet,
    ".prunecheck.yaml": "variants:\n  - {name: lab, path: lab}\n",
    "lab/a.yaml": configMap("lab/a"),
  };
  const { exitCode, stderr } = await checkChange(base, { "lab/a.yaml": null });
  expect([exitCode, stderr]).toEqual([
    2,
    expect.stringMatching(/\.prunecheck\.yaml:\d: the path lab of variant "lab"/),
  ]);
});

test("the advice for a claim that shrinks does not lose its data", async () => {
  const claim = (storage) => ({
    "apps/web/claim.yaml": manifest("v1", "PersistentVolumeClaim", "web/data", {
      spec: { resources: { requests: { storage } } },
    }),
  });
  const { report } = await checkChange({ ...fleet, ...claim("5Gi") }, claim("4Gi"));
  expect(report.findings).toMatchObject([{ message: expect.stringContaining("fix: undo the edit, or add") }]);
});

test("the draft of a changelog entry names a root chart that changes", async () => {
  const head = { "charts/platform/templates/more.yaml": configMap("system/more") };
  const { report } = await checkChange({ ...platform, ...configured("changelog:\n") }, head, {
    args: ["--description-file", "/dev/null"],
  });
  expect(report.findings[0].message).toContain("summary: Update platform.");
});

test("a host that only the change allows is not contacted", async () => {
  const server = await serve(() => documents(configMap("web/far")));
  const allowing = (hosts) => ({ ".prunecheck.yaml": `allowedHosts: [${hosts}]` });
  const head = { ...allowing("127.0.0.1"), "apps/web/kustomization.yaml": `resources: [${server.url}/a.yaml]` };
  const { stdout, stderr } = await checkChange({ ...fleet, ...allowing("a.invalid") }, head, { offline: false });
  expect([server.requests, stdout + stderr]).toEqual([[], expect.stringContaining("allowed hosts of the base")]);
  await checkChange({ ...fleet, ...allowing("127.0.0.1") }, head, { offline: false });
  expect(server.requests).toHaveLength(1);
});

test("protect takes a pattern without a namespace, and does not say that the object survives", async () => {
  const base = { ...fleet, ".prunecheck.yaml": "protect: [{objects: [ConfigMap/*]}]" };
  const { report } = await checkChange(base, { "apps/web/plain.yaml": null });
  expect(report.findings).toMatchObject([{ message: expect.stringContaining("nothing in the cluster enforces") }]);
  expect(report.findings[0].message).not.toMatch(/denied|stays|retries/);
});
