// Compares builds and substitution with the real `flux build kustomization --dry-run` and `flux envsubst`.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderSnapshot } from "../../src/git/folder-snapshot.js";
import { keyOf, withMetadata } from "../../src/kube/object.js";
import { parseObjects } from "../../src/kube/yaml.js";
import { Expander } from "../../src/render/kustomize/envsubst.js";
import { sortedBy } from "../../src/support/collections.js";
import { run } from "../support/cli.js";
import { renderUnit } from "../support/kustomize.js";
import { configMap, kustomization, manifest, namespace } from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { scratchFolder, writeFiles } from "../support/repository.js";

const OWNER = { "kustomize.toolkit.fluxcd.io/name": "unit", "kustomize.toolkit.fluxcd.io/namespace": "flux-system" };
const FAILS = "fails";

async function flux(args, { cwd, input, env } = {}) {
  const empty = scratchFolder();
  return run("flux", args, { cwd, input, env: { KUBECONFIG: join(empty, "none"), HOME: empty, ...env } });
}

const fluxVersion = /\d+\.\d+\.\d+/.exec((await flux(["--version"])).stdout)[0];

async function bothBuilds(files, spec = {}) {
  const cwd = writeFiles(scratchFolder(), files);
  const ours = await renderUnit({}, spec, { snapshot: await folderSnapshot(cwd), fluxVersion });
  const unit = kustomization("unit", "./app", spec);
  const file = join(writeFiles(scratchFolder(), { "unit.yaml": unit }), "unit.yaml");
  const flags = ["--path", unit.spec.path, "--kustomization-file", file, "--dry-run"];
  const real = await flux(["build", "kustomization", "unit", ...flags], { cwd });
  const owned = ours.objects?.map((object) => withMetadata(object, { labels: OWNER }));
  return {
    ours: owned ? sortedBy(owned, keyOf) : FAILS,
    real: real.exitCode === 0 ? sortedBy(parseObjects(real.stdout, "flux"), keyOf) : FAILS,
    said: `${JSON.stringify({ files, spec })}\nours: ${ours.failure?.message}\nflux: ${real.stderr}`,
  };
}

const containers = [
  { name: "web", image: "nginx:1.0", env: [{ name: "A", value: "1" }] },
  { name: "side", image: "busybox" },
];
const deployment = manifest("apps/v1", "Deployment", "shop/web", {
  spec: { template: { spec: { containers, volumes: [{ name: "c", configMap: { name: "settings" } }] } } },
});
const widget = manifest("example.org/v1", "Widget", "shop/widget", { spec: { containers, size: 1 } });
const merge = (object, spec) => JSON.stringify({ ...object, spec });
const onlySide = { containers: [{ name: "side", image: "alpine" }] };
const component = (name) => ({
  [`parts/${name}/kustomization.yaml`]: "kind: Component\nresources: [part.yaml]\n",
  [`parts/${name}/part.yaml`]: configMap(name),
});
const withData = (data) => ({ "app/a.yaml": `apiVersion: v1\nkind: Thing\nmetadata: {name: a}\nspec:\n${data}\n` });
const vars = (substitute) => ({ postBuild: { substitute } });
const listing = (text, files) => ({ "app/kustomization.yaml": text, "app/web.yaml": deployment, ...files });

