import { expect, test } from "vitest";
import { IMMUTABLE, immutableChanges } from "../../src/cluster/immutable.js";
import { typeKey } from "../../src/kube/kinds.js";
import { refOf } from "../../src/kube/object.js";
import { placeholder } from "../../src/kube/placeholder.js";
import { configMap, manifest, secret } from "../support/manifests.js";
import { IMMUTABLE_CASES } from "./immutable-cases.js";

test.each(IMMUTABLE_CASES)("$field of a $kind cannot change, and its twin can", ({ field, live, refused, taken }) => {
  expect(immutableChanges(live, refused).map((change) => change.field)).toEqual([field]);
  expect(immutableChanges(live, taken)).toEqual([]);
});

test("every field on the list has a case, which the conformance suite puts to the API server", () => {
  const listed = Object.entries(IMMUTABLE).flatMap(([type, rules]) =>
    Object.keys(rules).map((key) => `${type} ${key}`),
  );
  expect(new Set(IMMUTABLE_CASES.map(({ live, field }) => `${typeKey(refOf(live))} ${field}`))).toEqual(
    new Set(listed),
  );
});

const claim = (storageClassName) => manifest("v1", "PersistentVolumeClaim", "web/data", { spec: { storageClassName } });

test("a change shows both values", () => {
  expect(immutableChanges(claim("slow"), claim("fast"))).toEqual([
    { field: "spec.storageClassName", from: "slow", to: "fast" },
  ]);
});

test("a value that is not known offline is no certain change", () => {
  expect(immutableChanges(claim("slow"), claim(placeholder("class")))).toEqual([]);
});

test("a changed Secret shows no value", () => {
  const [before, after] = ["old", "new"].map((password) => secret("web/db", { password }, { immutable: true }));
  expect(immutableChanges(before, after)).toEqual([{ field: "data" }]);
});

test("a ConfigMap may change in the update that freezes it", () => {
  expect(immutableChanges(configMap("web/a"), configMap("web/a", { data: { a: "2" }, immutable: true }))).toEqual([]);
});
