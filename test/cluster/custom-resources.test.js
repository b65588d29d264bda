// What a comparison with one real server cannot show: unknown values, other versions, fixes and hostile input.
import { describe, expect, test } from "vitest";
import { validateCrd } from "../../src/cluster/validation/custom/crd.js";
import { withDefaults } from "../../src/cluster/validation/custom/defaults.js";
import { validateCustomResource } from "../../src/cluster/validation/custom/resource.js";
import { placeholder } from "../../src/kube/placeholder.js";

const [STRING, INTEGER] = [{ type: "string" }, { type: "integer" }];
const fields = (properties, rest) => ({ type: "object", properties, ...rest });
const ruled = (schema, rule, rest) => ({ ...schema, "x-kubernetes-validations": [{ rule, ...rest }] });
const keyed = (properties) => ({
  type: "array",
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": ["name"],
  items: fields({ name: STRING, ...properties }, { required: ["name"] }),
});

const version = (spec, rest, root) => ({
  name: "v1",
  served: true,
  storage: true,
  schema: { openAPIV3Schema: fields({ spec }, root) },
  ...rest,
});
const crdWith = (versions, rest) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.shop.example" },
  spec: { group: "shop.example", scope: "Namespaced", names: { kind: "Widget", plural: "widgets" }, versions, ...rest },
});
const crdOf = (spec) => crdWith([version(spec)]);
const widget = (spec, rest) => ({
  apiVersion: "shop.example/v1",
  kind: "Widget",
  metadata: { name: "web" },
  spec,
  ...rest,
});

const DEFAULTS = { sender: "kustomize-controller", kubeVersion: "1.34" };
const messages = async (problems) => (await problems).map(({ message }) => message);

function validate(schema, spec, { old, ...write } = {}) {
  return validateCustomResource(
    { ...DEFAULTS, object: widget(spec), old: old && widget(old), ...write },
    crdOf(schema),
  );
}

describe.each([placeholder("a"), `a-${placeholder("a")}`, "ENC[AES256_GCM,data:a]"])("the value %s", (unknown) => {
  const TWINS = {
    type: [fields({ a: INTEGER }), (a) => ({ a })],
    list: [fields({ a: { type: "array", items: STRING } }), (a) => ({ a })],
    enum: [fields({ a: { ...STRING, enum: ["b"] } }), (a) => ({ a })],
    pattern: [fields({ a: { ...STRING, pattern: "^b$" } }), (a) => ({ a })],
    format: [fields({ a: { ...STRING, format: "ipv4" } }), (a) => ({ a })],
    key: [fields({ a: INTEGER }, { required: ["a"] }), (key) => ({ [key]: 1 })],
    not: [fields({ a: STRING }, { not: { properties: { a: { enum: ["x"] } } } }), (a) => ({ a })],
    oneOf: [fields({ a: STRING }, { oneOf: [{}, { properties: { a: { enum: ["x"] } } }] }), (a) => ({ a })],
    rule: [ruled(fields({ a: STRING }), "self.a == 'b'"), (a) => ({ a })],
    listKey: [fields({ a: keyed() }), (name) => ({ a: [{ name }, { name }] })],
  };

  test("breaks no check that a known value breaks", async () => {
    for (const [name, [schema, specOf]] of Object.entries(TWINS)) {
      expect(await validate(schema, specOf(unknown)), name).toEqual([]);
      expect(await validate(schema, specOf("x")), name).not.toEqual([]);
    }
  });

  test("may be the old value, and hides no other problem", async () => {
    const schema = fields({
      a: ruled({ ...STRING, maxLength: 1 }, "self == oldSelf"),
      b: { ...INTEGER, minimum: 1 },
    });
    expect(await validate(schema, { a: "long" }, { old: { a: unknown } })).toEqual([]);
    expect(await validate(schema, { a: unknown, b: 0 }, { old: { a: "a" } })).toMatchObject([{ path: ["spec", "b"] }]);
  });
});

test("an unknown field is refused or dropped by its sender, with the near miss", async () => {
  const schema = fields({ replicas: INTEGER, tls: fields({ secret: STRING }) });
  const fix = 'Did you mean "replicas"?';
  expect(await validate(schema, { replica: 1 })).toEqual([
    { path: ["spec", "replica"], message: ".spec.replica: field not declared in schema", effect: "malformed", fix },
  ]);
  expect(await validate(schema, { replica: 1 }, { sender: "helm-client-side" })).toEqual([
    { path: ["spec", "replica"], message: 'unknown field "spec.replica"', effect: "ignored", fix },
  ]);
  expect(await validate(schema, { tls: {}, secret: "a" })).toMatchObject([{ fix: 'Move it under "tls".' }]);
  expect(await validate({ type: "object" }, { a: 1 })).toMatchObject([{ effect: "ignored" }]);
});

test("a version must be served", async () => {
  const crd = crdWith([version(STRING, { served: false }), version(STRING, { name: "v2" })]);
  const write = (apiVersion) => ({ ...DEFAULTS, object: widget("a", { apiVersion }) });
  expect(await validateCustomResource(write("shop.example/v1"), crd)).toMatchObject([
    { message: 'no matches for kind "Widget" in version "shop.example/v1"', fix: "Use shop.example/v2." },
  ]);
  expect(await validateCustomResource(write("shop.example/v2"), crd)).toEqual([]);
});

test("ratcheting starts with Kubernetes 1.30, and rules with 1.25", async () => {
  const schema = fields({ a: { ...INTEGER, maximum: 1 }, b: ruled(INTEGER, "self < 2") });
  const count = async (kubeVersion) =>
    (await validate(schema, { a: 2, b: 2 }, { old: { a: 2, b: 2 }, kubeVersion })).length;
  expect([await count("1.24"), await count("v1.29.3+k3s1"), await count("1.30")]).toEqual([1, 2, 0]);
});

