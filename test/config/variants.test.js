import { expect, test } from "vitest";
import { variantsIn } from "./trees.js";

const expand = (entry) => variantsIn({ ".prunecheck.yaml": `variants:\n  - ${entry.replaceAll("\n", "\n    ")}\n` });
const names = async (entry) => (await expand(entry)).map(({ name }) => name);

test("a matrix gives every combination that is not excluded", async () => {
  const variants = await expand("matrix: {a: [x, z], b: [1, 2]}\nexclude: [{a: z, b: 2}]\npath: ./envs/${a}-${b}/");
  expect(variants.map(({ name, root, matrix }) => [name, root.path, matrix])).toEqual([
    ["x-1", "envs/x-1", { a: "x", b: 1 }],
    ["x-2", "envs/x-2", { a: "x", b: 2 }],
    ["z-1", "envs/z-1", { a: "z", b: 1 }],
  ]);
});

test("a value that is only an axis keeps its type", async () => {
  const [{ root }] = await expand(
    "matrix: {on: [false], n: [3]}\nchart: charts/op\nvaluesFiles: [v/${n}.yaml]\n" +
      "values: {a: ${on}, b: [${n}], c: is-${on}, d: '$${HOME}', 'k${n}': yes, gone: null}",
  );
  expect(root).toEqual({
    kind: "chart",
    chart: "charts/op",
    release: "op",
    namespace: "default",
    valuesFiles: ["v/3.yaml"],
    values: { a: false, b: [3], c: "is-false", d: "${HOME}", k3: true, gone: null },
  });
});

test("axis values keep their spelling unless it is clearly a boolean or a number", async () => {
  expect(await names("matrix: {v: [1.30, 1.31, 007]}\npath: a")).toEqual(["1.30", "1.31", "007"]);
  expect(await names("matrix: {land: [no, se, dk]}\nexclude: [{land: no}]\npath: a")).toEqual(["se", "dk"]);
  expect((await expand("matrix: {ha: [yes, no]}\npath: a")).map(({ matrix }) => matrix.ha)).toEqual([true, false]);
});

test("without a matrix the name is the folder's", async () => {
  expect(await names("path: clusters/prod")).toEqual(["prod"]);
  expect(await names("path: .")).toEqual(["root"]);
});

test("the top-level existing comes before the variant's, and anchors can share settings", async () => {
  const text =
    "existing: all/*\nvariants:\n  - &a {name: a, path: p, existing: [a/*], optional: true}\n  - {<<: *a, name: b}\n";
  expect(await variantsIn({ ".prunecheck.yaml": text })).toMatchObject([
    { name: "a", existing: ["all/*", "a/*"], optional: true },
    { name: "b", existing: ["all/*", "a/*"], root: { path: "p" } },
  ]);
});

const axes = (count) => Array.from({ length: count }, (_, index) => `a${index}: [0, 1]`).join(", ");

test.each([
  ["matrix: {infra: [a]}\npath: ${infr}", ':3: variants[0].path names an unknown axis "infr"; did you mean "infra"?'],
  ["chart: c\nvalues:\n  a:\n    b: ${HOME}", ":5: variants[0].values.a.b names an unknown axis"],
  ["chart: c\nvalues: {a: '${constructor}'}", "write $${constructor} for the text itself"],
  ["matrix: {a: [x, z]}\nname: same\npath: p", ':3: variants[0].name makes a second variant "same"'],
  ["matrix: {a: [rke2]}\nexclude: [{a: rke}]\npath: p", 'cannot be "rke"; did you mean "rke2"?'],
  ["matrix: {a: [x]}\nexclude: [{b: x}]\npath: p", 'names an unknown axis "b"'],
  ["matrix: {a: [x]}\nexclude: [{a: x}]\npath: p", "leaves no variant"],
  ["matrix: {a: []}\npath: p", "variants[0].matrix.a must not be empty"],
  ["matrix: {a: ['..']}\npath: ${a}/x", 'leaves the repository: "../x"'],
  ["chart: c\nvaluesFiles: [/values.yaml]", ":3: variants[0].valuesFiles[0] leaves the repository"],
  [`matrix: {${axes(11)}}\npath: p`, "more than 1000 variants"],
  [`matrix: {${axes(40)}}\npath: p`, "more than 10000 combinations"],
])("refuses %j", (entry, message) => expect(expand(entry)).rejects.toThrow(message));
