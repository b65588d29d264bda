import { expect, test } from "vitest";
import { checkChange } from "../support/cli.js";
import { chart, deployment, fleet, helmRelease, kustomization, manifest, namespace } from "../support/manifests.js";
import { source } from "../support/sources.js";

/** Takes the objects of the unit `web` on each side, and gives the notices' messages. */
async function notices(base, head, files = {}) {
  const side = (objects) => ({ "apps/web/all.yaml": objects });
  const { report, stderr } = await checkChange({ ...fleet, ...files, ...side(base) }, side(head));
  expect(report, stderr).toBeDefined();
  return report.findings.filter(({ rule }) => rule === "notable-change").map(({ message }) => message);
}
const headlines = (messages) => messages.map((message) => message.split("\n")[0]).sort();

test("a major version of an image is noted, and no other step of a tag", async () => {
  const major = { semver: ["v1.9.3", "v2.0.0"], bare: ["16-alpine", "17-alpine"], first: ["0.9.1", "1.0.0"] };
  const routine = {
    minor: ["1.9.3", "1.10.0"],
    zero: ["0.9.1", "0.10.0"],
    year: ["2025.12.1", "2026.1.0"],
    short: ["25.12.4", "26.1.0"],
    padded: ["24.04", "26.04"],
    commit: ["1a2b3c4", "9f8e7d6"],
    branch: ["main-12", "main-13"],
    build: ["481", "482"],
    latest: ["1.0.0", "latest"],
  };
  const tags = Object.entries({ ...major, ...routine, back: ["3.0.0", "2.4.0"] });
  const side = (at) =>
    tags.map(([name, pair]) =>
      deployment(`web/${name}`, { container: { image: `r.example:5000/${name}:${pair[at]}` } }),
    );
  expect(headlines(await notices(side(0), side(1)))).toEqual([
    "Deployment/web/back moves back to an older major version of the image back: 3.0.0 to 2.4.0",
    "Deployment/web/bare moves to a new major version of the image bare: 16-alpine to 17-alpine",
    "Deployment/web/first moves to a new major version of the image first: 0.9.1 to 1.0.0",
    "Deployment/web/semver moves to a new major version of the image semver: v1.9.3 to v2.0.0",
  ]);
});

test("a release that cannot be rendered is read by its source, its version and its values", async () => {
  const fromIndex = (name, version, values) =>
    helmRelease(`web/${name}`, "", {
      chart: { spec: { chart: name, version, sourceRef: { kind: "HelmRepository", name: "charts" } } },
      values,
    });
  const side = (major, minor, values) => [
    source("HelmRepository", "web/charts", { url: "https://charts.example.invalid" }),
    source("OCIRepository", "web/oci", { url: "oci://r.example.invalid/charts/cache", ref: { tag: `${major}.0.0` } }),
    helmRelease("web/oci", "", { chart: undefined, chartRef: { kind: "OCIRepository", name: "oci" } }),
    fromIndex("range", `${major}.x`),
    fromIndex("open", `>=${major}.0.0`),
    fromIndex("minor", `1.${minor}.0`, { image: { tag: `1.${minor}` }, off: { enabled: false, ...values } }),
    fromIndex("values", "1.0.0", { image: { tag: `${major}.1` }, ...values }),
  ];
  expect(headlines(await notices(side(1, 1), side(2, 2, { replicaCount: 0, hostNetwork: true })))).toEqual([
    "HelmRelease/web/oci moves to a new major version of the chart cache: 1.0.0 to 2.0.0",
    "HelmRelease/web/range moves to a new major version of the chart range: 1.x to 2.x",
    "HelmRelease/web/values gets the host's network",
    "HelmRelease/web/values is scaled to zero replicas by replicaCount",
    "HelmRelease/web/values moves to a new major version of the image at values.image: 1.1 to 2.1",
  ]);
});

