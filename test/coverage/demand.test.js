// Deferring units never changes a finding or a removal.
import { expect, test } from "vitest";
import { bundled, checkChange, checkRepository, testEnvironment } from "../support/cli.js";
import * as m from "../support/manifests.js";
import { seeded } from "../support/random.js";
import { documents, repository } from "../support/repository.js";

const { configMap, kustomization, manifest } = m;

const deployment = (name, { image = "web:1", labels, container } = {}) =>
  manifest("apps/v1", "Deployment", `web/${name}`, {
    labels,
    spec: {
      selector: { matchLabels: { name } },
      template: { metadata: { labels: { name } }, spec: { containers: [{ name: "main", image, ...container }] } },
    },
  });
const service = (name, nodePort) =>
  manifest("v1", "Service", `web/${name}`, { spec: { type: "NodePort", ports: [{ port: 80, nodePort }] } });
const queue = (size) => manifest("mq.example/v1", "Queue", "web/orders", { spec: { size } });
const queueCrd = manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "queues.mq.example", {
  spec: {
    group: "mq.example",
    scope: "Namespaced",
    names: { kind: "Queue", plural: "queues" },
    versions: [
      {
        name: "v1",
        served: true,
        storage: true,
        schema: {
          openAPIV3Schema: {
            type: "object",
            properties: { spec: { type: "object", properties: { size: { type: "integer", maximum: 5 } } } },
          },
        },
      },
    ],
  },
});
const uses = { container: { envFrom: [{ configMapRef: { name: "shared-settings" } }] } };
const reads = (key) => ({
  container: { env: [{ name: "A", valueFrom: { configMapKeyRef: { name: "far-away", key } } }] },
});
const enforced = { labels: { "pod-security.kubernetes.io/enforce": "baseline" } };

const edited = {
  "apps/shop/web.yaml": deployment("shop", reads("a")),
  "apps/shop/guarded.yaml": configMap("web/guarded", { labels: m.GUARDED }),
  "apps/shop/settings.yaml": configMap("web/shared-settings"),
  "apps/shop/variables.yaml": configMap("flux-system/variables", { data: { NAME: "one" } }),
  "apps/shop/queue.yaml": queue(1),
};

/** Each edit is harmless alone, and matters once the object beside it is anywhere in the cluster. */
const EDITS = [
  [{ "apps/shop/web.yaml": deployment("shop", reads("gone")) }, configMap("web/far-away")],
  [{ "apps/shop/guarded.yaml": "" }, m.guardPolicy],
  [{ "apps/shop/settings.yaml": "" }, deployment("reader", uses)],
  [{ "apps/shop/queue.yaml": queue(9) }, queueCrd],
  [{ "apps/shop/new.yaml": configMap("web/taken-name") }, configMap("web/taken-name")],
  [{ "apps/shop/port.yaml": service("shop", 30080) }, service("other", 30080)],
  [
    { "apps/shop/web.yaml": deployment("shop", { container: { securityContext: { privileged: true } } }) },
    m.namespace("web", enforced),
  ],
  [
    { "apps/shop/variables.yaml": configMap("flux-system/variables", { data: { NAME: "two" } }) },
    configMap("web/for-${NAME}"),
  ],
];

const VARIABLES = { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "variables" }] } };

/** Ways in which an untouched unit may come to hold an object. */
const HIDING_PLACES = [
  (name, object) => ({ [`apps/${name}/it.yaml`]: object }),
  (name, object) => ({
    [`apps/${name}/kustomization.yaml`]: `resources: [../../bases/${name}]\n`,
    [`bases/${name}/kustomization.yaml`]: "resources: [it.yaml]\n",
    [`bases/${name}/it.yaml`]: object,
  }),
  (name, object) => ({
    [`apps/${name}/inner.yaml`]: kustomization(`${name}-inner`, `./inner/${name}`, VARIABLES),
    [`inner/${name}/it.yaml`]: object,
  }),
  (name, object) => ({
    [`apps/${name}/release.yaml`]: m.helmRelease(`web/${name}`, `charts/${name}`),
    ...m.chart(`charts/${name}`, { "it.yaml": object }),
  }),
];

function fleetWith(hidden) {
  const names = ["idle", ...hidden.map((_, index) => `unit${index}`)];
  return Object.assign(
    {
      ...m.bootstrap("prod"),
      ...edited,
      "clusters/prod/units.yaml": [
        kustomization("shop", "./apps/shop"),
        ...names.map((name) => kustomization(name, `./apps/${name}`, name === "idle" ? {} : VARIABLES)),
      ],
      "apps/idle/web.yaml": deployment("idle"),
    },
    ...hidden.map(([hide, object], index) => hide(`unit${index}`, object)),
  );
}

test("an edit renders its own unit alone, and --render-all the rest too", async () => {
  const change = [fleetWith([]), { "apps/shop/web.yaml": deployment("shop", { image: "web:2" }) }];
  const coverageWith = async (...args) => (await checkChange(...change, { args })).report.variants[0].coverage;
  expect(await coverageWith()).toMatchObject({ units: 2, rendered: 2, deferred: 1 });
  const all = await coverageWith("--render-all");
  expect([all.units, all.rendered, all.deferred]).toEqual([3, 3, undefined]);
});

