import { CEL_POLICY, CLUSTER_POLICY, escapesWebhooks, NAMESPACED_CEL_POLICY, POLICY } from "../guard-kinds.js";
import type { Guard, Review } from "../review.js";
import { celPolicyGuards } from "./cel-policy.js";
import { generatedPolicyGuards, generatesNativePolicy } from "./generated-policy.js";
import { Installation } from "./installation.js";
import { policyGuards } from "./policy.js";

export function kyvernoGuards(review: Review): Guard[] {
  const { cluster, request } = review;
  const kyverno = new Installation(cluster);
  const policies = [...cluster.list(CLUSTER_POLICY), ...(request.ref.namespace ? cluster.list(POLICY) : [])];
  const celPolicies = [...cluster.list(CEL_POLICY), ...cluster.list(NAMESPACED_CEL_POLICY, review.namespace)];
  const handedOver = celPolicies.filter((policy) => generatesNativePolicy(policy, kyverno));
  const native = handedOver.flatMap((policy) => generatedPolicyGuards(policy, review));
  if (escapesWebhooks(request.ref)) return native;
  return [
    ...native,
    ...policies.flatMap((policy) => policyGuards(policy, review, kyverno)),
    ...celPolicies.flatMap((policy) => (handedOver.includes(policy) ? [] : celPolicyGuards(policy, review, kyverno))),
  ];
}
