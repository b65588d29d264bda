import { describe, expect, test } from "vitest";
import { withMetadata } from "../../src/kube/object.js";
import { configMap, manifest, secret } from "../support/manifests.js";
import { judge, outcome } from "./judge.js";
import { condition, denyingWhen, kyvernoDeployment, kyvernoPolicy, kyvernoRule, matching } from "./policies.js";

const settings = configMap("shop/settings", { labels: { tier: "gold" }, data: { path: "labels", list: "a,b" } });
const pod = manifest("v1", "Pod", "shop/web", {
  spec: {
    containers: [
      { name: "app", image: "nginx:1.27" },
      { name: "log", image: "example.org/tools/log" },
    ],
  },
});
const when = (...parts) => kyvernoPolicy(denyingWhen(condition(...parts)));
const touched = (object) => ({ becomes: withMetadata(object, { annotations: { touched: "yes" } }) });

test.each([
  ["Equals", ["gold", "g*"], ["g*", "gold"]],
  ["Equals", ["1Gi", "1024Mi"], ["1", "*"]],
  ["Equals", ["1h", 3600], ["true", true]],
  ["Equals", [1, "1"], ["1", 1]],
  ["NotEquals", ["a", "b"], [null, "b"]],
  ["AnyIn", [["a", "b*"], ["bc"]], [[], ["a"]]],
  ["AnyIn", [5, "1-10"], [11, "1-10"]],
  [
    "AllIn",
    [["a"], '["a","b"]'],
    [
      ["a", "c"],
      ["a", "b"],
    ],
  ],
  ["AnyNotIn", ["a", "b"], ["a", "true"]],
  ["AllNotIn", [[], ["a"]], [["a", "b"], ["a"]]],
  ["In", ["a", ["a"]], [["a"], ["a*"]]],
  ["NotIn", ["a", ["b"]], ["a", "b"]],
  ["GreaterThan", ["1.10.0", "1.9.0"], ["1G", "1Gi"]],
  ["LessThanOrEquals", [2, "2"], ["a", "b"]],
  ["DurationGreaterThan", ["2m", 60], [60, "1m"]],
])("%s holds for %j and not for %j", async (operator, holding, other) => {
  expect(await outcome([when(holding[0], operator, holding[1])], settings)).toBe("denied");
  expect(await outcome([when(other[0], operator, other[1])], settings)).toBe("allowed");
});

describe("variables", () => {
  const shown = async (message, subject = settings, options) =>
    (
      await judge(
        [kyvernoPolicy({ validate: { message, deny: {}, allowExistingViolations: false } })],
        subject,
        options,
      )
    ).message;

  test.each([
    ["{{ request.object.metadata.{{ request.object.data.path }}.tier }}", "gold"],
    ["is {{ split(request.oldObject.data.list, ',') }}", 'is ["a","b"]'],
    ["{{ request.oldObject.data.absent || serviceAccountName }}", "kustomize-controller"],
    ["is {{ request.oldObject.data.absent[].name }}", "is null"],
    [String.raw`\{{ kept }}`, "{{ kept }}"],
    [String.raw`{{ regex_replace_all('(\w),', request.object.data.list, '$1$1') }}`, "aab"],
    ["{{ add('1Gi', '512Mi') }} {{ time_add('2025-01-01T00:00:00Z', '36h') }}", "1536Mi 2025-01-02T12:00:00Z"],
    [
      "is {{ [semver_compare('1.4.2', '>=1.2.0 <2.0.0'), lookup(request.object.data, 'constructor')] }}",
      "is [true,null]",
    ],
  ])("%s", async (message, expected) => {
    expect(await shown(message)).toBe(expected);
  });

  test("images are those of the new object, so a DELETE has none", async () => {
    const message = "is {{ images.containers.*.reference }}";
    expect(await shown(message, pod, touched(pod))).toBe('is ["docker.io/nginx:1.27","example.org/tools/log:latest"]');
    expect(await shown(message, pod)).toBe("is null");
  });

  test("a Secret's values are not filled in", async () => {
    const message = "It is {{ request.oldObject.data.password }}.";
    expect(await shown(message, secret("shop/db", { password: "hunter2" }))).toBe(message);
  });

  test("a missing key is an error, which the failure policy judges", async () => {
    const rule = denyingWhen(condition("{{ request.oldObject.data.absent }}", "Equals", "a"));
    expect((await judge([kyvernoPolicy(rule)], settings)).message).toBe(
      "the rule fails with an error, and its failure policy is Fail: a key is missing in {{ request.oldObject.data.absent }}",
    );
    expect(await outcome([kyvernoPolicy(rule, { failurePolicy: "Ignore" })], settings)).toBe("allowed");
    expect(await outcome([kyvernoPolicy(rule, { validationFailureAction: "Audit" })], settings)).toBe("allowed");
  });

  test.each([
    ["{{ time_now_utc() }}", "it depends on the clock"],
    ["{{ x509_decode('a') }}", "prunecheck cannot evaluate the JMESPath function x509_decode()"],
    ["{{ abs(compare('a', 'b')) }}", "prunecheck cannot evaluate compare() inside a larger expression"],
    ["{{ request.[ }}", "prunecheck cannot evaluate the syntax of one of its JMESPath expressions"],
  ])("%s is unknown", async (key, message) => {
    expect(await judge([when(key, "Equals", "a")], settings)).toMatchObject({ outcome: "unknown", message });
  });
});

