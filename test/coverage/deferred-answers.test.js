// Each change here gets its finding only from a unit that it leaves alone.
import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import * as m from "../support/manifests.js";
import { documents, scratchFolder } from "../support/repository.js";
import { chartArchive, serve } from "../support/sources.js";

const { configMap, deployment, kustomization, manifest, secret } = m;

const fleet = (other) => ({
  ...m.bootstrap("prod"),
  "clusters/prod/units.yaml": [
    kustomization("shop", "./shop"),
    kustomization("other", "./other", other),
    kustomization("idle", "./idle"),
  ],
  "shop/web.yaml": deployment("web/shop"),
  "other/web.yaml": deployment("web/other"),
  "idle/web.yaml": deployment("web/idle"),
});

const withSecrets = (place, ...names) =>
  deployment(place, { container: { envFrom: names.map((name) => ({ secretRef: { name } })) } });
const withEnv = (entry) => deployment("web/shop", { container: { env: [{ name: "A", ...entry }] } });
const externalSecret = (name) =>
  manifest("external-secrets.io/v1", "ExternalSecret", "web/login", { spec: { target: { name } } });
const nodePort = (name) =>
  manifest("v1", "Service", `web/${name}`, { spec: { type: "NodePort", ports: [{ port: 80, nodePort: 30080 }] } });
const queue = (size) => manifest("mq.example/v1", "Queue", "web/orders", { spec: { size } });
const queueCrd = (field) => {
  const spec = { type: "object", properties: { [field]: { type: "integer" } } };
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  return manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "queues.mq.example", {
    spec: {
      group: "mq.example",
      scope: "Namespaced",
      names: { kind: "Queue", plural: "queues" },
      versions: [{ name: "v1", served: true, storage: true, schema }],
    },
  });
};
const quota = manifest("v1", "ResourceQuota", "lab/compute", { spec: { hard: { "limits.cpu": "4" } } });
const denyAll = manifest("networking.k8s.io/v1", "NetworkPolicy", "web/closed", { spec: { podSelector: {} } });
const encrypted = (data) =>
  secret(
    "web/hidden",
    { "values.yaml": `ENC[AES256_GCM,data:${data},iv:aXY=,tag:dGFn,type:str]` },
    { sops: { mac: "a" } },
  );

const published = (name, spec, ref = { tag: "1.0.0" }) => [
  manifest("source.toolkit.fluxcd.io/v1", "OCIRepository", `web/${name}`, {
    spec: { interval: "1h", url: `oci://registry.example/charts/${name}`, ref },
  }),
  manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", `web/${name}`, {
    spec: { interval: "1h", chartRef: { kind: "OCIRepository", name }, ...spec },
  }),
];
const MAPPING = 'sources:\n  "oci://registry.example/charts/tool": charts/tool\n';
const mapped = (object, spec) => ({
  ".prunecheck.yaml": MAPPING,
  "other/release.yaml": published("tool", spec),
  ...m.chart("charts/tool", { "it.yaml": object }),
});
const operator = (version) => {
  const [source, release] = published("operator", { upgrade: { crds: "CreateReplace" } });
  source.spec.url += `-${version}`;
  return [source, release];
};
const operatorChart = (version, field) => ({
  ...m.chart(`charts/${version}`, { "it.yaml": configMap("web/tuning") }, { name: "operator" }),
  [`charts/${version}/crds/queue.yaml`]: queueCrd(field),
});

const VARIABLES = { postBuild: { substituteFrom: [{ kind: "ConfigMap", name: "variables" }] } };

