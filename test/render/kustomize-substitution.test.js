import { describe, expect, test } from "vitest";
import { configData } from "../../src/kube/config-data.js";
import { holdsUnknown, placeholder } from "../../src/kube/placeholder.js";
import { namesIn, renderServices, renderUnit } from "../support/kustomize.js";
import { configMap, manifest, secret } from "../support/manifests.js";

const services = renderServices();
const thing = (value, fields) => ({ "app/a.yaml": manifest("example.org/v1", "Thing", "a", { value, ...fields }) });
const variables = (name, data, fields) => configMap(`flux-system/${name}`, { data, ...fields });
const from = (name, fields) => ({ kind: "ConfigMap", name, ...fields });
const OPTIONAL = { optional: true };

async function valueAfter(value, postBuild, options) {
  const { objects, failure } = await renderUnit(thing(value), { postBuild }, { services, ...options });
  return failure ?? objects[0].value;
}

describe("substitution", () => {
  test("runs only once there is a variable", async () => {
    expect(await valueAfter("${X:=d} $$", {})).toBe("${X:=d} $$");
    expect(await valueAfter("${X:=d} $$", { substituteFrom: [from("gone", OPTIONAL)] })).toBe("${X:=d} $$");
    expect(await valueAfter("${X:=d} $$", { substitute: { Y: "1" } })).toBe("d $");
    expect(await valueAfter("${X:=d} $$", { substituteStrategy: "Always" })).toBe("d $");
  });

  test("works on text, so types change", async () => {
    const substitute = { YES: "yes", LIST: "[1, {a: b}]", LINES: "a\nb" };
    const value = await valueAfter(["${YES}", "${LIST}", "${UNSET}", "${LINES}", { "${LINES}": 1 }], { substitute });
    expect(value).toEqual([true, [1, { a: "b" }], null, "ab", { ab: 1 }]);
  });

  test("takes later sources over earlier ones, and inline values over both", async () => {
    const cluster = [variables("one", { A: "1", B: "1", C: "1" }), secret("flux-system/two", { B: "2", C: "2" })];
    const postBuild = { substituteFrom: [from("one"), { kind: "Secret", name: "two" }], substitute: { C: "3" } };
    expect(await valueAfter("x${A}${B}${C}", postBuild, { cluster })).toBe("x123");
  });

  test.each([
    ["labels", "disabled", "${A}"],
    ["annotations", "disabled", "${A}"],
    ["annotations", "Disabled", "a"],
  ])("with %s set to %s gives %s", async (field, mark, expected) => {
    const files = thing("${A}", { [field]: { "kustomize.toolkit.fluxcd.io/substitute": mark } });
    const { objects } = await renderUnit(files, { postBuild: { substitute: { A: "a" } } });
    expect(objects[0].value).toBe(expected);
  });

  test("leaves common metadata alone", async () => {
    const spec = { postBuild: { substitute: { A: "a" } }, commonMetadata: { annotations: { note: "${A}" } } };
    const { objects } = await renderUnit(thing("${A}", { annotations: { note: "own", other: "${A}" } }), spec);
    expect(objects[0].metadata.annotations).toEqual({ note: "${A}", other: "a" });
  });

  test.each([
    ["1", { "a-b": "1" }, /"a-b" is no variable name/],
    ["x ${a.b} y", { A: "1" }, /Thing\/a: missing closing brace in "\$\{a.b\}"/],
    ["${A}", { A: "hunter2: a: b" }, /Thing\/a: it is not valid YAML afterwards$/],
  ])("%j with %j is broken", async (value, substitute, message) => {
    expect(await valueAfter(value, { substitute })).toEqual({
      kind: "broken",
      message: expect.stringMatching(message),
    });
  });

  test("does not quote a Secret in a failure", async () => {
    const files = { "app/s.yaml": secret("s", { a: "${hunter.2}" }) };
    const { failure } = await renderUnit(files, { postBuild: { substitute: { A: "1" } } });
    expect(failure.message).toBe("postBuild substitution failed for Secret/s: missing closing brace");
  });

  test("drops an object whose name becomes empty, and refuses two of one name", async () => {
    const files = { "app/a.yaml": [configMap("${NAME}"), configMap("b")] };
    const render = (postBuild) => renderUnit(files, { postBuild }, { services });
    expect(await render({ substitute: { NAME: "" } })).toEqual({ objects: [configMap("b")], doubts: [], unfilled: [] });
    expect((await render({ substitute: { NAME: "b" } })).failure.message).toMatch(/has the same name/);
    expect((await render({ substitute: { A: "" }, substituteFrom: [from("gone", OPTIONAL)] })).doubts).toHaveLength(1);
  });
});

