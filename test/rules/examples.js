// For each rule: a base, a head on which the rule speaks, and a twin on which it is silent.
import { cleanupHook, REMOVE, UNGUARD } from "../support/hook.js";
import * as m from "../support/manifests.js";

const { fleet, platform, dnsLeavesKubeadm } = m;

const deployment = (app, replicas = 1) => m.deployment("web/web", { labels: { app }, spec: { replicas } });
const withContainer = (container) => ({ "apps/web/web.yaml": m.deployment("web/web", { container }) });
const BASELINE = { labels: { "pod-security.kubernetes.io/enforce": "baseline" } };
const claim = (annotations) => m.manifest("v1", "PersistentVolumeClaim", "web/uploads", { annotations });
const NO_PRUNE = { "kustomize.toolkit.fluxcd.io/prune": "disabled" };
const entry = (more = "") => `\`\`\`changes\nsection: dns\ntype: chore\nsummary: Drop dns on kubeadm.\n${more}\`\`\`\n`;
const configured = (base, text) => ({ ".prunecheck.yaml": (base[".prunecheck.yaml"] ?? "") + text });
const withConfig = (base, text) => ({ ...base, ...configured(base, text) });
const waiver = (until) => `ignore:\n  - rule: data-loss\n    reason: Previews hold no data.\n    until: ${until}\n`;

const script = (...commands) => `set -e\n${commands.join("\n")}\n`;
const cleanup = cleanupHook(script(UNGUARD, REMOVE));
const cleanupIfThere = cleanupHook(script("kubectl get kustomization dns || exit 0", UNGUARD, REMOVE));

const remoteChart = (version) => ({
  "apps/web/cache.yaml": m.manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", "web/cache", {
    spec: {
      interval: "5m",
      chart: { spec: { chart: "cache", version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
    },
  }),
  "apps/web/charts.yaml": m.manifest("source.toolkit.fluxcd.io/v1", "HelmRepository", "web/charts", {
    spec: { url: "https://charts.example.invalid" },
  }),
});
const needsInfra = {
  "clusters/prod/web.yaml": m.kustomization("web", "./apps/web", { dependsOn: [{ name: "queue" }] }),
};
const queue = {
  "clusters/prod/queue.yaml": m.kustomization("queue", "./apps/queue"),
  "apps/queue/a.yaml": m.configMap("web/q"),
};
const mail = {
  "clusters/prod/mail.yaml": m.kustomization("mail", "./apps/mail"),
  "apps/mail/a.yaml": m.configMap("web/m"),
};

const fluxInstance = m.manifest("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system/flux", {
  spec: { distribution: { version: "2.x", registry: "ghcr.io/fluxcd" } },
});

const shopChart = m.chart("charts/shop", {}, { values: "replicaCount: 1\n" });
const shopWith = (values) => ({ "apps/web/shop.yaml": m.helmRelease("web/shop", "./charts/shop", { values }) });

const GUARDED_DNS = "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one.";
const ENTRIES = "The configuration has `changelog: {sections: [dns]}`.";
const needsEntries = withConfig(platform, "changelog: {sections: [dns]}\n");

