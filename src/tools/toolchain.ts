import { availableParallelism, totalmem } from "node:os";
import { getOrCreate } from "../support/collections.js";
import { CheckError, MachineFault } from "../support/errors.js";
import { MIB } from "../support/limits.js";
import { type ProcessResult, runProcess } from "../support/process.js";
import type { Progress } from "../support/progress.js";
import type { ToolName } from "./catalog.js";
import { scrubbedEnvironment } from "./environment.js";
import { JobQueue } from "./job-queue.js";
import { MAX_RENDER_OUTPUT_BYTES, renderLimits } from "./limits.js";
import { locate, type Located } from "./locate.js";

export interface Tool {
  /** Without a leading `v`. */
  version: string;
  /**
   * Runs the program with a scrubbed environment, without plugins, within the limits on time, output and parallel jobs.
   * A failure of the program is a result; being killed, or lacking time, memory or disk space, throws `MachineFault`.
   */
  run(args: string[], options: ToolRunOptions): Promise<ToolResult>;
}

export interface ToolRunOptions {
  cwd: string;
  input?: string;
  /** Added to the scrubbed environment. */
  env?: Record<string, string>;
  /** Among waiting runs, the highest starts first. */
  priority?: number;
  /** The bytes that the run should need. The program collects garbage as often as it takes to stay below them. */
  memoryGoal?: number;
}

export interface ToolResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

/** Finds, and if need be installs, each program on first use. */
export interface Toolchain {
  get(name: ToolName): Promise<Tool>;
}

export interface ToolchainOptions {
  offline?: boolean;
  /** How many processes run at once. Default: the number of cores. */
  jobs?: number;
  progress?: Progress;
}

export function openToolchain(options: ToolchainOptions = {}): Toolchain {
  const { jobs = availableParallelism() } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new CheckError(`--jobs must be a whole number from 1, not ${jobs}`);
  const queue = new JobQueue(jobs);
  const limits = { ...renderLimits(), maxOutputBytes: MAX_RENDER_OUTPUT_BYTES };
  const share = memoryShare(jobs, limits.maxMemoryBytes);
  const tools = new Map<ToolName, Promise<Tool>>();

  const open = async (name: ToolName): Promise<Tool> => {
    const { path, version } = await findOrInstall(name, options);
    const run: Tool["run"] = (args, { cwd, input, env, priority = 0, memoryGoal = share }) =>
      queue.run(priority, async () => {
        const environment = { ...scrubbedEnvironment(), ...garbageCollection(Math.min(memoryGoal, share)), ...env };
        const result = await runProcess(path, args, { cwd, input, env: environment, ...limits });
        requireSoundMachine(name, result);
        return { ...result, stdout: result.stdout.toString() };
      });
    return { version, run };
  };
  return { get: (name) => getOrCreate(tools, name, () => open(name)) };
}

/** How Go's runtime reports that it got no memory or thread, and how the system's errors end a message. */
const SHORTAGE =
  /^fatal error: (?!stack overflow).*|^runtime(?:\/cgo)?: (?:out of memory|failed to create new OS thread|pthread_create failed)|(?<=: )(?:no space left on device|disk quota exceeded|file too large|too many open files|cannot allocate memory|input\/output error)$/m;

/** What a shell exits with, when it wraps a program that gets SIGKILL. */
const KILLED = 137;

function requireSoundMachine(name: ToolName, { exitCode, stderr }: ProcessResult): void {
  if (exitCode === KILLED) throw new MachineFault(`${name} was killed; the machine may be out of memory`);
  const shortage = exitCode === 0 ? undefined : SHORTAGE.exec(stderr)?.[0];
  // A chart's own message may hold such a line beside a Secret's value, so only known words are passed on.
  const words = shortage?.startsWith("fatal error") ? "it crashed, most likely out of memory" : shortage;
  if (words) throw new MachineFault(`${name} could not run on this machine: ${words}`);
}

async function findOrInstall(name: ToolName, { offline, progress }: ToolchainOptions): Promise<Located> {
  const found = await locate(name);
  if (found && "problem" in found) throw new CheckError(found.problem);
  if (found) return found;
  if (offline)
    throw new CheckError(
      `${name} was not found, and --offline forbids installing it; run "prunecheck tools install" first`,
    );
  const { install } = await import("./install.js");
  return install(name, progress);
}

function memoryShare(jobs: number, maxMemoryBytes: number): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return Math.min(maxMemoryBytes / 2, Math.max(512 * MIB, memory / 2 / jobs));
}

/** Go collects garbage rarely, which renders faster, until a process nears the goal. */
function garbageCollection(goal: number): Record<string, string> {
  return { GOGC: "400", GOMEMLIMIT: `${Math.ceil(goal / MIB)}MiB` };
}
