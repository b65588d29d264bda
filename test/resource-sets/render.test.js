import { beforeAll, describe, expect, test } from "vitest";
import { parseObjects } from "../../src/kube/yaml.ts";
import { checkChange, prunecheck } from "../support/cli.js";
import { bootstrap, configMap, kustomization, manifest, secret } from "../support/manifests.js";
import { repository } from "../support/repository.js";
import { named, OPERATOR, perInput, provider, resourceSet, staticProvider } from "./sets.js";

const inTemplate = (name, text) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: ${name}, namespace: web}\ndata:\n  text: |-\n    ${text}\n`;

const INPUT = {
  code: "007",
  count: 1_000_000,
  ratio: 0.5,
  nothing: null,
  zones: ["a", "b", "c"],
  limits: { memory: "1Gi", cpu: 2 },
  title: `Café & "Bar" @ North_`,
  long: "word-".repeat(12) + "cutoff",
};

/** Each template with what Go prints for it. */
const PRINTS = {
  "<< inputs.count >> << inputs.ratio >> << typeOf inputs.count >>": "1000000 0.5 int64",
  "<< inputs.nothing >> << inputs.limits >> << . >>": "<no value> map[cpu:2 memory:1Gi] <no value>",
  '<< get inputs "absent" | default "x" >><< index inputs "absent" | default "y" >>': "xy",
  '{{ .Release.Name }} << "}} >> {{" >> << `a"b` >>': '{{ .Release.Name }} }} >> {{ a"b',
  "a  <<- /* gone */ ->>  b <<- -1 >>": "ab-1",
  "<< range $i, $zone := inputs.zones >><< if eq $i 2 >><< break >><< else if $i >>,<< end >><< $zone >><< end >>":
    "a,b",
  "<< with inputs.limits >><< .cpu >><< $all := . >><< $all.memory >><< end >>": "21Gi",
  '<< define "pair" >><< .cpu >>/<< $.cpu >>/<< inputs.code >><< end >><< template "pair" inputs.limits >>': "2/2/007",
  '<< block "own" 5 >><< . >><< end >>': "5",
  "<< inputs.limits | toYaml | quote >>": String.raw`"cpu: 2\nmemory: 1Gi\n"`,
  "<< slugify inputs.title >> << inputs.long | slugify >>": `cafe-and-bar-at-north ${"word-".repeat(11)}word`,
  '<< (split "/" "a/b")._1 >> << fromJson "[1]" >> << fromJson "{" | default "none" >>': "b [1] none",
  "<< keys inputs.limits >> << inputs.limits | values >> << randInt 3 9 >>": "[cpu memory] [2 1Gi] 3",
  '<< (toDate "2006-01-02" "2020-03-04").Format "Jan 2" >>': "Mar 4",
  "<< inputs.provider.kind >>/<< inputs.provider.name >>": "ResourceSet/prints",
};

const copyOf = (original) => ({ annotations: { [`${OPERATOR}/copyFrom`]: original } });
const from = (name) => ({ name });

const sets = [
  resourceSet("prints", {
    inputs: [INPUT],
    resources: [configMap("web/typed", { data: { quoted: "<< inputs.code | quote >>" }, bare: "<< inputs.code >>" })],
    resourcesTemplate: Object.keys(PRINTS)
      .map((text, index) => inTemplate(`print-${index}`, text))
      .join("---\n"),
  }),
  resourceSet("order", {
    inputs: named("on", "off"),
    commonMetadata: { labels: { team: "common" } },
    resources: [
      configMap("web/first", { labels: { team: "own" }, data: { from: "<< inputs.name >>-entry" } }),
      perInput("switch", {
        annotations: { [`${OPERATOR}/reconcile`]: '<< if eq inputs.name "on" >>enabled<< else >>disabled<< end >>' },
      }),
    ],
    resourcesTemplate: `${inTemplate("first", "template")}---\napiVersion: v1\nkind: ConfigMap\n`,
  }),
  staticProvider("eu-west", { zone: "eu" }),
  resourceSet("product", {
    inputStrategy: { name: "Permute" },
    inputs: named("a", "b"),
    inputsFrom: [from("eu-west")],
    steps: [
      {
        name: "only",
        resources: [configMap("web/<< inputs.product.name >>-<< inputs.eu_west.zone >>-<< inputs.id >>")],
      },
    ],
  }),
  provider(
    "in-git",
    { type: "GitHubBranch", defaultValues: { name: "git" } },
    { status: { exportedInputs: [{ id: "1" }] } },
  ),
  provider("in-existing", { type: "OCIArtifactTag" }),
  resourceSet("samples", { inputsFrom: [from("in-git"), from("in-existing")], resources: [perInput("sample")] }),
  configMap("flux-system/settings", { data: { REGION: "north" } }),
  secret("flux-system/login", { password: "correct-horse-battery" }, { type: "example.org/login" }),
  resourceSet("copies", {
    resources: [
      configMap("web/settings", copyOf("flux-system/settings")),
      manifest("v1", "Secret", "web/login", copyOf("flux-system/login")),
      kustomization("web/app", "./app", { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "settings" }] } }),
    ],
  }),
];

