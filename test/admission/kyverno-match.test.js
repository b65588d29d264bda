import { describe, expect, test } from "vitest";
import { serviceAccountUser } from "../../src/kube/user.js";
import { configMap, manifest, namespace } from "../support/manifests.js";
import { judge, outcome } from "./judge.js";
import { condition, denyingWhen, kyvernoPolicy, matching } from "./policies.js";

const metadata = { labels: { "example.org/tier": "gold" }, annotations: { owner: "ann" } };
const web = manifest("apps/v1", "Deployment", "shop/web", {
  ...metadata,
  spec: { template: { spec: { containers: [{ name: "db", image: "db" }] } } },
});
const shop = namespace("shop", { labels: { stage: "prod" } });
const matched = (resources, users) => kyvernoPolicy({ match: matching(resources, users) });

test("a denial names the policy and the rule", async () => {
  const validate = { message: "Keep {{ request.object.metadata.name }}.", deny: {} };
  expect(await judge([kyvernoPolicy({ validate }, {}, "shop/keep")], web)).toEqual({
    outcome: "denied",
    guard: 'Kyverno Policy "shop/keep", rule "rule"',
    message: "Keep web.",
  });
});

test.each([
  ["kinds", ["Deploy*"], ["deployment"]],
  ["kinds", ["apps/v1/Deployment"], ["apps/Deployment"]],
  ["kinds", ["v1/Deployment"], ["v2/Deployment", "Deployment/scale", "Deployment.scale"]],
  ["kinds", ["*/*"], ["*/status"]],
  ["operations", ["DELETE"], ["CREATE", "UPDATE"]],
  ["name", "w?b", "w.b"],
  ["names", ["x", "w*"], ["we"]],
  ["namespaces", ["sh*"], ["web"]],
  ["annotations", { "own*": "a*" }, { owner: "bob" }],
  [
    "selector",
    { matchLabels: { "example.org/*": "*" } },
    { matchExpressions: [{ key: "example.org/*", operator: "Exists" }] },
  ],
  ["namespaceSelector", { matchLabels: { stage: "prod" } }, { matchLabels: { stage: "test" } }],
])("%s: %j matches and %j does not", async (field, fitting, other) => {
  expect(await outcome([shop, matched({ [field]: fitting })], web)).toBe("denied");
  expect(await outcome([shop, matched({ [field]: other })], web)).toBe("allowed");
});

test("any, all, the legacy form and exclude", async () => {
  const [yes, no] = ["web", "db"].map((name) => ({ resources: { kinds: ["*"], names: [name] } }));
  const rules = [
    { match: { any: [no, yes] } },
    { match: { all: [no, yes] } },
    { match: yes },
    { exclude: yes },
    { exclude: {} },
  ];
  const outcomes = await Promise.all(rules.map((rule) => outcome([kyvernoPolicy(rule)], web)));
  expect(outcomes).toEqual(["denied", "allowed", "denied", "allowed", "denied"]);
});

test("a Namespace is matched by its name, and never by a namespaceSelector or a Policy in it", async () => {
  expect(await outcome([matched({ namespaces: ["shop"] })], shop)).toBe("denied");
  expect(await outcome([matched({ namespaceSelector: { matchLabels: { stage: "prod" } } })], shop)).toBe("allowed");
  expect(await outcome([kyvernoPolicy({}, {}, "shop/keep")], shop)).toBe("allowed");
  expect(await outcome([kyvernoPolicy({}, {}, "lab/keep")], web)).toBe("allowed");
});

test("the update that removes a selected label escapes the rule", async () => {
  const policy = matched({ operations: ["UPDATE"], selector: { matchLabels: metadata.labels } });
  const [labelled, plain] = [configMap("shop/a", metadata), configMap("shop/a")];
  expect(await outcome([policy], labelled, { becomes: plain })).toBe("allowed");
  expect(await outcome([policy], plain, { becomes: labelled })).toBe("denied");
});

describe("who asks", () => {
  const user = serviceAccountUser("shop", "cleanup");
  const binding = (place, kind, name) =>
    manifest("rbac.authorization.k8s.io/v1", "RoleBinding", place, {
      roleRef: { kind, name },
      subjects: [{ kind: "ServiceAccount", namespace: "shop", name: "cleanup" }],
    });
  const bindings = [
    binding("shop/a", "ClusterRole", "edit"),
    binding("lab/a", "ClusterRole", "view"),
    binding("lab/b", "Role", "tidy"),
  ];

  test.each([
    [
      "subjects",
      { kind: "ServiceAccount", namespace: "shop", name: "clean*" },
      { kind: "ServiceAccount", namespace: "lab", name: "cleanup" },
    ],
    ["subjects", { kind: "Group", name: "system:serviceaccounts:*" }, { kind: "Group", name: "system:masters" }],
    ["subjects", { kind: "User", name: "*:cleanup" }, { kind: "User", name: "cleanup" }],
    ["roles", "lab:tidy", "shop:tidy"],
    ["clusterRoles", "edit", "view"],
  ])("%s: %j", async (field, fitting, other) => {
    expect(await outcome([...bindings, matched({}, { [field]: [fitting] })], web, { user })).toBe("denied");
    expect(await outcome([...bindings, matched({}, { [field]: [other] })], web, { user })).toBe("allowed");
  });

  test("Flux is an administrator, and the roles of a user who was not rendered are unknown", async () => {
    const policy = kyvernoPolicy({ exclude: { any: [{ clusterRoles: ["cluster-admin"] }] } });
    expect(await outcome([policy], web)).toBe("allowed");
    expect(await outcome([policy], web, { user })).toBe("unknown");
  });
});

describe("a rule about Pods", () => {
  const rule = (resources) => ({
    match: matching({ kinds: ["Pod"], ...resources }),
    ...denyingWhen(condition("{{ request.oldObject.spec.containers[0].name }}", "Equals", "db")),
  });

  test("reaches the Pod template of a Deployment", async () => {
    expect(await judge([kyvernoPolicy(rule())], web)).toMatchObject({
      guard: expect.stringContaining('"autogen-rule"'),
      message: "No.",
    });
  });

  test("unless it names Pods, or the annotation leaves that kind out", async () => {
    const narrowed = kyvernoPolicy(rule());
    narrowed.metadata.annotations = { "pod-policies.kyverno.io/autogen-controllers": "Job" };
    expect(await outcome([narrowed], web)).toBe("allowed");
    expect(await outcome([kyvernoPolicy(rule({ names: ["*"] }))], web)).toBe("allowed");
  });
});
