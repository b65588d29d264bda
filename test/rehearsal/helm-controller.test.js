// What helm-controller does, and refuses, beyond `helm template`.
import { hash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { chart, configMap, fleet, helmRelease, kustomization, manifest, OWN_REPOSITORY } from "../support/manifests.js";
import { documents } from "../support/repository.js";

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

describe("the commit in a chart's version", () => {
  const stamp = (name, filter = "") =>
    `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n  labels: {built: "{{ .Chart.Version${filter} }}"}\n`;
  const job = (name, image) =>
    documents(
      manifest("batch/v1", "Job", name, {
        spec: { template: { spec: { restartPolicy: "Never", containers: [{ name: "run", image }] } } },
      }),
    );

  test("reaches labels and names, and is no change of its own", async () => {
    const byVersion = (name) => ({ chart: { spec: { chart: `charts/${name}`, sourceRef: OWN_REPOSITORY } } });
    const perCommit = "job-{{ .Chart.Version | replace `+` `-` }}";
    const base = {
      ...installed("plus", stamp("plus"), byVersion("plus")),
      ...installed("replaced", stamp("replaced", " | replace `+` `_`"), byVersion("replaced")),
      ...installed("anew", job(perCommit, "tool:1.1")),
      ...installed("fixed", job("fixed", "tool:1.1")),
    };
    const head = {
      ...release("plus"),
      ...release("replaced"),
      ...template("anew", job(perCommit, "tool:1.2")),
      ...template("fixed", job("fixed", "tool:1.2")),
    };
    const { found } = await findingsOf(base, head);
    expect(found).toEqual(["error immutable-change fixed", "error invalid-object plus"]);
  });
});

test("a release must fit into its Secret", async () => {
  // Each line takes about 112 bytes of the Secret.
  const noise = (lines) => Array.from({ length: lines }, (_, index) => hash("sha512", `${index}`, "base64")).join("\n");
  const dumps = { over: noise(12_000), near: noise(8_700), ignored: noise(12_000), packs: "a line\n".repeat(400_000) };
  const base = each(dumps, (name) => installed(name, configMap(name)));
  const head = each(dumps, (name, dump) => ({ [`charts/${name}/data/dump.txt`]: dump }));
  const { found, text } = await findingsOf(base, { ...head, "charts/ignored/.helmignore": "data/\r\n" });
  expect(found).toEqual([
    "error invalid-object sh.helm.release.v1.over",
    "warning invalid-object sh.helm.release.v1.near",
  ]);
  expect(text).toContain("stops HelmRelease/web/over");
});

test.each([
  ["2.3", ["shared", "strict", "taken"], []],
  ["2.5", ["strict"], ["shared"]],
])("on Flux %s, Helm refuses the objects %j of others", async (version, refused, shared) => {
  const marks = {
    labels: { "app.kubernetes.io/managed-by": "Helm" },
    annotations: { "meta.helm.sh/release-name": "marked", "meta.helm.sh/release-namespace": "web" },
  };
  const strict = version === "2.5" ? { upgrade: { disableTakeOwnership: true } } : {};
  const specs = { taken: {}, shared: {}, strict, marked: strict, moved: strict };
  const base = {
    ...flux(version, "existing: [live.yaml]\n"),
    "live.yaml": [configMap("web/taken"), configMap("web/strict"), configMap("web/marked", marks)],
    "apps/web/shared.map.yaml": configMap("web/shared"),
    "apps/web/moved.map.yaml": configMap("web/moved"),
    ...each(specs, (name, spec) => installed(name, "", spec)),
  };
  const head = { ...each(specs, (name) => template(name, configMap(name))), "apps/web/moved.map.yaml": null };
  const { found } = await findingsOf(base, head);
  expect(found.filter((finding) => finding.includes("ownership-conflict"))).toEqual([
    ...refused.map((name) => `error ownership-conflict ${name}`),
    ...shared.map((name) => `warning ownership-conflict ${name}`),
  ]);
});

describe("CRDs", () => {
  const version = (name, fields = ["size"], more) => {
    const spec = { type: "object", properties: Object.fromEntries(fields.map((key) => [key, { type: "integer" }])) };
    const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
    return { name, served: true, storage: name === "v1", schema, ...more };
  };
  const crd = (name, ...versions) =>
    manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", `queues.${name}.example`, {
      spec: { group: `${name}.example`, scope: "Namespaced", names: { kind: "Queue", plural: "queues" }, versions },
    });
  const inFolder = (name, ...versions) => ({ [`charts/${name}/crds/queue.yaml`]: crd(name, ...versions) });
  const queue = (name, spec = {}, at = "v1") => manifest(`${name}.example/${at}`, "Queue", `web/${name}`, { spec });
  const upgrades = (cases) => each(cases, (name, upgrade) => ({ [name]: { upgrade } }));

  test("in crds/ judge objects as the policy and the sender leave them", async () => {
    const specs = upgrades({
      client: { serverSideApply: "disabled" },
      server: { serverSideApply: "enabled" },
      either: {},
      replaced: { crds: "CreateReplace" },
      skipped: { crds: "Skip" },
    });
    const base = each(specs, (name, spec) => ({ ...installed(name, "", spec), ...inFolder(name, version("v1")) }));
    const head = each(specs, (name) => ({
      ...inFolder(name, version("v1", ["size", "limit"])),
      [`apps/web/${name}.queue.yaml`]: queue(name, { limit: 1 }),
    }));
    const { found, text } = await findingsOf({ ...flux("2.8"), ...base }, head);
    expect(found).toEqual([
      "error invalid-object client",
      "warning invalid-object either",
      "warning invalid-object skipped",
    ]);
    expect(text).toContain("set spec.upgrade.crds: CreateReplace in HelmRelease/web/client");
  });

  test("in crds/ follow the policy in a cluster behind kubeConfig too", async () => {
    const kubeConfig = { secretRef: { name: "edge" } };
    const specs = { kept: { kubeConfig }, replaced: { kubeConfig, upgrade: { crds: "CreateReplace" } } };
    const base = {
      ...each(specs, (name, spec) => ({ ...installed(name, "", spec), ...inFolder(name, version("v1")) })),
      "clusters/prod/edge.yaml": kustomization("web/edge", "./edge", { kubeConfig, sourceRef: OWN_REPOSITORY }),
      "edge/settings.yaml": configMap("web/settings"),
    };
    const head = each(specs, (name) => ({
      ...inFolder(name, version("v1", ["size", "limit"])),
      [`edge/${name}.yaml`]: queue(name, { limit: 1 }),
    }));
    const { found, text } = await findingsOf({ ...flux("2.7"), ...base }, head);
    expect(found.filter((finding) => finding.includes("invalid-object"))).toEqual(["error invalid-object kept"]);
    expect(text).toContain("set spec.upgrade.crds: CreateReplace in HelmRelease/web/kept");
  });

  test("may not take an API from a release that is being uninstalled", async () => {
    const both = (name) => crd(name, version("v1beta1"), version("v1"));
    const base = each({ dropped: 0, deleted: 0, served: 0 }, (name) => ({
      ...installed(name, queue(name, {}, name === "served" ? "v1" : "v1beta1")),
      [`infra/${name}.yaml`]: both(name),
    }));
    const head = each({ dropped: 0, deleted: 0, served: 0, own: 0 }, (name) => ({
      [`apps/web/${name}.yaml`]: null,
      ...(name !== "own" && { [`infra/${name}.yaml`]: name === "deleted" ? null : crd(name, version("v1")) }),
    }));
    const { found } = await findingsOf({ ...base, ...installed("own", [both("own"), queue("own")]) }, head);
    expect(found.filter((finding) => finding.includes("undecided-removal"))).toEqual([
      "warning undecided-removal deleted",
      "warning undecided-removal dropped",
    ]);
  });

  test("may drop neither a stored version nor one of the stored manifest", async () => {
    const replace = { upgrade: { crds: "CreateReplace" } };
    const [both, one] = [[version("v1beta1"), version("v1")], [version("v1")]];
    const old = (name) => queue(name, {}, "v1beta1");
    const base = {
      ...each({ own: replace, kept: {} }, (name, spec) => ({
        ...installed(name, old(name), spec),
        ...inFolder(name, ...both),
      })),
      ...installed("templated", [crd("templated", ...both), old("templated")]),
      ...installed("raced", old("raced")),
      "apps/web/raced.crd.yaml": crd("raced", ...both),
      ...installed("stored", "", replace),
      ...inFolder("stored", ...one),
    };
    const head = {
      ...each({ own: 0, kept: 0 }, (name) => ({ ...template(name, queue(name)), ...inFolder(name, ...one) })),
      ...template("templated", [crd("templated", ...one), queue("templated")]),
      ...template("raced", queue("raced")),
      "apps/web/raced.crd.yaml": crd("raced", ...one),
      ...inFolder("stored", version("v2", ["size"], { storage: true })),
    };
    const { found, text } = await findingsOf({ ...flux("2.7"), ...base }, head);
    expect(found).toEqual([
      "error invalid-object own",
      "error invalid-object queues.stored.example",
      "warning invalid-object raced",
    ]);
    expect(text).toContain("the stored manifest of HelmRelease/web/own has Queue/web/own in an API that is gone");
  });
});

test("two HelmReleases may not name one release", async () => {
  const named = (name, spec) => installed(name, configMap(name), { releaseName: "cart", ...spec });
  const { found } = await findingsOf(named("cart"), {
    ...named("copy"),
    ...named("apart", { storageNamespace: "flux-system" }),
  });
  expect(found).toEqual(["warning ownership-conflict copy"]);
});

test("upgrade.force cannot replace a claim client-side", async () => {
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
  const ways = { client: "disabled", server: "enabled", plain: "disabled" };
  const content = (name) =>
    name === "plain" ? configMap(name) : manifest("v1", "PersistentVolumeClaim", name, { spec });
  const { found } = await findingsOf(
    { ...flux("2.8"), ...each(ways, (name) => installed(name, content(name))) },
    each(ways, (name, serverSideApply) => release(name, { upgrade: { force: true, serverSideApply } })),
  );
  expect(found.filter((finding) => !finding.startsWith("notice"))).toEqual(["warning invalid-object client"]);
});