export const EXAMPLES = {
  "broken-build": {
    base: fleet,
    head: { "clusters/prod/web.yaml": m.kustomization("web", "./apps/wbe") },
    twin: { head: { "apps/web/plain.yaml": null } },
  },
  "invalid-object": {
    base: { ...fleet, ...withContainer({ imagePullPolicy: "IfNotPresent" }) },
    head: withContainer({ imagePullPolicy: "always" }),
    twin: { head: withContainer({ imagePullPolicy: "Always" }) },
  },
  "denied-change": {
    given: "The Namespace `web` enforces the Pod Security level `baseline`.",
    base: {
      ...fleet,
      "infra/namespace.yaml": m.namespace("web", BASELINE),
      ...withContainer({ securityContext: { privileged: false } }),
    },
    head: withContainer({ securityContext: { privileged: true } }),
    also: ["notable-change"],
    twin: { head: withContainer({ securityContext: { runAsNonRoot: true } }) },
  },
  "ignored-field": {
    base: { ...fleet, ...withContainer() },
    head: { "apps/web/web.yaml": m.deployment("web/web", { spec: { replica: 3 } }) },
    twin: { head: { "apps/web/web.yaml": m.deployment("web/web", { spec: { replicas: 3 } }) } },
  },
  "removes-flux": {
    base: { ...fleet, "infra/flux.yaml": fluxInstance },
    head: { "infra/flux.yaml": null },
    twin: { head: { "apps/web/plain.yaml": null } },
  },
  "unused-waiver": {
    base: fleet,
    head: { "apps/web/plain.yaml": null },
    description: "Prunecheck-Accept: dataloss PersistentVolumeClaim/web/uploads\n",
    twin: { description: "Drop the plain settings.\n" },
  },
  "blocked-removal": {
    given: GUARDED_DNS,
    base: platform,
    head: dnsLeavesKubeadm,
    twin: { head: { ...dnsLeavesKubeadm, ...cleanup } },
  },
  "undecided-removal": {
    given: "The change moves a file between two Kustomizations that reconcile independently.",
    base: { ...fleet, ...mail },
    head: { "apps/web/plain.yaml": null, "apps/mail/plain.yaml": m.configMap("web/plain") },
    twin: { head: { "apps/web/plain.yaml": null } },
  },
  "failing-hook": {
    given: `${GUARDED_DNS} Its cleanup hook deletes it before it removes the label. The failed hook clears nothing, so \`blocked-removal\` is reported too.`,
    base: { ...platform, ...cleanupHook(script(REMOVE, UNGUARD)) },
    head: dnsLeavesKubeadm,
    twin: { base: { ...platform, ...cleanup } },
    also: ["blocked-removal"],
  },
  "hook-deletes-kept-object": {
    given: `${GUARDED_DNS} The change has the cleanup hook rendered everywhere.`,
    base: { ...platform, ...cleanup },
    head: { ...dnsLeavesKubeadm, ...cleanupHook(script(UNGUARD, REMOVE), { when: "true" }) },
    twin: { head: dnsLeavesKubeadm },
  },
  "stale-hook": {
    given:
      'The configuration has `upgradeFrom: ["v*"]`. A hook cleans up the unit `dns`, which kubeadm had lost by v2.0.0.',
    tags: { "v2.0.0": { ...platform, ...dnsLeavesKubeadm, ...cleanupIfThere } },
    base: { ...withConfig(platform, 'upgradeFrom: ["v*"]\n'), ...dnsLeavesKubeadm, ...cleanupIfThere },
    head: { "README.md": "Any change will do.\n" },
    twin: { tags: { "v2.0.0": platform } },
  },
  "orphaned-object": {
    base: { ...fleet, "apps/web/uploads.yaml": claim(NO_PRUNE) },
    head: { "apps/web/uploads.yaml": null },
    twin: { head: { "apps/web/plain.yaml": null } },
  },
  "data-loss": {
    base: { ...fleet, "apps/web/uploads.yaml": claim() },
    head: { "apps/web/uploads.yaml": null },
    twin: { head: { "apps/web/plain.yaml": null } },
  },
  "immutable-change": {
    base: { ...fleet, "apps/web/web.yaml": deployment("web") },
    head: { "apps/web/web.yaml": deployment("frontend") },
    twin: { head: { "apps/web/web.yaml": deployment("web", 2) } },
  },
  "missing-reference": {
    base: { ...fleet, ...queue },
    head: { "clusters/prod/web.yaml": m.kustomization("web", "./apps/web", { dependsOn: [{ name: "qeue" }] }) },
    twin: { head: needsInfra },
  },
  "dangling-dependency": {
    given: "The Kustomization `web` has `dependsOn: [{name: queue}]`.",
    base: { ...fleet, ...queue, ...needsInfra },
    head: { "clusters/prod/queue.yaml": null },
    twin: { head: { "clusters/prod/queue.yaml": null, "clusters/prod/web.yaml": fleet["clusters/prod/web.yaml"] } },
  },
  deadlock: {
    given: "The Kustomization `web` has `dependsOn: [{name: queue}]`.",
    base: { ...fleet, ...queue, ...needsInfra },
    head: { "clusters/prod/queue.yaml": m.kustomization("queue", "./apps/queue", { dependsOn: [{ name: "web" }] }) },
    twin: {
      head: {
        "clusters/prod/queue.yaml": m.kustomization("queue", "./apps/queue", { dependsOn: [{ name: "infra" }] }),
      },
    },
  },
  "ownership-conflict": {
    given: "The Kustomization `web` applies the ConfigMap `plain`.",
    base: { ...fleet, ...mail },
    head: { "apps/mail/plain.yaml": m.configMap("web/plain") },
    twin: { head: { "apps/mail/plain.yaml": m.configMap("web/mail") } },
  },
  "unset-variable": {
    given: "The Kustomization `web` substitutes the variable `DOMAIN`.",
    base: {
      ...fleet,
      "clusters/prod/web.yaml": m.kustomization("web", "./apps/web", {
        postBuild: { substitute: { DOMAIN: "a.org" } },
      }),
    },
    head: { "apps/web/plain.yaml": m.configMap("web/plain", { data: { a: "www.${DOMIAN}" } }) },
    twin: { head: { "apps/web/plain.yaml": m.configMap("web/plain", { data: { a: "www.${DOMAIN}" } }) } },
  },
  "unused-file": {
    base: { ...fleet, "apps/web/kustomization.yaml": "resources:\n  - plain.yaml\n" },
    head: { "apps/web/mail.yaml": m.configMap("web/mail") },
    twin: { base: fleet },
  },
  "not-rendered": {
    given: "The check runs with `--offline`.",
    base: { ...fleet, ...remoteChart("1.4.0") },
    head: remoteChart("1.5.0"),
    twin: { head: { "apps/web/plain.yaml": null } },
  },
  "expectation-failed": {
    given: "The configuration expects `object.spec.replicas >= 2` of `Deployment/web/web`.",
    base: {
      ...withConfig(
        fleet,
        "expect:\n  - {name: web survives a drain, object: Deployment/web/web, assert: object.spec.replicas >= 2}\n",
      ),
      "apps/web/web.yaml": deployment("web", 2),
    },
    head: { "apps/web/web.yaml": deployment("web", 1) },
    twin: { head: { "apps/web/web.yaml": deployment("web", 3) } },
  },
  "changelog-missing": {
    given: ENTRIES,
    base: needsEntries,
    head: {},
    description: "Tidy up.\n",
    twin: { description: entry() },
  },
  "changelog-invalid": {
    given: ENTRIES,
    base: needsEntries,
    head: {},
    description: entry().replace("chore", "chores"),
    twin: { description: entry() },
  },
  "changelog-understated": {
    given: `${GUARDED_DNS} A hook cleans it up.`,
    base: { ...needsEntries, ...cleanup },
    head: dnsLeavesKubeadm,
    description: entry(),
    twin: { description: entry("impact_level: high\nimpact: The unit dns is deleted on kubeadm.\n") },
  },
  "unknown-variant": {
    given: "The configuration has `descriptionVariants: {symbols: {🚀: provider}}`.",
    base: withConfig(platform, "descriptionVariants: {symbols: {🚀: provider}}\n"),
    head: {},
    description: "- [x] 🚀 rke\n",
    twin: { description: "- [x] 🚀 rke2\n" },
  },
  "unused-value": {
    base: { ...fleet, ...shopChart, ...shopWith({ replicaCount: 1 }) },
    head: shopWith({ replicaCont: 3 }),
    twin: { head: shopWith({ replicaCount: 3 }) },
  },
  "missing-image": {
    given: "The registry has the tags 1.0 and 1.1.",
    registry: { host: "registry.example.org", tags: ["1.0", "1.1"] },
    base: { ...fleet, ...withContainer({ image: "registry.example.org/web:1.0" }) },
    head: withContainer({ image: "registry.example.org/web:1.10" }),
    twin: { head: withContainer({ image: "registry.example.org/web:1.1" }) },
  },
  "notable-change": {
    base: { ...fleet, ...withContainer({ image: "postgres:16.4" }) },
    head: withContainer({ image: "postgres:17.0" }),
    twin: { head: withContainer({ image: "postgres:16.5" }) },
  },
  "expired-waiver": {
    given: "The configuration waives `data-loss` with `until: 2020-01-31`.",
    base: withConfig(fleet, waiver("2020-01-31")),
    head: {},
    twin: {
      base: { ...withConfig(fleet, waiver("2999-01-31")), "apps/web/uploads.yaml": claim() },
      head: { "apps/web/uploads.yaml": null },
    },
  },
  "weakened-check": {
    base: withConfig(fleet, "rules:\n  data-loss: warning\n"),
    head: configured(fleet, "rules:\n  data-loss: notice\n"),
    twin: { head: configured(fleet, "rules:\n  data-loss: error\n") },
  },
};
