import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { checkConfined } from "../support/confined.js";
import { bootstrap, chart, configMap, helmRelease } from "../support/manifests.js";
import { commit, documents, repository, scratchFolder, writeFiles } from "../support/repository.js";
import { archive, source } from "../support/sources.js";

const MIB = 2 ** 20;
const ROOT = "clusters/prod";
const release = (spec, chartSpec) => {
  const unit = helmRelease("web/app", "charts/app", spec);
  Object.assign(unit.spec.chart.spec, chartSpec);
  return { [`${ROOT}/app.yaml`]: unit };
};
const base = { ...bootstrap("prod"), ...release(), ...chart("charts/app", { "a.yaml": configMap("a") }) };
const check = (head, options) => checkConfined(repository(base, head), options);

const HEADER = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: b, namespace: web}\n";
const manifest = (body) => ({ [`${ROOT}/b.yaml`]: HEADER + body });
const template = (body) => ({ "charts/app/templates/b.yaml": HEADER + body });
const values = (text) => ({ "charts/app/values.yaml": text });
const listing = (content) => ({ [`${ROOT}/more/kustomization.yaml`]: content });
const packed = (bytes) => ({ ...release({}, { chart: "charts/app.tgz" }), "charts/app.tgz": bytes });

/** A head that Flux would refuse too is a finding. */
async function expectBrokenBuild(checking, message) {
  const { exitCode, report, error } = await checking;
  expect(exitCode, error).toBe(1);
  expect(report.findings.flatMap(({ rule, severity }) => (severity === "notice" ? [] : rule))).toEqual([
    "broken-build",
  ]);
  const [{ location, message: text }] = report.findings;
  expect(`${location.file}:${location.line}: ${text}`.replaceAll("\n", " ")).toMatch(message);
  expect(text.length).toBeLessThan(3000);
}

async function expectRefusal(checking, message) {
  const { exitCode, error, stdout } = await checking;
  expect(error).toMatch(message);
  expect(error.length).toBeLessThan(3000);
  expect({ exitCode, stdout }).toEqual({ exitCode: 2, stdout: "" });
}

const renamed = { "charts/app/templates/a.yaml": configMap("b") };
const RENAMED = { exitCode: 0, removals: { "prod ConfigMap/web/a": "deleted" }, findings: [] };

