// Creates and updates, judged by the cluster as the whole merge leaves it. Each repository shows several things.
import { expect, test } from "vitest";
import { prunecheck, checkChange, checkRepository, label } from "../support/cli.js";
import * as m from "../support/manifests.js";
import { repository, writeFiles } from "../support/repository.js";

const { chart, configMap, deployment, fleet, helmRelease, kustomization, manifest } = m;
const MERGE = { "kustomize.toolkit.fluxcd.io/ssa": "merge" };
const RBAC = "rbac.authorization.k8s.io";

/** The findings as `severity rule objects`, with all their messages. */
async function verdicts(base, head) {
  const { report, stderr, removals } = await checkChange({ ...fleet, ...base }, head);
  expect(report, stderr).toBeDefined();
  const found = report.findings
    .filter(({ severity }) => severity !== "notice")
    .map(({ severity, rule, object, objects = [object] }) => `${severity} ${rule} ${objects.map(label).join(" ")}`);
  return { found: found.sort(), said: report.findings.map(({ message }) => message).join("\n"), report, removals };
}

const inWeb = (...objects) =>
  Object.fromEntries(objects.map((one) => [`apps/web/${one.kind}-${one.metadata.name}.yaml`.toLowerCase(), one]));
const release = (name, templates, spec) => ({
  ...chart(`charts/${name}`, { "all.yaml": templates }),
  ...inWeb(helmRelease(`web/${name}`, `charts/${name}`, spec)),
});
const config = (text) => ({ ".prunecheck.yaml": text });

const crd = (properties, versions = ["v1"]) =>
  manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "queues.mq.example", {
    spec: {
      group: "mq.example",
      scope: "Namespaced",
      names: { kind: "Queue", plural: "queues" },
      versions: versions.map((name, index) => ({
        name,
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema: { type: "object", properties: { spec: { type: "object", properties } } } },
      })),
    },
  });
const queue = (name, spec, kind = "Queue") => manifest("mq.example/v1", kind, `web/${name}`, { spec });
const [INTEGER, STRING] = [{ type: "integer" }, { type: "string" }];

const nativePolicy = (resource, expression, validation) => [
  manifest("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicy", "rule", {
    spec: {
      matchConstraints: {
        resourceRules: [
          { apiGroups: ["*"], apiVersions: ["*"], operations: ["CREATE", "UPDATE"], resources: [resource] },
        ],
      },
      validations: [{ expression, ...validation }],
    },
  }),
  manifest("admissionregistration.k8s.io/v1", "ValidatingAdmissionPolicyBinding", "rule", {
    spec: { policyName: "rule", validationActions: ["Deny"] },
  }),
];
const kyverno = (name, resources, body) =>
  manifest("kyverno.io/v1", "ClusterPolicy", name, {
    spec: { validationFailureAction: "Enforce", rules: [{ name, match: { any: [{ resources }] }, ...body }] },
  });

test("a refused object is reported with its line, the server's words, the fix and what it holds up", async () => {
  const base = {
    "clusters/prod/mail.yaml": kustomization("mail", "./apps/mail", { dependsOn: [{ name: "web" }] }),
    "apps/mail/a.yaml": configMap("web/mail"),
    ...inWeb(deployment("web/shop", { container: { imagePullPolicy: "Never" } })),
  };
  const head = {
    ...inWeb(deployment("web/shop", { container: { imagePullPolicy: "always" } })),
    "apps/web/plain.yaml": null,
  };
  const { found, said, report } = await verdicts(base, head);
  expect(found).toEqual(["error invalid-object Deployment/web/shop"]);
  expect(report.findings[0].location.text).toContain('"imagePullPolicy": "always"');
  expect(said).toContain('containers[0].imagePullPolicy: Unsupported value: "always"');
  expect(said).toContain("stops Kustomization/flux-system/web and the unit that depends on it; its delete waits");
  expect(said).toContain('fix: did you mean "Always"?');
  // The guard policy is the one object without a CRD.
  expect(report.variants[0].coverage.withoutCrd).toBe(1);
});

