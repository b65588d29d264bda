import { expect, test } from "vitest";
import { checkRepository } from "../support/cli.js";
import { cleanupHook, REMOVE, UNGUARD } from "../support/hook.js";
import { dnsLeavesKubeadm, fleet, kustomization, manifest, platform } from "../support/manifests.js";
import { commit, git, released } from "../support/repository.js";

const hook = cleanupHook(`set -e\nkubectl get kustomization dns || exit 0\n${UNGUARD}\n${REMOVE}`);
const dropHook = { "charts/platform/templates/cleanup.yaml": null };
const withoutDns = { ...platform, ...dnsLeavesKubeadm };
const main = (pattern, files = hook) => ({
  ...withoutDns,
  ...files,
  ".prunecheck.yaml": `${platform[".prunecheck.yaml"]}upgradeFrom: ["${pattern}"]\n`,
});
const summary = ({ report }) => report.findings.map(({ rule, severity, from }) => [severity, rule, from].join(" "));

test("a hook cannot go while the highest matching release needs it", async () => {
  const repository = released({ "v1.10.0": platform, "v1.9.0": withoutDns }, main("v1.*"), dropHook);
  const result = await checkRepository(repository);
  expect(summary(result)).toEqual(["error blocked-removal v1.10.0"]);
  expect(result.report.findings[0].message).toContain("on an upgrade from v1.10.0");
});

test("it can go once that release no longer does", async () => {
  const repository = released({ "v1.9.0": platform, "v1.10.0": withoutDns }, main("v1.*"), dropHook);
  expect(summary(await checkRepository(repository))).toEqual([]);
});

test("a hook that a release needs is not stale", async () => {
  expect(summary(await checkRepository(released({ "v1.0.0": platform }, main("v1.*"))))).toEqual([]);
});

test("a maintenance branch counts as it is, though it is no ancestor", async () => {
  const repository = released({ start: withoutDns }, main("release-*"), dropHook);
  git(repository, "checkout", "--quiet", "-b", "release-1", "start");
  commit(repository, platform);
  git(repository, "checkout", "--quiet", "change");
  expect(summary(await checkRepository(repository))).toEqual(["error blocked-removal release-1"]);
});

test("a block that the base has too does not fail the change", async () => {
  const result = await checkRepository(released({ "v1.0.0": platform }, main("v1.*", {})));
  expect([result.exitCode, ...summary(result)]).toEqual([0, "notice blocked-removal v1.0.0"]);
});

test("a chart that refuses the upgrade is quoted", async () => {
  const refusal = `{{- $dns := lookup "kustomize.toolkit.fluxcd.io/v1" "Kustomization" "system" "dns" }}
{{- if and $dns (eq .Values.provider "kubeadm") }}{{ fail "Upgrade to v2 first." }}{{ end }}`;
  const repository = released({ "v1.0.0": platform }, main("v1.*"), {
    "charts/platform/templates/refusal.yaml": refusal,
  });
  const { report } = await checkRepository(repository);
  expect(report.findings).toMatchObject([{ rule: "broken-build", from: "v1.0.0", variants: ["kubeadm"] }]);
  expect(report.findings[0].message).toContain("Upgrade to v2 first.");
});

test("a pattern that matches nothing is mentioned", async () => {
  const { report } = await checkRepository(released({}, main("v9.*")));
  expect(report).toMatchObject({ findings: [], notes: [expect.stringContaining('matches "v9.*"')] });
});

test.each([
  [3, ["far-0", "far-1", "far-2"]],
  [4, [undefined]],
])("%i units that are out of reach and changed since a release", async (count, objects) => {
  const source = manifest("source.toolkit.fluxcd.io/v1", "GitRepository", "flux-system/far", {
    spec: { url: "https://git.example.invalid/far", ref: { tag: "v1" } },
  });
  const sourceRef = { kind: "GitRepository", name: "far" };
  const units = (path) => Array.from({ length: count }, (_, n) => kustomization(`far-${n}`, path, { sourceRef }));
  const at = (path) => ({ ...fleet, "clusters/prod/far.yaml": [source, ...units(path)] });
  const repository = released({ "v1.0.0": at("./old") }, at("./new"), { ".prunecheck.yaml": "upgradeFrom: v1.*\n" });
  const { report } = await checkRepository(repository);
  expect(report.findings.map(({ object }) => object?.name)).toEqual(objects);
  expect(report.findings.at(-1)).toMatchObject({ rule: "not-rendered", message: expect.stringContaining("far-2") });
});

test.each([
  ["release-1.0", []],
  ["main", ["notice blocked-removal v1.1.0"]],
])("a later release is no starting point for a backport: into %s", async (target, findings) => {
  const repository = released({ "v1.1.0": platform, "v1.0.0": withoutDns }, main("v1.*", {}));
  git(repository, "branch", "release-1.0", "main");
  expect(summary(await checkRepository(repository, { args: ["--base", target] }))).toEqual(findings);
});

test.each([
  ["still has its target", platform, []],
  ["has lost its target", withoutDns, ["notice stale-hook "]],
])("a hook behind lookup, where the release %s", async (_, release, findings) => {
  const found = 'lookup "kustomize.toolkit.fluxcd.io/v1" "Kustomization" "system" "dns"';
  const guarded = cleanupHook(`${UNGUARD}\n${REMOVE}`, { when: `and (${found}) (eq .Values.provider "kubeadm")` });
  expect(summary(await checkRepository(released({ "v1.0.0": release }, main("v1.*", guarded))))).toEqual(findings);
});
