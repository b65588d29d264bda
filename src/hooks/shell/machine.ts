import { posix } from "node:path";
import { holdsUnknown } from "../../kube/placeholder.js";
import { messageOf } from "../../support/errors.js";
import { runFlux } from "../kubectl/flux.js";
import { runKubectl } from "../kubectl/kubectl.js";
import { SERVICE_ACCOUNT_FOLDER } from "../pod-inputs.js";
import { type CommandResult, NotSimulated, shellWords } from "../program.js";
import type { Step, Trace } from "../trace.js";
import { BUNDLED_TOOLS } from "./bundled-tools.js";
import type { CallSites } from "./call-sites.js";
import type { ContainerFiles } from "./file-system.js";
import { CALL_CHAIN } from "./instrument.js";

export interface Process {
  env: Record<string, string>;
  cwd: string;
  /** A shell only passes it on to the programs of its script. */
  stdin: (use?: { onlyPassedOn?: boolean }) => string;
  /** The simulated second at which `timeout` or the Job's deadline ends it. */
  killedAt: number;
  /** How many shells it runs inside. */
  depth?: number;
}

export type Program = (args: string[], process: Process, machine: Machine) => CommandResult | Promise<CommandResult>;

export const SHELLS = ["bash", "sh", "ash", "dash"];
const CLIENTS = new Map([
  ["kubectl", runKubectl],
  ["flux", runFlux],
]);
const SHELL_COMMANDS = [...BUNDLED_TOOLS, "echo", "printf", "test", "true", "false", "printenv", "pwd"];

/** One container: it starts programs by name, as its kernel and its image would. */
export class Machine {
  constructor(
    readonly trace: Trace,
    readonly sites: CallSites,
    readonly files: ContainerFiles,
    /** The shell gets the whole command line, and a program only its arguments. */
    private readonly image: { shell: Program; programs: Map<string, Program> },
  ) {}

  get programNames(): string[] {
    return [...SHELLS, ...CLIENTS.keys(), ...this.image.programs.keys()];
  }

  start(argv: string[], process: Process): Promise<CommandResult> {
    return this.guard(argv, new Map(Object.entries(process.env)), () => this.dispatch(argv, process));
  }

  /** Runs a program within the limits. What cannot be followed stops the whole run, even behind `|| true`. */
  async guard(
    argv: string[],
    env: Map<string, string>,
    run: () => CommandResult | Promise<CommandResult>,
  ): Promise<CommandResult> {
    try {
      this.trace.startProgram();
      return await run();
    } catch (error) {
      // The shell would turn any exception into status 1, and so into a failure of the hook.
      const reason = error instanceof NotSimulated ? error.message : `the simulation broke off: ${messageOf(error)}`;
      this.trace.stopped ??= { reason, place: this.sites.stepAt(env.get(CALL_CHAIN), shellWords(argv)).place };
      return { stdout: "", stderr: "", exitCode: 1 };
    }
  }

  mustStop({ killedAt }: Process): boolean {
    return this.trace.stopped !== undefined || this.trace.seconds >= killedAt;
  }

  async readFile(path: string): Promise<string> {
    if (!(await this.files.exists(path))) throw new NotSimulated(`it needs ${path}, which no volume provides`);
    const text = await this.files.readFile(path);
    if (holdsUnknown(text)) this.trace.guess ??= { reason: `${path} holds a value that cannot be known offline` };
    return text;
  }

  /** What a filter reads: its files, or else standard input. */
  async readInput(paths: string[], { cwd, stdin }: Process): Promise<string> {
    if (paths.length === 0) return stdin();
    const read = async (path: string) =>
      path === "-" || path === "/dev/stdin" ? stdin() : this.readFile(posix.resolve(cwd, path));
    return (await Promise.all(paths.map(read))).join("");
  }

  private async dispatch(argv: string[], process: Process): Promise<CommandResult> {
    const [path = "", ...args] = argv;
    const file = this.findScript(path, process);
    if (file) return this.runFile(file, args, process);
    const name = posix.basename(path);
    if (SHELLS.includes(name) || SHELL_COMMANDS.includes(name)) return this.image.shell(argv, process, this);

    const step = this.sites.stepAt(process.env[CALL_CHAIN], shellWords([name, ...args]));
    if (CLIENTS.has(name)) return this.runClient(name, args, process, step);
    const program = this.image.programs.get(name);
    if (!program) throw new NotSimulated(`it runs ${path}, which cannot be simulated`);
    const outcome = await program(args, process, this);
    if (step.outputUsed && outcome.unsureOutput)
      this.trace.guess ??= { reason: outcome.unsureOutput, place: step.place };
    return outcome;
  }

  private async runClient(name: string, args: string[], process: Process, step: Step): Promise<CommandResult> {
    const { env } = process;
    this.sites.reach(env[CALL_CHAIN]);
    const outcome = await (CLIENTS.get(name) as typeof runKubectl)(args, {
      trace: this.trace,
      place: step.place,
      env,
      hasToken: this.files.wasWritten(`${SERVICE_ACCOUNT_FOLDER}/token`),
      read: (file) => this.readInput([file], process),
    });
    this.trace.observe(step, outcome, { probe: args.includes("get") && outcome.stderr.includes("(NotFound)") });
    return outcome;
  }

  /** A file that a volume or the script put there, as opposed to a program of the image. */
  private findScript(path: string, { env, cwd }: Process): string | undefined {
    const folders = path.includes("/") ? [cwd] : [...(env.PATH ?? "").split(":"), "/usr/local/bin"];
    return folders.map((folder) => posix.resolve(cwd, folder, path)).find((file) => this.files.wasWritten(file));
  }

  private async runFile(file: string, args: string[], process: Process): Promise<CommandResult> {
    if (this.files.notExecutable.has(file)) {
      const reason = `${file}: Permission denied; its volume needs defaultMode: 0555, or run it with sh`;
      this.trace.failure = { reason, certain: true };
      return { stdout: "", stderr: `${reason}\n`, exitCode: 126 };
    }
    const interpreter = /^#!(.*)/.exec(await this.readFile(file))?.[1] ?? "sh";
    return this.start([...interpreter.trim().split(/\s+/), file, ...args], process);
  }
}