test("a transition rule marks its problem as immutable, unless a new object would fail too", async () => {
  const update = (rule, rest) => validate(fields({ a: ruled(INTEGER, rule, rest) }), { a: 2 }, { old: { a: 1 } });
  expect(await update("self == oldSelf")).toMatchObject([{ path: ["spec", "a"], effect: "invalid", immutable: true }]);
  const [always] = await update("self == oldSelf.orValue(0)", { optionalOldSelf: true });
  expect(always).not.toHaveProperty("immutable");
});

test("the status of a stored object is unknown", async () => {
  const crd = crdWith([version(STRING, { subresources: { status: {} } }, ruled({}, "has(self.status)"))]);
  crd.spec.versions[0].schema.openAPIV3Schema.properties.status = fields({ ready: STRING });
  expect(await validateCustomResource({ ...DEFAULTS, object: widget("a") }, crd)).toHaveLength(1);
  expect(await validateCustomResource({ ...DEFAULTS, object: widget("a"), old: widget("b") }, crd)).toEqual([]);
});

test("an apply that empties a map makes it null, and one that empties a keyed list removes it", async () => {
  const schema = fields({ map: fields({ a: STRING }), list: keyed(), other: STRING }, { required: ["list"] });
  const old = { map: { a: "a" }, list: [{ name: "a" }], other: "a" };
  expect(await messages(validate(schema, { ...old, map: {}, list: [] }, { old }))).toEqual([
    "spec.list: Required value",
    'spec.map: Invalid value: "null": spec.map in body must be of type object: "null"',
  ]);
  expect(await validate(schema, { ...old, map: {}, list: [] })).toEqual([]);
  // A list that was empty is nobody's, so it stays.
  expect(await validate(schema, { other: "a" }, { old: { other: "a", list: [] } })).toEqual([]);
});

test("a rule that cannot be evaluated, or is too costly, passes", async () => {
  const list = { type: "array", items: INTEGER };
  expect(await validate(ruled(list, "self.newFunction()"), [1])).toEqual([]);
  const cubic = ruled(list, "self.exists(a, self.exists(b, self.exists(c, a + b + c < 0)))");
  expect(await validate(cubic, Array(500).fill(1))).toEqual([]);
  expect(await validate(cubic, [1])).toHaveLength(1);
});

test("only the part of a schema that the object reaches is read", async () => {
  const unread = new Proxy({}, { get: () => expect.unreachable(), ownKeys: () => expect.unreachable() });
  expect(await validate(fields({ a: INTEGER, b: fields(unread) }), { a: 1.5 })).toHaveLength(1);
});

test("defaults fill a copy, and make no parent", () => {
  const schema = fields({ a: { ...INTEGER, default: 1 }, tls: fields({ port: { ...INTEGER, default: 443 } }) });
  const object = widget(Object.freeze({ a: null }));
  expect(withDefaults(object, crdOf(schema)).spec).toEqual({ a: 1 });
  expect(withDefaults(widget({ tls: {} }), crdOf(schema)).spec).toEqual({ a: 1, tls: { port: 443 } });
});

test("a CRD of any shape, and fields named like those of every object, end in no exception", async () => {
  const spec = JSON.parse('{"__proto__": {"a": 1}, "constructor": [null, {"toString": 1}], "a": [{"name": {}}]}');
  const keywords = ["properties", "items", "required", "enum", "oneOf", "default", "type", "x-kubernetes-validations"];
  for (const keyword of keywords) {
    for (const value of [null, 1, "a", [null], [{ rule: 1 }], { a: [] }]) {
      const schema = { ...fields({ a: { ...keyed(), [keyword]: value } }), [keyword]: value };
      expect(await validate(schema, spec, { old: {}, sender: "helm-client-side" })).toBeInstanceOf(Array);
      expect(await validateCrd({ ...DEFAULTS, object: crdOf(schema) })).toBeInstanceOf(Array);
    }
  }
});

describe("a changed CRD", () => {
  const before = crdOf(fields({ a: STRING, b: { ...INTEGER, default: 1 } }));
  const effects = (after, sender = DEFAULTS.sender, spec = { a: "long" }) =>
    validateCustomResource({ ...DEFAULTS, sender, object: widget(spec), old: widget(spec) }, after, before);

  test("that loses a field has the object refused, or the field dropped", async () => {
    const after = crdOf(fields({ b: INTEGER }));
    expect(await effects(after)).toMatchObject([{ path: ["spec", "a"], effect: "malformed" }]);
    expect(await effects(after, "helm-client-side")).toMatchObject([{ path: ["spec", "a"], effect: "ignored" }]);
    expect(await effects(after, DEFAULTS.sender, { b: 2 })).toEqual([]);
  });

  test("harms no object by a check that is ratcheted, or met by a stored default", async () => {
    expect(await effects(crdOf(fields({ a: { ...STRING, maxLength: 1 }, b: INTEGER }, { required: ["b"] })))).toEqual(
      [],
    );
    expect(await effects(crdOf(fields({ a: INTEGER, b: INTEGER })))).toMatchObject([{ effect: "malformed" }]);
  });

  test("keeps its scope and its stored version", async () => {
    const update = (object) => validateCrd({ ...DEFAULTS, object, old: before });
    const next = version(STRING, { name: "v2" });
    expect(await update(crdWith([version(STRING)], { scope: "Cluster" }))).toMatchObject([{ immutable: true }]);
    expect(await messages(update(crdWith([next])))).toEqual([expect.stringMatching(/^status.storedVersions\[0\]/)]);
    expect(await update(crdWith([version(STRING, { served: false, storage: false }), next]))).toEqual([]);
  });
});
