import { describe, expect, test } from "vitest";
import { checkChange, prunecheck } from "../support/cli.js";
import { chart, fleet, GUARDED, guardPolicy, helmRelease, manifest, namespace, secret } from "../support/manifests.js";
import { repository } from "../support/repository.js";

const workload = (place, { image = "app:1", labels = { app: "a" }, spec, pod } = {}) =>
  manifest("apps/v1", "Deployment", place, {
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: "main", image }], ...pod } },
      ...spec,
    },
  });

/** The messages of `undecided-removal`, by object. */
async function undecided(base, head) {
  const { report, stderr, findings, removals } = await checkChange({ ...fleet, ...base }, head);
  expect(report, stderr).toBeDefined();
  const found = report.findings.flatMap(({ rule, message }, index) =>
    rule === "undecided-removal" ? [[findings[index].split(" ")[1], message]] : [],
  );
  return { messages: Object.fromEntries(found), removals };
}

describe("an object with a finalizer", () => {
  const RBAC = "rbac.authorization.k8s.io/v1";
  const rules = [{ apiGroups: ["mq.example.org"], resources: ["queues/finalizers"], verbs: ["update"] }];
  const kafka = "kafka.strimzi.io/v1beta2";
  const operators = (suffix = "") => [
    workload(`web/broker${suffix}`, { pod: { serviceAccountName: "broker" } }),
    workload(`web/secrets${suffix}`, { image: "registry.example.org/external-secrets/external-secrets:v1" }),
    workload(`web/postgres${suffix}`, { image: "registry.example.org/cloudnative-pg:1" }),
    manifest("pkg.crossplane.io/v1", "Provider", `s3${suffix}`, {
      spec: { package: "example.org/provider-aws-s3:v1" },
    }),
  ];
  const base = {
    "infra/operators.yaml": operators(),
    "infra/kafka.yaml": manifest(kafka, "Kafka", "web/bus", { spec: { entityOperator: { topicOperator: {} } } }),
    "infra/rest.yaml": [
      manifest("v1", "ServiceAccount", "web/broker"),
      manifest(RBAC, "ClusterRole", "broker", { rules }),
      manifest(RBAC, "ClusterRoleBinding", "broker", {
        roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "broker" },
        subjects: [{ kind: "ServiceAccount", namespace: "web", name: "broker" }],
      }),
      manifest("postgresql.cnpg.io/v1", "Cluster", "web/ledger"),
    ],
    "apps/web/instances.yaml": [
      manifest("mq.example.org/v1", "Queue", "web/orders", { metadata: { finalizers: ["mq.example.org/drain"] } }),
      manifest("mq.example.org/v1", "Queue", "web/free"),
      manifest("external-secrets.io/v1", "ExternalSecret", "web/login"),
      manifest("s3.aws.upbound.io/v1beta1", "Bucket", "invoices", { spec: { forProvider: {} } }),
      manifest(kafka, "KafkaTopic", "web/events", { labels: { "strimzi.io/cluster": "bus" } }),
      manifest("postgresql.cnpg.io/v1", "Database", "web/books", { spec: { cluster: { name: "ledger" } } }),
    ],
  };
  const dropInstances = { "apps/web/instances.yaml": null };

  test("may hang when its operator leaves in the same change", async () => {
    const head = { ...dropInstances, "infra/operators.yaml": null, "infra/kafka.yaml": null };
    const { messages, removals } = await undecided(base, head);
    expect(messages).toEqual({
      "Queue/web/orders": expect.stringContaining("mq.example.org/drain needs Deployment/web/broker,"),
      "ExternalSecret/web/login": expect.stringContaining("needs Deployment/web/secrets,"),
      "Bucket/invoices": expect.stringContaining("needs Provider/s3,"),
      "KafkaTopic/web/events": expect.stringContaining("needs Kafka/web/bus,"),
    });
    expect(removals).toMatchObject({ "prod Queue/web/orders": "unknown", "prod Queue/web/free": "deleted" });
  });

  test("goes when its operator is only renamed", async () => {
    const { messages } = await undecided(base, { ...dropInstances, "infra/operators.yaml": operators("-new") });
    expect(messages).toEqual({});
  });

  test("hangs when it is paused, or loses its source or its credentials", async () => {
    const cluster = (name, spec) => manifest("cluster.x-k8s.io/v1beta1", "Cluster", `web/${name}`, { spec });
    const terraform = (name, sourceRef) =>
      manifest("infra.contrib.fluxcd.io/v1alpha2", "Terraform", `web/${name}`, { spec: { sourceRef } });
    const objects = [
      cluster("paused", { paused: true }),
      cluster("running", {}),
      terraform("network", { kind: "GitRepository", name: "modules" }),
      terraform("dns", { kind: "GitRepository", name: "flux-system", namespace: "flux-system" }),
      manifest("source.toolkit.fluxcd.io/v1", "GitRepository", "web/modules", {
        spec: { url: "https://git.example.invalid/modules", interval: "5m" },
      }),
      manifest("resources.azure.com/v1api20200601", "ResourceGroup", "web/group"),
      secret("web/aso-credential", { id: "0123456789" }),
    ];
    const { messages } = await undecided({ "apps/web/instances.yaml": objects }, dropInstances);
    expect(messages).toEqual({
      "Cluster/web/paused": expect.stringContaining("spec.paused"),
      "Terraform/web/network": expect.stringContaining("needs GitRepository/web/modules"),
      "ResourceGroup/web/group": expect.stringContaining("needs Secret/web/aso-credential"),
    });
  });
});

