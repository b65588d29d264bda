import { micromark } from "micromark";
import { describe, expect, test } from "vitest";
import { chooseUnits } from "../../src/diff/choose-units.ts";
import { diffVariants as compare } from "../../src/diff/objects.ts";
import { refOf } from "../../src/kube/object.ts";
import { toObjects } from "../../src/kube/yaml.ts";
import { formatDiffMarkdown } from "../../src/report/diff-markdown.ts";
import { formatDiffText } from "../../src/report/diff-text.ts";
import { label } from "../support/cli.js";
import { configMap, helmRelease, kustomization, manifest, namespace, secret } from "../support/manifests.js";

const UNITS = [kustomization("apps", "./apps"), helmRelease("shop/db", "db", {}, { labels: { tier: "data" } })];
const [APPS, DB] = UNITS.map(refOf);
const owned = (object, owner = APPS) => ({
  object: toObjects(object)[0],
  owner,
  renderer: owner === DB ? "helm" : "kustomize",
});
const sides = (base, head, variant = "prod") => ({ variant, base, head });
const diffVariants = (all, options) => compare(all, (text) => text, options);
const between = (before, after, options) => diffVariants([sides([owned(before)], [owned(after)])], options);
const changedLines = (...given) => between(...given).diffs.flatMap(({ patch }) => patch.match(/^[-+\\].*/gm));

test.each([
  [{}, ["ConfigMap/shop/db", "ConfigMap/web/a", "HelmRelease/shop/db", "Namespace/web"]],
  [{ globs: ["db"] }, ["ConfigMap/shop/db", "HelmRelease/shop/db"]],
  [{ globs: ["shop/*"], renderedBy: "helm" }, ["ConfigMap/shop/db"]],
  [{ selector: "tier in (data),!beta" }, ["ConfigMap/shop/db", "HelmRelease/shop/db"]],
  [{ globs: ["Kustomization/*/apps"] }, ["ConfigMap/web/a", "HelmRelease/shop/db", "Namespace/web"]],
  [{ namespaces: ["web"] }, ["ConfigMap/web/a", "Namespace/web"]],
  [{ kinds: ["configmap"], namespaces: ["s*"] }, ["ConfigMap/shop/db"]],
  [{ skipKinds: ["ConfigMap", "Name*"] }, ["HelmRelease/shop/db"]],
])("the filter %j keeps %j", (filter, expected) => {
  const head = [configMap("web/a"), namespace("web"), helmRelease("shop/db", "db")].map((object) => owned(object));
  const { diffs } = diffVariants([sides([], [...head, owned(configMap("shop/db"), DB)])], {
    ...filter,
    units: chooseUnits(UNITS, filter),
  });
  expect(diffs.map(({ object }) => label(object))).toEqual(expected);
});

test.each([
  [{ globs: ["db", "aps"] }, 'no unit matches "aps"; did you mean "apps"?'],
  [{ globs: ["apps"], selector: "tier" }, 'no unit has the labels "tier"'],
  [{ selector: "tier:data" }, '"tier:data" is not a label selector'],
])("the choice %j is refused", (choice, message) => expect(() => chooseUnits(UNITS, choice)).toThrow(message));

test("the order of keys is no change, and a move between owners is one without a patch", () => {
  const [ab, ba] = [
    { a: "1", b: "2" },
    { b: "2", a: "1" },
  ].map((data) => configMap("web/a", { data }));
  expect(between(ab, ba).diffs).toEqual([]);
  expect(diffVariants([sides([owned(ab)], [owned(ba, DB)])]).diffs).toEqual([
    { object: refOf(ab), owner: DB, previousOwner: APPS, variants: ["prod"], change: "changed", patch: "" },
  ]);
});

describe("a Secret", () => {
  const encoded = (text, fields) => manifest("v1", "Secret", "web/s", { data: { token: btoa(text) }, ...fields });

  test("shows which keys change, never their values", () => {
    const [before, after] = [
      { same: "a", gone: "b", edited: "c" },
      { same: "a", new: "d", edited: "e" },
    ];
    expect(changedLines(secret("web/s", before), secret("web/s", after))).toEqual([
      "-  edited: (secret)",
      "-  gone: (secret)",
      "+  edited: (secret, changed)",
      "+  new: (secret)",
    ]);
  });

  test("does not call a value changed that only moved to stringData", () => {
    expect(changedLines(encoded("abc"), secret("web/s", { token: "abc" })).join()).not.toContain("changed");
  });

  test("hides the copy that kubectl leaves in an annotation, and what SOPS rewrites", () => {
    const saved = (text) =>
      encoded(text, { annotations: { "kubectl.kubernetes.io/last-applied-configuration": text }, sops: { mac: text } });
    expect(changedLines(saved("abc"), saved("xyz"))).toEqual(["-  token: (secret)", "+  token: (secret, changed)"]);
  });
});

