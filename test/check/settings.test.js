import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { dnsLeavesKubeadm, platform, platformValues } from "../support/manifests.js";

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
    ["object: Kustomization/*/other", [BLOCKED]],
    ["until: 2999-01-01", []],
    ["until: 2020-01-01", [BLOCKED, "expired-waiver"]],
  ])("with %s", async (fields, findings) => {
    expect(await checkChange({ ...platform, ...waiver(fields) }, dnsLeavesKubeadm)).toMatchObject({ findings });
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
    "this change lowers weakened-check from notice to off",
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
