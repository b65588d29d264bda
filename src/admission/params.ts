import { groupOf, type KubeObject } from "../kube/object.js";
import { isFields, textAt, valueAt } from "../support/data.js";
import { ExpressionError, notRendered } from "../expressions/logic.js";
import { knownText } from "../expressions/unknown.js";
import type { Review } from "./review.js";
import { selects } from "./selector.js";

/** The objects that a CEL policy runs with, once each. A policy without params runs once, with null. */
export function findParams(paramKind: unknown, paramRef: unknown, review: Review): (KubeObject | null)[] {
  if (!isFields(paramKind) || !isFields(paramRef)) return [null];
  const type = { group: groupOf(textAt(paramKind, "apiVersion") ?? ""), kind: textAt(paramKind, "kind") ?? "" };
  const { cluster } = review;
  const { namespaced, origin } = cluster.kinds.describe(type);
  const given = textAt(paramRef, "namespace");
  const certain = origin !== "assumed";
  if (certain && !namespaced && given)
    throw new ExpressionError(`paramRef gives a namespace, but a ${type.kind} has none`);
  if (certain && namespaced && !given && !review.namespace) {
    throw new ExpressionError("paramRef needs a namespace for a request that has none");
  }
  const namespace = namespaced ? (given ?? (review.namespace || undefined)) : undefined;
  const name = textAt(paramRef, "name");
  const found = name
    ? [cluster.get({ ...type, namespace, name: knownText(name) }) ?? []].flat()
    : cluster.list(type, namespace).filter(({ metadata }) => selects(valueAt(paramRef, "selector"), metadata.labels));
  if (found.length > 0) return found;
  const wanted = name ? `${type.kind} "${namespace ? `${namespace}/` : ""}${name}"` : `a ${type.kind} with its labels`;
  throw notRendered(`its parameter, ${wanted}`);
}