test("what the base has too is no finding, and shows that a version or a field works", async () => {
  const source = (name, spec, apiVersion = "v1") =>
    manifest(`source.toolkit.fluxcd.io/${apiVersion}`, "HelmRepository", `web/${name}`, {
      spec: { url: "https://charts.example.invalid", ...spec },
    });
  const typo = (image) => deployment("web/old", { container: { image }, spec: { replica: 2 } });
  const { found, said } = await verdicts(
    inWeb(typo("web:1"), source("a", {}, "v1beta2"), source("b", { mirror: true })),
    {
      ...inWeb(typo("web:2"), deployment("web/new", { spec: { replica: 2 } })),
      ...inWeb(source("c", {}, "v1beta2"), source("d", { mirror: true }), source("e", { mirrors: true })),
      ...inWeb(source("f", {}, "v1beta1"), source("g", {}, "v2")),
      // Flux removed this API together with that of "a", so the cluster still has it.
      ...inWeb({
        ...source("h", { url: "oci://charts.example.invalid/h", interval: "1h" }, "v1beta2"),
        kind: "OCIRepository",
      }),
    },
  );
  expect(found).toEqual([
    "error invalid-object HelmRepository/web/e",
    "error invalid-object HelmRepository/web/g",
    "warning ignored-field Deployment/web/new",
    "warning invalid-object HelmRepository/web/f",
  ]);
  expect(said).toContain('set "fluxVersion"');
});

test.each([
  [
    "all",
    {},
    ["error invalid-object Stream/web/new", "error invalid-object Topc/web/slip", "error invalid-object Topic/web/new"],
  ],
  ["only some", inWeb(queue("old", {}, "Topic")), ["warning invalid-object Topc/web/slip"]],
])("a kind without a CRD, where Git holds %s of its group's CRDs", async (_, inUse, expected) => {
  const head = inWeb(queue("new", {}, "Topic"), queue("new", {}, "Stream"), queue("slip", {}, "Topc"));
  expect((await verdicts({ "infra/crd.yaml": crd({}), ...inUse }, head)).found).toEqual(expected);
});

test("a field in the wrong one of the two security contexts is sent to the other", async () => {
  const head = inWeb(deployment("web/a", { container: { securityContext: { fsGroup: 1 } } }));
  expect((await verdicts({}, head)).said).toContain(`belongs in the Pod's "securityContext"`);
});

test("an edit of a Flux object meets the CEL rules of Flux's CRDs", async () => {
  const both = { chartRef: { kind: "OCIRepository", name: "shop" } };
  const base = { ...release("shop", configMap("shop")), ...release("mail", configMap("mail")) };
  const head = {
    ...release("shop", configMap("shop"), both),
    ...release("mail", configMap("mail"), { interval: "1h" }),
  };
  const { found } = await verdicts(base, head);
  expect(found.filter((line) => line.includes("invalid-object"))).toEqual([
    "error invalid-object HelmRelease/web/shop",
  ]);
});

test("what was written counts, and not what is stored", async () => {
  const { found } = await verdicts(inWeb(m.secret("web/port", { port: "5432" })), {
    ...inWeb(m.secret("web/port", { port: 5432 }), configMap("web/tier", { labels: { tier: 1 } })),
    "apps/web/unfilled.yaml": configMap("web/${APP}"),
    ...inWeb(configMap("web/note", { annotations: { note: 1 } })),
    // Flux lays this over an object that is not in Git.
    ...inWeb(manifest("apps/v1", "Deployment", "web/dns", { annotations: MERGE, spec: { replicas: 3 } })),
    ...inWeb(manifest("apps/v1", "Deployment", "web/bare", { spec: { replicas: 3 } })),
  });
  expect(found.filter((line) => !line.includes("unset-variable"))).toEqual([
    "error invalid-object ConfigMap/web/${APP}",
    "error invalid-object Deployment/web/bare",
    "error invalid-object Secret/web/port",
    "warning ignored-field ConfigMap/web/tier",
  ]);
});

