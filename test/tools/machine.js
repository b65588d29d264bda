import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { CATALOG } from "../../src/tools/catalog.ts";
import { prunecheck } from "../support/cli.js";
import { scratchFolder, writeFiles } from "../support/repository.js";

export const PINNED = { helm: CATALOG.helm.pinned, kustomize: CATALOG.kustomize.pinned };

/** A stand-in that prints this version, and runs `otherwise` for any other command. */
export const program = (version, otherwise = "") =>
  `#!/bin/sh\nif [ "$1" = version ]; then echo v${version}; exit; fi\n${otherwise}\n`;

export const realPath = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

/** A home with an empty tools folder, and a PATH that holds only the `real` programs and what `files` puts in `bin/`. */
export function machine(files = {}, real = ["git"]) {
  const home = writeFiles(scratchFolder(), { "bin/.keep": "", "tmp/.keep": "", ...files });
  for (const path of Object.keys(files)) chmodSync(join(home, path), 0o755);
  for (const name of real) symlinkSync(realPath(name), join(home, "bin", name));
  const ours = ["HELM", "KUSTOMIZE", "HELM_MIRROR", "KUSTOMIZE_MIRROR", "TOOLS_DIR"];
  const env = {
    ...Object.fromEntries(ours.map((name) => [`PRUNECHECK_${name}`, undefined])),
    PATH: join(home, "bin"),
    TMPDIR: join(home, "tmp"),
    PRUNECHECK_CACHE_DIR: join(home, "cache"),
  };
  const run = (args, options = {}) => prunecheck(args, { cwd: home, ...options, env: { ...env, ...options.env } });
  /** Makes it the machine of this process, until the test ends. */
  const enter = (extra) => {
    for (const [name, value] of Object.entries({ ...env, ...extra })) vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());
  };
  return { home, env, run, enter };
}

/** Where `machine` has its tools folder's copy of a program. */
export const installed = (name) => `cache/tools/${name}-${PINNED[name]}/${name}`;
