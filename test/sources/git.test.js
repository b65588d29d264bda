import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { parseGitBase } from "../../src/sources/remote/base-address.js";
import { checkChange } from "../support/cli.js";
import { bootstrap, configMap, kustomization } from "../support/manifests.js";
import { commit, git, scratchFolder } from "../support/repository.js";
import {
  artifactOf,
  failureOf,
  gitBackend,
  guarded,
  pathsIn,
  redirect,
  serve,
  source,
  sourcesWith,
  useLogins,
  withoutLogins,
} from "../support/sources.js";

withoutLogins();

let upstream;
let first;
beforeAll(() => {
  upstream = scratchFolder();
  git(upstream, "init", "--quiet", "--initial-branch", "master");
  first = commit(upstream, {
    name: "first",
    "logo.png": "",
    "deploy/kustomization.yaml": "resources: [objects.yaml]\n",
    "deploy/objects.yaml": [configMap("web/a"), configMap("web/b")],
  });
  git(upstream, "tag", "v1.0.0");
  commit(upstream, { name: "second", "deploy/objects.yaml": configMap("web/a") });
  git(upstream, "tag", "--annotate", "--message", "Release", "v1.1.0");
  git(upstream, "update-ref", "refs/pull/7/head", "HEAD");
  commit(upstream, { name: "third" });
  git(upstream, "branch", "stable");
  commit(upstream, { name: "newest" });
});

async function gitServer(wrap = (answer) => answer) {
  const server = await serve(wrap(gitBackend(upstream)));
  return { ...server, url: `${server.url}/team/app.git` };
}

const fetched = (url, ref, options) => artifactOf(source("GitRepository", "app", { url, ref }), { options });
const nameAt = async (...args) => (await fetched(...args)).tree.readText("name");
const failureAt = (...args) => failureOf(fetched(...args));

describe("a GitRepository", () => {
  test("commit beats name, name semver, semver tag, and tag branch", async () => {
    const { url } = await gitServer();
    const ref = {};
    expect(await nameAt(url, ref)).toBe("newest");
    for (const [field, value, expected] of [
      ["branch", "stable", "third"],
      ["tag", "v1.0.0", "first"],
      ["semver", "1.x", "second"],
      ["name", "refs/heads/master", "newest"],
      ["name", "refs/pull/7/head", "second"],
      ["commit", first, "first"],
    ]) {
      expect(await nameAt(url, Object.assign(ref, { [field]: value }))).toBe(expected);
    }
  });

  test("has ignore rules applied, and no place in the repository under check", async () => {
    const { tree, repositoryPath } = await fetched((await gitServer()).url);
    expect(pathsIn(tree)).toEqual(["deploy/kustomization.yaml", "deploy/objects.yaml", "name"]);
    expect(repositoryPath("name")).toBeUndefined();
  });

  test("a missing ref is broken, a missing repository out of reach", async () => {
    const { url } = await gitServer();
    for (const ref of [
      { branch: "v1.0.0" },
      { tag: "v9" },
      { semver: "9.x" },
      { commit: "1".repeat(40) },
      { commit: "abc" },
    ]) {
      expect((await failureAt(url, ref)).kind).toBe("broken");
    }
    expect((await failureAt(url.replace("team", "nobody"))).kind).toBe("unreachable");
  });

  test("a server that hands out no commit by its id", async () => {
    const { url } = await gitServer();
    useLogins({ gitconfig: "[protocol]\nversion = 0\n" });
    expect(await nameAt(url, { tag: "v1.1.0" })).toBe("second");
  });

  test("a commit is downloaded once; offline, a version tag serves but a branch does not", async () => {
    const { url, requests } = await gitServer();
    const cacheFolder = scratchFolder();
    await Promise.all([{ tag: "v1.0.0" }, { branch: "stable" }].map((ref) => fetched(url, ref, { cacheFolder })));
    requests.length = 0;
    expect(await nameAt(url, { commit: first }, { cacheFolder })).toBe("first");
    expect(await nameAt(url, { tag: "v1.0.0" }, { cacheFolder, offline: true })).toBe("first");
    expect((await failureAt(url, { branch: "stable" }, { cacheFolder, offline: true })).remedy).toContain("--offline");
    expect(requests).toEqual([]);
  });

  test("uses git's credential helper, never prompts, and shows no password", async () => {
    const { url, host } = await gitServer((answer) => guarded("me:hush", answer));
    const asked = join(scratchFolder(), "asked");
    const prompt = join(scratchFolder(), "prompt");
    writeFileSync(prompt, `#!/bin/sh\ntouch ${asked}\n`, { mode: 0o755 });
    vi.stubEnv("GIT_ASKPASS", prompt);
    expect(await failureAt(url)).toMatchObject({ kind: "unreachable", remedy: expect.stringContaining("login") });
    expect(existsSync(asked)).toBe(false);
    expect(JSON.stringify(await failureAt(url.replace("//", "//me:wrong@")))).not.toContain("wrong");
    useLogins({
      gitconfig: `[credential "http://${host}"]\nhelper = "!printf 'username=me\\\\npassword=hush\\\\n' #"\n`,
    });
    expect(await nameAt(url)).toBe("newest");
  });

  test("leaves alone the repository that a git hook names", async () => {
    const other = scratchFolder();
    git(other, "init", "--quiet", "--bare");
    const { url } = await gitServer();
    vi.stubEnv("GIT_DIR", other);
    expect(await nameAt(url)).toBe("newest");
    expect(git(other, "count-objects")).toMatch(/^0 objects/);
  });

  test("follows a redirect, but not under allowedHosts", async () => {
    const moved = await gitServer();
    const old = await serve(({ url }) => redirect(`http://${moved.host}${url}`));
    const url = `${old.url}/team/app.git`;
    expect((await failureAt(url, {}, { allowedHosts: [old.host] })).kind).toBe("unreachable");
    expect(moved.requests).toEqual([]);
    expect(await nameAt(url)).toBe("newest");
  });

  test("refuses local paths, other transports and what looks like an option", async () => {
    const marker = join(scratchFolder(), "ran");
    for (const url of [
      upstream,
      `file://${upstream}`,
      `ext::touch ${marker}`,
      `--upload-pack=touch ${marker}`,
      "ssh://-V/a",
    ]) {
      expect((await failureAt(url)).message).toContain("is not an http, https, ssh or git URL");
    }
    expect((await failureAt((await gitServer()).url, { name: `--upload-pack=touch ${marker}` })).kind).toBe("broken");
    expect(existsSync(marker)).toBe(false);
  });
});

