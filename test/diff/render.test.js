import { expect, test } from "vitest";
import { parseObjects } from "../../src/kube/yaml.ts";
import { label, prunecheck } from "../support/cli.js";
import { configMap, fleet } from "../support/manifests.js";
import { git, repository, scratchFolder, writeFiles } from "../support/repository.js";
import { remoteRelease, SECRET_VALUES, shop, shopChange } from "./shop.js";

const render = (cwd, ...flags) => prunecheck(["render", "--offline", ...flags], { cwd });
const byLabel = (objects) => Object.fromEntries(objects.map((one) => [label({ ...one, ...one.metadata }), one]));

test("prints one variant at one ref, with Secret values masked", async () => {
  const cwd = repository(shop, shopChange);
  const { exitCode, stdout } = await render(cwd, "--variant", "staging", "--head", "main");
  const objects = byLabel(parseObjects(stdout, "output"));
  expect(exitCode).toBe(0);
  expect(Object.keys(objects).sort()).toEqual([
    "ConfigMap/shop/db",
    "ConfigMap/shop/settings",
    "Deployment/shop/web",
    "GitRepository/flux-system/flux-system",
    "HelmRelease/shop/db",
    "Kustomization/flux-system/flux-system",
    "Kustomization/flux-system/shop",
    "Secret/flux-system/variables",
  ]);
  expect(objects["ConfigMap/shop/settings"].data).toEqual({ dsn: "db://(secret)", key: "key-(secret)", mode: "slow" });
  expect(objects["Secret/flux-system/variables"].stringData).toEqual({ PASSWORD: "(secret)", USER: "(secret)" });
  expect(stdout).not.toMatch(SECRET_VALUES);
  expect(stdout).toContain("---\n# Rendered by HelmRelease/shop/db\napiVersion: v1\nkind: ConfigMap\n");

  expect((await render(cwd, "--variant", "prod", "--images")).stdout).toBe("shop/web:1.1\n");
  expect(await render(cwd)).toEqual({
    exitCode: 2,
    stdout: "",
    stderr: "prunecheck: render prints one variant; choose with --variant from prod, staging\n",
  });
});

test("needs no commit, and escapes what a job log would obey without changing it", async () => {
  const data = { script: "::error::a\n##[error]b\n", yes: "no" };
  const cwd = writeFiles(scratchFolder(), { ...fleet, "apps/web/plain.yaml": configMap("web/plain", { data }) });
  git(cwd, "init", "--quiet");
  const { stdout } = await render(cwd, "--unit", "web", "--skip-kind", "Kustomization");
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
  expect(parseObjects(stdout, "output").map((object) => object.data)).toEqual([{ a: "1" }, data]);
});

test("names the units that it could not render, and fails for them only under --strict", async () => {
  const cwd = writeFiles(scratchFolder(), { ...fleet, "apps/web/cache.yaml": remoteRelease("1.0.0") });
  const lenient = await render(cwd, "--head-dir", ".", "--format", "json", "-n", "shop");
  expect(lenient).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining("HelmRelease/shop/cache is not rendered"),
  });
  expect(Object.keys(byLabel(JSON.parse(lenient.stdout).items))).toEqual([
    "HelmRelease/shop/cache",
    "HelmRepository/shop/charts",
  ]);
  expect((await render(cwd, "--head-dir", ".", "--strict")).exitCode).toBe(1);
});
