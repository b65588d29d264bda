/** One entry of a Role's `rules`. */
export interface PolicyRule {
  apiGroups: string[];
  resources: string[];
  verbs: string[];
}

const READ = ["get", "list", "watch"];
const WRITE = ["create", "delete", "deletecollection", "patch", "update"];

const grant = (verbs: string[], resourcesByGroup: Record<string, string>): PolicyRule[] =>
  Object.entries(resourcesByGroup).map(([group, resources]) => ({
    apiGroups: [group],
    resources: resources.split(/\s+/),
    verbs,
  }));

const EVERYDAY = {
  "": "configmaps events persistentvolumeclaims pods replicationcontrollers replicationcontrollers/scale serviceaccounts services",
  apps: "daemonsets deployments deployments/scale replicasets replicasets/scale statefulsets statefulsets/scale",
  autoscaling: "horizontalpodautoscalers",
  batch: "cronjobs jobs",
  policy: "poddisruptionbudgets",
  "networking.k8s.io": "ingresses networkpolicies",
  extensions: `daemonsets deployments deployments/scale ingresses networkpolicies replicasets replicasets/scale
    replicationcontrollers/scale`,
  "resource.k8s.io": "resourceclaims resourceclaimtemplates",
};

const VIEW = [
  ...grant(READ, EVERYDAY),
  ...grant(READ, {
    "": `bindings endpoints limitranges namespaces namespaces/status persistentvolumeclaims/status pods/log pods/status
      replicationcontrollers/status resourcequotas resourcequotas/status services/status`,
    apps: "controllerrevisions daemonsets/status deployments/status replicasets/status statefulsets/status",
    autoscaling: "horizontalpodautoscalers/status",
    batch: "cronjobs/status jobs/status",
    extensions: "daemonsets/status deployments/status ingresses/status replicasets/status",
    policy: "poddisruptionbudgets/status",
    "networking.k8s.io": "ingresses/status",
    "resource.k8s.io": "resourceclaims/status",
    "discovery.k8s.io": "endpointslices",
  }),
];
const EDIT = [
  ...VIEW,
  ...grant(WRITE, EVERYDAY),
  ...grant([...READ, ...WRITE], {
    "": "secrets pods/attach pods/exec pods/portforward pods/proxy services/proxy",
    "coordination.k8s.io": "leases",
  }),
  ...grant(WRITE, { apps: "deployments/rollback", extensions: "deployments/rollback" }),
  ...grant(["create"], { "": "pods/eviction serviceaccounts/token" }),
  ...grant(["impersonate"], { "": "serviceaccounts" }),
];
const ADMIN = [
  ...EDIT,
  ...grant([...READ, ...WRITE], { "rbac.authorization.k8s.io": "roles rolebindings" }),
  ...grant(["create"], { "authorization.k8s.io": "localsubjectaccessreviews" }),
];

/** The ClusterRoles that every cluster has, each with the `aggregate-to-*` labels whose rules it takes in. */
export const BUILT_IN_ROLES = new Map<string, { rules: PolicyRule[]; aggregates: string[] }>([
  ["cluster-admin", { rules: grant(["*"], { "*": "*" }), aggregates: [] }],
  ["admin", { rules: ADMIN, aggregates: ["admin", "edit", "view"] }],
  ["edit", { rules: EDIT, aggregates: ["edit", "view"] }],
  ["view", { rules: VIEW, aggregates: ["view"] }],
]);

const FLUX_RESOURCES = Object.fromEntries(
  ["kustomize", "helm", "source", "notification", "image"].map((part) => [`${part}.toolkit.fluxcd.io`, "*"]),
);

/** What an install of Flux aggregates into the built-in roles, by the label's last word. */
export const FLUX_AGGREGATES = new Map([
  ["view", grant(READ, FLUX_RESOURCES)],
  ["edit", grant(WRITE, FLUX_RESOURCES)],
]);
