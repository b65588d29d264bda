import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dropGuarded } from "../support/ci-jobs.js";
import { prunecheck } from "../support/cli.js";
import { clone } from "../support/pushes.js";
import { git, scratchFolder, writeFiles } from "../support/repository.js";

const HOOK = ".git/hooks/pre-push";

test("the hook goes where core.hooksPath says, and a second install replaces its flags", async () => {
  const { cwd, install, push } = clone(dropGuarded);
  git(cwd, "config", "core.hooksPath", "my hooks");
  await install("--variant", "nothing");
  const flags = ["--fail-on", "never", "--variant", "{prod,it's $here}", "--no-cache"];
  const { stdout } = await prunecheck(["pre-push", "install", ...flags], { cwd: join(cwd, "apps") });
  expect([stdout, existsSync(join(cwd, HOOK))]).toEqual([expect.stringMatching(/my hooks.pre-push\n$/), false]);
  expect(await push("change")).toMatchObject({ exitCode: 0, output: expect.stringContaining("would be denied") });
});

test("somebody's hook is left as it is, and so is ours once it has been edited", async () => {
  const { cwd, install } = clone();
  const expectKept = async () => {
    const before = readFileSync(join(cwd, HOOK), "utf8");
    const { exitCode, stderr } = await install();
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining('prunecheck pre-push "$@" || exit')]);
    expect(readFileSync(join(cwd, HOOK), "utf8")).toBe(before);
  };
  await install();
  appendFileSync(join(cwd, HOOK), "# Mine now.\n");
  await expectKept();
  writeFiles(cwd, { [HOOK]: "#!/bin/sh\nmake test\n" });
  await expectKept();
});

test("husky's folder gets advice instead of a hook", async () => {
  const { cwd, install } = clone();
  git(cwd, "config", "core.hooksPath", ".husky/_");
  expect(await install()).toMatchObject({ exitCode: 2, stderr: expect.stringContaining(".husky/pre-push") });
  expect(existsSync(join(cwd, ".husky"))).toBe(false);
});

test("a hook folder that other repositories share is pointed out", async () => {
  const home = scratchFolder();
  writeFiles(home, { config: `[core]\nhooksPath = ${home}\n` });
  const env = { GIT_CONFIG_GLOBAL: join(home, "config") };
  const { exitCode, stderr } = await prunecheck(["pre-push", "install"], { cwd: clone().cwd, env });
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("your other repositories")]);
});
