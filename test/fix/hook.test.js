import { describe, expect, test } from "vitest";
import { checkRepository, label, prunecheck } from "../support/cli.js";
import { cleanupHook, REMOVE, UNGUARD } from "../support/hook.js";
import {
  chart,
  configMap,
  dnsLeavesKubeadm,
  GUARDED,
  helmRelease,
  manifest,
  namespace,
  platform,
} from "../support/manifests.js";
import { commit, git, repository } from "../support/repository.js";
import { DROP_GUARD, dropOld, fixChange, fixRepository, HOOK, lab, renderedHook, wrote } from "./support.js";

const guarded = { labels: GUARDED };
const DNS = `Kustomization/system/dns: ${DROP_GUARD} (on kubeadm)`;

const holdsARelease = {
  "units/dns/release.yaml": helmRelease("dns/server", "./charts/server", {}, guarded),
  ...chart("charts/server", {
    "zones.yaml": configMap("zones", guarded),
    "class.yaml": manifest("scheduling.k8s.io/v1", "PriorityClass", "dns", { value: 1, ...guarded }),
  }),
};

test("a unit that leaves one variant gets a hook, after which check passes and fix has nothing to do", async () => {
  const { cwd, ...result } = await fixChange(platform, dnsLeavesKubeadm);
  expect(result).toMatchObject({ exitCode: 0, stdout: wrote(DNS), written: [HOOK] });
  const { exitCode, findings, removals, report } = await checkRepository(cwd);
  expect({ exitCode, findings, removals }).toEqual({
    exitCode: 0,
    findings: [],
    removals: { "kubeadm Kustomization/system/dns": "cleaned-up", "kubeadm ConfigMap/system/dns-config": "deleted" },
  });
  const changed = report.variants.map(({ name, units }) => [name, units.removed.map(label)]);
  expect(changed).toEqual([
    ["kubeadm", ["Kustomization/system/dns"]],
    ["rke2", []],
  ]);
  expect(await fixRepository(cwd)).toMatchObject({
    exitCode: 0,
    stdout: "prunecheck check reports no blocked removal, so there is nothing to write.\n",
    written: [HOOK],
  });
});

describe("protected objects inside the removed one", () => {
  test("are found at any depth, and get the least rights in their own scope", async () => {
    const { exitCode, stdout, cwd } = await fixChange({ ...platform, ...holdsARelease }, dnsLeavesKubeadm);
    const inner = ["HelmRelease/dns/server", "ConfigMap/dns/zones", "PriorityClass/dns"];
    expect({ exitCode, stdout }).toEqual({
      exitCode: 0,
      stdout: wrote(DNS, ...inner.map((object) => `${object}: ${DROP_GUARD} (on kubeadm)`)),
    });

    const objects = await renderedHook(cwd);
    const right = (group, resource, name) => ({
      apiGroups: [group],
      resources: [resource],
      resourceNames: [name],
      verbs: ["get", "patch"],
    });
    expect(
      objects.filter(({ rules }) => rules).map((role) => [role.kind, role.metadata.namespace, role.rules]),
    ).toEqual([
      ["ClusterRole", undefined, [right("scheduling.k8s.io", "priorityclasses", "dns")]],
      ["Role", "dns", [right("helm.toolkit.fluxcd.io", "helmreleases", "server"), right("", "configmaps", "zones")]],
      ["Role", "system", [right("kustomize.toolkit.fluxcd.io", "kustomizations", "dns")]],
    ]);
  });

  test("are lifted ahead of a hook of the chart's that forgets them", async () => {
    const base = { ...platform, "units/dns/config.yaml": configMap("system/dns-config", guarded) };
    expect(
      await fixChange(base, { ...dnsLeavesKubeadm, ...cleanupHook(`${UNGUARD}\n${REMOVE} --wait=false`) }),
    ).toMatchObject({
      exitCode: 0,
      stdout: wrote(`ConfigMap/system/dns-config: ${DROP_GUARD} (on kubeadm)`),
    });
  });

  test("include the contents of a Namespace, whose loss is then reported", async () => {
    const base = {
      ...lab(namespace("old"), { config: "existing: [live.yaml]" }),
      "live.yaml": configMap("old/state", guarded),
    };
    const { exitCode, stdout } = await fixChange(base, dropOld, "--fail-on", "warning");
    expect(stdout).toContain(wrote(`ConfigMap/old/state: ${DROP_GUARD} (on lab)`));
    expect(stdout).toMatch(/\nprunecheck check also reports:\n {2}warning: .*Namespace\/old.* \[data-loss\]\n$/);
    expect(exitCode).toBe(1);
  });
});

test("an object of a subchart is handled from the parent, and left alone where the subchart keeps it", async () => {
  const base = {
    ...platform,
    "charts/platform/Chart.yaml": `apiVersion: v2\nname: platform\nversion: 1.0.0
dependencies: [{name: cache, alias: store, version: 1.0.0, repository: "file://../cache"}]\n`,
    ".prunecheck.yaml": `${platform[".prunecheck.yaml"]}      store: {provider: "\${provider}"}\n`,
    ...chart("charts/cache", { "old.yaml": configMap("system/old", guarded) }),
  };
  const template = `{{- if eq .Values.provider "rke2" }}\n${JSON.stringify(configMap("system/old", guarded))}\n{{- end }}`;
  expect(await fixChange(base, { "charts/cache/templates/old.yaml": template })).toMatchObject({
    exitCode: 0,
    stdout: wrote(`ConfigMap/system/old: ${DROP_GUARD} (on kubeadm)`),
  });
});

test("a removal that only an upgrade from an older release meets is fixed too", async () => {
  const cwd = repository(lab(undefined, { config: 'upgradeFrom: ["v1.*"]' }));
  git(cwd, "tag", "v1.0.0");
  commit(cwd, dropOld);
  git(cwd, "branch", "--force", "main");
  expect(await fixRepository(cwd)).toMatchObject({
    exitCode: 0,
    stdout: wrote(`ConfigMap/system/old: ${DROP_GUARD} (on lab)`),
  });
});

test("a waived removal gets no hook", async () => {
  const config = "ignore: [{rule: blocked-removal, object: ConfigMap/system/old, reason: By hand.}]";
  expect(await fixChange(lab(undefined, { config }), dropOld)).toMatchObject({ exitCode: 0, written: [] });
});

test("--variant narrows what is fixed and what decides the exit code", async () => {
  const result = await fixChange(platform, dnsLeavesKubeadm, "--variant", "rke2");
  expect(result).toMatchObject({ exitCode: 0, written: [] });
});

test("a change that does not render ends with exit code 2, as in check", async () => {
  const cwd = repository(lab(), { "charts/platform/templates/old.yaml": "{{ if }}" });
  const { exitCode, stdout, stderr } = await prunecheck(["fix", "--base", "main", "--offline"], { cwd });
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
  expect(stderr).toContain("charts/platform/templates/old.yaml:1: HelmRelease/system/platform does not render");
});
