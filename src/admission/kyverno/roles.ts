import { binds, CLUSTER_ROLE_BINDING, ROLE_BINDING } from "../../kube/rbac.js";
import type { User } from "../../kube/user.js";
import { SERVICE_ACCOUNT } from "../../kube/well-known.js";
import { textAt } from "../../support/data.js";
import { notRendered } from "../../expressions/logic.js";
import type { Review } from "../review.js";

/** What every cluster binds to every signed-in user. */
const COMMON_ROLES = ["system:basic-user", "system:discovery", "system:public-info-viewer"];

export interface Roles {
  /** Each as `namespace:name`. */
  roles: string[];
  clusterRoles: string[];
}

export function serviceAccountOf({ username }: User): { namespace: string; name: string } | undefined {
  const [, namespace, name] = /^system:serviceaccount:([^:]*):([^:]*)$/.exec(username) ?? [];
  return namespace && name ? { namespace, name } : undefined;
}

/** The roles of a user for which the cluster holds neither a binding nor a ServiceAccount. */
function usualRoles(user: User): string[] {
  const { namespace, name = "" } = serviceAccountOf(user) ?? {};
  // Every way of installing Flux makes these two cluster administrators.
  if (name === "kustomize-controller" || name === "helm-controller") return ["cluster-admin"];
  if (namespace === "kube-system" && (name === "namespace-controller" || name === "generic-garbage-collector")) {
    return [`system:controller:${name}`];
  }
  throw notRendered(`a role binding for ${user.username}`);
}

export function rolesOf({ cluster, request: { user }, namespace }: Review): Roles {
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...cluster.list(ROLE_BINDING)].filter((one) =>
    binds(one, user),
  );
  const account = serviceAccountOf(user);
  const rendered = bindings.length > 0 || (account && cluster.get({ ...SERVICE_ACCOUNT, ...account }));
  const result: Roles = { roles: [], clusterRoles: [...COMMON_ROLES, ...(rendered ? [] : usualRoles(user))] };
  for (const binding of bindings) {
    const name = textAt(binding, "roleRef", "name") ?? "";
    const place = binding.metadata.namespace;
    if (textAt(binding, "roleRef", "kind") === "Role") result.roles.push(`${place ?? ""}:${name}`);
    else if (place === undefined || place === namespace) result.clusterRoles.push(name);
  }
  return result;
}