test("switches, reinstalls, zero replicas, host access and removed network policies are noted", async () => {
  const unit = (name, spec) => kustomization(`web/${name}`, "./empty", spec);
  const policy = (name, app) =>
    manifest("networking.k8s.io/v1", "NetworkPolicy", `web/${name}`, {
      spec: { podSelector: { matchLabels: { app } } },
    });
  const level = (it) => namespace("jobs", { labels: { "pod-security.kubernetes.io/enforce": it } });
  const privileged = (name) => ({ container: { name, securityContext: { privileged: true } } });
  const base = [
    ...[unit("paused"), unit("resumed", { suspend: true }), unit("keeps"), unit("prunes", { prune: false })],
    ...[unit("slower"), helmRelease("web/db", "./charts/db"), level("restricted")],
    ...[deployment("web/idle"), deployment("web/root"), deployment("web/agent", privileged("old"))],
    ...[policy("gone", "web"), policy("old-name", "other"), policy("with-pods", "left")],
    deployment("web/tamed", privileged("web")),
    deployment("web/left", { labels: { app: "left" } }),
  ];
  const head = [
    ...[unit("paused", { suspend: true }), unit("resumed"), unit("keeps", { prune: false }), unit("prunes")],
    ...[unit("slower", { interval: "1h" }), helmRelease("web/db", "./charts/db", { releaseName: "new" })],
    ...[level("baseline"), deployment("web/idle", { spec: { replicas: 0 } }), policy("new-name", "other")],
    ...[deployment("web/root", privileged("web")), deployment("web/agent", privileged("new"))],
    deployment("web/tamed", { container: { securityContext: { capabilities: { add: ["NET_ADMIN"] } } } }),
  ];
  const files = { "empty/kustomization.yaml": "resources: []\n", ...chart("charts/db", {}) };
  expect(headlines(await notices(base, head, files))).toEqual([
    "Deployment/web/idle is scaled to zero replicas",
    "Deployment/web/root gets a privileged container",
    'HelmRelease/web/db is uninstalled and installed anew, as its release name changes from "db" to "new"',
    "Kustomization/web/keeps has pruning switched off",
    "Kustomization/web/paused is suspended",
    "Kustomization/web/prunes has pruning switched on",
    "Kustomization/web/resumed is resumed",
    "Namespace/jobs lowers its Pod Security level from restricted to baseline",
    "NetworkPolicy/web/gone is removed",
  ]);
});

test("RBAC is compared by what each subject may do", async () => {
  const rbac = (kind, place, fields) => manifest("rbac.authorization.k8s.io/v1", kind, place, fields);
  const rule = (resources, verbs) => ({ apiGroups: [""], resources, verbs });
  const bind = (account, name, kind = "ClusterRole") =>
    rbac(`${kind}Binding`, `${kind === "Role" ? "web/" : ""}${account}-${name}`, {
      roleRef: { apiGroup: "rbac.authorization.k8s.io", kind, name },
      subjects: [{ kind: "ServiceAccount", namespace: "web", name: account }],
    });
  const role = (account, name, ...rules) => [rbac("Role", `web/${name}`, { rules }), bind(account, name, "Role")];
  const base = [
    ...role("wider", "wider", rule(["pods"], ["get"])),
    ...role("renamed", "old", rule(["pods", "services"], ["get"])),
    ...role("narrower", "narrower", rule(["*"], ["*"])),
    bind("viewer", "view"),
  ];
  const head = [
    ...role("wider", "wider", rule(["pods", "secrets"], ["get"])),
    ...role("renamed", "new", rule(["services"], ["get"]), rule(["pods"], ["get"])),
    ...role("narrower", "narrower", rule(["secrets"], ["delete"])),
    ...role("modest", "modest", rule(["configmaps"], ["get"])),
    ...[bind("viewer", "view"), bind("mighty", "cluster-admin")],
    rbac("ClusterRole", "extra", {
      labels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" },
      rules: [rule(["nodes", "pods"], ["list"])],
    }),
  ];
  expect((await notices(base, head)).sort()).toEqual([
    "ClusterRole/extra gives ServiceAccount/web/viewer wider rights in the whole cluster\nresult: newly allowed: list on nodes",
    "ClusterRoleBinding/mighty-cluster-admin gives ServiceAccount/web/mighty wider rights in the whole cluster through " +
      "ClusterRole/cluster-admin\nresult: newly allowed: every verb on everything",
    "Role/web/wider gives ServiceAccount/web/wider wider rights in web\nresult: newly allowed: get on secrets",
  ]);
});
