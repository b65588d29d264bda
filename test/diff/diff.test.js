import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { label, prunecheck } from "../support/cli.js";
import { chart, configMap, fleet } from "../support/manifests.js";
import { repository, scratchFolder } from "../support/repository.js";
import { remoteRelease, SECRET_VALUES, shop, shopChange } from "./shop.js";

const diff = (cwd, ...flags) => prunecheck(["diff", "--base", "main", "--offline", ...flags], { cwd });
const reportOf = async (cwd, ...flags) => JSON.parse((await diff(cwd, "--format", "json", ...flags)).stdout);

/** Each diff as `"object variants"` with its changed lines. */
const changes = ({ diffs }) =>
  Object.fromEntries(
    diffs.map(({ object, variants, patch }) => [`${label(object)} ${variants}`, patch.match(/^[-+].*/gm)]),
  );

describe("a change to two clusters", () => {
  let cwd, printed, report, markdown;

  beforeAll(async () => {
    cwd = repository(shop, shopChange);
    const out = scratchFolder();
    printed = await diff(cwd, "--output", `json=${out}/diff.json`, "--output", `markdown=${out}/new/diff.md`);
    report = JSON.parse(readFileSync(join(out, "diff.json"), "utf8"));
    markdown = readFileSync(join(out, "new/diff.md"), "utf8");
  });

  test("shows each real change, once for all the variants that share it, and no noise", () => {
    expect(changes(report)).toEqual({
      "ConfigMap/shop/db prod,staging": ['-  size: "1"', '+  size: "2"'],
      "Secret/flux-system/variables staging": ["-  PASSWORD: (secret)", "+  PASSWORD: (secret, changed)"],
      "ConfigMap/shop/settings prod": ["-  mode: slow", "+  mode: fast"],
      "ConfigMap/shop/settings staging": [
        "-  dsn: db://(secret)",
        "+  dsn: db://(secret, changed)",
        "-  mode: slow",
        "+  mode: fast",
      ],
      "Deployment/shop/web prod,staging": ["-        - image: shop/web:1.0", "+        - image: shop/web:1.1"],
    });
  });

  test("opens with the table of units, groups by owner, and ends with the images", () => {
    expect(printed.exitCode).toBe(0);
    const blocks = printed.stdout.split("\n\n");
    expect(blocks[0].split("\n")).toEqual([
      "Unit                                   prod     staging",
      "HelmRelease/shop/db                    changed  changed",
      "Kustomization/flux-system/flux-system  -        changed",
      "Kustomization/flux-system/shop         changed  changed",
    ]);
    expect(blocks.filter((block) => block.startsWith("==="))).toEqual([
      "=== HelmRelease/shop/db",
      "=== Kustomization/flux-system/flux-system",
      "=== Kustomization/flux-system/shop",
    ]);
    expect(blocks.at(-3)).toContain("Deployment/shop/web  app        shop/web:1.0 -> 1.1  all variants");
    expect(blocks.at(-2)).toBe("note: 1 change in 1 object is folded; --no-fold shows it.");
    expect(blocks.at(-1)).toBe("4 objects changed. Rendered 6 of 6 units in 2 variants.\n");
  });

  test("has the same diffs in Markdown", () => {
    expect(markdown).toMatch(/^### prunecheck diff: 4 objects changed\n/);
    expect(markdown.match(/(?<=```diff\n)[^`]*/g)).toEqual(report.diffs.map(({ patch }) => patch));
  });

  test("shows no Secret value, not even one from outside Git that was copied elsewhere", () => {
    for (const text of [printed.stdout, printed.stderr, markdown, JSON.stringify(report)]) {
      expect(text).not.toMatch(SECRET_VALUES);
    }
    expect(printed.stdout).toContain("key: key-(secret)");
  });

  test("takes filters, which narrow the table too, and the settings of the diff", async () => {
    const flags = ["--variant", "prod", "--rendered-by", "helm", "--kind", "secret,{ConfigMap,Job}", "-u", "0"];
    const narrow = await reportOf(cwd, ...flags, "--no-strip-attrs");
    expect(narrow.variants[0].units.changed.map(label)).toEqual(["HelmRelease/shop/db"]);
    expect(narrow.diffs.map(({ patch }) => patch.replace(/^@@.*\n/gm, ""))).toEqual([
      '-  size: "1"\n+  size: "2"\n-    helm.sh/chart: db-1.0.0_0a1b2c3d4e5f\n+    helm.sh/chart: db-1.1.0_0a1b2c3d4e5f\n',
    ]);
  });

  test("lists the new images alone, and tells by its exit code on request", async () => {
    expect(await diff(cwd, "--images", "--exit-code")).toMatchObject({ exitCode: 1, stdout: "shop/web:1.1\n" });
  });
});

test("a chart whose text changes but whose output differs only by chance has no diff", async () => {
  const cwd = repository(shop, chart("charts/db", {}, { values: "size: 1 # One is enough.\n" }));
  expect(await diff(cwd, "--exit-code")).toMatchObject({
    exitCode: 0,
    stdout: "No rendered object differs. Rendered 6 of 6 units in 2 variants.\n",
  });
});

test("a touched unit that is out of reach is named, an untouched one only counted", async () => {
  const base = { ...fleet, "apps/web/cache.yaml": remoteRelease("1.0.0") };
  const { stdout } = await diff(repository(base, { "apps/web/cache.yaml": remoteRelease("1.1.0") }));
  expect(stdout).toMatch(/^not compared: HelmRelease\/shop\/cache is not rendered on the head\n {2}why: .*--offline/m);
  expect(stdout).toContain("1 object changed; 1 unit not compared. Rendered 3 of 4 units");
  expect((await reportOf(repository(base, { "apps/web/new.yaml": configMap("web/new") }))).gaps).toEqual([]);
});

test("a unit that the head breaks ends the run; one that it repairs is named", async () => {
  const broken = { "apps/web/plain.yaml": "kind: [" };
  expect(await diff(repository(fleet, broken))).toMatchObject({
    exitCode: 2,
    stdout: "",
    stderr: expect.stringContaining("apps/web/plain.yaml"),
  });
  const { gaps } = await reportOf(repository({ ...fleet, ...broken }, fleet));
  expect(gaps).toMatchObject([{ object: { name: "web" }, side: "base" }]);
});
