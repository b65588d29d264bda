import type { GroupKind, KubeObject, ObjectRef } from "../kube/object.js";
import { binds, CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING } from "../kube/rbac.js";
import { matchesSelector } from "../kube/selector.js";
import type { User } from "../kube/user.js";
import type { ClusterView } from "../kube/view.js";
import { listAt, textAt, textsAt } from "../support/data.js";
import { BUILT_IN_ROLES, FLUX_AGGREGATES } from "./builtin-roles.js";

export interface RbacTarget {
  group: string;
  /** The plural, or `plural/subresource`. */
  resource: string;
  namespace?: string;
  name?: string;
}

export type Target = GroupKind & { namespace?: string; name?: string; subresource?: string };

/** Whether RBAC grants the verb; "unknown" when it hangs on a role that was not rendered. */
export function can(cluster: ClusterView, user: User, verb: string, target: Target): boolean | "unknown" {
  return authorize(cluster, user, verb, { ...target, resource: resourceOf(cluster, target) });
}

/** Whether RBAC may let the user change or delete the object. */
export function mayChange(cluster: ClusterView, user: User, ref: ObjectRef): boolean {
  return ["patch", "update", "delete"].some((verb) => can(cluster, user, verb, ref) !== false);
}

/** The server's words for a verb that RBAC does not grant. */
export function forbidden(cluster: ClusterView, user: User, verb: string, target: Target): string {
  const resource = `resource "${resourceOf(cluster, target)}" in API group "${target.group}"`;
  const scope = target.namespace ? `in the namespace "${target.namespace}"` : "at the cluster scope";
  return `${describe(cluster, target)} is forbidden: User "${user.username}" cannot ${verb} ${resource} ${scope}`;
}

export function describe({ kinds }: ClusterView, target: Target): string {
  const resource = [kinds.describe(target).plural, target.group].filter(Boolean).join(".");
  return target.name ? `${resource} "${target.name}"` : resource;
}

function resourceOf({ kinds }: ClusterView, target: Target): string {
  return kinds.describe(target).plural + (target.subresource ? `/${target.subresource}` : "");
}

/** Whether RBAC grants the verb; "unknown" when only a bound role that is not in the cluster could. */
export function authorize(cluster: ClusterView, user: User, verb: string, target: RbacTarget): boolean | "unknown" {
  // A request for a Namespace counts as made inside it.
  const namespace = target.group === "" && target.resource === "namespaces" ? target.name : target.namespace;
  return rightsOf(cluster, user, namespace)(verb, target);
}

/** The user's rights in one namespace, or at the cluster scope. */
export function rightsOf(cluster: ClusterView, user: User, namespace: string | undefined) {
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...(namespace ? cluster.list(ROLE_BINDING, namespace) : [])];
  const roles = bindings.filter((binding) => binds(binding, user)).map((binding) => boundRules(cluster, binding));
  return (verb: string, target: RbacTarget): boolean | "unknown" => {
    if (user.groups.includes("system:masters")) return true;
    if (roles.some((rules) => rules?.some((rule) => allows(rule, verb, target)))) return true;
    return roles.includes(undefined) ? "unknown" : false;
  };
}

export function bindingsOf(cluster: ClusterView, user: User): KubeObject[] {
  return [CLUSTER_ROLE_BINDING, ROLE_BINDING].flatMap((type) => cluster.list(type)).filter((one) => binds(one, user));
}

/** Undefined where the role is not in the cluster. */
export function boundRules(cluster: ClusterView, binding: KubeObject): unknown[] | undefined {
  const name = textAt(binding, "roleRef", "name") ?? "";
  if (textAt(binding, "roleRef", "kind") === "ClusterRole") return clusterRoleRules(cluster, name, new Set());
  const role = cluster.get({ ...ROLE, namespace: binding.metadata.namespace, name });
  return role && listAt(role, "rules");
}

function clusterRoleRules(cluster: ClusterView, name: string, seen: Set<string>): unknown[] | undefined {
  if (seen.has(name)) return [];
  seen.add(name);
  const aggregated = (selectors: unknown[]) =>
    cluster
      .list(CLUSTER_ROLE)
      .filter((role) => selectors.some((selector) => matchesSelector(selector, role.metadata.labels)))
      .flatMap((role) => clusterRoleRules(cluster, role.metadata.name, seen) ?? []);

  const builtIn = BUILT_IN_ROLES.get(name);
  if (builtIn) {
    const selectors = builtIn.aggregates.map((role) => ({
      matchLabels: { [`${ROLE.group}/aggregate-to-${role}`]: "true" },
    }));
    const ofFlux = rendersFluxRoles(cluster) ? [] : builtIn.aggregates.flatMap((to) => FLUX_AGGREGATES.get(to) ?? []);
    return [...builtIn.rules, ...ofFlux, ...aggregated(selectors)];
  }
  const role = cluster.get({ ...CLUSTER_ROLE, name });
  if (!role) return undefined;
  // The aggregation controller overwrites the rules of a role that has selectors.
  const selectors = listAt(role, "aggregationRule", "clusterRoleSelectors");
  return selectors.length > 0 ? aggregated(selectors) : listAt(role, "rules");
}

/** Flux runs in every cluster that is rehearsed. Where its install is not in Git, its roles are the stock ones. */
function rendersFluxRoles(cluster: ClusterView): boolean {
  return cluster.list(CLUSTER_ROLE).some((role) => /^flux-(edit|view)\b/.test(role.metadata.name));
}

export function allows(rule: unknown, verb: string, target: RbacTarget): boolean {
  const lists = (field: string, ...wanted: string[]) =>
    textsAt(rule, field).some((entry) => entry === "*" || wanted.includes(entry));
  const names = textsAt(rule, "resourceNames");
  return (
    lists("verbs", verb) &&
    lists("apiGroups", target.group) &&
    lists("resources", target.resource, target.resource.replace(/^.*\//, "*/")) &&
    (names.length === 0 || names.includes(target.name ?? ""))
  );
}
