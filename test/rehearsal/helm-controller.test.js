// What helm-controller does, and refuses, beyond `helm template`.
import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { chart, fleet, helmRelease } from "../support/manifests.js";

const flux = (version, more = "") => ({ ".prunecheck.yaml": `fluxVersion: "${version}"\n${more}` });
const release = (name, spec) => ({ [`apps/web/${name}.yaml`]: helmRelease(`web/${name}`, `charts/${name}`, spec) });
const template = (name, text) => ({ [`charts/${name}/templates/all.yaml`]: text });
const installed = (name, text, spec) => ({
  ...chart(`charts/${name}`, {}),
  ...template(name, text),
  ...release(name, spec),
});
const each = (cases, make) => Object.assign({}, ...Object.entries(cases).map(([name, value]) => make(name, value)));

/** Each finding as "severity rule object", and all their messages. */
async function findingsOf(base, head) {
  const { report, stderr } = await checkChange({ ...fleet, ...base }, head);
  expect(report, stderr).toBeDefined();
  const found = report.findings.map(({ severity, rule, object }) => `${severity} ${rule} ${object?.name ?? object}`);
  return { found: found.sort(), text: report.findings.map(({ message }) => message).join("\n") };
}

describe("a chart's output", () => {
  const map = (name, metadata = "") => `---\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${metadata}`;
  const HOOK = "  annotations: {helm.sh/hook: post-install}\n";
  const TWICE = "  labels: {tier: a, tier: b}\n";

  test("may not repeat a key or an object", async () => {
    const outputs = {
      key: map("key", TWICE),
      large: `${map("large", `  labels:\n    tier: a\n    tier: b\ndata:\n  text: ${"x".repeat(300_000)}\n`)}`,
      object: map("object") + map("object"),
      hook: map("hook", HOOK + TWICE),
      merged: map("merged", "  labels: &common {tier: a}\n  annotations: {<<: *common, tier: b}\n"),
      mended: map("mended", "  annotations: {a: b, a: c}\n"),
      old: map("old", TWICE) + map("new"),
    };
    const postRenderers = [{ kustomize: { images: [{ name: "web", newTag: "2" }] } }];
    const base = each(outputs, (name) =>
      installed(name, map(name, name === "old" ? TWICE : ""), name === "mended" ? { postRenderers } : {}),
    );
    const { found, text } = await findingsOf({ ...flux("2.7"), ...base }, each(outputs, template));
    expect(found).toEqual(["error broken-build key", "error broken-build large", "error broken-build object"]);
    expect(text).toContain("charts/key/templates/all.yaml: ConfigMap/key has the key metadata.labels.tier twice");
  });

  test("may give a hook an object's name only where the two are post-rendered apart", async () => {
    const strategies = { together: {}, apart: { postRenderStrategy: "separate" } };
    const base = each(strategies, (name, spec) => installed(name, map(name), spec));
    const head = each(strategies, (name) => template(name, map(name) + map(name, HOOK)));
    expect((await findingsOf({ ...flux("2.9"), ...base }, head)).found).toEqual(["error broken-build together"]);
  });
});

test("a lookup that the base did without excuses only a failure that its answer can reach", async () => {
  const FIND = 'lookup "v1" "Secret" "web" "state"';
  const helpers = `
    {{- define "state" }}{{ ${FIND} | dig "data" "done" "" }}{{ end }}
    {{- define "decoded" }}{{ include "state" . | b64dec }}{{ end }}
    {{- define "done" }}{{ if include "state" . }}true{{ end }}{{ end }}
    {{- define "enabled" }}{{ if and .Values.net (not (include "done" .)) }}true{{ end }}{{ end }}
    {{- define "checks" }}
      {{- if eq .Values.mode "plain" }}{{ fail "this mode is retired" }}{{ end }}
      {{- if and (eq .Values.mode "kept") (not (${FIND})) }}{{ fail "nothing is kept yet" }}{{ end }}
    {{- end }}`;
  const failures = {
    unrelated: '{{ fail "no such unit" }}',
    disabled: '{{ if not (include "enabled" .) }}{{ fail "it depends on a disabled unit" }}{{ end }}',
    plain: '{{ include "checks" . }}',
    kept: '{{ include "checks" . }}',
    variable: '{{ $kept := "" }}{{ if $state }}{{ $kept = "x" }}{{ end }}{{ required "it is not kept" $kept }}',
    helper: '{{ if include "decoded" . }}{{ else }}{{ fail "it is not done" }}{{ end }}',
    field: "{{ $state.data.done }}",
    another: '{{ $_ := lookup "v1" "Secret" "web" "other" }}{{ fail "anything" }}',
  };
  const text = (failure) => `${helpers}\n{{- $state := ${FIND} }}\n{{ if .Values.mode }}${failure}{{ end }}\n`;
  const base = each(failures, (name, failure) => installed(name, text(failure)));
  const head = each(failures, (name) => release(name, { values: { mode: name } }));
  expect((await findingsOf(base, head)).found).toEqual([
    ...["disabled", "plain", "unrelated"].map((name) => `error broken-build ${name}`),
    ...["another", "field", "helper", "kept", "variable"].map((name) => `warning not-rendered ${name}`),
  ]);
});