test.each([
  ["are deferred like any other", "", 2],
  ["are all rendered if it calls lookup", '{{ $_ := lookup "v1" "ConfigMap" "web" "made-below" }}\n', 1],
])("the units that a chart makes %s", async (_, start, deferred) => {
  const umbrella = {
    "apps/shop/release.yaml": m.helmRelease("web/umbrella", "charts/umbrella"),
    ...m.chart("charts/umbrella", { "unit.yaml": start + documents(kustomization("below", "./below")) }),
    "below/it.yaml": configMap("web/made-below"),
  };
  const { report } = await checkChange({ ...fleetWith([]), ...umbrella }, { "README.md": "Prose.\n" });
  expect(report.variants[0].coverage.deferred).toBe(deferred);
});

test.each([
  ["a new image needs no other chart", { image: { tag: "2" }, watched: true }, {}, 2],
  [
    "another value may drop an object",
    { image: { tag: "1" }, watched: false },
    { "prod Queue/web/orders": "deleted" },
    undefined,
  ],
])("in a chart that asks for API versions, %s", async (_, values, removals, deferred) => {
  const release = (values) => ({ "apps/shop/release.yaml": m.helmRelease("web/app", "charts/app", { values }) });
  const condition = '{{ if and .Values.watched (.Capabilities.APIVersions.Has "mq.example/v1") }}';
  const base = {
    ...fleetWith([
      [HIDING_PLACES[0], queueCrd],
      [HIDING_PLACES[0], configMap("web/idle")],
    ]),
    "apps/shop/queue.yaml": "",
    ...m.chart("charts/app", {
      "web.yaml": deployment("app", { image: "app:{{ .Values.image.tag }}" }),
      "queue.yaml": `${condition}\n${documents(queue(1))}{{ end }}\n`,
    }),
    ...release({ image: { tag: "1" }, watched: true }),
  };
  const result = await checkChange(base, release(values));
  expect([result.removals, result.report.variants[0].coverage.deferred]).toEqual([removals, deferred]);
});

test("a comment is no reason to render a unit", async () => {
  const deferredWith = async (text) => {
    const base = { ...fleetWith([]), "apps/idle/note.yaml": `${text}\n${documents(configMap("web/note"))}` };
    return (await checkChange(base, { "README.md": "Prose.\n" })).report.variants[0].coverage.deferred;
  };
  expect(await deferredWith("# kyverno once stood here")).toBe(2);
  expect(await deferredWith(documents(m.guardPolicy))).toBe(1);
});

const fixedAddress = (name) =>
  manifest("v1", "Service", `web/${name}`, { spec: { clusterIP: "10.96.0.50", ports: [{ port: 80 }] } });
const labQuota = manifest("v1", "ResourceQuota", "lab/compute", { spec: { hard: { "limits.cpu": "4" } } });
const seeder = manifest("batch/v1", "Job", "tools/seed", {
  spec: {
    template: {
      spec: {
        restartPolicy: "Never",
        containers: [{ name: "main", image: "a", args: ["kubectl create configmap seeded -n lab"] }],
      },
    },
  },
});
const inLab = (container, pod) => {
  const object = m.deployment("lab/new", { container });
  Object.assign(object.spec.template.spec, pod);
  return object;
};

test.each([
  ["a cluster IP", fixedAddress("shop"), [fixedAddress("other")], ["invalid-object Service/web/shop"]],
  ["a quota", inLab(), [labQuota], ["denied-change Deployment/lab/new"]],
  ["a new quota", labQuota, [m.deployment("lab/old")], ["denied-change Deployment/lab/old"]],
  [
    "a class",
    inLab({}, { priorityClassName: "urgnet" }),
    [manifest("scheduling.k8s.io/v1", "PriorityClass", "urgent", { value: 1 })],
    ["missing-reference Deployment/lab/new"],
  ],
  [
    "a Job that makes what a script makes too",
    inLab({ envFrom: [{ configMapRef: { name: "seeded" } }] }),
    [seeder],
    [],
  ],
])("an untouched unit is rendered for %s", async (_, added, hidden, expected) => {
  const base = {
    ...fleetWith(hidden.map((it) => [HIDING_PLACES[0], it])),
    "apps/shop/lab.yaml": configMap("lab/a"),
    "up.sh": "kubectl create configmap seeded -n lab\n",
  };
  for (const args of [[], ["--render-all"]]) {
    expect((await checkChange(base, { "apps/shop/new.yaml": added }, { args })).findings).toEqual(expected);
  }
});

test("random changes give the same findings and removals both ways", async () => {
  const random = seeded(7);
  const { check } = await import(bundled("index.js"));
  process.env.PRUNECHECK_CACHE_DIR = testEnvironment().PRUNECHECK_CACHE_DIR;
  const seen = { deferring: 0, withFindings: 0 };
  for (let trial = 0; trial < (process.env.PRUNECHECK_FULL ? 300 : 24); trial++) {
    const [head, partner] = EDITS[trial % EDITS.length];
    const others = EDITS.filter(([, object]) => object !== partner && random.chance(0.15)).map(([, object]) => object);
    const objects = random.chance(0.75) ? [partner, ...others] : others;
    const cwd = repository(fleetWith(objects.map((object) => [random.pick(HIDING_PLACES), object])), head);
    const { report } = await checkRepository(cwd);
    const { findings, removals } = await check({ cwd, base: "main", offline: true, renderAll: true });
    expect(report, `trial ${trial}`).toMatchObject(JSON.parse(JSON.stringify({ findings, removals })));
    if (report.variants[0].coverage.deferred) seen.deferring++;
    if (findings.length > 0) seen.withFindings++;
  }
  expect(Math.min(seen.deferring, seen.withFindings)).toBeGreaterThan(3);
});