describe("input that would exhaust memory or time", () => {
  const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`);
  const aliasBomb = `a0: &a0 x\n${levels.join("")}`;
  const nested = (depth) => `a: ${"[".repeat(depth)}${"]".repeat(depth)}\n`;

  test.each([
    ["an alias bomb in a manifest", () => manifest(aliasBomb), /prod\/b.yaml:10: .*aliases that expand/],
    ["an alias bomb in a kustomization file", () => listing(aliasBomb), /more\/kustomization.yaml:7: .*alias/],
    ["an alias bomb in values", () => values(aliasBomb), /charts\/app\/values.yaml.*alias/],
    ["an alias bomb in a template", () => template(aliasBomb), /charts\/app\/templates\/b.yaml.*alias/],
    ["deep nesting in a manifest", () => manifest(nested(5000)), /flux-system does not build.*nested deeper/],
    ["deep nesting in a kustomization file", () => listing(nested(20_000)), /more\/kustomization.yaml.*nested/],
    ["an alias that holds itself", () => listing("a: &a [*a]\n"), /more\/kustomization.yaml.*nested/],
    ["deep nesting in values", () => values(nested(100_000)), /charts\/app\/values.yaml.*depth/],
    ["deep nesting in a template", () => template(nested(5000)), /app\/templates\/b.yaml.*nested deeper/],
    ["a huge kustomization file", () => listing(`# ${"x".repeat(9 * MIB)}\n`), /more\/kustomization.yaml.*8 MiB/],
    [
      "a file of countless values",
      () => listing(`a: [${"1,".repeat(3 * MIB)}]\n`),
      /more\/kustomization.yaml.*YAML tokens/,
    ],
    [
      "a template that includes itself",
      () => template('{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}'),
      /charts\/app\/templates\/b.yaml:4: .*nested reference/s,
    ],
    [
      "an archive that expands hugely",
      () => packed(Buffer.concat(Array(1000).fill(gzipSync(Buffer.alloc(4 * MIB))))),
      /charts\/app.tgz: the archive expands to more than 128 MiB/,
    ],
  ])("%s", (_, head, message) => expectBrokenBuild(check(head()), message));

  test("a huge manifest", () =>
    expectRefusal(check(manifest(`a: ${"x".repeat(65 * MIB)}\n`)), /prod\/b.yaml: .*64 MiB/));

  test("a template that eats memory", () =>
    expectRefusal(check(template("{{ range until 2000000000 }}{{ end }}")), /web\/app.*512 MiB/));

  test("a huge output", () => {
    // Helm itself takes many seconds to print this much.
    const beforeHelm = `grep -qr 'name: b' chart && dd if=/dev/null of=output/b.yaml bs=1 seek=${65 * MIB}`;
    return expectBrokenBuild(check(template(""), { beforeHelm }), /web\/app does not build.*more than 64 MiB/);
  });

  test("a template that never ends", async () => {
    const endless = template(
      "{{ $n := until 10000 }}{{ range $n }}{{ range $n }}{{ range $n }}{{ end }}{{ end }}{{ end }}",
    );
    // The base has no chart, so that a slow machine cannot make anything else run out of time.
    const change = repository({ ...base, [`${ROOT}/app.yaml`]: null }, { ...release(), ...endless });
    const message = /HelmRelease\/web\/app: helm did not finish within 5 s.*PRUNECHECK_RENDER_TIMEOUT/s;
    await expectRefusal(checkConfined(change, { env: { PRUNECHECK_RENDER_TIMEOUT: "5" } }), message);
  });

  test("aliases, nesting and archives of an ordinary size pass", async () => {
    const body = `a: &a [1]\nb: *a\n${nested(100).replace("a", "c")}`;
    const head = {
      ...manifest(body),
      ...packed(archive(chart("app", { "b.yaml": HEADER.replace("b,", "c,") + body }))),
    };
    // A ConfigMap has no such fields, which shows that they were read.
    const findings = ["invalid-object ConfigMap/web/c", "ignored-field ConfigMap/web/b"];
    expect(await check(head)).toMatchObject({ ...RENAMED, findings });
  });
});

