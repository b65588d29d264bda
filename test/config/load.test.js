import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readExisting } from "../../src/config/existing.ts";
import { loadConfig, NO_CONFIG } from "../../src/config/load.ts";
import { matchesName, matchesObject } from "../../src/config/pattern.ts";
import { configJsonSchema } from "../../src/config/schema.ts";
import { CheckError } from "../../src/support/errors.ts";
import { configMap } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { scratchFolder, writeFiles } from "../support/repository.js";
import { load, RULE_IDS, treeOf, variantsIn } from "./trees.js";

const configOf = async (text) => (await load(text)).config;
const manual = readFileSync(new URL("../../docs/configuration.md", import.meta.url), "utf8");
const examples = Array.from(manual.matchAll(/```yaml\n(.*?)```/gs), ([, text]) => text);

describe("finding the file", () => {
  test("a tree without one has no configuration", async () => {
    expect(await loadConfig({ tree: treeOf({ "a.yaml": "" }) }, RULE_IDS)).toBeUndefined();
  });

  test.each([".prunecheck.yml", ".Prunecheck.yaml"])("%s is not passed over in silence", async (name) => {
    await expect(loadConfig({ tree: treeOf({ [name]: "" }) }, RULE_IDS)).rejects.toThrow(
      `${name}: is not read under this name; rename it to .prunecheck.yaml`,
    );
  });

  test("a named file is read from disk, and must exist", async () => {
    const folder = writeFiles(scratchFolder(), { "other.yaml": "fluxVersion: 2.7\n" });
    expect((await loadConfig({ path: join(folder, "other.yaml") }, RULE_IDS)).config.fluxVersion).toBe("2.7");
    await expect(loadConfig({ path: join(folder, "none.yaml") }, RULE_IDS)).rejects.toThrow("cannot read");
  });
});

describe("what people type", () => {
  test.each(["", "\n", "# Nothing yet.\n", "---\n", "ignore:\n# - rule: data-loss\nrules:\n"])(
    "%j gives the defaults",
    async (text) => expect(await configOf(text)).toEqual(NO_CONFIG.config),
  );

  test.each([
    ["rules: {data-loss: off}", { rules: { "data-loss": "off" } }],
    ["kubeVersion: 1.30", { kubeVersion: "1.30" }],
    ["fluxVersion: v2.8.7", { fluxVersion: "2.8.7" }],
    ["upgradeFrom: v1.*", { upgradeFrom: ["v1.*"] }],
    ["upgradeFrom: [1.10]", { upgradeFrom: ["1.10"] }],
    ["changelog:", { changelog: { sections: [], sectionsFrom: [], exempt: { authors: [], labels: [] } } }],
    ["changelog: {sections: [007, 'ci:low']}", { changelog: { sections: ["007", "ci:low"] } }],
    ["ignore: [{rule: data-loss, reason: no, until: 2030-01-31}]", { ignore: [{ reason: "no", until: "2030-01-31" }] }],
    ["protect: [{object: A/b, objects: [C/d]}]", { protect: [{ objects: ["A/b", "C/d"] }] }],
    [
      "protect: [{selector: {matchLabels: {a: true, b: }}}]",
      { protect: [{ selector: { matchLabels: { a: "true", b: "" } } }] },
    ],
    ["expect: [{object: A/b, absent: yes, when: {on: false}}]", { expect: [{ absent: true, when: { on: false } }] }],
    [
      "expect: [{object: A/b, present: true, when: {k8s: 1.30}}]\nvariants: [{path: a, matrix: {k8s: [1.30]}}]",
      { expect: [{ when: { k8s: "1.30" } }] },
    ],
  ])("%s", async (text, expected) => expect(await configOf(text)).toMatchObject(expected));

  test("a version or a flag may be quoted", async () => {
    const config = await configOf('version: "1"\nvariants: [{path: a, optional: "true"}]');
    expect(config).toMatchObject({ version: 1, variants: [{ optional: true }] });
  });

  test.each(["\r\n", "\r"])("a BOM and %j change neither values nor lines", async (lineEnd) => {
    const text = "# Ünits\nexpect:\n  - object: A/b\n    assert: |\n      true\nrules:\n  data-loss: error\n";
    const loaded = await load(`\ufeff${text.replaceAll("\n", lineEnd)}`);
    expect(loaded.config).toEqual(await configOf(text));
    expect([loaded.lineOf("expect", 0), loaded.lineOf("rules", "data-loss"), loaded.lineOf("rules", "x")]).toEqual([
      3, 7, 6,
    ]);
  });
});

