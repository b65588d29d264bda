import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { detectFluxVersion } from "../../src/discovery/flux-version.ts";
import { starterConfig } from "../../src/config/starter.ts";
import { prunecheck } from "../support/cli.js";
import { bootstrap, chart, configMap, fleet, helmRelease, kustomization, manifest } from "../support/manifests.js";
import { documents, repository, scratchFolder, writeFiles } from "../support/repository.js";
import { treeOf, variantsIn } from "./trees.js";

const app = (folder) => ({ [`${folder}/config.yaml`]: configMap("web/settings") });
const unit = (file, target, spec) => ({
  [file]: kustomization(target.split("/").at(-1), `./${target}`, spec),
  ...app(target),
});
const sync = (path, rest) => ({ kind: "GitRepository", url: "https://git.example.invalid/fleet", path, ...rest });
const instance = (spec) => manifest("fluxcd.controlplane.io/v1", "FluxInstance", "flux-system/flux", { spec });
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const main = unit("k8s/main/apps.yaml", "k8s/apps");
const stray = unit("old/shop/unit.yaml", "old/shop/manifests");

const LAYOUTS = {
  "flux bootstrap": [
    { ...fleet, ...bootstrap("test") },
    { prod: "clusters/prod", test: "clusters/test" },
  ],
  "a tenant that is named like a bootstrap, and a template of a FluxInstance": [
    {
      ...unit("k8s/clusters/prod/apps.yaml", "k8s/apps"),
      "k8s/apps/flux.yaml": kustomization("shop/shop", ".", { sourceRef: { kind: "OCIRepository", name: "shop" } }),
      "terraform/instance.yaml": instance({ sync: sync("${sync_path}") }),
      ".github/labels.yaml": "{}\n",
    },
    { prod: "k8s/clusters/prod" },
  ],
  "overlays of a chart that makes Flux Kustomizations": [
    {
      ...chart("charts/units", { "all.yaml": kustomization("web", "./web") }),
      "values/base/release.yaml": helmRelease("system/units", "charts/units"),
      "values/base/kustomization.yaml": "resources: [release.yaml]\n",
      "values/metal/kustomization.yaml": "resources: [../base]\n",
    },
    { metal: "values/metal" },
  ],
  "equal last names": [
    { ...bootstrap("eu/prod"), ...bootstrap("us/prod"), ...bootstrap("us/lab") },
    { "eu-prod": "clusters/eu/prod", "us-prod": "clusters/us/prod", lab: "clusters/us/lab" },
  ],
  "a lengthened name that is taken": [
    { ...bootstrap("eu/prod"), ...bootstrap("us/prod"), ...bootstrap("eu-prod") },
    { "clusters/eu/prod": "clusters/eu/prod", "clusters/eu-prod": "clusters/eu-prod", "us-prod": "clusters/us/prod" },
  ],
  "bootstrapped at the top": [{ "flux-system/gotk-sync.yaml": kustomization("flux-system", "./") }, { root: "" }],
  "a sibling that is not bootstrapped yet": [
    { ...fleet, ...unit("clusters/infra/web.yaml", "apps/web") },
    { prod: "clusters/prod", infra: "clusters/infra" },
  ],
  "a sibling that the cluster applies": [
    { ...fleet, ...unit("clusters/prod/edge.yaml", "clusters/edge"), ...unit("clusters/edge/web.yaml", "apps/web") },
    { prod: "clusters/prod" },
  ],
  "a bootstrap file whose folder is gone": [
    { ...fleet, "old/flux-system/gotk-sync.yaml": kustomization("flux-system", "./clusters/gone") },
    { prod: "clusters/prod" },
  ],
  FluxInstance: [{ ...main, "setup/flux.yaml": instance({ sync: sync("k8s/main") }) }, { main: "k8s/main" }],
  "FluxInstance in an unlikely file": [
    { ...app("live"), "a/b.yaml": instance({ sync: sync("live") }) },
    { live: "live" },
  ],
  "flux-instance release": [
    {
      ...app("live"),
      "apps/flux-system/flux-instance/release.yaml": helmRelease("flux-instance", "c", {
        values: { instance: { sync: sync("live") } },
      }),
    },
    { live: "live" },
  ],
  "flux-instance values file": [
    { ...app("live"), "apps/flux-instance/values.yaml": "instance:\n  sync:\n    path: live\n" },
    { live: "live" },
  ],
  "one FluxInstance for several clusters": [
    {
      ...app("sites/a"),
      ...app("sites/b"),
      ...app("sites/base"),
      "flux.yaml": instance({ sync: sync("sites/${SITE}") }),
    },
    { a: "sites/a", b: "sites/b" },
  ],
  "folders of Kustomizations": [
    { ...unit("clusters/a/web.yaml", "apps/web"), ...unit("clusters/eu/b/web.yaml", "apps/web"), ...stray },
    { a: "clusters/a", b: "clusters/eu/b" },
  ],
  "overlays of a shared base": [
    {
      ...unit("units/web.yaml", "apps/web"),
      "units/kustomization.yaml": "resources: [web.yaml]",
      "overlays/a/kustomization.yaml": "resources: [../../units]",
      "overlays/b/kustomization.yaml": "resources: [../../units]",
    },
    { a: "overlays/a", b: "overlays/b" },
  ],
  "a cluster split into layers": [
    { ...unit("clusters/a/apps/web.yaml", "apps/web"), ...unit("clusters/a/infra/dns.yaml", "infra/dns") },
    { a: "clusters/a" },
  ],
  "nested units and an app that is commented out": [
    {
      ...main,
      ...unit("k8s/apps/a/ks.yaml", "teams/a"),
      ...unit("teams/a/ks.yaml", "deploy/a"),
      ...unit("k8s/apps/off/ks.yaml", "deploy/off"),
    },
    { main: "k8s/main" },
  ],
  "an app that nothing references": [
    { ...main, ...unit("apps/lost/ks.yaml", "apps/lost/base"), ...unit("shop/ks.yaml", "shop/app") },
    { main: "k8s/main" },
  ],
  "a folder that manages itself": [
    { "k8s/flux/config/self.yaml": kustomization("cluster", "./k8s/flux"), ...unit("k8s/flux/apps.yaml", "k8s/apps") },
    { flux: "k8s/flux" },
  ],
  "two folders that apply each other": [{ ...unit("a/b.yaml", "b"), ...unit("b/a.yaml", "a") }, { a: "a" }],
  "paths into generated artifacts": [
    { "clusters/a/web.yaml": kustomization("web", "./web", { sourceRef: { kind: "ExternalArtifact", name: "web" } }) },
    { a: "clusters/a" },
  ],
  "documentation, test data, templates and broken files": [
    {
      ...under("docs", fleet),
      ...under("test/fixtures", fleet),
      ...chart("charts/units", { "web.yaml": kustomization("web", "./apps/web") }),
      ...app("apps/web"),
      "broken/web.yaml": `${documents(kustomization("web", "./apps/web"))}}{`,
      "other/podinfo.yaml": kustomization("podinfo", "./", { sourceRef: { kind: "GitRepository", name: "podinfo" } }),
    },
    {},
  ],
};

