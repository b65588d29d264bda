import { join } from "node:path";
import { expect, test } from "vitest";
import { dnsLeavesKubeadm, platform } from "../support/manifests.js";
import { repository } from "../support/repository.js";
import { installed, machine, PINNED } from "../tools/machine.js";

test("micromamba installs the pinned programs, and they render with nothing else on PATH", async () => {
  const { home, run } = machine({}, ["git", "micromamba"]);
  const { exitCode, stderr } = await run(["tools", "install"]);
  expect(stderr.match(/Installing .* from \S+/g)).toEqual(
    Object.entries(PINNED).map(([name, version]) => `Installing ${name} ${version} from conda-forge`),
  );
  expect(exitCode, stderr).toBe(0);
  const tools = JSON.parse((await run(["tools", "status", "--format", "json"])).stdout);
  for (const [name, version] of Object.entries(PINNED)) {
    expect(tools[name]).toMatchObject({ path: join(home, installed(name)), version, source: "tools folder" });
  }
  const checked = await run(["check", "--base", "main", "--offline"], { cwd: repository(platform, dnsLeavesKubeadm) });
  expect(checked).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("[blocked-removal]") });
});
