import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { FileTree } from "../../src/git/file-tree.js";
import { RenderCache } from "../../src/render/cache.js";
import { prepareUnit, renderServices, renderUnit, snapshotOf } from "../support/kustomize.js";
import { configMap } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { scratchFolder, writeFiles } from "../support/repository.js";

const newFolder = () => join(scratchFolder(), "renders");
const entriesIn = (folder) => readdirSync(folder).flatMap((name) => (name === "ledger" ? [] : join(folder, name)));

describe("the render cache", () => {
  test("keeps values between runs, for their owner alone", () => {
    const folder = newFolder();
    new RenderCache(folder).write("../key", { a: ["é"] });
    expect(new RenderCache(folder).read("../key")).toEqual({ a: ["é"] });
    expect(new RenderCache(folder).read("other")).toBeUndefined();
    expect([folder, ...entriesIn(folder)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test.each([
    ["cut short", (bytes) => bytes.subarray(0, -1)],
    ["emptied", () => ""],
    ["changed", (bytes) => bytes.map((byte, index) => (index === 14 ? byte ^ 1 : byte))],
  ])("an entry that was %s is a miss, and can be written again", (_, damage) => {
    const folder = newFolder();
    const cache = new RenderCache(folder);
    cache.write("key", 12345);
    const [file] = entriesIn(folder);
    writeFileSync(file, damage(readFileSync(file)));
    expect(cache.read("key")).toBeUndefined();
    cache.write("key", 1);
    expect(cache.read("key")).toBe(1);
  });

  test("an entry under another's name is a miss", () => {
    const folder = newFolder();
    const cache = new RenderCache(folder);
    for (const key of ["a", "b"]) cache.write(key, key);
    const [first, second] = entriesIn(folder);
    writeFileSync(second, readFileSync(first));
    expect(["a", "b"].filter((key) => cache.read(key) !== undefined)).toHaveLength(1);
  });

  test("without a folder that it can write, everything is a miss", () => {
    const blocked = join(writeFiles(scratchFolder(), { file: "" }), "file", "renders");
    for (const cache of [new RenderCache(blocked), new RenderCache()]) {
      cache.write("key", 1);
      cache.trim();
      expect(cache.read("key")).toBeUndefined();
    }
  });

  test("drops what was used longest ago once the runs together pass the limit", () => {
    const folder = newFolder();
    const writeInOneRun = (keys) => {
      const cache = new RenderCache(folder, 8 * 4096);
      for (const key of keys) cache.write(key, key);
      cache.trim();
      return cache;
    };
    writeInOneRun(["a", "b", "c"]);
    const cache = writeInOneRun(["d", "e", "f", "g", "h"]);
    expect(entriesIn(folder)).toHaveLength(8);
    for (const file of entriesIn(folder)) utimesSync(file, 1000, 1000);
    for (const key of ["a", "c", "e", "g"]) cache.read(key);
    writeInOneRun(["i", "j"]);
    expect([..."abcdefghij"].filter((key) => cache.read(key)).join("")).toBe("acegij");
  });
});

describe("cached builds", () => {
  const files = {
    "app/kustomization.yaml": "resources: [a.yaml, ../base]\n",
    "app/a.yaml": configMap("${NAME:=a}"),
    "base/kustomization.yaml": "resources: [b.yaml]\n",
    "base/b.yaml": configMap("b"),
  };
  const named = (NAME) => ({ postBuild: { substitute: { NAME } } });

  test("the key covers what the build reads and nothing else", async () => {
    const { key, inputs } = await prepareUnit(files);
    expect(inputs).toEqual(Object.keys(files).toSorted());
    const unread = { ...files, "app/README.md": "", "base/unlisted.yaml": configMap("c") };
    expect((await prepareUnit(unread, { interval: "1h", prune: false, dependsOn: [{ name: "a" }] })).key).toBe(key);
    const others = await Promise.all([
      prepareUnit({ ...files, "base/b.yaml": configMap("c") }),
      prepareUnit({ ...files, "base/kustomization.yml": "" }),
      prepareUnit(files, named("x")),
      prepareUnit(files, { commonMetadata: { labels: { a: "b" } } }),
      prepareUnit(files, { targetNamespace: "shop" }),
    ]);
    expect(new Set([key, ...others.map((job) => job.key)]).size).toBe(6);
  });

  test("equal jobs share one rendering, and other variables share the build", async () => {
    const services = renderServices();
    const [first, second, third] = await Promise.all(
      ["x", "x", "z"].map((name) => renderUnit(files, named(name), { services })),
    );
    expect(second).toBe(first);
    expect(third.objects[0].metadata.name).toBe("z");
    expect(services.runs).toHaveLength(1);
  });

  test("a warm run reads no file and starts no kustomize", async () => {
    const cacheFolder = newFolder();
    const cold = await renderUnit(files, named("x"), { services: renderServices({ cacheFolder }) });
    const unreadable = (await snapshotOf(files)).tree.walk().map(({ path, type, id }) => ({ path, type, id }));
    const services = renderServices({ cacheFolder });
    const snapshot = { tree: new FileTree(unreadable), label: "unreadable" };
    expect(await renderUnit({}, named("x"), { services, snapshot })).toEqual(cold);
    expect(services.runs).toEqual([]);
  });

  test.each([1, 2, 3])("random edits give the same key and result warm as cold (seed %i)", async (seed) => {
    const { pick, some, chance } = seeded(seed);
    const manifestOrNone = (name) => () => (chance(0.85) ? configMap(name + pick(["1", "2", "${NAME}"])) : null);
    const edits = {
      "app/kustomization.yaml": () => (chance(0.7) ? { resources: some(["a.yaml", "../base", "sub"]) } : null),
      "app/a.yaml": manifestOrNone("a"),
      "app/sub/kustomization.yaml": () => ({ resources: some(["../../shared.yaml"]) }),
      "base/kustomization.yaml": () => ({ resources: ["b.yaml"], namePrefix: pick(["", "p"]) }),
      "base/b.yaml": manifestOrNone("b"),
      "shared.yaml": manifestOrNone("s"),
      "part/kustomization.yaml": () => (chance() ? { kind: "Component", nameSuffix: pick(["x", "y"]) } : null),
      ".sourceignore": () => pick(["", "", "part/", "a.yaml"]),
    };
    const state = Object.fromEntries(Object.entries(edits).map(([path, edit]) => [path, edit()]));
    const spec = { components: ["../part"], ignoreMissingComponents: true };
    const postBuild = { substituteFrom: [{ kind: "ConfigMap", name: "vars" }] };
    const cacheFolder = newFolder();
    const results = new Map();
    for (let step = 0; step < 25; step++) {
      const path = pick(Object.keys(edits));
      state[path] = edits[path]();
      const cluster = chance(0.9) ? [configMap("flux-system/vars", { data: { NAME: pick(["m", "n"]) } })] : [];
      const snapshot = await snapshotOf(state);
      const outcome = async (services) => {
        const { key, inputs, run } = await prepareUnit({}, { ...spec, postBuild }, { services, cluster, snapshot });
        return { key, inputs, result: await run().catch((error) => error.message) };
      };
      const cold = await outcome(renderServices());
      expect(await outcome(renderServices({ cacheFolder }))).toEqual(cold);
      expect(results.get(cold.key) ?? cold.result).toEqual(cold.result);
      results.set(cold.key, cold.result);
    }
    expect(results.size).toBeGreaterThan(5);
  });
});
