import { formatRef, type GroupKind, type KubeObject, refOf } from "../../kube/object.js";
import { HELM_RELEASE, KUSTOMIZATION, SOURCE_GROUP } from "../../kube/well-known.js";
import { flagAt } from "../../support/data.js";
import { CommandError } from "../arguments.js";
import { type CommandResult, NotSimulated } from "../program.js";
import { change } from "./change.js";
import { version } from "./info.js";
import type { Invocation, Subcommand, Surroundings } from "./invocation.js";
import { runClient } from "./kubectl.js";
import { mergePatch } from "./merge.js";
import { checkTimeout } from "./wait.js";

const source = (kind: string) => ({ group: SOURCE_GROUP, kind });
const TYPES = new Map<string, GroupKind>([
  ["kustomization", KUSTOMIZATION],
  ["ks", KUSTOMIZATION],
  ["helmrelease", HELM_RELEASE],
  ["hr", HELM_RELEASE],
  ["source git", source("GitRepository")],
  ["source oci", source("OCIRepository")],
  ["source helm", source("HelmRepository")],
  ["source chart", source("HelmChart")],
  ["source bucket", source("Bucket")],
]);

function readTarget(call: Invocation, words: string[]): { type: GroupKind; names: string[] } {
  checkTimeout(call);
  const length = words[0] === "source" ? 2 : 1;
  const title = words.slice(0, length).join(" ");
  const type = TYPES.get(title);
  if (!type) throw new NotSimulated(`it runs flux on "${title}", which cannot be simulated`);
  if (words.length === length && !call.args.flag("all")) throw new CommandError(`${type.kind} name is required`);
  return { type, names: words.slice(length) };
}

async function getNamed(call: Invocation, words: string[]): Promise<KubeObject | undefined> {
  const { type, names } = readTarget(call, words);
  return (await call.attempt({ verb: "get", ref: { ...type, namespace: call.namespace, name: names[0] ?? "" } }))?.[0];
}

function assumeReady(call: Invocation, object: KubeObject): void {
  call.unsureStatus(`it waits for ${formatRef(refOf(object))} to be ready, which only the live cluster knows`);
}

/** Flux finds its objects with a list, and a name that matches nothing is no error. */
const suspension = (suspend: true | null): Subcommand => ({
  flags: suspend ? "all" : "all wait",
  async run(call, words) {
    const { type, names } = readTarget(call, words);
    for (const name of names.length > 0 ? new Set(names) : [undefined]) {
      const listed = await call.attempt({ verb: "list", type, namespace: call.namespace, name });
      const objects = listed?.filter(({ metadata }) => name === undefined || metadata.name === name);
      if (objects?.length === 0)
        call.warn(`${type.kind} ${name ?? "objects"} not found in ${call.namespace} namespace`);
      for (const object of objects ?? []) {
        const changed = await change(call, object, (live) => mergePatch(live, { spec: { suspend } }));
        if (changed && !suspend) assumeReady(call, changed);
      }
    }
    // It only logs what goes wrong with an object that it is to suspend by name.
    if (suspend && names.length > 0) call.exitWith(0);
  },
});

const remove: Subcommand = {
  flags: "silent|s",
  async run(call, words) {
    const object = await getNamed(call, words);
    if (!object) return;
    if (!call.args.flag("silent")) {
      if (await call.surroundings.read("-")) throw new NotSimulated("it answers the prompt of flux delete");
      throw new CommandError("flux delete asks for confirmation and aborts; it needs --silent");
    }
    await call.attempt({ verb: "delete", ref: refOf(object) });
  },
};

const reconcile: Subcommand = {
  flags: "with-source force reset",
  async run(call, words) {
    const object = await getNamed(call, words);
    if (!object) return;
    if (flagAt(object, "spec", "suspend")) throw new CommandError("resource is suspended");
    const annotations = { "reconcile.fluxcd.io/requestedAt": "2030-01-01T00:00:00Z" };
    if (await change(call, object, (live) => mergePatch(live, { metadata: { annotations } })))
      assumeReady(call, object);
  },
};

const subcommands = new Map(
  Object.entries({ suspend: suspension(true), resume: suspension(null), delete: remove, reconcile, version }),
);

export function runFlux(words: string[], surroundings: Surroundings): Promise<CommandResult> {
  const namespace = surroundings.env.FLUX_SYSTEM_NAMESPACE || "flux-system";
  return runClient(
    { name: "flux", flags: "namespace|n= timeout= verbose", subcommands, namespace },
    words,
    surroundings,
  );
}