describe("mistakes", () => {
  test.each([
    [
      "variants:\n  - chart: c\n    namspace: a",
      ':3: unknown key "namspace" in variants[0]; did you mean "namespace"?',
    ],
    ["variants:\n  - pth: c", ':2: unknown key "pth" in variants[0]; did you mean "path"?'],
    [
      "variants:\n  - path: c\n    sources: {a: b}",
      ':3: unknown key "sources" in variants[0]; it belongs at the top level',
    ],
    ["\nmatrix: {a: [b]}", ':2: unknown key "matrix"; it belongs in an entry of variants'],
    ["variant: [{path: a}]", ':1: unknown key "variant"; did you mean "variants"?'],
    ["changelog:\n  exempt:\n    author: [a]", ':3: unknown key "author" in changelog.exempt; did you mean "authors"?'],
    ["rules:\n  dataloss: error", ':2: unknown key "dataloss" in rules; did you mean "data-loss"?'],
    ["rules:\n  data-loss: warn", ':2: rules.data-loss cannot be "warn"; did you mean "warning"?'],
    ["rules:\n  data-loss: false", "the choices are error, warning, notice, off"],
    ["ignore:\n  - rule: data-loss", ':2: ignore[0] needs "reason"'],
    ["ignore:\n  - rule: data-loss\n    reason: ' '", ":3: ignore[0].reason must not be empty"],
    ["ignore:\n  - {rule: data-loss, reason: a, until: 2030-02-30}", 'must be a date as YYYY-MM-DD, not "2030-02-30"'],
    ["variants:\n  - name: a", ':2: variants[0] needs exactly one of "path" and "chart"'],
    ["variants:\n  - path: a\n    release: b", ':3: variants[0].release goes with "chart", not with "path"'],
    ["variants: {path: a}", ":1: variants must be a list, not a map"],
    [
      "expect:\n  - {object: A/b, absent: true, present: true}",
      'needs exactly one of "assert", "absent" and "present"',
    ],
    ["protect:\n  - message: a", ':2: protect[0] needs "objects" or "selector"'],
    ["protect: [{selector: {matchExpressions: [{key: a, operator: In}]}}]", 'must have "values" with In'],
    ["changelog: {sections: ['ci:tiny']}", 'with default, low or high, not "ci:tiny"'],
    ["kubeVersion: latest", 'kubeVersion must be a version such as "1.34", not "latest"'],
    ["version: 2", "version cannot be 2"],
    ["- a", ":1: the configuration must be a map, not a list"],
    ["rules: {}\nrules: {}", ':2: the key "rules" appears twice'],
    ["rules: {}\n---\nignore: []", "holds a second YAML document"],
    ["rules:\n\tdata-loss: off", ":2: invalid YAML"],
    ["\nallowedHosts: [*.example.org]", ":2: a value that starts with * needs quotes"],
    ["```yaml\nrules: {}\n```", ":1: a Markdown fence is no YAML"],
    ["rules: {}\nversion:\u00a01\nignore: []", ":2: a no-break space stands for a space"],
    ["variants: [{chart: c, values: &a {b: *a}}]", "nested deeper than"],
    [Buffer.from("rules: {}", "utf16le"), "save it as UTF-8"],
  ])("%j", (text, message) => expect(load(text)).rejects.toThrow(message));

  test("damaged files give a result or a located error, never a crash", async () => {
    const random = seeded(1);
    const pieces = ["", ":", "- ", "[", "}", "${", "&a ", "*a", "~", "\n", " ", "<<: ", "__proto__", "? ", "!!int "];
    for (let round = 0; round < 300; round++) {
      const text = random.pick(examples);
      const at = random.below(text.length);
      const damaged = text.slice(0, at) + random.text(pieces, 3) + text.slice(at + random.below(12));
      await variantsIn({ ".prunecheck.yaml": damaged }).catch((error) => {
        expect(error, damaged).toBeInstanceOf(CheckError);
        expect(error.location.file).toBe(".prunecheck.yaml");
      });
    }
  });
});

describe("the reference", () => {
  const keysOf = (node) =>
    typeof node !== "object" || node === null
      ? []
      : [...Object.entries(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)];
  const schema = configJsonSchema(RULE_IDS);

  test("every key is described for editors and in the manual", () => {
    expect(keysOf(schema).length).toBeGreaterThan(40);
    for (const [key, { description }] of keysOf(schema)) {
      expect(description, key).toBeTruthy();
      expect(manual).toMatch(new RegExp(`\\b${key}[\`:]`));
    }
  });

  test("the schema requires no key and allows no other", () => {
    expect(schema.required).toBeUndefined();
    expect(schema.additionalProperties).toBe(false);
  });

  test.each(examples)("example %# loads", (text) =>
    expect(variantsIn({ ".prunecheck.yaml": text })).resolves.toBeInstanceOf(Array),
  );
});

describe("patterns", () => {
  test.each([
    ["ConfigMap/*/a", { kind: "ConfigMap", namespace: "n", name: "a" }, true],
    ["ConfigMap/m/a", { kind: "ConfigMap", namespace: "n", name: "a" }, false],
    ["ClusterRole/system:*", { kind: "ClusterRole", name: "system:node" }, true],
    ["Secret/**", { kind: "Secret", namespace: "n", name: ".hidden" }, true],
    ["{Role,Job}/*/*", { kind: "Job", namespace: "n", name: "a.b" }, true],
    ["*", { kind: "Job", namespace: "n", name: "a" }, true],
  ])("%s on %j", (pattern, ref, matches) => expect(matchesObject(pattern, ref)).toBe(matches));

  test("a name that looks like a glob matches itself", () => {
    expect(matchesName("renovate[bot]", "renovate[bot]")).toBe(true);
    expect(matchesName("renovate[bot]", "renovate")).toBe(false);
  });
});

describe("existing", () => {
  const tree = treeOf({
    "ci/a.yaml": configMap("n/a"),
    "ci/deep/b.yml": configMap("n/b"),
    "ci/README.md": "a: b: c",
    "bad.yaml": "\na: b: c",
  });
  const names = async (...args) => (await readExisting(tree, ...args)).map(({ metadata }) => metadata.name);

  test("takes globs and folders, and each file once", async () => {
    expect(await names(["./ci/*", "ci/a.yaml"])).toEqual(["a"]);
    expect(await names(["ci/"])).toEqual(["a", "b"]);
    expect(await names(["**/*.yml"])).toEqual(["b"]);
  });

  test("a glob without a match is an error only on request", async () => {
    expect(await names(["cj/*"])).toEqual([]);
    await expect(names(["cj/*"], { strict: true })).rejects.toThrow('"cj/*" matches no file');
  });

  test("a broken file is named", () => expect(names(["bad.yaml"])).rejects.toThrow("bad.yaml:2: invalid YAML"));
});
