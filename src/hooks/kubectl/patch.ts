import { isDeepStrictEqual } from "node:util";
import jsonPatch, { type Operation } from "fast-json-patch";
import { InvalidChange } from "../../cluster/request.js";
import { type KubeObject, refOf } from "../../kube/object.js";
import { parseYaml } from "../../kube/yaml.js";
import { isFields, textAt } from "../../support/data.js";
import { CheckError, messageOf } from "../../support/errors.js";
import { CommandError } from "../arguments.js";
import { MAX_PATCH_COPIES } from "../limits.js";
import { NotSimulated } from "../program.js";
import { change, type Edit } from "./change.js";
import type { Invocation, Subcommand } from "./invocation.js";
import { mergePatch, strategicPatch } from "./merge.js";
import { LIVE_FIELDS, printResult, WRITE_FLAGS } from "./output.js";
import { fetch, select } from "./targets.js";

export const patch: Subcommand = {
  flags: `filename|f= patch|p= patch-file= type= ${WRITE_FLAGS}`,
  async run(call, words) {
    const file = call.args.text("patch-file");
    const text = file ? await call.surroundings.read(file) : call.args.text("patch");
    if (!text)
      throw new CommandError("error: must specify --patch or --patch-file containing the contents of the patch");
    const type = (call.args.text("type") ?? "strategic").toLowerCase();
    const edit = editOf(type, parsePatch(text));
    const unsureIfInvalid = LIVE_FIELDS.test(text) ? "it patches a field that only the live cluster has" : undefined;
    for (const object of await fetch(call, await select(call, words))) {
      if (type === "strategic" && !isBuiltIn(call, object)) {
        call.fail(
          `error: application/strategic-merge-patch+json is not supported by ${object.apiVersion}, Kind=${object.kind}; use --type=merge`,
        );
        continue;
      }
      const changed = await change(call, object, edit, { unsureIfInvalid });
      if (changed) printResult(call, changed, isDeepStrictEqual(changed, object) ? "patched (no change)" : "patched");
    }
  },
};

export function isBuiltIn(call: Invocation, object: KubeObject): boolean {
  return call.trace.cluster.kinds.describe(refOf(object)).origin === "kubernetes";
}

function parsePatch(text: string): unknown {
  try {
    // Like kubectl, this takes what starts with a brace for JSON and all else for YAML.
    return text.trimStart().startsWith("{") ? JSON.parse(text) : parseYaml(text, "patch");
  } catch (error) {
    if (error instanceof CheckError) throw new NotSimulated(`it passes kubectl a patch with ${error.reason}`);
    throw new CommandError("Error from server (BadRequest): error decoding patch: it is not valid JSON");
  }
}

function editOf(type: string, body: unknown): Edit {
  if (!["json", "merge", "strategic"].includes(type)) {
    throw new CommandError(`error: --type must be one of [json merge strategic], not "${type}"`);
  }
  if (type === "json" && Array.isArray(body)) return (live) => applyOperations(live, body as Operation[]);
  if (type === "json" || !isFields(body)) {
    throw new CommandError(`Error from server (BadRequest): error decoding patch: it does not fit --type=${type}`);
  }
  return (live) => (type === "merge" ? mergePatch(live, body) : strategicPatch(live, body));
}

function applyOperations(live: KubeObject, operations: Operation[]): unknown {
  if (operations.filter((operation) => textAt(operation, "op") === "copy").length > MAX_PATCH_COPIES) {
    throw new NotSimulated(`its JSON patch copies more than ${MAX_PATCH_COPIES} times`);
  }
  let document = structuredClone(live);
  for (const operation of structuredClone(operations)) {
    try {
      // The API server lets `replace` set a key that a map does not have yet.
      const lenient = operation.op === "replace" && !/\/(\d+|-)$/.test(operation.path);
      document = jsonPatch.applyOperation(
        document,
        lenient ? { ...operation, op: "add" } : operation,
        true,
      ).newDocument;
    } catch (error) {
      // The library's further lines hold the whole object, which may be a Secret.
      const [problem = ""] = messageOf(error).split("\n");
      throw new InvalidChange(`${problem}: ${textAt(operation, "op") ?? ""} ${textAt(operation, "path") ?? ""}`);
    }
  }
  return document;
}
