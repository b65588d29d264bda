import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";
import { placeholder } from "../../src/kube/placeholder.js";
import { MAX_DOWNLOAD_BYTES } from "../../src/sources/limits.js";
import { chartVersions } from "../../src/sources/remote/chart-index.js";
import { DownloadCache } from "../../src/sources/remote/download-cache.js";
import { MAX_SILENCE_MS } from "../../src/support/limits.js";
import { checkChange } from "../support/cli.js";
import { bootstrap, configMap, helmRelease } from "../support/manifests.js";
import { scratchFolder, writeFiles } from "../support/repository.js";
import {
  basic,
  chartArchive,
  failureOf,
  guarded,
  redirect,
  serve,
  sha256,
  source,
  sourcesWith,
  useLogins,
  versionIn,
  withoutLogins,
} from "../support/sources.js";

withoutLogins();

const packages = {
  "web-1.0.0.tgz": chartArchive("web", "1.0.0", { "a.yaml": configMap("a"), "b.yaml": configMap("b") }),
  "web-1.1.0.tgz": chartArchive("web", "1.1.0", { "a.yaml": configMap("a") }),
  "web-2.0.0-rc.1.tgz": chartArchive("web", "2.0.0-rc.1"),
  "web-extra-9.0.0.tgz": chartArchive("web-extra", "9.0.0"),
};

let indexed;
/** An answer for `serve`: the packages and the index that Helm writes for them, under any folder. */
function charts({ url }) {
  if (!indexed) execFileSync("helm", ["repo", "index", (indexed = writeFiles(scratchFolder(), packages))]);
  const name = url.split("?")[0].split("/").at(-1);
  return name === "index.yaml" ? readFileSync(join(indexed, name)) : packages[name];
}

const indexOf = (entry) => stringify({ entries: { web: [{ version: "1.0.0", ...entry }] } });
const versionAt = async (url, range, options) => versionIn(await sourcesWith(options).chartAt(url, "web", range));
const failureAt = (...args) => failureOf(versionAt(...args));
const pathsOf = ({ requests }) => requests.map(({ path }) => path);

describe("versions", () => {
  test("a range resolves once per run, and relative addresses keep the folder and query", async () => {
    const server = await serve(charts);
    const sources = sourcesWith();
    const get = (range) => sources.chartAt(`${server.url}/stable?key=1`, "web", range);
    const [first, second, exact] = await Promise.all([get("1.x"), get("*"), get("1.1.0")]);
    expect(await versionIn(first)).toBe("1.1.0");
    expect(second).toBe(first);
    expect(exact).toBe(first);
    expect(pathsOf(server)).toEqual(["/stable/index.yaml?key=1", "/stable/web-1.1.0.tgz?key=1"]);
  });

  test("only what a readable index lacks is broken", async () => {
    const { url } = await serve(charts);
    expect(await failureAt(url, "3.x")).toMatchObject({
      kind: "broken",
      message: expect.stringContaining('no version "3.x"'),
    });
    expect((await failureOf(sourcesWith().chartAt(url, "we", "*"))).kind).toBe("broken");
    for (const answer of [undefined, "<html>Sign in: {</html>", { status: 403 }]) {
      expect((await failureAt((await serve(() => answer)).url, "1.0.0")).kind).toBe("unreachable");
    }
  });

  test("a download must be a whole archive, whatever digest the index gives", async () => {
    const withDigest = async (digest, body = packages["web-1.0.0.tgz"]) =>
      (await serve(({ url }) => (url === "/index.yaml" ? indexOf({ digest, urls: ["a.tgz"] }) : body))).url;
    expect(await versionAt(await withDigest(sha256(packages["web-1.0.0.tgz"])), "*")).toBe("1.0.0");
    expect(await versionAt(await withDigest(sha256("other")), "*")).toBe("1.0.0");
    const half = packages["web-1.0.0.tgz"].subarray(0, 100);
    expect(await failureAt(await withDigest(sha256("other"), half), "*")).toMatchObject({ fault: true });
    expect((await failureAt(await withDigest(sha256(half), half), "*")).kind).toBe("broken");
    expect((await failureAt(await withDigest(undefined, "<html>"), "*")).kind).toBe("unreachable");
  });

  const entries = {
    other: [{ version: "7.0.0", description: "web:\n- version: 8.0.0\n" }],
    web: [
      { dependencies: [{ name: "db", version: "5.0.0" }], description: "a\n\n- b\nversion: 6.0.0", version: "1.1.0" },
      { version: "1.0.0", urls: ["a.tgz"] },
    ],
    zebra: [{ version: "9.0.0" }],
  };
  test.each([
    ["as Helm writes it", stringify({ entries, generated: "now" }, { indentSeq: false })],
    ["with indented lists", stringify({ entries }, { indent: 4 })],
    ["with CRLF", stringify({ entries }).replaceAll("\n", "\r\n")],
    ["with quotes", stringify({ entries }, { defaultStringType: "QUOTE_DOUBLE" })],
    ["as JSON", JSON.stringify({ entries })],
    ["with anchors", stringify({ entries: { first: [{ urls: entries.web[1].urls }], ...entries } })],
    ["with a chart that is an alias", stringify({ entries: { first: entries.web, ...entries } })],
  ])("an index %s", (_layout, index) => {
    const found = chartVersions(index, "web");
    expect(found.map(({ version }) => version)).toEqual(["1.1.0", "1.0.0"]);
    expect(found.map((entry) => entry.details())).toEqual(entries.web);
    expect(chartVersions(index, "db")).toEqual([]);
  });
});

