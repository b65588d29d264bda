import { InvalidChange } from "../../cluster/request.js";
import { keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { isLabelKey, isLabelValue } from "../../kube/selector.js";
import { toObjects } from "../../kube/yaml.js";
import { fieldsAt } from "../../support/data.js";
import type { Invocation } from "./invocation.js";

export type Edit = (live: KubeObject) => unknown;

/** The result of an edit as the API server would accept and store it. */
function validated(edited: unknown, live: KubeObject): KubeObject {
  const [object] = toObjects(edited);
  if (!object || keyOf(object) !== keyOf(live)) throw new InvalidChange("the identity of an object cannot be changed");
  const { labels, annotations, ...metadata } = object.metadata;
  const kept = Object.entries({ labels, annotations }).filter(([, map]) => Object.keys(map ?? {}).length > 0);
  for (const [field] of kept) {
    for (const [key, value] of Object.entries(fieldsAt(edited, "metadata", field))) {
      if (value === fieldsAt(live.metadata, field)[key] || value === null) continue;
      const valid = typeof value === "string" && (field !== "labels" || (isLabelKey(key) && isLabelValue(value)));
      if (!valid) throw new InvalidChange(`metadata.${field}: Invalid value for "${key}"`);
    }
  }
  // Only the status subresource changes the status.
  const { status, ...rest } = object;
  const stored = { ...rest, metadata: { ...metadata, ...Object.fromEntries(kept) } };
  return "status" in live ? { ...stored, status: live.status } : stored;
}

interface ChangeOptions {
  verb?: "patch" | "update";
  subresource?: string;
  /** Why a refusal as invalid may not happen for real. */
  unsureIfInvalid?: string;
}

/** Writes an edit, honouring `--dry-run`. Gives the new object, or nothing when the command has failed. */
export async function change(
  call: Invocation,
  object: KubeObject,
  edit: Edit,
  { verb = "patch", subresource, unsureIfInvalid }: ChangeOptions = {},
): Promise<KubeObject | undefined> {
  const apply = (live: KubeObject) => validated(edit(live), live);
  if (call.dryRun === "client") {
    try {
      return apply(object);
    } catch (error) {
      if (!(error instanceof InvalidChange)) throw error;
      call.fail(`error: ${error.message}`, unsureIfInvalid);
      return undefined;
    }
  }
  const request = { verb, ref: refOf(object), change: apply, subresource, dryRun: call.dryRun === "server" };
  const response = await call.send(request);
  if (response.ok) return response.objects[0];
  if (response.reason === "Invalid") call.fail(`The request is invalid: ${response.message}`, unsureIfInvalid);
  else if (response.reason === "Denied" && subresource) {
    call.fail(response.message, `${response.message}, unless it does not cover the subresource "${subresource}"`);
  } else call.refused(request, response);
  return undefined;
}
