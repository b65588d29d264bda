import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { dropGuarded, projectFile } from "../support/ci-jobs.js";
import { prunecheck } from "../support/cli.js";
import { configMap, fleet } from "../support/manifests.js";
import { clone, push } from "../support/pushes.js";
import { commit, git, scratchFolder, writeFiles } from "../support/repository.js";

const DENIED = "deleting ConfigMap/web/guarded would be denied";
const restoreGuarded = { "apps/web/guarded.yaml": fleet["apps/web/guarded.yaml"] };

async function hooked(change) {
  const repository = clone(change);
  await repository.install();
  return repository;
}

test("the hook stops the bad change until its fix is committed", async () => {
  const { cwd, push, remoteRefs } = await hooked(dropGuarded);
  writeFiles(cwd, restoreGuarded);
  const stopped = await push("change");
  expect([stopped.exitCode, remoteRefs()]).toEqual([1, ["main"]]);
  expect(stopped.output).toContain(DENIED);
  expect(stopped.output).toContain("git push --no-verify");
  expect(git(cwd, "status", "--porcelain")).toBe("?? apps/web/guarded.yaml");

  commit(cwd, {});
  expect(await push("HEAD")).toMatchObject({ exitCode: 0, said: ["checking refs/heads/change"] });
  expect(remoteRefs()).toEqual(["change", "main"]);
  expect(await push("change")).toMatchObject({ exitCode: 0, said: [] });
  expect(await push(":change")).toMatchObject({ said: ["refs/heads/change is not checked: it is being deleted"] });
  expect(remoteRefs()).toEqual(["main"]);
});

test("a branch is judged from its merge base, not by its last push or the target's tip", async () => {
  const { cwd, push } = await hooked(dropGuarded);
  await push("--no-verify", "change");
  commit(cwd, { "README.md": "Unrelated.\n" });
  git(cwd, "checkout", "--quiet", "main");
  commit(cwd, { "apps/web/newer.yaml": configMap("web/newer") });
  await push("--no-verify", "main");
  const { exitCode, output } = await push("change");
  expect([exitCode, output]).toEqual([1, expect.stringContaining("1 removal: 1 blocked")]);
});

test("a forced push to the target is judged from the remote's tip", async () => {
  const { cwd, push } = await hooked();
  const labels = fleet["apps/web/guarded.yaml"].metadata.labels;
  commit(cwd, { "apps/web/second.yaml": configMap("web/second", { labels }) });
  expect((await push("change:main")).exitCode).toBe(0);
  const { exitCode, output } = await push("--force", "change~:main");
  expect([exitCode, output]).toEqual([1, expect.stringContaining("deleting ConfigMap/web/second would be denied")]);
});

test("each of several refs is checked or excused, and one bad ref stops them all", async () => {
  const { cwd, push, remoteRefs } = await hooked(dropGuarded);
  git(cwd, "tag", "--annotate", "--message", "Bad", "v2", "change");
  git(cwd, "tag", "v1", "main");
  git(cwd, "tag", "tree", "main^{tree}");
  git(cwd, "branch", "pages", git(cwd, "commit-tree", "-m", "Unrelated", "change^{tree}"));
  git(cwd, "checkout", "--quiet", "-b", "good", "main");
  commit(cwd, { "README.md": "Fine.\n" });
  const { exitCode, said } = await push("v2", "change", "v1", "tree", "pages", "good");
  expect(said).toEqual([
    "checking refs/tags/v2",
    "refs/heads/change is not checked: it is the same change as refs/tags/v2",
    "refs/tags/v1 is not checked: it adds nothing to origin/main",
    "refs/tags/tree is not checked: it does not name a commit",
    "refs/heads/pages is not checked: it shares no history with origin/main",
    "checking refs/heads/good",
  ]);
  expect([exitCode, remoteRefs()]).toEqual([1, ["main"]]);
});

test("the hook works from a subfolder of a linked worktree, pushing to a URL", async () => {
  const { cwd, remote } = await hooked();
  const linked = scratchFolder();
  git(cwd, "worktree", "add", "--quiet", "-b", "linked", linked);
  commit(linked, dropGuarded);
  const { exitCode, output } = await push(join(linked, "apps"), remote, "linked");
  expect([exitCode, output]).toEqual([1, expect.stringContaining(DENIED)]);
});

test("the first push to an empty remote passes", async () => {
  const { cwd } = await hooked();
  const empty = scratchFolder();
  git(empty, "init", "--quiet", "--bare");
  git(cwd, "remote", "remove", "origin");
  git(cwd, "remote", "add", "origin", empty);
  expect((await push(cwd, "origin", "main")).exitCode).toBe(0);
});

test("a change that cannot be checked stops the push, and says how to get past", async () => {
  const { push } = await hooked({ ".prunecheck.yaml": "variant: []\n" });
  const { exitCode, output } = await push("change");
  expect([exitCode, output]).toEqual([1, expect.stringMatching(/\.prunecheck\.yaml:1: [^]*git push --no-verify/)]);
});

describe("without git's own input", () => {
  test("the pre-commit framework's variables name the commit", async () => {
    const { cwd } = clone(dropGuarded);
    const [{ entry }] = parse(projectFile(".pre-commit-hooks.yaml"));
    const env = { PRE_COMMIT: "1", PRE_COMMIT_REMOTE_NAME: "origin", PRE_COMMIT_REMOTE_BRANCH: "refs/heads/change" };
    const hook = (ref) =>
      prunecheck(entry.split(" ").slice(1), { cwd, env: { ...env, PRE_COMMIT_TO_REF: git(cwd, "rev-parse", ref) } });
    expect(await hook("change")).toMatchObject({ exitCode: 1, stdout: expect.stringContaining(DENIED) });
    expect(await hook("main")).toMatchObject({ exitCode: 0, stdout: "" });
  });

  test("other text is refused", async () => {
    const { exitCode, stderr } = await prunecheck(["pre-push"], { cwd: scratchFolder(), input: "a.yaml b.yaml\n" });
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("not what git gives a pre-push hook")]);
  });
});

test("a push stops where the target cannot be told", async () => {
  const { cwd, push, install } = clone(dropGuarded);
  await install("--offline");
  git(cwd, "branch", "-m", "main", "trunk");
  git(cwd, "update-ref", "refs/remotes/origin/trunk", "origin/main");
  for (const ref of ["HEAD", "main"]) git(cwd, "update-ref", "--no-deref", "-d", `refs/remotes/origin/${ref}`);
  expect(await push("change")).toMatchObject({ exitCode: 1, output: expect.stringContaining("--base") });
});