describe("the cache", () => {
  test("serves an exact version again, also offline, but resolves a range anew", async () => {
    const server = await serve(charts);
    const cacheFolder = join(scratchFolder(), "sources");
    await versionAt(server.url, "1.x", { cacheFolder });
    server.requests.length = 0;
    expect(await versionAt(server.url, "1.1.0", { cacheFolder })).toBe("1.1.0");
    expect(await versionAt(server.url, "1.1.0", { cacheFolder, offline: true })).toBe("1.1.0");
    expect((await failureAt(server.url, "1.x", { cacheFolder, offline: true })).remedy).toContain("--offline");
    expect((await failureAt(server.url, "1.1.0", { cacheFolder, allowedHosts: [] })).remedy).toContain("allowedHosts");
    expect(server.requests).toEqual([]);
    await versionAt(server.url, "1.x", { cacheFolder });
    expect(pathsOf(server)).toEqual(["/index.yaml"]);
  });

  test("is private, and a damaged entry or an unwritable folder is a miss", async () => {
    const server = await serve(charts);
    const cacheFolder = join(scratchFolder(), "sources");
    await versionAt(server.url, "1.0.0", { cacheFolder });
    const [file] = readdirSync(cacheFolder).map((name) => join(cacheFolder, name));
    expect([cacheFolder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
    truncateSync(file, 100);
    expect(await versionAt(server.url, "1.0.0", { cacheFolder })).toBe("1.0.0");
    expect(await versionAt(server.url, "1.0.0", { cacheFolder: join(file, "below") })).toBe("1.0.0");
    expect(server.requests).toHaveLength(6);
  });

  test("drops what was used longest ago", async () => {
    const folder = scratchFolder();
    const cache = new DownloadCache(folder, 3000);
    for (const key of ["a", "b"]) await cache.write(key, Buffer.alloc(1000));
    for (const name of readdirSync(folder)) utimesSync(join(folder, name), 1, 1);
    await cache.read("a");
    await cache.write("c", Buffer.alloc(1000));
    expect(await Promise.all(["a", "b", "c"].map(async (key) => (await cache.read(key))?.length))).toEqual([
      1000,
      undefined,
      1000,
    ]);
  });
});

describe("a bad connection", () => {
  test("is tried three times", async () => {
    let failures = 2;
    const flaky = await serve((request) => (failures-- > 0 ? { status: 503 } : charts(request)));
    expect(await versionAt(flaky.url, "*")).toBe("1.1.0");
    const down = await serve((request) => void request.socket.destroy());
    expect(await failureAt(down.url, "*")).toMatchObject({
      kind: "unreachable",
      message: expect.stringContaining("3 times"),
    });
    expect(down.requests).toHaveLength(3);
  });

  test("a silent host is given up, and not asked again", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => vi.useRealTimers());
    const server = await serve(() => new Promise(() => vi.advanceTimersByTime(MAX_SILENCE_MS)));
    const sources = sourcesWith();
    for (const folder of ["a", "b"]) {
      await expect(sources.chartAt(`${server.url}/${folder}`, "web", "*")).rejects.toThrow("did not answer in time");
    }
    expect(server.requests).toHaveLength(1);
  });

  test("an endless answer and endless redirects are cut off", async () => {
    const block = Buffer.alloc(MAX_DOWNLOAD_BYTES / 128);
    const endless = await serve(
      (_request, response) => void response.on("drain", () => response.write(block)).write(block),
    );
    expect((await failureAt(endless.url, "*")).message).toContain("larger than 128 MiB");
    expect((await failureAt((await serve(() => redirect("/again"))).url, "*")).message).toContain(
      "redirects more than",
    );
  });
});