const BUILDS = {
  "a generated file": [
    {
      "app/a.yaml": configMap("a"),
      "app/.hidden/b.yml": configMap("b"),
      "app/c.json": configMap("c"),
      "app/comment.yaml": "# nothing\n",
      "app/sub/Kustomization": "resources: [d.yaml]\n",
      "app/sub/d.yaml": configMap("d"),
      "app/sub/unlisted.yaml": configMap("e"),
    },
  ],
  "an empty folder": [{ "app/README.md": "" }],
  "a file without resources": [{ "app/kustomization.yml": "kind: Kustomization\n" }],
  "an empty file": [{ "app/kustomization.yaml": "" }],
  "components of an empty folder": [{ "app/README.md": "", ...component("x") }, { components: ["../parts/x"] }],
  "components of an empty file": [{ "app/kustomization.yaml": "", ...component("x") }, { components: ["../parts/x"] }],
  "a missing component that is forgiven": [
    { "app/a.yaml": configMap("a"), ...component("x") },
    { components: ["../parts/x", "../parts/y"], ignoreMissingComponents: true },
  ],
  "prefixes that do not stack": [
    listing("namePrefix: a-\nnameSuffix: -a\nnamespace: a\nresources: [web.yaml, space.yaml]\n", {
      "app/space.yaml": namespace("a"),
    }),
    { namePrefix: "b-", targetNamespace: "b" },
  ],
  "unknown fields, numbers and capitals in the top file": [
    listing("Resources: [web.yaml]\nbogus: 1\nimages: [{name: nginx, newTag: 2, x: y}]\ncommonAnnotations: {a: yes}\n"),
  ],
  images: [
    listing("resources: [web.yaml]\nimages: [{name: nginx, newName: mirror/nginx}]\n"),
    {
      images: [
        { name: "nginx", newTag: "2.0" },
        { name: "busybox", newName: "other" },
      ],
    },
  ],
  "merges into built-in and custom kinds": [
    { "app/all.yaml": [deployment, widget] },
    { patches: [{ patch: merge(deployment, { template: { spec: onlySide } }) }, { patch: merge(widget, onlySide) }] },
  ],
  "a merge into a custom kind alone": [
    { "app/all.yaml": [deployment, widget, manifest("rbac.authorization.k8s.io/v1", "ClusterRole", "role")] },
    { targetNamespace: "b", patches: [{ patch: merge(widget, onlySide), target: { kind: "Widget" } }] },
  ],
  "a merge that is written for a custom kind but aimed at any": [
    { "app/web.yaml": deployment },
    { patches: [{ patch: merge(widget, { template: { spec: onlySide } }), target: { name: "web" } }] },
  ],
  "every field that names a file": [
    listing(
      `bases: [../base]
resources: [web.yaml]
crds: [../shared/crd.json]
configurations: [../shared/config.yaml]
patchesStrategicMerge: [../shared/merge.yaml, '${merge(deployment, { paused: true })}']
patchesJson6902: [{path: ../shared/ops.yaml, target: {group: apps, version: v1, kind: Deployment, name: web}}]
patches: [{path: ../shared/ops.yaml, target: {kind: Widget}}]
replacements: [{path: ../shared/replace.yaml}]
configMapGenerator: [{name: settings, namespace: shop, files: [../shared/a.txt, b=../shared/a.txt], envs: [../shared/x.env]}]
generators: [../plugins/generator.yaml]
transformers: [../plugins/folder, '{apiVersion: builtin, kind: PrefixSuffixTransformer, metadata: {name: p}, prefix: p-, fieldSpecs: [{path: metadata/name}]}']
`,
      {
        "base/kustomization.yaml": "resources: [widget.yaml]\n",
        "base/widget.yaml": widget,
        "shared/crd.json": "{}",
        "shared/config.yaml": "images: [{path: spec/containers/image, kind: Widget}]\n",
        "shared/merge.yaml": merge(deployment, { replicas: 3 }),
        "shared/ops.yaml": "- {op: add, path: /spec/minReadySeconds, value: 5}\n",
        "shared/replace.yaml":
          "source: {kind: Widget, fieldPath: spec.size}\ntargets: [{select: {kind: Deployment}, fieldPaths: [spec.replicas]}]\n",
        "shared/a.txt": "text\n",
        "shared/x.env": "X=1\n",
        "shared/late.yaml": "- {op: add, path: /spec/late, value: true}\n",
        "plugins/generator.yaml":
          "{apiVersion: builtin, kind: ConfigMapGenerator, metadata: {name: made}, files: [../shared/a.txt]}\n",
        "plugins/folder/kustomization.yaml": "resources: [patch.yaml]\n",
        "plugins/folder/patch.yaml":
          "{apiVersion: builtin, kind: PatchTransformer, metadata: {name: t}, path: ../shared/late.yaml, target: {kind: Widget}}\n",
      },
    ),
  ],
  "a List": [{ "app/a.yaml": { apiVersion: "v1", kind: "List", items: [configMap("a"), configMap("b")] } }],
  "common metadata": [
    { "app/a.yaml": configMap("a", { labels: { a: "own" } }) },
    { commonMetadata: { labels: { a: "common" }, annotations: { b: "${X}" } }, ...vars({ X: "1" }) },
  ],
  "no variables at all": [withData("  a: ${X:=d} $$"), { postBuild: {} }],
  "values that change type": [
    withData("  a: '${T}'\n  b: '${U}'\n  c: ${N}\n  d: ${L}\n  ${K}: x\n  e: 'a: ${T}'\n  f: ${O}\n  g: ${M}"),
    vars({ T: "yes", N: "1.50", L: "[a, {b: c}]", K: "key", O: "0644", M: "two\nlines" }),
  ],
  "a default that is folded over lines": [withData(`  a: \${U:=${"word ".repeat(40)}end}`), vars({ X: "1" })],
  "an opt-out": [
    {
      "app/a.yaml": ["disabled", "Disabled"].map((value, index) =>
        configMap(`a${index}`, { labels: { "kustomize.toolkit.fluxcd.io/substitute": value }, data: { a: "x${X}" } }),
      ),
    },
    vars({ X: "1" }),
  ],
  "a name that becomes empty": [{ "app/a.yaml": [configMap("${U}"), configMap("b")] }, vars({ X: "1" })],
};