describe("paths that lead out of the repository", () => {
  const outside = () => join(writeFiles(scratchFolder(), { "o.yaml": configMap("web/outside") }), "o.yaml");
  const climbing = (path) => "../".repeat(30) + path;
  const dependency = (path) => ({
    "charts/app/Chart.yaml": {
      apiVersion: "v2",
      name: "app",
      version: "1.0.0",
      dependencies: [{ name: "x", repository: `file://${path}` }],
    },
  });

  test.each([
    ["a resource", (path) => listing({ resources: [path] }), /kustomization.yaml:4: .*is outside the source/],
    [
      "a generator's file",
      (path) => listing({ configMapGenerator: [{ name: "b", files: [climbing(path)] }] }),
      /kustomization.yaml:7: .*is outside the source/,
    ],
    ["a values file", (path) => release({}, { valuesFiles: [climbing(path)] }), /leads out of the chart's source/],
    ["a dependency", (path) => dependency(climbing(path)), /Chart.yaml: the dependency "x" lies outside/],
  ])("%s", (_, head, message) => expectBrokenBuild(check(head(outside())), message));

  test("an archive's entry is not written", async () => {
    const head = packed(archive({ ...chart("app", {}), "app/../../../../escaped": "" }));
    await expectBrokenBuild(check(head), /app.tgz: the archive holds .* which is outside its folder/);
  });

  test("symlinks are dropped, as Flux drops them", async () => {
    const folder = repository(base, template('data: {a: {{ .Files.Get "link" | required "no such file" | quote }}}\n'));
    for (const link of [`${ROOT}/link.yaml`, "charts/app/link"]) symlinkSync(outside(), join(folder, link));
    commit(folder, {});
    await expectBrokenBuild(checkConfined(folder), /templates\/b.yaml:4.*no such file/);
    commit(folder, { "charts/app/templates/b.yaml": null });
    const { report } = await checkConfined(folder);
    expect(report.variants[0].units.changed).toEqual([]);
  });
});

describe("text that looks like an option", () => {
  test("a release name is only a name", () =>
    expectBrokenBuild(check(release({ releaseName: "--help" })), /web\/app does not build.*release name "--help"/));

  test("paths and namespaces are only names", async () => {
    const head = {
      ...listing({ resources: ["--help"] }),
      [`${ROOT}/more/--help`]: configMap("web/c"),
      ...chart("--version", { "a.yaml": configMap("b") }, { name: "app" }),
      "--debug": "",
      ...release({}, { chart: "--version", valuesFiles: ["--debug"] }),
    };
    expect(await check(head)).toMatchObject(RENAMED);
  });

  test.each([
    ["--upload-pack=touch MARK", "main"],
    ["ext::touch MARK", "main"],
    ["ssh://-oProxyCommand=touch MARK/repo", "main"],
  ])("the URL %s runs nothing", async (url, branch) => {
    const mark = join(scratchFolder(), "mark");
    const head = {
      [`${ROOT}/other.yaml`]: source("GitRepository", "web/other", { url: url.replace("MARK", mark), ref: { branch } }),
      ...release({}, { sourceRef: { kind: "GitRepository", name: "other" } }),
    };
    const { error, stdout } = await check(head, { offline: false });
    expect(error + stdout).toMatch(/GitRepository\/web\/other: .*(URL|address)/);
    expect(existsSync(mark)).toBe(false);
  });
});

describe("the machine", () => {
  test("no token reaches helm, kustomize or the report", async () => {
    const names = ["GITHUB_TOKEN", "CI_JOB_TOKEN", "AWS_SECRET_ACCESS_KEY", "HELM_KUBETOKEN", "KUBECONFIG"];
    const env = Object.fromEntries(names.map((name) => [name, "hunter2"]));
    const result = await check(renamed, { env });
    expect(result).toMatchObject(RENAMED);
    expect(result.seenByTools).toContain("PATH=");
    expect(result.seenByTools + result.stdout + result.stderr).not.toContain("hunter2");
  });

  test("a killed helm is no verdict, and is not remembered", async () => {
    const [folder, env] = [repository(base, renamed), { PRUNECHECK_CACHE_DIR: scratchFolder() }];
    const killed = checkConfined(folder, { env, beforeHelm: "kill -KILL $$" });
    await expectRefusal(killed, /HelmRelease\/web\/app: helm was killed by SIGKILL/);
    expect(await checkConfined(folder, { env })).toMatchObject(RENAMED);
  });

  test("a cache that cannot be written changes nothing", async () => {
    const file = join(writeFiles(scratchFolder(), { file: "" }), "file");
    expect(await check(renamed, { env: { PRUNECHECK_CACHE_DIR: join(file, "cache") } })).toMatchObject(RENAMED);
  });

  test("a damaged cache changes nothing, also with two runs at once", async () => {
    const [folder, cache] = [repository(base, renamed), scratchFolder()];
    const run = () => checkConfined(folder, { env: { PRUNECHECK_CACHE_DIR: cache } });
    const { stdout } = await run();
    const entries = readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(entries.length).toBeGreaterThan(3);
    const damage = ["", "null", documents(configMap("a"))];
    entries.forEach(({ parentPath, name }, index) => writeFileSync(join(parentPath, name), damage[index % 3]));
    for (const result of await Promise.all([run(), run()])) expect(result.stdout).toBe(stdout);
  });
});
