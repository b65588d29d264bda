import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { openSides } from "../../src/git/sides.ts";
import { checkRepository, prunecheck } from "../support/cli.js";
import { fleet, kustomization } from "../support/manifests.js";
import { commit, git, repository, scratchFolder } from "../support/repository.js";

let cwd;

beforeAll(() => {
  cwd = repository(fleet);
  git(cwd, "branch", "unrelated", git(cwd, "commit-tree", "-m", "Unrelated", "HEAD^{tree}"));
});

const check = (args, options) => prunecheck(["check", "--offline", ...args], { cwd, ...options });
const refusal = (message) => ({ exitCode: 2, stdout: "", stderr: `prunecheck: ${message}\n` });

test.each([
  [{ base: "mian" }, 'unknown git ref "mian"; did you mean "main"?'],
  [{ base: "main", head: "HEAD~9" }, 'unknown git ref "HEAD~9"'],
  [{ base: "main..change" }, 'unknown git ref "main..change"'],
  [{ base: "" }, '"" is not a valid git ref'],
  [{ base: "1".repeat(40) }, `this clone lacks the commit ${"1".repeat(40)}, and --offline forbids fetching it`],
  [{ base: "unrelated" }, '"unrelated" and "HEAD" have no merge base: they share no history'],
  [{ base: "main", baseDir: "." }, "give either --base or --base-dir, not both"],
])("%j is refused in one line", async (sides, message) => {
  await expect(openSides({ cwd, offline: true, ...sides })).rejects.toMatchObject({ name: "CheckError", message });
});

test("a ref that looks like an option never reaches git", async () => {
  expect(await check(["--base=--output=written"])).toEqual(refusal('"--output=written" is not a valid git ref'));
  expect(existsSync(join(cwd, "written"))).toBe(false);
});

test("a folder that is missing is named", async () => {
  await expect(openSides({ cwd, baseDir: "gone" })).rejects.toThrow(`the folder ${join(cwd, "gone")} does not exist`);
});

test("outside a repository, each command names its own way out", async () => {
  const outside = scratchFolder();
  const message = (way) => refusal(`${outside} is not a git repository; run inside one, or ${way}`);
  expect(await check([], { cwd: outside })).toEqual(message("compare two folders with --base-dir and --head-dir"));
  expect(await prunecheck(["render"], { cwd: outside })).toEqual(message("name a folder with --head-dir"));
  expect(await prunecheck(["init"], { cwd: outside })).toEqual(message("name a folder with --dir"));
});

test("a missing git is named", async () => {
  expect(await check([], { env: { PATH: "" } })).toEqual(refusal("cannot run git: the program was not found"));
});

test("the variables that git sets for its hooks do not misplace the root", async () => {
  const env = { GIT_DIR: join(cwd, ".git"), GIT_INDEX_FILE: join(cwd, "no-index") };
  expect(await checkRepository(join(cwd, "apps"), { env })).toMatchObject({ exitCode: 0, findings: [] });
});

test("a unit in a submodule is not rendered, which matters once the submodule moves", async () => {
  const folder = repository({ ...fleet, "clusters/prod/vendor.yaml": kustomization("vendor", "./vendor/app") });
  git(folder, "clone", "--quiet", repository({ "app/a.yaml": "" }), "vendor");
  git(folder, "branch", "--force", "main", commit(folder, {}));
  const untouched = await checkRepository(folder);
  expect(untouched.findings).toEqual([]);
  expect(untouched.report.variants[0].coverage.notRendered).toMatchObject([
    { object: { name: "vendor" }, reason: expect.stringContaining("submodule") },
  ]);
  commit(join(folder, "vendor"), { "app/a.yaml": null });
  expect((await checkRepository(folder)).findings).toEqual(["not-rendered Kustomization/flux-system/vendor"]);
});
