import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { bootstrap, chart, configMap, helmRelease, kustomization, manifest, namespace } from "../support/manifests.js";

const labels = { "app.kubernetes.io/part-of": "flux" };
const controller = (name, version = "v1") =>
  manifest("apps/v1", "Deployment", `flux-system/${name}`, {
    labels,
    spec: {
      selector: { matchLabels: { app: name } },
      template: {
        metadata: { labels: { app: name } },
        spec: { containers: [{ name: "manager", image: `ghcr.io/fluxcd/${name}:${version}` }] },
      },
    },
  });
const ESSENTIAL = ["source-controller", "kustomize-controller"];
const ALL = [...ESSENTIAL, "helm-controller", "notification-controller"];
const components = (names, version) => [
  namespace("flux-system", { labels }),
  ...names.map((it) => controller(it, version)),
];
const instance = (spec) =>
  manifest("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system/flux", {
    spec: { distribution: { version: "2.x", registry: "ghcr.io/fluxcd" }, ...spec },
  });
const sync = {
  kind: "GitRepository",
  url: "https://git.example.invalid/fleet",
  ref: "refs/heads/main",
  path: "clusters/prod",
};

const COMPONENTS = "clusters/prod/components.yaml";
const INSTANCE = "clusters/prod/instance.yaml";
const base = {
  ...bootstrap("prod"),
  ...chart("charts/web", { "settings.yaml": configMap("web/settings") }),
  [COMPONENTS]: components(ALL),
  "clusters/prod/web.yaml": [
    namespace("web"),
    helmRelease("web/web", "charts/web"),
    manifest("v1", "PersistentVolumeClaim", "web/data"),
  ],
};
const byOperator = { [COMPONENTS]: null, [INSTANCE]: instance() };
const published = helmRelease("flux-system/flux", "", {
  chart: undefined,
  chartRef: { kind: "OCIRepository", name: "flux-instance" },
});
const edge = {
  "clusters/prod/edge.yaml": kustomization("edge", "./edge", { kubeConfig: { secretRef: { name: "edge" } } }),
  "edge/flux.yaml": components(ALL),
  "edge/rest.yaml": configMap("default/rest"),
};

test.each([
  ["its components", {}, { [COMPONENTS]: null }, "Namespace/flux-system"],
  [
    "an essential controller",
    {},
    { [COMPONENTS]: components(ALL.slice(1)) },
    "Deployment/flux-system/source-controller",
  ],
  ["a controller in use", {}, { [COMPONENTS]: components(ESSENTIAL) }, "Deployment/flux-system/helm-controller"],
  [
    "the root",
    {},
    {
      "clusters/prod/flux-system": null,
      "clusters/prod/a.yaml": kustomization("a", "./a"),
      "a/a.yaml": configMap("web/a"),
    },
    "Namespace/flux-system",
  ],
  [
    "a component in use",
    byOperator,
    { [INSTANCE]: instance({ components: ESSENTIAL }) },
    "FluxInstance/flux-system/flux",
  ],
  [
    "the release of its instance",
    { ...byOperator, [INSTANCE]: published },
    { [INSTANCE]: null },
    "HelmRelease/flux-system/flux",
  ],
])("deleting %s is one error, and nothing is said to come back", async (_name, before, head, object) => {
  const { findings, stdout, stderr, exitCode } = await checkChange({ ...base, ...before }, head);
  expect(
    findings?.filter((it) => it.startsWith("removes-flux")),
    stderr,
  ).toEqual([`removes-flux ${object}`]);
  expect([exitCode, stdout.includes(`Prunecheck-Accept: removes-flux ${object}`)]).toEqual([1, true]);
  expect(stdout).not.toContain("made again");
});

test.each([
  ["an upgrade that drops an unused controller", {}, { [COMPONENTS]: components(ALL.slice(0, 3), "v2") }],
  ["dropping an unused component", byOperator, { [INSTANCE]: instance({ components: ALL.slice(0, 3) }) }],
  ["a move to flux-operator", {}, { ...byOperator, [INSTANCE]: instance({ sync }), "clusters/prod/flux-system": null }],
  ["a move to flux-operator that keeps the root in Git", {}, byOperator],
  ["deleting the Flux of another cluster", edge, { "edge/flux.yaml": null }],
])("%s is no alarm", async (_name, before, head) => {
  const { findings, stderr } = await checkChange({ ...base, ...before }, head);
  expect(
    findings?.filter((it) => it.startsWith("removes-flux")),
    stderr,
  ).toEqual([]);
});
