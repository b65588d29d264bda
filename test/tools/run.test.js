import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { runProcess } from "../../src/support/process.ts";
import { JobQueue } from "../../src/tools/job-queue.ts";
import { openToolchain } from "../../src/tools/toolchain.ts";
import { bundled, testEnvironment } from "../support/cli.js";
import { platform } from "../support/manifests.js";
import { git, repository } from "../support/repository.js";
import { machine, program } from "./machine.js";

const CHECK = ["check", "--base", "main", "--offline", "--variant", "rke2"];
const WAITS = 'sleep 600 & echo $! > "$0.pid"; wait';

/** A machine whose helm runs this script in place of a render. */
const withHelm = (script) => machine({ "bin/helm": program("4.0.0", script) }, ["git", "sleep", "env"]);

/** A killed process may stay a zombie where nothing reaps orphans. */
async function expectEnded(pid) {
  const state = async () => (await runProcess("ps", ["-o", "stat=", "-p", pid])).stdout.toString().trim();
  await vi.waitFor(async () => expect(await state()).toMatch(/^(Z|$)/), 30_000);
}

const childOf = (home) => readFileSync(join(home, "bin/helm.pid"), "utf8").match(/^\d+(?=\n)/)[0];

test("helm sees no token and not the user's kubeconfig", async () => {
  const { home, run } = withHelm('env > "$0.env"');
  const env = { GH_TOKEN: "private-1", KUBECONFIG: "/private-2", HELM_PLUGINS: "/private-3", HOME: "/private-4" };
  await run(CHECK, { cwd: repository(platform), env });
  const seen = readFileSync(join(home, "bin/helm.env"), "utf8");
  expect(seen).toMatch(/^KUBECONFIG=/m);
  expect(seen).not.toContain("private-");
});

test("a killed helm ends the check, and is not remembered as a broken chart", async () => {
  const { run } = withHelm('[ -e "$0.killed" ] || { : > "$0.killed"; kill -9 $$; }');
  const cwd = repository(platform);
  const { exitCode, stderr } = await run(CHECK, { cwd });
  expect(exitCode).toBe(2);
  expect(stderr).toContain("helm was killed by SIGKILL; the machine may be out of memory");
  expect((await run(CHECK, { cwd })).exitCode).toBe(0);
});

test("a render that never ends is stopped", async () => {
  const { run } = withHelm(WAITS);
  const { exitCode, stderr } = await run(CHECK, { cwd: repository(platform), env: { PRUNECHECK_RENDER_TIMEOUT: "1" } });
  expect(exitCode).toBe(2);
  expect(stderr).toContain("helm did not finish within 1 s");
});

test("a limit that is no number is refused", () => {
  machine().enter({ PRUNECHECK_RENDER_MEMORY: "4G" });
  expect(openToolchain).toThrow('PRUNECHECK_RENDER_MEMORY must be a positive number of MiB, not "4G"');
});

test("Ctrl-C leaves no process and no folder, and the repository as it was", async () => {
  const { home, env } = withHelm(WAITS);
  const cwd = repository(platform);
  const cli = spawn(process.execPath, [bundled("cli.js"), ...CHECK], { cwd, env: testEnvironment(env) });
  const pid = await vi.waitFor(() => childOf(home), 60_000);
  cli.kill("SIGINT");
  expect(await once(cli, "exit")).toEqual([130, null]);
  await expectEnded(pid);
  expect(readdirSync(join(home, "tmp"))).toEqual([".keep"]);
  expect(git(cwd, "status", "--porcelain", "--ignored")).toBe("");
});

describe("a process", () => {
  test("that fails is a result, also when it leaves its input unread", async () => {
    const result = await runProcess("sh", ["-c", "echo out; echo err >&2; exit 3"], { input: Buffer.alloc(2 ** 20) });
    expect(result).toEqual({ exitCode: 3, stdout: Buffer.from("out\n"), stderr: "err\n" });
  });

  test("that prints without end is stopped", async () => {
    await expect(runProcess("yes", [], { maxOutputBytes: 2 ** 20 })).rejects.toThrow("yes printed more than 1 MiB");
  });

  test.runIf(process.platform === "linux")("that takes too much memory is stopped", async () => {
    const script = "const held = Buffer.alloc(2 ** 27, 1); setInterval(() => held, 1000)";
    await expect(runProcess(process.execPath, ["-e", script], { maxMemoryBytes: 2 ** 27 })).rejects.toThrow(
      "used more than 128 MiB of memory",
    );
  });

  test("that cannot start says why", async () => {
    await expect(runProcess(import.meta.filename, [])).rejects.toThrow("it is not executable");
    await expect(runProcess("sh", [], { cwd: "/no/folder" })).rejects.toThrow("the folder /no/folder does not exist");
  });
});

test("jobs start by priority, never more than allowed, and a failure frees its place", async () => {
  const queue = new JobQueue(2);
  const started = [];
  let [running, most] = [0, 0];
  const job = (name) => async () => {
    started.push(name);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running--;
    throw new Error(name);
  };
  await Promise.allSettled(
    Object.entries({ a: 0, b: 5, c: 0, d: 9, e: 5 }).map(([name, rank]) => queue.run(rank, job(name))),
  );
  expect({ started, most }).toEqual({ started: ["d", "b", "e", "a", "c"], most: 2 });
});
