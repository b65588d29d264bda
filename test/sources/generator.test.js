import { expect, test } from "vitest";
import { refOf } from "../../src/kube/object.js";
import { checkChange } from "../support/cli.js";
import { bootstrap, configMap, kustomization, manifest } from "../support/manifests.js";
import { archive, contextWith, failureOf, pathsIn, source, sourcesWith } from "../support/sources.js";

const files = {
  "apps/base/web/release.yaml": "",
  "apps/base/web/README.md": "",
  "apps/base/web/test/case.yaml": "",
  "apps/Prod/values.yaml": "replicas: 3\nimage: {tag: b}\n",
  "apps/values.yaml": "replicas: 1\nimage: {name: web, tag: a}\n",
  "dist/deep/bundle.tgz": archive({ "inner/a.yaml": "" }),
  "dist/notes.txt": "",
};

const generator = (spec) =>
  manifest("source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", "flux-system/split", {
    spec: {
      sources: [
        { alias: "repo", kind: "GitRepository", name: "flux-system" },
        { alias: "far", kind: "Bucket", name: "far" },
      ],
      ...spec,
    },
  });

const generate = (spec, name = "out", more = {}) =>
  sourcesWith({ offline: true }).artifact(
    refOf(source("ExternalArtifact", name)),
    contextWith({ files: { ...files, ...more }, objects: [generator(spec)] }),
  );

const rule = (from, to = "", more) => ({ from: `@repo/${from}`, to: `@artifact/${to}`, ...more });
const copying = (...copy) => generate({ artifacts: [{ name: "out", copy }] });

test.each([
  [rule("apps/base/**", "x/"), ["x/web/README.md", "x/web/release.yaml", "x/web/test/case.yaml"]],
  [rule("apps/base/web/test/", "x"), ["x/test/case.yaml"]],
  [rule("apps/values.yaml", "x/"), ["x/values.yaml"]],
  [rule("apps/values.yaml", "x.yaml"), ["x.yaml"]],
  [rule("apps/*.yaml", "x/"), ["x/apps/values.yaml"]],
  [rule("apps/base/**", "", { exclude: ["*.{md,txt}", "**/test/**"] }), ["web/release.yaml"]],
  [rule("apps/base/web/**", "", { exclude: ["test/*", "apps/base/web/README.md"] }), ["release.yaml"]],
  [rule("dist/**", "x/", { strategy: "Extract" }), ["x/inner/a.yaml"]],
])("%j", async (copy, expected) => {
  expect(pathsIn((await copying(copy)).tree)).toEqual(expected);
});

test("a later file replaces an earlier one, or is merged into it", async () => {
  const values = async (strategy) =>
    (await copying(rule("apps/values.yaml"), rule("apps/Prod/values.yaml", "", { strategy }))).tree.readText(
      "values.yaml",
    );
  expect(await values()).toBe(files["apps/Prod/values.yaml"]);
  expect(await values("Merge")).toBe("image:\n  name: web\n  tag: b\nreplicas: 3\n");
});

test("paths lead back to the repository", async () => {
  const { repositoryPath } = await copying(rule("apps/base/**", "base/"), rule("apps/values.yaml", "v.yaml"));
  expect(["base", "base/web/release.yaml", "v.yaml", "none"].map(repositoryPath)).toEqual([
    "apps/base",
    "apps/base/web/release.yaml",
    "apps/values.yaml",
    undefined,
  ]);
});

test("a path pattern makes one artifact per folder", async () => {
  const spec = { pathPattern: "@repo/apps/{env}", artifacts: [{ name: "web-{env}", copy: [rule("apps/{env}/**")] }] };
  expect(pathsIn((await generate(spec, "web-prod")).tree)).toEqual(["values.yaml"]);
  expect((await failureOf(generate(spec, "web-test"))).kind).toBe("unreachable");
});

test.each([
  [rule("gone/**"), "matches no file"],
  [rule("gone.yaml"), "matches no file"],
  [rule("../outside/**"), "leaves its artifact"],
  [rule("apps/**", "../x"), "leaves its artifact"],
  [rule("dist/notes.txt", "", { strategy: "Extract" }), "is not a .tgz"],
  [{ from: "@nobody/a", to: "@artifact/" }, 'no source with the alias "nobody"'],
])("%j is broken", async (copy, reason) => {
  expect(await failureOf(copying(copy))).toMatchObject({ kind: "broken", message: expect.stringContaining(reason) });
});

test("with one source out of reach, a change to the others is still noticed", async () => {
  const spec = {
    artifacts: [{ name: "out", copy: [{ from: "@far/**", to: "@artifact/" }, rule("apps/values.yaml")] }],
  };
  const failure = (more) => failureOf(generate(spec, "out", more));
  const before = await failure();
  expect(before.kind).toBe("unreachable");
  expect(await failure({ "dist/notes.txt": "new" })).toEqual(before);
  expect((await failure({ "apps/values.yaml": "new" })).identity).not.toEqual(before.identity);
});

test("a new exclude pattern deletes objects", async () => {
  const split = (exclude) => generator({ artifacts: [{ name: "web", copy: [rule("apps/web/**", "", { exclude })] }] });
  const base = {
    ...bootstrap("prod"),
    "clusters/prod/split.yaml": split([]),
    "clusters/prod/web.yaml": kustomization("web", "./", { sourceRef: { kind: "ExternalArtifact", name: "web" } }),
    "apps/web/a.yaml": configMap("web/a"),
    "apps/web/b.yaml": configMap("web/b"),
  };
  const { removals, findings } = await checkChange(base, { "clusters/prod/split.yaml": split(["b.yaml"]) });
  expect({ removals, findings }).toEqual({ removals: { "prod ConfigMap/web/b": "deleted" }, findings: [] });
});
