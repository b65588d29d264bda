import type { ApiServer } from "../cluster/api-server.js";
import { isKind, type KubeObject, type ObjectRef, refOf } from "../kube/object.js";
import { serviceAccountUser } from "../kube/user.js";
import { JOB } from "../kube/well-known.js";
import { fieldsAt, listAt, textAt, valueAt } from "../support/data.js";
import { runContainer, type Sandbox } from "./container.js";
import { MAX_ATTEMPTS } from "./limits.js";
import { CannotStart, type Pod, PodInputs } from "./pod-inputs.js";
import { type CommandResult, NotSimulated } from "./program.js";
import type { HookCall, HookRun, ScriptPlace } from "./run.js";
import { CallSites } from "./shell/call-sites.js";
import type { Volume } from "./shell/file-system.js";
import { type Failure, type Note, Trace } from "./trace.js";

export interface WorkloadOptions {
  /** Whether the release creates this object only after the hook, so that its absence is certain. */
  arrivesLater?: (ref: ObjectRef) => boolean;
}

const DEFAULT_BACKOFF_LIMIT = 6;

/** Plays the Job controller and the kubelet for a hook's Job or Pod. Its effects stay in the cluster. */
export async function runWorkload(
  workload: KubeObject,
  cluster: ApiServer,
  { arrivesLater = () => false }: WorkloadOptions = {},
): Promise<HookRun> {
  const pod = podOf(workload);
  const user = serviceAccountUser(pod.namespace, pod.serviceAccount);
  const trace = new Trace(cluster, { user, hook: refOf(workload), checkRbac: true });
  trace.secrets.plain.add(JSON.stringify(workload).replace(/\\./g, " "));
  const sites = new CallSites(trace);
  const deadline = valueAt(workload, "spec", "activeDeadlineSeconds") ?? pod.spec.activeDeadlineSeconds;
  const killedAt = typeof deadline === "number" ? deadline : Infinity;

  let failure: Failure | undefined;
  try {
    const inputs = new PodInputs(pod, trace, arrivesLater);
    failure = await runAttempts(workload, { pod, inputs, trace, sites, killedAt });
  } catch (error) {
    if (error instanceof CannotStart) failure = { reason: error.message, certain: true };
    else if (error instanceof NotSimulated) trace.stopped ??= { reason: error.message };
    else throw error;
  }

  const { note, ...result } = judge(trace, sites, failure);
  const masked = <T extends ScriptPlace>(place: T): T => ({ ...place, command: trace.quote(place.command) });
  return {
    ...result,
    ...(note && { reason: trace.quote(note.reason) }),
    ...(note?.place && { place: masked(note.place) }),
    user,
    calls: trace.calls.map((call) => masked(withoutSecrets(call, trace))),
  };
}

/** A refused request may name an object by a value from a Secret. */
function withoutSecrets(call: HookCall, { secrets }: Trace): HookCall {
  const { request, response } = call;
  if (response.ok) return call;
  const hidden = (ref: ObjectRef) => ({
    ...ref,
    name: secrets.apply(ref.name),
    ...(ref.namespace && { namespace: secrets.apply(ref.namespace) }),
  });
  return {
    ...call,
    request: "ref" in request ? { ...request, ref: hidden(request.ref) } : request,
    response: { ...response, message: secrets.apply(response.message) },
  };
}

function judge(
  trace: Trace,
  sites: CallSites,
  failure?: Failure,
): Pick<HookRun, "result" | "opaque"> & { note?: Note } {
  const { stopped, doubt, guess } = trace;
  if (stopped) return { result: "unknown", opaque: true, note: stopped };
  // On a wrong guess the real hook takes another way through its script, which nobody has followed.
  if (failure && !failure.certain) return { result: "unknown", opaque: true, note: failure };
  if (guess && (failure || sites.writesCouldDiffer())) return { result: "unknown", opaque: true, note: guess };
  if (doubt) return { result: "unknown", note: doubt };
  return failure ? { result: "failed", note: failure } : { result: "succeeded" };
}

function podOf(workload: KubeObject): Pod {
  const job = isKind(workload, JOB);
  const template = job ? valueAt(workload, "spec", "template") : workload;
  const spec = fieldsAt(template, "spec");
  return {
    namespace: workload.metadata.namespace ?? "default",
    name: workload.metadata.name + (job ? "-xxxxx" : ""),
    serviceAccount: textAt(spec, "serviceAccountName") ?? textAt(spec, "serviceAccount") ?? "default",
    metadata: fieldsAt(template, "metadata"),
    spec,
  };
}

