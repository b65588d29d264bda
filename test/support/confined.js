// Runs `check` under a memory cap, with helm and kustomize watched, and requires it to leave nothing behind.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { locate } from "../../src/tools/locate.js";
import { checkRepository } from "./cli.js";
import { git, scratchFolder } from "./repository.js";

const MEMORY_MIB = 512;

/** `beforeHelm` is shell code that runs just before each `helm template`, in its process and folder. */
async function watchedTools(log, beforeHelm = "") {
  const folder = scratchFolder();
  for (const name of ["helm", "kustomize"]) {
    const script = `#!/bin/sh
{ echo "pid $$"; env; } >> '${log}'
if [ "$1" = template ]; then :; ${beforeHelm}
fi
exec '${(await locate(name)).path}' "$@"
`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  return { PRUNECHECK_HELM: join(folder, "helm"), PRUNECHECK_KUSTOMIZE: join(folder, "kustomize") };
}

/** Adds to the result `error`, the message of an exit 2, and `seenByTools`, the environment of each run of a tool. */
export async function checkConfined(repository, { env, beforeHelm, ...options } = {}) {
  const [temporary, log] = [scratchFolder(), join(scratchFolder(), "log")];
  writeFileSync(log, "");
  const confinement = {
    TMPDIR: temporary,
    NODE_OPTIONS: `--max-old-space-size=${MEMORY_MIB}`,
    PRUNECHECK_RENDER_MEMORY: String(MEMORY_MIB),
    PRUNECHECK_CACHE_DIR: scratchFolder(),
    ...(await watchedTools(log, beforeHelm)),
  };
  const result = await checkRepository(repository, { ...options, env: { ...confinement, ...env } });
  const seenByTools = readFileSync(log, "utf8");
  const isRunning = ([, pid]) => existsSync(`/proc/${pid}/exe`);

  expect(result.stderr).not.toMatch(/internal error|^\s+at |goroutine /m);
  expect(result.stderr).not.toContain(temporary);
  expect(readdirSync(temporary)).toEqual([]);
  expect(git(repository, "status", "--porcelain", "--ignored")).toBe("");
  await expect.poll(() => [...seenByTools.matchAll(/^pid (\d+)$/gm)].filter(isRunning)).toEqual([]);
  const error = result.stderr.replace(/^prunecheck: (Building|Rendering|Fetching) .*\n/gm, "");
  return { ...result, error, seenByTools };
}
