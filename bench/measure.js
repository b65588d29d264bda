import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const REPORT_MEMORY = `process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))`;

/** Runs a program to its end. Exit codes above `worst` stop the benchmark: a failed run has no meaningful time. */
export function timed(program, args, { worst = 0, ...options } = {}) {
  const start = performance.now();
  const result = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 30, ...options });
  const seconds = (performance.now() - start) / 1000;
  if (!(result.status !== null && result.status <= worst)) {
    throw new Error(`${program} ${args.join(" ")} failed: ${result.error?.message ?? result.stderr}`);
  }
  return { ...result, seconds };
}

export const git = (cwd, ...args) =>
  timed("git", ["-c", "user.name=bench", "-c", "user.email=bench@example.invalid", ...args], { cwd }).stdout;

export function prunecheck(args, { cwd, cache }) {
  const env = { ...process.env, PRUNECHECK_CACHE_DIR: cache };
  const flags = ["--import", `data:text/javascript,${REPORT_MEMORY}`];
  const result = timed(process.execPath, [...flags, CLI, ...args], { cwd, env, worst: 1 });
  return { ...result, mebibytes: Number(/^peak (\d+)$/m.exec(result.stderr)[1]) / 1024 };
}

export function median(runs, measure) {
  const results = Array.from({ length: runs }, (_, index) => measure(index));
  return results.sort((a, b) => a.seconds - b.seconds)[Math.floor(runs / 2)];
}

export function startUp() {
  const [bare, version] = [
    ["-e", "0"],
    [CLI, "--version"],
  ].map((args) => median(21, () => timed(process.execPath, args)));
  return { bare, version };
}
