import { describe } from "vitest";
import { hookObjects } from "../support/hook.js";
import { chart, configMap, fleet, GUARDED, helmRelease } from "../support/manifests.js";
import { documents } from "../support/repository.js";
import { rehearses } from "./cases.js";

const [DATA, RELEASE] = ["ConfigMap/web/data", "HelmRelease/web/shop"];
const data = (annotations) => ({
  "charts/shop/templates/data.yaml": configMap("data", { labels: GUARDED, annotations }),
});
const shop = (spec) => ({ "apps/web/shop.yaml": helmRelease("web/shop", "charts/shop", spec) });
const common = { ...fleet, ...chart("charts/shop", {}), ...data(), ...shop() };
const dropData = { "charts/shop/templates/data.yaml": null };
const dropRelease = { "apps/web/shop.yaml": null };
const flux = (version) => ({ ".prunecheck.yaml": `fluxVersion: "${version}"\n` });
const policy = (value) => data({ "helm.sh/resource-policy": value });

const hook = (script, event = "pre-upgrade") => ({
  "charts/shop/templates/hook.yaml": hookObjects(script, {
    event,
    namespace: "web",
    rule: { apiGroups: [""], resources: ["configmaps"] },
  }),
});
const UNGUARD = "kubectl label configmap data example.org/guarded-";

const outcome = (result, rule, others) => ({ removals: { ...others, [DATA]: result }, findings: rule ? [rule] : [] });
const blocked = outcome("blocked", "blocked-removal");

describe("an upgrade", () => {
  const pinned = {
    chart: {
      spec: {
        chart: "charts/shop",
        sourceRef: { kind: "GitRepository", name: "flux-system", namespace: "flux-system" },
      },
    },
  };
  rehearses(common, {
    "fails with Helm 4": {
      base: flux("2.8"),
      head: dropData,
      ...blocked,
      says: ["the upgrade of HelmRelease/web/shop fails"],
    },
    "leaves a silent orphan with Helm 3": { base: flux("2.7"), head: dropData, ...blocked, says: ["reports success"] },
    "may be remediated by an uninstall": {
      base: shop({ upgrade: { remediation: { retries: 1, strategy: "uninstall" } } }),
      head: dropData,
      ...blocked,
      says: ["uninstalls the whole release"],
    },
    "keeps an object marked keep": { base: policy("keep"), head: dropData, ...outcome("orphaned", "orphaned-object") },
    "takes no other spelling of keep": { base: policy("KEEP"), head: dropData, ...blocked },
    "reads keep after the hooks": {
      head: { ...dropData, ...hook("kubectl annotate configmap data helm.sh/resource-policy=keep") },
      ...outcome("orphaned", "orphaned-object"),
    },
    "runs its hook": { head: { ...dropData, ...hook(UNGUARD) }, ...outcome("cleaned-up") },
    "runs no hook under disableHooks": {
      base: shop({ upgrade: { disableHooks: true } }),
      head: { ...dropData, ...hook(UNGUARD) },
      ...blocked,
      says: ["upgrade.disableHooks"],
    },
    "deletes an object that becomes a hook": { head: data({ "helm.sh/hook": "post-upgrade" }), ...blocked },
    "deletes an object that another release takes over": {
      base: { ...chart("charts/other", {}), "apps/web/other.yaml": helmRelease("web/other", "charts/other") },
      head: { ...dropData, "charts/other/templates/data.yaml": configMap("data", { labels: GUARDED }) },
      ...blocked,
      says: ["whoever owns it"],
    },
    "waits for a version bump": {
      base: shop(pinned),
      head: dropData,
      ...blocked,
      says: ["waits for the next version bump"],
    },
    "is not blamed for a hook that fails on the base too": {
      base: hook("exit 1"),
      head: { "charts/shop/templates/more.yaml": configMap("more") },
    },
    "is blamed for a hook that it breaks": { base: hook("exit 0"), head: hook("exit 1"), findings: ["failing-hook"] },
  });
});

