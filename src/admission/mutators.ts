// Mutations are not run. Where one gets to see an object, the manifest may not be what the server judges.
import { allHold, orError } from "../expressions/logic.js";
import { type GroupKind, isKind, type KubeObject } from "../kube/object.js";
import { LIMIT_RANGE, POD } from "../kube/well-known.js";
import { type Fields, isFields, listAt, textAt, textsAt, valueAt } from "../support/data.js";
import { CLUSTER_POLICY, POLICY } from "./guard-kinds.js";
import { podSpecPath } from "./kyverno/autogen.js";
import { matchesRule } from "./kyverno/match.js";
import { matchesConstraints } from "./resource-rules.js";
import { type Guard, named, Review } from "./review.js";
import { belongsToEngine, throughWebhook } from "./webhooks.js";

const REGISTRATION = "admissionregistration.k8s.io";
const WEBHOOKS = { group: REGISTRATION, kind: "MutatingWebhookConfiguration" };
const NATIVE = { group: REGISTRATION, kind: "MutatingAdmissionPolicy" };
const OF_KYVERNO = ["MutatingPolicy", "NamespacedMutatingPolicy"].map((kind) => ({
  group: "policies.kyverno.io",
  kind,
}));
const OF_GATEKEEPER = "mutations.gatekeeper.sh";
const MATCHES = "it matches";

export const isMutatingPolicy = (type: GroupKind): boolean =>
  type.group === OF_GATEKEEPER || [NATIVE, ...OF_KYVERNO].some((kind) => isKind(type, kind));

/** Everything that mutates, each as a guard that objects if it may get to see the request. */
export function mutatorsOf(review: Review): Guard[] {
  const { cluster, namespace, subject } = review;
  const inReach = (type: GroupKind) =>
    cluster.list(type).filter(({ metadata }) => (metadata.namespace ?? namespace) === namespace);
  const mutator = (policy: KubeObject, matches: () => boolean): Guard => ({
    name: named(policy),
    policy,
    objection: () => (orError(matches) === false ? undefined : MATCHES),
  });
  const orItsPods = (matches: (one: Review) => boolean) => () =>
    matches(review) || (podSpecPath(subject.kind) !== undefined && matches(asPod(review)));
  const ofGatekeeper = cluster.types().flatMap((type) => (type.group === OF_GATEKEEPER ? cluster.list(type) : []));
  return [
    ...cluster.list(WEBHOOKS).map((holder) => mutator(holder, () => callsWebhook(holder, review))),
    ...cluster.list(NATIVE).map((policy) => mutator(policy, () => isConstrainedTo(policy, review))),
    ...OF_KYVERNO.flatMap(inReach).map((policy) =>
      mutator(
        policy,
        orItsPods((one) => isConstrainedTo(policy, one)),
      ),
    ),
    ...[CLUSTER_POLICY, POLICY].flatMap(inReach).map((policy) =>
      mutator(
        policy,
        orItsPods((one) => mutatingRules(policy).some((rule) => matchesRule(rule, one))),
      ),
    ),
    ...ofGatekeeper.map((policy) => mutator(policy, () => namesKind(policy, subject.kind))),
    ...(isKind(subject, POD) ? inReach(LIMIT_RANGE) : []).map((range) => mutator(range, () => true)),
  ];
}

/** Kyverno copies a mutation of Pods to the kinds that make them. */
function asPod({ request, subject, cluster }: Review): Review {
  const object = { ...subject, apiVersion: "v1", kind: POD.kind };
  const pod = { ref: { ...request.ref, ...POD }, resource: cluster.kinds.describe(POD), object };
  return new Review({ ...request, ...pod }, cluster);
}

function callsWebhook(configuration: KubeObject, review: Review): boolean {
  return listAt(configuration, "webhooks").some((webhook) =>
    allHold(
      () => !belongsToEngine(textAt(webhook, "name") ?? ""),
      () => throughWebhook(webhook, review, () => MATCHES) !== undefined,
    ),
  );
}

const isConstrainedTo = (policy: KubeObject, review: Review) =>
  matchesConstraints(valueAt(policy, "spec", "matchConstraints"), review);

/** A rule with `targets` changes other objects, and `verifyImages` adds digests. */
function mutatingRules(policy: KubeObject): Fields[] {
  return listAt(policy, "spec", "rules")
    .filter(isFields)
    .filter(({ mutate, verifyImages }) => (isFields(mutate) ? listAt(mutate, "targets").length === 0 : verifyImages));
}

function namesKind(mutation: KubeObject, kind: string): boolean {
  const entries = [...listAt(mutation, "spec", "applyTo"), ...listAt(mutation, "spec", "match", "kinds")];
  return (
    entries.length === 0 || entries.some((entry) => textsAt(entry, "kinds").some((one) => ["*", kind].includes(one)))
  );
}
