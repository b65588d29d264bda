import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plainPartOf, secretFileNamesIn } from "../../src/kube/secret-text.js";
import { checkRepository, prunecheck } from "../support/cli.js";
import { chart, configMap, fleet, GUARDED, helmRelease, kustomization, secret } from "../support/manifests.js";
import { repository, scratchFolder } from "../support/repository.js";

const variablesFrom = (kind, name) => ({ postBuild: { substituteFrom: [{ kind, name }] } });
const guarded = (name) => configMap(`web/${name}`, { labels: GUARDED });
const LEAKS = /hunter2|nter2xyz|xyzzy|plugh|qz7|swordfish|aHVudGVy/i;

test("a substituted value is in no output and not in the cache, whatever was made of it", async () => {
  const base = {
    ...fleet,
    ".prunecheck.yaml": "ignore: [{rule: blocked-removal, object: ConfigMap/web/waived-h*, reason: Planned.}]\n",
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", variablesFrom("Secret", "variables")),
    "clusters/prod/next.yaml": kustomization("next", "./next", variablesFrom("ConfigMap", "copied")),
    "clusters/prod/variables/kustomization.yaml": `namespace: flux-system
generatorOptions: {disableNameSuffixHash: true}
secretGenerator:
  - name: variables
    literals:
      - A=hunter2xyzzy99
    envs: [more.txt]
`,
    "clusters/prod/variables/more.txt": "B=plugh-plover\nC=qz7\nZONE=lighthouse\n",
    "README.md": "The lighthouse cluster.\n",
    "apps/web/hooks.yaml": ["hook-${A}", "hook-${B}", "waived-${A}", "in-${ZONE}"].map(guarded),
    "apps/web/copied.yaml": configMap("flux-system/copied", { data: { COPY: "${B}" } }),
    "next/a.yaml": configMap("web/next"),
  };
  const data = { a: "${A^^}", b: "${A:2}", c: "${A/2/-two-}", d: "${B%%-*}", e: "pin${C}", f: "${ZONE^^}" };
  const cwd = repository(base, {
    "apps/web/hooks.yaml": null,
    "apps/web/plain.yaml": configMap("web/plain", { data }),
    "next/a.yaml": configMap("web/next", { data: { a: "${COPY/plover/x}" } }),
  });
  const env = { PRUNECHECK_CACHE_DIR: scratchFolder() };
  const cold = await checkRepository(cwd, { args: ["--diffs", "--verbose"], env });
  expect(cold.findings).toEqual(
    ["hook-(secret)#1", "hook-(secret)#2", "in-lighthouse"].map((name) => `blocked-removal ConfigMap/web/${name}`),
  );
  expect(cold.report.ignored).toMatchObject([{ object: { name: "waived-(secret)" } }]);
  const { patch } = cold.report.diffs.find(({ object }) => object.name === "plain");
  expect(patch.match(/(?<=^\+ {2}\w: ).*/gm)).toEqual([...Array(5).fill("(secret)"), "LIGHTHOUSE"]);

  const others = [["diff", "--base", "main"], ["render"], ["fix", "--base", "main", "--dry-run"]];
  const warm = await Promise.all(others.map((args) => prunecheck([...args, "--offline"], { cwd, env })));
  for (const { stdout, stderr } of [cold, ...warm]) {
    expect(stdout + stderr).toContain("(secret)");
    expect(stdout + stderr).not.toMatch(LEAKS);
  }
  const renders = join(env.PRUNECHECK_CACHE_DIR, "renders");
  const kept = readdirSync(renders).map((name) => readFileSync(join(renders, name), "latin1"));
  expect(kept.length).toBeGreaterThan(5);
  expect(kept.join()).not.toMatch(/hunter2|aHVudGVy|ConfigMap/);
});

