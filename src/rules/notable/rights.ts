// Wider RBAC. Rights are compared by subject, so a role that is renamed, split or reordered gives nothing.
import { allows, boundRules, type RbacTarget, rightsOf } from "../../cluster/rbac.js";
import { ObjectStore } from "../../cluster/store.js";
import { formatRef, isKind, keyOf, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import { binds, CLUSTER_ROLE, CLUSTER_ROLE_BINDING, ROLE, ROLE_BINDING } from "../../kube/rbac.js";
import type { User } from "../../kube/user.js";
import type { ClusterView } from "../../kube/view.js";
import { SERVICE_ACCOUNT } from "../../kube/well-known.js";
import { type ClusterId, HOME_CLUSTER, type Plan } from "../../model/plan.js";
import type { Rehearsal } from "../../model/rehearsal.js";
import { groupBy } from "../../support/collections.js";
import { listAt, textAt, textsAt } from "../../support/data.js";
import type { Edit } from "../shared/edits.js";
import { listNames } from "../shared/wording.js";
import type { Remark } from "./remark.js";

interface Right extends RbacTarget {
  verb: string;
}

interface Gain {
  edit: Edit;
  /** Absent for a role that nothing in Git binds. */
  holder?: { name: string; binding: KubeObject };
  /** Empty where the role is not in Git. */
  rights: Right[];
}

/** The lists of a rule multiply, and the change chooses their lengths. */
const MAX_LIST_ITEMS = 60;

export function widerRights(edits: Edit[], { base, head }: Rehearsal): Remark[] {
  const ofRbac = edits.filter(({ after }) => refOf(after).group === ROLE.group);
  return [...groupBy(ofRbac, ({ owner }) => owner.clusterId)].flatMap(([clusterId, own]) => {
    const gains = gainsOf(own, clusterOf(base, clusterId), clusterOf(head, clusterId));
    return Array.from(groupBy(gains, ({ edit }) => keyOf(edit.after)).values(), remarkOn);
  });
}

function clusterOf(plan: Plan, clusterId: ClusterId): ClusterView {
  if (clusterId === HOME_CLUSTER) return plan.store;
  return new ObjectStore(
    [...plan.units.values()].flatMap((unit) => (unit.clusterId === clusterId ? unit.objects : [])),
  );
}

const bindingsIn = (cluster: ClusterView) => [CLUSTER_ROLE_BINDING, ROLE_BINDING].flatMap((type) => cluster.list(type));

function gainsOf(edits: Edit[], base: ClusterView, head: ClusterView): Gain[] {
  const byKey = new Map(edits.map((edit) => [keyOf(edit.after), edit]));
  const roles = edits.filter(({ after }) => isKind(after, ROLE) || isKind(after, CLUSTER_ROLE));
  const unbound = new Set(roles);
  const earlier = bindingsIn(base);
  const gains = bindingsIn(head).flatMap((binding): Gain[] => {
    const rules = boundRules(head, binding);
    const feeds = ({ after }: Edit) =>
      keyOf(after) === keyOf(roleOf(binding)) ||
      listAt(head.get(refOf(after)), "rules").some((it) => rules?.includes(it));
    const feeding = roles.filter(feeds);
    for (const role of feeding) unbound.delete(role);
    const edit = byKey.get(keyOf(binding)) ?? feeding[0];
    if (!edit) return [];
    const { namespace } = binding.metadata;
    return subjectsOf(binding).flatMap(({ name, user, account }) => {
      const held = earlier.filter((other) => binds(other, user));
      const isNew = account !== undefined && held.length === 0 && !base.get(account);
      const gain = { edit, holder: { name, binding } };
      if (!rules) {
        const hasIt = held.some((other) => keyOf(roleOf(other)) === keyOf(roleOf(binding)));
        return isNew || hasIt ? [] : [{ ...gain, rights: [] }];
      }
      const had = rightsOf(base, user, namespace);
      const rights = rightsIn(rules).filter((right) => had(right.verb, right) !== true);
      // Every new application brings an account with some rights.
      const shown = isNew ? rights.filter((right) => isPowerful(right, namespace)) : rights;
      return shown.length > 0 ? [{ ...gain, rights: shown }] : [];
    });
  });
  return [...gains, ...[...unbound].flatMap(gainOfUnboundRole)];
}

/** A binding outside Git may name a role that is there already. */
function gainOfUnboundRole(edit: Edit): Gain[] {
  const had = (right: Right) => listAt(edit.before, "rules").some((rule) => allows(rule, right.verb, right));
  const rights = edit.before ? rightsIn(listAt(edit.after, "rules")).filter((right) => !had(right)) : [];
  return rights.length > 0 ? [{ edit, rights }] : [];
}

function roleOf(binding: KubeObject): KubeObject {
  const kind = textAt(binding, "roleRef", "kind") ?? "";
  const namespace = kind === ROLE.kind ? binding.metadata.namespace : undefined;
  return {
    apiVersion: binding.apiVersion,
    kind,
    metadata: { namespace, name: textAt(binding, "roleRef", "name") ?? "" },
  };
}

function subjectsOf(binding: KubeObject) {
  return listAt(binding, "subjects").flatMap((subject) => {
    const [kind, name] = [textAt(subject, "kind"), textAt(subject, "name")];
    if (!kind || !name || holdsUnknown(subject)) return [];
    const namespace = textAt(subject, "namespace") ?? binding.metadata.namespace ?? "";
    const account = kind === SERVICE_ACCOUNT.kind ? { ...SERVICE_ACCOUNT, namespace, name } : undefined;
    const user: User = account
      ? { username: `system:serviceaccount:${namespace}:${name}`, groups: [] }
      : { username: kind === "User" ? name : "", groups: kind === "Group" ? [name] : [] };
    return [{ name: account ? formatRef(account) : `${kind}/${name}`, user, account }];
  });
}

function rightsIn(rules: unknown[]): Right[] {
  return rules.flatMap((rule) => {
    const list = (field: string) => [...new Set(textsAt(rule, field))].slice(0, MAX_LIST_ITEMS);
    const names = list("resourceNames");
    const targets = list("apiGroups").flatMap((group) => list("resources").map((resource) => ({ group, resource })));
    return targets
      .slice(0, MAX_LIST_ITEMS * 5)
      .flatMap((target) => (names.length > 0 ? names.map((name) => ({ ...target, name })) : [target]))
      .flatMap((target) => list("verbs").map((verb) => ({ ...target, verb })));
  });
}

/** A wildcard within an API group of its own is how an operator manages its kinds, and leads no further. */
function isPowerful({ verb, group, resource, name }: Right, namespace?: string): boolean {
  const writes = !["get", "list", "watch"].includes(verb);
  if (["escalate", "bind", "impersonate"].includes(verb) || group === "*") return true;
  if (name !== undefined) return false;
  if (group === ROLE.group || (group === "apps" && resource === "*")) return writes;
  if (group !== "") return false;
  if (resource === "secrets") return namespace === undefined;
  return ["*", "pods/exec", "nodes/proxy", "serviceaccounts/token"].includes(resource);
}

function remarkOn(gains: [Gain, ...Gain[]]): Remark {
  const [{ edit, holder }] = gains;
  const all = gains.flatMap(({ rights }) => rights);
  const ranked = [...all.filter((right) => isPowerful(right)), ...all];
  const byTarget = groupBy(ranked, describeTarget);
  const phrases = Array.from(byTarget, ([target, rights]) => {
    const verbs = [...new Set(rights.map(({ verb }) => verb))];
    return `${verbs.includes("*") ? "every verb" : verbs.join("/")} on ${target}`;
  });
  const holders = listNames([...new Set(gains.flatMap((gain) => gain.holder?.name ?? []))]);
  const isBinding = holder !== undefined && keyOf(holder.binding) === keyOf(edit.after);
  const namespaces = gains.map((gain) => (gain.holder?.binding ?? edit.after).metadata.namespace);
  const scope = namespaces.includes(undefined)
    ? "in the whole cluster"
    : `in ${listNames([...new Set(namespaces.map(String))])}`;
  const through = isBinding ? ` through ${formatRef(refOf(roleOf(holder.binding)))}` : "";
  return {
    object: refOf(edit.after),
    what: holder ? `gives ${holders} wider rights ${scope}${through}` : "grants wider rights",
    result: phrases.length > 0 ? `newly allowed: ${listNames(phrases)}` : "the role's rules are not in Git",
    // A chart spreads the rights of one account over many roles.
    cause: holder && `rights of ${holders} ${scope}`,
    unit: edit.owner,
    fields: isBinding ? ["roleRef", "subjects"] : ["verbs", "resources", "rules"],
  };
}

function describeTarget({ group, resource, name }: Right): string {
  if (resource === "*") return group === "*" ? "everything" : `everything in ${group || "the core group"}`;
  return `${[resource, group].filter(Boolean).join(".")}${name === undefined ? "" : ` "${name}"`}`;
}
