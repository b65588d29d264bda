import { type ChildProcess, type ChildProcessWithoutNullStreams } from "node:child_process";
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
export declare function runProcess(program: string, args: readonly string[], options?: ProcessOptions): Promise<ProcessResult>;
/** Starts a program in a process group of its own. The group ends with the program, or with us. */
export declare function startProcess(program: string, args: readonly string[], { cwd, env, stopSignal }: Pick<ProcessOptions, "cwd" | "env" | "stopSignal">): ChildProcessWithoutNullStreams;
/** Kills a program from `startProcess` and all that it started. */
export declare function stopProcess(child: ChildProcess): void;