test("chart versions and checksums are left out of templates too, unless other keys are named", () => {
  const deployment = (mark) =>
    manifest("apps/v1", "Deployment", "web/a", {
      labels: { team: mark },
      spec: {
        template: { metadata: { labels: { chart: mark }, annotations: { "checksum/secret": mark.repeat(64) } } },
      },
    });
  expect(changedLines(deployment("a"), deployment("b"))).toEqual(["-    team: a", "+    team: b"]);
  expect(changedLines(deployment("a"), deployment("b"), { stripAttributes: ["team", "chart"] })).toEqual([
    "-        checksum/secret: (checksum)",
    "+        checksum/secret: (checksum)",
  ]);
});

test("images are found in containers, custom resources and chart values", () => {
  const objects = (tag) =>
    [
      manifest("batch/v1", "CronJob", "web/a", {
        spec: {
          jobTemplate: { spec: { template: { spec: { initContainers: [{ name: "init", image: `a:${tag}` }] } } } },
        },
      }),
      manifest("postgresql.cnpg.io/v1", "Cluster", "web/b", { spec: { imageName: `b:${tag}` } }),
      helmRelease("web/c", "c", { values: { image: { registry: "r.example", repository: "c", tag } } }),
    ].map((object) => owned(object));
  const { images } = diffVariants([sides(objects(1), objects(2))]);
  expect(images.map(({ container, from, to }) => [container, from, to])).toEqual([
    ["spec", "b:1", "b:2"],
    ["init", "a:1", "a:2"],
    ["spec.values", "r.example/c:1", "r.example/c:2"],
  ]);
});

test("a long patch is cut at a line on request, and says so", () => {
  const numbered = (mark) =>
    configMap("web/a", { data: Object.fromEntries(Array.from({ length: 1500 }, (_, index) => [`k${index}`, mark])) });
  const [{ patch }] = between(numbered("a"), numbered("b"), { limitBytes: 60 }).diffs;
  expect(patch).toBe("@@ -1,1506 +1,1506 @@\n-apiVersion: v1\n-data:\n-  k0: a\n\\ 3009 more lines left out\n");
});

describe("the printed forms", () => {
  const reportOf = (all) => ({
    variants: all.map(({ variant: name }, index) => ({
      name,
      units: { added: [APPS], removed: index === 0 ? [DB] : [], changed: [] },
      coverage: { units: 1, rendered: 1, notRendered: [] },
    })),
    ...diffVariants(all),
    gaps: [],
    notes: [],
  });

  test("list many variants by name instead of giving each a column", () => {
    const report = reportOf([..."abcdefg"].map((name) => sides([], [], name)));
    expect(formatDiffText(report).split("\n", 3)).toEqual([
      "Unit                            Change   Variants",
      "HelmRelease/shop/db             removed  a",
      "Kustomization/flux-system/apps  added    all variants",
    ]);
  });

  test.each([
    [`r:5000/a:1@sha256:${"a".repeat(64)}`, "r:5000/a:2", "r:5000/a:1@sha256:aaaaaaaaaaaa -> 2"],
    ["r:5000/a", "r:5000/b", "r:5000/a -> r:5000/b"],
    ["a:1", "b:1", "a:1 -> b:1"],
  ])("shorten the step from %s to %s", (from, to, step) => {
    const [base, head] = [from, to].map((image) => [owned(manifest("v1", "Pod", "web/a", { spec: { image } }))]);
    expect(formatDiffText(reportOf([sides(base, head)]))).toContain(`  ${step}\n`);
  });

  test("keep text from the change inert", () => {
    const text = "\u001b[2J<img src=x>\n::error::a\n##[error]b\n```\n/merge\n";
    const report = reportOf([
      sides([], [owned(configMap("web/a", { data: { script: text.slice(4) }, metadata: { name: text } }))]),
    ]);
    for (const printed of [formatDiffText(report), formatDiffMarkdown(report)]) {
      expect(printed).not.toContain("\u001b");
      expect(printed).not.toMatch(/^\s*::|##\[|^\/merge/m);
    }
    expect(micromark(formatDiffMarkdown(report), { allowDangerousHtml: true })).not.toContain("<img");
  });

  test("fit Markdown into its limit by leaving out whole diffs", () => {
    const report = reportOf([
      sides(
        [],
        Array.from({ length: 50 }, (_, index) => owned(configMap(`web/c${index}`))),
      ),
    ]);
    const markdown = formatDiffMarkdown(report, 3000);
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(3000);
    expect(markdown).toContain(`${50 - markdown.match(/```diff/g).length} diffs`);
    expect(formatDiffMarkdown(report).match(/```diff/g)).toHaveLength(50);
  });
});
