import { isDeepStrictEqual } from "node:util";
import type { ApiServer } from "../cluster/api-server.js";
import type { Caller, Request, Response } from "../cluster/request.js";
import type { ObjectStore } from "../cluster/store.js";
import type { ObjectRef } from "../kube/object.js";
import { SecretMask } from "../kube/redact.js";
import { isUnit } from "../kube/well-known.js";
import { MAX_IDLE_SLEEPS, MAX_PROGRAMS, MAX_QUOTE_LENGTH, MAX_REQUESTS, MAX_RUN_MILLISECONDS } from "./limits.js";
import { type CommandResult, NotSimulated } from "./program.js";
import type { HookCall, ScriptPlace } from "./run.js";

export interface Note {
  reason: string;
  place?: ScriptPlace;
}

/** One running command, and what the script around it does with its results. */
export interface Step {
  place: ScriptPlace;
  outputUsed: boolean;
  statusUsed: boolean;
}

export interface Failure extends Note {
  certain: boolean;
}

/** The record of one hook's run: its requests, its limits, and each reason not to trust the result. */
export class Trace {
  readonly calls: HookCall[] = [];
  readonly secrets = new SecretMask("script");
  /** The text of every script that was read. */
  readonly scripts = new Set<string>();
  readonly deadline = Date.now() + MAX_RUN_MILLISECONDS;
  /** Why the run was given up. */
  stopped?: Note;
  /** The first request that a guard may refuse. */
  doubt?: Note;
  /** The first value that the script acted on and that the real cluster may not share. */
  guess?: Note;
  /** The error that best explains a failing exit. */
  failure?: Failure;
  /** Writes that changed the cluster. */
  changes = 0;
  /** Programs started. */
  programs = 0;
  /** Simulated time. It passes only in `sleep`. */
  seconds = 0;

  private readonly atStart: ObjectStore;
  private failureIsProbe = false;

  private idleSleeps = 0;

  constructor(
    readonly cluster: ApiServer,
    readonly caller: Caller,
  ) {
    this.atStart = cluster.store.copy();
  }

  async send(request: Request, place: ScriptPlace): Promise<Response> {
    if (this.calls.length >= MAX_REQUESTS) throw new NotSimulated(`it sends more than ${MAX_REQUESTS} requests`);
    const before = "ref" in request ? this.cluster.view.get(request.ref) : undefined;
    const response = await this.cluster.request({ ...this.caller, mask: this.secrets.apply }, request);
    this.calls.push({ ...place, request, response });
    if (!response.ok) return response;

    this.secrets.addSecrets(response.objects);
    const [doubt] = response.doubts;
    if (doubt) this.doubt ??= { reason: `${doubt.guard} may refuse its ${request.verb}: ${doubt.message}`, place };
    const changed =
      request.verb === "create"
        ? request.object.kind !== "Event" && !request.dryRun
        : "ref" in request && !isDeepStrictEqual(before, this.cluster.view.get(request.ref));
    if (changed) {
      this.changes++;
      this.idleSleeps = 0;
    }
    return response;
  }

  /** Only Flux units are all in the cluster. Of other objects, only those that went during this run are surely gone. */
  isSurelyAbsent(ref: ObjectRef): boolean {
    return isUnit(ref) || this.atStart.get(ref) !== undefined;
  }

  /** Counts the start of a program against the limits. */
  startProgram(): void {
    if (this.stopped) throw new NotSimulated(this.stopped.reason);
    if (++this.programs > MAX_PROGRAMS) throw new NotSimulated(`it starts more than ${MAX_PROGRAMS} programs`);
    if (Date.now() > this.deadline) throw new NotSimulated(`it runs for more than ${MAX_RUN_MILLISECONDS / 1000} s`);
  }

  sleep(seconds: number): void {
    this.seconds += seconds;
    if (++this.idleSleeps <= MAX_IDLE_SLEEPS) return;
    const cause = this.failure ? `; its last error is: ${this.failure.reason}` : "";
    throw new NotSimulated(`it keeps waiting while nothing in the cluster changes${cause}`);
  }

  /** Takes note of how a command ended. A failing `probe` is how scripts ask whether an object exists. */
  observe(step: Step, outcome: CommandResult, { probe = false } = {}): void {
    const { place } = step;
    const unsure = (step.statusUsed && outcome.unsureStatus) || (step.outputUsed && outcome.unsureOutput);
    if (unsure) this.guess ??= { reason: unsure, place };
    if (this.failureIsProbe) this.failure = undefined;
    this.failureIsProbe = false;
    if (outcome.exitCode === 0 || (probe && step.statusUsed && this.failure)) return;
    const error = outcome.stderr.trim().replaceAll("\n", "; ") || `it exits with status ${outcome.exitCode}`;
    this.failure = { reason: outcome.unsureStatus ?? error, certain: !outcome.unsureStatus, place };
    this.failureIsProbe = probe;
  }

  /** A text from the run, fit for a report. */
  quote(text: string): string {
    // Cut with a margin first, so that masking stays cheap and no value is cut in two before it is masked.
    const masked = this.secrets.apply(text.slice(0, MAX_QUOTE_LENGTH * 20));
    return masked.length > MAX_QUOTE_LENGTH ? `${masked.slice(0, MAX_QUOTE_LENGTH)}...` : masked;
  }
}
