import { describe, expect, onTestFinished, test } from "vitest";
import { serveLookups } from "../../src/render/helm/lookup-server.js";
import { templateTraits } from "../../src/render/helm/traits.js";
import {
  appChart,
  clusterOf,
  definition,
  failureOf,
  names,
  packed,
  prepare,
  release,
  render,
  session,
  showing,
  shown,
} from "../support/helm.js";
import { chart, configMap, kustomization, manifest, namespace, secret } from "../support/manifests.js";
import { scratchFolder } from "../support/repository.js";

const widget = manifest("example.org/v1", "Widget", "web/w", { spec: { size: 3 } });
const state = (value) => configMap("web/state", { data: { value } });
const reader = appChart({ "a.yaml": showing('lookup "v1" "ConfigMap" "web" "state" | dig "data" "value" "none"') });

describe("lookup", () => {
  test("finds objects and lists, of any kind and scope, in one run of Helm", async () => {
    const cluster = clusterOf(
      secret("web/s", { a: "1" }),
      namespace("web"),
      configMap("web/a"),
      configMap("other/b"),
      widget,
    );
    const questions = `list
      (lookup "v1" "Secret" "web" "s").data.a
      (lookup "v1" "Secret" "web" "absent")
      (lookup "v1" "Namespace" "" "web").metadata.name
      (len (lookup "v1" "ConfigMap" "web" "").items)
      (len (lookup "v1" "ConfigMap" "" "").items)
      (lookup "v1" "Node" "" "").items
      (lookup "example.org/v2" "Widget" "web" "w").spec.size
      (lookup "example.org/v1" "Gadget" "web" "g")
      (lookup "nowhere.example/v1" "Thing" "web" "t")
      (lookup "nowhere.example/v1" "Thing" "" "" | dig "items" list)`;
    const { render, runs } = session();
    const files = appChart({ "a.yaml": showing(questions) });
    expect(shown(await render(files, release(), { cluster }))).toEqual(["MQ==", {}, "web", 1, 2, [], 3, {}, {}, []]);
    expect(runs).toHaveLength(1);
  });

  test("lets a chart render undefined kinds and objects that exist, and shows only defined kinds as capabilities", async () => {
    const asked = [
      "example.org/v1",
      "example.org/v1/Widget",
      "kyverno.io/v1",
      "known.example/v1",
      "known.example/v1/Thing",
      "apps/v1/Deployment",
      "v1/Secret",
    ];
    const answers = `list ${asked.map((name) => `(.Capabilities.APIVersions.Has "${name}")`).join(" ")} .Capabilities.KubeVersion.Version`;
    const cluster = clusterOf(widget, state("x"), definition("known.example", "Thing"));
    for (const first of ["", '{{ $_ := lookup "example.org/v1" "Widget" "web" "w" }}']) {
      const files = appChart({
        "a.yaml": first + showing(answers),
        "b.yaml": [widget, state("y"), manifest("new.example/v1", "Novelty", "n")],
      });
      const rendering = await render(files, release(), { cluster });
      expect(shown(rendering)).toEqual([false, false, false, true, true, true, true, "v1.33.0"]);
      expect(names(rendering.objects)).toEqual(["ConfigMap/shown", "ConfigMap/state", "Novelty/n", "Widget/w"]);
    }
  });

  test("is served from values passed to tpl and from packed subcharts", async () => {
    const cluster = clusterOf(state("live"));
    const values = { text: '{{\nlookup "v1" "ConfigMap" "web" "state" | dig "data" "value" "" }}' };
    expect(
      shown(await render(appChart({ "a.yaml": showing("tpl .Values.text .") }), release({ values }), { cluster })),
    ).toBe("live");
    const subchart = packed(chart("sub", { "a.yaml": reader["charts/app/templates/a.yaml"] }));
    expect(
      shown(await render({ ...appChart({}), "charts/app/charts/sub.tgz": subchart }, release(), { cluster })),
    ).toBe("live");
  });

  test("makes a failure uncertain only if its target may exist unseen", async () => {
    const needing = (target) => appChart({ "a.yaml": `{{ if not (lookup ${target}) }}{{ fail "absent" }}{{ end }}` });
    const unit = needing('"kustomize.toolkit.fluxcd.io/v1" "Kustomization" "flux-system" "dns"');
    expect(await failureOf(render(needing('"v1" "Secret" "web" "s"')))).toMatchObject({
      kind: "unreachable",
      remedy: expect.stringMatching(/Secret\/web\/s.*existing/),
    });
    expect(await failureOf(render(needing('"example.org/v1" "Widget" "web" "w"')))).toMatchObject({
      kind: "unreachable",
    });
    expect(await failureOf(render(unit))).toMatchObject({ kind: "broken" });
    expect((await render(unit, release(), { cluster: clusterOf(kustomization("dns", ".")) })).objects).toEqual([]);
  });

  test("has a server that answers only reads under its secret path", async () => {
    const server = await serveLookups(clusterOf(state("x")), "v1.33.0");
    onTestFinished(() => server.close());
    const address = JSON.parse(server.kubeconfig).clusters[0].cluster.server;
    const path = "api/v1/namespaces/web/configmaps/state";
    expect((await fetch(address + path)).status).toBe(200);
    expect((await fetch(address + path, { method: "DELETE" })).status).toBe(405);
    expect((await fetch(new URL(`/${path}`, address))).status).toBe(401);
  });
});

