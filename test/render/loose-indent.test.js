import { expect, test } from "vitest";
import { parseYaml } from "../../src/kube/yaml.js";
import { checkChange } from "../support/cli.js";
import { fleet } from "../support/manifests.js";

test.each([
  ["a:\n  list: [\n  x,\n  [y1,\nz]\n]\nb: 1\n", { a: { list: ["x", ["y1", "z"]] }, b: 1 }],
  ['a: "one\ntwo\n\nthree"\nb: 1\n', { a: "one two\nthree", b: 1 }],
  ["- a: 'it''s\n  so'\n  b: |\n    'open\n", [{ a: "it's so", b: "'open\n" }]],
  ['a: {k: "x\ny",\n# note\nl: 2}\n', { a: { k: "x y", l: 2 } }],
])("%j reads as it does in Go", (text, value) => {
  expect(parseYaml(text, "a.yaml")).toEqual(value);
});

test.each(['a: 1\nb: "open\nc: 2\n', "a: 1\nb: [open\nc: 2\n---\nd: ]\n"])("%j stays an error", (text) => {
  expect(() => parseYaml(text, "a.yaml")).toThrow(/^a\.yaml:[23]: invalid YAML/);
});

test("a kustomization file with such lines builds", async () => {
  const listing = (files) => ({ "apps/web/kustomization.yaml": `resources: [\n${files.join(",\n")}\n]\n` });
  const { removals } = await checkChange(
    { ...fleet, ...listing(["plain.yaml", "guarded.yaml"]) },
    listing(["plain.yaml"]),
  );
  expect(removals).toEqual({ "prod ConfigMap/web/guarded": "blocked" });
});
