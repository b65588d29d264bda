export type ToolName = "helm" | "kustomize";

export interface Tool {
  /** Without a leading `v`. */
  version: string;
  /**
   * Runs the program with a scrubbed environment, without plugins, within the limits on time, output and parallel jobs.
   * A failure of the program is a result; being killed, or passing a limit, throws `CheckError`.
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
