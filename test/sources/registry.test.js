// Token services, paging and redirects, which the real registry of the conformance tests does not show.
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test, vi } from "vitest";
import { scratchFolder } from "../support/repository.js";
import {
  archive,
  artifactOf,
  basic,
  failureOf,
  redirect,
  serve,
  sha256,
  source,
  useLogins,
  withoutLogins,
} from "../support/sources.js";

withoutLogins();

const TAGS = ["1.0.0", "1.1.0_build", "2.0.0-beta.1", "2.0.0-rc.1", "latest"];
const layerOf = (tag) => archive({ name: tag });
const manifestOf = (tag) => JSON.stringify({ layers: [{ mediaType: "a", digest: sha256(layerOf(tag)) }] });

/** A registry that wants a token, lists two tags a page and keeps its layers on another server. */
async function registry({ login, realm, corrupt } = {}) {
  const storage = await serve(({ url }) =>
    layerOf(corrupt ? "" : TAGS.find((tag) => url.endsWith(sha256(layerOf(tag))))),
  );
  const server = await serve(({ url, headers }) => {
    const { pathname, searchParams } = new URL(url, server.url);
    if (pathname === "/token") {
      const granted =
        searchParams.get("scope") === "repository:team/app:pull" && headers.authorization === (login && basic(login));
      return granted ? JSON.stringify({ token: "granted" }) : { status: 401 };
    }
    if (headers.authorization !== "Bearer granted") {
      return {
        status: 401,
        headers: { "www-authenticate": `Bearer realm="${realm ?? server.url}/token",service="test"` },
      };
    }
    const [, , , , route, name] = pathname.split("/");
    if (route === "blobs") return redirect(storage.url + pathname);
    if (route === "manifests")
      return name === "index"
        ? JSON.stringify({ manifests: [{ digest: sha256(manifestOf("1.0.0")) }] })
        : manifestOf(TAGS.includes(name) ? name : "1.0.0");
    const start = Number(searchParams.get("last"));
    const link = start + 2 < TAGS.length ? `<${pathname}?last=${start + 2}>; rel="next"` : "";
    return { headers: { link }, body: JSON.stringify({ tags: TAGS.slice(start, start + 2) }) };
  });
  return { ...server, storage };
}

async function nameAt({ host }, ref, options) {
  const object = source("OCIRepository", "app", { url: `oci://${host}/team/app`, insecure: true, ref });
  return (await artifactOf(object, { options })).tree.readText("name");
}

const dockerLogin = (host, login) =>
  JSON.stringify({ auths: { [host]: { auth: Buffer.from(login).toString("base64") } } });

test.each([
  [undefined, "latest"],
  [{ tag: "index" }, "1.0.0"],
  [{ semver: "1.x", tag: "latest" }, "1.1.0_build"],
  [{ semver: ">=1.0.0-0" }, "2.0.0-rc.1"],
  [{ semver: ">=1.0.0-0", semverFilter: "(?i)BETA" }, "2.0.0-beta.1"],
  [{ semver: "*", digest: sha256(manifestOf("1.0.0")) }, "1.0.0"],
])("the ref %j", async (ref, expected) => {
  expect(await nameAt(await registry(), ref)).toBe(expected);
});

test("content must have its digest, and a tag cannot name another path", async () => {
  await expect(nameAt(await registry({ corrupt: true }))).rejects.toThrow("does not have the digest");
  const server = await registry();
  await expect(nameAt(server, { digest: sha256("other") })).rejects.toThrow("does not have the digest");
  await expect(nameAt(server, { tag: "../../x" })).rejects.toThrow("neither a tag nor a digest");
});