const CASES = {
  "the reader of a Secret that its owner renames": {
    base: { "shop/login.yaml": externalSecret("db-login"), "other/web.yaml": withSecrets("web/other", "db-login") },
    head: { "shop/login.yaml": externalSecret("db-access") },
    findings: ["dangling-dependency Deployment/web/other"],
  },
  "the Secret that a misspelt name means": {
    base: {
      "shop/web.yaml": withSecrets("web/shop", "mailer"),
      "other/secrets.yaml": [secret("web/mailer", { a: "1" }), secret("web/database", { a: "1" })],
    },
    head: { "shop/web.yaml": withSecrets("web/shop", "mailer", "databsae") },
    findings: ["missing-reference Deployment/web/shop"],
  },
  "the kind that a misspelt kind means": {
    base: { "other/queue.yaml": queue(1), "idle/release.yaml": published("tool") },
    head: { "shop/queue.yaml": manifest("mq.example/v1", "Queues", "web/mail") },
    findings: ["missing-reference Queues/web/mail"],
  },
  "the variable that a unit without postBuild means": {
    other: VARIABLES,
    base: { "idle/variables.yaml": configMap("flux-system/variables", { data: { DOMAIN: "example.org" } }) },
    head: { "shop/web.yaml": withEnv({ value: "${DOMAIN}" }) },
    findings: ["unset-variable Kustomization/flux-system/shop"],
  },
  "a second owner whose name is a variable": {
    other: VARIABLES,
    base: {
      "clusters/prod/variables.yaml": configMap("flux-system/variables", { data: { NAME: "worker" } }),
      "other/web.yaml": deployment("web/${NAME}"),
    },
    head: { "shop/new.yaml": deployment("web/worker") },
    findings: ["ownership-conflict Deployment/web/worker"],
  },
  "the Pods that a removed NetworkPolicy covered": {
    base: { "shop/old.yaml": [denyAll, deployment("web/legacy")], "shop/web.yaml": configMap("web/stays") },
    head: { "shop/old.yaml": "" },
    findings: ["notable-change NetworkPolicy/web/closed"],
  },
  "an object that the crds/ of a new chart refuse": {
    base: {
      ".prunecheck.yaml": 'sources:\n  "oci://registry.example/charts/operator-*": charts/$1\n',
      ...operatorChart("v1", "size"),
      ...operatorChart("v2", "length"),
      "shop/release.yaml": operator("v1"),
      "other/queue.yaml": queue(7),
    },
    head: { "shop/release.yaml": operator("v2") },
    findings: ["invalid-object Queue/web/orders"],
  },
  "the release whose encrypted values change": {
    base: {
      "clusters/prod/vault.yaml": kustomization("vault", "./vault", { decryption: { provider: "sops" } }),
      "vault/values.yaml": encrypted("b25l"),
      "other/release.yaml": published("tool", { valuesFrom: [{ kind: "Secret", name: "hidden" }] }),
    },
    head: { "vault/values.yaml": encrypted("dHdv") },
    findings: ["not-rendered HelmRelease/web/tool"],
  },
  "the release whose values name a changed folder": {
    base: {
      "other/release.yaml": published("tenant", { values: { kustomization: { path: "./tenants/a" } } }),
      "tenants/a/web.yaml": deployment("web/tenant"),
    },
    head: { "tenants/a/web.yaml": configMap("web/tenant") },
    findings: ["not-rendered HelmRelease/web/tenant"],
  },
  "a node port in a mapped chart": {
    base: mapped(nodePort("tool")),
    head: { "shop/port.yaml": nodePort("shop") },
    findings: ["invalid-object Service/web/shop"],
  },
  "a quota in a mapped chart": {
    base: { ...mapped(quota), "shop/lab.yaml": configMap("lab/a") },
    head: { "shop/new.yaml": deployment("lab/new") },
    findings: ["denied-change Deployment/lab/new"],
  },
  "a second owner in a mapped chart": {
    base: mapped(deployment("web/worker")),
    head: { "shop/new.yaml": deployment("web/worker") },
    findings: ["ownership-conflict Deployment/web/worker"],
  },
  "the reader of a key in a mapped chart": {
    base: {
      ...mapped(
        deployment("web/worker", {
          container: { env: [{ name: "A", valueFrom: { configMapKeyRef: { name: "common", key: "a" } } }] },
        }),
      ),
      "shop/common.yaml": configMap("web/common"),
    },
    head: { "shop/common.yaml": configMap("web/common", { data: { b: "1" } }) },
    findings: ["missing-reference Deployment/web/worker"],
  },
  "a node port in a chart that this repository publishes": {
    base: {
      "other/release.yaml": published("tool", {}, { tag: "latest" }),
      ".github/workflows/push.yaml":
        "jobs:\n  push:\n    steps:\n      - run: flux push artifact oci://registry.example/charts/tool:latest --path=./charts/tool\n",
      ...m.chart("charts/tool", { "it.yaml": nodePort("tool") }),
    },
    head: { "shop/port.yaml": nodePort("shop") },
    findings: ["invalid-object Service/web/shop"],
  },
  "a node port in the valuesFrom of a release": {
    base: {
      ...mapped("{{ toYaml .Values.extra }}", { valuesFrom: [{ kind: "ConfigMap", name: "extras" }] }),
      "idle/values.yaml": configMap("web/extras", {
        data: { "values.yaml": JSON.stringify({ extra: nodePort("x") }) },
      }),
    },
    head: { "shop/port.yaml": nodePort("shop") },
    findings: ["invalid-object Service/web/shop"],
  },
  "the LimitRange that clears a finding which is only a notice": {
    base: {
      ".prunecheck.yaml": "rules:\n  denied-change: notice\n",
      "shop/quota.yaml": quota,
      "other/range.yaml": manifest("v1", "LimitRange", "lab/defaults", {
        spec: { limits: [{ type: "Container", default: { cpu: "1" } }] },
      }),
    },
    head: { "shop/new.yaml": deployment("lab/new") },
    findings: [],
  },
  "the denial of a policy that goes by a role which another unit binds": {
    base: {
      "shop/policy.yaml": manifest("kyverno.io/v1", "ClusterPolicy", "robots", {
        spec: {
          background: false,
          rules: [
            {
              name: "no-settings",
              match: { any: [{ resources: { kinds: ["ConfigMap"] }, clusterRoles: ["robot"] }] },
              validate: { failureAction: "Enforce", message: "No.", deny: {} },
            },
          ],
        },
      }),
      "other/binding.yaml": manifest("rbac.authorization.k8s.io/v1", "ClusterRoleBinding", "robots", {
        roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "robot" },
        subjects: [{ apiGroup: "rbac.authorization.k8s.io", kind: "Group", name: "system:serviceaccounts" }],
      }),
    },
    head: { "shop/new.yaml": configMap("web/fresh") },
    findings: ["denied-change ConfigMap/web/fresh"],
  },
};

