// Guards that need no policy object.
import { matchesObject } from "../config/pattern.js";
import type { ProtectEntry } from "../config/schema.js";
import { isKind } from "../kube/object.js";
import { NAMESPACE, POD } from "../kube/well-known.js";
import { podSecurityDenial } from "./pod-security/denial.js";
import type { Objection } from "./request.js";
import type { Guard, Review } from "./review.js";
import { selects } from "./selector.js";

const IMMORTAL_NAMESPACES = ["default", "kube-system", "kube-public"];

export function namespaceLifecycleGuards({ request, isNamespace }: Review): Guard[] {
  if (request.operation !== "DELETE" || !isNamespace || !IMMORTAL_NAMESPACES.includes(request.ref.name)) return [];
  return [{ name: "the API server's NamespaceLifecycle plugin", objection: () => "this namespace may not be deleted" }];
}

export function podSecurityGuards({ request, cluster, namespace, subject, kubeVersion }: Review): Guard[] {
  const holder = cluster.get({ ...NAMESPACE, name: namespace });
  if (!holder || request.operation !== "CREATE" || !isKind(subject, POD)) return [];
  const objection = () => podSecurityDenial(subject, holder.metadata.labels, kubeVersion)?.message;
  return [{ name: `Pod Security of Namespace "${namespace}"`, policy: holder, objection }];
}

const IN_PROTECT = 'of "protect" in the configuration';

/** Such a guard stops the merge request, and nothing in the cluster. */
export const isProtectEntry = ({ guard, policy }: Objection): boolean => !policy && guard.endsWith(IN_PROTECT);

/** The guards that the configuration declares. */
export function protectGuards(entries: ProtectEntry[], { request, subject }: Review): Guard[] {
  if (request.operation !== "DELETE") return [];
  return entries.map(({ objects, selector, message = "this object must not be deleted" }, index) => ({
    name: `entry ${index + 1} ${IN_PROTECT}`,
    objection() {
      const listed = objects?.some((pattern) => matchesObject(pattern, request.ref)) ?? true;
      return listed && selects(selector, subject.metadata.labels) ? message : undefined;
    },
  }));
}
