import { describe, expect, test } from "vitest";
import { serviceAccountUser } from "../../src/kube/user.js";
import { REMOVE, UNGUARD } from "../support/hook.js";
import { manifest } from "../support/manifests.js";
import { clusterOf, outcomeOf, runHook } from "./support.js";

const RBAC = "rbac.authorization.k8s.io";
const ACCOUNT = { kind: "ServiceAccount", name: "hook", namespace: "system" };
const UNIT = { group: "kustomize.toolkit.fluxcd.io", kind: "Kustomization", namespace: "system", name: "dns" };
const SECRET = { group: "", kind: "Secret", namespace: "system", name: "login" };
const DELETE_UNITS = { apiGroups: [UNIT.group], resources: ["kustomizations"], verbs: ["delete"] };

/** A `place` with a namespace makes a Role or a RoleBinding, and one without makes their cluster-wide forms. */
const scoped = (kind, place, fields) =>
  manifest(`${RBAC}/v1`, place.includes("/") ? kind : `Cluster${kind}`, place, fields);
const role = (place, rule, fields) => scoped("Role", place, { rules: [{ ...DELETE_UNITS, ...rule }], ...fields });
const binding = (place, kind, name, subject = ACCOUNT) =>
  scoped("RoleBinding", place, { roleRef: { apiGroup: RBAC, kind, name }, subjects: [subject] });
const granted = (rule, subject) => [role("system/r", rule), binding("system/b", "Role", "r", subject)];
const can = (objects, verb = "delete", target = UNIT) =>
  clusterOf(objects).can(serviceAccountUser("system", "hook"), verb, target);

describe("deleting a unit", () => {
  const aggregating = role(
    "top",
    {},
    { aggregationRule: { clusterRoleSelectors: [{ matchLabels: { part: "yes" } }] } },
  );
  test.for([
    ["no binding", [role("system/r")], false],
    ["a Role", granted(), true],
    ["wildcards", granted({ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }), true],
    ["another verb", granted({ verbs: ["deletecollection"] }), false],
    ["another group", granted({ apiGroups: [""] }), false],
    ["a singular resource", granted({ resources: ["kustomization"] }), false],
    ["a subresource", granted({ resources: ["kustomizations/status"] }), false],
    ["its name", granted({ resourceNames: ["dns"] }), true],
    ["a star as a name", granted({ resourceNames: ["*"] }), false],
    ["a subject without a namespace", granted({}, { ...ACCOUNT, namespace: undefined }), true],
    ["a subject of another namespace", granted({}, { ...ACCOUNT, namespace: "default" }), false],
    ["its user name", granted({}, { kind: "User", name: "system:serviceaccount:system:hook" }), true],
    ["its group", granted({}, { kind: "Group", name: "system:serviceaccounts:system" }), true],
    ["a ClusterRoleBinding", [role("r"), binding("b", "ClusterRole", "r")], true],
    ["a ClusterRole bound here", [role("r"), binding("system/b", "ClusterRole", "r")], true],
    ["a ClusterRole bound elsewhere", [role("r"), binding("web/b", "ClusterRole", "r")], false],
    [
      "an aggregated part",
      [aggregating, role("r", {}, { labels: { part: "yes" } }), binding("b", "ClusterRole", "top")],
      true,
    ],
    ["only the aggregating role's own rules", [aggregating, binding("b", "ClusterRole", "top")], false],
    ["a role that is not in Git", [binding("b", "ClusterRole", "operator")], "unknown"],
  ])("with %s", ([, objects, answer]) => expect(can(objects)).toBe(answer));
});

test.for([
  ["cluster-admin", [true, true, true, true]],
  ["admin", [true, true, true, true]],
  ["edit", [true, true, true, false]],
  ["view", [true, false, false, false]],
])("the built-in role %s", ([name, answers]) => {
  const objects = [binding("system/b", "ClusterRole", name)];
  const newRole = { group: RBAC, kind: "Role", namespace: "system" };
  const asked = [["get"], ["delete"], ["get", SECRET], ["create", newRole]];
  expect(asked.map((question) => can(objects, ...question))).toEqual(answers);
});

describe("kubectl needs the verbs of the requests that it sends", () => {
  test.for([
    [UNGUARD, "get patch"],
    ["kubectl label ks -l example.org/guarded a=b", "list patch"],
    [`kubectl patch ks dns --type merge -p '{}'`, "get patch"],
    ["kubectl delete ks gone --ignore-not-found", "delete"],
    ["kubectl get ks dns -o json | kubectl replace -f -", "get update"],
  ])("%s needs %s", async ([script, needed]) => {
    const run = (verbs) => runHook(`set -o pipefail; ${script}`, { rule: { verbs } });
    const verbs = needed.split(" ");
    expect((await run(verbs)).result).toBe("succeeded");
    for (const verb of verbs) {
      const { result, calls } = await run(verbs.filter((other) => other !== verb));
      const refused = calls.filter(({ response }) => response.reason === "Forbidden");
      expect([result, refused.map(({ request }) => request.verb)]).toEqual(["failed", [verb]]);
    }
  });

  test("the refusal is worded like the API server's", async () => {
    expect(await outcomeOf(`${UNGUARD} && ${REMOVE}`, { rule: { verbs: ["get", "patch"] } })).toEqual({
      result: "failed",
      reason:
        'Error from server (Forbidden): kustomizations.kustomize.toolkit.fluxcd.io "dns" is forbidden: ' +
        'User "system:serviceaccount:system:cleanup" cannot delete resource "kustomizations" ' +
        'in API group "kustomize.toolkit.fluxcd.io" in the namespace "system"',
      dns: "unguarded",
    });
  });

  test("resourceNames grant a list only of that name", async () => {
    const run = async (flags) =>
      (await runHook(`kubectl get ks ${flags}`, { rule: { resourceNames: ["dns"] } })).result;
    expect([await run("--field-selector metadata.name=dns"), await run("")]).toEqual(["succeeded", "failed"]);
  });
});
