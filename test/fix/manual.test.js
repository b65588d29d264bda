import { buffer } from "node:stream/consumers";
import { create } from "tar";
import { describe, expect, test } from "vitest";
import { cleanupHook } from "../support/hook.js";
import {
  chart,
  configMap,
  dnsLeavesKubeadm,
  fleet,
  GUARDED,
  guardPolicy,
  helmRelease,
  kustomization,
  manifest,
  namespace,
  platform,
} from "../support/manifests.js";
import { documents, scratchFolder, writeFiles } from "../support/repository.js";
import { DROP_GUARD, dropOld, fixChange, HOOK, lab, nativeGuard, WAIT } from "./support.js";

const guarded = { labels: GUARDED };
const earlier = (object) => `in an earlier merge, ${DROP_GUARD} on ${object}`;
const keep = (object, result = "stays behind, unmanaged") =>
  `  or: annotate ${object} with "helm.sh/resource-policy: keep" in an earlier merge; it then ${result}`;

async function advice(base, head, ...args) {
  const { exitCode, stdout, written } = await fixChange(base, head, ...args);
  expect({ exitCode, written }, stdout).toEqual({ exitCode: 1, written: [] });
  return stdout.trimEnd().split("\n");
}

test("a Kustomization's prune gets steps, for the objects behind the first denial too", async () => {
  const base = { ...fleet, "clusters/prod/web.yaml": kustomization("web", "./apps/web", {}, guarded) };
  expect(await advice(base, { "clusters/prod/web.yaml": null })).toEqual([
    "No hook for the removal of Kustomization/flux-system/web (on prod):",
    "  why: Kustomization/flux-system/flux-system no longer renders it, so kustomize-controller prunes it, " +
      "and no hook is sure to run before that",
    `  1. ${earlier("Kustomization/flux-system/web")}`,
    `  2. ${earlier("ConfigMap/web/guarded")}`,
    `  3. ${WAIT}`,
    '  or: annotate Kustomization/flux-system/web with "kustomize.toolkit.fluxcd.io/prune: disabled" in an earlier ' +
      "merge; it then stays behind, unmanaged",
  ]);
});

describe("a HelmRelease", () => {
  const OLD = "ConfigMap/web/old";
  const template = `{{- if .Values.old }}\n${documents(configMap("old", guarded))}{{- end }}\n`;
  const release = (old, spec, folder = "./charts/app") => ({
    "apps/web/app.yaml": helmRelease("web/app", folder, { values: { old }, ...spec }),
  });
  const base = { ...fleet, ...chart("charts/app", { "old.yaml": template }), ...release(true) };

  test("whose chart waits for a new version gets a hook and a note", async () => {
    const sourceRef = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };
    const spec = { chart: { spec: { chart: "./charts/app", sourceRef } } };
    const { exitCode, stdout } = await fixChange({ ...base, ...release(true, spec) }, release(false, spec));
    expect(stdout.trimEnd().split("\n")).toEqual([
      "Wrote charts/app/templates/prunecheck-unprotect.yaml, which passed the rehearsal:",
      `  ${OLD}: ${DROP_GUARD} (on prod)`,
      "  note: raise the version in charts/app/Chart.yaml in this same change, or HelmRelease/web/app will not see the hook",
    ]);
    expect(exitCode).toBe(0);
  });

  test("with disableHooks gets steps", async () => {
    expect((await advice(base, release(false, { upgrade: { disableHooks: true } }))).slice(1)).toEqual([
      "  why: HelmRelease/web/app runs no upgrade hooks",
      `  1. ${earlier(OLD)}`,
      `  2. ${WAIT}`,
      "  or: take upgrade.disableHooks out of HelmRelease/web/app, and run prunecheck fix again",
      keep(OLD),
    ]);
  });

  test("that is installed anew gets steps", async () => {
    expect((await advice(base, release(true, { releaseName: "other" }))).slice(1)).toEqual([
      '  why: helm-controller uninstalls and installs anew because its release name changes from "app" to "other"; ' +
        "upgrade hooks do not run",
      `  1. ${earlier(OLD)}`,
      `  2. ${WAIT}`,
      keep(OLD, "stays in place"),
    ]);
  });

  test("whose chart is not ours to edit gets steps", async () => {
    const folder = writeFiles(scratchFolder(), chart("app", { "old.yaml": template }));
    const packed = await buffer(create({ gzip: true, cwd: folder }, ["app"]));
    const archived = { ...fleet, "app.tgz": packed, ...release(true, {}, "./app.tgz") };
    expect((await advice(archived, release(false, {}, "./app.tgz"))).slice(1)).toEqual([
      "  why: the chart of HelmRelease/web/app is not a folder of this repository",
      `  1. ${earlier(OLD)}`,
      `  2. ${WAIT}`,
      keep(OLD),
    ]);
  });
});