test("the verdict follows the way in which Helm applies", async () => {
  const [good, bad] = [{}, { replica: 2 }].map((spec) => (name) => deployment(name, { spec }));
  const releases = (make) => ({
    ...release("auto", make("auto")),
    ...release("client", make("client"), { upgrade: { serverSideApply: "disabled" } }),
    ...release("server", make("server"), { upgrade: { serverSideApply: "enabled" } }),
  });
  const { found } = await verdicts(
    { ...config('fluxVersion: "2.8"\n'), ...releases(good) },
    { ...releases(bad), ...release("new", bad("new")), ...release("paused", bad("paused"), { suspend: true }) },
  );
  expect(found).toEqual([
    "error invalid-object Deployment/web/new",
    "error invalid-object Deployment/web/server",
    "warning ignored-field Deployment/web/client",
    "warning invalid-object Deployment/web/auto",
    "warning invalid-object Deployment/web/paused",
  ]);
});

test("a changed CRD is one finding for the untouched objects that it breaks, less those that are waived", async () => {
  const queues = ["a", "b", "c"].map((name) => queue(name, { note: "x" }));
  const waiver = "ignore: [{rule: invalid-object, object: Queue/web/a, reason: It goes next week.}]\n";
  const staging = Object.entries(fleet)
    .filter(([path]) => /prod\/(infra|web)/.test(path))
    .map(([path, unit]) => [path.replace("prod", "staging"), unit]);
  const folder = repository(
    {
      ...{ ...fleet, ...m.bootstrap("staging"), ...Object.fromEntries(staging), ...config(waiver) },
      ...inWeb(...queues, queue("fine", { size: 1 })),
      "clusters/staging/extra.yaml": queue("d", { note: "x" }),
      "infra/crd.yaml": crd({ note: STRING, size: INTEGER }),
    },
    { "infra/crd.yaml": crd({ size: INTEGER, depth: INTEGER }), ...inWeb(queue("new", { depth: 1 })) },
  );
  const { report, stdout } = await checkRepository(folder);
  expect(report.findings).toMatchObject([{ variants: ["prod", "staging"], location: { file: "infra/crd.yaml" } }]);
  expect(report.findings[0].objects.map(label)).toEqual(["Queue/web/b", "Queue/web/c", "Queue/web/d"]);
  expect(report.ignored.map(({ object }) => label(object))).toEqual(["Queue/web/a"]);

  const shard = (index) => checkRepository(folder, { args: ["--shard", `${index}/2`] });
  const shards = { "1.json": (await shard(1)).stdout, "2.json": (await shard(2)).stdout };
  const merged = await prunecheck(["merge", "--format", "json", ...Object.keys(shards)], {
    cwd: writeFiles(folder, shards),
  });
  expect(JSON.parse(merged.stdout).findings).toEqual(JSON.parse(stdout).findings);
});