test.each(Object.entries(CASES))("a check finds %s", async (_, { other, base, head, findings }) => {
  expect((await checkChange({ ...fleet(other), ...base }, head)).findings).toEqual(findings);
});

test("a new image renders none of those units", async () => {
  const base = Object.assign(fleet(), mapped(nodePort("tool")), {
    "other/login.yaml": externalSecret("db-login"),
    "idle/values.yaml": encrypted("b25l"),
  });
  const head = { "shop/web.yaml": deployment("web/shop", { container: { image: "web:1.1" } }) };
  const { findings, report } = await checkChange(base, head);
  expect([findings, report.variants[0].coverage.deferred]).toEqual([[], 2]);
});

test("a new image in a chart that fails without a CRD has the chart with that CRD downloaded", async () => {
  const { url } = await serve(({ url: path }) =>
    path === "/index.yaml"
      ? { body: JSON.stringify({ entries: { queues: [{ name: "queues", version: "1.0.0", urls: ["queues.tgz"] }] } }) }
      : { body: chartArchive("queues", "1.0.0", { "crd.yaml": queueCrd("size") }) },
  );
  const sourceRef = { kind: "HelmRepository", name: "charts" };
  const release = (tag) => ({
    "shop/release.yaml": m.helmRelease("web/app", "charts/app", { values: { image: { tag } } }),
  });
  const base = {
    ...fleet(),
    ...release("a"),
    ...m.chart("charts/app", {
      "check.yaml": '{{ if not (.Capabilities.APIVersions.Has "mq.example/v1") }}{{ fail "no queues" }}{{ end }}',
      "tag.yaml": documents(configMap("web/tag", { data: { tag: "{{ .Values.image.tag }}" } })),
    }),
    "other/release.yaml": [
      manifest("source.toolkit.fluxcd.io/v1", "HelmRepository", "web/charts", { spec: { interval: "1h", url } }),
      m.helmRelease("web/queues", "queues", { chart: { spec: { chart: "queues", sourceRef } } }),
    ],
  };
  const options = { offline: false, env: { PRUNECHECK_CACHE_DIR: scratchFolder() } };
  expect((await checkChange(base, release("b"), options)).findings).toEqual([]);
});
