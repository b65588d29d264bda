// A fault of the machine or the network is no pass. What is merely out of reach stays a warning.
import dns from "node:dns";
import { lookup } from "node:dns/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectionError } from "../../src/sources/remote/git-failure.js";
import { retryAfterMs } from "../../src/support/http.js";
import { checkRepository, prunecheck } from "../support/cli.js";
import { checkConfined } from "../support/confined.js";
import { bootstrap, chart, configMap, GUARDED, guardPolicy, helmRelease, kustomization } from "../support/manifests.js";
import { commit, repository, scratchFolder } from "../support/repository.js";
import { artifactOf, chartArchive, failureOf, serve, source, sourcesWith, withoutLogins } from "../support/sources.js";

vi.mock("node:dns/promises", () => ({ lookup: vi.fn() }));
// Pauses are recorded, and pass at once.
vi.mock("node:timers/promises", () => ({ setTimeout: vi.fn(async (ms) => void vi.setSystemTime(Date.now() + ms)) }));
withoutLogins();

const guarded = { "a.yaml": configMap("a", { labels: GUARDED }) };
const packed = chartArchive("web", "1.0.0", guarded);
const index = JSON.stringify({ entries: { web: [{ version: "1.0.0", urls: ["web.tgz"] }] } });
const charts = ({ url }) => (url.endsWith("/index.yaml") ? index : packed);
const failureAt = (url) => failureOf(sourcesWith().chartAt(url, "web", "1.0.0"));
const withCode = (code) => Object.assign(new Error(code), { code });

describe("what counts as a fault", () => {
  const cutOff = (request, response) =>
    void response.writeHead(200, { "content-length": 100 }).write("a", () => request.socket.destroy());

  test.each([
    ["429", true, () => ({ status: 429 })],
    ["503", true, () => ({ status: 503 })],
    ["522", true, () => ({ status: 522 })],
    ["403 with a used-up rate limit", true, () => ({ status: 403, headers: { "x-ratelimit-remaining": "0" } })],
    ["a reset", true, (request) => void request.socket.resetAndDestroy()],
    ["an answer that breaks off", true, cutOff],
    ["401", undefined, () => ({ status: 401 })],
    ["403", undefined, () => ({ status: 403 })],
    ["404", undefined, () => undefined],
  ])("%s, from any kind of source", async (_, fault, answer) => {
    const { host, url } = await serve(answer);
    const failures = await Promise.all([
      failureAt(url),
      failureOf(artifactOf(source("OCIRepository", "a", { url: `oci://${host}/a`, insecure: true }))),
      failureOf(sourcesWith().remoteBase(`${url}/team/app/folder`)),
    ]);
    expect(failures.map((failure) => [failure.kind, failure.fault])).toEqual(Array(3).fill(["unreachable", fault]));
  });

  test.each([
    [429, true],
    [503, true],
    [401, undefined],
    [404, undefined],
  ])("%d from a Git server", async (status, fault) => {
    const { url } = await serve(() => ({ status }));
    const failure = await failureOf(
      artifactOf(source("GitRepository", "a", { url: `${url}/a.git`, ref: { tag: "a" } })),
    );
    expect([failure.kind, failure.fault]).toEqual(["unreachable", fault]);
  });

  test.each([
    ["ends early", "", true],
    ["is whole", "generated: 2026-01-01T00:00:00Z\n", undefined],
  ])("an index without a length that %s", async (_, end, fault) => {
    const body = `apiVersion: v1\nentries:\n  api:\n  - version: 1.0.0\n${end}`;
    const { url } = await serve((_, response) => {
      response.useChunkedEncodingByDefault = false;
      return body;
    });
    expect((await failureAt(url)).fault).toBe(fault);
  });

  test("a refused connection", async () => {
    const { url, server } = await serve(charts);
    server.close();
    expect(await failureAt(url)).toMatchObject({ fault: true, message: expect.stringContaining("ECONNREFUSED") });
  });

  test.each([
    ["EAI_AGAIN", true, "passing"],
    ["ENOTFOUND", undefined, "lasting"],
  ])("a name lookup that ends in %s", async (code, fault, kind) => {
    const { server } = await serve(charts);
    const resolver = vi.spyOn(dns, "lookup").mockImplementation((_name, _options, done) => done(withCode(code)));
    onTestFinished(() => resolver.mockRestore());
    const failure = await failureAt(`http://localhost:${server.address().port}`);
    expect([failure.kind, failure.fault]).toEqual(["unreachable", fault]);
    lookup.mockRejectedValue(withCode(code));
    expect((await connectionError("fatal: unable to access: Could not resolve host: localhost")).kind).toBe(kind);
  });

  test.each([
    ["error: RPC failed; curl 18 transfer closed with outstanding read data remaining\nfatal: early EOF", "passing"],
    ["fatal: write error: No space left on device", "passing"],
    ["ssh: connect to host a port 22: Connection timed out", "silent"],
    ["fatal: unable to access: CONNECT tunnel failed, response 502", "passing"],
    ["fatal: unable to access: CONNECT tunnel failed, response 403", undefined],
    ["error: RPC failed; HTTP 401\nfatal: the remote end hung up unexpectedly", undefined],
    ["git@a: Permission denied (publickey).", undefined],
  ])("git says %j", async (stderr, kind) => expect((await connectionError(stderr))?.kind).toBe(kind));

  test("an encoding is undone for an index, but not for a chart", async () => {
    const { url } = await serve(({ url }) => ({
      headers: { "content-encoding": "gzip" },
      body: url === "/index.yaml" ? gzipSync(index) : packed,
    }));
    expect(await failureAt(url)).toEqual({ kind: "none" });
  });
});