describe("context entries", () => {
  const frozen = condition("{{ state }}", "Equals", "frozen");
  const policy = (context, ...conditions) => kyvernoPolicy({ context, ...denyingWhen(...conditions, frozen) });

  test("build on each other, and read ConfigMaps", async () => {
    const context = [
      { name: "map", configMap: { namespace: "{{ request.namespace }}", name: "freeze" } },
      { name: "state", variable: { jmesPath: "map.data.state" } },
    ];
    const freeze = (state) => configMap("shop/freeze", { data: { state } });
    expect(await outcome([policy(context), freeze("frozen")], settings)).toBe("denied");
    expect(await outcome([policy(context), freeze("open")], settings)).toBe("allowed");
    expect(await outcome([policy(context)], settings)).toBe("unknown");
  });

  test("see no request.object on DELETE", async () => {
    const context = (side) => [{ name: "state", variable: { jmesPath: `request.${side}.kind`, default: "frozen" } }];
    expect(await outcome([policy(context("object"))], settings)).toBe("denied");
    expect(await outcome([policy(context("oldObject"))], settings)).toBe("allowed");
  });

  test("that need live data matter only where they decide", async () => {
    const context = [{ name: "state", apiCall: { urlPath: "/api/v1/pods" } }];
    expect((await judge([policy(context)], settings)).message).toBe(
      'its context entry "state" needs live data (apiCall)',
    );
    expect(await outcome([policy(context, condition("a", "Equals", "b"))], settings)).toBe("allowed");
  });
});

