import { describe, expect, test } from "vitest";
import { FileTree } from "../../src/git/file-tree.js";
import { applyKustomizePatches } from "../../src/render/kustomize/post-render.js";
import { listing, namesIn, plugin, renderServices, renderUnit } from "../support/kustomize.js";
import { configMap, manifest, secret } from "../support/manifests.js";

const containers = [
  { name: "web", image: "nginx:1" },
  { name: "side", image: "busybox" },
];
const pod = manifest("v1", "Pod", "web", { spec: { containers } });
const imagesOf = ([object]) => object.spec.containers.map(({ image }) => image);

describe("what a Kustomization builds", () => {
  test("a folder without a kustomization file gives its manifests and those of the folders below", async () => {
    const rendering = await renderUnit({
      "app/a.yaml": configMap("a"),
      "app/.hidden/b.yml": configMap("b"),
      "app/c.json": configMap("c"),
      "app/sub/kustomization.yaml": "resources: [d.yaml]\n",
      "app/sub/d.yaml": { apiVersion: "v1", kind: "List", items: [configMap("d")] },
      "app/sub/unlisted.yaml": configMap("e"),
      "app/own.yaml": manifest("kustomize.config.k8s.io/v1beta1", "Kustomization", "own"),
    });
    expect(namesIn(rendering)).toEqual(["ConfigMap/a", "ConfigMap/b", "ConfigMap/d"]);
  });

  test("a folder with nothing to build is empty, and a missing one is broken", async () => {
    expect(namesIn(await renderUnit({ "app/README.md": "" }))).toEqual([]);
    expect(namesIn(await renderUnit(listing("kind: Kustomization\n")))).toEqual([]);
    const { failure } = await renderUnit(listing(""), { path: "./apq/" });
    expect(failure).toEqual({ kind: "broken", message: "the path apq does not exist" });
  });

  test.each(["", "./", "/", "../.."])("the path %j is the root of the source", async (path) => {
    expect(namesIn(await renderUnit({ "a.yaml": configMap("a") }, { path }))).toEqual(["ConfigMap/a"]);
  });

  test("the spec goes into the path's own file", async () => {
    const files = listing("namespace: own\nnamePrefix: own-\nnameSuffix: -kept\nresources: [a.yaml]\n", {
      "part/kustomization.yaml":
        "kind: Component\nconfigMapGenerator: [{name: b, options: {disableNameSuffixHash: true}}]",
    });
    const spec = {
      targetNamespace: "shop",
      namePrefix: "x-",
      components: ["../part"],
      buildMetadata: ["originAnnotations"],
    };
    const rendering = await renderUnit(files, spec);
    expect(namesIn(rendering)).toEqual(["ConfigMap/shop/x-a-kept", "ConfigMap/shop/x-b-kept"]);
    expect(rendering.objects[0].metadata.annotations).toEqual({ "config.kubernetes.io/origin": "path: a.yaml\n" });
  });

  test("a missing component is broken unless it is forgiven", async () => {
    const files = listing("resources: [a.yaml]\n");
    expect((await renderUnit(files, { components: ["../part"] })).failure.message).toMatch(/part does not exist/);
    const forgiven = await renderUnit(files, { components: ["../part"], ignoreMissingComponents: true });
    expect(namesIn(forgiven)).toEqual(["ConfigMap/a"]);
  });

  test.each([
    ["2.9.3", "nginx:2"],
    ["2.9", "mirror:2"],
  ])("images of the same name under Flux %s give %s", async (fluxVersion, expected) => {
    const files = listing("resources: [a.yaml]\nimages: [{name: nginx, newName: mirror}]\n", { "app/a.yaml": pod });
    const { objects } = await renderUnit(files, { images: [{ name: "nginx", newTag: "2" }] }, { fluxVersion });
    expect(imagesOf(objects)).toEqual([expected, "busybox"]);
  });

  const [OLD, NEW] = ["a", "b"].map((digit) => `sha256:${digit.repeat(64)}`);
  test.each([
    [{ digest: OLD }, { newTag: "2" }, "nginx:2"],
    [{ newTag: "1" }, { digest: NEW }, `nginx@${NEW}`],
    [{ digest: OLD }, { newName: "mirror" }, `mirror@${OLD}`],
  ])("an image with %j in the file and %j in the spec is %s", async (inFile, inSpec, expected) => {
    const text = JSON.stringify({ resources: ["a.yaml"], images: [{ name: "nginx", ...inFile }] });
    const spec = { images: [{ name: "nginx", ...inSpec }] };
    const { objects } = await renderUnit(listing(text, { "app/a.yaml": pod }), spec, { fluxVersion: "2.9" });
    expect(imagesOf(objects)).toEqual([expected, "busybox"]);
  });

  test("lists merge by name in built-in kinds, and are replaced in custom ones", async () => {
    const patched = async (object) => {
      const patch = JSON.stringify({ ...object, spec: { containers: [{ name: "web", image: "other" }] } });
      return imagesOf((await renderUnit({ "app/a.yaml": object }, { patches: [{ patch }] })).objects);
    };
    expect(await patched(pod)).toEqual(["other", "busybox"]);
    expect(await patched({ ...pod, apiVersion: "example.org/v1", kind: "Widget" })).toEqual(["other"]);
  });

  test("files with a BOM, CRLF, accents and empty documents build like clean ones", async () => {
    const clean = {
      "app/kustomization.yaml": "resources:\n  - é b.yaml\n",
      "app/é b.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  a: |\n    é\n    b\n",
    };
    const saved = Object.entries(clean).map(([path, text]) => [
      path,
      `\ufeff---\n${text}---\n`.replaceAll("\n", "\r\n"),
    ]);
    const { objects } = await renderUnit(Object.fromEntries(saved));
    expect(objects).toEqual([configMap("a", { data: { a: "é\nb\n" } })]);
  });

  test("plugins read files relative to the kustomization that runs them", async () => {
    const files = listing("resources: [a.yaml]\ntransformers: [../plugins]\n", {
      "plugins/kustomization.yaml": "resources: [p.yaml]\n",
      "plugins/p.yaml": plugin("PatchTransformer", { path: "ops.yaml", target: { kind: "ConfigMap" } }),
      "app/ops.yaml": "- {op: replace, path: /metadata/name, value: b}\n",
    });
    expect(namesIn(await renderUnit(files))).toEqual(["ConfigMap/b"]);
    const patched = { ...files, "plugins/kustomization.yaml": "resources: [p.yaml]\npatches: []\n" };
    expect((await renderUnit(patched)).failure).toMatchObject({ kind: "unreachable", location: { line: 2 } });
  });
});