test("a policy that nothing satisfies, or that keeps the hook out, gets steps", async () => {
  const guards = [
    guardPolicy,
    ...nativeGuard("never", "oldObject.metadata.name != 'forever'"),
    ...nativeGuard("flux-only", "request.userInfo.username.endsWith(':helm-controller')", { operation: "UPDATE" }),
  ];
  const base = lab([configMap("system/forever"), configMap("system/old", guarded)], { guards });
  expect(await advice(base, dropOld)).toEqual([
    "No hook for the removal of ConfigMap/system/forever (on lab):",
    "  why: no label or annotation was found that lets the delete of ConfigMap/system/forever through",
    '    ValidatingAdmissionPolicy "never", binding "never": No.',
    '  1. in an earlier merge, exempt ConfigMap/system/forever from ValidatingAdmissionPolicy "never", binding "never"',
    `  2. ${WAIT}`,
    keep("ConfigMap/system/forever"),
    "",
    "No hook for the removal of ConfigMap/system/old (on lab):",
    `  why: a hook may not ${DROP_GUARD} on ConfigMap/system/old`,
    '    ValidatingAdmissionPolicy "flux-only", binding "flux-only": No.',
    `  1. ${earlier("ConfigMap/system/old")}`,
    `  2. ${WAIT}`,
    keep("ConfigMap/system/old"),
  ]);
});

test("objects that a hook must not touch get steps, and the others a hook", async () => {
  const role = manifest("rbac.authorization.k8s.io/v1", "ClusterRole", "reader", guarded);
  const widget = manifest("example.org/v1", "Widget", "system/big", guarded);
  const base = lab([configMap("system/old", guarded), role, namespace("default"), widget]);
  const { exitCode, stdout, written } = await fixChange(base, dropOld);
  expect({ exitCode, written }).toEqual({ exitCode: 1, written: [HOOK] });
  expect(stdout.match(/^ {2}(why:|1\.|ConfigMap).*/gm)).toEqual([
    `  ConfigMap/system/old: ${DROP_GUARD} (on lab)`,
    "  why: to edit ClusterRole/reader a hook needs the right to escalate or bind, which is too much to give it",
    `  1. ${earlier("ClusterRole/reader")}`,
    "  why: no label or annotation was found that lets the delete of Namespace/default through",
    "  1. keep Namespace/default",
    "  why: no CRD in Git defines the kind of Widget/system/big, so its resource name would be a guess",
    `  1. ${earlier("Widget/system/big")}`,
  ]);
});

test("an inner object in another cluster, or one that the head still renders, keeps its whole cascade from a hook", async () => {
  const remote = kustomization("system/edge", "./edge", { kubeConfig: { secretRef: { name: "edge" } } }, guarded);
  const base = {
    ...lab([remote, configMap("system/moved", guarded)], {
      config: "protect: [{selector: {matchLabels: {tier: core}}}]",
    }),
    "edge/agent.yaml": configMap("system/agent", { labels: { tier: "core" } }),
  };
  const head = {
    "charts/platform/templates/old.yaml": kustomization("system/new", "./new"),
    "new/moved.yaml": configMap("system/moved", guarded),
  };
  expect((await advice(base, head)).filter((line) => /^ {2}(why:|\d\. in)/.test(line))).toEqual([
    "  why: the head still renders ConfigMap/system/moved, and a hook must not unprotect what stays",
    `  1. ${earlier("ConfigMap/system/moved")}`,
    "  why: ConfigMap/system/agent is in another cluster than the hooks of HelmRelease/system/platform",
    `  1. ${earlier("Kustomization/system/edge")}`,
    '  2. in an earlier merge, drop the label "tier" on ConfigMap/system/agent',
  ]);
});

describe("a hook that fails its rehearsal is not written", () => {
  const FAILS = `  why: a hook in ${HOOK} fails the rehearsal`;

  test("when it would unprotect what one variant leaves behind", async () => {
    const unit = documents(kustomization("system/dns", "./units/dns", { prune: "PRUNE" }));
    const base = {
      ...platform,
      "charts/platform/templates/dns.yaml": unit.replace('"PRUNE"', '{{ eq .Values.provider "kubeadm" }}'),
      "units/dns/config.yaml": configMap("system/dns-config", guarded),
    };
    const head = { "charts/platform/templates/dns.yaml": null };
    expect((await advice(base, head, "--variant", "kubeadm")).slice(1, 3)).toEqual([
      FAILS,
      "    on rke2, it unprotects ConfigMap/system/dns-config, which the upgrade is not sure to remove",
    ]);
  });

  test("when another hook aborts the upgrade", async () => {
    expect((await advice(platform, { ...dnsLeavesKubeadm, ...cleanupHook("exit 3") })).slice(1, 3)).toEqual([
      FAILS,
      "    on kubeadm, hook Job/system/cleanup fails: it exits with status 3",
    ]);
  });

  test("when a policy refuses its image, until --image names another", async () => {
    const allowed = "object.spec.template.spec.containers.all(c, c.image.startsWith('mirror.example.org/'))";
    const guards = [guardPolicy, ...nativeGuard("mirror", allowed, { operation: "CREATE", resource: "jobs" })];
    const base = lab(undefined, { guards });
    expect((await advice(base, dropOld)).slice(1, 4)).toEqual([
      FAILS,
      expect.stringMatching(/on lab, applying Job\/system\/prunecheck-unprotect-\w+ would be denied/),
      '    on lab, its Job is denied by ValidatingAdmissionPolicy "mirror", binding "mirror": No.',
    ]);
    const result = await fixChange(base, dropOld, "--image", "mirror.example.org/kubectl:v1.34.1");
    expect(result).toMatchObject({ exitCode: 0, written: [HOOK] });
  });

  test("when .helmignore hides it", async () => {
    const base = { ...lab(), "charts/platform/.helmignore": "prunecheck-*\n" };
    expect((await advice(base, dropOld)).slice(1, 3)).toEqual([
      FAILS,
      "    on lab, the removal of ConfigMap/system/old ends as blocked",
    ]);
  });
});
