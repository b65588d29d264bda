import { describe, expect, test } from "vitest";
import { parseBlockYaml, parseYamlValues } from "../../src/kube/block-yaml.js";
import { parseObjects, parseYaml, parseYamlDocuments, printYaml } from "../../src/kube/yaml.js";
import { parseManifests } from "../../src/render/helm/manifests.js";
import { Expander } from "../../src/render/kustomize/envsubst.js";
import { SubstitutionError } from "../../src/render/kustomize/envsubst-parse.js";
import { printJson } from "../../src/render/print-json.js";
import { renderUnit } from "../support/kustomize.js";
import { manifest } from "../support/manifests.js";
import { seeded } from "../support/random.js";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

describe("envsubst", () => {
  const VALUES = new Map(Object.entries({ A: "abc", P: "a/b.c/d.e", E: "", BIG: "a".repeat(100_000) }));
  const expand = (text) => new Expander({ valueOf: (name) => VALUES.get(name), whenUnset: () => "" }).expand(text);

  test.each([
    ["$A $(A) a$$b $${A} $$${A} \\${A} $", "$A $(A) a$b ${A} $abc \\abc $"],
    ["${U:=d}${U:-d}${U=d}${E:+d}${E:?d} ${A:+d} ${U:=<${A}>} ${U:=$$}", "ddddd abc <abc> $$"],
    ["${A^} ${A^^} ${A,,} ${#A} ${A:1} ${A:1:1} ${A:0:-1} ${A:x}", "Abc ABC abc 3 bc b ab abc"],
    ["${P#*/} ${P##*/} ${P%.*} ${P%%.*} ${P#[a-c]?} ${P#[}", "b.c/d.e d.e a/b.c/d a/b b.c/d.e a/b.c/d.e"],
    ["${P/./_} ${P//\\//$$} ${A/#a/x} ${A/%c/x} ${A/b/} ${A/b/$&}", "a/b_c/d.e a$b.c$d.e xbc abx ac a$&c"],
  ])("%s", (text, expected) => expect(expand(text)).toBe(expected));

  test.each(["${U-d}", "${A+x}", "${a.b}", "${A[0]}", "${}", "${ A }", "${A", "${A:=", "${A/b}", "${#}"])(
    "refuses %s",
    (text) => expect(() => expand(text)).toThrow(SubstitutionError),
  );

  test.each([
    ["deep nesting", "${U:=".repeat(100_000), /nested deeper/],
    ["a text that multiplies", "${BIG//a/${BIG}}", /MiB of text/],
    ["a costly pattern", `\${BIG#${"*a".repeat(1000)}}`, /MiB of text/],
  ])("stops at %s", (_, text, message) => expect(() => expand(text)).toThrow(message));

  test("takes a long text", () => {
    const long = "a $b ".repeat(2_000_000);
    expect(expand(`${long}\${U:=${long}}`) === long + long).toBe(true);
  });

  test("gives text or its own error on any input, and undoes escaping", () => {
    const pieces = ["${", "${A", "${P", "}", "}", "$", ..."\\ / # % : = - ^ , [ ] * ? 1 é \n \ud800".split(" ")];
    for (const seed of seeds(20_000)) {
      const text = seeded(seed).text(pieces, 10);
      expect(expand(text.replaceAll("$", "$$$$"))).toBe(text);
      try {
        expand(text);
      } catch (error) {
        expect(error, text).toBeInstanceOf(SubstitutionError);
      }
    }
  });
});