test("a release waits for helm-controller, and a Ceph pool for the claims that stay", async () => {
  const pool = (name) => manifest("ceph.rook.io/v1", "CephBlockPool", `web/${name}`);
  const { messages } = await undecided(
    {
      ...chart("charts/empty", {}),
      "infra/class.yaml": manifest("storage.k8s.io/v1", "StorageClass", "fast", {
        provisioner: "ceph",
        parameters: { pool: "used" },
      }),
      "apps/web/claim.yaml": manifest("v1", "PersistentVolumeClaim", "web/data", {
        spec: { storageClassName: "fast" },
      }),
      "apps/web/going.yaml": [
        pool("used"),
        pool("empty"),
        helmRelease("web/last", "charts/empty"),
        workload("flux-system/helm-controller", { image: "ghcr.io/fluxcd/helm-controller:v1" }),
      ],
    },
    { "apps/web/going.yaml": null },
  );
  expect(messages).toEqual({
    "CephBlockPool/web/used": expect.stringContaining("waits for PersistentVolumeClaim/web/data"),
    "HelmRelease/web/last": expect.stringContaining("needs Deployment/flux-system/helm-controller"),
  });
});

test("an uninstall may hang on a pre-delete hook that cannot be read, unless hooks are off", async () => {
  const container = { name: "main", image: "tool:1", command: ["storage-manager", "uninstall"] };
  const hook = manifest("batch/v1", "Job", "{{ .Release.Name }}-teardown", {
    annotations: { "helm.sh/hook": "pre-delete" },
    spec: { template: { spec: { restartPolicy: "Never", containers: [container] } } },
  });
  const release = (name, spec) => helmRelease(`web/${name}`, "charts/store", spec);
  const { messages } = await undecided(
    {
      ...chart("charts/store", { "hook.yaml": hook }),
      "apps/web/releases.yaml": [
        release("gone"),
        release("renamed"),
        release("off", { uninstall: { disableHooks: true } }),
      ],
    },
    { "apps/web/releases.yaml": release("renamed", { releaseName: "other" }) },
  );
  expect(messages).toEqual({
    "HelmRelease/web/gone": expect.stringContaining("Job/web/gone-teardown"),
    "HelmRelease/web/renamed": expect.stringContaining("may never be installed anew"),
  });
});

describe("a Namespace", () => {
  const lab = [
    namespace("lab"),
    workload("lab/guarded", { labels: GUARDED }),
    workload("lab/idle", { labels: GUARDED, spec: { replicas: 0 } }),
    workload("lab/plain"),
  ];
  const base = { ...fleet, "infra/lab.yaml": lab };
  const head = { "infra/lab.yaml": null };

  test("waits for the Pods that a policy guards", async () => {
    const { findings } = await checkChange(base, head);
    expect(findings.filter((finding) => finding.startsWith("blocked"))).toEqual(["blocked-removal Pod/lab/guarded-*"]);
    const { stdout } = await prunecheck(["fix", "--base", "main", "--offline"], { cwd: repository(base, head) });
    expect(stdout).toContain("Pod/lab/guarded-*");
  });

  test("goes if the policy lets the garbage collector delete them", async () => {
    const subjects = [{ kind: "ServiceAccount", namespace: "kube-system", name: "generic-garbage-collector" }];
    const rules = guardPolicy.spec.rules.map((rule) => ({ ...rule, exclude: { any: [{ subjects }] } }));
    const { removals } = await checkChange({ ...base, "infra/guard.yaml": { ...guardPolicy, spec: { rules } } }, head);
    expect(new Set(Object.values(removals))).toEqual(new Set(["deleted"]));
  });
});