describe("capabilities", () => {
  test("make a failure uncertain only where the chart may be missing a CRD", async () => {
    const check =
      '{{ if not (.Capabilities.APIVersions.Has "example.org/v1") }}{{ fail "install the operator" }}{{ end }}';
    const cluster = clusterOf(definition("example.org", "Widget"));
    expect(await failureOf(render(appChart({ "a.yaml": check })))).toMatchObject({ kind: "unreachable" });
    const other = appChart({ "a.yaml": check, "b.yaml": '{{ fail "set a name" }}' });
    expect(await failureOf(render(other, release(), { cluster }))).toMatchObject({ kind: "broken" });
  });

  test("hold thousands of CRDs", async () => {
    const cluster = clusterOf(
      ...Array.from({ length: 3000 }, (_, index) => definition(`group-${index}.provider.example.org`, "Widget")),
    );
    const files = appChart({
      "a.yaml": showing('.Capabilities.APIVersions.Has (print "group-2999.provider.example.org/v1" "/Widget")'),
    });
    expect(shown(await render(files, release(), { cluster }))).toBe(true);
  });
});

describe("traits", () => {
  test.each([
    ['{{ lookup "v1" "Pod" "" "" }}', true],
    ['{{ if eq "}}" (lookup $a $b $c $d) }}', true],
    ['a: "{{ if eq \\"a\\" (lookup \\"v1\\" \\"Pod\\" \\"\\" \\"\\") }}"', true],
    ['{{ tpl "{{ lookup .a .b .c .d }}" . }}', true],
    ["# a DNS lookup {{ .Values.lookup }} {{ $lookup }}", false],
    ['{{- /* uses lookup "v1" }} */ -}}', false],
    ['{{ include "secrets.lookup" . }} {{ fail "the lookup failed" }}', false],
  ])("%s looks up: %s", (text, looksUp) => expect(templateTraits(text).looksUp).toBe(looksUp));

  test.each([
    ["{{ randAlphaNum 8 }}", true],
    ['{{ date "2006" now }}', true],
    ['{{ genCA "x" 1 }}', true],
    ["{{ keys .Values | first }}", true],
    ["{{ .Values.keys }} now {{ .Values.randSeed }}", false],
  ])("%s uses chance: %s", (text, uses) => expect(templateTraits(text).usesChance).toBe(uses));

  test("are the job's, and prose has none", async () => {
    const plain = { ...appChart({}), "charts/app/README.md": "Use {{ lookup }} or {{ now }}." };
    const busy = appChart({ "a.yaml": '{{ lookup "v1" "Pod" "" "" }}{{ now }}{{ .Capabilities.APIVersions }}' });
    expect(await prepare(plain)).toMatchObject({ looksUp: false, readsKinds: false });
    expect(await prepare(busy)).toMatchObject({ looksUp: true, readsKinds: true });
  });
});

describe("rendering once", () => {
  test("holds for concurrent requests from clusters that give the same answers", async () => {
    const { render, runs } = session();
    const { metadata, ...rest } = state("a");
    const clusters = [
      clusterOf(state("a")),
      clusterOf({ ...rest, metadata }, configMap("web/unread")),
      clusterOf(state("b")),
    ];
    const [first, second, third] = await Promise.all(clusters.map((cluster) => render(reader, release(), { cluster })));
    expect(second).toBe(first);
    expect([shown(first), shown(third), runs.length]).toEqual(["a", "b", 2]);
  });

  test("holds for an install and an upgrade, and for CRDs, that the chart does not ask about", async () => {
    const { render, runs } = session();
    const files = appChart({ "a.yaml": showing('.Capabilities.APIVersions.Has "example.org/v1"') });
    const first = await render(files);
    expect(
      await render(files, release(), { upgrade: true, cluster: clusterOf(definition("other.example", "Thing")) }),
    ).toBe(first);
    expect(shown(await render(files, release(), { cluster: clusterOf(definition("example.org", "Widget")) }))).toBe(
      true,
    );
    expect(runs).toHaveLength(2);
  });

  test("holds between runs for each set of answers, with no file read", async () => {
    const cacheFolder = scratchFolder();
    const values = ["a", "b", "none"];
    const renderAll = ({ render }) =>
      Promise.all(
        values.map((value) =>
          render(reader, release(), { cluster: value === "none" ? clusterOf() : clusterOf(state(value)) }),
        ),
      );
    const cold = await renderAll(session({ cacheFolder }));
    const warm = session({ cacheFolder });
    expect(await renderAll(warm)).toEqual(cold);
    expect([cold.map(shown), warm.runs, warm.reads]).toEqual([values, [], []]);
    expect(shown(await warm.render(reader, release(), { cluster: clusterOf(state("c")) }))).toBe("c");
  });

  test("ends when the first object of a looked-up kind appears", async () => {
    const { render } = session();
    const files = appChart({ "a.yaml": showing('lookup "example.org/v1" "Widget" "web" "w" | len | lt 0') });
    expect(shown(await render(files))).toBe(false);
    expect(shown(await render(files, release(), { cluster: clusterOf(widget) }))).toBe(true);
  });

  test("holds for a failure", async () => {
    const cacheFolder = scratchFolder();
    const files = appChart({ "a.yaml": '{{ fail "no" }}' });
    const cold = await failureOf(session({ cacheFolder }).render(files));
    const warm = session({ cacheFolder });
    expect([await failureOf(warm.render(files)), warm.runs]).toEqual([cold, []]);
  });
});
