import { structuredPatch } from "diff";
import { expect, test } from "vitest";
import { changedFields } from "../../src/diff/field-paths.js";
import { printYaml } from "../../src/kube/yaml.js";

test.each([
  ["a value", (it) => ({ a: { b: it, c: 1 } }), ["a.b"]],
  ["neighbours", (it) => ({ a: { b: it, c: it } }), ["a"]],
  ["two at the top", (it) => ({ a: it, b: it }), ["a, b"]],
  ["two runs", (it) => ({ a: it, b: 1, c: it }), ["a", "c"]],
  ["an item whose name follows", (it) => ({ a: [{ name: "x" }, { image: it, name: "web" }] }), ["a[web].image"]],
  ["items without names", (it) => ({ a: ["k: v", ["z", it]] }), ["a[1][1]"]],
  ["a text that looks like YAML", (it) => ({ a: { "b: c": `k:\n\n  - name: ${it}\n` }, z: 1 }), ['a."b: c"']],
  ["what follows a text", (it) => ({ a: ["x\ny\n", { b: "k: v\n", c: it }] }), ["a[1].c"]],
])("names the field of %s", (_, make, fields) => {
  const [from, to] = ["old", "new"].map((it) => printYaml(make(it)));
  expect(changedFields(from, to, structuredPatch("", "", from, to).hunks, String)).toEqual(fields);
});
