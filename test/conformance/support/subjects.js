// Generated objects for policies to judge, and the cluster around them.
import { serviceAccountUser } from "../../../src/kube/user.js";
import { manifest, namespace } from "../../support/manifests.js";

export const NAMESPACES = [
  namespace("shop", { labels: { tier: "gold", team: "web" } }),
  namespace("shop-test", { labels: { tier: "bronze" } }),
  namespace("lab"),
];

export const USERS = [
  serviceAccountUser("flux-system", "kustomize-controller"),
  serviceAccountUser("flux-system", "helm-controller"),
  serviceAccountUser("shop", "cleanup"),
];

const OPEN = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
const WIDGET_SCHEMA = {
  type: "object",
  properties: { spec: { ...OPEN, properties: { mode: { type: "string", default: "safe" } } } },
};

export const WIDGET_CRD = manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.org", {
  spec: {
    group: "example.org",
    scope: "Namespaced",
    names: { kind: "Widget", plural: "widgets" },
    versions: ["v1", "v1beta1"].map((name) => ({
      name,
      served: true,
      storage: name === "v1",
      schema: { openAPIV3Schema: WIDGET_SCHEMA },
    })),
  },
});

const LABELS = { tier: ["gold", "silver", ""], team: ["web", "db"], "example.org/keep": ["true", "false", "1"] };
const ANNOTATIONS = {
  size: ["1Gi", "500Mi", "1500m", "3", "big"],
  ttl: ["90m", "1h30m", "45s", "0"],
  version: ["1.2.3", "1.10.0-rc.1", "v2"],
  owners: ["ann,bob", "Bob", " é,ü ", '["ann","eve"]'],
  address: ["10.1.2.3", "192.168.0.1", "::1", "https://example.org:8443/a/b?c=d"],
  since: ["2024-02-29T23:30:00Z", "2025-01-01T01:00:00+02:00"],
};

/** Some of the keys, each with one of its values. */
export function someEntries(random, choices, probability = 0.5) {
  const entries = Object.entries(choices).filter(() => random.chance(probability));
  return Object.fromEntries(entries.map(([key, values]) => [key, random.pick(values)]));
}

const podSpec = (random) => ({
  containers: ["app", "sidecar"].slice(0, 1 + random.below(2)).map((name) => ({
    name,
    image: random.pick(["nginx", "nginx:1.27", "example.org/team/app:latest"]),
    ...someEntries(random, {
      ports: [[{ containerPort: 80 }], [{ containerPort: 53, protocol: "UDP" }, { containerPort: 8443 }]],
      securityContext: [{ runAsNonRoot: true }, { runAsNonRoot: false }, { runAsUser: 1000 }],
      resources: [{ limits: { memory: "1Gi" } }, { limits: { memory: "1024Mi", cpu: "0.5" } }],
    }),
  })),
});

const template = (random, fields) => ({ metadata: { labels: { app: "a" } }, spec: { ...podSpec(random), ...fields } });

const KINDS = {
  ConfigMap: (random) => ["v1", { data: someEntries(random, { state: ["frozen", "open"], count: ["1", "12"] }, 0.7) }],
  Secret: (random) => ["v1", { stringData: someEntries(random, { state: ["frozen", "open"] }, 0.7) }],
  Pod: (random) => ["v1", { spec: podSpec(random) }],
  Deployment: (random) => [
    "apps/v1",
    {
      spec: {
        ...someEntries(random, { replicas: [0, 2, 12], paused: [true, false] }),
        selector: { matchLabels: { app: "a" } },
        template: template(random),
      },
    },
  ],
  CronJob: (random) => [
    "batch/v1",
    { spec: { schedule: "@daily", jobTemplate: { spec: { template: template(random, { restartPolicy: "Never" }) } } } },
  ],
  Widget: (random) => [
    "example.org/v1",
    {
      spec: someEntries(
        random,
        { replicas: [0, 3], mode: ["fast", "safe"], paused: [true, false], ratio: [0.5, 2.25], tags: [[], ["a", "b"]] },
        0.75,
      ),
    },
  ],
  ClusterRole: () => ["rbac.authorization.k8s.io/v1", {}],
  Namespace: () => ["v1", {}],
};

/** An object with a name of its own, and what an update makes of it. Both carry `labels`. */
export function generateSubject(random, id, { kind = random.pick(Object.keys(KINDS)), labels } = {}) {
  const [apiVersion, fields] = KINDS[kind](random);
  const name = `${random.pick(["db", "web", "web-db"])}-${id}`;
  const place = /^(ClusterRole|Namespace)$/.test(kind) ? name : `${random.pick(NAMESPACES).metadata.name}/${name}`;
  const annotations = someEntries(random, ANNOTATIONS, 0.85);
  const version = () =>
    manifest(apiVersion, kind, place, {
      labels: { ...someEntries(random, LABELS, 0.7), ...labels },
      annotations: { ...annotations, ...someEntries(random, ANNOTATIONS, 0.1) },
      ...fields,
    });
  return { subject: version(), updated: version() };
}

export function generateSelector(random) {
  const [key, values] = random.pick(Object.entries(LABELS));
  const operator = random.pick(["In", "NotIn", "Exists", "DoesNotExist"]);
  if (random.chance(0.3)) return { matchLabels: { [key]: random.pick(values) } };
  return { matchExpressions: [{ key, operator, ...(operator.endsWith("In") && { values: values.slice(0, 2) }) }] };
}
