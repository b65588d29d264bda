// The real jq, compiled to WebAssembly, has no files, network or variables of the host. It has no limit on its work
// either, so it runs in a thread that can be stopped.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { digest } from "../../support/digest.js";
import { MAX_JQ_MILLISECONDS, MAX_REMEMBERED_JQ_LENGTH } from "../limits.js";
import { type CommandResult, NotSimulated } from "../program.js";

interface JqCall {
  input: string;
  program: string;
  flags: string[];
}

let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** A start of jq is slow, and polling loops, further attempts and other variants repeat the same calls. */
const outcomes = new Map<string, CommandResult>();
let rememberedLength = 0;

/** Calls take turns, so that stopping one harms no other. Both outputs come back trimmed. */
export function runJq(call: JqCall): Promise<CommandResult> {
  const outcome = queue.then(() => runOnce(call));
  queue = outcome.catch(() => undefined);
  return outcome;
}

async function runOnce(call: JqCall): Promise<CommandResult> {
  const key = digest(call.input, call.program, call.flags);
  const known = outcomes.get(key);
  if (known) return known;
  const outcome = await runInThread(call);
  rememberedLength += key.length + outcome.stdout.length + outcome.stderr.length;
  if (rememberedLength <= MAX_REMEMBERED_JQ_LENGTH) outcomes.set(key, outcome);
  return outcome;
}

async function runInThread(call: JqCall): Promise<CommandResult> {
  const thread = (worker ??= await startThread());
  const signal = AbortSignal.timeout(MAX_JQ_MILLISECONDS);
  try {
    thread.ref();
    thread.postMessage(call);
    const [outcome] = (await once(thread, "message", { signal })) as [CommandResult];
    thread.unref();
    return outcome;
  } catch {
    worker = undefined;
    const reason = signal.aborted ? `takes more than ${MAX_JQ_MILLISECONDS / 1000} s` : "runs out of memory";
    await thread.terminate();
    throw new NotSimulated(`jq ${reason}`);
  }
}

async function startThread(): Promise<Worker> {
  // With `stderr`, what the runtime prints as it aborts stays out of our own output.
  const thread = new Worker(new URL("jq-worker.js", import.meta.url), { execArgv: [], env: {}, stderr: true });
  await once(thread, "message");
  // The thread may still fail while it is being stopped, when no call listens any more.
  return thread.on("error", () => undefined);
}
