import { isKind, type KubeObject } from "../../kube/object.js";
import { CONFIG_MAP, JOB, POD, SECRET } from "../../kube/well-known.js";
import { fieldsAt } from "../../support/data.js";
import { CommandError } from "../arguments.js";
import { NotSimulated } from "../program.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { printResult, WRITE_FLAGS } from "./output.js";
import { readManifests } from "./targets.js";

export const create: Subcommand = {
  flags: `filename|f= ${WRITE_FLAGS} validate save-config from-literal= from-file= type=`,
  async run(call, words) {
    const objects = words.length > 0 ? [await generate(call, words)] : await readManifests(call);
    if (objects.length === 0) throw new CommandError("error: no objects passed to create");
    for (const object of objects) await createObject(call, object);
  },
};

export async function createObject(call: Invocation, object: KubeObject, action = "created"): Promise<void> {
  if (call.dryRun === "client") {
    printResult(call, object, action);
    return;
  }
  const { metadata } = object;
  const name = metadata.name === metadata.generateName ? `${metadata.name}${call.trace.calls.length}` : metadata.name;
  const named = { ...object, metadata: { ...metadata, name } };
  const problem = problemOf(named);
  if (problem) {
    call.fail(`The ${object.kind} is invalid: ${problem}`);
    return;
  }
  const [created] = (await call.attempt({ verb: "create", object: named, dryRun: call.dryRun === "server" })) ?? [];
  if (!created) return;
  if (isKind(created, JOB) || isKind(created, POD)) throw new NotSimulated(`it starts a ${created.kind} of its own`);
  printResult(call, created, action);
}

/** The mistakes that are easy to make in a here-document. No schema is checked. */
function problemOf(object: KubeObject): string | undefined {
  if (!isKind(object, CONFIG_MAP) && !isKind(object, SECRET)) return undefined;
  if (!/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/.test(object.metadata.name)) return "its name is not a lowercase DNS name";
  const values = Object.values({ ...fieldsAt(object, "data"), ...fieldsAt(object, "stringData") });
  return values.every((value) => typeof value === "string" || value === null) ? undefined : "a value is not a string";
}

async function generate(call: Invocation, words: string[]): Promise<KubeObject> {
  const name = words.at(-1) ?? "";
  const what = words.slice(0, -1).join(" ");
  const core = (kind: string) => ({ apiVersion: "v1", kind, metadata: { name, namespace: call.namespace } });
  switch (what) {
    case "namespace":
    case "ns":
      return { ...core("Namespace"), metadata: { name } };
    case "serviceaccount":
    case "sa":
      return core("ServiceAccount");
    case "configmap":
    case "cm":
      return { ...core("ConfigMap"), data: await readEntries(call, "utf8") };
    case "secret generic": {
      const secret = {
        ...core("Secret"),
        type: call.args.text("type") ?? "Opaque",
        data: await readEntries(call, "base64"),
      };
      call.trace.secrets.addSecrets([secret]);
      return secret;
    }
    default:
      throw new NotSimulated(`it runs kubectl create ${what}, which cannot be simulated`);
  }
}

async function readEntries(call: Invocation, encoding: BufferEncoding): Promise<Record<string, string>> {
  const entries = call.args.texts("from-literal").map((literal) => literal.split(/=(.*)/s));
  for (const source of call.args.texts("from-file")) {
    const [key = "", path = source] = source.includes("=") ? source.split("=") : [source.split("/").at(-1)];
    entries.push([key, await call.surroundings.read(path)]);
  }
  return Object.fromEntries(entries.map(([key = "", value = ""]) => [key, Buffer.from(value).toString(encoding)]));
}