describe("an uninstall", () => {
  const gone = { [RELEASE]: "deleted" };
  const stuck = outcome("blocked", "blocked-removal", gone);
  const left = outcome("orphaned", "orphaned-object", gone);
  rehearses(common, {
    "is stuck on a denied delete": {
      head: dropRelease,
      ...stuck,
      says: ["HelmRelease/web/shop is stuck in Terminating"],
    },
    "keeps an object with any resource policy": { base: policy(""), head: dropRelease, ...left },
    "is skipped while suspended": { base: shop({ suspend: true }), head: dropRelease, ...left },
    "runs the stored pre-delete hook": {
      base: hook(UNGUARD, "pre-delete"),
      head: dropRelease,
      ...outcome("cleaned-up", undefined, gone),
    },
    "does not run a pre-delete hook that comes with the change": {
      head: { ...dropRelease, ...hook(UNGUARD, "pre-delete") },
      ...stuck,
    },
    "follows a new release name, without upgrade hooks": {
      head: { ...shop({ releaseName: "store" }), ...hook(UNGUARD) },
      ...blocked,
      findings: ["blocked-removal", "notable-change"],
      says: ["upgrade hooks do not run"],
    },
    "follows a new chart name": {
      head: chart("charts/shop", {}, { name: "fork" }),
      ...blocked,
      findings: ["blocked-removal", "notable-change"],
    },
    "does not follow a release name that is only spelt out": { head: shop({ releaseName: "shop" }) },
  });
});

describe("settling the base", () => {
  const template = (name, condition, object) => ({
    [`charts/shop/templates/${name}.yaml`]: `{{- if ${condition} }}\n${documents(object)}{{- end }}\n`,
  });
  const exists = (name) => `lookup "v1" "ConfigMap" "web" "${name}"`;
  const late = template("late", exists("data"), configMap("late", { labels: GUARDED }));
  const comment = { "charts/shop/values.yaml": "# A comment.\n" };
  const noisy = (extra) => ({
    "charts/shop/templates/noisy.yaml": `apiVersion: v1
kind: Secret
metadata:
  name: token-{{ randAlpha 8 | lower }}
  labels: {example.org/guarded: "true"}
---
apiVersion: v1
kind: Secret
metadata:
  name: stamp
immutable: true
stringData:
  made: {{ now | quote }}
${extra}`,
  });
  rehearses(common, {
    "finds an object that only an upgrade renders": {
      base: late,
      head: { "charts/shop/templates/late.yaml": null },
      removals: { "ConfigMap/web/late": "blocked" },
      findings: ["blocked-removal"],
    },
    "keeps that object where the change leaves it alone": { base: late, head: comment },
    "does not blame the change for what every upgrade toggles": {
      base: template("toggle", `not (${exists("toggle")})`, configMap("toggle", { labels: GUARDED })),
      head: comment,
    },
    "finds an object that only later revisions render": {
      base: template("later", "gt .Release.Revision 1", configMap("later", { labels: GUARDED })),
      head: { "charts/shop/templates/later.yaml": null },
      removals: { "ConfigMap/web/later": "blocked" },
      findings: ["blocked-removal"],
    },
    "removes no object that only the first revision renders": {
      base: template("first", "eq .Release.Revision 1", configMap("first", { labels: GUARDED })),
      head: { "charts/shop/templates/first.yaml": null },
    },
    "takes random names and times for noise": { base: noisy(""), head: comment },
    "sees a real change beside the noise": {
      base: noisy("  mode: slow\n"),
      head: noisy("  mode: fast\n"),
      findings: ["immutable-change"],
    },
  });

  // A large chart is upgraded only once.
  const large = { ...late, "charts/shop/files/ballast.txt": "ballast\n".repeat(70_000) };
  const mode = (onUpgrade) => noisy(`  mode: {{ ternary "${onUpgrade}" "first" .Release.IsUpgrade }}\n`);
  rehearses(
    { ...common, ...large },
    {
      "takes a large chart's random names and times for noise": { base: mode("steady"), head: comment },
      "sees an edit to what a large chart renders only on upgrades": {
        base: mode("steady"),
        head: mode("hurried"),
        findings: ["immutable-change"],
      },
    },
  );
});
