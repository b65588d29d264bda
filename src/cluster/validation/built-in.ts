import { typeKey } from "../../kube/kinds.js";
import { refOf } from "../../kube/object.js";
import type { Fields } from "../../support/data.js";
import { decode, type Types } from "./decode.js";
import { Field } from "./field.js";
import { isConverted } from "./metadata.js";
import type { FieldProblem, Write } from "./problem.js";
import { isKubernetesKind } from "./served.js";

interface Schemas {
  kinds: Record<string, string>;
  types: Types;
}

/**
 * What the API server finds wrong with an object of a built-in kind, or undefined for any other kind. It leaves the
 * top-level `metadata` to `validateMetadata`, and the fields that cannot change to `immutableChanges`.
 */
export async function validateBuiltIn(write: Write): Promise<FieldProblem[] | undefined> {
  const { object, old } = write;
  if (!isKubernetesKind(object)) return undefined;
  const { VALIDATORS, SCHEMAS } = await import("./kinds/all.js");
  const { kinds, types }: Schemas = SCHEMAS;
  const type = kinds[`${object.apiVersion} ${object.kind}`];
  // There is no schema for a beta version, or for one that is not served.
  if (type === undefined) return [];

  const { metadata, ...content } = object;
  const { value, problems } = decode(write, { value: content, type, types, converted: isConverted(object) });
  const validate = VALIDATORS[typeKey(refOf(object))];
  if (value === undefined || !validate) return problems;
  const decoded = { ...(value as Fields), metadata };
  const update = old && { ...write, old };
  return [...problems, ...Field.problemsOf(decoded, write.kubeVersion, (root) => validate(root, update))];
}
