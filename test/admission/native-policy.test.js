import { describe, expect, test } from "vitest";
import { configMap, manifest, namespace, secret } from "../support/manifests.js";
import { judge, outcome } from "./judge.js";
import { nativePolicy, resourceRule } from "./policies.js";

const settings = configMap("shop/settings", { labels: { tier: "gold" } });
const unlabelled = configMap("shop/settings");
const shop = namespace("shop", { labels: { stage: "prod" } });
const role = manifest("rbac.authorization.k8s.io/v1", "ClusterRole", "reader");
const constrained = (matchConstraints) =>
  nativePolicy("false", { matchConstraints: { resourceRules: [resourceRule()], ...matchConstraints } });

test("a denial names the policy and its binding, and gives the computed message", async () => {
  const validations = [
    { expression: "true" },
    { expression: "false", message: "Plain.", messageExpression: "'Keep ' + variables.name + '.'" },
  ];
  const variables = [{ name: "name", expression: "oldObject.metadata.name" }];
  expect(await judge(nativePolicy("", { validations, variables }), settings)).toEqual({
    outcome: "denied",
    guard: 'ValidatingAdmissionPolicy "keep", binding "keep"',
    message: "Keep settings.",
  });
});

test("no value of a Secret gets into a message", async () => {
  const validations = [{ expression: "false", message: "Plain.", messageExpression: "oldObject.data.password" }];
  const { message } = await judge(nativePolicy("", { validations }), secret("shop/db", { password: "hunter2" }));
  expect(message).toBe("Plain.");
});

test("a policy needs a binding that denies", async () => {
  expect(await outcome(nativePolicy("false").slice(0, 1), settings)).toBe("allowed");
  expect(await outcome(nativePolicy("false", {}, { validationActions: ["Warn", "Audit"] }), settings)).toBe("allowed");
  expect(await outcome(nativePolicy("false", {}, { validationActions: ["Deny", "Audit"] }), settings)).toBe("denied");
});

test("no policy sees the delete of a policy or a binding", async () => {
  for (const guard of nativePolicy("false")) expect(await outcome(nativePolicy("false"), guard)).toBe("allowed");
});

describe("matching", () => {
  test.each([
    ["operations", ["DELETE"], ["UPDATE"]],
    ["apiGroups", [""], ["apps"]],
    ["apiVersions", ["v1"], ["v2"]],
    ["resources", ["*/*"], ["configmaps/status", "config*"]],
    ["resourceNames", ["settings"], ["sett*"]],
    ["scope", "Namespaced", "Cluster"],
  ])("by %s", async (field, fitting, other) => {
    const policy = (value) => constrained({ resourceRules: [resourceRule({ [field]: value })] });
    expect(await outcome(policy(fitting), settings)).toBe("denied");
    expect(await outcome(policy(other), settings)).toBe("allowed");
  });

  test("resourceNames miss a collection delete", async () => {
    const policy = constrained({ resourceRules: [resourceRule({ resourceNames: ["settings"] })] });
    expect(await outcome(policy, settings, { collection: true })).toBe("allowed");
  });

  test("objectSelector sees the update that removes its label", async () => {
    const policy = constrained({ objectSelector: { matchLabels: { tier: "gold" } } });
    expect(await outcome(policy, settings, { becomes: unlabelled })).toBe("denied");
    expect(await outcome(policy, unlabelled)).toBe("allowed");
  });

  test("namespaceSelector needs the Namespace, and lets every other cluster-scoped object match", async () => {
    const policy = constrained({ namespaceSelector: { matchLabels: { stage: "prod" } } });
    expect(await outcome([...policy, shop], settings)).toBe("denied");
    expect(await outcome([...policy, namespace("shop")], settings)).toBe("allowed");
    expect(await outcome(policy, namespace("shop"))).toBe("allowed");
    expect(await outcome(policy, role)).toBe("denied");
    expect(await judge(policy, settings)).toMatchObject({
      outcome: "unknown",
      message: 'it depends on Namespace "shop", which was not rendered; if the cluster has it, add it to "existing"',
    });
  });

  test("another version of a kind without a CRD may be served", async () => {
    const widget = manifest("example.org/v1", "Widget", "shop/a");
    const resourceRules = [resourceRule({ apiVersions: ["v2"] })];
    expect(await outcome(constrained({ resourceRules }), widget)).toBe("unknown");
    expect(await outcome(constrained({ resourceRules, matchPolicy: "Exact" }), widget)).toBe("allowed");
  });
});

describe("errors", () => {
  const broken = "object.metadata.name != ''";
  const conditions = (...expressions) => expressions.map((expression) => ({ name: "test", expression }));

  test.each([
    ["in a validation", broken, {}, "denied"],
    ["in a validation, ignored", broken, { failurePolicy: "Ignore" }, "allowed"],
    ["in a match condition", "true", { matchConditions: conditions(broken) }, "denied"],
    ["beside a false match condition", "false", { matchConditions: conditions(broken, "false") }, "allowed"],
    ["in a variable that is used", "variables.a", { variables: [{ name: "a", expression: broken }] }, "denied"],
    ["in a variable that is not", "true", { variables: [{ name: "a", expression: broken }] }, "allowed"],
  ])("%s", async (_, expression, spec, expected) => {
    expect(await outcome(nativePolicy(expression, spec), settings)).toBe(expected);
  });
});

describe("params", () => {
  const paramKind = { apiVersion: "v1", kind: "ConfigMap" };
  const policy = (paramRef) => nativePolicy("params.data.state != 'frozen'", { paramKind }, { paramRef });
  const param = (place, state) => configMap(place, { labels: { role: "params" }, data: { state } });

  test("come from the request's namespace unless the binding names one", async () => {
    const params = [param("shop/p", "open"), param("lab/p", "frozen")];
    expect(await outcome([...policy({ name: "p" }), ...params], settings)).toBe("allowed");
    expect(await outcome([...policy({ name: "p", namespace: "lab" }), ...params], settings)).toBe("denied");
  });

  test("must all pass", async () => {
    const selected = [...policy({ selector: { matchLabels: { role: "params" } } }), param("shop/a", "open")];
    expect(await outcome(selected, settings)).toBe("allowed");
    expect(await outcome([...selected, param("shop/b", "frozen")], settings)).toBe("denied");
  });

  test("that were not rendered may exist for real", async () => {
    const { message } = await judge(policy({ name: "p", parameterNotFoundAction: "Deny" }), settings);
    expect(message).toMatch(/^it depends on its parameter, ConfigMap "shop\/p", which was not rendered/);
  });
});

test.each([
  ["redis", "denied"],
  ["redises", "denied"],
  ["caches", "allowed"],
])("a kind without its CRD, under a rule for %s, is %s", async (resource, expected) => {
  const resourceRules = [{ ...resourceRule(), apiGroups: ["*"], apiVersions: ["*"], resources: [resource] }];
  expect(await outcome(constrained({ resourceRules }), manifest("example.org/v1", "Redis", "shop/a"))).toBe(expected);
});
