import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import "./chunk-F77TCMC6.js";

// src/rules/examples.json
var examples_default = {
  "blocked-removal": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one.",
    diff: "--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    output: 'charts/platform/values.yaml:4: error: deleting Kustomization/system/dns would be denied [blocked-removal]\n  4 |     providers: [rke2]\n  variants: kubeadm\n  denied by Kyverno ClusterPolicy "guard", rule "no-delete": This object is guarded.\n  why: HelmRelease/system/platform no longer renders it, so Helm deletes it in the upgrade, as system:serviceaccount:flux-system:helm-controller\n  result: with Flux 2.9 (Helm 4) the upgrade of HelmRelease/system/platform fails\n  fix: lift the protection in a pre-upgrade hook (`prunecheck fix` writes one), or keep the object'
  },
  "undecided-removal": {
    given: "The change moves a file between two Kustomizations that reconcile independently.",
    diff: "rename from apps/web/plain.yaml\nrename to apps/mail/plain.yaml",
    output: "apps/web/plain.yaml:4 (base): warning: cannot tell whether ConfigMap/web/plain will be deleted [undecided-removal]\n  4 |   name: plain\n  variants: prod\n  unknown: it moves from Kustomization/flux-system/web to Kustomization/flux-system/mail, and is deleted if the old owner reconciles first; annotate it with kustomize.toolkit.fluxcd.io/prune: disabled in an earlier merge\n  why: Kustomization/flux-system/web no longer renders it, so kustomize-controller prunes it, as system:serviceaccount:flux-system:kustomize-controller\n  owners: Kustomization/flux-system/flux-system > Kustomization/flux-system/web"
  },
  "failing-hook": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one. Its cleanup hook deletes it before it removes the label. The failed hook clears nothing, so `blocked-removal` is reported too.",
    diff: "--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    output: 'charts/platform/templates/cleanup.yaml:96: error: pre-upgrade hook Job/system/cleanup would fail [failing-hook]\n  96 |               "set -e\\nkubectl delete kustomization dns\\nkubectl label kustomization dns example.org/guarded-\\n"\n  variants: kubeadm\n  at: kubectl delete kustomization dns\n  cause: Error from server (Forbidden): Kyverno ClusterPolicy "guard", rule "no-delete" denied the request: This object is guarded.\n  result: the upgrade of HelmRelease/system/platform is aborted before anything is applied\n  fix: make the hook succeed on this variant; `check --verbose` shows its requests and their answers'
  },
  "hook-deletes-kept-object": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one. The change has the cleanup hook rendered everywhere.",
    diff: "--- charts/platform/templates/cleanup.yaml\n+++ charts/platform/templates/cleanup.yaml\n@@ -1,2 +1,2 @@\n-{{- if not (has .Values.provider .Values.units.dns.providers) }}\n+{{- if true }}\n ---\n--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    output: 'charts/platform/templates/cleanup.yaml:96: error: hook Job/system/cleanup deletes Kustomization/system/dns, which the head still renders [hook-deletes-kept-object]\n  96 |               "set -e\\nkubectl label kustomization dns example.org/guarded-\\nkubectl delete kustomization dns\\n"\n  variants: rke2\n  it gets past Kyverno ClusterPolicy "guard", rule "no-delete"\n  result: the object and all that it owns are deleted in the upgrade, and only then made again\n  fix: render the hook only where the object is dropped'
  },
  "stale-hook": {
    given: 'The configuration has `upgradeFrom: ["v*"]`. A hook cleans up the unit `dns`, which kubeadm had lost by v2.0.0.',
    diff: "--- /dev/null\n+++ README.md\n@@ -0,0 +1 @@\n+Any change will do.",
    output: 'charts/platform/templates/cleanup.yaml:75: notice: hook Job/system/cleanup has nothing left to clean up [stale-hook]\n  75 |   "kind": "Job",\n  variants: kubeadm\n  Kustomization/system/dns exists at no supported starting point (the base, v2.0.0)\n  fix: delete the hook'
  },
  "orphaned-object": {
    diff: "--- apps/web/uploads.yaml\n+++ /dev/null\n@@ -1,7 +0,0 @@\n-apiVersion: v1\n-kind: PersistentVolumeClaim\n-metadata:\n-  name: uploads\n-  namespace: web\n-  annotations:\n-    kustomize.toolkit.fluxcd.io/prune: disabled",
    output: "apps/web/uploads.yaml:4 (base): notice: PersistentVolumeClaim/web/uploads stays in the cluster, unmanaged [orphaned-object]\n  4 |   name: uploads\n  variants: prod\n  why: it is marked kustomize.toolkit.fluxcd.io/prune: disabled"
  },
  "data-loss": {
    diff: "--- apps/web/uploads.yaml\n+++ /dev/null\n@@ -1,5 +0,0 @@\n-apiVersion: v1\n-kind: PersistentVolumeClaim\n-metadata:\n-  name: uploads\n-  namespace: web",
    output: "apps/web/uploads.yaml:4 (base): warning: PersistentVolumeClaim/web/uploads is deleted, with its data, unless the volume's reclaim policy is Retain [data-loss]\n  4 |   name: uploads\n  variants: prod\n  why: Kustomization/flux-system/web no longer renders it, so kustomize-controller prunes it, as system:serviceaccount:flux-system:kustomize-controller\n  owners: Kustomization/flux-system/flux-system > Kustomization/flux-system/web\n  fix: annotate it with kustomize.toolkit.fluxcd.io/prune: disabled in an earlier merge; or waive this finding if the loss is meant"
  },
  "immutable-change": {
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -9,2 +9,2 @@\n     matchLabels:\n-      app: web\n+      app: frontend",
    output: 'apps/web/web.yaml:10: error: the API server would refuse the update of Deployment/web/web [immutable-change]\n  10 |       app: frontend\n  variants: prod\n  spec.selector cannot be changed: {"matchLabels":{"app":"web"}} -> {"matchLabels":{"app":"frontend"}}\n  result: Kustomization/flux-system/web fails, and deletes nothing until that is mended\n  fix: give the object a new name, or annotate it with kustomize.toolkit.fluxcd.io/force: enabled to have it deleted and made anew'
  },
  "dangling-dependency": {
    given: "The Kustomization `web` has `dependsOn: [{name: queue}]`.",
    diff: "--- clusters/prod/queue.yaml\n+++ /dev/null\n@@ -1,13 +0,0 @@\n-apiVersion: kustomize.toolkit.fluxcd.io/v1\n-kind: Kustomization\n-metadata:\n-  name: queue\n-  namespace: flux-system\n-spec:\n-  interval: 5m\n-  path: ./apps/queue\n-  prune: true\n-  sourceRef:\n-    kind: GitRepository\n-    name: flux-system\n-    namespace: flux-system",
    output: "clusters/prod/queue.yaml:4 (base): error: Kustomization/flux-system/web still needs Kustomization/flux-system/queue, which the change deletes [dangling-dependency]\n  4 |   name: queue\n  variants: prod\n  result: its dependsOn is never met, so it stops reconciling\n  fix: remove that entry from its dependsOn, or keep Kustomization/flux-system/queue"
  },
  "not-rendered": {
    given: "The check runs with `--offline`.",
    diff: "--- apps/web/cache.yaml\n+++ apps/web/cache.yaml\n@@ -9,3 +9,3 @@\n       chart: cache\n-      version: 1.4.0\n+      version: 2.0.0\n       sourceRef:",
    output: "apps/web/cache.yaml:10: warning: HelmRelease/web/cache changes, but could not be rendered, so what it deletes is not known [not-rendered]\n  10 |       version: 2.0.0\n  variants: prod\n  why: HelmRepository/web/charts: charts.example.invalid is not contacted under --offline\n  fix: run without --offline, or map the source to a local folder under `sources` in .prunecheck.yaml"
  },
  "expectation-failed": {
    given: "The configuration expects `object.spec.replicas >= 2` of `Deployment/web/web`.",
    diff: "--- apps/web/web.yaml\n+++ apps/web/web.yaml\n@@ -6,3 +6,3 @@\n spec:\n-  replicas: 2\n+  replicas: 1\n   selector:",
    output: 'apps/web/web.yaml:7: error: expectation "web survives a drain" does not hold [expectation-failed]\n  7 |   replicas: 1\n  variants: prod\n  expected of Deployment/web/web: object.spec.replicas >= 2\n  found: object.spec.replicas is 1'
  },
  "changelog-missing": {
    given: "The configuration has `changelog: {sections: [dns]}`.",
    description: "Tidy up.",
    output: "error: The description has no changelog entry. An entry stands between a line ```changes and a line ```, and has section, type and summary. [changelog-missing]\n  fix: add an entry to the description, such as\n  ```changes\n  section: dns\n  type: chore\n  summary: No unit changes.\n  ```"
  },
  "changelog-invalid": {
    given: "The configuration has `changelog: {sections: [dns]}`.",
    description: "```changes\nsection: dns\ntype: chores\nsummary: Drop dns on kubeadm.\n```",
    output: 'error: line 3 of the description: unknown type "chores"; did you mean "chore"? The choices are fix, feature, chore, docs. [changelog-invalid]'
  },
  "changelog-understated": {
    given: "A Kyverno policy denies the delete of guarded objects, and a chart's unit `dns` is one. A hook cleans it up.",
    diff: "--- charts/platform/values.yaml\n+++ charts/platform/values.yaml\n@@ -3,2 +3,2 @@\n   dns:\n-    providers: [kubeadm, rke2]\n+    providers: [rke2]",
    description: "```changes\nsection: dns\ntype: chore\nsummary: Drop dns on kubeadm.\n```",
    output: "charts/platform/values.yaml:4: error: Kustomization/system/dns is protected and removed, but no changelog entry has a high impact [changelog-understated]\n  4 |     providers: [rke2]\n  variants: kubeadm\n  fix: set impact_level: high on the entry, and say under impact what operators must know"
  },
  "unknown-variant": {
    given: "The configuration has `descriptionVariants: {symbols: {\u{1F680}: provider}}`.",
    description: "- [x] \u{1F680} rke",
    output: 'warning: line 1 of the description: unknown provider "rke"; did you mean "rke2"? The choices are kubeadm, rke2. [unknown-variant]'
  },
  "expired-waiver": {
    given: "The configuration waives `data-loss` with `until: 2020-01-31`.",
    output: ".prunecheck.yaml:4: warning: the waiver of data-loss expired after 2020-01-31 [expired-waiver]\n  its reason was: Previews hold no data.\n  fix: delete the entry, or move its date"
  },
  "weakened-check": {
    diff: "--- .prunecheck.yaml\n+++ .prunecheck.yaml\n@@ -1,2 +1,2 @@\n rules:\n-  data-loss: warning\n+  data-loss: notice",
    output: ".prunecheck.yaml:2: notice: this change lowers data-loss from warning to notice [weakened-check]"
  }
};

// src/rules/explanation.ts
function explanationOf({ id, severity, summary, explanation }) {
  const { given, diff, description, output } = examples_default[id] ?? { output: "" };
  const block = (title, text) => text && `${title}
${text.replace(/^(?=.)/gm, "    ")}`;
  const parts = [
    `${id} (${severity})
${summary}`,
    explanation,
    `Example. ${given ?? ""}`.trim(),
    block("The change:", diff),
    block("The description:", description),
    block("The finding:", output)
  ];
  return parts.filter(Boolean).join("\n\n");
}
export {
  explanationOf
};
