// Builders for the objects and the two small repositories that many tests vary.
import { documents } from "./repository.js";

/** `place` is `name` or `namespace/name`. */
export function manifest(apiVersion, kind, place, { labels, annotations, metadata, ...fields } = {}) {
  const [namespace, name] = place.includes("/") ? place.split("/") : [undefined, place];
  return { apiVersion, kind, metadata: { name, namespace, labels, annotations, ...metadata }, ...fields };
}

export const GUARDED = { "example.org/guarded": "true" };
export const OWN_REPOSITORY = { kind: "GitRepository", name: "flux-system", namespace: "flux-system" };

export const configMap = (place, fields) => manifest("v1", "ConfigMap", place, { data: { a: "1" }, ...fields });
export const secret = (place, stringData, fields) => manifest("v1", "Secret", place, { stringData, ...fields });
export const namespace = (name, fields) => manifest("v1", "Namespace", name, fields);

/** A valid Deployment. `labels` are those of its Pods. */
export const deployment = (place, { labels = { app: "web" }, container, spec, fields } = {}) =>
  manifest("apps/v1", "Deployment", place, {
    spec: {
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "web:1", ...container }] } },
      ...spec,
    },
    ...fields,
  });

export const kustomization = (name, path, spec, fields) =>
  manifest("kustomize.toolkit.fluxcd.io/v1", "Kustomization", name.includes("/") ? name : `flux-system/${name}`, {
    spec: { interval: "5m", path, prune: true, sourceRef: OWN_REPOSITORY, ...spec },
    ...fields,
  });

export const helmRelease = (place, chart, spec, fields) =>
  manifest("helm.toolkit.fluxcd.io/v2", "HelmRelease", place, {
    spec: {
      interval: "5m",
      chart: { spec: { chart, reconcileStrategy: "Revision", sourceRef: OWN_REPOSITORY } },
      ...spec,
    },
    ...fields,
  });

/** The files of a chart in `folder`; `templates` maps file names to text or objects. */
export function chart(folder, templates, { values = "", version = "1.0.0", name = folder.split("/").at(-1) } = {}) {
  return {
    [`${folder}/Chart.yaml`]: `apiVersion: v2\nname: ${name}\nversion: ${version}\n`,
    [`${folder}/values.yaml`]: values,
    ...Object.fromEntries(Object.entries(templates).map(([file, text]) => [`${folder}/templates/${file}`, text])),
  };
}

/** Denies the delete of anything that carries the GUARDED label. */
export const guardPolicy = manifest("kyverno.io/v1", "ClusterPolicy", "guard", {
  spec: {
    rules: [
      {
        name: "no-delete",
        match: { any: [{ resources: { kinds: ["*"], operations: ["DELETE"], selector: { matchLabels: GUARDED } } }] },
        validate: { failureAction: "Enforce", message: "This object is guarded.", deny: {} },
      },
    ],
  },
});

/** The files that `flux bootstrap` writes for a cluster. */
export function bootstrap(cluster) {
  const source = manifest("source.toolkit.fluxcd.io/v1", "GitRepository", "flux-system/flux-system", {
    spec: { interval: "5m", url: "https://git.example.invalid/fleet", ref: { branch: "main" } },
  });
  return {
    [`clusters/${cluster}/flux-system/gotk-sync.yaml`]: [source, kustomization("flux-system", `./clusters/${cluster}`)],
    [`clusters/${cluster}/flux-system/kustomization.yaml`]: "resources:\n  - gotk-sync.yaml\n",
  };
}

/** One bootstrapped cluster `prod` with the guard policy and a unit `web`, which holds a guarded and a plain ConfigMap. */
export const fleet = {
  ...bootstrap("prod"),
  "clusters/prod/infra.yaml": kustomization("infra", "./infra"),
  "clusters/prod/web.yaml": kustomization("web", "./apps/web"),
  "infra/guard.yaml": guardPolicy,
  "infra/namespace.yaml": namespace("web"),
  "apps/web/guarded.yaml": configMap("web/guarded", { labels: GUARDED }),
  "apps/web/plain.yaml": configMap("web/plain"),
};

/** The values of `platform`'s chart: on which providers the guarded unit `dns` runs. */
export const platformValues = (providers) => `provider: kubeadm\nunits:\n  dns:\n    providers: [${providers}]\n`;

/** A root chart that emits the guarded Kustomization `system/dns`, for the variants `kubeadm` and `rke2`. */
export const platform = {
  ".prunecheck.yaml": `variants:
  - matrix:
      provider: [kubeadm, rke2]
    chart: charts/platform
    release: platform
    namespace: system
    values:
      provider: \${provider}
`,
  ...chart(
    "charts/platform",
    {
      "guard.yaml": guardPolicy,
      "dns.yaml": `{{- if has .Values.provider .Values.units.dns.providers }}
${documents(kustomization("system/dns", "./units/dns", {}, { labels: GUARDED }))}{{- end }}
`,
    },
    { values: platformValues("kubeadm, rke2") },
  ),
  "units/dns/config.yaml": configMap("system/dns-config"),
};

export const dnsLeavesKubeadm = { "charts/platform/values.yaml": platformValues("rke2") };