describe("bodies", () => {
  const body = (validate) => kyvernoPolicy({ validate: { allowExistingViolations: false, ...validate } });
  const containers = (pattern, key = "containers") => ({ spec: { [key]: [pattern] } });

  test.each([
    [{ pattern: containers({ image: "*:*" }) }, { pattern: containers({ image: "*:* | example.org/*" }) }],
    [
      { pattern: containers({ "(name)": "log", image: "*:*" }) },
      { pattern: containers({ "(name)": "app", image: "*:*" }) },
    ],
    [
      { pattern: containers({ name: "db" }, "^(containers)") },
      { pattern: containers({ name: "log" }, "^(containers)") },
    ],
    [{ pattern: containers({ "X(image)": "null" }) }, { pattern: containers({ "=(command)": ["a"] }) }],
    [{ anyPattern: [{ kind: "A" }, { kind: "B" }] }, { anyPattern: [{ kind: "A" }, { kind: "Pod" }] }],
  ])("%j fails on UPDATE only", async (failing, passing) => {
    expect(await outcome([body(failing)], pod, touched(pod))).toBe("denied");
    expect(await outcome([body(passing)], pod, touched(pod))).toBe("allowed");
    expect(await outcome([body(failing)], pod)).toBe("allowed");
  });

  test("foreach has elements on DELETE only in the old object", async () => {
    const deny = { conditions: [condition("{{ element.name }}", "Equals", "log")] };
    const loop = (side) => body({ foreach: [{ list: `request.${side}.spec.containers`, deny }] });
    expect(await outcome([loop("oldObject")], pod)).toBe("denied");
    expect(await outcome([loop("object")], pod)).toBe("allowed");
  });

  test("before 1.18, an error on an element counts only for the last", async () => {
    const deny = { conditions: [condition("{{ element.name == 'app' && element.absent }}", "Equals", true)] };
    const loop = body({ foreach: [{ list: "request.oldObject.spec.containers", deny }] });
    expect(await outcome([loop, kyvernoDeployment("1.17.1")], pod)).toBe("allowed");
    expect(await outcome([loop, kyvernoDeployment("1.19.0")], pod)).toBe("denied");
  });

  test("an error in a cel rule is a failure, whatever the failure policy", async () => {
    const validate = { cel: { expressions: [{ expression: "object.kind == 'Pod'" }] } };
    const policy = (rule) => kyvernoPolicy({ validate, ...rule }, { failurePolicy: "Ignore" });
    expect(await outcome([policy()], pod)).toBe("denied");
    expect(await outcome([policy({ celPreconditions: [{ name: "a", expression: "object != null" }] })], pod)).toBe(
      "allowed",
    );
  });

  test("podSecurity ignores a DELETE and an update of the metadata alone", async () => {
    const policy = kyvernoPolicy({ validate: { podSecurity: { level: "baseline" } } });
    expect(await outcome([policy], pod)).toBe("allowed");
    expect(await outcome([policy], pod, touched(pod))).toBe("allowed");
    expect(await outcome([policy], pod, { becomes: { ...pod, spec: { ...pod.spec, hostPID: true } } })).toBe("denied");
  });
});

test("an UPDATE passes where a CREATE of the old object would have failed too", async () => {
  const update = (rule) => outcome([kyvernoPolicy(rule)], settings, touched(settings));
  expect(await update({})).toBe("allowed");
  expect(await update({ validate: { deny: {}, allowExistingViolations: false } })).toBe("denied");
  expect(await update({ match: matching({ operations: ["UPDATE", "DELETE"] }) })).toBe("denied");
  expect(await update({ preconditions: [condition("a", "Equals", "a")] })).toBe("denied");
  expect(await update(denyingWhen(condition("{{ request.operation }}", "Equals", "UPDATE")))).toBe("denied");
});

const passing = kyvernoRule({ name: "first", ...denyingWhen(condition("a", "Equals", "b")) });
const override = (action, namespaces) => [{ action, namespaces }];

test.each([
  ["Audit is the default", {}, { validationFailureAction: undefined }, "allowed"],
  ["lower case counts", {}, { validationFailureAction: "enforce" }, "denied"],
  ["the rule's action wins", { validate: { deny: {}, failureAction: "Audit" } }, {}, "allowed"],
  ["an override wins", {}, { validationFailureActionOverrides: override("Audit", ["sh*"]) }, "allowed"],
  ["an override for others does not", {}, { validationFailureActionOverrides: override("Audit", ["lab"]) }, "denied"],
  [
    "an override at another level is unknown",
    { validate: { deny: {}, failureActionOverrides: override("Audit", ["shop"]) } },
    {},
    "unknown",
  ],
  ["admission can be off", {}, { admission: false }, "allowed"],
  ["all rules apply", {}, { rules: [passing, kyvernoRule()] }, "denied"],
  ["or only the first", {}, { rules: [passing, kyvernoRule()], applyRules: "One" }, "allowed"],
  ["an empty any is false", { preconditions: { any: [] } }, {}, "allowed"],
])("%s", async (_, rule, spec, expected) => {
  expect(await outcome([kyvernoPolicy(rule, spec)], settings)).toBe(expected);
});