describe("reading kustomize's output", () => {
  const PIECES = [
    ..."a b 1 0 . - : # ' \" \\ | > & * ! ? , [ ] { } % @ ~ _ e x é 😀 y no null true 0x1F 1e3 --- $ /".split(" "),
    ...[" ", " ", "\n", "\n", "\t", "word ".repeat(12)],
  ];

  function generatedValue(random, depth = 0) {
    const { below, pick, text } = random;
    const several = (make) => Array.from({ length: below(4) }, make);
    const key = () => (below(8) === 0 ? text(PIECES, 2) : pick(["a", "b.c/d", "name", "0-x", "$ref"]));
    const form = below(depth > 2 ? 4 : 7);
    if (form < 3) return text(PIECES, 6);
    if (form === 3) return pick([true, false, null, 0, -3, 1.5, 420, 1e21]);
    if (form === 4) return several(() => generatedValue(random, depth + 1));
    return Object.fromEntries(several(() => [key(), generatedValue(random, depth + 1)]));
  }

  test("gives back the objects that went in", async () => {
    const objects = seeds(1500).map((seed) =>
      manifest("example.org/v1", "Thing", `t${seed}`, { value: generatedValue(seeded(seed)) }),
    );
    const batches = seeds(10).map((batch) => objects.slice(batch * 150, (batch + 1) * 150));
    for (const batch of batches) {
      const rendering = await renderUnit({
        "app/kustomization.yaml": "resources: [a.yaml]\nsortOptions: {order: fifo}\n",
        "app/a.yaml": batch.map((object) => `---\n${printJson(object)}\n`).join(""),
      });
      expect(rendering.failure ?? rendering.objects).toEqual(batch);
    }
  });

  test("agrees with the YAML library on damaged text", () => {
    const outcome = (parse, text) => {
      try {
        return parse(text, "text");
      } catch {
        return "refused";
      }
    };
    for (const seed of seeds(6000)) {
      const random = seeded(seed);
      const clean = printYaml({ a: generatedValue(random), b: [generatedValue(random)] });
      const at = random.below(clean.length);
      const text = clean.slice(0, at) + random.text(PIECES, 2) + clean.slice(at + random.below(2));
      const expected = outcome(parseYaml, text);
      if (expected !== "refused") expect(outcome(parseBlockYaml, text), JSON.stringify(text)).toEqual(expected);
    }
  });

  test("takes and refuses the same files as the YAML library", () => {
    const outcome = (parse) => {
      try {
        return parse();
      } catch ({ message }) {
        return message;
      }
    };
    const breaks = [...PIECES, "\n---\n", "\n...\n", "\n# remark\n", " # remark", "\r\n"];
    for (const seed of seeds(4000)) {
      const random = seeded(seed);
      const clean = seeds(2)
        .map(() => `---\n${printYaml({ a: [generatedValue(random)] })}`)
        .join("");
      const at = random.below(clean.length);
      const text = clean.slice(0, at) + random.text(breaks, 2) + clean.slice(at + random.below(2));
      const expected = outcome(() => parseYamlDocuments(text, "text").map(({ value }) => value));
      expect(
        outcome(() => parseYamlValues(text, "text")),
        JSON.stringify(text),
      ).toEqual(expected);
    }
  });

  test("reads a chart's large output as the YAML library does, and names the same line for an error", () => {
    const documents = seeds(300).map((seed) => {
      const random = seeded(seed);
      const object = manifest("example.org/v1", "Thing", `t${seed}`, { value: generatedValue(random) });
      const print = random.pick([printYaml, printYaml, (value) => `${JSON.stringify(value, null, 2)}\n`]);
      const remark = random.pick(["", "# remark\n", "    # remark\n"]);
      return `---\n# Source: app/templates/a.yaml\n${print(object).replace(/^kind:/m, `${remark}kind:`)}`;
    });
    const text = `${documents.join("")}---\n# ${"padding ".repeat(40_000)}\n`;
    expect(parseManifests(text, "a.yaml")).toEqual(parseObjects(text, "a.yaml"));
    const location = { file: "a.yaml", line: text.split("\n").length + 1 };
    expect(() => parseManifests(`${text}---\na: b: c\n`, "a.yaml")).toThrow(expect.objectContaining({ location }));
  });

  test.each(["a: b: c\n", "a: [1\n", "a: 'x\n", "a: *gone\n", "a:\n  b: 1\n c: 2\n"])("refuses %j", (text) => {
    expect(() => parseBlockYaml(text, "text")).toThrow(/invalid YAML/);
  });

  test("refuses an object that is nested too deeply, and an alias bomb", async () => {
    const head = "apiVersion: v1\nkind: Thing\nmetadata: {name: a}\n";
    const deep = await renderUnit({ "app/a.yaml": `${head}a: ${"{a: ".repeat(300)}1${"}".repeat(300)}\n` });
    expect(deep.failure.message).toMatch(/nested deeper than 200 levels/);
    const bomb = seeds(12).map((n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]\n`);
    const { failure } = await renderUnit({ "app/kustomization.yaml": `a0: &a0 x\n${bomb.join("")}` });
    expect(failure.message).toMatch(/aliases that expand/);
  });
});
