import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { Repository } from "../../src/git/repository.ts";
import { highestVersion } from "../../src/git/versions.ts";
import { bundled, testEnvironment } from "../support/cli.js";
import { commit, git, repository, scratchFolder } from "../support/repository.js";
import { contents, sidesOf } from "./snapshots.js";

let origin;

beforeAll(() => {
  origin = repository({ a: "fork" }, { b: "1" });
  commit(origin, { b: "2" });
  git(origin, "checkout", "--quiet", "-b", "release-1.10", "main");
  commit(origin, { a: "1.9" });
  git(origin, "tag", "v1.9.0");
  commit(origin, { a: "1.10" });
  git(origin, "tag", "--annotate", "--message", "Release", "v1.10.0");
  git(origin, "checkout", "--quiet", "main");
  commit(origin, { a: "later" });
  git(origin, "config", "uploadpack.allowFilter", "true");
});

function clone(...flags) {
  const cwd = scratchFolder();
  git(cwd, "clone", "--quiet", "--branch", "change", ...flags, `file://${origin}`, ".");
  return cwd;
}

const SIDES = { base: { a: "fork" }, head: { a: "fork", b: "2" } };

describe("a shallow clone", () => {
  test.each(["main", "origin/main", undefined])("gets the base %s and the history, but no ref", async (base) => {
    const cwd = clone("--depth=1");
    const refs = git(cwd, "for-each-ref");
    expect(await sidesOf({ cwd, base })).toEqual(SIDES);
    expect(git(cwd, "for-each-ref")).toBe(refs);
    expect(existsSync(join(cwd, ".git/FETCH_HEAD"))).toBe(false);
  });

  test("is deepened for an ancestor", async () => {
    expect((await sidesOf({ cwd: clone("--depth=1"), base: "HEAD~1" })).base).toEqual({ a: "fork", b: "1" });
  });

  test("is not deepened offline, and says what to do", async () => {
    await expect(sidesOf({ cwd: clone("--depth=1"), base: "main", offline: true })).rejects.toThrow(
      'unknown git ref "main" (the clone is shallow, and --offline forbids fetching)',
    );
    const cwd = clone("--depth=1", "--no-single-branch");
    await expect(sidesOf({ cwd, base: "main", offline: true })).rejects.toThrow(
      /no merge base in this shallow clone; .*git fetch --unshallow/,
    );
  });

  test("keeps no lock when Ctrl-C ends the fetch", async () => {
    const cwd = clone("--depth=1", "--no-single-branch");
    git(cwd, "config", "remote.origin.uploadpack", "git -c 'uploadpack.packObjectsHook=sleep 600;:' upload-pack");
    const cli = spawn(process.execPath, [bundled("cli.js"), "check", "--base", "main"], {
      cwd,
      env: testEnvironment(),
    });
    const isLocked = () => existsSync(join(cwd, ".git/shallow.lock"));
    await vi.waitUntil(isLocked, 60_000);
    cli.kill("SIGINT");
    await vi.waitFor(() => expect(isLocked()).toBe(false), 20_000);
  });

  test("says what to do when its remote is gone", async () => {
    const cwd = clone("--depth=1", "--no-single-branch");
    git(cwd, "remote", "set-url", "origin", join(cwd, "gone"));
    await expect(sidesOf({ cwd, base: "main" })).rejects.toThrow(/too shallow; .*fetch-depth: 0.*\ncannot fetch/);
  });
});

test("a full clone stays full when it fetches a branch", async () => {
  const cwd = clone("--single-branch");
  expect(await sidesOf({ cwd, base: "main" })).toEqual(SIDES);
  expect(git(cwd, "rev-parse", "--is-shallow-repository")).toBe("false");
});

test("a partial clone fetches the files that it lacks, but not offline", async () => {
  const options = { cwd: clone("--filter=blob:none"), base: "HEAD~1" };
  await expect(sidesOf({ ...options, offline: true })).rejects.toThrow(/^b: cannot be read from git .*--offline/);
  expect((await sidesOf(options)).base).toEqual({ a: "fork", b: "1" });
});

test("a bare repository serves two refs", async () => {
  const cwd = clone("--bare");
  expect(await sidesOf({ cwd, base: "main", head: "change" })).toEqual(SIDES);
  await expect(sidesOf({ cwd, base: "main" })).rejects.toThrow("has no work tree; name a commit with --head");
});

test("a remote's address is given without its credentials", async () => {
  const cwd = repository({});
  git(cwd, "remote", "add", "origin", "https://ci:token@git.example.invalid/fleet.git");
  const opened = await Repository.open(cwd, { offline: true });
  expect(await opened.remoteUrls()).toEqual(["https://git.example.invalid/fleet.git"]);
});

describe("the newest matching ref", () => {
  test.each([[["--depth=1"]], [["--no-tags"]], [[]]])("is found and fetched in a clone made with %j", async (flags) => {
    const cwd = clone(...flags);
    const refs = git(cwd, "for-each-ref");
    const opened = await Repository.open(cwd);
    const newest = await opened.newestMatching("v1.*");
    expect(newest).toEqual({ name: "v1.10.0", commit: git(origin, "rev-parse", "v1.10.0^{commit}") });
    expect(await contents(await opened.snapshot(newest.commit))).toEqual({ a: "1.10" });
    expect((await opened.newestMatching("release-*")).name).toBe("origin/release-1.10");
    expect(await opened.newestMatching("v2.*")).toBeUndefined();
    expect(git(cwd, "for-each-ref")).toBe(refs);
  });

  test("is not looked for on the remote when offline", async () => {
    const opened = await Repository.open(clone("--depth=1"), { offline: true });
    expect(await opened.newestMatching("v1.*")).toBeUndefined();
  });

  test.each([
    ["1.3.10", ["1.3.9", "1.3.10", "1.3.2"]],
    ["v1.2.0", ["v1.3.0-rc.1", "v1.2.0"]],
    ["v1.3.0-rc.10", ["v1.3.0-rc.2", "v1.3.0-rc.10"]],
    ["release-2026-10", ["release-2026-9", "release-2026-10"]],
  ])("is %s among %j", (name, tags) => {
    const refs = tags.map((tag) => ({ name: `refs/tags/${tag}`, commit: tag }));
    expect(highestVersion(refs, "*")).toEqual({ name, commit: name });
  });
});
