// The webhooks with which Crossplane and Cluster API refuse the delete of an object that is in use.
import { formatRef, groupOf, isKind, type KubeObject, refOf } from "../kube/object.js";
import { matchesSelector } from "../kube/selector.js";
import { fieldsAt, textAt, valueAt } from "../support/data.js";
import { USAGES } from "./guard-kinds.js";
import type { Guard, Review } from "./review.js";

const CLUSTER_API = "cluster.x-k8s.io";

export function inUseGuards(review: Review): Guard[] {
  return review.request.operation === "DELETE" ? [...usageGuards(review), ...clusterClassGuards(review)] : [];
}

function usageGuards({ cluster, subject, request: { ref } }: Review): Guard[] {
  const names = (usage: KubeObject) => {
    const of = valueAt(usage, "spec", "of");
    const name = textAt(of, "resourceRef", "name");
    const namespace = textAt(of, "resourceRef", "namespace") ?? usage.metadata.namespace;
    const isNear = !namespace || !ref.namespace || namespace === ref.namespace;
    if (!isNear || !isKind(ref, { group: groupOf(textAt(of, "apiVersion") ?? ""), kind: textAt(of, "kind") ?? "" }))
      return false;
    if (name) return name === ref.name;
    // A selector is resolved to one object, and only a single match shows which.
    const selector = { matchLabels: fieldsAt(of, "resourceSelector", "matchLabels") };
    const matches = cluster.list(ref, namespace).filter(({ metadata }) => matchesSelector(selector, metadata.labels));
    return matches.length === 1 && matchesSelector(selector, subject.metadata.labels);
  };
  return USAGES.flatMap((type) => cluster.list(type))
    .filter(names)
    .map((usage) => ({
      name: formatRef(refOf(usage)),
      policy: usage,
      objection: () => `this resource is in use: ${textAt(usage, "spec", "reason") ?? "Crossplane refuses its delete"}`,
    }));
}

function clusterClassGuards({ cluster, request: { ref } }: Review): Guard[] {
  if (!isKind(ref, { group: CLUSTER_API, kind: "ClusterClass" })) return [];
  return cluster
    .list({ group: CLUSTER_API, kind: "Cluster" })
    .filter((user) => {
      const topology = valueAt(user, "spec", "topology");
      const namespace = textAt(topology, "classRef", "namespace") ?? textAt(topology, "classNamespace");
      const name = textAt(topology, "classRef", "name") ?? textAt(topology, "class");
      return name === ref.name && (namespace ?? user.metadata.namespace) === ref.namespace;
    })
    .map((user) => ({
      name: "the webhook of Cluster API",
      objection: () => `ClusterClass cannot be deleted because it is used by ${formatRef(refOf(user))}`,
    }));
}
