import { listAt, textAt } from "../support/data.js";
import type { KubeObject } from "./object.js";
import type { User } from "./user.js";

const group = "rbac.authorization.k8s.io";
export const ROLE = { group, kind: "Role" };
export const CLUSTER_ROLE = { group, kind: "ClusterRole" };
export const ROLE_BINDING = { group, kind: "RoleBinding" };
export const CLUSTER_ROLE_BINDING = { group, kind: "ClusterRoleBinding" };

export function binds(binding: KubeObject, user: User): boolean {
  return listAt(binding, "subjects").some((subject) => {
    const name = textAt(subject, "name") ?? "";
    const namespace = textAt(subject, "namespace") ?? binding.metadata.namespace ?? "";
    switch (textAt(subject, "kind")) {
      case "ServiceAccount":
        return user.username === `system:serviceaccount:${namespace}:${name}`;
      case "User":
        return user.username === name;
      case "Group":
        return user.groups.includes(name);
      default:
        return false;
    }
  });
}
