import { spawn } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { repository } from "./repository.js";

export const bundled = (entry) => join(process.env.PRUNECHECK_TEST_FOLDER, "dist", entry);

/** The caller's environment without what a CI system set, and with a cache that the test run owns. */
export function testEnvironment(extra = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(CI$|CI_|GITHUB_|GITLAB_|GIT_|FORCE_COLOR)/.test(name),
  );
  const cache = join(process.env.PRUNECHECK_TEST_FOLDER, "cache");
  return { ...Object.fromEntries(inherited), PRUNECHECK_CACHE_DIR: cache, ...extra };
}

/** Asynchronous, so that a server in the test's own process can answer meanwhile. */
export async function run(program, args, { cwd, env, input = "" } = {}) {
  const child = spawn(program, args, { cwd, env: testEnvironment(env) });
  child.stdin.on("error", () => {}).end(input);
  const exit = new Promise((resolve, reject) => child.on("error", reject).on("close", resolve));
  const [stdout, stderr, exitCode] = await Promise.all([text(child.stdout), text(child.stderr), exit]);
  return { exitCode, stdout, stderr };
}

export const prunecheck = (args, options) => run(process.execPath, [bundled("cli.js"), ...args], options);

export const label = (ref) => [ref.kind, ref.namespace, ref.name].filter(Boolean).join("/");

/** Gives what `check --format json --offline` would, through the library. A new process takes longer than the check. */
async function checkInProcess(cwd) {
  process.env.PRUNECHECK_CACHE_DIR = testEnvironment().PRUNECHECK_CACHE_DIR;
  // A worker is killed, and so cannot remove its scratch folder.
  process.env.TMPDIR = process.env.PRUNECHECK_TEST_FOLDER;
  const { check, CheckError, fails, formatReport } = await import(bundled("index.js"));
  let stderr = "";
  const progress = (line) => (stderr += `prunecheck: ${line}\n`);
  try {
    const report = await check({ cwd, base: "main", offline: true, progress });
    return { exitCode: Number(fails(report, "error")), stdout: formatReport("json", report), stderr };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    progress(error.message);
    return { exitCode: 2, stdout: "", stderr };
  }
}

/**
 * Runs `check` on a repository against main. Besides the report, gives all removals as `{"variant object": outcome}`
 * and all findings as `"rule object"`, so that a test can state the complete result.
 */
export async function checkRepository(cwd, { args = [], env, input, offline = true } = {}) {
  const flags = ["--base", "main", "--format", "json", ...(offline ? ["--offline"] : []), ...args];
  const isPlain = args.length === 0 && !env && offline;
  const result = await (isPlain ? checkInProcess(cwd) : prunecheck(["check", ...flags], { cwd, env, input }));
  if (result.exitCode === 2) return result;
  const report = JSON.parse(result.stdout);
  const removals = report.removals.map(({ variant, object, outcome }) => [`${variant} ${label(object)}`, outcome]);
  const findings = report.findings.map(({ rule, object }) => (object ? `${rule} ${label(object)}` : rule));
  return { ...result, report, removals: Object.fromEntries(removals), findings };
}

export const checkChange = (base, head, options) => checkRepository(repository(base, head), options);
