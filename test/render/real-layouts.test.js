// Forms that public Flux repositories have, each of which once gave a false alarm or hid a removal.
import { describe, expect, test } from "vitest";
import { checkChange, checkRepository } from "../support/cli.js";
import { bootstrap, configMap, fleet, helmRelease, kustomization, manifest, namespace } from "../support/manifests.js";
import { git, repository } from "../support/repository.js";
import { source } from "../support/sources.js";

const instance = (sync) =>
  manifest("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system/flux", { spec: { sync } });
const result = ({ exitCode, removals, findings, stderr }) => (exitCode === 2 ? stderr : { removals, findings });
const NOTHING = { removals: {}, findings: [] };
const shop = { "clusters/prod/shop.yaml": kustomization("shop", "./shop"), "shop/a.yaml": configMap("shop/a") };

test("a bootstrap artifact that is packed from one folder of the repository", async () => {
  const sourceRef = { kind: "OCIRepository", name: "flux-system" };
  const base = {
    "k8s/clusters/prod/flux.yaml": instance({ kind: "OCIRepository", path: "./clusters/prod" }),
    "k8s/clusters/prod/shop.yaml": kustomization("shop", "./shop", { sourceRef }),
    "k8s/shop/a.yaml": configMap("shop/a"),
    "k8s/shop/b.yaml": configMap("shop/b"),
  };
  const checked = await checkChange(base, { "k8s/shop/a.yaml": null });
  expect(result(checked)).toEqual({ removals: { "prod ConfigMap/shop/a": "deleted" }, findings: [] });
});

test("a Kustomization called flux-system that is one part of a cluster", async () => {
  const base = {
    "clusters/prod/gotk/flux-system/gotk-sync.yaml": [
      kustomization("flux-system", "./clusters/prod/definitions"),
      kustomization("shop", "./shop"),
    ],
    "clusters/prod/definitions/a.yaml": configMap("web/a"),
    "shop/a.yaml": configMap("shop/a"),
  };
  const checked = await checkChange(base, { "clusters/prod/definitions/a.yaml": configMap("web/b") });
  expect(result(checked)).toEqual({ removals: { "gotk ConfigMap/web/a": "deleted" }, findings: [] });
});

test("a stale gotk-sync.yaml at the top of the repository is no cluster", async () => {
  const base = { ...bootstrap("prod"), ...shop, "flux-system/gotk-sync.yaml": kustomization("flux-system", "./") };
  const checked = await checkChange(base, { "shop/a.yaml": configMap("shop/b") });
  expect(result(checked)).toEqual({ removals: { "prod ConfigMap/shop/a": "deleted" }, findings: [] });
});

test.each([
  ["new-${CLUSTER}", "deleted"],
  ["old-prod", "unknown"],
])("old-${CLUSTER}, with the variable unknown, is renamed to %s", async (name, outcome) => {
  const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "outside" }] };
  const base = {
    ...bootstrap("prod"),
    "clusters/prod/shop.yaml": kustomization("shop", "./shop", { postBuild }),
    "shop/a.yaml": configMap("shop/old-${CLUSTER}"),
  };
  const { removals } = await checkChange(base, { "shop/a.yaml": configMap(`shop/${name}`) });
  expect(Object.values(removals)).toEqual([outcome]);
});

describe("Flux's own manifests leave Git", () => {
  const base = {
    ...bootstrap("prod"),
    ...shop,
    "clusters/prod/flux-system/kustomization.yaml": "resources: [gotk-sync.yaml, gotk-components.yaml]\n",
    "clusters/prod/flux-system/gotk-components.yaml": namespace("flux-system", {
      labels: { "app.kubernetes.io/part-of": "flux" },
    }),
  };
  const gone = { "clusters/prod/flux-system": null };
  const operator = { "clusters/prod/flux.yaml": instance({ kind: "GitRepository", path: "clusters/prod" }) };
  const ROOT = "Kustomization/flux-system/flux-system";

  test("after flux-operator has adopted them", async () => {
    expect(result(await checkChange({ ...base, ...operator }, gone))).toEqual(NOTHING);
  });

  test.each([
    ["deleted", gone],
    ["commented out", { "clusters/prod/flux-system/kustomization.yaml": "resources: []\n# - gotk-sync.yaml\n" }],
  ])("%s in the change that brings flux-operator", async (_, leaving) => {
    expect(result(await checkChange(base, { ...leaving, ...operator }))).toEqual({
      removals: { [`prod ${ROOT}`]: "unknown" },
      findings: [`undecided-removal ${ROOT}`],
    });
  });

  test("with nothing in their place", async () => {
    const { removals } = await checkChange(base, gone);
    expect(removals).toMatchObject({ [`prod ${ROOT}`]: "deleted", "prod ConfigMap/shop/a": "deleted" });
  });
});