const FAILURES = {
  "a values file among the manifests": [{ "app/a.yaml": configMap("a"), "app/values.yaml": "replicas: 1\n" }],
  "a missing resource": [listing("resources: [gone.yaml]\n")],
  "a missing component": [{ "app/a.yaml": configMap("a") }, { components: ["../parts/y"] }],
  "an unknown field in a base": [listing("resources: [sub]\n", { "app/sub/kustomization.yaml": "bogus: 1\n" })],
  "an empty base": [listing("resources: [sub]\n", { "app/sub/kustomization.yaml": "" })],
  "two kustomization files": [listing("resources: [web.yaml]\n", { "app/kustomization.yml": "resources: []\n" })],
  "a chart": [listing("helmCharts: [{name: a}]\n")],
  "a plugin": [listing("transformers: [p.yaml]\n", { "app/p.yaml": manifest("example.org/v1", "Plugin", "p") })],
  "a cycle": [listing("resources: [../app]\n")],
  "a bad variable name": [{ "app/a.yaml": configMap("a") }, vars({ "a-b": "1" })],
  "a bad expression": [withData("  a: ${a.b}"), vars({ X: "1" })],
  "a value that breaks the YAML": [withData("  a: ${X}"), vars({ X: "a: b: c" })],
  "names that become equal": [{ "app/a.yaml": [configMap("${X}"), configMap("b")] }, vars({ X: "b" })],
};

function generatedCase(seed) {
  const { pick, some, chance, text } = seeded(seed);
  const maybe = (fields) => Object.fromEntries(some(Object.entries(fields)));
  const words = ["${A}", "${B}", "${U}", "${U:=d}", "$$", "a", " ", "1", ": ", "\n", "#", "é", "long ".repeat(9), "'"];
  const thing = (name) =>
    manifest("example.org/v1", "Thing", name, { spec: { a: text(words, 4), b: [text(words, 2)] } });
  const fields = () =>
    maybe({
      namespace: pick(["one", "two"]),
      namePrefix: pick(["p-", "q-"]),
      labels: [{ pairs: { tier: pick(["a", "b"]) } }],
      images: [{ name: "nginx", ...maybe({ newTag: "3", newName: "mirror" }) }],
      patches: [{ target: { kind: "Thing" }, patch: "- {op: add, path: /spec/c, value: 1}" }],
    });
  const files = {
    "app/web.yaml": deployment,
    "app/things.yaml": [thing("a"), thing("shop/b")],
    "app/sub/thing.yaml": thing("c"),
    "base/thing.yaml": thing("d"),
    "base/kustomization.yaml": { resources: ["thing.yaml"], ...fields() },
    ...component("x"),
    ...maybe({
      "app/sub/kustomization.yaml": { resources: ["thing.yaml", ...some(["../../base"])], ...fields() },
      "app/kustomization.yaml": {
        resources: some(["web.yaml", "things.yaml", "sub/thing.yaml", "../base"]),
        ...fields(),
      },
    }),
  };
  const spec = maybe({
    targetNamespace: "target",
    namePrefix: "flux-",
    nameSuffix: "-x",
    components: ["../parts/x"],
    images: [{ name: "nginx", ...maybe({ newTag: "4", newName: "other" }) }],
    patches: [
      { target: { kind: pick(["Thing", "Deployment"]) }, patch: merge(widget, { template: { spec: onlySide } }) },
    ],
    commonMetadata: { labels: { team: "a" } },
  });
  const values = ["abc", "true", "12", "", "a b", "[1]", "1e3", "null", "off"];
  return [files, { ...spec, ...(chance(0.8) && vars({ A: pick(values), B: pick(values) })) }];
}