describe("a remote base", () => {
  test.each([
    ["github.com/org/repo/a/b?ref=v1", "https://github.com/org/repo", "a/b", "v1"],
    ["github.com:org/repo", "https://github.com/org/repo", "", undefined],
    ["git@github.com/org/repo.git/a", "git@github.com:org/repo.git", "a", undefined],
    ["ssh://git@github.com:org/repo//a", "git@github.com:org/repo", "a", undefined],
    ["git@host.invalid:group/sub/repo.git//a/?version=v1&timeout=9", "git@host.invalid:group/sub/repo.git", "a", "v1"],
    ["git::https://host.invalid/group/sub/repo//a?ref=x/y", "https://host.invalid/group/sub/repo", "a", "x/y"],
    ["ssh://git@host.invalid:2222/org/repo/a", "ssh://git@host.invalid:2222/org/repo", "a", undefined],
    ["https://host.invalid/org/project/_git/repo/a", "https://host.invalid/org/project/_git/repo", "a", undefined],
  ])("%s", (entry, url, path, ref) => {
    expect(parseGitBase(entry)).toMatchObject({ url, path, ref });
  });

  test("a folder of a repository, by tag, branch, commit or none", async () => {
    const { url } = await gitServer();
    const sources = sourcesWith();
    for (const [entry, expected] of [
      [`${url}//deploy?ref=v1.1.0`, "second"],
      [`${url}/deploy?ref=stable`, "third"],
      [`git::${url}//deploy?ref=${first}`, "first"],
      [url.replace(".git", "/deploy"), "newest"],
    ]) {
      const { tree, path } = await sources.remoteBase(entry);
      expect([await tree.readText("name"), path]).toEqual([expected, "deploy"]);
    }
    await expect(sources.remoteBase(`${url}//../x`)).rejects.toThrow("leaves the repository");
  });

  test("a file, which serves offline if its address holds a version", async () => {
    const { url } = await serve((request) => (request.url.includes("gone") ? undefined : "a: 1\n"));
    const cacheFolder = scratchFolder();
    const read = async (path, offline) => {
      const base = await sourcesWith({ cacheFolder, offline }).remoteBase(url + path);
      return base.tree.readText(base.path);
    };
    for (const path of ["/v1.0.0/all.yaml", "/main/all.yaml", "/install"]) expect(await read(path)).toBe("a: 1\n");
    expect(await read("/v1.0.0/all.yaml", true)).toBe("a: 1\n");
    expect((await failureOf(read("/main/all.yaml", true))).kind).toBe("unreachable");
    expect((await failureOf(read("/gone.yaml"))).message).toContain("status 404");
  });
});

test.each([
  [
    "a GitRepository",
    (url, tag) => ({
      "clusters/prod/app.yaml": [
        source("GitRepository", "app", { url, ref: { tag } }),
        kustomization("app", "./deploy", { sourceRef: { kind: "GitRepository", name: "app" } }),
      ],
    }),
  ],
  [
    "a remote base",
    (url, tag) => ({
      "clusters/prod/app.yaml": kustomization("app", "./app"),
      "app/kustomization.yaml": `resources:\n  - ${url}//deploy?ref=${tag}\n`,
    }),
  ],
])("a newer tag of %s deletes what it no longer holds", async (_name, files) => {
  const { url } = await gitServer();
  const base = { ...bootstrap("prod"), ...files(url, "v1.0.0") };
  const { removals, findings } = await checkChange(base, files(url, "v1.1.0"), { offline: false });
  expect({ removals, findings }).toEqual({ removals: { "prod ConfigMap/web/b": "deleted" }, findings: [] });
});