describe("logins and hosts", () => {
  const helmLogin = (url) =>
    useLogins({ "repositories.yaml": stringify({ repositories: [{ url, username: "me", password: "hush" }] }) });

  test("Helm's login goes to its own server alone", async () => {
    const storage = await serve(charts);
    const server = await serve(
      guarded("me:hush", (request) =>
        request.url.endsWith(".tgz") ? redirect(storage.url + request.url) : charts(request),
      ),
    );
    helmLogin(storage.url.replace("http:", "https:"));
    expect((await failureAt(server.url, "*")).remedy).toContain("helm repo add");
    helmLogin(server.url);
    expect(await versionAt(server.url, "*")).toBe("1.1.0");
    expect(storage.requests).toEqual([{ path: "/web-1.1.0.tgz", authorization: undefined }]);
  });

  test("what a login fetched does not open on another machine, and what is public does", async () => {
    const [closed, open] = [await serve(guarded("me:hush", charts)), await serve(charts)];
    const cacheFolder = join(scratchFolder(), "sources");
    helmLogin(closed.url);
    for (const { url } of [closed, open]) await versionAt(url, "1.1.0", { cacheFolder });
    const offline = { cacheFolder, offline: true };
    expect(await versionAt(closed.url, "1.1.0", offline)).toBe("1.1.0");
    vi.stubEnv("XDG_STATE_HOME", scratchFolder());
    expect(await versionAt(open.url, "1.1.0", offline)).toBe("1.1.0");
    expect((await failureAt(closed.url, "1.1.0", offline)).remedy).toContain("--offline");
  });

  test("a login in the URL is used, stays with its server, and is never shown", async () => {
    const storage = await serve(charts);
    const server = await serve(guarded("me:hu/sh", () => indexOf({ urls: [`${storage.url}/web-1.0.0.tgz`] })));
    const lines = [];
    const url = `http://me:hu%2Fsh@${server.host}/?token=hush`;
    expect(await versionAt(url, "*", { progress: (line) => lines.push(line) })).toBe("1.0.0");
    expect(server.requests[0].authorization).toBe(basic("me:hu/sh"));
    expect(storage.requests[0].authorization).toBeUndefined();
    const shown = JSON.stringify([
      lines,
      await failureAt(url, "9"),
      await failureAt(`http://me:hu/sh@${server.host}`, "*"),
    ]);
    expect(shown).toContain(server.host);
    expect(shown).not.toMatch(/hu(%2F|\/)?sh/);
  });

  test("allowedHosts holds at every hop", async () => {
    const storage = await serve(charts);
    const server = await serve(({ url }) => redirect(storage.url + url));
    expect((await failureAt(server.url, "*", { allowedHosts: [server.host] })).remedy).toContain("allowedHosts");
    expect(storage.requests).toEqual([]);
    expect(await versionAt(server.url, "*", { allowedHosts: ["127.0.0.*"] })).toBe("1.1.0");
  });

  test("nothing is read from disk, and nothing is asked for with an unknown value", async () => {
    const file = `file://${join(writeFiles(scratchFolder(), packages), "web-1.0.0.tgz")}`;
    const server = await serve(() => indexOf({ urls: [file] }));
    expect((await failureAt(`${server.url}/${placeholder("x")}`, "*")).remedy).toContain("existing");
    expect(server.requests).toEqual([]);
    for (const url of [file, server.url]) expect((await failureAt(url, "*")).message).toContain("is not an http");
  });
});

test("a version bump that drops an object is reported, and is not rendered offline", async () => {
  const { url } = await serve(charts);
  const release = (version) => ({
    "clusters/prod/web.yaml": [
      source("HelmRepository", "web/charts", { url }),
      helmRelease("web/web", "", {
        chart: { spec: { chart: "web", version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
      }),
    ],
  });
  const check = (offline) =>
    checkChange({ ...bootstrap("prod"), ...release("1.0.0") }, release("^1.1"), { offline, args: ["--no-cache"] });
  expect(await check(false)).toMatchObject({ removals: { "prod ConfigMap/web/b": "deleted" }, findings: [] });
  const { removals, findings } = await check(true);
  expect({ removals, findings }).toEqual({ removals: {}, findings: ["not-rendered HelmRelease/web/web"] });
});
