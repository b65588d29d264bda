import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { refOf } from "../../src/kube/object.js";
import { submoduleFailure } from "../../src/sources/submodule.js";
import { chart } from "../support/manifests.js";
import { scratchFolder, writeFiles } from "../support/repository.js";
import {
  artifactOf,
  chartArchive,
  contextWith,
  failureOf,
  pathsIn,
  source,
  sourcesWith,
  versionIn,
} from "../support/sources.js";

const FLEET = "https://git.example.invalid/team/fleet";
const offline = { offline: true, remotes: [`${FLEET}.git`] };
const own = (spec) => source("GitRepository", "own", { url: FLEET, ref: { branch: "main" }, ...spec });
const blank = (...paths) => Object.fromEntries(paths.map((path) => [path, ""]));
const served = async (files, spec) => pathsIn((await artifactOf(own(spec), { files, options: offline })).tree);

describe("which sources are this repository", () => {
  const isSelf = async (object, context) =>
    (await failureOf(artifactOf(object, { files: blank("a.yaml"), options: offline, ...context }))).kind === "none";

  test.each([
    ["ssh://git@git.example.invalid:2222/team/fleet.git", { branch: "main" }, true],
    ["git@git.example.invalid:Team/Fleet", undefined, true],
    ["https://bot:token@git.example.invalid/team/fleet/", { name: "refs/heads/main" }, true],
    [FLEET, { branch: "main", tag: "v1.0.0" }, false],
    [FLEET, { semver: "1.x" }, false],
    [FLEET, { name: "refs/tags/v1.0.0" }, false],
    [FLEET, { branch: "main", commit: "a".repeat(40) }, false],
    [`${FLEET}-other`, { branch: "main" }, false],
  ])("%s at %j: %s", async (url, ref, expected) => {
    expect(await isSelf(own({ url, ref }))).toBe(expected);
  });

  test("the bootstrap source of any kind, and its twins", async () => {
    const spec = { url: "oci://registry.example.invalid/fleet", ref: { tag: "latest" } };
    const root = source("OCIRepository", "root", spec);
    const context = { objects: [root], bootstrapSource: refOf(root) };
    expect(await isSelf(root, context)).toBe(true);
    expect(await isSelf(source("OCIRepository", "twin", spec), context)).toBe(true);
    expect(await isSelf(source("OCIRepository", "old", { ...spec, ref: { tag: "old" } }), context)).toBe(false);
  });

  test("a GitRepository that nothing defines, but no other kind", async () => {
    const ask = (kind) => failureOf(sourcesWith(offline).artifact(refOf(source(kind, "x")), contextWith()));
    expect(await ask("GitRepository")).toEqual({ kind: "none" });
    expect(await ask("OCIRepository")).toMatchObject({
      kind: "unreachable",
      remedy: expect.stringContaining("existing"),
    });
  });
});

describe("the sources map", () => {
  const bucket = source("Bucket", "files", { bucketName: "files" });
  const mapped = (place, options) =>
    artifactOf(bucket, { files: blank("a.yaml", "deploy/b.yaml"), sourceMap: { "Bucket/*/fi*": place }, options });

  test("self, a folder and skip", async () => {
    expect(pathsIn((await mapped("self")).tree)).toEqual(["a.yaml", "deploy/b.yaml"]);
    const folder = await mapped("./deploy/");
    expect(pathsIn(folder.tree)).toEqual(["b.yaml"]);
    expect([folder.repositoryPath(""), folder.repositoryPath("b.yaml")]).toEqual(["deploy", "deploy/b.yaml"]);
    expect(await failureOf(mapped("skip"))).toMatchObject({
      kind: "unreachable",
      remedy: expect.stringContaining("skip"),
    });
    expect((await failureOf(mapped("nowhere"))).message).toContain('"nowhere", which is not a folder');
    expect((await failureOf(artifactOf(bucket))).message).toBe("Bucket/flux-system/files: a Bucket is not fetched");
  });

  test("a folder outside the repository needs --config", async () => {
    const folder = writeFiles(scratchFolder(), blank("policies/p.yaml"));
    await expect(mapped("../policies")).rejects.toThrow("--config");
    await expect(mapped(join(folder, "policies"))).rejects.toThrow("--config");
    const outside = await mapped("../policies", { outsideRoot: join(folder, "fleet") });
    expect([pathsIn(outside.tree), outside.repositoryPath("p.yaml")]).toEqual([["p.yaml"], undefined]);
  });

  test("a HelmRepository stands for a folder of charts and packages", async () => {
    const files = {
      ...chart("charts/shop-chart", {}, { name: "shop", version: "0.0.0" }),
      "charts/db-1.0.0.tgz": chartArchive("db", "1.0.0"),
      "charts/db-2.0.0.tgz": chartArchive("db", "2.0.0"),
    };
    const context = contextWith({ files, sourceMap: { "HelmRepository/*/*": "charts" } });
    const get = (name, range) =>
      sourcesWith().repositoryChart(refOf(source("HelmRepository", "x")), name, range, context);
    expect(await versionIn(await get("shop", "3.x"))).toBe("0.0.0");
    expect(await versionIn(await get("db", "1.x"))).toBe("1.0.0");
    expect((await failureOf(get("db", "3.x"))).kind).toBe("unreachable");
  });
});