describe("flux build kustomization", () => {
  test.each(Object.entries(BUILDS))("agrees on %s", async (_, [files, spec]) => {
    const { ours, real, said } = await bothBuilds(files, spec);
    expect(real, said).not.toBe(FAILS);
    expect(ours, said).toEqual(real);
  });

  test.each(Object.entries(FAILURES))("fails too on %s", async (_, [files, spec]) => {
    const { ours, real, said } = await bothBuilds(files, spec);
    expect({ ours, real }, said).toEqual({ ours: FAILS, real: FAILS });
  });

  test.each(Array.from({ length: process.env.PRUNECHECK_FULL === "1" ? 60 : 20 }, (_, seed) => seed))(
    "agrees on generated case %i",
    async (seed) => {
      const { ours, real, said } = await bothBuilds(...generatedCase(seed));
      expect(ours, said).toEqual(real);
    },
  );
});

describe("flux envsubst", () => {
  const VALUES = { A: "abc", P: "a/b.c/d-a.b", E: "", W: "Éß é*", N: "2" };

  function expand(text, strict = false) {
    const valueOf = (name) => (Object.hasOwn(VALUES, name) ? VALUES[name] : undefined);
    try {
      return new Expander({ valueOf, whenUnset: () => (strict ? undefined : "") }).expand(text);
    } catch {
      return FAILS;
    }
  }

  async function real(lines, flags = []) {
    const input = lines.map((line) => `${line}\n`).join("");
    const { exitCode, stdout } = await flux(["envsubst", ...flags], { input, env: VALUES });
    // It works line by line, and stops at the first that fails.
    return [...stdout.split("\n").slice(0, -1), ...(exitCode === 0 ? [] : [FAILS])];
  }

  function generatedLine(seed) {
    const { pick, text, chance } = seeded(seed);
    const pieces = ["a", "b", "*", "?", ".", "/", "\\", "$", "$$", "1", ":", "[a-c]", "[^a]", "${N}", "${A}", "é", "}"];
    const operators = ["", ..."= := :- :+ :? : # ## % %% / // /# /% ^ ^^ , ,, ^, - +".split(" ")];
    const operator = pick(operators);
    const operands = operator.startsWith("/")
      ? `${pick(pieces)}${text(pieces, 1)}/${text(pieces, 2)}`
      : text(pieces, 3);
    const name = `${chance(0.05) ? "#" : ""}${pick(["A", "P", "P", "E", "W", "U"])}`;
    return `${text(["$", "x", "\\", "{"], 2)}\${${name}${operator}${/^[,^]|^$/.test(operator) ? "" : operands}}`;
  }

  const WRITTEN =
    String.raw`$A $(A) $#{A} a$$b $$#{A} \#{A} #{U:=#{A}x#{N}} #{E:-d} #{A:+d} #{U:=} #{A:1:1} #{A:9} #{A::1}
    #{#W} #{W^^} #{P%%/*} #{P##*/} #{P%.*} #{P//\//-} #{A/#a/} #{A/%c/$$} #{U-d} #{a.b} #{A[0]} #{} #{A #{U:=a$$b} #{é}`
      .replaceAll("#{", "${")
      .split(/\s+/);
  const lines = [...WRITTEN, ...Array.from({ length: 3000 }, (_, seed) => generatedLine(seed))];
  // Flux steps by bytes here, which can leave half a character, and its older versions refuse an empty pattern.
  const comparable = lines.filter((line) => !/\{W:[^=?+-]|\w:é|\{\w\/[/#%]\//.test(line));

  test("gives the same text", async () => {
    const accepted = comparable.filter((line) => expand(line) !== FAILS);
    expect(accepted.length).toBeGreaterThan(1500);
    const results = await real(accepted);
    const compared = results.map((real, index) => ({ line: accepted[index], real, ours: expand(accepted[index]) }));
    expect(compared.filter(({ real, ours }) => real !== ours)).toEqual([]);
    expect(results).toHaveLength(accepted.length);
  });

  test("refuses the same expressions", async () => {
    for (const line of comparable.filter((candidate) => expand(candidate) === FAILS).slice(0, 80)) {
      expect([line, ...(await real([line]))]).toEqual([line, FAILS]);
    }
  });

  test.each(["${U}", "${E}", "${U:=d}", "${U:-${A}}", "${A:=${U}}", "${U^^}"])(
    "agrees on %s when strict",
    async (line) => {
      expect([expand(line, true)]).toEqual(await real([line], ["--strict"]));
    },
  );
});
