import { CEL_POLICY, CLUSTER_POLICY, escapesWebhooks, NAMESPACED_CEL_POLICY, POLICY } from "../guard-kinds.js";
import type { Guard, Review } from "../review.js";
import { celPolicyGuards } from "./cel-policy.js";
import { Installation } from "./installation.js";
import { policyGuards } from "./policy.js";

export function kyvernoGuards(review: Review): Guard[] {
  const { cluster, request } = review;
  if (escapesWebhooks(request.ref)) return [];
  const kyverno = new Installation(cluster);
  const policies = [...cluster.list(CLUSTER_POLICY), ...(request.ref.namespace ? cluster.list(POLICY) : [])];
  const celPolicies = [...cluster.list(CEL_POLICY), ...cluster.list(NAMESPACED_CEL_POLICY, review.namespace)];
  return [
    ...policies.flatMap((policy) => policyGuards(policy, review, kyverno)),
    ...celPolicies.flatMap((policy) => celPolicyGuards(policy, review, kyverno)),
  ];
}