describe("Retry-After", () => {
  const busyFor = (seconds) => {
    let ready;
    return serve((request) => {
      ready ??= Date.now() + seconds * 1000;
      return Date.now() >= ready ? charts(request) : { status: 429, headers: { "retry-after": seconds } };
    });
  };

  test("is waited for", async () => {
    const { url, requests } = await busyFor(60);
    expect(await failureAt(url)).toEqual({ kind: "none" });
    expect(requests).toHaveLength(3);
  });

  test("is not waited for beyond a limit", async () => {
    const { url, requests } = await busyFor(3600);
    sleep.mockClear();
    expect(await failureAt(url)).toMatchObject({ fault: true, message: expect.stringContaining("3600 s") });
    expect([requests.length, sleep.mock.calls.length]).toEqual([1, 0]);
  });

  test("may be a date", () => {
    vi.setSystemTime("2026-01-01T00:00:00Z");
    const waits = ["Thu, 01 Jan 2026 00:00:07 GMT", "soon"].map((text) =>
      retryAfterMs({ headers: { "retry-after": text } }),
    );
    expect(waits).toEqual([7000, undefined]);
  });
});

describe("a check", () => {
  const base = { ...bootstrap("prod"), "clusters/prod/guard.yaml": guardPolicy };
  const RELEASE = "clusters/prod/web.yaml";
  const BLOCKED = { exitCode: 1, removals: { "prod ConfigMap/web/a": "blocked" } };

  test("ends if a fault hides a unit that the change touches, and remembers no fault", async () => {
    let status = 503;
    const { url } = await serve((request) => (status ? { status, headers: { "retry-after": 3600 } } : charts(request)));
    const spec = { chart: "web", version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } };
    const release = [source("HelmRepository", "web/charts", { url }), helmRelease("web/web", "", { chart: { spec } })];
    const cwd = repository({ ...base, [RELEASE]: release }, { "clusters/prod/b.yaml": configMap("web/b") });
    const env = { PRUNECHECK_CACHE_DIR: scratchFolder() };
    const check = () => checkRepository(cwd, { offline: false, env });
    expect(await check()).toMatchObject({ exitCode: 0, findings: [] });

    commit(cwd, { [RELEASE]: null });
    const ended = { exitCode: 2, stdout: "", stderr: expect.stringMatching(/fault.*\nHelmRelease\/web\/web: .*503/) };
    expect(await check()).toMatchObject(ended);
    expect(await prunecheck(["diff", "--base", "main"], { cwd, env })).toMatchObject(ended);
    expect(await prunecheck(["render", "--head", "main"], { cwd, env })).toMatchObject(ended);
    status = 401;
    expect(await check()).toMatchObject({ exitCode: 0, findings: ["not-rendered HelmRelease/web/web"] });
    status = undefined;
    expect(await check()).toMatchObject(BLOCKED);
  });

  test("ends if a fault hides what may hold the policy for a delete", async () => {
    // A long pause is not waited for, which spares the retries.
    const { url } = await serve(() => ({ status: 429, headers: { "retry-after": 3600 } }));
    const releaseOf = (name) => {
      const spec = { chart: name, version: "1.0.0", sourceRef: { kind: "HelmRepository", name: "charts" } };
      return helmRelease(`web/${name}`, "", { chart: { spec } });
    };
    const files = {
      ...bootstrap("prod"),
      "clusters/prod/a.yaml": configMap("web/a"),
      "clusters/prod/units.yaml": [
        source("HelmRepository", "web/charts", { url }),
        ...["kyverno-policies", "shop"].map(releaseOf),
        kustomization("infra", "./infra"),
      ],
      "infra/kustomization.yaml": `resources: [${url}/guards.yaml]\n`,
    };
    const cwd = repository(files, { "clusters/prod/b.yaml": configMap("web/b") });
    expect(await checkRepository(cwd, { offline: false })).toMatchObject({ exitCode: 0, findings: [] });
    commit(cwd, { "clusters/prod/a.yaml": null });
    const { exitCode, stderr } = await checkRepository(cwd, { offline: false });
    expect([exitCode, stderr.match(/^\S+(?=: .*429)/gm).sort()]).toEqual([
      2,
      ["HelmRelease/web/kyverno-policies", "Kustomization/flux-system/infra"],
    ]);
  });

  test("ends if helm runs out of memory or disk space", async () => {
    const files = { ...base, ...chart("charts/web", guarded), [RELEASE]: helmRelease("web/web", "charts/web") };
    const [cwd, env] = [repository(files, { [RELEASE]: null }), { PRUNECHECK_CACHE_DIR: scratchFolder() }];
    for (const words of [
      "fatal error: runtime: out of memory",
      "Error: write output/a.yaml: no space left on device",
    ]) {
      const { exitCode, error } = await checkConfined(cwd, { env, beforeHelm: `echo '${words}' >&2; exit 2` });
      expect([exitCode, error]).toEqual([2, expect.stringMatching(/HelmRelease\/web\/web: helm .*(memory|no space)/)]);
    }
    expect(await checkConfined(cwd, { env })).toMatchObject(BLOCKED);
  });
});
