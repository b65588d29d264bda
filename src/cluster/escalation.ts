// RBAC lets nobody hand out a right that they lack, unless they may `escalate` the role or `bind` it.
import { isKind, type KubeObject, refOf } from "../kube/object.js";
import { holdsUnknown } from "../kube/placeholder.js";
import { CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING } from "../kube/rbac.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { listAt, textAt, textsAt } from "../support/data.js";
import { boundRules, can, describe, type RbacTarget, rightsOf } from "./rbac.js";

const MAX_SHOWN_RIGHTS = 3;

export type Right = RbacTarget & { verb: string };

/** The rights that a role or binding grants, and that the user is sure to lack and may not grant. */
export function escalatedRights(cluster: ClusterView, user: User, object: KubeObject): Right[] {
  const { namespace, name } = object.metadata;
  const isRole = [ROLE, CLUSTER_ROLE].some((type) => isKind(object, type));
  if (!isRole && ![ROLE_BINDING, CLUSTER_ROLE_BINDING].some((type) => isKind(object, type))) return [];
  const role = isRole
    ? { kind: object.kind, name }
    : { kind: textAt(object, "roleRef", "kind") ?? "", name: textAt(object, "roleRef", "name") };
  if (can(cluster, user, isRole ? "escalate" : "bind", { group: ROLE.group, namespace, ...role }) !== false) return [];
  const holds = rightsOf(cluster, user, namespace);
  const rules = isRole ? listAt(object, "rules") : (boundRules(cluster, object) ?? []);
  return rules.flatMap(rightsIn).filter((right) => !holdsUnknown(right) && holds(right.verb, right) === false);
}

function rightsIn(rule: unknown): Right[] {
  const names = textsAt(rule, "resourceNames");
  return textsAt(rule, "apiGroups").flatMap((group) =>
    textsAt(rule, "resources").flatMap((resource) =>
      textsAt(rule, "verbs").flatMap((verb) =>
        (names.length > 0 ? names : [undefined]).map((name) => ({ group, resource, verb, name })),
      ),
    ),
  );
}

export function describeEscalation(cluster: ClusterView, user: User, object: KubeObject, rights: Right[]): string {
  const shown = rights
    .slice(0, MAX_SHOWN_RIGHTS)
    .map(({ group, resource, verb }) => `{APIGroups:["${group}"], Resources:["${resource}"], Verbs:["${verb}"]}`);
  const rest = rights.length > shown.length ? ` and ${rights.length - shown.length} more` : "";
  const attempt = `user "${user.username}" is attempting to grant RBAC permissions not currently held`;
  return `${describe(cluster, refOf(object))} is forbidden: ${attempt}: ${shown.join(", ")}${rest}`;
}