async function runAttempts(workload: KubeObject, shared: Omit<Sandbox, "volumes">): Promise<Failure | undefined> {
  const { pod, inputs, trace, killedAt } = shared;
  const restartPolicy = textAt(pod.spec, "restartPolicy");
  if (restartPolicy !== "Never" && restartPolicy !== "OnFailure") {
    throw new CannotStart(`its restartPolicy must be "Never" or "OnFailure", or it never completes`);
  }
  const backoffLimit = valueAt(workload, "spec", "backoffLimit");
  const jobRetries = typeof backoffLimit === "number" ? backoffLimit : DEFAULT_BACKOFF_LIMIT;
  const podRetries = restartPolicy === "Never" ? 0 : Infinity;
  const attempts = Math.min(MAX_ATTEMPTS, 1 + (isKind(workload, JOB) ? jobRetries : podRetries));

  inputs.serviceAccountFiles();
  let sandbox = { ...shared, volumes: volumesOf(pod, inputs) };
  const completed = new Set<unknown>();
  let first: Failure | undefined;
  for (let attempt = 1; ; attempt++) {
    const changes = trace.changes;
    const failure = await runContainers(sandbox, completed);
    if (!failure?.certain) return failure;
    // Later attempts trip over what the first one did, so the first error is the cause.
    first ??= failure;
    const sameAgain = trace.changes === changes && (restartPolicy === "Never" || attempt > 1);
    if (attempt >= attempts || sameAgain || trace.seconds >= killedAt) return first;
    if (restartPolicy === "Never") {
      sandbox = { ...shared, volumes: volumesOf(pod, inputs) };
      completed.clear();
    }
  }
}

function volumesOf(pod: Pod, inputs: PodInputs): Map<string, Volume> {
  const volumes = listAt(pod.spec, "volumes");
  return new Map(
    volumes.map((volume) => [
      textAt(volume, "name") ?? "",
      { files: inputs.volumeFiles(volume), withoutExecute: hasDefaultMode(volume) },
    ]),
  );
}

/** The kubelet writes the files of a ConfigMap or Secret with mode 0644, unless the volume names another. */
function hasDefaultMode(volume: unknown): boolean {
  const source = valueAt(volume, "configMap") ?? valueAt(volume, "secret") ?? valueAt(volume, "projected");
  return source !== undefined && !/"(defaultMode|mode)":/.test(JSON.stringify(source));
}

/** Init containers in turn, up to the first that fails; then all the others, which in truth run side by side. */
async function runContainers(sandbox: Sandbox, completed: Set<unknown>): Promise<Failure | undefined> {
  const { pod, trace } = sandbox;
  const initContainers = listAt(pod.spec, "initContainers");
  if (listAt(pod.spec, "containers").length === 0) throw new CannotStart("its Pod has no container");
  let failure: Failure | undefined;
  for (const container of [...initContainers, ...listAt(pod.spec, "containers")]) {
    if (completed.has(container) || textAt(container, "restartPolicy") === "Always") continue;
    trace.failure = undefined;
    const outcome = await runContainer(container, sandbox);
    if (trace.stopped) throw new NotSimulated(trace.stopped.reason);
    if (outcome.exitCode === 0) completed.add(container);
    else failure ??= explain(outcome, sandbox);
    if (failure && initContainers.includes(container)) return failure;
  }
  if (!failure && initContainers.some((container) => !completed.has(container))) {
    throw new NotSimulated("it has a sidecar container, which runs beside the others");
  }
  return failure;
}

function explain({ stdout, stderr, exitCode }: CommandResult, { trace, killedAt }: Sandbox): Failure {
  if (trace.seconds >= killedAt) {
    const cause = trace.failure ? `, after: ${trace.failure.reason}` : "";
    return { certain: true, ...trace.failure, reason: `it is still waiting at its deadline of ${killedAt} s${cause}` };
  }
  if (trace.failure) return trace.failure;
  // What a script prints may be derived from a Secret in ways that no mask can follow.
  const lastLine = trace.secrets.inUse ? "" : (stderr.trim() || stdout.trim()).split("\n").at(-1);
  return { reason: `it exits with status ${exitCode}${lastLine ? ` after printing: ${lastLine}` : ""}`, certain: true };
}
