import type { Refusal, Request, Response } from "../../cluster/request.js";
import { formatRef, type KubeObject } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { type Arguments, CommandError } from "../arguments.js";
import { type CommandResult, printed, NotSimulated } from "../program.js";
import type { ScriptPlace } from "../run.js";
import type { Trace } from "../trace.js";

/** What a client of the API finds around it in the container. */
export interface Surroundings {
  trace: Trace;
  place: ScriptPlace;
  env: Record<string, string>;
  /** The ServiceAccount's token is mounted. */
  hasToken: boolean;
  /** Reads a file; `-` is standard input. */
  read: (path: string) => Promise<string>;
}

export interface Subcommand {
  /** In the form that `Arguments` takes. */
  flags: string;
  /** `words` are the arguments after the subcommand's name that are not flags. */
  run: (call: Invocation, words: string[]) => Promise<void> | void;
}

/** One run of kubectl or flux: its arguments, its requests and what it prints. */
export class Invocation {
  private readonly outcome = printed();
  private failsSurely = false;

  constructor(
    readonly args: Arguments,
    readonly namespace: string,
    readonly surroundings: Surroundings,
  ) {}

  get trace(): Trace {
    return this.surroundings.trace;
  }

  get dryRun(): "client" | "server" | undefined {
    const mode = this.args.text("dry-run") ?? "none";
    if (mode === "none" || mode === "false") return undefined;
    if (mode === "client" || mode === "true") return "client";
    if (mode === "server") return mode;
    throw new CommandError(`error: Invalid dry-run value (${mode}). Must be "none", "server", or "client".`);
  }

  get failed(): boolean {
    return this.outcome.exitCode !== 0;
  }

  async run(action: () => Promise<void> | void): Promise<CommandResult> {
    try {
      await action();
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      this.fail(error.message);
    }
    if (holdsUnknown(this.outcome.stdout)) this.unsureOutput("it reads a value that cannot be known offline");
    return this.failsSurely ? { ...this.outcome, unsureStatus: undefined } : this.outcome;
  }

  send(request: Request): Promise<Response> {
    const { env, hasToken, place } = this.surroundings;
    if (env.KUBECONFIG) throw new NotSimulated("it sets KUBECONFIG, so it may talk to another cluster");
    if (!hasToken) {
      throw new CommandError("the API server cannot be reached, because the ServiceAccount's token is not mounted");
    }
    const target = "ref" in request ? request.ref : request.verb === "list" && request.namespace;
    if (holdsUnknown(target)) throw new NotSimulated("it names an object by a value that cannot be known offline");
    return this.trace.send(request, place);
  }

  /** Sends a request, and fails the command if it is refused. */
  async attempt(request: Request): Promise<KubeObject[] | undefined> {
    const response = await this.send(request);
    if (response.ok) return response.objects;
    this.refused(request, response);
    return undefined;
  }

  refused(request: Request, { reason, message }: Refusal): void {
    const unsure = reason === "NotFound" ? this.doubtAbsence(request) : undefined;
    this.fail(`Error from server (${reason === "Denied" ? "Forbidden" : reason}): ${message}`, unsure);
  }

  /** For an object that was not found: why the real cluster may have it all the same. */
  doubtAbsence(request: Request): string | undefined {
    if (!("ref" in request) || this.trace.isSurelyAbsent(request.ref)) return undefined;
    const reason = `it depends on whether ${formatRef(request.ref)} exists, which is not in Git; if it does, add it to "existing"`;
    this.unsureOutput(reason);
    return reason;
  }

  print(text: string): void {
    this.outcome.stdout += text;
  }

  warn(line: string): void {
    this.outcome.stderr += `${line}\n`;
  }

  /** Records an error and lets the command go on with its other objects. */
  fail(message: string, unsure?: string): void {
    this.warn(message);
    this.outcome.exitCode = 1;
    if (unsure) this.unsureStatus(unsure);
    else this.failsSurely = true;
  }

  exitWith(status: number): void {
    this.outcome.exitCode = status;
  }

  unsureOutput(reason: string): void {
    this.outcome.unsureOutput ??= reason;
  }

  unsureStatus(reason: string): void {
    this.outcome.unsureStatus ??= reason;
    this.unsureOutput(reason);
  }
}