test.each(["config.json", "registry.json"])(
  "the login in %s buys a token, which stays with the registry",
  async (file) => {
    const server = await registry({ login: "me:hush" });
    useLogins({ [file]: dockerLogin(server.storage.host, "me:hush") });
    expect((await failureOf(nameAt(server))).remedy).toContain("docker login");
    useLogins({ [file]: dockerLogin(`https://${server.host}/v2/`, "me:hush") });
    expect(await nameAt(server)).toBe("latest");
    expect(server.storage.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
  },
);

test("a credential helper is asked for the registry's host", async () => {
  const server = await registry({ login: "me:hush" });
  const folder = useLogins({ "config.json": JSON.stringify({ credHelpers: { [server.host]: "test" } }) });
  const script = `#!/bin/sh\n[ "$1 $(cat)" = "get ${server.host}" ] && echo '{"Username":"me","Secret":"hush"}'\n`;
  writeFileSync(join(folder, "docker-credential-test"), script, { mode: 0o755 });
  vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
  expect(await nameAt(server)).toBe("latest");
});

test("what a login fetched opens from the cache only with the same private key", async () => {
  const [closed, open] = [await registry({ login: "me:hush" }), await registry()];
  const [ref, cacheFolder] = [{ tag: "1.0.0" }, scratchFolder()];
  useLogins({ "config.json": dockerLogin(closed.host, "me:hush") });
  vi.stubEnv("PRUNECHECK_CACHE_KEY", "ours");
  for (const server of [closed, open]) await nameAt(server, ref, { cacheFolder });
  const offline = { cacheFolder, offline: true };
  expect(await nameAt(closed, ref, offline)).toBe("1.0.0");
  vi.stubEnv("PRUNECHECK_CACHE_KEY", "a fork's");
  expect(await nameAt(open, ref, offline)).toBe("1.0.0");
  expect((await failureOf(nameAt(closed, ref, offline))).remedy).toContain("--offline");
});

test("a stale login does not hide what is public", async () => {
  const server = await registry();
  useLogins({ "config.json": dockerLogin(server.host, "me:expired") });
  expect(await nameAt(server)).toBe("latest");
});

test("a token service elsewhere gets the registry's login, and must be allowed", async () => {
  const tokens = await serve(() => JSON.stringify({ access_token: "granted" }));
  const server = await registry({ realm: tokens.url });
  useLogins({
    "config.json": dockerLogin(server.host, "me:hush"),
    "registry.json": dockerLogin(tokens.host, "me:other"),
  });
  expect((await failureOf(nameAt(server, {}, { allowedHosts: [server.host] }))).remedy).toContain("allowedHosts");
  expect(await nameAt(server)).toBe("latest");
  expect(tokens.requests.map(({ authorization }) => authorization)).toEqual([basic("me:hush")]);
});

test("a token service cannot pass the login on by a redirect", async () => {
  const other = await serve(() => JSON.stringify({ token: "granted" }));
  const tokens = await serve(() => ({ ...redirect(other.url), status: 307 }));
  const server = await registry({ realm: tokens.url });
  for (const login of [{ username: "me", password: "hush" }, { identitytoken: "hush" }]) {
    useLogins({ "config.json": JSON.stringify({ auths: { [server.host]: login } }) });
    expect(await nameAt(server)).toBe("latest");
  }
  expect(other.requests).toEqual(Array(2).fill({ path: "/", authorization: undefined }));
});

test("an identity token is exchanged, and never sent as a password", async () => {
  const forms = [];
  const tokens = await serve(async (request) => {
    forms.push({ method: request.method, ...Object.fromEntries(new URLSearchParams(await text(request))) });
    return JSON.stringify({ access_token: "granted" });
  });
  const server = await registry({ realm: tokens.url });
  const stored = { auths: { [server.host]: { auth: btoa("me:"), identitytoken: "hush" } } };
  for (const settings of [stored, { credsStore: "test" }]) {
    const folder = useLogins({ "config.json": JSON.stringify(settings) });
    const script = `#!/bin/sh\necho '{"Username":"<token>","Secret":"hush"}'\n`;
    writeFileSync(join(folder, "docker-credential-test"), script, { mode: 0o755 });
    vi.stubEnv("PATH", folder + delimiter + process.env.PATH);
    expect(await nameAt(server)).toBe("latest");
  }
  const grant = { grant_type: "refresh_token", refresh_token: "hush", client_id: "prunecheck" };
  expect(forms).toEqual(
    Array(2).fill({ method: "POST", ...grant, service: "test", scope: "repository:team/app:pull" }),
  );
  expect(tokens.requests).toEqual(Array(2).fill({ path: "/token", authorization: undefined }));
});