describe("what a set makes", () => {
  let stdout, objects;
  beforeAll(async () => {
    const cwd = repository({
      ...bootstrap("prod"),
      ".prunecheck.yaml": "existing: [live.yaml]\n",
      "live.yaml": provider("in-existing", {}, { status: { exportedInputs: named("live") } }),
      "clusters/prod/sets.yaml": sets,
      "app/map.yaml": configMap("web/app", { data: { region: "${REGION}" } }),
    });
    ({ stdout } = await prunecheck(["render", "--offline"], { cwd }));
    const made = parseObjects(stdout, "output").filter(({ metadata }) => metadata.namespace === "web");
    objects = Object.fromEntries(made.map((object) => [object.metadata.name, object]));
  });
  const namesLike = (pattern) => Object.keys(objects).filter((name) => pattern.test(name));

  test.each(Object.entries(PRINTS).map((pair, index) => [...pair, index]))("%s", (_, printed, index) => {
    expect(objects[`print-${index}`].data.text).toBe(printed);
  });

  test("an entry loses its quotes before it is templated", () => {
    expect(objects.typed).toMatchObject({ bare: 7, data: { quoted: "007" } });
  });

  test("the first of equal objects wins, a disabled one is left out, and common labels overwrite", () => {
    expect(objects.first).toMatchObject({ metadata: { labels: { team: "common" } }, data: { from: "on-entry" } });
    expect(namesLike(/^switch/)).toEqual(["switch-on"]);
  });

  test("Permute nests each input under its origin, and numbers the rows by Adler-32", () => {
    expect(namesLike(/-eu-/)).toEqual(["a-eu-1230243591", "b-eu-1230964488"]);
  });

  test("samples stand in for a forge or a registry", () => {
    expect(namesLike(/^sample/)).toEqual(["sample-live", "sample-git"]);
  });

  test("a copy feeds the variables of a unit, and a copied Secret stays masked", () => {
    expect(objects.app.data).toEqual({ region: "north" });
    expect(objects.login).toMatchObject({ type: "example.org/login", stringData: { password: "(secret)" } });
    expect(stdout).not.toContain("correct-horse");
  });
});

test("a diff shows what a set makes, and no Secret in its templates, rendered or not", async () => {
  const files = (word) => ({
    "clusters/prod/sets.yaml": [
      provider("forge", { type: "GitHubBranch" }),
      resourceSet("shown", { inputs: named(word), resources: [perInput("map")] }),
      resourceSet("hidden", {
        inputsFrom: [from("forge")],
        resources: [secret("web/entry", { password: `${word}-in-entry` })],
        resourcesTemplate: `apiVersion: v1\nkind: Secret\nstringData:\n  key: |\n    ${word}-in-text\nmetadata: {name: ${word}}\n`,
      }),
    ],
  });
  const cwd = repository({ ...bootstrap("prod"), ...files("old") }, files("new"));
  const { stdout } = await prunecheck(["diff", "--offline", "--base", "main"], { cwd });
  for (const words of ["ConfigMap/web/map-new", "password: (secret, changed)", "{name: new}"])
    expect(stdout).toContain(words);
  expect(stdout).not.toMatch(/-in-(entry|text)/);
});

/** Each template with the words of its failure. */
const STALLS = {
  '<< inputs.absent | default "x" >>': 'map has no entry for key "absent"',
  "<< inputs.name.deeper >>": "can't evaluate field deeper",
  '<< lookup "v1" "Secret" "" "" >>': 'function "lookup" not defined',
  '<< "{{ 1 }}" | tpl >>': 'function "tpl" not defined',
  '<< print (getHostByName "localhost") >>': 'function "getHostByName" not defined',
  "<< merge inputs inputs >>": 'function "merge" not defined',
  "<< .Files >>": 'no entry for key "Files"',
  "<< end >>": "unexpected end",
  "<< break >>": "unexpected break",
  "<< if true >>": "it has no end",
  '<< template "slugify" "a" >>': "not defined",
  "<< 1 }}{{ 2 >>": 'unexpected "}"',
  "cat <<EOF": "unclosed action",
  "<< $unset >>": 'undefined variable "$unset"',
  '<< fail "no such zone" >>': "no such zone",
  '<< "\\n[" >>': "invalid YAML",
};

test("a template that fails stalls its own set, at the changed line, and no other", async () => {
  const files = (textOf) =>
    Object.fromEntries(
      [...Object.keys(STALLS), "<< inputs.name >>"].map((text, index) => [
        `clusters/prod/set-${index}.yaml`,
        resourceSet(`set-${index}`, {
          inputs: named("a"),
          resourcesTemplate: inTemplate(`map-${index}`, textOf(text)),
        }),
      ]),
    );
  const { report } = await checkChange({ ...bootstrap("prod"), ...files(() => "plain") }, files(String));
  expect(report.findings.map(({ rule }) => rule)).toEqual(Object.keys(STALLS).map(() => "broken-build"));
  for (const [index, words] of Object.values(STALLS).entries()) {
    const { message, location } = report.findings.find(({ object }) => object.name === `set-${index}`);
    expect(message).toContain(words);
    expect(location.file).toBe(`clusters/prod/set-${index}.yaml`);
  }
});
