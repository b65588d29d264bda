import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { changedPaths } from "../../src/git/changed-paths.ts";
import { openSides } from "../../src/git/sides.ts";
import { writeEntries } from "../../src/git/write-tree.ts";
import { commit, git, repository, scratchFolder, writeFiles } from "../support/repository.js";
import { contents, sidesOf } from "./snapshots.js";

describe("the base", () => {
  const diverged = () => {
    const cwd = repository({ a: "old" }, { b: "mine" });
    git(cwd, "checkout", "--quiet", "main");
    commit(cwd, { later: "theirs" });
    git(cwd, "checkout", "--quiet", "change");
    return cwd;
  };

  test("is the merge base, so that what main gained meanwhile does not look removed", async () => {
    const cwd = diverged();
    const expected = { base: { a: "old" }, head: { a: "old", b: "mine" } };
    expect(await sidesOf({ cwd, base: "main" })).toEqual(expected);
    expect(await sidesOf({ cwd, base: "main", head: "change" })).toEqual(expected);
    expect((await sidesOf({ cwd, base: "main", exactBase: true })).base).toEqual({ a: "old", later: "theirs" });
  });

  test("includes a merge that is under way", async () => {
    const cwd = diverged();
    git(cwd, "merge", "--no-commit", "--no-ff", "main");
    expect((await sidesOf({ cwd, base: "main" })).base).toEqual({ a: "old", later: "theirs" });
  });

  test("defaults to the remote's default branch, else to a local main", async () => {
    const origin = repository({ a: "main" }, { a: "trunk" });
    git(origin, "branch", "--move", "trunk");
    const cwd = scratchFolder();
    git(cwd, "clone", "--quiet", origin, ".");
    expect((await openSides({ cwd, offline: true })).base.label).toBe("origin/trunk");
    expect((await openSides({ cwd: origin })).base.label).toBe("main");
    git(origin, "branch", "--delete", "main");
    await expect(openSides({ cwd: origin })).rejects.toThrow("name the base with --base");
  });
});

describe("the work tree", () => {
  test("holds what a commit of everything would", async () => {
    const cwd = repository({ ".gitignore": "*.log\n", edited: "1", deleted: "1", "app/kept": "1" });
    writeFiles(cwd, { staged: "2" });
    git(cwd, "add", "staged");
    writeFiles(cwd, { edited: "2", deleted: null, 'app/été: "new"\n.yaml': "2", "debug.log": "2" });
    const { base, head } = await openSides({ cwd: join(cwd, "app"), base: "main" });
    expect(changedPaths(base.tree, head.tree)).toEqual(['app/été: "new"\n.yaml', "deleted", "edited", "staged"]);
    const uncommitted = await contents(head);
    const committed = (await openSides({ cwd, base: "main", head: commit(cwd, {}) })).head;
    expect(uncommitted).toEqual(await contents(committed));
    expect(head.tree.id("")).toBe(committed.tree.id(""));
  });

  test("is no change where only core.autocrlf made it differ", async () => {
    const cwd = repository({ a: "1\n2\n" });
    writeFiles(cwd, { a: "1\r\n2\r\n", b: "3\r\n" });
    expect((await sidesOf({ cwd, base: "main" })).head).toEqual({ a: "1\r\n2\r\n", b: "3\r\n" });
    git(cwd, "config", "core.autocrlf", "true");
    expect((await sidesOf({ cwd, base: "main" })).head).toEqual({ a: "1\n2\n", b: "3\n" });
  });

  test("includes what a sparse checkout leaves out", async () => {
    const cwd = repository({ "in/a": "1", "out/b": "2" });
    git(cwd, "sparse-checkout", "set", "in");
    expect(existsSync(join(cwd, "out"))).toBe(false);
    expect((await sidesOf({ cwd, base: "main" })).head).toEqual({ "in/a": "1", "out/b": "2" });
  });

  test("may be a linked one", async () => {
    const cwd = join(scratchFolder(), "linked");
    git(repository({ a: "1" }, { a: "2" }), "worktree", "add", "--quiet", "--detach", cwd, "main");
    writeFiles(cwd, { a: "3" });
    expect(await sidesOf({ cwd, base: "main" })).toEqual({ base: { a: "1" }, head: { a: "3" } });
  });

  test("refuses a file that changes during the run", async () => {
    const cwd = writeFiles(repository({}), { a: "first" });
    const { head } = await openSides({ cwd, base: "main" });
    writeFiles(cwd, { a: "second" });
    await expect(head.tree.read("a")).rejects.toThrow("a: changed while it was being checked");
  });
});

