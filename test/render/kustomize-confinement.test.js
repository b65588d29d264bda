import { symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { folderSnapshot } from "../../src/git/folder-snapshot.js";
import { listing, namesIn, plugin, prepareUnit, renderServices, renderUnit, snapshotOf } from "../support/kustomize.js";
import { configMap } from "../support/manifests.js";
import { documents, scratchFolder, writeFiles } from "../support/repository.js";

describe("a build stays inside its source", () => {
  const FORMS = {
    resources: (path) => ({ resources: [path] }),
    "resources in capitals": (path) => ({ RESOURCES: [path] }),
    "resources with a long s": (path) => ({ reſources: [path] }),
    bases: (path) => ({ bases: [path] }),
    components: (path) => ({ components: [path] }),
    crds: (path) => ({ crds: [path] }),
    configurations: (path) => ({ configurations: [path] }),
    openapi: (path) => ({ openapi: { path } }),
    patches: (path) => ({ patches: [{ Path: path }] }),
    patchesStrategicMerge: (path) => ({ patchesStrategicMerge: [path] }),
    patchesJson6902: (path) => ({ patchesJson6902: [{ path, target: { name: "a" } }] }),
    replacements: (path) => ({ replacements: [{ path }] }),
    envs: (path) => ({ secretGenerator: [{ name: "b", envs: [path] }] }),
    env: (path) => ({ configMapGenerator: [{ name: "b", env: path }] }),
    validators: (path) => ({ validators: [path] }),
    "a generator plugin": (path) => ({ generators: [JSON.stringify(plugin("SecretGenerator", { ENVS: [path] }))] }),
    "a patch plugin": (path) => ({
      transformers: [documents(plugin("PatchStrategicMergeTransformer", { paths: [path] }))],
    }),
    "a value plugin": (path) => ({
      transformers: [documents(plugin("ValueAddTransformer", { targetFilePath: path }))],
    }),
  };
  const based = (fields) => listing("resources: [../base]\n", { "base/kustomization.yaml": fields });
  let outside;
  let server;
  const requests = [];

  beforeAll(async () => {
    outside = join(writeFiles(scratchFolder(), { "o.yaml": configMap("outside") }), "o.yaml");
    server = createServer((request, response) => {
      requests.push(request.url);
      response.end(documents(configMap("remote")));
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  });
  afterAll(() => server.close());
  const served = (name) => `http://127.0.0.1:${server.address().port}/${name}`;

  test.each(Object.entries(FORMS))("by way of %s", async (_, form) => {
    const services = renderServices();
    for (const path of [outside, `${"../".repeat(20)}${outside}`]) {
      const { failure } = await renderUnit(based(form(path)), {}, { services });
      expect(failure).toMatchObject({ kind: "broken", message: expect.stringContaining("is outside the source") });
    }
    expect(services.runs).toEqual([]);
    const { failure, omitted } = await renderUnit(based(form(served("offline.yaml"))), {}, { services });
    expect((failure ?? omitted.failure).kind).toBe("unreachable");
    expect(requests).not.toContain("/offline.yaml");
  });

  test("by way of a patch that is neither YAML nor a plain path", async () => {
    const files = based({ resources: ["../app/a.yaml"], patchesStrategicMerge: [`x\n/${"../".repeat(20)}${outside}`] });
    const { failure } = await renderUnit(files);
    expect(failure.kind).toBe("broken");
    expect(failure.message).not.toContain("ConfigMap.v1.[noGrp]/outside");
  });

  test("by way of a symlink", async () => {
    const folder = writeFiles(scratchFolder(), listing("resources: [link.yaml]\n"));
    symlinkSync(outside, join(folder, "app/link.yaml"));
    const { failure } = await renderUnit({}, {}, { snapshot: await folderSnapshot(folder) });
    expect(failure.message).toMatch(/link.yaml does not exist/);
  });

  test("a generator's file that is out of reach is an unknown value, and one outside is refused", async () => {
    const generating = (path) => renderUnit(based({ configMapGenerator: [{ name: "b", files: [path] }] }));
    const { objects, doubts } = await generating(served("board.json"));
    expect(objects.map(({ data }) => data)).toEqual([{ "board.json": expect.stringMatching(/^prunecheck-unknown-/) }]);
    expect(doubts).toEqual([]);
    expect((await generating(`key=${outside}`)).failure.message).toContain("is outside the source");
  });

  test("a remote file is fetched for kustomize", async () => {
    const files = based({
      resources: [served("a.yaml")],
      configMapGenerator: [{ name: "b", files: [served("b.yaml")] }],
    });
    const { objects } = await renderUnit(files, {}, { services: renderServices({ offline: false }) });
    expect(objects.map(({ data }) => Object.keys(data))).toEqual([["b.yaml"], ["a"]]);
    expect(requests.toSorted()).toEqual(["/a.yaml", "/b.yaml"]);
  });
});

describe("remote bases", () => {
  /** Services whose remote bases are these folders, so that no address is ever contacted. */
  function servicesWith(bases) {
    const services = renderServices();
    const remoteBase = async (url) => ({ tree: (await snapshotOf(bases[url])).tree, path: "base" });
    return { ...services, sources: Object.assign(services.sources, { remoteBase }) };
  }
  const INNER = "https://git.example.invalid/org/inner//base?ref=v1";
  const inner = { "base/kustomization.yaml": "resources: [../b.yaml]\n", "b.yaml": configMap("b") };

  test.each([
    "github.com/org/repo/base?ref=v1",
    "git@git.example.invalid:org/repo.git//base",
    "ssh://git@git.example.invalid/org/repo//base",
    "git::HTTPS://git.example.invalid/org/repo//base",
  ])("%s is built from fetched files, with the bases that it names", async (url) => {
    const services = servicesWith({ [url]: { "base/kustomization.yaml": { resources: [INNER] } }, [INNER]: inner });
    const rendering = await renderUnit(listing({ resources: ["a.yaml", url] }), {}, { services });
    expect(namesIn(rendering)).toEqual(["ConfigMap/a", "ConfigMap/b"]);
  });

  test("one cannot reach into the unit's own source", async () => {
    const services = servicesWith({ [INNER]: { "base/kustomization.yaml": "resources: [../../source/app/a.yaml]\n" } });
    const { failure } = await renderUnit(listing({ resources: [INNER] }), {}, { services });
    expect(failure.message).toMatch(/inner.*is outside the source/);
  });

  test("the key of an unreachable one covers its address and the local files", async () => {
    const keyOf = async (url, files) => (await prepareUnit(listing({ resources: [url, "a.yaml"] }, files))).key;
    const key = await keyOf(INNER);
    expect(await keyOf(INNER, { "app/README.md": "" })).toBe(key);
    expect(await keyOf(INNER.replace("v1", "v2"))).not.toBe(key);
    expect(await keyOf(INNER, { "app/a.yaml": configMap("b") })).not.toBe(key);
  });
});