describe("variables from outside Git", () => {
  const postBuild = { substituteFrom: [from("outside")], substitute: { KNOWN: "k" } };

  test("become placeholders, also where there is a default", async () => {
    const value = await valueAfter(["${KNOWN}", "${A}", "${A:=d}"], postBuild, { fluxVersion: "2.9" });
    expect(value).toEqual(["k", placeholder("A"), placeholder("A")]);
  });

  test("stay placeholders under text operations", async () => {
    const value = await valueAfter(["${A:0:2}", "${#A}", "${A//-/_}", "${A##*-}", "${KNOWN#${A}}"], postBuild);
    expect(value.filter(holdsUnknown)).toHaveLength(5);
  });

  test("raise a doubt only where they decide an object's kind", async () => {
    const files = { "app/a.yaml": [configMap("${A}"), manifest("v1", "${KIND}", "b")] };
    const rendering = await renderUnit(files, { postBuild });
    expect([namesIn(rendering), rendering.doubts.length]).toEqual([[`ConfigMap/${placeholder("A")}`], 1]);
    expect((await renderUnit(thing("${A}"), { postBuild })).doubts).toEqual([]);
  });

  test("put a path out of reach without breaking it", async () => {
    expect((await renderUnit(thing(1), { path: `./${placeholder("A")}` })).failure.kind).toBe("unreachable");
  });

  test.each([
    [[], "d"],
    [[manifest("bitnami.com/v1alpha1", "SealedSecret", "flux-system/s")], placeholder("A")],
    [
      [manifest("external-secrets.io/v1", "ExternalSecret", "flux-system/x", { spec: { target: { name: "s" } } })],
      placeholder("A"),
    ],
    [[manifest("external-secrets.io/v1", "ExternalSecret", "other/s")], "d"],
  ])("an optional Secret beside %j gives %s", async (cluster, expected) => {
    const optional = { substituteFrom: [{ kind: "Secret", name: "s", optional: true }], substitute: { B: "1" } };
    expect(await valueAfter("${A:=d}", optional, { cluster })).toBe(expected);
  });
});

describe("strict mode", () => {
  const substitute = { EMPTY: "" };
  const controller = (gate) =>
    manifest("apps/v1", "Deployment", "flux-system/kustomize-controller", {
      spec: {
        template: { spec: { containers: [{ args: [`--feature-gates=StrictPostBuildSubstitutions=${gate}`] }] } },
      },
    });
  const FAILURE = { kind: "broken", message: expect.stringContaining('variable not set (strict mode): "A"') };

  test.each([
    [{ fluxVersion: "2.8" }, "x"],
    [{ fluxVersion: "2.9" }, FAILURE],
    [{ fluxVersion: "2.9", fluxVersionAssumed: true }, "x"],
    [{ fluxVersion: "2.9", cluster: [controller(false)] }, "x"],
    [{ fluxVersion: "2.5", cluster: [controller(true)] }, FAILURE],
  ])("an unset variable under %j", async (options, expected) => {
    expect(await valueAfter("x${A}", { substitute }, options)).toEqual(expected);
  });

  test("accepts defaults and empty values", async () => {
    expect(await valueAfter("${A:=d}${EMPTY}", { substitute }, { fluxVersion: "2.9" })).toBe("d");
  });

  test("does not fail where the cluster may hold more than Git", async () => {
    const filled = variables("v", {}, { annotations: { "kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent" } });
    for (const cluster of [[], [filled]]) {
      const postBuild = { substitute, substituteFrom: [from("v", OPTIONAL)] };
      expect(await valueAfter("${A}", postBuild, { fluxVersion: "2.9", cluster })).toBe(placeholder("A"));
    }
  });
});

describe("SOPS", () => {
  function encryptedFiles(salt) {
    const cipher = `ENC[AES256_GCM,data:${salt},iv:${salt},tag:${salt},type:str]`;
    const sops = { mac: cipher, lastmodified: salt, version: "3.9.0" };
    return {
      "app/kustomization.yaml": `resources: [secret.yaml, whole.yaml, a.yaml]
patches: [{path: patch.yaml}, {path: whole-patch.yaml}]
secretGenerator: [{name: made, envs: [s.env], files: [values.yaml, key.bin]}]
`,
      "app/secret.yaml": secret("s", { text: cipher, plain: "${A}" }, { data: { coded: cipher }, sops }),
      "app/whole.yaml": manifest(cipher, cipher, cipher, { sops }),
      "app/a.yaml": configMap("a"),
      "app/patch.yaml": configMap("a", { data: { patched: cipher }, sops }),
      "app/whole-patch.yaml": manifest(cipher, cipher, cipher, { sops }),
      "app/s.env": `#${cipher}\nTOKEN=${cipher}\nsops_mac=${cipher}\nsops_lastmodified=${salt}\n`,
      "app/values.yaml": `auth:\n  password: ${cipher}\nsops: ${JSON.stringify(sops)}\n`,
      "app/key.bin": JSON.stringify({ data: cipher, sops }),
    };
  }
  const spec = { decryption: { provider: "sops" }, postBuild: { substitute: { A: "a" } } };

  test("encrypted values become placeholders", async () => {
    const { objects, doubts } = await renderUnit(encryptedFiles("one"), spec);
    const shown = (text) => text.replace(/prunecheck-unknown-\w+/g, "?");
    expect(objects.map((object) => [...configData(object)].map(([key, value]) => `${key}=${shown(value)}`))).toEqual([
      ["a=1", "patched=?"],
      ["TOKEN=?", "key.bin=?", "values.yaml=auth:\n  password: ?\n"],
      ["coded=?", "plain=a", "text=?"],
    ]);
    expect(JSON.stringify(objects)).not.toMatch(/sops|ENC\[/);
    expect(doubts).toEqual([expect.stringContaining("whole-patch.yaml"), expect.stringContaining("kind of an object")]);
  });

  test("encrypting again changes nothing", async () => {
    expect(await renderUnit(encryptedFiles("two"), spec)).toEqual(await renderUnit(encryptedFiles("one"), spec));
  });
});