describe("a snapshot", () => {
  test("holds exact bytes, whatever export-ignore and export-subst say", async () => {
    const files = { ".gitattributes": "apps export-ignore\nid export-subst\n", "apps/a": "1", id: "$Format:%H$" };
    expect(await sidesOf({ cwd: repository(files), base: "main", head: "change" })).toEqual({
      base: files,
      head: files,
    });
  });

  test("leaves every file of the repository as it was, the index and refs included", async () => {
    const cwd = writeFiles(repository({ a: "1", touched: "1" }, { a: "2" }), { a: "3", untracked: "1\r\n" });
    // `git status` would write the index anew for this.
    utimesSync(join(cwd, "touched"), 1, 1);
    const state = () =>
      readdirSync(cwd, { recursive: true }).map((path) => {
        const stats = statSync(join(cwd, path));
        return [path, stats.mtimeMs, stats.isFile() && readFileSync(join(cwd, path), "latin1")];
      });
    const before = state();
    await sidesOf({ cwd, base: "main" });
    expect(state()).toEqual(before);
  });

  test("lists symlinks and submodules, and neither follows nor copies them", async () => {
    const outside = writeFiles(scratchFolder(), { private: "not ours" });
    const cwd = repository({ a: "1" });
    symlinkSync(outside, join(cwd, "link"));
    git(cwd, "clone", "--quiet", repository({ inner: "1" }), "vendor");
    const uncommitted = (await openSides({ cwd, base: "main" })).head;
    const committed = (await openSides({ cwd, base: "main", head: commit(cwd, {}) })).head;
    for (const snapshot of [uncommitted, committed]) {
      expect(await contents(snapshot)).toEqual({ a: "1", link: "(symlink)", vendor: "(submodule)" });
      await expect(snapshot.tree.read("link")).rejects.toThrow("link: is a symlink");
      await expect(snapshot.tree.read("vendor")).rejects.toThrow("vendor: is a submodule");
      const copy = scratchFolder();
      await writeEntries(snapshot.tree.all(), copy);
      expect(readdirSync(copy)).toEqual(["a"]);
    }
  });

  test("lists a file that is too large, and fails only whoever reads it", async () => {
    const cwd = repository({ large: Buffer.alloc(64 * 2 ** 20 + 1), small: "1" });
    const { tree } = (await openSides({ cwd, base: "main", head: "main" })).head;
    const [large, small] = await Promise.allSettled([tree.readText("large"), tree.readText("small")]);
    expect(large.reason.message).toBe("large: is larger than 64 MiB, the limit for one file");
    expect(small.value).toBe("1");
  });

  test("comes from a repository with SHA-256 ids, too", async () => {
    const cwd = scratchFolder();
    git(cwd, "init", "--quiet", "--object-format=sha256", "--initial-branch", "main");
    commit(cwd, { a: "1" });
    writeFiles(cwd, { b: "1" });
    const { head } = await openSides({ cwd, base: "main" });
    expect(await contents(head)).toEqual({ a: "1", b: "1" });
    expect(head.tree.id("b")).toBe(head.tree.id("a"));
  });
});

describe("folders", () => {
  test("need no git", async () => {
    const cwd = writeFiles(scratchFolder(), { "old/a": "1", "new/a": "2", "new/.git/config": "", "new/deep/b": "3" });
    mkdirSync(join(cwd, "new/empty"));
    expect(await sidesOf({ cwd, baseDir: "old", headDir: "new" })).toEqual({
      base: { a: "1" },
      head: { a: "2", "deep/b": "3" },
    });
  });

  test("can be compared with a ref, with equal ids for equal files", async () => {
    const cwd = repository({ same: "1", other: "1" });
    const folder = writeFiles(scratchFolder(), { same: "1", other: "2" });
    for (const sides of [{ base: "main", headDir: folder }, { baseDir: folder }]) {
      const { base, head } = await openSides({ cwd, ...sides });
      expect(changedPaths(base.tree, head.tree)).toEqual(["other"]);
    }
  });
});
