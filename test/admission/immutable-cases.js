// For each field that cannot change: an object, an update that the API server refuses, and a twin that it takes.
import { mergeFields } from "../../src/support/data.js";
import { manifest } from "../support/manifests.js";

const RBAC = "rbac.authorization.k8s.io";
const STORAGE = "storage.k8s.io/v1";

const spec = (fields) => ({ spec: fields });
const pod = (container, fields) => ({
  metadata: { labels: { app: "a", tier: "b" } },
  spec: { containers: [{ name: "a", image: "app:1", ...container }], ...fields },
});
const selector = (matchLabels) => ({ selector: { matchLabels } });
const storage = (size) => ({ resources: { requests: { storage: size } } });
const claim = (size, fields) => ({ accessModes: ["ReadWriteOnce"], ...storage(size), ...fields });
const claims = (...args) => spec({ volumeClaimTemplates: [{ metadata: { name: "data" }, spec: claim(...args) }] });
const job = (container, fields) => spec({ template: pod(container, { restartPolicy: "Never", ...fields }) });
const role = (name) => ({ roleRef: { kind: "ClusterRole", name } });
const LABELLED = { metadata: { labels: { new: "label" } } };

const WORKLOAD = spec({ ...selector({ app: "a" }), template: pod() });
const SELECTOR_CASE = ["spec.selector", spec(selector({ tier: "b" })), spec({ template: pod({ image: "app:2" }) })];
const VOLUME = spec({ capacity: { storage: "1Gi" }, accessModes: ["ReadWriteOnce"] });
const LARGER = spec({ capacity: { storage: "2Gi" } });
const NODE_AFFINITY = { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: "a", operator: "Exists" }] }] } };
const INDEXED = { completionMode: "Indexed", completions: 2, parallelism: 2 };
const SECRET_REF = { namespace: "a", name: "a" };
const ORIGINAL = { kind: "PersistentVolumeClaim", name: "a" };
const ROLE_CASE = ["roleRef", role("edit"), { roleRef: { apiGroup: RBAC }, subjects: [{ kind: "User", name: "ann" }] }];

const CRD = {
  metadata: { name: "things.example.org" },
  spec: {
    group: "example.org",
    scope: "Namespaced",
    names: { kind: "Thing", plural: "things" },
    versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } }],
  },
};