describe("failures", () => {
  test.each([
    ["resources:\n  # - gone.yaml\n  - gone.yaml\n", /"gone.yaml": app\/gone.yaml does not exist/, 3],
    ["resources: [a.yaml]\n\tnamespace: a\n", /invalid YAML/, 2],
    ["resources: [a.yaml]\nhelmCharts: [{name: a}]\n", /does not support helmCharts/, 2],
    ["resources: [notes]\n", /app\/notes has no kustomization.yaml/, 1],
    ["- a.yaml\n", /must hold a map/, undefined],
    ["resources: [a.yaml, a.yaml]\n", /^kustomize build: .*already registered id/, undefined],
    ["resources: a.yaml\n", /^kustomize build: invalid Kustomization/, undefined],
    ["resources: [.]\n", /cycle detected: candidate root 'app'/, undefined],
  ])("%j is broken", async (text, message, line) => {
    const { failure } = await renderUnit(listing(text, { "app/notes/README.md": "" }));
    expect(failure).toMatchObject({ kind: "broken", message: expect.stringMatching(message) });
    expect(failure.location.line).toBe(line);
    expect(failure.message).not.toMatch(/prunecheck-|\0/);
  });

  test("a plugin that is not built in is broken", async () => {
    const files = listing("transformers: [p.yaml]\n", { "app/p.yaml": manifest("example.org/v1", "Exec", "p") });
    expect((await renderUnit(files)).failure).toMatchObject({ kind: "broken", location: { file: "app/p.yaml" } });
  });

  test("a malformed manifest is named by its place in the repository", async () => {
    const files = {
      "sub/app/kustomization.yaml": "resources: [../base]\n",
      "sub/base/kustomization.yaml": "resources: [b.yaml]\n",
      "sub/base/b.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\n---\nkind: ConfigMap\ndata: a: b\n",
    };
    const { failure } = await renderUnit(files, {}, { sourceMap: { "GitRepository/*/*": "sub" } });
    expect(failure.location).toEqual({ file: "sub/base/b.yaml", line: 6 });
    expect(failure.message).toMatch(/^kustomize build: in 'sub\/base'.*mapping values are not allowed/);
  });

  const VALUE = "hunter2-hunter2";
  const SECRET_HEAD = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\n";
  test.each([
    ["a Secret without a name", { "app/s.yaml": secret("", { a: VALUE }) }],
    ["an unknown anchor", { "app/s.yaml": `${SECRET_HEAD}stringData:\n  a: *${VALUE}\n` }],
    ["a wrong tag", { "app/s.yaml": `${SECRET_HEAD}stringData:\n  a: !!int ${VALUE}\n` }],
    ["a literal without a key", listing(`secretGenerator:\n  - name: s\n    literals:\n      - ${VALUE}\n`)],
    ["a repeated literal", listing(`secretGenerator: [{name: s, literals: [a=${VALUE}, a=${VALUE}]}]\n`)],
    ["a patch that does not parse", { "app/a.yaml": configMap("a") }, `${SECRET_HEAD}stringData: {a: ${VALUE}`],
    ["a patch without a target", { "app/a.yaml": configMap("a") }, `- {op: add, path: /data/a, value: ${VALUE}}`],
    ["a file that is no object", { "app/values.yaml": `kind: Settings\npassword: ${VALUE}\n` }],
    [
      "a binary env file",
      listing("secretGenerator: [{name: s, envs: [s.env]}]\n", {
        "app/s.env": Buffer.from(`A=${VALUE}\xff`, "latin1"),
      }),
    ],
  ])("the message about %s holds no secret", async (_, files, patch) => {
    const { failure } = await renderUnit(files, patch && { patches: [{ patch }] });
    expect(failure.kind).toBe("broken");
    expect(failure.message).not.toMatch(/hunter|aHVudGVy|104 117|0x68, 0x75/);
  });

  test("a path in a submodule is out of reach", async () => {
    const tree = new FileTree([{ path: "app", type: "submodule", id: "1" }]);
    const { failure } = await renderUnit({}, { path: "app/x" }, { snapshot: { tree, label: "test" } });
    expect(failure.kind).toBe("unreachable");
  });
});

describe("post-renderers", () => {
  const apply = (objects, renderer) =>
    applyKustomizePatches(objects, { patches: [], images: [], ...renderer }, renderServices());

  test("patch objects and keep their order", async () => {
    const odd = configMap("z", { data: { yes: "no", time: "2024-01-01", lines: "é\nb\n" } });
    const patch = JSON.stringify({ ...pod, spec: { containers: [{ name: "web", image: "other" }] } });
    const objects = await apply([pod, odd], { patches: [{ patch }], images: [{ name: "busybox", newTag: "2" }] });
    expect(imagesOf(objects)).toEqual(["other", "busybox:2"]);
    expect(objects[1]).toEqual(odd);
  });

  test("fail in kustomize's words", async () => {
    const patches = [{ patch: "- {op: remove, path: /spec/gone}", target: { kind: "Pod" } }];
    await expect(apply([pod], { patches })).rejects.toMatchObject({ kind: "broken", message: /nonexistent key/ });
  });
});