describe.each(Object.entries(LAYOUTS))("%s", (_, [files, expected]) => {
  test("is discovered", async () => {
    expect(Object.fromEntries((await variantsIn(files)).map(({ name, root }) => [name, root.path]))).toEqual(expected);
  });

  test("gives the same variants once init has written them down", async () => {
    const discovered = await variantsIn(files);
    expect(await variantsIn({ ...files, ".prunecheck.yaml": starterConfig(discovered) })).toEqual(discovered);
  });
});

describe("the root Kustomization", () => {
  const syncOf = async (files) => (await variantsIn(files))[0].root.sync;

  test("is the one that flux bootstrap wrote, with the patches beside it", async () => {
    const patched = {
      "clusters/prod/flux-system/kustomization.yaml": "resources: [gotk-sync.yaml]\npatches: [{path: keep.yaml}]",
      "clusters/prod/flux-system/keep.yaml": manifest(
        "kustomize.toolkit.fluxcd.io/v1",
        "Kustomization",
        "flux-system",
        { spec: { prune: false } },
      ),
    };
    expect(await syncOf(fleet)).toEqual(kustomization("flux-system", "./clusters/prod"));
    expect(await syncOf({ ...fleet, ...patched })).toEqual(
      kustomization("flux-system", "./clusters/prod", { prune: false }),
    );
  });

  test("is made from a FluxInstance's sync, name and patches", async () => {
    const patch = (target, op) => ({ target, patch: JSON.stringify([op]) });
    const patches = [
      patch({ kind: "Kustomization" }, { op: "add", path: "/spec/deletionPolicy", value: "Orphan" }),
      patch({ kind: "Kustomization", name: "other" }, { op: "replace", path: "/spec/prune", value: false }),
      patch({ kind: "Deployment" }, { op: "add", path: "/spec/replicas", value: 2 }),
      patch({ kind: "Kustomization" }, { op: "remove", path: "/spec/missing" }),
    ];
    const spec = { sync: sync("k8s/main", { name: "fleet" }), kustomize: { patches } };
    const { metadata, spec: made } = await syncOf({ ...main, "flux.yaml": instance(spec) });
    expect(metadata).toMatchObject({ name: "fleet", namespace: "flux-system" });
    expect(made).toEqual({
      interval: "10m0s",
      path: "k8s/main",
      prune: true,
      deletionPolicy: "Orphan",
      sourceRef: { kind: "GitRepository", name: "fleet" },
    });
  });

  test("is absent for a plain folder", async () => expect(await syncOf(main)).toBeUndefined());
});

