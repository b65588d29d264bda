import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_ERROR_OUTPUT_BYTES,
  MAX_OUTPUT_BYTES,
  MEMORY_POLL_MS,
  PROCESS_TIMEOUT_MS,
  formatBytes
} from "./chunk-TXLP3H3E.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/support/process.ts
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
function runProcess(program, args, options = {}) {
  const {
    input,
    timeoutMs = PROCESS_TIMEOUT_MS,
    maxOutputBytes = MAX_OUTPUT_BYTES,
    maxMemoryBytes,
    limitAdvice = ""
  } = options;
  const name = basename(program);
  return new Promise((resolve, reject) => {
    const child = startProcess(program, args, options);
    const output = [];
    let outputBytes = 0;
    let stderr = "";
    let failure;
    const abort = (reason) => {
      failure ??= reason;
      stopProcess(child);
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const deadline = setTimeout(
      () => abort(`${name} did not finish within ${timeoutMs / 1e3} s${limitAdvice}`),
      timeoutMs
    );
    const memoryWatch = maxMemoryBytes && setInterval(() => {
      if (residentBytes(child) > maxMemoryBytes)
        abort(`${name} used more than ${formatBytes(maxMemoryBytes)} of memory${limitAdvice}`);
    }, MEMORY_POLL_MS);
    child.on("error", (error) => failure ??= startFailure(program, error, options.cwd));
    child.on("close", (exitCode, signal) => {
      clearTimeout(deadline);
      clearInterval(memoryWatch);
      if (failure === void 0 && exitCode !== null) resolve({ exitCode, stdout: Buffer.concat(output), stderr });
      else reject(new CheckError(failure ?? killedBy(name, signal)));
    });
    child.stdout.on("data", (chunk) => {
      outputBytes += chunk.length;
      if (outputBytes > maxOutputBytes) abort(`${name} printed more than ${formatBytes(maxOutputBytes)}`);
      else output.push(chunk);
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-MAX_ERROR_OUTPUT_BYTES);
    });
    child.stdin.end(input);
  });
}
var running = /* @__PURE__ */ new Map();
var watchingOurExit = false;
function startProcess(program, args, { cwd, env, stopSignal = "SIGKILL" }) {
  watchOurExit();
  let child;
  try {
    child = spawn(program, args, { cwd, env, detached: process.platform !== "win32", windowsHide: true });
  } catch (error) {
    throw new CheckError(startFailure(program, error, cwd));
  }
  if (child.pid !== void 0) running.set(child, stopSignal);
  child.on("exit", () => stopProcess(child));
  child.stdin.on("error", () => void 0);
  return child;
}
function stopProcess(child) {
  const signal = running.get(child);
  if (!running.delete(child) || child.pid === void 0) return;
  try {
    process.kill(-child.pid, signal);
  } catch {
    child.kill(signal);
  }
}
function stopAll() {
  for (const child of running.keys()) stopProcess(child);
}
function watchOurExit() {
  if (watchingOurExit) return;
  watchingOurExit = true;
  process.prependListener("exit", stopAll);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.prependOnceListener(signal, () => {
      if (process.listenerCount(signal) > 0) return;
      stopAll();
      process.kill(process.pid, signal);
    });
  }
}
function residentBytes({ pid = 0 }) {
  try {
    return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0);
  } catch {
    return 0;
  }
}
function startFailure(program, error, cwd = ".") {
  if (!existsSync(cwd)) return `cannot run ${basename(program)}: the folder ${cwd} does not exist`;
  if (error.code === "ENOENT") return `cannot run ${program}: the program was not found`;
  if (error.code === "EACCES") return `cannot run ${program}: it is not executable`;
  return `cannot run ${program}: ${error.code ?? error.message}`;
}
function killedBy(name, signal) {
  return `${name} was killed by ${signal ?? "a signal"}${signal === "SIGKILL" ? "; the machine may be out of memory" : ""}`;
}

// src/support/scratch.ts
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var root;
var count = 0;
function scratchFolder() {
  if (root === void 0) {
    const created = root = realpathSync(mkdtempSync(join(tmpdir(), "prunecheck-")));
    process.once("exit", () => rmSync(created, { recursive: true, force: true, maxRetries: 3 }));
  }
  const folder = join(root, String(count++));
  mkdirSync(folder);
  return folder;
}

export {
  runProcess,
  startProcess,
  stopProcess,
  scratchFolder
};
