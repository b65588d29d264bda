import { describe, expect, test } from "vitest";
import { placeholder } from "../../src/kube/placeholder.js";
import { configMap, manifest, secret } from "../support/manifests.js";
import { judge, outcome } from "./judge.js";
import { nativePolicy } from "./policies.js";

const settings = configMap("shop/settings", { labels: { tier: "gold", constructor: "x" } });
const evaluate = (expression, subject = settings) => judge(nativePolicy(expression), subject);

async function expectTrue(expression, subject) {
  expect(await evaluate(expression, subject)).toEqual({ outcome: "allowed" });
  expect((await evaluate(`!(${expression})`, subject)).message).toMatch(/^failed expression/);
}

test.each([
  "object == null && !has(object.metadata) && object.?metadata.?name.orValue('d') == 'd'",
  "oldObject.metadata.labels.constructor == 'x' && !('toString' in oldObject.metadata.labels)",
  "oldObject.data.absent == '' || true",
  "oldObject.metadata.?labels[?'tier'].optMap(v, v + '!') == optional.of('gold!')",
  "request.userInfo.groups.exists_one(g, g.endsWith(':flux-system')) && request.name == 'settings'",
  "7 / 2 == 3 && -7 % 3 == -1 && 1 < 1.5 && 9007199254740993 - 1 == 9007199254740992",
  String.raw`'Ab1'.matches(r'(?i)\A[[:alpha:]]+\d\z') && 'a1b22'.findAll('[0-9]+') == ['1', '22']`,
  "size('é😀') == 2 && 'é😀b'.indexOf('b') == 2 && 'Éa'.lowerAscii() == 'Éa'",
  "'a,b,c'.split(',', 2) == ['a', 'b,c'] && '%s=%d'.format(['a', 1]) == 'a=1' && strings.quote('\"') == '\"\\\\\"\"'",
  "{'a': 1}.all(k, v, k == 'a' && v == 1) && [3, 1].sortBy(v, v) == [1, 3] && lists.range(2) == [0, 1]",
  "{'a': 1}.transformMapEntry(k, v, {v: k}) == {1: 'a'} && sets.contains([1, 2], [2])",
  "quantity('1Gi').add(1).isGreaterThan(quantity('1024Mi')) && quantity('2k').asInteger() == 2000",
  "timestamp('2024-07-01T22:30:00Z').getHours('Europe/Paris') == 0 && duration('1h30m').getMinutes() == 90",
  "semver('v1.2', true).isLessThan(semver('1.10.0')) && !isSemver('v1.2.3')",
  "cidr('10.0.0.0/8').containsIP('10.1.2.3') && ip('::1').isLoopback() && url('https://a:1/b').getPort() == '1'",
  "format.dns1123Label().validate('A').hasValue() && !format.qualifiedName().validate('a.b/C').hasValue()",
  "cel.bind(x, 2, x * x) == 4",
])("%s", (expression) => expectTrue(expression));

test.each([
  ["oldObject.data.absent == ''", "oldObject.data.absent does not exist"],
  ["1 / 0 == 0", "division by zero"],
  ["9223372036854775807 + 1 > 0", "an integer overflows"],
  ["oldObject.data.a > 0", "a comparison does not apply to string and int"],
  ["'a'.matches('(?=' + 'a)')", "a regular expression is invalid"],
])("%s is an error of the policy", async (expression, error) => {
  expect(await evaluate(expression)).toMatchObject({
    outcome: "denied",
    message: `an error in its expression denies: ${error}`,
  });
});

test.each([
  ["oldObject.data.a.frobnicate()", /cannot evaluate the CEL function frobnicate\(\)/],
  ["1u == 1u", /cannot evaluate CEL's bytes and uint/],
  ["oldObject.data.a.orValue('') == ''", /on a value that is not optional/],
  ["authorizer.group('').resource('pods').check('get').allowed()", /asks the cluster's authorizer/],
  ["oldObject.metadata.uid != ''", /metadata.uid, which only the live cluster knows/],
])("%s is unknown, never a denial", async (expression, message) => {
  expect(await evaluate(expression)).toMatchObject({ outcome: "unknown", message: expect.stringMatching(message) });
  expect(await outcome(nativePolicy(`true || (${expression})`), settings)).toBe("allowed");
});

test("syntax that prunecheck cannot read is unknown", async () => {
  expect((await evaluate("Object{a: 1} == oldObject")).message).toMatch(/^prunecheck cannot evaluate the syntax/);
});

describe("a policy sees the stored object", () => {
  const container = { name: "a", image: "app", env: [], resources: { limits: { cpu: 0.5, memory: "1024Mi" } } };
  const deployment = manifest("apps/v1", "Deployment", "shop/web", {
    labels: {},
    spec: { paused: false, template: { spec: { containers: [container] } } },
  });

  test.each([
    "oldObject.spec.replicas == 1 && oldObject.spec.template.spec.containers[0].imagePullPolicy == 'Always'",
    "!has(oldObject.spec.paused) && !has(oldObject.metadata.labels) && !has(oldObject.spec.template.spec.containers[0].env)",
    "oldObject.spec.template.spec.containers[0].resources.limits == {'cpu': '500m', 'memory': '1Gi'}",
  ])("%s", (expression) => expectTrue(expression, deployment));

  test("whose status only a copy from the cluster tells", async () => {
    const expression = "oldObject.status.replicas == 0";
    const copy = { ...deployment, metadata: { ...deployment.metadata, uid: "1" }, status: { replicas: 2 } };
    expect((await evaluate(expression, deployment)).outcome).toBe("unknown");
    expect((await evaluate(expression, copy)).outcome).toBe("denied");
  });
});

describe("a value from outside Git spoils only the test that looks into it", () => {
  const open = configMap("shop/settings", { data: { url: `https://${placeholder("host")}/a`, plain: "1" } });

  test.each([
    ["oldObject.data.plain == '1' && has(oldObject.data.url)", "allowed"],
    ["oldObject.data.url.startsWith('https://')", "allowed"],
    ["oldObject.data.url == 'ftp://a/a'", "denied"],
    ["oldObject.data.url == 'https://b/a'", "unknown"],
    ["oldObject.data.url.matches('b') && oldObject.data.plain == '2'", "denied"],
    ["size(oldObject.data.url) > 3", "unknown"],
  ])("%s", async (expression, expected) => {
    expect((await evaluate(expression, open)).outcome).toBe(expected);
  });

  test("also in an encrypted Secret", async () => {
    const encrypted = secret("shop/db", { password: "ENC[AES256_GCM,data:abc,type:str]" });
    expect((await evaluate("oldObject.data.password == 'YQ=='", encrypted)).outcome).toBe("unknown");
    expect((await evaluate("oldObject.data.password == 'YQ=='", secret("shop/db", { password: "a" }))).outcome).toBe(
      "allowed",
    );
  });
});
