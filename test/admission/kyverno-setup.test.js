// What stands between the API server and a Kyverno rule: webhooks, filters and exceptions.
import { describe, expect, test } from "vitest";
import { configMap, helmRelease, manifest } from "../support/manifests.js";
import { FLUX, judge, outcome } from "./judge.js";
import {
  kyvernoDeployment,
  kyvernoPolicy,
  matching,
  policyException,
  resourceRule,
  validatingPolicy,
} from "./policies.js";

const policy = kyvernoPolicy();
const settings = configMap("shop/settings");
const release = (values, spec) => helmRelease("policy/engine", "kyverno", { values, ...spec });
const conditions = (expression) => [{ name: "test", expression }];

describe("filters", () => {
  test.each([
    configMap("kube-system/a"),
    configMap("kyverno/a"),
    manifest("apps/v1", "ReplicaSet", "shop/a"),
    manifest("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "a"),
  ])("by default Kyverno does not see $kind $metadata.namespace", async (object) => {
    expect(await outcome([policy], object)).toBe("allowed");
  });

  test("its rendered ConfigMap replaces the defaults", async () => {
    const config = (data) => configMap("kyverno/kyverno", { data: { resourceFilters: "[Secret,*,*]", ...data } });
    expect(await outcome([policy, config()], configMap("kube-system/a"))).toBe("denied");
    expect(await outcome([policy, config({ resourceFilters: "[ConfigMap,shop,set*]" })], settings)).toBe("allowed");
    expect(await outcome([policy, config({ excludeGroups: "system:serviceaccounts:*" })], settings)).toBe("allowed");
    const forced = config({ excludeGroups: "system:serviceaccounts:*", excludeUsernames: `!${FLUX.username}` });
    expect(await outcome([policy, forced], settings)).toBe("denied");
    const matchConditions = JSON.stringify(conditions("request.namespace != 'shop'"));
    expect(await outcome([policy, config({ matchConditions })], settings)).toBe("allowed");
  });

  test("where its chart was not rendered, the HelmRelease's values count", async () => {
    expect(await outcome([policy, release({})], settings)).toBe("denied");
    expect(await outcome([policy, release({})], configMap("policy/a"))).toBe("allowed");
    const values = configMap("policy/values", {
      data: { "values.yaml": "config: {resourceFiltersIncludeNamespaces: [shop]}" },
    });
    const reading = release({}, { valuesFrom: [{ kind: "ConfigMap", name: "values" }] });
    expect(await outcome([policy, reading, values], settings)).toBe("allowed");
  });
});

test.each([
  ["request.operation == 'DELETE'", "Enforce", "denied"],
  ["request.operation == 'UPDATE'", "Enforce", "allowed"],
  ["request.operation == 'DELETE'", "Audit", "allowed"],
  ["object.kind == 'ConfigMap'", "Audit", "denied"],
  ["request.namespace == 'shop'", "Enforce", "unknown"],
  ["!has(request.namespace) || request.namespace != 'kube-system'", "Enforce", "denied"],
])("the match condition %s under %s", async (expression, validationFailureAction, expected) => {
  const spec = { validationFailureAction, webhookConfiguration: { matchConditions: conditions(expression) } };
  expect(await outcome([kyvernoPolicy({}, spec)], settings)).toBe(expected);
});

const honouring = (place) =>
  kyvernoDeployment("1.19.0", "--enablePolicyException=true", `--exceptionNamespace=${place}`);

describe("a PolicyException", () => {
  const exception = policyException("shop/let-go", "keep");

  test.each([
    ["in its namespace", honouring("shop"), "allowed"],
    ["in another namespace", honouring("kyverno"), "denied"],
    ["not at all", kyvernoDeployment("1.19.0"), "denied"],
    ["by chart values", release({ features: { policyExceptions: { enabled: true, namespace: "*" } } }), "allowed"],
    ["not by the chart's defaults", release({}), "denied"],
    ["by values out of sight", release({}, { valuesFrom: [{ kind: "Secret", name: "values" }] }), "unknown"],
  ])("enabled %s", async (_, installation, expected) => {
    expect(await outcome([policy, exception, installation], settings)).toBe(expected);
  });

  test("must name the policy and match the object, in any operation", async () => {
    const under = (...parts) => outcome([policy, honouring("*"), policyException("shop/a", ...parts)], settings);
    expect(await under("shop/keep")).toBe("denied");
    expect(await under("keep", { match: matching({ names: ["other"] }) })).toBe("denied");
    expect(await under("keep", { match: matching({ operations: ["CREATE"] }) })).toBe("allowed");
  });
});

describe("a ValidatingPolicy", () => {
  test.each([
    ["denies by default", "false", {}, "denied"],
    ["may only audit", "false", { validationActions: ["Audit"] }, "allowed"],
    ["may be off", "false", { evaluation: { admission: { enabled: false } } }, "allowed"],
    ["has an empty map for the missing object", "object != null && size(object) == 0", {}, "allowed"],
    ["denies on an error even under Ignore", "object.kind == ''", { failurePolicy: "Ignore" }, "denied"],
    [
      "reads the user's name",
      "parseServiceAccount(request.userInfo.username).Namespace == 'flux-system'",
      {},
      "allowed",
    ],
    ["cannot list objects offline", "size(resource.List('v1', 'pods', 'shop').items) == 0", {}, "unknown"],
  ])("%s", async (_, expression, spec, expected) => {
    expect(await outcome([validatingPolicy(expression, spec)], settings)).toBe(expected);
  });

  test("reads a rendered ConfigMap", async () => {
    const reading = validatingPolicy("resource.Get('v1', 'configmaps', 'lab', 'freeze').data.state == 'open'");
    const freeze = (state) => configMap("lab/freeze", { data: { state } });
    expect(await outcome([reading, freeze("open")], settings)).toBe("allowed");
    expect(await outcome([reading, freeze("frozen")], settings)).toBe("denied");
    expect(await outcome([reading], settings)).toBe("unknown");
  });

  test("in a namespace sees only that one", async () => {
    const { guard } = await judge([validatingPolicy("false", {}, "shop/keep")], settings);
    expect(guard).toBe('Kyverno NamespacedValidatingPolicy "shop/keep"');
    expect(await outcome([validatingPolicy("false", {}, "lab/keep")], settings)).toBe("allowed");
  });

  test("about Pods reaches a Job's template", async () => {
    const resourceRules = [resourceRule({ apiGroups: [""], apiVersions: ["v1"], resources: ["pods"] })];
    const aboutPods = validatingPolicy("oldObject.spec.hostname != 'db'", { matchConstraints: { resourceRules } });
    const job = (hostname) => manifest("batch/v1", "Job", "shop/a", { spec: { template: { spec: { hostname } } } });
    expect(await outcome([aboutPods], job("db"))).toBe("denied");
    expect(await outcome([aboutPods], job("web"))).toBe("allowed");
  });

  test.each([
    [{}, "allowed"],
    [{ matchConditions: conditions("oldObject.metadata.name == 'other'") }, "denied"],
    [{ expiresAt: "2030-01-01T00:00:00Z" }, "unknown"],
  ])("with an exception of %j", async (spec, expected) => {
    const exception = manifest("policies.kyverno.io/v1", "PolicyException", "shop/let-go", {
      spec: { policyRefs: [{ name: "keep", kind: "ValidatingPolicy" }], ...spec },
    });
    expect(await outcome([validatingPolicy("false"), exception, honouring("*")], settings)).toBe(expected);
  });
});

const celException = (spec) =>
  manifest("policies.kyverno.io/v1", "PolicyException", "shop/let-go", {
    spec: { policyRefs: [{ name: "keep", kind: "ValidatingPolicy" }], ...spec },
  });

test.each([
  ["no namespace", kyvernoDeployment("1.19.0", "--enablePolicyException=true"), "allowed", "denied"],
  ["an empty one", release({ features: { policyExceptions: { enabled: true, namespace: "" } } }), "allowed", "denied"],
  ["another one", honouring("kyverno"), "denied", "denied"],
  [
    "another one, in 1.16",
    kyvernoDeployment("1.16.4", "--enablePolicyException=true", "--exceptionNamespace=kyverno"),
    "allowed",
    "denied",
  ],
])("the two kinds of exception under a setting of %s", async (_, installation, cel, classic) => {
  expect(await outcome([validatingPolicy("false"), celException(), installation], settings)).toBe(cel);
  expect(await outcome([policy, policyException("shop/let-go", "keep"), installation], settings)).toBe(classic);
});

describe("a policy that generates a native policy", () => {
  const autogen = { validatingAdmissionPolicy: { enabled: true } };
  const generating = (expression = "false", spec = {}) => validatingPolicy(expression, { autogen, ...spec });
  const filtered = configMap("kube-system/a");
  const matchConditions = conditions("oldObject.metadata.name == 'a'");
  const classic = (generate) =>
    kyvernoPolicy({ validate: { cel: { generate, expressions: [{ expression: "false" }] } } });

  test.each([
    ["escapes Kyverno's filters", [generating()], "denied"],
    ["but not without the setting", [validatingPolicy("false")], "allowed"],
    ["nor in a namespace", [validatingPolicy("false", { autogen }, "kube-system/keep")], "allowed"],
    ["nor in Kyverno 1.14", [generating(), kyvernoDeployment("1.14.0")], "allowed"],
    [
      "nor with the feature off",
      [generating(), release({ features: { generateValidatingAdmissionPolicy: { enabled: false } } })],
      "allowed",
    ],
    ["nor with Kyverno's libraries", [generating("parseServiceAccount('a').Name == 'b'")], "allowed"],
    ["has null for the missing object", [generating("object == null")], "allowed"],
    ["may only audit", [generating("false", { validationActions: ["Audit"] })], "allowed"],
    ["takes in exceptions that are off", [generating(), celException({ matchConditions }), release({})], "allowed"],
    ["but none without a condition", [generating(), celException(), honouring("*")], "denied"],
    [
      "or may lose one",
      [generating(), celException({ matchConditions, expiresAt: "2030-01-01T00:00:00Z" })],
      "unknown",
    ],
    ["may be a ClusterPolicy", [classic(true)], "unknown"],
    ["if that asks for it", [classic(false)], "allowed"],
  ])("%s", async (_, cluster, expected) => {
    expect(await outcome(cluster, filtered)).toBe(expected);
  });

  test("stays with Kyverno while it is copied to Pod controllers", async () => {
    const resourceRules = [resourceRule({ apiGroups: [""], apiVersions: ["v1"], resources: ["pods"] })];
    const aboutPods = (podControllers) =>
      generating("false", { matchConstraints: { resourceRules }, autogen: { ...autogen, podControllers } });
    const pod = manifest("v1", "Pod", "kube-system/a");
    expect(await outcome([aboutPods()], pod)).toBe("allowed");
    expect(await outcome([aboutPods({ controllers: [] })], pod)).toBe("denied");
  });
});
