import { beforeEach, expect, test, vi } from "vitest";
import { githubApi } from "../../src/forges/github/client.js";
import { gitlabApi } from "../../src/forges/gitlab/client.js";
import { proxyFor } from "../../src/support/proxy.js";
import { downloadRelease } from "../../src/tools/download.js";
import { scratchFolder } from "../support/repository.js";
import { artifactOf, basic, failureOf, serve, source, sourcesWith, withoutLogins } from "../support/sources.js";

withoutLogins();
beforeEach(() => {
  for (const name of Object.keys(process.env)) if (/_proxy$/i.test(name)) vi.stubEnv(name, undefined);
});

const gitAt = (url) => artifactOf(source("GitRepository", "a", { url: `${url}/git`, ref: { tag: "a" } }));
const KINDS = ["git", "github", "gitlab", "helm", "tools", "v2"];
const askEverything = ({ url, host }) =>
  Promise.allSettled([
    gitAt(url),
    githubApi(url, "token")("GET", "/github"),
    gitlabApi(url, "JOB-TOKEN", "token")("GET", "/gitlab"),
    sourcesWith().chartAt(`${url}/helm`, "web", "*"),
    downloadRelease("helm", `${url}/tools`, scratchFolder()),
    artifactOf(source("OCIRepository", "a", { url: `oci://${host}/a`, insecure: true })),
  ]);
const askedOf = ({ requests, url }) => requests.map(({ path }) => new URL(path, url).pathname.split("/")[1]).sort();

test.each([
  ["HTTP_PROXY", "no_proxy"],
  ["http_proxy", "NO_PROXY"],
])("%s and %s hold for every request", async (variable, exemption) => {
  const [origin, proxy] = [await serve(() => undefined), await serve(() => undefined)];
  vi.stubEnv(variable, proxy.url);
  await askEverything(origin);
  expect([askedOf(proxy), askedOf(origin)]).toEqual([KINDS, []]);
  vi.stubEnv(exemption, "example.org, 127.0.0.1");
  await askEverything(origin);
  expect([askedOf(proxy), askedOf(origin)]).toEqual([KINDS, KINDS]);
});

test.each([
  ["HTTPS_PROXY", "HTTP/1.1 403 Forbidden\r\n\r\n", undefined],
  ["https_proxy", "HTTP/1.1 502 Bad Gateway\r\n\r\n", true],
  ["HTTPS_PROXY", "", true],
])("%s is asked for a tunnel, and answers %j", async (variable, answer, fault) => {
  const [origin, proxy] = [await serve(() => undefined), await serve(() => undefined)];
  const tunnels = new Set();
  proxy.server.on("connect", ({ url, headers }, socket) => {
    tunnels.add(`${url} ${headers["proxy-authorization"]}`);
    socket.on("error", () => {}).end(answer);
  });
  vi.stubEnv(variable, `me:hush@${proxy.host}`);
  const url = `https://${origin.host}`;
  const failures = await Promise.all([sourcesWith().chartAt(url, "web", "*"), gitAt(url)].map(failureOf));
  expect(failures.map((failure) => [failure.kind, failure.fault])).toEqual(Array(2).fill(["unreachable", fault]));
  expect(tunnels).toContain(`${origin.host} ${basic("me:hush")}`);
  expect(JSON.stringify(failures)).not.toContain("hush");
});

test.each([
  ["*", "a.org", true],
  ["example.org", "charts.example.org", true],
  ["example.org", "badexample.org", false],
  [".Example.org", "example.org", true],
  ["*.example.org", "a.b.example.org", true],
  ["example.org:443", "example.org", true],
  ["example.org:8443", "example.org", false],
  ["10.0.0.0/8", "10.1.2.3", true],
  ["10.0.0.0/8,10.0.0.0/99", "11.1.2.3", false],
  ["::1", "[::1]", true],
])("NO_PROXY=%s exempts %s: %s", (list, host, exempt) => {
  vi.stubEnv("HTTPS_PROXY", "http://proxy");
  vi.stubEnv("NO_PROXY", list);
  expect(proxyFor(new URL(`https://${host}`))).toBe(exempt ? undefined : "http://proxy");
});
