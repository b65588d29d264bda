import { spawn, type ChildProcess, type ChildProcessWithoutNullStreams } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { CheckError, MachineFault } from "./errors.js";
import { formatBytes, MAX_ERROR_OUTPUT_BYTES, MAX_OUTPUT_BYTES, MEMORY_POLL_MS, PROCESS_TIMEOUT_MS } from "./limits.js";

export interface ProcessOptions {
  cwd?: string;
  /** The whole environment. Default: ours. */
  env?: NodeJS.ProcessEnv;
  input?: string | Buffer;
  timeoutMs?: number;
  maxOutputBytes?: number;
  /** Enforced on Linux only. */
  maxMemoryBytes?: number;
  /** Ends the message about a limit on time or memory. */
  limitAdvice?: string;
  /** What ends the program early. Default: SIGKILL. */
  stopSignal?: NodeJS.Signals;
}

export interface ProcessResult {
  exitCode: number;
  stdout: Buffer;
  stderr: string;
}

/** A failure of the program is a result. Not starting, being killed and passing a limit throw `CheckError`. */
export function runProcess(
  program: string,
  args: readonly string[],
  options: ProcessOptions = {},
): Promise<ProcessResult> {
  const {
    input,
    timeoutMs = PROCESS_TIMEOUT_MS,
    maxOutputBytes = MAX_OUTPUT_BYTES,
    maxMemoryBytes,
    limitAdvice = "",
  } = options;
  const name = basename(program);
  return new Promise((resolve, reject) => {
    const child = startProcess(program, args, options);
    const output: Buffer[] = [];
    let outputBytes = 0;
    let stderr = "";
    let failure: CheckError | undefined;

    const abort = (reason: CheckError) => {
      failure ??= reason;
      stopProcess(child);
      // A grandchild that left the process group would otherwise hold the pipes open.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const deadline = setTimeout(
      () => abort(new MachineFault(`${name} did not finish within ${timeoutMs / 1000} s${limitAdvice}`)),
      timeoutMs,
    );
    const memoryWatch =
      maxMemoryBytes &&
      setInterval(() => {
        if (residentBytes(child) > maxMemoryBytes)
          abort(new MachineFault(`${name} used more than ${formatBytes(maxMemoryBytes)} of memory${limitAdvice}`));
      }, MEMORY_POLL_MS);

    child.on("error", (error) => (failure ??= new CheckError(startFailure(program, error, options.cwd))));
    child.on("close", (exitCode, signal) => {
      clearTimeout(deadline);
      clearInterval(memoryWatch);
      if (failure === undefined && exitCode !== null) resolve({ exitCode, stdout: Buffer.concat(output), stderr });
      else reject(failure ?? new MachineFault(killedBy(name, signal)));
    });
    child.stdout.on("data", (chunk: Buffer) => {
      outputBytes += chunk.length;
      if (outputBytes > maxOutputBytes)
        abort(new CheckError(`${name} printed more than ${formatBytes(maxOutputBytes)}`));
      else output.push(chunk);
    });
    // The end is kept, because programs state their error last.
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      stderr = (stderr + text).slice(-MAX_ERROR_OUTPUT_BYTES);
    });
    child.stdin.end(input);
  });
}

const running = new Map<ChildProcess, NodeJS.Signals>();
let watchingOurExit = false;

/** Starts a program in a process group of its own. The group ends with the program, or with us. */
export function startProcess(
  program: string,
  args: readonly string[],
  { cwd, env, stopSignal = "SIGKILL" }: Pick<ProcessOptions, "cwd" | "env" | "stopSignal">,
): ChildProcessWithoutNullStreams {
  watchOurExit();
  let child: ChildProcessWithoutNullStreams;
  try {
    child = spawn(program, args, { cwd, env, detached: process.platform !== "win32", windowsHide: true });
  } catch (error) {
    throw new CheckError(startFailure(program, error as NodeJS.ErrnoException, cwd));
  }
  if (child.pid !== undefined) running.set(child, stopSignal);
  child.on("exit", () => stopProcess(child));
  // A program may end without reading its input; its exit status tells the rest.
  child.stdin.on("error", () => undefined);
  return child;
}

/** Kills a program from `startProcess` and all that it started. */
export function stopProcess(child: ChildProcess): void {
  const signal = running.get(child);
  if (!running.delete(child) || child.pid === undefined) return;
  try {
    process.kill(-child.pid, signal);
  } catch {
    // The group is already empty, or this is Windows, which has none.
    child.kill(signal);
  }
}

function stopAll(): void {
  for (const child of running.keys()) stopProcess(child);
}

function watchOurExit(): void {
  if (watchingOurExit) return;
  watchingOurExit = true;
  // First in line, so that nothing still writes to the scratch folders when they are removed.
  process.prependListener("exit", stopAll);
  // A signal that nobody handles ends Node without an exit event, and does not reach other process groups.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.prependOnceListener(signal, () => {
      if (process.listenerCount(signal) > 0) return;
      stopAll();
      process.kill(process.pid, signal);
    });
  }
}

function residentBytes({ pid = 0 }: ChildProcess): number {
  try {
    return 1024 * Number(/^VmRSS:\s*(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "latin1"))?.[1] ?? 0);
  } catch {
    return 0;
  }
}

function startFailure(program: string, error: NodeJS.ErrnoException, cwd = "."): string {
  if (!existsSync(cwd)) return `cannot run ${basename(program)}: the folder ${cwd} does not exist`;
  if (error.code === "ENOENT") return `cannot run ${program}: the program was not found`;
  if (error.code === "EACCES") return `cannot run ${program}: it is not executable`;
  return `cannot run ${program}: ${error.code ?? error.message}`;
}

function killedBy(name: string, signal: string | null): string {
  return `${name} was killed by ${signal ?? "a signal"}${signal === "SIGKILL" ? "; the machine may be out of memory" : ""}`;
}