test("apps are not read, and the second side reads only what changed", async () => {
  const apps = Array.from({ length: 200 }, (_, index) => [`apps/a${index}/config.yaml`, configMap(`web/a${index}`)]);
  const files = { ...bootstrap("cheap"), ...unit("clusters/plain/web.yaml", "apps"), ...Object.fromEntries(apps) };
  const [first, second] = [[], []];
  expect(await variantsIn(files, first)).toHaveLength(2);
  await variantsIn({ ...files, ...unit("clusters/plain/more.yaml", "apps/a1") }, second);
  expect(first.filter((path) => path.startsWith("apps/"))).toEqual([]);
  expect(new Set(second)).toEqual(new Set(["clusters/plain/more.yaml"]));
});

describe("the Flux version", () => {
  const versions = async (files) => {
    const tree = treeOf(files);
    return Promise.all((await variantsIn(files)).map((variant) => detectFluxVersion(tree, variant)));
  };
  const components = (cluster, text) => ({ [`clusters/${cluster}/flux-system/gotk-components.yaml`]: text });

  test("is each cluster's own", async () => {
    const labels =
      "metadata:\r\n  labels:\r\n    app.kubernetes.io/part-of: flux\r\n    app.kubernetes.io/version: v2.8.7\r\n";
    const files = {
      ...bootstrap("a"),
      ...components("a", "---\n# Flux Version: v2.6.4\n"),
      ...bootstrap("b"),
      ...components("b", labels),
    };
    expect(await versions({ ...files, ...bootstrap("c") })).toEqual(["2.6.4", "2.8.7", undefined]);
  });

  test.each([
    ["2.7.5", "2.7.5"],
    ["v2.7.x", "2.7"],
    ["~2.7.1", "2.7"],
    ["2.x", undefined],
    [">=2.7.0", undefined],
  ])("of a FluxInstance with %s is %s", async (version, expected) => {
    const files = { ...main, "flux.yaml": instance({ sync: sync("k8s/main"), distribution: { version } }) };
    expect(await versions(files)).toEqual([expected]);
  });
});

describe("init", () => {
  test("writes the file at the top of the work tree, once", async () => {
    const folder = repository(fleet);
    const file = join(folder, ".prunecheck.yaml");
    const dry = await prunecheck(["init", "--dry-run"], { cwd: folder });
    expect(dry.stdout).toContain("variants:\n  - name: prod\n    path: clusters/prod\n");
    expect(() => readFileSync(file)).toThrow();

    expect(await prunecheck(["init"], { cwd: join(folder, "apps") })).toMatchObject({ exitCode: 0 });
    expect(readFileSync(file, "utf8")).toBe(dry.stdout);

    writeFiles(folder, { ".prunecheck.yaml": "# Mine.\n" });
    expect(await prunecheck(["init"], { cwd: folder })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining("already exists"),
    });
    expect(readFileSync(file, "utf8")).toBe("# Mine.\n");
  });

  test("points editors at the schema only where it is installed", async () => {
    const folder = writeFiles(scratchFolder(), fleet);
    const init = async (flag) => (await prunecheck(["init", "--dir", folder, flag])).stdout;
    expect(await init("--dry-run")).toMatch(/^version: 1\n/);
    const schema = await init("--schema");
    expect(JSON.parse(schema).properties.rules.propertyNames.enum).toContain("blocked-removal");
    writeFiles(folder, { "node_modules/prunecheck/dist/prunecheck.schema.json": schema });
    expect(await init("--dry-run")).toMatch(/^# yaml-language-server: \$schema=\.\/node_modules\//);
  });

  test("says what to write when it finds no cluster", async () => {
    const result = await prunecheck(["init", "--dir", writeFiles(scratchFolder(), app("web"))]);
    expect(result).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("found no cluster") });
  });
});