test.each([
  ["team", { removals: {}, findings: ["not-rendered Kustomization/flux-system/team"] }],
  ["main", { removals: {}, findings: ["broken-build Kustomization/flux-system/team"] }],
])(
  "a new tenant whose path is not here, and who follows the branch %s of this repository",
  async (branch, expected) => {
    const url = "https://git.example.invalid/fleet";
    const folder = repository(bootstrap("prod"), {
      "clusters/prod/team.yaml": [
        source("GitRepository", "team", { url, ref: { branch } }),
        kustomization("team", "./team", { sourceRef: { kind: "GitRepository", name: "team" } }),
      ],
    });
    git(folder, "remote", "add", "origin", url);
    expect(result(await checkRepository(folder))).toEqual(expected);
  },
);

test.each([
  ["1.0.0", []],
  ["2.0.0", ["not-rendered HelmRelease/shop/web", "notable-change HelmRelease/shop/web"]],
])("a chart out of reach moves from a shared source at 1.0.0 to its own at %s", async (tag, findings) => {
  const url = "oci://registry.example.invalid/web";
  const release = (name) =>
    helmRelease("shop/web", "", { chart: undefined, chartRef: { kind: "OCIRepository", name } });
  const base = {
    ...bootstrap("prod"),
    "clusters/prod/shared.yaml": source("OCIRepository", "shop/shared", { url, ref: { tag: "1.0.0" } }),
    "clusters/prod/web.yaml": release("shared"),
  };
  const head = {
    "clusters/prod/web.yaml": [release("own"), source("OCIRepository", "shop/own", { url, ref: { tag } })],
  };
  expect(result(await checkChange(base, head))).toEqual({ removals: {}, findings });
});

test("a removed app is traced to its Kustomization, not to a file that only the app reads", async () => {
  const base = {
    ...bootstrap("prod"),
    "clusters/prod/apps.yaml": kustomization("apps", "./apps"),
    "apps/home/kustomization.yaml": "resources:\n  - ./mqtt/ks.yaml\n",
    "apps/home/mqtt/ks.yaml": kustomization("mqtt", "./apps/home/mqtt/app"),
    "apps/home/mqtt/app/a.yaml": [namespace("home"), configMap("home/a", { spec: { mqtt: { name: "mqtt" } } })],
  };
  const { report } = await checkChange(base, {
    "apps/home/kustomization.yaml": "resources: []\n",
    "apps/home/mqtt": null,
  });
  expect(report.findings.map(({ rule, location }) => [rule, location.file])).toEqual([
    ["data-loss", "apps/home/mqtt/ks.yaml"],
  ]);
});

test("a removal is traced to its manifest, not to a new file that uses the same name", async () => {
  const yaml = (kind, rest) => `apiVersion: v1\nkind: ${kind}\nmetadata:\n  name: pdf\n  namespace: web\n${rest}`;
  const base = { ...bootstrap("prod"), "clusters/prod/old.yaml": yaml("PersistentVolumeClaim", "") };
  const pod = yaml("Pod", "spec:\n  containers:\n    - name: pdf\n      image: pdf\n");
  const { report } = await checkChange(base, { "clusters/prod/old.yaml": null, "clusters/prod/new.yaml": pod });
  expect(report.findings.map(({ location }) => location)).toMatchObject([{ file: "clusters/prod/old.yaml", line: 4 }]);
});

test("a repeated key is traced to its line", async () => {
  const manifest = (key) =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a, namespace: web}\ndata:\n  a: x\n  ${key}: z\n`;
  const withKey = (key) => checkChange(fleet, { "apps/web/a.yaml": manifest(key) });
  expect(await withKey("a")).toMatchObject({
    exitCode: 1,
    report: { findings: [{ location: { file: "apps/web/a.yaml", line: 6 } }] },
  });
  expect((await withKey("b")).exitCode).toBe(0);
});

test("the advice for a remote base that is out of reach does not name `sources`", async () => {
  const { report } = await checkChange(fleet, {
    "apps/web/kustomization.yaml": "resources: [guarded.yaml, plain.yaml, https://files.example.invalid/crds.yaml]\n",
  });
  expect(report.findings[0].message).toContain("fix: run without --offline, or keep a copy of it in the repository");
});

test("Kustomizations that wait in flux-system/ for a bootstrap", async () => {
  const base = { "flux-system/units/shop.yaml": kustomization("shop", "./shop"), "shop/a.yaml": configMap("shop/a") };
  const { removals } = await checkChange({ ...base, "shop/b.yaml": configMap("shop/b") }, { "shop/b.yaml": null });
  expect(removals).toEqual({ "units ConfigMap/shop/b": "deleted" });
});
