// Against a real registry, with charts that helm pushes and artifacts that flux pushes.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { refOf } from "../../src/kube/object.js";
import { checkChange, run } from "../support/cli.js";
import { bootstrap, configMap, helmRelease, kustomization } from "../support/manifests.js";
import { scratchFolder, writeFiles } from "../support/repository.js";
import {
  artifactOf,
  chartArchive,
  contextWith,
  failureOf,
  pathsIn,
  source,
  sourcesWith,
  useLogins,
  versionIn,
  withoutLogins,
} from "../support/sources.js";

withoutLogins();

const LOGIN = "me:open sesame";
const HTPASSWD = "me:$2b$04$GdMZNcsmLWF4bdkmWOjCjeZnVyIAY7ymZwE6.qeH5.SmGomfTdKE.\n";
const CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";
const objects = (...names) => Object.fromEntries(names.map((name) => [`${name}.yaml`, configMap(`web/${name}`)]));

const running = [];
afterAll(() => running.forEach((child) => child.kill()));

async function startRegistry(withLogin) {
  const folder = scratchFolder();
  const settings = {
    version: 0.1,
    storage: { inmemory: {} },
    http: { addr: "127.0.0.1:0" },
    ...(withLogin && { auth: { htpasswd: { realm: "test", path: join(folder, "htpasswd") } } }),
  };
  writeFiles(folder, { "config.yml": JSON.stringify(settings), htpasswd: HTPASSWD });
  const child = spawn("docker-registry", ["serve", join(folder, "config.yml")], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  running.push(child);
  return new Promise((resolve, reject) => {
    let log = "";
    child.on("error", reject).on("exit", () => reject(new Error(log)));
    child.stderr.on("data", (chunk) => {
      const host = /listening on ([\d.:]+)"/.exec((log += chunk))?.[1];
      if (host) resolve(host);
    });
  });
}

const loginFile = (host) => JSON.stringify({ auths: { [host]: { auth: Buffer.from(LOGIN).toString("base64") } } });

async function publish(host) {
  const cwd = writeFiles(scratchFolder(), { "config.json": loginFile(host) });
  const env = { DOCKER_CONFIG: cwd, HELM_REGISTRY_CONFIG: join(cwd, "config.json") };
  const succeed = async (program, ...args) => {
    const result = await run(program, args, { cwd, env });
    if (result.exitCode !== 0) throw new Error(result.stderr);
    return result.stdout;
  };
  let digest;
  for (const [version, files] of [
    ["1.0.0", objects("a", "b")],
    ["1.1.0+build", objects("a")],
  ]) {
    writeFiles(cwd, { "web.tgz": chartArchive("web", version, files) });
    await succeed("helm", "push", "web.tgz", `oci://${host}/charts`, "--plain-http");
    const target = `oci://${host}/app:${version.replace("+", "_")}`;
    const flags = ["--source=test", "--revision=main@sha1:0", "--insecure-registry", "--output=json"];
    const pushed = await succeed(
      "flux",
      "push",
      "artifact",
      target,
      `--path=${writeFiles(scratchFolder(), files)}`,
      ...flags,
    );
    digest ??= JSON.parse(pushed).digest;
  }
  return digest;
}

describe.each([false, true])("a registry, with a login: %s", (withLogin) => {
  let host;
  let firstDigest;
  beforeAll(async () => {
    host = await startRegistry(withLogin);
    firstDigest = await publish(host);
  });

  const logIn = () => useLogins(withLogin ? { "config.json": loginFile(host) } : {});
  const app = (ref, spec) => source("OCIRepository", "app", { url: `oci://${host}/app`, insecure: true, ref, ...spec });
  const filesOf = async (object, options) => pathsIn((await artifactOf(object, { options })).tree);
  const chartIn = (range, name = "web") => {
    const repository = source("HelmRepository", "charts", {
      type: "oci",
      url: `oci://${host}/charts/`,
      insecure: true,
    });
    return sourcesWith().repositoryChart(refOf(repository), name, range, contextWith({ objects: [repository] }));
  };

  test("needs the login only if it has one", async () => {
    expect((await failureOf(filesOf(app({ tag: "1.0.0" })))).kind).toBe(withLogin ? "unreachable" : "none");
  });

  test("artifacts by tag, range and digest", async () => {
    logIn();
    expect(await filesOf(app({ tag: "1.0.0" }))).toEqual(["a.yaml", "b.yaml"]);
    expect(await filesOf(app({ semver: "1.x" }))).toEqual(["a.yaml"]);
    expect(await filesOf(app({ semver: "1.x", digest: firstDigest }, { ignore: "a.yaml" }))).toEqual(["b.yaml"]);
  });

  test("charts by version and range, and through a layer selector", async () => {
    logIn();
    expect(await versionIn(await chartIn("1.0.0"))).toBe("1.0.0");
    expect(await versionIn(await chartIn("1.1.0+build"))).toBe("1.1.0+build");
    expect(await versionIn(await chartIn(">=1, <2"))).toBe("1.1.0+build");
    expect(await versionIn(await sourcesWith().chartAt(`oci://${host}/charts`, "web", "~1.0"))).toBe("1.0.0");
    const layer = (mediaType) =>
      app({ tag: "1.0.0" }, { url: `oci://${host}/charts/web`, layerSelector: { mediaType, operation: "copy" } });
    expect(await filesOf(layer(CHART_LAYER))).toContain("web/Chart.yaml");
    expect((await failureOf(filesOf(layer("other")))).kind).toBe("broken");
  });

  test("a missing version is broken, a repository that may be hidden is not", async () => {
    logIn();
    const failures = [filesOf(app({ tag: "9.0.0" })), chartIn("9.0.0"), chartIn("9.x"), chartIn("1.0.0", "nothing")];
    const kinds = (await Promise.all(failures.map(failureOf))).map(({ kind }) => kind);
    expect(kinds).toEqual(["broken", "broken", "broken", "unreachable"]);
  });

  test("offline, what is pinned serves from the cache", async () => {
    logIn();
    const cacheFolder = scratchFolder();
    const refs = [{ tag: "1.0.0" }, { digest: firstDigest }, { semver: "1.x" }];
    const kinds = async (offline) =>
      (await Promise.all(refs.map((ref) => failureOf(filesOf(app(ref), { cacheFolder, offline }))))).map(
        ({ kind }) => kind,
      );
    expect(await kinds(false)).toEqual(["none", "none", "none"]);
    expect(await kinds(true)).toEqual(["none", "none", "unreachable"]);
  });

  const sourceRef = { kind: "OCIRepository", name: "app", namespace: "flux-system" };
  test.each([
    ["app", kustomization("app", "./", { sourceRef })],
    ["charts/web", helmRelease("web/web", "", { chart: undefined, chartRef: sourceRef })],
  ])("a newer version of %s deletes what it no longer holds", async (path, unit) => {
    logIn();
    const files = (ref) => ({ "clusters/prod/app.yaml": [app(ref, { url: `oci://${host}/${path}` }), unit] });
    const base = { ...bootstrap("prod"), ...files({ tag: "1.0.0" }) };
    const { removals, findings } = await checkChange(base, files({ semver: "1.1.x" }), { offline: false });
    expect({ removals, findings }).toEqual({ removals: { "prod ConfigMap/web/b": "deleted" }, findings: [] });
  });
});
