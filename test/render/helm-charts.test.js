import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { hookDeletePolicies, hookEvents, hooksFor } from "../../src/kube/helm-hooks.js";
import { releaseIdentity } from "../../src/render/helm/release-identity.js";
import {
  appChart,
  clusterOf,
  definition,
  failureOf,
  names,
  packed,
  prepare,
  release,
  releaseOf,
  render,
  session,
  showing,
  shown,
} from "../support/helm.js";
import { chart, configMap, helmRelease, manifest } from "../support/manifests.js";
import { documents } from "../support/repository.js";

const source = (kind, name, spec) => manifest("source.toolkit.fluxcd.io/v1", kind, `web/${name}`, { spec });
const hook = (name, events, annotations, kind = "ConfigMap") =>
  manifest("v1", kind, name, { annotations: { "helm.sh/hook": events, ...annotations } });
const depending = (...dependencies) => ({
  "charts/app/Chart.yaml": JSON.stringify({ apiVersion: "v2", name: "app", version: "1.0.0", dependencies }),
});
const named = configMap("{{ .Chart.Name }}-{{ .Chart.Version }}");

async function serve(files) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(url in files ? 200 : 404).end(files[url]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

function serveCharts(name, ...versions) {
  const entries = { [name]: versions.map((version) => ({ name, version, urls: [`${version}.tgz`] })) };
  const archives = versions.map((version) => [
    `/${version}.tgz`,
    packed({ ...chart(name, { "a.yaml": named }, { version }), [`${name}/more.yaml`]: "a: 1" }),
  ]);
  return serve({ "/index.yaml": JSON.stringify({ apiVersion: "v1", entries }), ...Object.fromEntries(archives) });
}

describe("the release", () => {
  test.each([
    [{}, { name: "app", namespace: "web", storageNamespace: "web" }],
    [{ targetNamespace: "shop" }, { name: "shop-app", namespace: "shop", storageNamespace: "web" }],
    [
      { releaseName: "x", storageNamespace: "s" },
      { name: "x", namespace: "web", storageNamespace: "s" },
    ],
  ])("is named by %j", (spec, identity) => expect(releaseIdentity(release(spec))).toEqual(identity));

  test("has a long name shortened", () => {
    expect(releaseIdentity(release({ releaseName: "a".repeat(53) })).name).toBe("a".repeat(53));
    expect(releaseIdentity(release({ releaseName: "a".repeat(54) })).name).toMatch(/^a{40}-[0-9a-f]{12}$/);
  });

  test("tells templates its name, namespace, action and Kubernetes version", async () => {
    const facts = "list .Release.Name .Release.Namespace .Release.IsUpgrade .Capabilities.KubeVersion.Version";
    const files = appChart({ "a.yaml": showing(facts) });
    const unit = release({ targetNamespace: "shop" });
    expect(shown(await render(files, unit))).toEqual(["shop-app", "shop", false, "v1.33.0"]);
    expect(shown(await render(files, unit, { upgrade: true }))[2]).toBe(true);
  });

  test("holds objects in install order, with hooks and CRDs apart, and knows their templates", async () => {
    const files = {
      ...appChart({
        "a.yaml": [manifest("example.org/v1", "Widget", "w"), configMap("second"), hook("early", "pre-upgrade")],
        "b.yaml": [configMap("first"), manifest("v1", "Namespace", "web"), hook("check", "test-success")],
        "crds/c.yaml": [definition("example.org", "Gadget"), hook("dropped", "pre-upgrade,post-upgarde")],
      }),
      "charts/app/crds/widget.yaml": definition("example.org", "Widget"),
    };
    const rendering = await render(files, release({ test: { enable: true } }));
    expect(names(rendering.objects)).toEqual([
      "Namespace/web",
      "ConfigMap/second",
      "ConfigMap/first",
      "CustomResourceDefinition/gadgets.example.org",
      "Widget/w",
    ]);
    expect(names(rendering.release.hooks)).toEqual(["ConfigMap/early", "ConfigMap/check"]);
    expect(names(rendering.release.crds)).toEqual(["CustomResourceDefinition/widgets.example.org"]);
    expect(rendering.release).toMatchObject({ chartName: "app", chartVersion: "1.0.0", waitsForVersion: false });
    expect(rendering.templates.get(rendering.objects[0])).toBe("charts/app/templates/b.yaml");
    expect(rendering.templates.get(rendering.release.hooks[0])).toBe("charts/app/templates/a.yaml");
  });

  test("leaves CRDs out under the policy Skip of the action at hand", async () => {
    const files = { ...appChart({}), "charts/app/crds/widget.yaml": definition("example.org", "Widget") };
    const { render } = session();
    const count = async (spec, upgrade) => (await render(files, release(spec), { upgrade })).release.crds.length;
    expect(await count({ upgrade: { crds: "Skip" } }, false)).toBe(1);
    expect(await count({ upgrade: { crds: "Skip" } }, true)).toBe(0);
    expect(await count({ install: { skipCRDs: true } }, false)).toBe(0);
  });

  test("keeps its key over commits and settings that shape nothing", async () => {
    const files = appChart({ "a.yaml": named });
    const { key, inputs } = await prepare(files, release(), { commit: "1" });
    const same = await prepare({ ...files, "README.md": "x" }, release({ interval: "1h" }), { commit: "2" });
    expect([inputs, same.key]).toEqual([["charts/app"], key]);
    expect((await prepare(files, release({ values: { a: 1 } }))).key).not.toBe(key);
    expect((await prepare({ ...files, "charts/app/values.yaml": "a: 1" })).key).not.toBe(key);
  });
});

describe("hooks", () => {
  test("have events in any case, and none beside an unknown word", () => {
    expect(hookEvents(hook("a", " Pre-Upgrade , test-success"))).toEqual(["pre-upgrade", "test"]);
    expect(hookEvents(hook("a", "pre-upgrade,crd-install"))).toEqual([]);
    expect(hookEvents(configMap("a"))).toEqual([]);
  });

  test("run by weight, then name, then kind", () => {
    const weighing = (name, weight, kind) => hook(name, "pre-upgrade", { "helm.sh/hook-weight": weight }, kind);
    const hooks = [
      weighing("late", "10"),
      weighing("b", "1.5", "Pod"),
      weighing("b", "0", "Secret"),
      weighing("a", "", "Pod"),
      weighing("z", "-1"),
      hook("other", "post-upgrade"),
    ];
    expect(names(hooksFor(hooks, "pre-upgrade"))).toEqual([
      "ConfigMap/z",
      "Pod/a",
      "Secret/b",
      "Pod/b",
      "ConfigMap/late",
    ]);
  });

  test("are deleted before their creation unless they say otherwise", () => {
    const policies = { "helm.sh/hook-delete-policy": "Hook-Succeeded, hook-failed" };
    expect(hookDeletePolicies(hook("a", "test"))).toEqual(["before-hook-creation"]);
    expect(hookDeletePolicies(hook("a", "test", policies))).toEqual(["hook-succeeded", "hook-failed"]);
  });
});

describe("post-rendering", () => {
  const files = appChart({ "a.yaml": [configMap("plain"), hook("early", "pre-upgrade")] });
  const patching = (path, value) => ({
    kustomize: { patches: [{ target: { kind: "ConfigMap" }, patch: JSON.stringify([{ op: "add", path, value }]) }] },
  });
  const { render } = session();

  test.each([
    ["2.7", {}, false],
    ["2.8.3", {}, true],
    ["2.8", {}, false],
    ["2.9", {}, true],
    ["2.9", { postRenderStrategy: "nohooks" }, false],
  ])("in Flux %s with %j touches hooks: %s", async (fluxVersion, spec, touched) => {
    const postRenderers = [patching("/metadata/labels", { a: "1", b: "1" })];
    const unit = release({ postRenderers, commonMetadata: { labels: { b: "2" } }, ...spec });
    const {
      objects,
      release: { hooks },
      templates,
    } = await render(files, unit, { fluxVersion });
    expect(objects[0].metadata.labels).toEqual({ a: "1", b: "2" });
    expect(hooks[0].metadata.labels).toEqual(touched ? { a: "1", b: "2" } : undefined);
    expect(templates.get(objects[0])).toBe("charts/app/templates/a.yaml");
  });

  test("turns a hook into an ordinary object where it touches hooks", async () => {
    const unit = release({ postRenderers: [patching("/metadata/annotations", { a: "1" })] });
    expect(names((await render(files, unit, { fluxVersion: "2.9" })).objects)).toEqual([
      "ConfigMap/plain",
      "ConfigMap/early",
    ]);
    expect(names((await render(files, unit, { fluxVersion: "2.7" })).objects)).toEqual(["ConfigMap/plain"]);
  });

  test("knows the patch forms of the beta API", async () => {
    const kustomize = {
      patchesStrategicMerge: [configMap("plain", { data: { b: "2" } })],
      patchesJson6902: [
        { target: { version: "v1", kind: "ConfigMap", name: "plain" }, patch: [{ op: "remove", path: "/data/a" }] },
      ],
    };
    const unit = { ...release({ postRenderers: [{ kustomize }] }), apiVersion: "helm.toolkit.fluxcd.io/v2beta1" };
    expect((await render(files, unit)).objects[0].data).toEqual({ b: "2" });
  });
});

describe("the chart", () => {
  test("may be an archive in Git, and waits for a version by default", async () => {
    const unit = releaseOf({ chart: "./app.tgz", reconcileStrategy: undefined });
    const rendering = await render({ "app.tgz": packed(chart("app", { "a.yaml": named })) }, unit);
    expect([names(rendering.objects), rendering.release.waitsForVersion]).toEqual([["ConfigMap/app-1.0.0"], true]);
  });

  test("may come from a HelmChart, or from the one folder of an OCI artifact", async () => {
    const byRef = (kind) => release({ chart: undefined, chartRef: { kind, name: "app" } });
    const helmChart = source("HelmChart", "app", { chart: "app", sourceRef: { kind: "GitRepository", name: "own" } });
    const options = { cluster: clusterOf(helmChart), sourceMap: { "OCIRepository/web/app": "self" } };
    const files = chart("app", { "a.yaml": named });
    const nameBy = async (kind, more) => names((await render(files, byRef(kind), { ...options, ...more })).objects)[0];
    expect(await nameBy("HelmChart")).toBe("ConfigMap/app-1.0.0");
    expect(await nameBy("OCIRepository")).toMatch(/^ConfigMap\/app-1\.0\.0\+[\da-f]{12}$/);
    const containers = [{ args: ["--feature-gates=OOMWatch=true,DisableChartDigestTracking=true"] }];
    const spec = { template: { spec: { containers } } };
    const cluster = clusterOf(manifest("apps/v1", "Deployment", "flux-system/helm-controller", { spec }));
    expect(await nameBy("OCIRepository", { cluster })).toBe("ConfigMap/app-1.0.0");
    expect(await failureOf(render(files, byRef("HelmChart")))).toMatchObject({ kind: "unreachable" });
  });

  test("may come from a repository, and is unreachable offline under a key that follows its version", async () => {
    const { url } = await serveCharts("app", "1.0.0", "1.1.0", "2.0.0");
    const cluster = clusterOf(source("HelmRepository", "charts", { url }));
    const sourceRef = { kind: "HelmRepository", name: "charts" };
    const at = (version) => releaseOf({ chart: "app", version, sourceRef, valuesFiles: ["more.yaml"] });
    const rendering = await session({ offline: false }).render({}, at("1.x"), { cluster });
    expect(names(rendering.objects)).toEqual(["ConfigMap/app-1.1.0+1"]);
    expect(await failureOf(render({}, at("1.x"), { cluster }))).toMatchObject({ kind: "unreachable" });
    const keys = await Promise.all(
      ["1.x", "1.x", "2.x"].map(async (range) => (await prepare({}, at(range), { cluster })).key),
    );
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, false]);
  });

  test("gets vendored and file:// dependencies, with their aliases and the CRDs of enabled ones", async () => {
    const library = { name: "library", version: "^1.0", repository: "file://../library" };
    const files = {
      ...appChart({}, { values: "idle: {enabled: false}" }),
      ...depending(
        { ...library, alias: "one" },
        { ...library, alias: "two" },
        { name: "zipped", version: "1.0.0", repository: "https://charts.example.invalid" },
        { name: "idle", version: "1.0.0", condition: "idle.enabled" },
      ),
      "charts/app/charts/zipped-1.0.0.tgz": packed({
        ...chart("zipped", { "a.yaml": named }),
        "zipped/crds/a.yaml": definition("example.org", "Zip"),
      }),
      ...chart("charts/app/charts/idle", { "a.yaml": named }),
      "charts/app/charts/idle/crds/a.yaml": definition("example.org", "Idler"),
      ...chart("charts/library", { "a.yaml": named }),
    };
    const { objects, release, templates } = await render(files);
    expect(names(objects)).toEqual(["ConfigMap/one-1.0.0", "ConfigMap/two-1.0.0", "ConfigMap/zipped-1.0.0"]);
    expect(names(release.crds)).toEqual(["CustomResourceDefinition/zips.example.org"]);
    expect(templates.get(objects[1])).toBe("charts/library/templates/a.yaml");
    expect((await prepare(files)).inputs).toEqual(["charts/app", "charts/library"]);
  });

  test("gets a remote dependency at its locked version, whatever .helmignore hides", async () => {
    const { url: repository } = await serveCharts("far", "1.0.0", "1.1.0");
    const files = { ...depending({ name: "far", version: "1.x", repository }), "charts/app/.helmignore": "charts/\n" };
    const lock = {
      "charts/app/Chart.lock": JSON.stringify({ dependencies: [{ name: "far", version: "1.0.0", repository }] }),
    };
    const online = session({ offline: false });
    expect(names((await online.render(files)).objects)).toEqual(["ConfigMap/far-1.1.0"]);
    expect(names((await online.render({ ...files, ...lock })).objects)).toEqual(["ConfigMap/far-1.0.0"]);
    expect(await failureOf(render(files))).toMatchObject({ kind: "unreachable" });
  });

  test.each([
    ["is missing", {}, /charts\/app: there is no such chart/],
    ["has no Chart.yaml", { "charts/app/values.yaml": "" }, /no Chart.yaml/],
    [
      "has invalid metadata",
      { "charts/app/Chart.yaml": "name: app\nversion: [" },
      /charts\/app\/Chart.yaml: invalid YAML/,
    ],
    ["is named like a path", appChart({}, { name: ".." }), /plain name/],
    ["depends on a folder outside", depending({ name: "x", repository: "file://../../../x" }), /outside/],
    [
      "depends on another version",
      { ...depending({ name: "x", version: "2.x", repository: "file://../x" }), ...chart("charts/x", {}) },
      /is version 1.0.0, not 2.x/,
    ],
    [
      "vendors a damaged archive",
      { ...appChart({}), "charts/app/charts/x.tgz": "text" },
      /charts\/app\/charts\/x.tgz: the archive is damaged/,
    ],
  ])("is broken when it %s", async (_, files, message) => {
    expect(await failureOf(render(files))).toMatchObject({ kind: "broken", message: expect.stringMatching(message) });
  });

  test("may not lie outside its source, nor nest subcharts without end", async () => {
    expect((await failureOf(render({}, helmRelease("web/app", "../app")))).message).toMatch(/leads out/);
    const nested = Array.from({ length: 12 }, (_, depth) => chart(`charts/app${"/charts/sub".repeat(depth)}`, {}));
    expect((await failureOf(render(Object.assign({}, ...nested)))).message).toMatch(/nested more than/);
  });

  test("cannot make Helm fetch a schema", async () => {
    const { url, requests } = await serve({ "/schema.json": "false" });
    for (const schema of [
      `{"$ref": "${url}/schema.json"}`,
      `{"$schema": "${url}/schema.json"}`,
      `{"$r\\u0065f": "${url}/schema.json"}`,
    ]) {
      const { objects } = await render({ ...appChart({ "a.yaml": named }), "charts/app/values.schema.json": schema });
      expect(objects).toHaveLength(1);
    }
    expect(requests).toEqual([]);
  });

  test("renders the same with CRLF, a BOM and empty documents", async () => {
    const clean = appChart(
      { "a.yaml": `---\n---\n${documents(configMap("{{ .Values.name }}", { data: { a: "é" } }))}` },
      { values: "name: x\n" },
    );
    const saved = Object.entries(clean).map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    expect((await render(Object.fromEntries(saved))).objects).toEqual([configMap("x", { data: { a: "é" } })]);
  });
});
