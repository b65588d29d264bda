import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  HttpError
} from "./chunk-RPXYYYOI.js";
import {
  FIRST_RETRY_MS,
  MAX_ATTEMPTS,
  MAX_ERROR_OUTPUT_BYTES,
  MAX_OUTPUT_BYTES,
  MAX_RETRY_AFTER_MS,
  MEMORY_POLL_MS,
  PROCESS_TIMEOUT_MS,
  formatBytes
} from "./chunk-V45CDERN.js";
import {
  CheckError,
  MachineFault
} from "./chunk-3PIFTTRJ.js";
import {
  getOrCreate
} from "./chunk-KYHRI3RB.js";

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
      () => abort(new MachineFault(`${name} did not finish within ${timeoutMs / 1e3} s${limitAdvice}`)),
      timeoutMs
    );
    const memoryWatch = maxMemoryBytes && setInterval(() => {
      if (residentBytes(child) > maxMemoryBytes)
        abort(new MachineFault(`${name} used more than ${formatBytes(maxMemoryBytes)} of memory${limitAdvice}`));
    }, MEMORY_POLL_MS);
    child.on("error", (error) => failure ??= new CheckError(startFailure(program, error, options.cwd)));
    child.on("close", (exitCode, signal) => {
      clearTimeout(deadline);
      clearInterval(memoryWatch);
      if (failure === void 0 && exitCode !== null) resolve({ exitCode, stdout: Buffer.concat(output), stderr });
      else reject(failure ?? new MachineFault(killedBy(name, signal)));
    });
    child.stdout.on("data", (chunk) => {
      outputBytes += chunk.length;
      if (outputBytes > maxOutputBytes)
        abort(new CheckError(`${name} printed more than ${formatBytes(maxOutputBytes)}`));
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

// src/support/retries.ts
import { setTimeout as sleep } from "node:timers/promises";
var Retries = class {
  pauses = /* @__PURE__ */ new Map();
  /** The message of the `HttpError` that ends the attempts completes a sentence about the host. */
  async run(host, attempt) {
    const pause = getOrCreate(this.pauses, host, () => ({ until: 0, total: 0 }));
    for (let count2 = 1; ; count2++) {
      while (pause.until > Date.now()) await sleep(pause.until - Date.now());
      try {
        return await attempt();
      } catch (error) {
        if (!(error instanceof HttpError) || error.kind !== "passing") throw error;
        if (count2 === MAX_ATTEMPTS) throw new HttpError("passing", `failed ${count2} times: ${error.message}`);
        const { retryAfterMs = 0 } = error.details;
        const now = Date.now();
        const added = Math.max(0, now + retryAfterMs - Math.max(now, pause.until));
        if (pause.total + added > MAX_RETRY_AFTER_MS) {
          const wait = `asks for a pause of ${Math.ceil(retryAfterMs / 1e3)} s`;
          throw new HttpError("passing", `answered ${error.message} and ${wait}, which is not waited for`);
        }
        pause.total += added;
        pause.until = Math.max(pause.until, now + retryAfterMs);
      }
      await sleep(FIRST_RETRY_MS * count2 ** 2);
    }
  }
};

export {
  runProcess,
  startProcess,
  stopProcess,
  scratchFolder,
  Retries
};
