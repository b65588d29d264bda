// Policies come from the change. None may hang or crash the check.
import { expect, test } from "vitest";
import { MAX_MESSAGE_LENGTH } from "../../src/admission/limits.js";
import { configMap, manifest } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { clusterOf, judge, outcome } from "./judge.js";
import * as build from "./policies.js";

const { condition, denyingWhen, kyvernoPolicy, nativePolicy } = build;

const settings = configMap("shop/settings", {
  data: { long: `${"a".repeat(50_000)}!`, loop: "x{{ request.object.data.loop }}" },
});
const TOO_COSTLY = { outcome: "unknown", message: "its expressions are too costly to evaluate" };

const loops = (depth) => `${"[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].all(i, ".repeat(depth)}true${")".repeat(depth)}`;
const doubled = (times, seed) => `size(${`[`.repeat(times)}${seed}${"].map(v, v + v)[0]".repeat(times)}) > 0`;
const withKey = (key) => [kyvernoPolicy(denyingWhen(condition(key, "Equals", "b")))];

test.each([
  ["nested loops", nativePolicy(`${loops(12)} || true`)],
  ["a text that doubles", nativePolicy(doubled(40, "'ab'"))],
  ["a list that doubles", nativePolicy(doubled(40, "[1]"))],
  ["a huge range", nativePolicy("size(lists.range(9000000000)) > 0")],
  [
    "a variable that needs itself",
    nativePolicy("variables.a", { variables: [{ name: "a", expression: "variables.a" }] }),
  ],
  ["a huge expression", nativePolicy(`'${"a".repeat(200_000)}' == ''`)],
  ["a long regular expression", nativePolicy(`'a'.matches('${"a?".repeat(2_000)}')`)],
  ["a wide regular expression on a long text", nativePolicy("oldObject.data.long.matches('(a?){900}b')")],
  ["a JMESPath list that doubles", withKey(`{{ length([request.name]${" | [@, @][]".repeat(40)}) }}`)],
  ["a JMESPath tree that doubles", withKey(`is {{ request.name${" | [@, @]".repeat(40)} }}`)],
  ["a value that holds its own variable", withKey("is {{ request.object.data.loop }}")],
  [
    "a glob that backtracks",
    [kyvernoPolicy(denyingWhen(condition("{{ request.object.data.long }}", "Equals", `*${"a".repeat(20_000)}b`)))],
  ],
])("%s is too costly, and so unknown", async (_, policy) => {
  expect(await judge(policy, settings)).toMatchObject(TOO_COSTLY);
});

test("their small twins are evaluated", async () => {
  expect(await outcome(nativePolicy(`${loops(4)} && ${doubled(10, "'ab'")} && ${doubled(10, "[1]")}`), settings)).toBe(
    "allowed",
  );
});

test("a regular expression that would backtrack without end is decided", async () => {
  expect(await outcome(nativePolicy("oldObject.data.long.matches('^(a+)+$')"), settings)).toBe("denied");
});

test("a policy that keeps running out of steps is rationed, and its neighbour is not", async () => {
  const costly = nativePolicy(`request.name == 'settings' ? size(lists.range(9000000000)) > 0 : ${loops(4)}`);
  const ask = clusterOf([...costly, ...nativePolicy(`${loops(4)} && request.name != 'kept'`, {}, {}, "other")]);
  expect(await ask(configMap("shop/small"))).toEqual({ outcome: "allowed" });
  for (let round = 0; round < 10; round++) await ask(settings);
  expect(await ask(configMap("shop/small"))).toMatchObject(TOO_COSTLY);
  expect((await ask(configMap("shop/kept"))).outcome).toBe("denied");
});

test("a message is one line of bounded length", async () => {
  const validate = { message: "Two\nlines {{ request.object.data.long }}", deny: {} };
  const { message } = await judge([kyvernoPolicy({ validate })], settings);
  expect(message).toBe(`${"Two lines ".padEnd(MAX_MESSAGE_LENGTH, "a")}...`);
});

const JUNK = [
  null,
  true,
  0,
  -1.5,
  "",
  "*",
  "{{",
  "{{ a.b }}",
  "constructor",
  [],
  [null],
  [[]],
  {},
  { "": null },
  { any: 1 },
];

/** A copy with some values, at any depth, replaced by others of the wrong shape. */
function damage(value, random) {
  if (random.chance(0.04)) return random.pick(JUNK);
  if (Array.isArray(value)) return value.map((item) => damage(item, random));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, damage(item, random)]));
}

test("a guard of any shape gets an answer", async () => {
  const deny = {
    conditions: { any: [condition("{{ found }}", "AnyIn", ["a"])], all: [condition(1, "LessThan", "2")] },
  };
  const context = [{ name: "found", variable: { jmesPath: "keys(@)", value: { a: 1 }, default: "a" } }];
  const pattern = {
    metadata: { labels: { "=(a*)": "?*" } },
    spec: { "^(containers)": [{ "(name)": "a", image: ">1" }] },
  };
  const selector = { matchLabels: { a: "b" }, matchExpressions: [{ key: "a", operator: "In", values: ["b"] }] };
  const match = build.matching({ kinds: ["Pod"], selector }, { subjects: [{ kind: "Group", name: "*" }] });
  const params = [{ paramKind: { apiVersion: "v1", kind: "Pod" } }, { paramRef: { selector } }];
  const guards = [
    ...nativePolicy("params.kind == 'Pod'", ...params),
    ...[{ deny }, { pattern }, { anyPattern: [pattern] }, { foreach: [{ list: "[request]", deny, context }] }].map(
      (validate, index) => kyvernoPolicy({ match, context, validate }, {}, `rule-${index}`),
    ),
    build.validatingPolicy("variables.a", { variables: [{ name: "a", expression: "true" }] }),
    build.policyException("shop/a", "rule-0"),
    build.webhookConfiguration({ objectSelector: selector }),
    manifest("constraints.gatekeeper.sh/v1", "Keep", "a", { spec: { match: { labelSelector: selector } } }),
  ];
  const pod = manifest("v1", "Pod", "shop/a", {
    labels: { a: "b" },
    spec: { containers: [{ name: "a", image: "2" }] },
  });
  const random = seeded(1);
  const damaged = (object) => ({
    ...damage(object, random),
    apiVersion: object.apiVersion,
    kind: object.kind,
    metadata: object.metadata,
  });
  const seen = new Set();
  for (let round = 0; round < 400; round++) {
    const chosen = random.some(guards).map(damaged);
    const subject = damaged(pod);
    const becomes = random.chance() ? { ...subject, metadata: { ...subject.metadata, labels: {} } } : undefined;
    seen.add(await outcome(chosen, subject, { becomes }));
  }
  expect(seen).toEqual(new Set(["allowed", "denied", "unknown"]));
});
