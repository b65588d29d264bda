import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { cleanupHook, REMOVE, UNGUARD } from "../support/hook.js";
import { chart, configMap, dnsLeavesKubeadm, GUARDED, helmRelease, platform } from "../support/manifests.js";

const DNS = "kubeadm Kustomization/system/dns";
const CLEANUP = `set -e\n${UNGUARD}\n${REMOVE}`;
const inner = {
  "units/dns/release.yaml": helmRelease("system/resolver", "charts/resolver", {}, { labels: GUARDED }),
  ...chart("charts/resolver", { "config.yaml": configMap("resolver") }),
};

test("a hook that works gets no advice", async () => {
  const { removals, findings } = await checkChange(platform, { ...dnsLeavesKubeadm, ...cleanupHook(CLEANUP) });
  expect(removals).toEqual({ [DNS]: "cleaned-up", "kubeadm ConfigMap/system/dns-config": "deleted" });
  expect(findings).toEqual([]);
});

describe("a hook that nearly works is told why not, at its line", () => {
  test.each([
    ["wrong event", CLEANUP, { event: "post-upgrade" }, "runs on post-upgrade"],
    ["another variant", CLEANUP, { when: 'eq .Values.provider "k3s"' }, "is not rendered for this variant"],
    ["wrong name", `${UNGUARD.replace("dns", "dsn")} || true`, {}, "has the wrong name"],
    ["wrong namespace", `${UNGUARD} -n default`, {}, 'in the namespace "default"'],
    ["deletes first", `${REMOVE} || true`, {}, "while it is still protected"],
    ["missing verb", `${UNGUARD} || true`, { rule: { verbs: ["get"] } }, "cannot patch"],
    ["late ServiceAccount", CLEANUP, { accessEvent: null }, "ServiceAccount"],
    ["dry run", `${UNGUARD} --dry-run=server`, {}, "only does a dry run"],
    ["another label", "kubectl label kustomization dns done=yes", {}, "the policy still denies"],
    [
      "forgets the inner release",
      `${UNGUARD}\n${REMOVE} --wait=false`,
      { base: inner },
      "forgets this object inside it",
    ],
  ])("%s", async (_name, script, { base, ...options }, advice) => {
    const { report } = await checkChange(
      { ...platform, ...base },
      { ...dnsLeavesKubeadm, ...cleanupHook(script, options) },
    );
    const [blocked, ...others] = report.findings.filter(({ rule }) => rule === "blocked-removal");
    const line = blocked.message.split("\n").find((text) => text.includes(advice));
    expect(line, blocked.message).toMatch(/charts\/platform\/templates\/cleanup\.yaml:\d+/);
    expect(blocked).toMatchObject({
      variants: ["kubeadm"],
      location: { file: "charts/platform/values.yaml", line: 4 },
    });
    expect(others).toEqual([]);
  });
});

describe("a hook whose program is baked into its image", () => {
  const opaque = (options) => ({
    ...dnsLeavesKubeadm,
    ...cleanupHook("", { container: { command: ["/cleanup"] }, ...options }),
  });
  test.each([
    ["may clean up", {}, "unknown"],
    ["cannot without the rights", { rule: { verbs: ["get"] } }, "blocked"],
    ["is taken at its word", { annotations: { "prunecheck/cleans-up": "Kustomization/dns" } }, "cleaned-up"],
  ])("%s", async (_name, options, outcome) => {
    expect((await checkChange(platform, opaque(options))).removals[DNS]).toBe(outcome);
  });
});
