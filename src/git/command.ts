import { CheckError } from "../support/errors.js";
import { runProcess, type ProcessOptions, type ProcessResult } from "../support/process.js";
import { proxyEnvironment } from "../support/proxy.js";

// Git sets these for its hooks. They would pin every command to that repository and misplace its root.
const PINS_A_REPOSITORY =
  /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|SHALLOW_FILE)$/;

type RunOptions = Pick<ProcessOptions, "input" | "timeoutMs">;

/** Runs git in one folder, with the user's configuration and credentials but never a prompt. */
export class Git {
  readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly cwd: string,
    readonly offline: boolean,
  ) {
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PINS_A_REPOSITORY.test(name))),
      ...proxyEnvironment(),
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      // A partial clone would otherwise fetch missing objects by itself.
      ...(offline && { GIT_ALLOW_PROTOCOL: "none" }),
    };
  }

  run(args: string[], options?: RunOptions): Promise<ProcessResult> {
    // SIGKILL would leave git's lock files in the user's repository.
    return runProcess("git", args, { cwd: this.cwd, env: this.env, stopSignal: "SIGTERM", ...options });
  }

  async output(args: string[], options?: RunOptions): Promise<string> {
    const { exitCode, stdout, stderr } = await this.run(args, options);
    if (exitCode !== 0) throw new CheckError(`git ${args[0] ?? ""} failed: ${gitMessage(stderr)}`);
    return stdout.toString();
  }

  async lines(args: string[], options?: RunOptions): Promise<string[]> {
    return (await this.output(args, options)).split("\n").filter(Boolean);
  }

  /** For questions that git answers with "no" by failing. */
  async answer(args: string[]): Promise<string | undefined> {
    const { exitCode, stdout } = await this.run(args);
    return exitCode === 0 ? stdout.toString().trim() : undefined;
  }
}

export function gitMessage(stderr: string): string {
  return withoutCredentials(stderr.replace(/^(fatal|error): /gm, "").trim());
}

/** CI systems put their token into the remote's URL. */
export function withoutCredentials(text: string): string {
  return text.replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
}
