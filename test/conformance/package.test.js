// Installs the committed package as users do. It has no dependencies, so no registry is asked.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run } from "../support/cli.js";
import { scratchFolder, writeFiles } from "../support/repository.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const sides = { baseDir: join(root, "examples/coredns/before"), headDir: join(root, "examples/coredns/without-hook") };

async function npm(cwd, ...args) {
  const { exitCode, stderr } = await run("npm", [...args, "--offline"], { cwd });
  expect(exitCode, stderr).toBe(0);
}

async function packed() {
  const folder = scratchFolder();
  await npm(root, "pack", "--pack-destination", folder);
  return join(folder, readdirSync(folder)[0]);
}

test.each([
  ["npm pack", packed],
  ["a git URL", () => `git+${pathToFileURL(root)}`],
])("installed from %s, the command and the library find the blocked removal", async (_name, source) => {
  const cwd = writeFiles(scratchFolder(), { "package.json": '{"type": "module"}' });
  await npm(cwd, "install", await source());

  const args = ["check", "--base-dir", sides.baseDir, "--head-dir", sides.headDir];
  const command = await run(join(cwd, "node_modules/.bin/prunecheck"), args, { cwd });
  expect(command).toMatchObject({ exitCode: 1, stdout: expect.stringContaining("[blocked-removal]") });

  const script = `import { check } from "prunecheck"; console.log((await check(${JSON.stringify(sides)})).removals[0].outcome)`;
  expect((await run(process.execPath, ["--input-type=module", "-e", script], { cwd })).stdout).toBe("blocked\n");
  for (const file of ["types/index.d.ts", "prunecheck.schema.json", "THIRD-PARTY-NOTICES.txt"]) {
    expect(existsSync(join(cwd, "node_modules/prunecheck/dist", file)), file).toBe(true);
  }
});