test("a CRD that a chart out of reach may replace proves less", async () => {
  const operator = (version) => ({
    "infra/operator.yaml": [
      manifest("source.toolkit.fluxcd.io/v1", "HelmRepository", "web/charts", {
        spec: { url: "https://charts.example.invalid" },
      }),
      helmRelease("web/operator", "", {
        chart: { spec: { chart: "operator", version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
      }),
    ],
  });
  const base = {
    ...config("existing: [live/*.yaml]\n"),
    "live/crd.yaml": crd({ size: INTEGER }),
    ...operator("1.0.0"),
  };
  const head = inWeb(queue("a", { depth: 1 }));
  expect((await verdicts(base, head)).found).toEqual(["error invalid-object Queue/web/a"]);
  expect((await verdicts(base, { ...head, ...operator("2.0.0") })).found).toContain(
    "warning invalid-object Queue/web/a",
  );
});

test("force deletes on every Invalid answer, also where the create then fails", async () => {
  const base = {
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", { force: true }),
    "infra/rule.yaml": nativePolicy("configmaps", "!has(object.data.b)"),
    ...inWeb(...["label", "type", "policy"].map((name) => configMap(`web/${name}`))),
  };
  const { found, removals, said } = await verdicts(
    base,
    inWeb(
      configMap("web/label", { labels: { a: "+" } }),
      configMap("web/type", { data: { a: 1 } }),
      configMap("web/policy", { data: { b: "1" } }),
    ),
  );
  expect(removals).toEqual({ "prod ConfigMap/web/label": "deleted", "prod ConfigMap/web/policy": "deleted" });
  expect(found).toEqual([
    "error denied-change ConfigMap/web/policy",
    "error invalid-object ConfigMap/web/label",
    "error invalid-object ConfigMap/web/type",
  ]);
  expect(said).toContain("the old object is deleted before this create fails");
});

test("Kyverno spares an existing violation, and a mutation may repair a new one", async () => {
  const pattern = { spec: { containers: [{ image: "!*:latest" }] } };
  const latest = (name, fields, replicas) =>
    deployment(`web/${name}`, { container: { image: "web:latest" }, spec: { replicas }, fields });
  const live = { context: [{ name: "pods", apiCall: { urlPath: "/api/v1/pods" } }] };
  const deny = { conditions: { all: [{ key: "{{ pods.items }}", operator: "Equals", value: "x" }] } };
  const base = {
    "infra/policies.yaml": [
      kyverno("tags", { kinds: ["Pod"] }, { validate: { message: "Pin the image.", pattern } }),
      kyverno("undecided", { kinds: ["Deployment"] }, { ...live, validate: { deny } }),
      kyverno("pin", { kinds: ["Deployment"], names: ["mutated"] }, { mutate: { patchStrategicMerge: {} } }),
    ],
    ...inWeb(latest("old", {}, 1)),
  };
  const { found } = await verdicts(
    base,
    inWeb(latest("old", {}, 2), latest("new"), latest("mutated"), deployment("web/fine")),
  );
  expect(found).toEqual(["error denied-change Deployment/web/new", "warning denied-change Deployment/web/mutated"]);
});

test("a new policy stops the objects that are sent again, and no others", async () => {
  const base = { ...config('fluxVersion: "2.7"\n'), ...release("shop", configMap("of-helm")) };
  const { found, report } = await verdicts(base, {
    "infra/rule.yaml": nativePolicy("configmaps", "has(object.data.b)"),
  });
  expect(found).toEqual(["error denied-change ConfigMap/web/guarded ConfigMap/web/plain"]);
  expect(report.findings[0].location.file).toBe("infra/rule.yaml");
});

test("Pod Security refuses the Pods of workloads and hooks, and leaves running ones alone", async () => {
  const container = { securityContext: { privileged: true } };
  const hook = (name, event) =>
    manifest("batch/v1", "Job", name, {
      annotations: { "helm.sh/hook": event },
      spec: { template: { spec: { restartPolicy: "Never", containers: [{ name, image: "tool:1", ...container }] } } },
    });
  const { found } = await verdicts(
    { ...release("shop", configMap("shop")), ...inWeb(deployment("web/running", { container })) },
    {
      "infra/namespace.yaml": m.namespace("web", { labels: { "pod-security.kubernetes.io/enforce": "baseline" } }),
      ...inWeb(deployment("web/new", { container }), deployment("web/idle", { container, spec: { replicas: 0 } })),
      ...inWeb(deployment("web/fine")),
      ...release("shop", [configMap("shop"), hook("probe", "post-upgrade"), hook("never", "post-install")]),
    },
  );
  expect(found).toEqual([
    "error denied-change Deployment/web/new",
    "error denied-change Job/web/probe",
    "warning denied-change Deployment/web/running",
  ]);
});

test("a unit that impersonates an account has its rights, and cannot hand out others", async () => {
  const binding = (name, role, account = "deployer", kind = "ClusterRole") =>
    manifest(`${RBAC}/v1`, "RoleBinding", `web/${name}`, {
      subjects: [{ kind: "ServiceAccount", name: account, namespace: "flux-system" }],
      roleRef: { apiGroup: RBAC, kind, name: role },
    });
  const role = (name, resources) =>
    manifest(`${RBAC}/v1`, "Role", `web/${name}`, { rules: [{ apiGroups: [""], resources, verbs: ["get"] }] });
  const base = {
    "clusters/prod/web.yaml": kustomization("web", "./apps/web", { serviceAccountName: "deployer" }),
    "infra/account.yaml": [manifest("v1", "ServiceAccount", "flux-system/deployer"), binding("deployer", "admin")],
    "infra/mail.yaml": m.namespace("mail"),
  };
  const head = inWeb(
    ...[configMap("mail/abroad"), role("nodes", ["nodes"]), binding("all", "cluster-admin", "default")],
    ...[configMap("web/home"), role("logs", ["pods/log", "pods/portforward"]), binding("read", "view", "default")],
    // The dry run of the binding comes before its Role is applied.
    binding("early", "logs", "default", "Role"),
  );
  const denied = ["ConfigMap/mail/abroad", "Role/web/nodes", "RoleBinding/web/all", "RoleBinding/web/early"];
  expect((await verdicts(base, head)).found).toEqual(denied.map((object) => `error denied-change ${object}`));

  const demoted = { "infra/account.yaml": [base["infra/account.yaml"][0], binding("viewer", "view")] };
  expect((await verdicts(base, demoted)).found).toEqual([
    "error denied-change ConfigMap/web/guarded ConfigMap/web/plain",
  ]);
  // The base gets through with more than Git grants, so the account has rights from elsewhere.
  expect((await verdicts({ ...base, ...inWeb(configMap("mail/old")) }, inWeb(configMap("mail/abroad")))).found).toEqual(
    [],
  );
});

test("a guard that cannot be decided offline gives one notice, with the objects that it gets to see", async () => {
  const constraint = (name, kind, spec) =>
    manifest("constraints.gatekeeper.sh/v1beta1", "K8sRule", name, {
      spec: { match: { kinds: [{ apiGroups: [""], kinds: [kind] }] }, ...spec },
    });
  const rules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"], resources: ["configmaps"] }];
  const webhooks = ["check.example.org", "webhook.cert-manager.io"].map((name) => ({ name, rules }));
  const base = {
    "infra/undecided.yaml": [
      constraint("pods", "Pod"),
      constraint("audit", "ConfigMap", { enforcementAction: "dryrun" }),
      manifest("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "checks", { webhooks }),
      ...nativePolicy("deployments", "request.userInfo.uid != ''"),
    ],
    ...inWeb(configMap("web/edited"), configMap("web/same"), deployment("web/old")),
  };
  const head = inWeb(configMap("web/edited", { data: { a: "b" } }), configMap("web/new"), deployment("web/shop"));
  const { found, report } = await verdicts(base, head);
  expect(found).toEqual([]);
  const notices = report.findings
    .filter(({ rule }) => rule === "denied-change")
    .map(({ message, object, objects = [object] }) => [message, objects.map(label).sort()]);
  expect(notices).toHaveLength(3);
  expect(notices).toEqual(
    expect.arrayContaining([
      [expect.stringContaining('webhook "check.example.org"'), ["ConfigMap/web/edited", "ConfigMap/web/new"]],
      [expect.stringMatching(/K8sRule "pods" admits the Pods of.*gator test/s), ["Deployment/web/shop"]],
      [expect.stringMatching(/ValidatingAdmissionPolicy.*--dry-run=server/s), ["Deployment/web/shop"]],
    ]),
  );
});

const service = (name, spec) => manifest("v1", "Service", `web/${name}`, { spec: { ports: [{ port: 80 }], ...spec } });

test("a cluster IP has one holder", async () => {
  const holders = [service("dns", { clusterIP: "10.96.0.10" }), service("db", { clusterIP: "None" })];
  const { found, said } = await verdicts(
    { "infra/services.yaml": [...holders, service("leaving", { clusterIP: "10.96.0.12" })] },
    {
      "infra/services.yaml": holders,
      ...inWeb(service("rival", { clusterIPs: ["10.96.0.10"], clusterIP: "10.96.0.10" })),
      ...inWeb(service("free", { clusterIP: "10.96.0.11" }), service("headless", { clusterIP: "None" })),
      ...inWeb(service("heir", { clusterIP: "10.96.0.12" })),
    },
  );
  expect(found).toEqual(["error invalid-object Service/web/rival"]);
  expect(said).toContain("provided IP is already allocated");
  expect(said).toContain("Service/web/dns has this one");
});

test("a renamed Service cannot get its own address or node port, as the delete comes after the apply", async () => {
  const nodePort = { type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] };
  const side = (suffix) => ({
    "apps/web/services.yaml": [service(`fixed${suffix}`, { clusterIP: "10.96.0.10" }), service(`plain${suffix}`)],
    ...release("shop", [service(`shop${suffix}`, nodePort)]),
  });
  const { found, said } = await verdicts(side(""), side("-new"));
  expect(found).toEqual(["error invalid-object Service/web/fixed-new", "error invalid-object Service/web/shop-new"]);
  expect(said).toContain("remove Service/web/shop in an earlier merge");
});

test("a manifest that Flux never sends takes no address, and is not judged", async () => {
  const ignored = (name, spec) => {
    const object = service(name, { clusterIP: "10.96.0.10", ...spec });
    object.metadata.annotations = { "kustomize.toolkit.fluxcd.io/ssa": "Ignore" };
    return object;
  };
  const { found } = await verdicts(
    { "apps/web/services.yaml": service("old", { clusterIP: "10.96.0.10" }) },
    { "apps/web/services.yaml": [ignored("new"), ignored("odd", { clusterIP: "None", ports: [{ port: 0 }] })] },
  );
  expect(found).toEqual([]);
});

test("a node port cannot pass between two Services of one Kustomization, as all dry runs come first", async () => {
  const open = (name, nodePort) => service(name, { type: "NodePort", ports: [{ port: 80, nodePort }] });
  const { found, said } = await verdicts(
    { "apps/web/services.yaml": open("shop", 30080), "infra/services.yaml": open("admin", 30081) },
    {
      "apps/web/services.yaml": [service("shop"), open("gateway", 30080), open("heir", 30081)],
      "infra/services.yaml": service("admin"),
    },
  );
  expect(found).toEqual(["error invalid-object Service/web/gateway"]);
  expect(said).toContain("free the port in an earlier merge");
});

const quota = (namespace, spec) =>
  manifest("v1", "ResourceQuota", `${namespace}/compute`, { spec: { hard: { "requests.cpu": "4" }, ...spec } });
const limitRange = (namespace, amounts) =>
  manifest("v1", "LimitRange", `${namespace}/defaults`, {
    spec: { limits: [{ type: "Container", default: amounts }] },
  });

test("a quota refuses Pods that state no amount, unless something fills it in", async () => {
  const spaces = ["bare", "stated", "defaulted", "half", "scoped", "proven"];
  const { found, said } = await verdicts(
    {
      "infra/quotas.yaml": [
        ...spaces.map((name) => quota(name, name === "scoped" ? { scopes: ["Terminating"] } : {})),
        limitRange("defaulted", { cpu: "1" }),
        limitRange("half", { memory: "1Gi" }),
        deployment("proven/old"),
      ],
    },
    Object.fromEntries(
      spaces.map((name) => [
        `apps/web/${name}.yaml`,
        deployment(`${name}/new`, { container: name === "stated" && { resources: { limits: { cpu: "1" } } } }),
      ]),
    ),
  );
  expect(found).toEqual(["warning denied-change Deployment/bare/new", "warning denied-change Deployment/half/new"]);
  expect(said).toContain("failed quota: compute: must specify requests.cpu for: web");
});

test("a removed LimitRange hits untouched workloads, unless the cluster has another", async () => {
  const base = { ...inWeb(deployment("web/shop"), quota("web")), "infra/range.yaml": limitRange("web", { cpu: "1" }) };
  const { found, said } = await verdicts(base, { "infra/range.yaml": null });
  expect(found).toEqual(["warning denied-change Deployment/web/shop"]);
  expect(said).toContain("the change to LimitRange/web/defaults");
  const other = { ...limitRange("web", { cpu: "1" }), metadata: { name: "other", namespace: "web" } };
  const vouched = { ...base, ...config("existing: [outside.yaml]\n"), "outside.yaml": other };
  expect((await verdicts(vouched, { "infra/range.yaml": null })).found).toEqual([]);
});
