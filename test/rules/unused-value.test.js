import { expect, test } from "vitest";
import { checkChange, label } from "../support/cli.js";
import { chart, configMap, fleet, helmRelease, secret } from "../support/manifests.js";

const template = (name, body) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}-${name}\n# ${body}\n`;
const release = (name, values, spec, from = name) => ({
  [`apps/web/${name}.yaml`]: helmRelease(`web/${name}`, `./charts/${from}`, { values, ...spec }),
});

async function unused(base, head) {
  const { report, stdout, stderr } = await checkChange({ ...fleet, ...base }, head);
  expect(report, stderr).toBeDefined();
  expect(report.findings.filter(({ rule }) => rule !== "unused-value")).toEqual([]);
  return { stdout, found: Object.fromEntries(report.findings.map(({ object, message }) => [label(object), message])) };
}

const READS = [
  "{{ .Values.replicaCount }} {{ .Values.undeclared }} {{ toJson .Values.resources }}",
  "{{ with .Values.image }}{{ .tag }}{{ .digest }}{{ end }}",
  "{{ $ingress := .Values.ingress | default dict }}{{ if and $ingress $ingress.enabled }}{{ $ingress.host }}{{ end }}",
  '{{ index .Values "with-dash" }} {{ include "helper" (dict "context" $) }} {{ tpl .Values.note . }}',
  '{{ include "bare" (dict "Values" .Values) }}',
  "{{ range $name, $job := .Values.jobs }}{{ $name }}{{ end }}",
].join(" ");

const app = {
  ...chart(
    "charts/app",
    {
      "all.yaml": template("app", READS),
      "_helpers.tpl":
        '{{ define "helper" }}{{ .context.Values.viaHelper }}{{ end }}{{ define "bare" }}{{ end }}{{ define "uncalled" }}{{ toJson .Values }}{{ end }}',
    },
    { values: 'replicaCount: 1\nimage: {tag: a}\nresources: {limits: {cpu: 1}}\nlabels: {}\nnote: ""\njobs: {a: 1}\n' },
  ),
  "charts/app/Chart.yaml":
    "apiVersion: v2\nname: app\nversion: 1.0.0\ndependencies:\n  - {name: db, version: 1.0.0, alias: store, condition: store.enabled}\n",
  "charts/app/values.schema.json": JSON.stringify({
    properties: { typed: { $ref: "#/$defs/typed" } },
    $defs: { typed: { properties: { size: {} } } },
  }),
  ...chart(
    "charts/app/charts/db",
    { "all.yaml": template("db", "{{ .Values.global.zone }}") },
    { values: "port: 1\n" },
  ),
};

test("only values that no chart declares or reads are reported, with the near miss", async () => {
  const known = {
    ...{ replicaCount: 2, undeclared: 1, "with-dash": 1, viaHelper: 1, "x-anchors": { a: 1 }, dropped: null },
    ...{ image: { digest: "a" }, ingress: { host: "a" }, resources: { requests: { cpu: 1 } }, labels: { any: "a" } },
    ...{ jobs: { b: 1 }, typed: { size: 1 }, store: { enabled: true, port: 2 }, global: { zone: "a" } },
    ...{ note: "{{ .Values.viaTpl }}", viaTpl: 1 },
  };
  const slips = { replicaCont: 2, tag: "b", ingress: { enabeld: true }, store: { prot: 2 }, global: { zones: "a" } };
  const whole = (name, body) => ({
    ...chart(`charts/${name}`, { "all.yaml": template(name, body) }, { values: "a: a\n" }),
    ...release(name),
  });
  const { found } = await unused(
    {
      ...app,
      ...release("old", { stale: 1 }, {}, "app"),
      ...whole("wholesale", "{{ toJson .Values }}"),
      ...whole("dynamic", "{{ index .Values .Values.a }}"),
    },
    {
      ...release("known", known, {}, "app"),
      ...release("slips", slips, {}, "app"),
      ...release("old", { stale: 2, replicaCount: 2 }, {}, "app"),
      ...release("wholesale", { b: 1 }),
      ...release("dynamic", { b: 1 }),
    },
  );
  expect(Object.keys(found)).toEqual(["HelmRelease/web/slips"]);
  const hints = ["replicaCount for replicaCont", "image.tag for tag", "ingress.enabled for ingress.enabeld"];
  for (const hint of [...hints, "store.port for store.prot", "global.zone for global.zones"]) {
    expect(found["HelmRelease/web/slips"]).toContain(hint);
  }
});

test("a value that stays while the chart drops it is reported, and a Secret's value is not printed", async () => {
  const version = (name, number, key) =>
    chart(`charts/${name}`, { "all.yaml": template(name, `{{ .Values.${key} }}`) }, { version: number });
  const from = (kind, name) => ({ valuesFrom: [{ kind, name }] });
  const data = (values) => ({
    "apps/web/data.yaml": [
      secret("web/login", { "values.yaml": values }),
      configMap("web/shared", { data: { "values.yaml": values && "one: 1\ntwo: 2\n" } }),
    ],
  });
  const { found, stdout } = await unused(
    {
      ...version("moved", "1.0.0", "size"),
      ...version("one", "1.0.0", "one"),
      ...version("two", "1.0.0", "two"),
      ...version("login", "1.0.0", "password"),
      ...release("moved", { size: 1 }),
      ...release("one", {}, from("ConfigMap", "shared")),
      ...release("two", {}, from("ConfigMap", "shared")),
      ...release("login", {}, from("Secret", "login")),
      ...data(""),
    },
    { ...version("moved", "1.1.0", "storage"), ...data("pasword: hunter-two-three\n") },
  );
  expect(found).toEqual({
    "HelmRelease/web/moved": expect.stringContaining("sets size, which the chart moved 1.1.0 does not know"),
    "HelmRelease/web/login": expect.stringContaining("password for pasword"),
  });
  expect(stdout).not.toContain("hunter-two");
});