test("a value stays masked when it is hashed, encoded, cut short, tiny, or under a misspelt field", async () => {
  const long = "xyzzy/".repeat(60);
  const forms = ["sha256sum", "sha1sum | trunc 8", "b32enc", "b64enc | b64enc", "printf `%x`"];
  const dataOf = (value) =>
    Object.fromEntries(forms.map((form, at) => [`${value}${at}`, `{{ .Values.${value} | ${form} }}`]));
  const base = {
    ...fleet,
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", variablesFrom("Secret", "variables")),
    "clusters/prod/variables.yaml": secret("flux-system/variables", { A: "hunter2plugh", B: long, C: "Zq" }),
  };
  const cwd = repository(base, {
    ...chart("charts/app", { "a.yaml": configMap("forms", { data: { ...dataOf("hidden"), ...dataOf("open") } }) }),
    "apps/web/app.yaml": helmRelease("web/app", "charts/app", { values: { hidden: "${A}", open: "lighthouse" } }),
    "apps/web/long.yaml": configMap("web/long", { labels: { a: "${B}" }, data: { pin: "${C}", other: "Zqx" } }),
    "apps/web/typo.yaml": secret("web/typo", undefined, { stringdata: { a: "swordfish" } }),
  });
  const { report, stdout } = await checkRepository(cwd, { args: ["--diffs"] });
  const patchOf = (name) => report.diffs.find(({ object }) => object.name === name).patch;
  expect(patchOf("forms").match(/(?<=hidden\d: ).*/g)).toEqual(forms.map(() => "(secret)"));
  expect(patchOf("forms").match(/open\d: "?\w{8}/g)).toHaveLength(forms.length);
  expect(patchOf("long")).toMatch(/other: Zqx\n.*pin: \(secret\)/);
  expect(stdout).toContain("must be no more than 63");
  expect(stdout).not.toMatch(LEAKS);
});

test("a chart's error keeps the words of plain files, and fix writes no secret name into a hook", async () => {
  const template = `{{- if .Values.fails }}{{ fail (print "unit " .Values.unit " rejects " .Values.token) }}{{ end }}
{{- if .Values.keeps }}
{apiVersion: v1, kind: ConfigMap, metadata: {name: "key-{{ trunc 9 .Values.token }}", labels: {example.org/guarded: "true"}}}
{{- end }}
`;
  const values = (text) => ({ "charts/app/values.yaml": `units: [calico]\n${text}\n` });
  const base = {
    ...fleet,
    ...chart("charts/app", { "a.yaml": template }),
    ...values("keeps: true"),
    "apps/web/app.yaml": [
      helmRelease("web/app", "charts/app", { valuesFrom: [{ kind: "Secret", name: "values" }] }),
      secret("web/values", { "values.yaml": "unit: calico\ntoken: swordfish1234\n" }),
    ],
  };
  const flags = ["--base", "main", "--offline"];
  const failed = await prunecheck(["diff", ...flags], { cwd: repository(base, values("fails: true")) });
  expect(failed.stderr).toContain("unit calico rejects (secret)");
  const fixed = await prunecheck(["fix", "--dry-run", ...flags], { cwd: repository(base, values("")) });
  expect(fixed.stdout + fixed.stderr).toContain("the name of ConfigMap/web/key-(secret) holds a Secret's value");
  expect(fixed.stdout + fixed.stderr).not.toMatch(LEAKS);
});

test("a broken build quotes its line, unless a Secret is generated from that file", async () => {
  const generated = (folder, generator) => ({
    [`${folder}/kustomization.yaml`]: `namespace: web\n${generator}:\n  - name: a\n    files: [values.yaml]\n`,
    [`${folder}/values.yaml`]: "motto: old\n",
    [`clusters/prod/${folder}.yaml`]: kustomization(folder, `./${folder}`, { postBuild: { substitute: { A: "a" } } }),
  });
  const base = { ...fleet, ...generated("open", "configMapGenerator"), ...generated("closed", "secretGenerator") };
  const head = {
    "open/values.yaml": "motto: ${A\n",
    "closed/values.yaml": "motto: hunter2xyzzy99\n",
    "closed/kustomization.yaml": `${base["closed/kustomization.yaml"]}resources: [values.yaml]\n`,
  };
  const { report, stdout } = await checkRepository(repository(base, head));
  expect(report.findings.map(({ location }) => [location.file, location.text])).toEqual([
    ["closed/values.yaml", undefined],
    ["open/values.yaml", "motto: ${A"],
  ]);
  expect(stdout).not.toMatch(LEAKS);
});

test.each([
  [
    "a manifest",
    "kind: Secret\nmetadata:\n  name: shown\n  annotations: {a: &a hidden}\nstringData:\n  name: hidden\n",
  ],
  ["CRLF", "kind: Secret\r\nstringData:\r\n  a: hidden\r\n---\r\nkind: ConfigMap\r\ndata:\r\n  a: shown\r\n"],
  ["a list", "items:\n- kind: Secret\n  stringData:\n    a: |\n      hidden\n\n      hidden\n- name: shown\n"],
  ["one line", '{"metadata":{"name":"shown"},"kind":"Secret","stringData":{"a":"hidden"}}'],
  ["unindented JSON", '[{"name":"shown","kind":"Secret","stringData":{\n"a":"hidden"\n}}]'],
  ["literals", "secretGenerator:\n- literals:\n  - A=hidden\n  name: shown\n"],
  ["a patch", "- op: add\n  value: hidden\n  path: /data/shown\n"],
  ["chart values", "key: shown\npassword: hidden\n"],
])("the plain part of %s", (_, text) => {
  expect(plainPartOf(text).match(/shown|hidden/g)).toEqual(["shown"]);
});

test("only the files of a secretGenerator are secret", () => {
  const text = "secretGenerator:\n- files:\n  - key=a b.txt # old\n  envs: ['c']\nconfigMapGenerator:\n- envs: [d]\n";
  expect(secretFileNamesIn(text).filter((name) => ["a b.txt", "c", "d"].includes(name))).toEqual(["a b.txt", "c"]);
});