/** Each row holds a field, then what is merged into the object: for the refused update, for its twin, and beforehand. */
const TABLE = [
  ...["Deployment", "DaemonSet", "ReplicaSet"].map((kind) => ["apps/v1", `default/${kind}`, WORKLOAD, [SELECTOR_CASE]]),
  [
    "apps/v1",
    "default/StatefulSet",
    mergeFields(WORKLOAD, claims("1Gi")),
    [
      SELECTOR_CASE,
      ["spec.volumeClaimTemplates", claims("2Gi"), claims("1024Mi", { volumeMode: "Filesystem" })],
      ["spec.serviceName", spec({ serviceName: "b" }), spec({ replicas: 3 }), spec({ serviceName: "a" })],
      [
        "spec.podManagementPolicy",
        spec({ podManagementPolicy: "Parallel" }),
        spec({ podManagementPolicy: "OrderedReady" }),
      ],
    ],
  ],
  [
    "batch/v1",
    "default/Job",
    job(),
    [
      [
        "spec.selector",
        spec(selector({ tier: "b" })),
        spec({ backoffLimit: 1 }),
        spec({ manualSelector: true, ...selector({ app: "a" }) }),
      ],
      ["spec.template", job({ image: "app:2" }), job({ imagePullPolicy: "IfNotPresent", env: [] })],
      ["spec.template", job({ image: "app:2" }), job({}, { nodeSelector: { a: "b" } }), spec({ suspend: true })],
      ["spec.template", job({ securityContext: { runAsUser: 0 } }), job({ tty: false })],
      ["spec.completions", spec({ completions: 3 }), spec({ completions: 3, parallelism: 3 }), spec(INDEXED)],
      ["spec.completions", spec({ completions: 2 }), spec({ parallelism: 2 }), spec({ completions: 1 })],
      [
        "spec.completionMode",
        spec({ completionMode: "NonIndexed" }),
        spec({ completions: 3, parallelism: 3 }),
        spec(INDEXED),
      ],
      ...Object.entries({
        podFailurePolicy: { rules: [{ action: "FailJob", onExitCodes: { operator: "In", values: [1] } }] },
        backoffLimitPerIndex: 1,
        successPolicy: { rules: [{ succeededCount: 1 }] },
        managedBy: "example.org/queue",
      }).map(([field, value]) => [`spec.${field}`, spec({ [field]: value }), LABELLED, spec(INDEXED)]),
    ],
  ],
  [
    "v1",
    "default/PersistentVolumeClaim",
    spec(claim("2Gi")),
    [
      ["spec.storageClassName", spec({ storageClassName: "b" }), LABELLED, spec({ storageClassName: "a" })],
      ["spec.volumeName", spec({ volumeName: "b" }), LABELLED, spec({ volumeName: "a" })],
      ["spec.accessModes", spec({ accessModes: ["ReadWriteMany"] }), spec({ storageClassName: "first" })],
      ["spec.volumeMode", spec({ volumeMode: "Block" }), spec({ volumeMode: "Filesystem" })],
      ["spec.selector", spec(selector({ a: "b" })), spec({ volumeName: "first" })],
      [
        "spec.dataSourceRef",
        spec({ dataSourceRef: { name: "b" } }),
        LABELLED,
        spec({ dataSourceRef: { apiGroup: "example.org", kind: "Backup", name: "a" } }),
      ],
      [
        "spec.dataSourceRef",
        spec({ dataSource: { name: "b" } }),
        spec({ dataSourceRef: ORIGINAL }),
        spec({ dataSource: ORIGINAL }),
      ],
      [
        "spec.dataSource",
        spec({ dataSource: { apiGroup: "example.org", kind: "Backup" } }),
        LABELLED,
        spec({ dataSource: ORIGINAL }),
      ],
      ["spec.resources.limits", spec({ resources: { limits: { storage: "4Gi" } } }), LABELLED],
      ["spec.resources.requests.storage", spec(storage("1Gi")), spec(storage("2048Mi"))],
    ],
  ],
  [
    "v1",
    "PersistentVolume",
    VOLUME,
    [
      ["spec.volumeMode", spec({ volumeMode: "Block" }), LARGER, spec({ hostPath: { path: "/a" } })],
      [
        "spec.hostPath",
        spec({ hostPath: { path: "/b" } }),
        spec({ hostPath: { type: "" } }),
        spec({ hostPath: { path: "/a" } }),
      ],
      [
        "spec.local",
        spec({ local: { path: "/b" } }),
        LARGER,
        spec({ local: { path: "/a" }, nodeAffinity: NODE_AFFINITY }),
      ],
      [
        "spec.nfs",
        spec({ nfs: { server: "b" } }),
        spec({ nfs: { readOnly: false } }),
        spec({ nfs: { server: "a", path: "/" } }),
      ],
      [
        "spec.nodeAffinity",
        spec({
          nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: "b", operator: "Exists" }] }] } },
        }),
        LARGER,
        spec({ local: { path: "/a" }, nodeAffinity: NODE_AFFINITY }),
      ],
      ...Object.entries({ awsElasticBlockStore: "volumeID", gcePersistentDisk: "pdName" }).map(([source, id]) => [
        `spec.${source}`,
        spec({ [source]: { [id]: "b" } }),
        LARGER,
        spec({ [source]: { [id]: "a" } }),
      ]),
      ...Object.entries({
        driver: "b",
        volumeHandle: "b",
        volumeAttributes: { a: "b" },
        fsType: "xfs",
        readOnly: true,
        controllerPublishSecretRef: SECRET_REF,
        nodeStageSecretRef: SECRET_REF,
        nodePublishSecretRef: SECRET_REF,
        nodeExpandSecretRef: SECRET_REF,
      }).map(([field, value]) => [
        `spec.csi.${field}`,
        spec({ csi: { [field]: value } }),
        spec({ csi: { controllerExpandSecretRef: { namespace: "a", name: "a" } } }),
        spec({ csi: { driver: "a", volumeHandle: "a" } }),
      ]),
    ],
  ],
  [
    "v1",
    "default/Service",
    spec({ selector: { app: "a" }, ports: [{ port: 80 }] }),
    [
      ["spec.clusterIP", spec({ clusterIP: "None" }), spec({ type: "NodePort" })],
      ["spec.clusterIP", spec({ clusterIP: "10.96.0.11" }), spec({ clusterIP: "" }), spec({ clusterIP: "10.96.0.10" })],
      [
        "spec.clusterIP",
        spec({ clusterIP: "10.96.0.12" }),
        spec({ clusterIP: undefined, type: "ExternalName", externalName: "a" }),
        spec({ clusterIP: "None" }),
      ],
      [
        "spec.loadBalancerClass",
        spec({ loadBalancerClass: "b" }),
        spec({ type: "ClusterIP", loadBalancerClass: undefined }),
        spec({ type: "LoadBalancer", loadBalancerClass: "a" }),
      ],
    ],
  ],
  [
    "v1",
    "default/Pod",
    spec(pod({}, { serviceAccountName: "a" }).spec),
    Object.entries({
      containers: pod({ args: ["b"] }).spec.containers,
      initContainers: [{ name: "b", image: "app:1" }],
      volumes: [{ name: "b", configMap: { name: "b" } }],
      restartPolicy: "Never",
      securityContext: { runAsUser: 1 },
      hostNetwork: true,
      serviceAccountName: "b",
    }).map(([field, value]) => [`spec.${field}`, spec({ [field]: value }), spec(pod({ image: "app:2" }).spec)]),
  ],
  [
    "discovery.k8s.io/v1",
    "default/EndpointSlice",
    { addressType: "IPv4" },
    [["addressType", { addressType: "IPv6" }, LABELLED]],
  ],
  [
    "v1",
    "kube-public/ResourceQuota",
    spec({ hard: { pods: 1 } }),
    [["spec.scopes", spec({ scopes: ["BestEffort"] }), spec({ hard: { pods: 2 } })]],
  ],
  [
    "v1",
    "default/ConfigMap",
    { immutable: true, data: { a: "1" } },
    [
      ["immutable", { immutable: false }, LABELLED],
      ["data", { data: { b: "" } }, LABELLED],
      ["binaryData", { binaryData: { b: "AA==" } }, LABELLED],
    ],
  ],
  [
    "v1",
    "default/Secret",
    { stringData: { a: "1" } },
    [
      ["immutable", { immutable: undefined }, LABELLED, { immutable: true }],
      ["data", { stringData: { a: "2" } }, { stringData: undefined, data: { a: "MQ==" } }, { immutable: true }],
      ["type", { type: "example.org/other" }, { type: "Opaque", immutable: true, stringData: { a: "2" } }],
    ],
  ],
  [`${RBAC}/v1`, "default/RoleBinding", role("view"), [ROLE_CASE]],
  [`${RBAC}/v1`, "ClusterRoleBinding", role("view"), [ROLE_CASE]],
  [
    STORAGE,
    "StorageClass",
    { provisioner: "a" },
    [
      ["parameters", { parameters: { a: "b" } }, { allowVolumeExpansion: true }],
      ["provisioner", { provisioner: "b" }, { mountOptions: ["ro"] }],
      ["reclaimPolicy", { reclaimPolicy: "Retain" }, { reclaimPolicy: "Delete" }],
      ["volumeBindingMode", { volumeBindingMode: "WaitForFirstConsumer" }, { volumeBindingMode: "Immediate" }],
    ],
  ],
  [
    STORAGE,
    "CSIDriver",
    spec({}),
    [
      ["spec.attachRequired", spec({ attachRequired: false }), spec({ attachRequired: true, podInfoOnMount: true })],
      [
        "spec.volumeLifecycleModes",
        spec({ volumeLifecycleModes: ["Ephemeral"] }),
        spec({ volumeLifecycleModes: ["Persistent"] }),
      ],
    ],
  ],
  [
    "scheduling.k8s.io/v1",
    "PriorityClass",
    { value: 1 },
    [
      ["value", { value: 2 }, { description: "Other." }],
      ["preemptionPolicy", { preemptionPolicy: "Never" }, { preemptionPolicy: "PreemptLowerPriority" }],
    ],
  ],
  [
    "networking.k8s.io/v1",
    "IngressClass",
    spec({ controller: "example.org/a" }),
    [["spec.controller", spec({ controller: "example.org/b" }), spec({ parameters: { kind: "A", name: "a" } })]],
  ],
  [
    "node.k8s.io/v1",
    "RuntimeClass",
    { handler: "a" },
    [["handler", { handler: "b" }, { scheduling: { nodeSelector: { a: "b" } } }]],
  ],
  [
    "apiextensions.k8s.io/v1",
    "CustomResourceDefinition",
    CRD,
    [["spec.scope", spec({ scope: "Cluster" }), spec({ names: { shortNames: ["th"] } })]],
  ],
];

export const IMMUTABLE_CASES = TABLE.flatMap(([apiVersion, place, fields, rows]) =>
  rows.map(([field, refused, taken, beforehand = {}], index) => {
    const kind = place.split("/").at(-1);
    const live = [fields, beforehand].reduce(
      mergeFields,
      manifest(apiVersion, kind, place.replace(kind, `case-${index}`)),
    );
    const versions = { live, refused: mergeFields(live, refused), taken: mergeFields(live, taken) };
    return { kind, field, ...JSON.parse(JSON.stringify(versions)) };
  }),
);
