// Two clusters that share a Kustomization and a chart, and a change to both.
import { bootstrap, chart, configMap, helmRelease, kustomization, manifest, secret } from "../support/manifests.js";

const deployment = (image) =>
  manifest("apps/v1", "Deployment", "shop/web", {
    spec: { template: { spec: { containers: [{ name: "app", image }] } } },
  });

const TEMPLATE = `apiVersion: v1
kind: ConfigMap
metadata:
  name: db
  labels:
    helm.sh/chart: db-{{ .Chart.Version | replace "+" "_" }}
data:
  session: s{{ randAlphaNum 16 }}
  size: "{{ .Values.size }}"
`;

const postBuild = { substituteFrom: ["variables", "outside"].map((name) => ({ kind: "Secret", name })) };

const cluster = (name, password) => ({
  ...bootstrap(name),
  [`clusters/${name}/shop.yaml`]: kustomization("shop", "./shop", { postBuild }),
  [`clusters/${name}/variables.yaml`]: secret("flux-system/variables", { PASSWORD: password, USER: "admin" }),
});

const settings = (mode) => configMap("shop/settings", { data: { dsn: "db://${PASSWORD}", key: "key-${TOKEN}", mode } });

export const SECRET_VALUES = /old-hunter|new-hunter|kept-outside|b2xkLWh1bnRlc|bmV3LWh1bnRlc/;

export const shop = {
  ".prunecheck.yaml": "existing: state/*.yaml\n",
  "state/outside.yaml": secret("flux-system/outside", { TOKEN: "kept-outside" }),
  ...cluster("prod", "old-hunter"),
  ...cluster("staging", "old-hunter"),
  "shop/web.yaml": deployment("shop/web:1.0"),
  "shop/settings.yaml": settings("slow"),
  "shop/db.yaml": helmRelease("shop/db", "./charts/db"),
  ...chart("charts/db", { "config.yaml": TEMPLATE }, { values: "size: 1\n" }),
};

export const shopChange = {
  ...cluster("staging", "new-hunter"),
  "shop/web.yaml": deployment("shop/web:1.1"),
  "shop/settings.yaml": settings("fast"),
  ...chart("charts/db", {}, { values: "size: 2\n", version: "1.1.0" }),
};

/** A release whose chart is out of reach offline. */
export const remoteRelease = (version) => [
  manifest("source.toolkit.fluxcd.io/v1", "HelmRepository", "shop/charts", {
    spec: { url: "https://charts.example.invalid" },
  }),
  helmRelease("shop/cache", "", {
    chart: { spec: { chart: "cache", version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
  }),
];
