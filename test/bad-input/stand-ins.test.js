// Files that are not what they seem: Git LFS pointers, alias bombs, and text in UTF-16.
import { expect, test } from "vitest";
import { parseYaml, screenYaml } from "../../src/kube/yaml.js";
import { checkChange } from "../support/cli.js";
import { bootstrap, chart, configMap, fleet, helmRelease, kustomization } from "../support/manifests.js";

const POINTER = `version https://git-lfs.github.com/spec/v1\noid sha256:${"0".repeat(64)}\nsize 12\n`;

const levels = (count, leaf = "x") =>
  `a0: &a0 ${leaf}\n` +
  Array.from({ length: count }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`).join("");

test.each([
  ["lists", "[".repeat(20_000) + "]".repeat(20_000)],
  ["maps", `${"{a: ".repeat(20_000)}1${"}".repeat(20_000)}`],
  ["block lists", `\n${"- ".repeat(20_000)}1\nb: 1`],
])("deeply nested %s are refused however often they are met", (_, value) => {
  for (let round = 0; round < 8; round++) expect(() => parseYaml(`a: ${value}\n`, "a.yaml")).toThrow(/nested deeper/);
  expect(parseYaml(`a: ${"[".repeat(200)}${"]".repeat(200)}\n`, "a.yaml")).toHaveProperty("a.0.0");
});

test.each([
  ["LFS pointer", POINTER, /is a Git LFS pointer/],
  ["alias bomb", levels(12), /has aliases that expand/],
])("each place of a %s is named", async (_, text, reason) => {
  const patches = [{ patch: text, target: { kind: "ConfigMap" } }];
  const units = [
    ...["manifest", "patch-file", "content"].map((name) => kustomization(name, `./${name}`)),
    kustomization("patch", "./content", { patches }),
    ...["values", "crds"].map((name) => helmRelease(`web/${name}`, name)),
    helmRelease("web/values-from", "plain", { valuesFrom: [{ kind: "ConfigMap", name: "values" }] }),
    helmRelease("web/post-renderer", "plain", { postRenderers: [{ kustomize: { patches } }] }),
    ...(text === POINTER ? [helmRelease("web/packed", "packed.tgz")] : []),
  ];
  const files = {
    ...bootstrap("prod"),
    "clusters/prod/units.yaml": [...units, configMap("web/values", { data: { "values.yaml": text } })],
    "manifest/a.yaml": text,
    "patch-file/kustomization.yaml": "patches: [{path: a.yaml}]\n",
    "patch-file/a.yaml": text,
    // A generator only carries its file, so that unit renders.
    "content/kustomization.yaml": "configMapGenerator: [{name: a, namespace: web, files: [a.yaml]}]\n",
    "content/a.yaml": text,
    ...chart("values", {}, { values: text }),
    ...chart("crds", {}),
    "crds/crds/a.yaml": text,
    ...chart("plain", { "a.yaml": configMap("b") }),
    "packed.tgz": text,
  };
  const { report } = await checkChange(files, {}, { args: ["--render-all"] });
  const reasons = report.variants[0].coverage.notRendered.map((unit) => [unit.object.name, unit.reason]);
  const expected = units.map(({ metadata }) => metadata.name).filter((name) => name !== "content");
  expect(Object.fromEntries(reasons)).toEqual(
    Object.fromEntries(expected.map((name) => [name, expect.stringMatching(reason)])),
  );
});

test("aliases are measured by what they stand for, not by their number", () => {
  const many = (anchored, count) => `a: &a ${anchored}\nb: [${Array(count).fill("*a")}]\n`;
  for (const text of [levels(12, "[]"), many("x".repeat(100_000), 1000), "a: &a {<<: *a}\n"]) {
    for (const read of [parseYaml, screenYaml]) expect(() => read(text, "a.yaml")).toThrow(/^a.yaml:\d+: /);
  }
  expect(parseYaml(many("{c: 1}", 500), "a.yaml").b).toHaveLength(500);
  expect(parseYaml(levels(4), "a.yaml").a4.flat(4)).toHaveLength(9 ** 4);
});

test("UTF-16 with a byte order mark reads as UTF-8 does", async () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  const base = {
    ...fleet,
    ".prunecheck.yaml": utf16("# Grüße\r\nprotect: [{object: ConfigMap/web/plain}]\r\n"),
    "apps/web/kustomization.yaml": utf16("resources: [guarded.yaml, plain.yaml]\r\n"),
    "apps/web/plain.yaml": utf16(JSON.stringify(configMap("web/plain"))),
  };
  const { findings, stderr } = await checkChange(base, {
    "apps/web/kustomization.yaml": utf16("resources: []\r\n").swap16(),
  });
  expect(findings, stderr).toEqual(["blocked-removal ConfigMap/web/guarded", "blocked-removal ConfigMap/web/plain"]);
});