describe("what an artifact holds", () => {
  const clutter = blank("a.yaml", "logo.png", ".github/ci.yaml", "x/.sops.yaml", "x/b.yaml", ".gitignore");

  test("the default ignores, until the user has a pattern", async () => {
    expect(await served(clutter)).toEqual(["a.yaml", "x/b.yaml"]);
    expect(await served(clutter, { ignore: "# nothing\n\n" })).toEqual(["a.yaml", "x/b.yaml"]);
    expect(await served(clutter, { ignore: "b.yaml" })).toEqual([
      ".github/ci.yaml",
      "a.yaml",
      "logo.png",
      "x/.sops.yaml",
    ]);
  });

  test("inner ignore files beat outer ones, and spec.ignore beats all", async () => {
    const files = {
      ...blank("a.md", "x/a.md", "x/b.md", "x/top.yaml", "x/y/top.yaml", "top.yaml"),
      ".sourceignore": "\uFEFF*.md\r\n.sourceignore\r\n",
      "x/.sourceignore": "!*.md\n/top.yaml\n",
    };
    expect(await served(files, { ignore: "b.md" })).toEqual(["top.yaml", "x/a.md", "x/y/top.yaml"]);
  });

  test("a file can be brought back from an ignored folder", async () => {
    const files = blank("README.md", "clusters/prod/a.yaml", "clusters/test/a.yaml");
    expect(await served(files, { ignore: "/*\n!/clusters/prod/" })).toEqual(["clusters/prod/a.yaml"]);
  });

  test("a folder that loses its files is still there, unless it is ignored itself", async () => {
    const folderStays = async (ignore) =>
      (await artifactOf(own({ ignore }), { files: blank("app/a.yaml"), options: offline })).tree.isFolder("app");
    expect([await folderStays("*.yaml"), await folderStays("app/")]).toEqual([true, false]);
  });

  test("a pattern that would stall a regular expression does not", async () => {
    const name = "a".repeat(200);
    expect(await served(blank(name), { ignore: `${"*a".repeat(50)}*b` })).toEqual([name]);
  });

  test("no symlinks, but a trace of each submodule", async () => {
    const files = { "link.yaml": { type: "symlink" }, "vendor/lib": { type: "submodule" } };
    const { tree } = await artifactOf(own(), { files, options: offline });
    expect(pathsIn(tree)).toEqual(["vendor/lib"]);
    expect(submoduleFailure(tree, "vendor/lib/deploy").kind).toBe("unreachable");
    expect(submoduleFailure(tree, "vendor/other")).toBeUndefined();
  });

  test("a sparse checkout", async () => {
    expect(await served(blank("a.yaml", "x/b.yaml", "y/c.yaml"), { sparseCheckout: ["./x/"] })).toEqual(["x/b.yaml"]);
  });

  test("the snapshot's own tree where nothing is dropped, and each artifact once", async () => {
    const sources = sourcesWith(offline);
    const objects = [own(), source("GitRepository", "narrow", { url: FLEET, ignore: "b.yaml" })];
    const context = contextWith({ files: blank("a.yaml", "b.yaml"), objects });
    const get = (object) => sources.artifact(refOf(object), context);
    expect((await get(objects[0])).tree).toBe(context.snapshot.tree);
    expect(await get(objects[1])).toBe(await get(objects[1]));
  });
});

describe("include", () => {
  const files = blank("a.yaml", "lib/b.yaml");
  const including = (include, spec, more) =>
    artifactOf(source("GitRepository", "outer", { url: FLEET, include, ...spec }), {
      files,
      objects: [own()],
      options: offline,
      ...more,
    });
  const lib = { repository: { name: "own" }, fromPath: "lib", toPath: "vendor/lib" };

  test("copies a folder, by default to the source's name", async () => {
    const { tree, repositoryPath } = await including([lib, { repository: { name: "own" } }]);
    expect(pathsIn(tree)).toEqual(["a.yaml", "lib/b.yaml", "own/a.yaml", "own/lib/b.yaml", "vendor/lib/b.yaml"]);
    expect(["vendor/lib", "own", "own/a.yaml"].map(repositoryPath)).toEqual(["lib", "", "a.yaml"]);
  });

  test("a missing folder and a cycle are broken", async () => {
    expect((await failureOf(including([{ ...lib, fromPath: "none" }]))).kind).toBe("broken");
    expect((await failureOf(including([{ repository: { name: "outer" } }]))).message).toContain("made from itself");
  });

  test("the identity of an unreachable source covers what it includes, and not its interval", async () => {
    const identity = async (spec, more) =>
      (await failureOf(including([lib], { url: `${FLEET}-other`, ...spec }, more))).identity;
    const before = await identity();
    expect(await identity({ interval: "1h" }, { files: { ...files, "a.yaml": "new" } })).toEqual(before);
    expect(await identity({}, { files: { "lib/b.yaml": "new" } })).not.toEqual(before);
    expect(await identity({ ref: { tag: "v2" } })).not.toEqual(before);
  });
});
