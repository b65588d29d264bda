import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MAX_RENDER_OUTPUT_BYTES,
  locate,
  renderLimits,
  scrubbedEnvironment
} from "./chunk-I565ARNT.js";
import {
  secretRedactor
} from "./chunk-R7IOFCI7.js";
import {
  errorIn,
  redact as redact2,
  runKustomize,
  secretValues,
  writeEntries
} from "./chunk-X5I4KVTZ.js";
import {
  parseBlockYaml,
  splitDocuments
} from "./chunk-XTQ2KON7.js";
import {
  bootstrapOf,
  discoverVariants,
  folderOf,
  instancesIn,
  isLikelyBootstrap,
  isWithin,
  packedFolderOf,
  rootAt,
  searchedFolders,
  yamlFilesIn
} from "./chunk-74XKLP2H.js";
import {
  scratchFolder
} from "./chunk-XSMWLK62.js";
import {
  nameMatcher
} from "./chunk-56UPYRIK.js";
import {
  Assembly,
  MAX_SOURCES_PER_ARTIFACT,
  allParts,
  broken,
  describing,
  foreign,
  joinPath,
  memoryFile,
  readArchive,
  subtree,
  undefinedSource,
  unreachable
} from "./chunk-CSLUE3O4.js";
import {
  cacheFolder
} from "./chunk-DIPJ3TP5.js";
import {
  InvalidChange,
  matchesSelector
} from "./chunk-PI3H2WWU.js";
import {
  configData
} from "./chunk-EDPYEHWQ.js";
import {
  answersHold,
  fullKubeVersion,
  visibleApiVersions
} from "./chunk-FPCS4DWX.js";
import {
  EMPTY_SCHEMA,
  applyOverrides,
  inlinePatches,
  needsSchema,
  overridesOf,
  printJson
} from "./chunk-MSWGLS22.js";
import {
  fetchRemote,
  probePath,
  probeRemote,
  sortedEntries,
  toRenderFailure
} from "./chunk-LQI3M3YA.js";
import {
  MAX_MESSAGE_LENGTH
} from "./chunk-E5U53F64.js";
import {
  redact,
  repositoryName
} from "./chunk-VJHXH6A3.js";
import {
  RenderFailure
} from "./chunk-YMJRZZ3Y.js";
import {
  Kinds,
  typeKey
} from "./chunk-ZSARHIPQ.js";
import {
  openSides
} from "./chunk-Z2J3MBXL.js";
import {
  HOME,
  Plan,
  RESOURCE_SETS_UNREAD,
  RULE_IDS,
  isProtected,
  needsReinstall,
  releaseIdentity
} from "./chunk-7AKPU2Q5.js";
import {
  FLUX_NAMESPACE,
  asStored,
  byInstallOrder,
  hookEvents,
  isHook,
  ownerRefs,
  place,
  rootExists,
  rootPath,
  scopesHold,
  selfManagingUnit,
  syntheticRoot,
  withFinalizer
} from "./chunk-W6IPGL2K.js";
import {
  sourceOf
} from "./chunk-2C4HDZFO.js";
import {
  CRD,
  FLUX_INSTANCE,
  HELM_RELEASE,
  KUSTOMIZATION,
  RESOURCE_SET,
  SECRET,
  SOURCE_GROUP,
  isUnit
} from "./chunk-ORKUVNDJ.js";
import {
  fluxIsAtLeast
} from "./chunk-YM3NFQEI.js";
import {
  matchesMatrix,
  matchesName,
  matchesObject
} from "./chunk-6ZOEIREX.js";
import {
  runProcess
} from "./chunk-HRQQRD57.js";
import {
  MIB
} from "./chunk-TXLP3H3E.js";
import {
  FileTree,
  treePath
} from "./chunk-74OFKGUP.js";
import {
  parseQuantity
} from "./chunk-RKX3247V.js";
import {
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  formatPath,
  suggest
} from "./chunk-FM5PXBFE.js";
import {
  CONFIG_FILE,
  NO_CONFIG,
  loadConfig
} from "./chunk-FTY53APB.js";
import {
  YamlLimitError,
  parseObjects,
  parseYaml,
  toLabels,
  toObjects
} from "./chunk-NP63Z55J.js";
import {
  MAX_COMBINATIONS,
  MAX_VARIANTS
} from "./chunk-VNADRZLH.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  mergeFields,
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  compareText,
  groupBy,
  remember,
  sortedBy,
  uniqueBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  groupOf,
  inNamespace,
  isKind,
  keyOf,
  refKey,
  refOf,
  versionOf,
  withMetadata
} from "./chunk-6HSAKR7D.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";

// src/config/flux-version.ts
import { posix } from "node:path";
var NEWEST_FLUX = "2.9";
var DEFAULT_KUBE_VERSION = "1.34";
var STATED_VERSION = [
  /^# Flux Version: v?(\d+\.\d+\.\d+)/m,
  /app\.kubernetes\.io\/part-of"?: "?flux"?,?\s+"?app\.kubernetes\.io\/version"?: "?v?(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/manifests\/install\?ref=v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux2\/releases\/download\/v(\d+\.\d+\.\d+)/,
  /fluxcd\/flux-manifests\s+ref:\s+tag: "?v(\d+\.\d+\.\d+)/
];
var mentionsByTree = /* @__PURE__ */ new WeakMap();
var statedByFile = /* @__PURE__ */ new Map();
async function detectFluxVersion(tree, { root }) {
  const mentions = await remember(mentionsByTree, tree, () => findMentions(tree));
  const start = root.kind === "path" ? root.path : root.chart;
  const bootstrap = root.kind === "path" ? await bootstrapOf(tree, start) : void 0;
  const own = mentions.filter(({ file }) => file === bootstrap?.file);
  for (let folder = start; ; folder = folderOf(folder)) {
    const near = own.length > 0 ? own : mentions.filter(({ file }) => isWithin(file, folder));
    if (near.length > 0 || folder === "") {
      return new Set(near.map(({ version }) => version)).size === 1 ? near[0]?.version : void 0;
    }
  }
}
async function findMentions(tree) {
  const files = yamlFilesIn(tree, searchedFolders(tree)).filter(isLikelyBootstrap);
  const instances = (await instancesIn(files)).map(({ file, spec }) => ({
    file,
    version: pinnedBy(valueAt(spec, "distribution", "version"))
  }));
  const installers = files.filter(({ path }) => /^(gotk-comp|flux|install|kustomization)/.test(posix.basename(path)));
  const stated = await Promise.all(
    installers.map(async (file) => ({ file: file.path, version: await statedIn(file) }))
  );
  return [...instances, ...stated.filter(({ version }) => version !== void 0)];
}
function statedIn(file) {
  return remember(statedByFile, file.id, async () => {
    const text = (await file.read()).toString("latin1");
    for (const pattern of STATED_VERSION) {
      const version = pattern.exec(text)?.[1];
      if (version) return version;
    }
    return void 0;
  });
}
function pinnedBy(range) {
  if (typeof range !== "string" && typeof range !== "number") return void 0;
  const [, tilde, minor, patch2 = ""] = /^(~?)=?v?(\d+\.\d+)(?:(\.\d+)|\.[x*])?(?:-\w+)?$/.exec(String(range)) ?? [];
  return minor && (tilde ? minor : minor + patch2);
}

// src/cluster/store.ts
var placeOf = ({ namespace = "", name }) => `${namespace} ${name}`;
var ObjectStore = class _ObjectStore {
  shelves = /* @__PURE__ */ new Map();
  knownKinds;
  constructor(objects = []) {
    for (const object of objects) this.put(object);
  }
  get kinds() {
    return this.knownKinds ??= new Kinds(this.list(CRD));
  }
  get(ref) {
    return this.shelves.get(typeKey(ref))?.objects.get(placeOf(ref));
  }
  list(type, namespace) {
    const all = [...this.shelves.get(typeKey(type))?.objects.values() ?? []];
    const wanted = namespace === void 0 ? all : all.filter((object) => object.metadata.namespace === namespace);
    return sortedBy(wanted, (object) => placeOf(object.metadata));
  }
  types() {
    const inUse = [...this.shelves.values()].filter((shelf) => shelf.objects.size > 0);
    return sortedBy(
      inUse.map((shelf) => shelf.type),
      typeKey
    );
  }
  put(object) {
    const { group: group2, kind } = refOf(object);
    const shelf = remember(this.shelves, typeKey({ group: group2, kind }), () => ({
      type: { group: group2, kind },
      objects: /* @__PURE__ */ new Map()
    }));
    shelf.objects.set(placeOf(object.metadata), object);
    if (kind === CRD.kind) this.knownKinds = void 0;
  }
  remove(ref) {
    this.shelves.get(typeKey(ref))?.objects.delete(placeOf(ref));
    if (ref.kind === CRD.kind) this.knownKinds = void 0;
  }
  copy() {
    const copy = new _ObjectStore();
    for (const [key, { type, objects }] of this.shelves) copy.shelves.set(key, { type, objects: new Map(objects) });
    copy.knownKinds = this.knownKinds;
    return copy;
  }
};

// src/rehearsal/limits.ts
var MAX_UNIT_DEPTH = 32;
var MAX_UNITS = 5e3;
var MAX_RENDERS_PER_UNIT = 25;
var MAX_SETTLING_ROUNDS = 2;
var isLarge = ({ chart }) => (chart?.bytes ?? 0) >= MIB / 2;

// src/cluster/immutable.ts
import { isDeepStrictEqual } from "node:util";

// src/kube/defaults.ts
var under = (prefix, defaults) => Object.fromEntries(Object.entries(defaults).map(([path, value]) => [`${prefix}.${path}`, value]));
var underEach = (prefixes, defaults) => Object.fromEntries(prefixes.flatMap((prefix) => Object.entries(under(prefix, defaults))));
function pullPolicy(container) {
  const image = textAt(container, "image") ?? "";
  return /:latest(@|$)/.test(image) || !/[:@][^/]*$/.test(image) ? "Always" : "IfNotPresent";
}
var HTTP_GET = { "httpGet.path": "/", "httpGet.scheme": "HTTP" };
var PROBE = { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3, ...HTTP_GET };
var CONTAINER = {
  imagePullPolicy: pullPolicy,
  resources: {},
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  "ports.[].protocol": "TCP",
  "env.[].valueFrom.fieldRef.apiVersion": "v1",
  "env.[].valueFrom.resourceFieldRef.divisor": "0",
  ...underEach(["livenessProbe", "readinessProbe", "startupProbe"], PROBE),
  ...underEach(["lifecycle.postStart", "lifecycle.preStop"], HTTP_GET)
};
var POD = {
  dnsPolicy: "ClusterFirst",
  restartPolicy: "Always",
  schedulerName: "default-scheduler",
  securityContext: {},
  terminationGracePeriodSeconds: 30,
  serviceAccountName: (pod) => pod.serviceAccount,
  serviceAccount: (pod) => pod.serviceAccountName,
  ...underEach(["containers.[]", "initContainers.[]"], CONTAINER),
  ...under("volumes.[]", {
    ...underEach(["configMap", "secret", "projected", "downwardAPI"], { defaultMode: 420 }),
    ...underEach(["downwardAPI", "projected.sources.[].downwardAPI"], { "items.[].fieldRef.apiVersion": "v1" }),
    "projected.sources.[].serviceAccountToken.expirationSeconds": 3600,
    "ephemeral.volumeClaimTemplate.spec.volumeMode": "Filesystem",
    "hostPath.type": ""
  })
};
var TEMPLATE = under("template.spec", POD);
var rollingOnly = (value) => (strategy) => strategy.type === "RollingUpdate" ? value : void 0;
var RBAC_GROUP = "rbac.authorization.k8s.io";
var BINDING = {
  "roleRef.apiGroup": RBAC_GROUP,
  "subjects.[].apiGroup": (subject) => subject.kind === "ServiceAccount" ? void 0 : RBAC_GROUP
};
var DEFAULTS = {
  "Pod.": under("spec", { ...POD, enableServiceLinks: true }),
  "Deployment.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    progressDeadlineSeconds: 600,
    strategy: {},
    "strategy.type": "RollingUpdate",
    "strategy.rollingUpdate": rollingOnly({}),
    ...under("strategy.rollingUpdate", { maxSurge: "25%", maxUnavailable: "25%" }),
    ...TEMPLATE
  }),
  "ReplicaSet.apps": under("spec", { replicas: 1, ...TEMPLATE }),
  "DaemonSet.apps": under("spec", {
    revisionHistoryLimit: 10,
    updateStrategy: {},
    "updateStrategy.type": "RollingUpdate",
    "updateStrategy.rollingUpdate": rollingOnly({}),
    ...under("updateStrategy.rollingUpdate", { maxSurge: 0, maxUnavailable: 1 }),
    ...TEMPLATE
  }),
  "StatefulSet.apps": under("spec", {
    replicas: 1,
    revisionHistoryLimit: 10,
    podManagementPolicy: "OrderedReady",
    updateStrategy: { type: "RollingUpdate", rollingUpdate: { partition: 0 } },
    persistentVolumeClaimRetentionPolicy: {},
    ...under("persistentVolumeClaimRetentionPolicy", { whenDeleted: "Retain", whenScaled: "Retain" }),
    "volumeClaimTemplates.[].spec.volumeMode": "Filesystem",
    ...TEMPLATE
  }),
  "Job.batch": under("spec", {
    completions: (job) => job.parallelism === void 0 ? 1 : void 0,
    parallelism: 1,
    backoffLimit: 6,
    completionMode: "NonIndexed",
    suspend: false,
    ...TEMPLATE
  }),
  "CronJob.batch": under("spec", {
    concurrencyPolicy: "Allow",
    suspend: false,
    successfulJobsHistoryLimit: 3,
    failedJobsHistoryLimit: 1,
    ...under("jobTemplate.spec", TEMPLATE)
  }),
  "Service.": under("spec", {
    type: "ClusterIP",
    sessionAffinity: "None",
    "ports.[].protocol": "TCP",
    "ports.[].targetPort": (port) => port.port
  }),
  "Secret.": { type: "Opaque" },
  "Namespace.": { spec: {}, "spec.finalizers": ["kubernetes"] },
  "PersistentVolumeClaim.": { "spec.volumeMode": "Filesystem" },
  "PersistentVolume.": under("spec", {
    volumeMode: "Filesystem",
    persistentVolumeReclaimPolicy: "Retain",
    "hostPath.type": ""
  }),
  "StorageClass.storage.k8s.io": { reclaimPolicy: "Delete", volumeBindingMode: "Immediate" },
  "CSIDriver.storage.k8s.io": under("spec", { attachRequired: true, volumeLifecycleModes: ["Persistent"] }),
  "PriorityClass.scheduling.k8s.io": { preemptionPolicy: "PreemptLowerPriority" },
  [`RoleBinding.${RBAC_GROUP}`]: BINDING,
  [`ClusterRoleBinding.${RBAC_GROUP}`]: BINDING,
  "Kustomization.kustomize.toolkit.fluxcd.io": { "spec.force": false },
  "HelmRelease.helm.toolkit.fluxcd.io": under("spec.chart.spec", { version: "*", reconcileStrategy: "ChartVersion" })
};
function fill(value, [step = "", ...rest], fallback) {
  if (step === "[]") return Array.isArray(value) ? value.map((item) => fill(item, rest, fallback)) : value;
  if (!isFields(value)) return value;
  const present = value[step] ?? "";
  if (rest.length > 0) return present === "" ? value : { ...value, [step]: fill(present, rest, fallback) };
  if (present !== "") return value;
  const filled = typeof fallback === "function" ? fallback(value) : fallback;
  return filled === void 0 ? value : { ...value, [step]: filled };
}
function withDefaults(object) {
  const defaults = Object.entries(DEFAULTS[`${object.kind}.${groupOf(object.apiVersion)}`] ?? {});
  return defaults.reduce((filled, [path, value]) => fill(filled, path.split("."), value), object);
}

// src/cluster/immutable.ts
var MAX_SHOWN_LENGTH = 80;
var always = () => true;
var whenBothSet = (from, to) => from !== void 0 && to !== void 0;
var whenFrozen = (_from, _to, live) => flagAt(live, "immutable");
var whenShrinking = (from, to) => {
  const [before, after] = [from, to].map(toQuantity);
  return before !== void 0 && after !== void 0 && after < before;
};
var isExternalName = (service) => textAt(service, "spec", "type") === "ExternalName";
var whenAddressMoves = (from, to, live, desired) => !isExternalName(live) && !isExternalName(desired) && to !== void 0 && (from !== void 0 || to === "None");
var unlessSuspended = (from, to, live) => {
  const images = (template) => listAt(template, "spec", "containers").map((one) => textAt(one, "image"));
  return !flagAt(live, "spec", "suspend") || differs(images(from), images(to));
};
var fields = (refuses, ...paths) => Object.fromEntries(paths.map((path) => [path, refuses]));
var WORKLOAD = fields(whenBothSet, "spec.selector");
var BINDING2 = fields(whenBothSet, "roleRef");
var IMMUTABLE = {
  "Deployment.apps": WORKLOAD,
  "DaemonSet.apps": WORKLOAD,
  "ReplicaSet.apps": WORKLOAD,
  "StatefulSet.apps": {
    ...WORKLOAD,
    ...fields(always, "spec.volumeClaimTemplates", "spec.serviceName", "spec.podManagementPolicy")
  },
  "Job.batch": {
    ...WORKLOAD,
    "spec.template": unlessSuspended,
    "spec.completions": (_from, _to, live) => textAt(live, "spec", "completionMode") !== "Indexed",
    "spec.completionMode": always
  },
  "PersistentVolumeClaim.": {
    ...fields(whenBothSet, "spec.storageClassName", "spec.volumeName", "spec.accessModes"),
    ...fields(always, "spec.volumeMode", "spec.selector"),
    "spec.resources.requests.storage": whenShrinking
  },
  "PersistentVolume.": {
    ...fields(always, "spec.volumeMode", "spec.hostPath", "spec.local", "spec.nfs"),
    ...fields(always, "spec.csi.driver", "spec.csi.volumeHandle", "spec.csi.volumeAttributes")
  },
  "Service.": { "spec.clusterIP": whenAddressMoves },
  "ConfigMap.": fields(whenFrozen, "immutable", "data", "binaryData"),
  "Secret.": { ...fields(whenFrozen, "immutable", "data"), type: always },
  "RoleBinding.rbac.authorization.k8s.io": BINDING2,
  "ClusterRoleBinding.rbac.authorization.k8s.io": BINDING2,
  "StorageClass.storage.k8s.io": fields(always, "parameters", "provisioner", "reclaimPolicy", "volumeBindingMode"),
  "CSIDriver.storage.k8s.io": fields(always, "spec.attachRequired", "spec.volumeLifecycleModes"),
  "PriorityClass.scheduling.k8s.io": fields(always, "value", "preemptionPolicy"),
  "IngressClass.networking.k8s.io": fields(whenBothSet, "spec.controller"),
  "RuntimeClass.node.k8s.io": fields(whenBothSet, "handler"),
  "CustomResourceDefinition.apiextensions.k8s.io": fields(whenBothSet, "spec.scope")
};
function immutableChanges(live, desired) {
  const rules = Object.entries(IMMUTABLE[typeKey(refOf(live))] ?? {});
  const read = (object, field) => valueAt(object, ...field.split("."));
  if (rules.length === 0 || isDeepStrictEqual(live, desired)) return [];
  const [before, after] = [live, desired].map((object) => withDefaults(asStored(object)));
  return rules.flatMap(([field, refuses]) => {
    const [from, to] = [read(before, field) ?? void 0, read(after, field) ?? void 0];
    const holdsData = /^(binaryD|d)ata$/.test(field);
    const changed = holdsData ? dataDiffers(from, to, live.kind === "Secret") : differs(from, to, field);
    if (!changed || !refuses(from, to, before, after)) return [];
    return holdsData || field === "spec.template" ? { field } : { field, ...shown(from, to) };
  });
}
function toQuantity(value) {
  return typeof value === "string" || typeof value === "number" ? parseQuantity(String(value)) : void 0;
}
var ZEROS = /* @__PURE__ */ new Set([0, "", false]);
var POINTERS = /(^|\.)(runAs(User|Group|NonRoot)|fsGroup|privileged|allowPrivilegeEscalation|readOnlyRootFilesystem|automountServiceAccountToken|enableServiceLinks)$/;
function isZero(value, path) {
  if (value === void 0 || value === null) return true;
  if (typeof value !== "object") return ZEROS.has(value) && !POINTERS.test(path);
  return Object.entries(value).every(([key, item]) => isZero(item, key));
}
var UNCOMPARED = /\.(creationTimestamp|status)$|^spec\.volumeClaimTemplates\.\d+\.(apiVersion|kind)$/;
var QUANTITIES = /\.(requests|limits|overhead)\.|\.(sizeLimit|divisor)$/;
function differs(a, b, path = "") {
  if (UNCOMPARED.test(path) || [a, b].some((side) => typeof side === "string" && holdsUnknown(side))) return false;
  if (isZero(a, path) && isZero(b, path)) return false;
  if ([a, b].some((side) => typeof side === "object" && side !== null)) {
    const keys = [...new Set([a, b].flatMap((side) => Object.keys(typeof side === "object" ? side ?? {} : {})))];
    return !holdsUnknown(keys) && keys.some((key) => differs(valueAt(a, key), valueAt(b, key), `${path}.${key}`));
  }
  if (QUANTITIES.test(path)) return toQuantity(a) !== toQuantity(b);
  return String(a) !== String(b);
}
function dataDiffers(from, to, encoded) {
  const [a, b] = [fieldsAt(from), fieldsAt(to)];
  const plain = (value) => encoded && typeof value === "string" && !holdsUnknown(value) ? Buffer.from(value, "base64").toString("latin1") : value;
  const keys = Object.keys({ ...a, ...b });
  return !holdsUnknown(keys) && keys.some((key) => Object.hasOwn(a, key) !== Object.hasOwn(b, key) || differs(plain(a[key]), plain(b[key])));
}
function shown(...values) {
  const [from = "", to = ""] = values.map(
    (value) => typeof value === "string" ? value : value === void 0 ? "unset" : JSON.stringify(value)
  );
  return Math.max(from.length, to.length) > MAX_SHOWN_LENGTH ? {} : { from, to };
}

// src/cluster/builtin-roles.ts
var READ = ["get", "list", "watch"];
var WRITE = ["create", "delete", "deletecollection", "patch", "update"];
var grant = (verbs, resourcesByGroup) => Object.entries(resourcesByGroup).map(([group2, resources]) => ({
  apiGroups: [group2],
  resources: resources.split(/\s+/),
  verbs
}));
var EVERYDAY = {
  "": "configmaps events persistentvolumeclaims pods replicationcontrollers replicationcontrollers/scale serviceaccounts services",
  apps: "daemonsets deployments deployments/scale replicasets replicasets/scale statefulsets statefulsets/scale",
  autoscaling: "horizontalpodautoscalers",
  batch: "cronjobs jobs",
  policy: "poddisruptionbudgets",
  "networking.k8s.io": "ingresses networkpolicies",
  "resource.k8s.io": "resourceclaims resourceclaimtemplates"
};
var VIEW = [
  ...grant(READ, EVERYDAY),
  ...grant(READ, {
    "": "bindings endpoints limitranges namespaces pods/log resourcequotas",
    apps: "controllerrevisions",
    "discovery.k8s.io": "endpointslices"
  })
];
var EDIT = [
  ...VIEW,
  ...grant(WRITE, EVERYDAY),
  ...grant([...READ, ...WRITE], { "": "secrets pods/exec", "coordination.k8s.io": "leases" })
];
var ADMIN = [...EDIT, ...grant([...READ, ...WRITE], { "rbac.authorization.k8s.io": "roles rolebindings" })];
var BUILT_IN_ROLES = /* @__PURE__ */ new Map([
  ["cluster-admin", { rules: grant(["*"], { "*": "*" }), aggregates: [] }],
  ["admin", { rules: ADMIN, aggregates: ["admin", "edit", "view"] }],
  ["edit", { rules: EDIT, aggregates: ["edit", "view"] }],
  ["view", { rules: VIEW, aggregates: ["view"] }]
]);
var FLUX_RESOURCES = Object.fromEntries(
  ["kustomize", "helm", "source", "notification", "image"].map((part) => [`${part}.toolkit.fluxcd.io`, "*"])
);
var FLUX_AGGREGATES = /* @__PURE__ */ new Map([
  ["view", grant(READ, FLUX_RESOURCES)],
  ["edit", grant(WRITE, FLUX_RESOURCES)]
]);

// src/cluster/rbac.ts
var group = "rbac.authorization.k8s.io";
var ROLE = { group, kind: "Role" };
var CLUSTER_ROLE = { group, kind: "ClusterRole" };
var ROLE_BINDING = { group, kind: "RoleBinding" };
var CLUSTER_ROLE_BINDING = { group, kind: "ClusterRoleBinding" };
function authorize(cluster, user, verb, target) {
  if (user.groups.includes("system:masters")) return true;
  const namespace = target.group === "" && target.resource === "namespaces" ? target.name : target.namespace;
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...namespace ? cluster.list(ROLE_BINDING, namespace) : []];
  const roles = bindings.filter((binding) => binds(binding, user)).map((binding) => boundRules(cluster, binding));
  if (roles.some((rules) => rules?.some((rule) => allows(rule, verb, target)))) return true;
  return roles.includes(void 0) ? "unknown" : false;
}
function binds(binding, user) {
  return listAt(binding, "subjects").some((subject) => {
    const name = textAt(subject, "name") ?? "";
    const namespace = textAt(subject, "namespace") ?? binding.metadata.namespace ?? "";
    switch (textAt(subject, "kind")) {
      case "ServiceAccount":
        return user.username === `system:serviceaccount:${namespace}:${name}`;
      case "User":
        return user.username === name;
      case "Group":
        return user.groups.includes(name);
      default:
        return false;
    }
  });
}
function boundRules(cluster, binding) {
  const name = textAt(binding, "roleRef", "name") ?? "";
  if (textAt(binding, "roleRef", "kind") === "ClusterRole") return clusterRoleRules(cluster, name, /* @__PURE__ */ new Set());
  const role = cluster.get({ ...ROLE, namespace: binding.metadata.namespace, name });
  return role && listAt(role, "rules");
}
function clusterRoleRules(cluster, name, seen) {
  if (seen.has(name)) return [];
  seen.add(name);
  const aggregated = (selectors2) => cluster.list(CLUSTER_ROLE).filter((role2) => selectors2.some((selector) => matchesSelector(selector, role2.metadata.labels))).flatMap((role2) => clusterRoleRules(cluster, role2.metadata.name, seen) ?? []);
  const builtIn = BUILT_IN_ROLES.get(name);
  if (builtIn) {
    const selectors2 = builtIn.aggregates.map((role2) => ({
      matchLabels: { [`${group}/aggregate-to-${role2}`]: "true" }
    }));
    const ofFlux = rendersFluxRoles(cluster) ? [] : builtIn.aggregates.flatMap((to) => FLUX_AGGREGATES.get(to) ?? []);
    return [...builtIn.rules, ...ofFlux, ...aggregated(selectors2)];
  }
  const role = cluster.get({ ...CLUSTER_ROLE, name });
  if (!role) return void 0;
  const selectors = listAt(role, "aggregationRule", "clusterRoleSelectors");
  return selectors.length > 0 ? aggregated(selectors) : listAt(role, "rules");
}
function rendersFluxRoles(cluster) {
  return cluster.list(CLUSTER_ROLE).some((role) => /^flux-(edit|view)\b/.test(role.metadata.name));
}
function allows(rule, verb, target) {
  const lists = (field, ...wanted) => textsAt(rule, field).some((entry) => entry === "*" || wanted.includes(entry));
  const names = textsAt(rule, "resourceNames");
  return lists("verbs", verb) && lists("apiGroups", target.group) && lists("resources", target.resource, target.resource.replace(/^.*\//, "*/")) && (names.length === 0 || names.includes(target.name ?? ""));
}

// src/cluster/cluster.ts
var DELETION_TIME = "2000-01-01T00:00:00Z";
var success = (objects, verdict) => ({
  ok: true,
  objects,
  doubts: verdict?.doubts ?? []
});
var refusal = (reason, message) => ({ ok: false, reason, message, denials: [] });
var Cluster = class {
  constructor(store2, behaviour = {}) {
    this.store = store2;
    this.behaviour = behaviour;
  }
  store;
  behaviour;
  get kinds() {
    return this.store.kinds;
  }
  /** What the kubelet and the controllers see, with no request and no RBAC. */
  get view() {
    return this.store;
  }
  /** Whether RBAC grants the verb; "unknown" when it hangs on a role that was not rendered. */
  can(user, verb, target) {
    return authorize(this.store, user, verb, { ...target, resource: this.resourceOf(target) });
  }
  async request(caller, request) {
    const target = targetOf(request);
    const allowed = caller.limited ? this.can(caller.user, request.verb, target) : true;
    let response = allowed ? await this.answer(caller, request) : this.forbid(caller.user, request.verb, target);
    if (allowed === "unknown" && response.ok) {
      const message = `a role bound to ${caller.user.username} was not rendered; add it to "existing"`;
      response = { ...response, doubts: [...response.doubts, { guard: "RBAC", message }] };
    }
    this.behaviour.observe?.(caller, request, response);
    const [object] = response.ok ? response.objects : [];
    if (object && request.verb !== "get" && request.verb !== "list" && !request.dryRun) {
      await this.commit(caller, request, object);
    }
    return response;
  }
  /** Gives the controllers another try at an object in Terminating. */
  async finalize(object, caller) {
    const free = await this.behaviour.finalize?.(object, caller) ?? listAt(object.metadata, "finalizers").length === 0;
    if (free) this.store.remove(refOf(object));
  }
  async answer(caller, request) {
    if (request.verb === "list") return success(this.store.list(request.type, request.namespace));
    const ref = request.verb === "create" ? refOf(request.object) : request.ref;
    const live = this.store.get(ref);
    if (request.verb === "create") {
      if (live) return refusal("AlreadyExists", `${this.resourceName(ref)} "${ref.name}" already exists`);
      return this.admit(caller, request, asStored(request.object), null);
    }
    if (!live) return refusal("NotFound", `${this.resourceName(ref)} "${ref.name}" not found`);
    if (request.verb === "get") return success([live]);
    if (request.verb === "delete") return this.admit(caller, request, null, live);
    try {
      const changed = asStored(request.change(live));
      const [frozen] = immutableChanges(live, changed);
      if (frozen) throw new InvalidChange(`${frozen.field}: field is immutable`);
      return await this.admit(caller, request, changed, live);
    } catch (error) {
      if (error instanceof InvalidChange) return refusal("Invalid", error.message);
      throw error;
    }
  }
  async admit(caller, request, object, oldObject) {
    const subject = object ?? oldObject;
    const ref = refOf(subject);
    const verdict = await this.behaviour.admit?.(
      {
        operation: !object ? "DELETE" : oldObject ? "UPDATE" : "CREATE",
        ref,
        resource: this.kinds.describe(ref, versionOf(subject.apiVersion)),
        object,
        oldObject,
        user: caller.user,
        collection: request.verb === "delete" && request.collection,
        dryRun: request.dryRun
      },
      caller
    );
    const [denial] = verdict?.denials ?? [];
    if (!verdict || !denial) return success([subject], verdict);
    return { ...refusal("Denied", `${denial.guard} denied the request: ${denial.message}`), denials: verdict.denials };
  }
  async commit(caller, request, object) {
    const stored = request.verb === "delete" ? { ...object, metadata: { ...object.metadata, deletionTimestamp: DELETION_TIME } } : object;
    this.store.put(stored);
    if (stored.metadata.deletionTimestamp) await this.finalize(stored, caller);
    await this.behaviour.written?.(caller, refOf(stored));
  }
  forbid(user, verb, target) {
    const subject = this.resourceName(target) + (target.name ? ` "${target.name}"` : "");
    const resource = `resource "${this.resourceOf(target)}" in API group "${target.group}"`;
    const scope = target.namespace ? `in the namespace "${target.namespace}"` : "at the cluster scope";
    return refusal("Forbidden", `${subject} is forbidden: User "${user.username}" cannot ${verb} ${resource} ${scope}`);
  }
  resourceOf(target) {
    return this.kinds.describe(target).plural + (target.subresource ? `/${target.subresource}` : "");
  }
  resourceName(type) {
    const { plural } = this.kinds.describe(type);
    return type.group ? `${plural}.${type.group}` : plural;
  }
};
function targetOf(request) {
  if (request.verb === "list") return { ...request.type, namespace: request.namespace, name: request.name };
  if (request.verb === "create") return { ...refOf(request.object), name: void 0 };
  return "subresource" in request ? { ...request.ref, subresource: request.subresource } : request.ref;
}

// src/rehearsal/sites.ts
function siteOf(unit) {
  const name = ["secretRef", "configMapRef"].map((field) => textAt(unit, "spec", "kubeConfig", field, "name"));
  const chosen = name.find((candidate) => candidate !== void 0);
  return chosen === void 0 ? HOME : `${unit.metadata.namespace ?? ""}/${chosen}`;
}
function liveStore(site, home, units, inventories = true) {
  const all = [...units];
  if (site !== HOME) {
    return new ObjectStore(all.filter((unit) => unit.site === site).flatMap((u) => [...u.leftovers, ...u.objects]));
  }
  const store2 = home.copy();
  if (!inventories) return store2;
  for (const { ref, objects, rendering } of all) {
    const live = store2.get(ref);
    if (!live || !rendering || !isKind(ref, KUSTOMIZATION)) continue;
    store2.put({
      ...live,
      status: { ...fieldsAt(live, "status"), inventory: { entries: objects.map(inventoryEntry) } }
    });
  }
  return store2;
}
function inventoryEntry({ apiVersion, kind, metadata: { namespace = "", name } }) {
  return { id: [namespace, name.replaceAll(":", "__"), groupOf(apiVersion), kind].join("_"), v: versionOf(apiVersion) };
}

// src/rehearsal/lookups.ts
var LookupClusters = class {
  constructor(soFar, base) {
    this.soFar = soFar;
    this.base = base;
  }
  soFar;
  base;
  bySite = /* @__PURE__ */ new Map();
  clusterFor(unit) {
    const site = siteOf(unit);
    const before = this.base?.units.get(keyOf(unit));
    if (before?.rendering?.lookups?.length && before.site === site) return new Cluster(this.storeAt(site, before));
    return remember(this.bySite, site, () => new Cluster(this.storeAt(site)));
  }
  /** At the head, `lookup` also finds what the change removes: deletes come last. */
  storeAt(site, before) {
    const { base, soFar } = this;
    const store2 = liveStore(site, (base ?? soFar).store, (base ?? soFar).units.values());
    if (!base) return store2;
    if (before) repeatAnswers(store2, before);
    for (const plan of soFar.units.values()) {
      const applied = plan.site === site && !plan.rendering?.release;
      if (!applied || plan.objects === base.units.get(plan.key)?.objects) continue;
      for (const object of plan.objects) {
        const status = store2.get(refOf(object))?.status;
        store2.put(status === void 0 ? object : { ...object, status });
      }
    }
    return store2;
  }
};
function repeatAnswers(store2, { rendering, seen }) {
  if (!seen) return;
  for (const question of rendering?.lookups ?? []) {
    for (const object of answerTo(question, store2)) store2.remove(refOf(object));
    for (const object of answerTo(question, seen.view)) store2.put(object);
  }
}
function answerTo({ name, ...question }, view) {
  if (name === void 0) return view.list(question, question.namespace);
  const object = view.get({ ...question, name });
  return object ? [object] : [];
}

// src/render/cached-yaml.ts
var parsedByCache = /* @__PURE__ */ new WeakMap();
function cachedYamlParser(cache) {
  const parsed2 = remember(parsedByCache, cache, () => /* @__PURE__ */ new Map());
  return (text, file) => {
    const json = remember(parsed2, text, () => {
      const key = `yaml ${text}`;
      const kept = cache.read(key);
      const found = kept ?? JSON.stringify([parseYaml(text, file)]);
      if (kept === void 0) cache.write(key, found);
      return found;
    });
    return JSON.parse(json)[0] ?? void 0;
  };
}

// src/render/helm/chart.ts
import { posix as posix3 } from "node:path";

// src/render/helm/chart-facts.ts
import { posix as posix2 } from "node:path";

// src/render/helm/chart-files.ts
function outsideRepository(tree) {
  return { tree, repositoryPath: () => void 0 };
}
function below({ artifact, path }, name) {
  return { artifact, path: path === "" ? name : `${path}/${name}` };
}
var idOf = ({ artifact, path }) => artifact.tree.id(path);
var isFile = ({ artifact, path }) => artifact.tree.isFile(path);
var repositoryPathOf = ({ artifact, path }) => artifact.repositoryPath(path);
function brokenAt(place2, reason, line) {
  const file = repositoryPathOf(place2);
  const message = `${(file ?? place2.path) || "."}: ${reason}`;
  return new RenderFailure("broken", message, file ? { location: line ? { file, line } : { file } } : {});
}
async function openChart(chart) {
  if (!isFile(chart)) {
    return { tree: subtree2(chart), repositoryPath: (path) => repositoryPathOf(below(chart, path)) };
  }
  const tree = await readArchive(await chart.artifact.tree.read(chart.path)).catch((error) => {
    throw error instanceof RenderFailure ? brokenAt(chart, error.message) : error;
  });
  const [top = ""] = tree.children("").folders;
  return outsideRepository(subtree2({ artifact: outsideRepository(tree), path: top }));
}
function subtree2({ artifact, path }) {
  const start = path === "" ? 0 : path.length + 1;
  const files = artifact.tree.walk(path).filter((entry) => entry.type === "file");
  return new FileTree(files.map((entry) => moved(entry, entry.path.slice(start))));
}
function moved(entry, path) {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}
async function readMap(file) {
  try {
    const value = parseYaml(decodeText(await file.artifact.tree.read(file.path)), file.path) ?? {};
    if (!isFields(value)) throw brokenAt(file, "must hold a map");
    return value;
  } catch (error) {
    throw error instanceof CheckError && error.location ? brokenAt(file, error.reason, error.location.line) : error;
  }
}

// src/render/helm/limits.ts
var MAX_SUBCHART_DEPTH = 10;
var MAX_CHART_BYTES = 100 * 2 ** 20;
var MAX_OUTPUT_BYTES = 64 * 2 ** 20;
var MAX_PATH_DEPTH = 30;
var MAX_LIST_INDEX = 65536;
var MAX_RENDERS_PER_KEY = 8;
var MAX_MESSAGE_LENGTH2 = 2e3;

// src/render/helm/memory.ts
function perRun() {
  const tables = /* @__PURE__ */ new WeakMap();
  return (services) => remember(tables, services, () => /* @__PURE__ */ new Map());
}
var FORMAT = 1;
function cacheKey(...parts) {
  return digest("helm", FORMAT, parts);
}
var facts = perRun();
function recall(services, inputs, find) {
  const key = cacheKey(inputs);
  return remember(facts(services), key, async () => {
    const known = services.cache.read(key);
    if (known !== void 0) return known;
    const found = await find();
    services.cache.write(key, found);
    return found;
  });
}

// src/render/helm/traits.ts
var NO_TRAITS = {
  looksUp: false,
  asksKinds: [],
  readsAction: false,
  noisy: false,
  foreignSchema: false
};
var call = (names) => new RegExp(String.raw`(?:(?<![\w.$-])|(?<=\\[nt]))(?:${names})(?![\w-])`);
var LOOKUP = call("lookup");
var NOISE = call(
  String.raw`rand[A-Z]\w*|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)(?:WithKey)?|now|ago|uuidv4|htpasswd|bcrypt|encryptAES|shuffle`
);
var MAP_ORDER = call("keys|values");
var ACTION = /IsUpgrade|IsInstall|\.Release(?![.\w])/;
var KIND_QUESTION = /APIVersions(?:\.Has\s+"([\w./-]+)")?/g;
var PLAIN_STRING = /"[^"\\{\n]*"/g;
var FOREIGN_REFERENCE = /"\$(?:ref|dynamicRef|recursiveRef)"\s*:\s*"(?!#)/;
var FOREIGN_DIALECT = /"\$schema"\s*:\s*"(?!https?:\/\/json-schema\.org\/(?:draft-0[467]\/|draft\/20(?:19-09|20-12)\/)?schema#?")/;
var ESCAPED_LETTER = /\\u00(?:24|[4-7])/;
function templateTraits(text) {
  const actions = actionsOf(text);
  const code = actions.join("\n");
  const bare = actions.map((action) => action.includes('\\"') ? action : action.replace(PLAIN_STRING, '""'));
  const asked = Array.from(code.matchAll(KIND_QUESTION), (match) => match[1]);
  return {
    ...NO_TRAITS,
    looksUp: bare.some((action) => LOOKUP.test(action)),
    asksKinds: asked.every((kind) => kind !== void 0) ? asked : "any",
    readsAction: ACTION.test(code),
    noisy: bare.some((action) => NOISE.test(action) || MAP_ORDER.test(action) && !action.includes("sortAlpha"))
  };
}
function schemaTraits(text) {
  return {
    ...NO_TRAITS,
    foreignSchema: [FOREIGN_REFERENCE, FOREIGN_DIALECT, ESCAPED_LETTER].some((r) => r.test(text))
  };
}
function joinTraits(all) {
  const asked = all.map((traits) => traits.asksKinds);
  return {
    looksUp: all.some((traits) => traits.looksUp),
    asksKinds: asked.includes("any") ? "any" : [...new Set(asked.flat())].sort(),
    readsAction: all.some((traits) => traits.readsAction),
    noisy: all.some((traits) => traits.noisy),
    foreignSchema: all.some((traits) => traits.foreignSchema)
  };
}
function actionsOf(text) {
  const actions = [];
  const comment = /-?\s*\/\*/y;
  const token = /"(?:[^"\\\n]|\\.){0,2000}"|`[^`]{0,20000}`|\}\}/g;
  for (let start = text.indexOf("{{"); start >= 0; ) {
    comment.lastIndex = token.lastIndex = start + 2;
    let end;
    if (comment.test(text)) {
      end = text.indexOf("*/", comment.lastIndex);
      if (end < 0) return [...actions, text.slice(start)];
    } else {
      let match = token.exec(text);
      while (match && match[0] !== "}}") match = token.exec(text);
      end = match ? match.index : text.length;
      actions.push(text.slice(start + 2, end));
    }
    start = text.indexOf("{{", end);
  }
  return actions;
}

// src/render/helm/chart-facts.ts
function chartFacts(chart, services) {
  const place2 = chart.artifact.repositoryPath(chart.path);
  return recall(services, ["chart", idOf(chart), place2], () => inspect(chart, 0, { bytes: 0 }));
}
function valuesFileTraits(file, services) {
  return recall(
    services,
    ["values", idOf(file)],
    async () => templateTraits(await file.artifact.tree.readText(file.path))
  );
}
async function inspect(chart, depth, total) {
  if (depth > MAX_SUBCHART_DEPTH) throw brokenAt(chart, `subcharts are nested more than ${MAX_SUBCHART_DEPTH} deep`);
  const root = { artifact: await openChart(chart), path: "" };
  if (!isFile(below(root, "Chart.yaml"))) throw brokenAt(chart, "is not a chart: it has no Chart.yaml");
  const metadata = await readMap(below(root, "Chart.yaml"));
  const name = scalarAt(metadata, "name");
  if (/^\.{0,2}$|[/\\]/.test(name)) throw brokenAt(below(root, "Chart.yaml"), "the chart needs a plain name");
  const own = root.artifact.tree.walk().filter((entry) => !entry.path.startsWith("charts/"));
  const traits = await Promise.all(own.map(async (entry) => traitsOf(entry, await counted(entry, chart, total))));
  const vendored = [];
  for (const path of subchartPaths(root)) {
    const subchart = await inspect(below(root, path), depth + 1, total);
    traits.push(subchart.traits);
    vendored.push([subchart.name, path]);
  }
  const declared = await dependenciesIn(root, "requirements.yaml", "Chart.yaml");
  const locked = await dependenciesIn(root, "Chart.lock", "requirements.lock");
  const absent = (dependency) => !vendored.some(([present]) => present === dependency.name);
  const wanted = declared.flatMap((dependency) => {
    const pins = locked.filter((pin) => pin.name === dependency.name);
    return pins.length > 0 ? pins : [dependency];
  });
  return {
    name,
    version: scalarAt(metadata, "version"),
    traits: joinTraits(traits),
    bytes: total.bytes,
    vendored,
    aliases: declared.flatMap(({ alias, name: name2 }) => alias ? [[alias, name2]] : []),
    missing: wanted.filter(absent).map(({ alias, ...dependency }) => dependency)
  };
}
async function counted(entry, chart, total) {
  const content = await entry.read();
  total.bytes += content.length;
  if (total.bytes > MAX_CHART_BYTES) throw brokenAt(chart, `the chart is larger than ${MAX_CHART_BYTES / 2 ** 20} MiB`);
  return content;
}
function traitsOf({ path }, content) {
  if (path === "values.schema.json") return schemaTraits(decodeText(content));
  const inert = !path.startsWith("templates/") && (/^crds\/|^[^/]*\.md(?:\.gotmpl)?$/i.test(path) || content.includes(0));
  return inert ? NO_TRAITS : templateTraits(decodeText(content));
}
function subchartPaths(root) {
  const { files, folders } = root.artifact.tree.children("charts");
  return [
    ...files.map((file) => file.path).filter((path) => path.endsWith(".tgz")),
    ...folders.filter((folder) => isFile(below(root, `${folder}/Chart.yaml`)))
  ].filter((path) => !/^[._]/.test(posix2.basename(path)));
}
async function dependenciesIn(root, ...names) {
  const file = names.map((name) => below(root, name)).find(isFile);
  return listAt(file && await readMap(file), "dependencies").map((entry) => ({
    name: scalarAt(entry, "name"),
    version: scalarAt(entry, "version") || "*",
    repository: scalarAt(entry, "repository"),
    alias: textAt(entry, "alias")
  }));
}
function scalarAt(root, key) {
  const value = valueAt(root, key);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

// src/render/helm/chart.ts
var Chart = class _Chart {
  constructor(main, added, valuesFiles, traits) {
    this.main = main;
    this.added = added;
    this.valuesFiles = valuesFiles;
    this.traits = traits;
    const parts = [main, ...added];
    this.id = digest(
      parts.map((part) => idOf(part.place)),
      valuesFiles.map(idOf)
    );
    this.name = main.facts.name;
    this.version = main.facts.version;
    this.bytes = parts.reduce((sum, part) => sum + part.facts.bytes, 0);
  }
  main;
  added;
  valuesFiles;
  traits;
  id;
  name;
  version;
  bytes;
  /** Adds each file and folder that the chart is made of to `read`, also when it fails. */
  static async build(place2, valuesFiles, services, read) {
    read.push(place2, ...valuesFiles);
    const main = { place: place2, facts: await chartFacts(place2, services) };
    const found = [];
    for (const dependency of isFile(place2) ? [] : main.facts.missing) {
      const source = await findDependency(dependency, place2, services);
      read.push(source);
      found.push({ place: source, facts: await chartFacts(source, services) });
    }
    const added = uniqueBy(found, (part) => idOf(part.place) ?? "");
    const traits = await Promise.all(valuesFiles.map((file) => valuesFileTraits(file, services)));
    return new _Chart(main, added, valuesFiles, joinTraits([...traits, ...[main, ...added].map((p) => p.facts.traits)]));
  }
  async files() {
    const { tree } = await openChart(this.main.place);
    const files = new Map(tree.walk().map((entry) => [entry.path, entry]));
    for (const [index, { place: place2 }] of this.added.entries()) {
      for (const entry of (await openChart(place2)).tree.walk()) {
        const path = `charts/dependency-${index}/${entry.path}`;
        files.set(path, moved(entry, path));
      }
    }
    const replace = (path, text) => files.set(path, memoryFile(path, Buffer.from(text)));
    if (this.added.length > 0 && tree.isFile(".helmignore")) {
      replace(".helmignore", (await tree.readText(".helmignore")).replace(/^\/?charts(?:\/\**)?[ \t\r]*$/gm, ""));
    }
    const [first, second] = this.valuesFiles;
    if (first && !second) replace("values.yaml", await first.artifact.tree.readText(first.path));
    if (second)
      replace("values.yaml", printJson((await Promise.all(this.valuesFiles.map(readMap))).reduce(mergeFields)));
    return [...files.values()];
  }
  /** Where a file that Helm calls `NAME/templates/...` or `NAME/charts/ALIAS/...` stands in the repository. */
  repositoryPath(helmPath) {
    const [, alias, rest = ""] = /^[^/]+\/(?:charts\/([^/]+)\/)?(.*)$/.exec(helmPath) ?? [];
    const chart = alias === void 0 ? this.main.place : this.subchart(alias);
    const file = chart && below(chart, rest);
    return file && isFile(file) ? repositoryPathOf(file) : void 0;
  }
  /** The file that gives the chart's defaults, if there is just one. */
  defaultsPath() {
    const [first, second] = this.valuesFiles;
    return first ? second ? void 0 : repositoryPathOf(first) : this.repositoryPath(`${this.name}/values.yaml`);
  }
  get place() {
    return this.main.place;
  }
  /** Each subchart under every name that `.Subcharts` may have for it. */
  subcharts() {
    const { aliases, vendored } = this.main.facts;
    const names = [...[...aliases, ...vendored].map(([name]) => name), ...this.added.map(({ facts: facts2 }) => facts2.name)];
    return [...new Set(names)].flatMap((name) => {
      const place2 = this.subchart(name);
      return place2 ? [[name, place2]] : [];
    });
  }
  subchart(alias) {
    const { place: place2, facts: facts2 } = this.main;
    const name = new Map(facts2.aliases).get(alias) ?? alias;
    const vendored = new Map(facts2.vendored).get(name);
    return vendored ? below(place2, vendored) : this.added.find((part) => part.facts.name === name)?.place;
  }
};
async function findDependency(dependency, parent, services) {
  const { name, version, repository } = dependency;
  if (/^(?:https?|oci):\/\//.test(repository)) {
    return { artifact: outsideRepository(await services.sources.chartAt(repository, name, version)), path: "" };
  }
  const fault = (reason) => brokenAt(below(parent, "Chart.yaml"), `the dependency "${name}" ${reason}`);
  if (repository === "") throw fault("is not in charts/ and names no repository");
  if (!repository.startsWith("file://")) {
    throw new RenderFailure("unreachable", `the dependency "${name}" names no https, oci or file repository`, {
      remedy: "give the repository's URL in Chart.yaml, or vendor the dependency in charts/"
    });
  }
  const path = treePath(posix3.join(parent.path || ".", repository.slice("file://".length)));
  if (path === void 0) throw fault("lies outside the chart's source");
  const place2 = { artifact: parent.artifact, path };
  if (idOf(place2) === void 0) throw fault(`is not at ${repository}`);
  const { version: present } = await chartFacts(place2, services);
  if (present !== version && version !== "*") {
    const { default: semver } = await import("./semver-3PPQ6WFV.js");
    const range = semver.validRange(version.replaceAll(",", " "), { loose: true });
    const exact = semver.valid(present, { loose: true });
    if (range && exact && !semver.satisfies(exact, range)) throw fault(`is version ${present}, not ${version}`);
  }
  return place2;
}

// src/render/sources/placement.ts
var REF_FIELDS = ["branch", "tag", "semver", "name", "commit", "digest"];
function placementOf(source, context, remotes) {
  return mappingOf(source, context.sourceMap) ?? (isSelf(source, context, remotes) ? "self" : void 0);
}
function isSelf(source, { cluster, bootstrapSource }, remotes) {
  if (bootstrapSource && refKey(bootstrapSource) === refKey(source)) return true;
  const object = cluster.get(source);
  if (!object) return source.kind === "GitRepository";
  const url = textAt(object, "spec", "url");
  if (url === void 0) return false;
  if (source.kind === "GitRepository" && followsBranch(object) && remotes.has(repositoryName(url))) return true;
  const bootstrap = bootstrapSource?.kind === source.kind ? cluster.get(bootstrapSource) : void 0;
  return bootstrap !== void 0 && repositoryName(textAt(bootstrap, "spec", "url") ?? "") === repositoryName(url) && revisionOf(bootstrap) === revisionOf(object);
}
function doubtAbsence(source, artifact, path, context) {
  const { cluster, bootstrapSource, sourceMap } = context;
  const object = cluster.get(source);
  if (!object || artifact.repositoryPath("") === void 0 || artifact.tree.id(path) !== void 0) return;
  if (source.kind !== "GitRepository" || mappingOf(source, sourceMap) !== void 0) return;
  const bootstrap = bootstrapSource && cluster.get(bootstrapSource);
  const branch = revisionOf(object);
  if (bootstrap ? revisionOf(bootstrap) === branch : /^(main|master|)$/.test(branch)) return;
  const message = `${formatRef(source)} follows the branch "${branch}", and this commit has no "${path}"`;
  throw unreachable(message, "if that branch has files of its own, map the source to a folder under `sources`");
}
function mappingOf(source, sourceMap) {
  return Object.entries(sourceMap).find(([pattern]) => matchesObject(pattern, source))?.[1];
}
function followsBranch(source) {
  const ref = (field) => textAt(source, "spec", "ref", field);
  return !ref("commit") && (ref("name")?.startsWith("refs/heads/") ?? !(ref("semver") ?? ref("tag")));
}
function revisionOf(source) {
  return REF_FIELDS.map((field) => textAt(source, "spec", "ref", field)?.replace(/^refs\/(?:heads|tags)\//, "")).filter((value) => value !== void 0).join(" ");
}

// src/render/helm/chart-source.ts
function chartOrder(unit, context) {
  const spec = valueAt(unit, "spec", "chart", "spec");
  const chartRef = valueAt(unit, "spec", "chartRef");
  if (isFields(spec) === isFields(chartRef)) {
    throw new RenderFailure("broken", "a HelmRelease needs exactly one of spec.chart and spec.chartRef");
  }
  if (isFields(spec)) return orderOf(spec, unit);
  const source = sourceOf2(chartRef, unit, ["OCIRepository", "HelmChart", "ExternalArtifact"]);
  if (source.kind !== "HelmChart") return { source };
  const helmChart = context.cluster.get(source);
  if (helmChart) return orderOf(fieldsAt(helmChart, "spec"), helmChart);
  throw new RenderFailure("unreachable", `nothing defines ${formatRef(source)}`, { remedy: 'add it to "existing"' });
}
function orderOf({ interval, sourceRef, ...spec }, owner) {
  return { source: sourceOf2(sourceRef, owner, ["GitRepository", "HelmRepository", "Bucket"]), spec };
}
function sourceOf2(reference, owner, kinds) {
  const kind = textAt(reference, "kind") ?? "";
  const name = textAt(reference, "name");
  if (name === void 0 || !kinds.includes(kind)) {
    const reason = `the chart's source needs a name and one of the kinds ${kinds.join(", ")}`;
    throw new RenderFailure(holdsUnknown(reference) ? "unreachable" : "broken", reason);
  }
  return { group: SOURCE_GROUP, kind, namespace: textAt(reference, "namespace") ?? owner.metadata.namespace, name };
}
async function findChart({ source, spec }, context, { sources }) {
  if (!spec) {
    const chart2 = soleChart(await sources.artifact(source, context), source);
    return { chart: chart2, valuesFiles: [], waitsForVersion: false };
  }
  const name = textAt(spec, "chart");
  if (name === void 0) throw new RenderFailure("broken", "the chart's spec names no chart");
  const packaged = source.kind === "HelmRepository";
  const version = scalarAt(spec, "version") || "*";
  const files = [textAt(spec, "valuesFile") ?? [], textsAt(spec, "valuesFiles")].flat();
  if (holdsUnknown([name, files, packaged && version])) {
    throw new RenderFailure("unreachable", "the chart is chosen by a variable that is not known offline", {
      remedy: 'add the ConfigMap or Secret that defines it to "existing"'
    });
  }
  const artifact = packaged ? outsideRepository(await sources.repositoryChart(source, name, version, context)) : await sources.artifact(source, context);
  const chart = placeIn(artifact, packaged ? "" : name);
  doubtAbsence(source, artifact, chart.path, context);
  if (idOf(chart) === void 0) throw brokenAt(chart, `there is no such chart in ${formatRef(source)}`);
  const valuesFiles = files.map((file) => placeIn(artifact, file));
  const absent = valuesFiles.find((file) => !isFile(file));
  if (absent && !flagAt(spec, "ignoreMissingValuesFiles")) throw brokenAt(absent, "this values file does not exist");
  const waitsForVersion = !packaged && textAt(spec, "reconcileStrategy") !== "Revision";
  return { chart, valuesFiles: valuesFiles.filter(isFile), waitsForVersion };
}
function placeIn(artifact, written) {
  const path = treePath(written.replace(/^\/+/, ""));
  if (path === void 0) throw new RenderFailure("broken", `the path "${written}" leads out of the chart's source`);
  return { artifact, path };
}
function soleChart(artifact, source) {
  const { tree } = artifact;
  if (tree.isFile("Chart.yaml")) return { artifact, path: "" };
  const { files, folders } = tree.children("");
  const [path, another] = [
    ...folders.filter((folder) => tree.isFile(`${folder}/Chart.yaml`)),
    ...files.map((file) => file.path).filter((file) => file.endsWith(".tgz"))
  ];
  if (path !== void 0 && another === void 0) return { artifact, path };
  throw new RenderFailure("unreachable", `${formatRef(source)} does not hold exactly one chart at its top`, {
    remedy: `map it to the chart's folder in "sources"`,
    identity: tree.id("")
  });
}

// src/render/helm/failure.ts
var SCHEMA = /^values don't meet the specifications/;
var KUBE_VERSION = /^chart requires kubeVersion/;
var AT_RUN_TIME = /^(?:execution error at |template: |YAML parse error on |\S+\/templates\/\S+:\d+)/;
var SYNTAX = /^parse error at /;
var ABOUT_AN_API = /\bCRDs?\b|CustomResource|api ?version|\w\.\w+\/v\d/i;
var TEMPLATE2 = /([\w.-]+(?:\/charts\/[\w.-]+)*\/templates\/[^\s:"')]+)(:(\d+)(?::\d+)?)?/g;
function wordsOf(stderr) {
  const start = stderr.search(/^Error: /m);
  const words = start < 0 ? stderr : stderr.slice(start + "Error: ".length);
  return words.replace("Use --debug flag to render out invalid YAML", "").trim();
}
function isRepeatable(stderr) {
  const words = wordsOf(stderr);
  return [SCHEMA, KUBE_VERSION, AT_RUN_TIME, SYNTAX].some((form) => form.test(words)) && !words.includes("127.0.0.1");
}
async function explainFailure({ error = "", asked }, invocation, redact3) {
  const words = wordsOf(error) || "it gave no reason";
  const message = `helm: ${shorten(inRepositoryTerms(words, invocation, redact3))}`;
  const location = locate2(words, invocation);
  const remedy = await remedyFor(words, asked, invocation);
  return new RenderFailure(remedy ? "unreachable" : "broken", message, { location, remedy });
}
async function remedyFor(words, asked, invocation) {
  if (KUBE_VERSION.test(words)) return `set "kubeVersion" to the cluster's version`;
  if (!AT_RUN_TIME.test(words)) return void 0;
  if (invocation.values.unknown) {
    return 'some values are not known offline; add a stand-in for their ConfigMap or Secret to "existing"';
  }
  const unseen = unseenTarget(asked);
  if (unseen) return `the chart looks up ${unseen}; if the cluster has that, add it to "existing"`;
  if (invocation.chart.traits.asksKinds.length > 0 && await mayHangOnApi(words, invocation)) {
    return 'the chart asks which APIs the cluster serves; add the CRD that it needs to "existing"';
  }
  return void 0;
}
function unseenTarget(asked) {
  for (const [index, [question, answer]] of asked.entries()) {
    if (question.kind === void 0) {
      const followed = asked.slice(index + 1).some(([next]) => next.group === question.group);
      if (!followed) return `a kind of the group ${question.group || "v1"}`;
    } else if (!isUnit(question) && (answer === null || question.name === void 0)) {
      return formatRef({ ...question, name: question.name ?? "*" });
    }
  }
  return void 0;
}
async function mayHangOnApi(words, { chart }) {
  if (ABOUT_AN_API.test(words.replace(TEMPLATE2, ""))) return true;
  const named = new Set(Array.from(words.matchAll(TEMPLATE2), ([, path = ""]) => path.replace(/^[^/]+\//, "")));
  const files = (await chart.files()).filter((file) => named.has(file.path));
  if (files.length < named.size) return words.startsWith("execution error");
  return (await Promise.all(files.map((file) => file.read()))).some((content) => content.includes("APIVersions"));
}
function inRepositoryTerms(words, invocation, redact3) {
  let message = "";
  let position = 0;
  for (const { 0: whole, 1: path = "", 2: suffix = "", index } of words.matchAll(TEMPLATE2)) {
    const file = invocation.chart.repositoryPath(path);
    if (file === void 0) continue;
    message += redact3(words.slice(position, index)) + file + suffix;
    position = index + whole.length;
  }
  message += redact3(words.slice(position));
  return message.replace(/overlay-\d+\.yaml/g, (name) => overlayPath(name, invocation) ?? name);
}
function overlayPath(words, { overlays }) {
  const overlay = overlays[Number(/overlay-(\d+)\.yaml/.exec(words)?.[1])];
  return overlay && repositoryPathOf(overlay);
}
function locate2(words, invocation) {
  const { chart } = invocation;
  const frames = Array.from(words.matchAll(TEMPLATE2)).flatMap(([, path = "", , line2]) => {
    const file2 = chart.repositoryPath(path);
    return file2 === void 0 ? [] : [line2 ? { file: file2, line: Number(line2) } : { file: file2 }];
  });
  const frame = frames.findLast((candidate) => "line" in candidate) ?? frames[0];
  if (frame) return frame;
  const inValues = overlayPath(words, invocation) ?? (/load values\.yaml/.test(words) ? chart.defaultsPath() : void 0);
  const line = /\bline (\d+)/.exec(words)?.[1];
  if (inValues) return line ? { file: inValues, line: Number(line) } : { file: inValues };
  const file = chart.repositoryPath(`${chart.name}/${SCHEMA.test(words) ? "values.schema.json" : "Chart.yaml"}`);
  return file ? { file } : void 0;
}
function shorten(message) {
  const half = MAX_MESSAGE_LENGTH2 / 2;
  return message.length > MAX_MESSAGE_LENGTH2 ? `${message.slice(0, half)} ... ${message.slice(-half)}` : message;
}

// src/render/helm/outcomes.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/render/helm/template.ts
import { mkdir, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
var API_VERSIONS_PER_FLAG = 200;
async function runTemplate(helm, invocation, cluster) {
  const folder = scratchFolder();
  const { serveLookups } = invocation.looksUp ? await import("./lookup-server-YHRZDAEI.js") : {};
  const server = await serveLookups?.(cluster, invocation.kubeVersion);
  try {
    await writeInputs(invocation, folder);
    await writeFile(join(folder, "kubeconfig"), server?.kubeconfig ?? "", { mode: 384 });
    const { exitCode, stderr } = await helm.run(argumentsFor(invocation), {
      cwd: folder,
      env: { KUBECONFIG: join(folder, "kubeconfig"), KUBECACHEDIR: join(folder, "discovery") },
      priority: invocation.chart.bytes
    });
    const ending = { asked: server?.asked ?? [], time: Date.now() };
    if (exitCode !== 0) return { files: [], error: stderr.replaceAll(folder + sep, ""), ...ending };
    return { files: await readOutput(join(folder, "output")), ...ending };
  } finally {
    server?.close();
    await rm(folder, { recursive: true, force: true });
  }
}
var overlayName = (index) => `overlay-${index}.yaml`;
async function writeInputs({ chart, overlays, values }, folder) {
  await writeEntries(
    (await chart.files()).map((entry) => moved(entry, `chart/${entry.path}`)),
    folder
  );
  for (const [index, { artifact, path }] of overlays.entries()) {
    await writeFile(join(folder, overlayName(index)), await artifact.tree.read(path));
  }
  await writeFile(join(folder, "values.json"), values.json);
  await mkdir(join(folder, "output"));
}
function argumentsFor(invocation) {
  const { apiVersions, overlays, values } = invocation;
  const batches = Array.from(
    { length: Math.ceil(apiVersions.length / API_VERSIONS_PER_FLAG) },
    (_, index) => apiVersions.slice(index * API_VERSIONS_PER_FLAG, (index + 1) * API_VERSIONS_PER_FLAG)
  );
  return [
    "template",
    `--namespace=${invocation.namespace}`,
    `--kube-version=${invocation.kubeVersion}`,
    ...batches.map((batch) => `--api-versions=${batch.join(",")}`),
    ...overlays.map((_, index) => `--values=${overlayName(index)}`),
    "--values=values.json",
    ...values.integers.map((assignment) => `--set=${assignment}`),
    ...invocation.upgrade ? ["--is-upgrade"] : [],
    ...invocation.validate ? [] : ["--skip-schema-validation"],
    ...invocation.looksUp ? ["--dry-run=server", "--disable-openapi-validation"] : [],
    "--include-crds",
    // With its output in files, the release's manifest stays empty. Helm 4's server dry run then has no kinds to
    // discover and no ownership to check. The paths also tell crds/ from templates beyond doubt.
    "--output-dir=output",
    "--",
    invocation.name,
    "./chart"
  ];
}
async function readOutput(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const files = [];
  let bytes = 0;
  for (const path of paths) {
    bytes += (await stat(path)).size;
    if (bytes > MAX_OUTPUT_BYTES) {
      throw new RenderFailure("broken", `the chart renders more than ${MAX_OUTPUT_BYTES / 2 ** 20} MiB`);
    }
    const name = relative(folder, path).replaceAll(sep, "/");
    files.push([name, parseOutput(await readFile(path, "utf8"), name)]);
  }
  return sortedBy(files, ([name]) => name);
}
function parseOutput(text, name) {
  try {
    return parseObjects(text, name);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (error instanceof YamlLimitError) throw new RenderFailure("broken", `the output of ${name} ${error.reason}`);
    throw new RenderFailure("unreachable", `the output of ${name} cannot be read at line ${error.location?.line ?? 1}`);
  }
}

// src/render/helm/outcomes.ts
var allSeries = perRun();
async function outcomeOf(invocation, cluster, services, after) {
  const helm = await services.tools.get("helm");
  const { chart, overlays, values, ...flags } = invocation;
  const sample = after && [after.time, (/* @__PURE__ */ new Date()).toISOString().slice(0, 10)];
  const key = cacheKey(helm.version, chart.id, overlays.map(idOf), values.json, values.integers, flags, sample);
  const series = remember(allSeries(services), key, () => ({ outcomes: [], turn: Promise.resolve() }));
  const render2 = async () => {
    if (after) await sleep(Math.min(1e3, Math.max(0, 1001 - after.time % 1e3 - (Date.now() - after.time))));
    services.progress(`Rendering the chart ${chart.name} for ${flags.namespace}/${flags.name}`);
    const outcome = await runTemplate(helm, invocation, cluster);
    if (outcome.error === void 0 || isRepeatable(outcome.error)) store(key, outcome, services);
    return outcome;
  };
  const result = series.turn.then(async () => {
    for (const known of series.outcomes) if (await answersHold(known.asked, cluster)) return known;
    const outcome = await load(key, cluster, services) ?? await render2();
    series.outcomes.push(outcome);
    return outcome;
  });
  series.turn = result.catch(() => void 0);
  return result;
}
function readIndex(key, { cache }) {
  return cache.read(key) ?? [];
}
async function load(key, cluster, services) {
  for (const asked of [[], ...readIndex(key, services)]) {
    const outcome = await answersHold(asked, cluster) && services.cache.read(cacheKey(key, asked));
    if (outcome) return outcome;
  }
  return void 0;
}
function store(key, outcome, services) {
  services.cache.write(cacheKey(key, outcome.asked), outcome);
  if (outcome.asked.length === 0) return;
  services.cache.write(key, [outcome.asked, ...readIndex(key, services)].slice(0, MAX_RENDERS_PER_KEY));
}

// src/render/common-metadata.ts
function withCommonMetadata(objects, unit) {
  const common = fieldsAt(unit, "spec", "commonMetadata");
  if (Object.keys(common).length === 0) return objects;
  const added = {
    labels: toLabels(fieldsAt(common, "labels")),
    annotations: toLabels(fieldsAt(common, "annotations"))
  };
  return objects.map((object) => withMetadata(object, added));
}

// src/render/kustomize/post-render.ts
import { rmSync, writeFileSync } from "node:fs";
import { join as join2 } from "node:path";
async function applyKustomizePatches(objects, renderer, services) {
  const files = filesFor(objects, renderer);
  const kustomize = await services.tools.get("kustomize");
  const scratch = scratchFolder();
  try {
    for (const [name, text] of Object.entries(files)) writeFileSync(join2(scratch, name), text);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, "");
    if (exitCode === 0) return splitDocuments(stdout).flatMap((text) => toObjects(parseBlockYaml(text, "an object")));
    const said = errorIn(stderr).replaceAll(`${scratch}/`, "");
    const secrets = Object.values(files).flatMap((text) => secretValues(text, { wholly: false }));
    const message = `post-renderer: ${redact2(said, secrets).slice(0, MAX_MESSAGE_LENGTH)}`;
    throw new RenderFailure(holdsUnknown(said) ? "unreachable" : "broken", message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
function filesFor(objects, { patches, images }) {
  const builtIn = patches.some((patch2) => needsSchema(textAt(patch2, "patch") ?? "", valueAt(patch2, "target")));
  const base = {
    resources: ["objects.yaml"],
    sortOptions: { order: "fifo" },
    ...!builtIn && { openapi: { path: "schema.json" } }
  };
  return {
    "kustomization.yaml": printJson(applyOverrides(base, { appended: inlinePatches({ patches }), images })),
    "objects.yaml": objects.map((object) => `---
${printJson(object)}
`).join(""),
    "schema.json": EMPTY_SCHEMA
  };
}

// src/render/helm/post-render.ts
function postRenderingOf(unit, context) {
  const steps = listAt(unit, "spec", "postRenderers").map((renderer) => fieldsAt(renderer, "kustomize")).map((kustomize) => ({ patches: patchesOf(kustomize), images: listAt(kustomize, "images") })).filter(({ patches, images }) => patches.length + images.length > 0);
  const commonMetadata = valueAt(unit, "spec", "commonMetadata");
  if (steps.length === 0 && !commonMetadata) return void 0;
  const sortsAfterwards = fluxIsAtLeast(context.fluxVersion, 8);
  return { steps, commonMetadata, touchesHooks: touchesHooks(unit, context), sortsAfterwards };
}
function patchesOf(kustomize) {
  return [
    ...listAt(kustomize, "patchesStrategicMerge").map((patch2) => ({ patch: JSON.stringify(patch2) })),
    ...listAt(kustomize, "patches"),
    ...listAt(kustomize, "patchesJson6902").map((entry) => ({
      target: valueAt(entry, "target"),
      patch: JSON.stringify(listAt(entry, "patch"))
    }))
  ];
}
function touchesHooks(unit, { fluxVersion, cluster, bootstrapSource }) {
  if (!fluxIsAtLeast(fluxVersion, 9)) return fluxIsAtLeast(fluxVersion, 8) && !fluxIsAtLeast(fluxVersion, 8, 6);
  const strategy = textAt(unit, "spec", "postRenderStrategy");
  if (strategy) return strategy !== "nohooks";
  const namespace = bootstrapSource?.namespace ?? "flux-system";
  const controller = cluster.get({ group: "apps", kind: "Deployment", namespace, name: "helm-controller" });
  const flags = listAt(controller, "spec", "template", "spec", "containers").flatMap((one) => textsAt(one, "args"));
  return !flags.some((flag) => flag.includes("UseHelm3Defaults=true"));
}
function splitHooks(all) {
  return { objects: all.filter((one) => !isHook(one)), hooks: all.filter((one) => hookEvents(one).length > 0) };
}
async function postRender(manifest, { steps, touchesHooks: touchesHooks2, sortsAfterwards }, unit, templates, services) {
  const transform = async (input) => {
    let objects2 = input;
    for (const step of input.length > 0 ? steps : []) objects2 = await patch(objects2, step, services);
    const origins = new Map(input.map((object) => [keyOf(object), templates.get(object)]));
    const output = withCommonMetadata(objects2, unit);
    for (const object of output) {
      const template = origins.get(keyOf(object));
      if (template !== void 0) templates.set(object, template);
    }
    return output;
  };
  const [objects, hooks] = await Promise.all([
    transform(manifest.objects),
    touchesHooks2 ? transform(manifest.hooks) : manifest.hooks
  ]);
  return sortsAfterwards ? splitHooks([...objects, ...hooks]) : { objects, hooks };
}
async function patch(objects, step, services) {
  const { version } = await services.tools.get("kustomize");
  return recall(services, ["patched", version, objects, step], () => applyKustomizePatches(objects, step, services));
}

// src/render/helm/redact.ts
var HIDDEN = "***";
var SHORT = 6;
function redactor(...clusters) {
  const secrets = new Set(clusters.flatMap((cluster) => cluster.list(SECRET)));
  const pieces = new Set([...secrets].flatMap((secret) => [...configData(secret).values()].flatMap(piecesOf)));
  const forms = [...pieces].flatMap((piece) => [
    piece,
    JSON.stringify(piece).slice(1, -1),
    Buffer.from(piece).toString("base64")
  ]);
  return (text) => {
    const lower = text.toLowerCase();
    const present = forms.filter((form) => form !== "" && lower.includes(form.toLowerCase()));
    const patterns = present.sort((a, b) => b.length - a.length).map((form) => {
      const escaped = form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return form.length < SHORT ? `(?<![a-z0-9])${escaped}(?![a-z0-9])` : escaped;
    });
    return patterns.length === 0 ? text : text.replace(new RegExp(patterns.join("|"), "gi"), HIDDEN);
  };
}
function piecesOf(entry) {
  const texts = [entry, ...scalarsOf(parseIfYaml(entry))];
  const parts = texts.flatMap((text) => text.split("\n")).concat(/^\{.*\}$/.test(entry) ? entry.split(/[{,}]/) : []);
  return [...texts, ...parts].map((text) => text.trim()).filter((text) => /[\p{L}\p{N}]/u.test(text) || text.length > 3);
}
function parseIfYaml(text) {
  try {
    return parseYaml(text, "");
  } catch (error) {
    if (error instanceof CheckError) return void 0;
    throw error;
  }
}
function scalarsOf(value) {
  if (typeof value === "string") return [value];
  if (typeof value === "number") return [String(value), value.toExponential().replace(/\+(\d)$/, "+0$1")];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(scalarsOf) : [];
}

// src/render/helm/job.ts
var CRD_FILE = /^[^/]+(?:\/charts\/[^/]+)*\/crds\//;
var renderings = perRun();
var outcomes = /* @__PURE__ */ new WeakMap();
function repositoryPaths(places) {
  return [...new Set(places.flatMap((place2) => repositoryPathOf(place2) ?? []))];
}
function releaseJob(plan, inputs, context, services) {
  const { identity, chart, values, traits, waitsForVersion, install, upgrade, post } = plan;
  const { steps, commonMetadata } = post?.rendering ?? {};
  const settingsKey = digest(plan.overlays.map(idOf), values.json, values.integers, steps, commonMetadata);
  const options = [waitsForVersion, install, upgrade, post?.rendering, values.doubts, context.kubeVersion];
  const key = digest("release", identity, chart.id, inputs, settingsKey, options);
  const run = async (request) => {
    const { skipCrds } = request.upgrade ? upgrade : install;
    const invocation = invocationFor(plan, request, context);
    const after = request.again && outcomes.get(request.again.after);
    const outcome = await outcomeOf(invocation, request.cluster, services, after);
    if (outcome.error !== void 0) {
      throw await explainFailure(outcome, invocation, redactor(context.cluster, request.cluster.view));
    }
    const known = remember(renderings(services), `${key} ${skipCrds}`, () => /* @__PURE__ */ new WeakMap());
    return remember(known, outcome, async () => {
      const { objects, hooks, crds, templates } = await arrange(outcome, plan, services);
      const release = { ...identity, chartName: chart.name, chartVersion: chart.version, waitsForVersion, settingsKey };
      const rendering = {
        objects,
        release: { ...release, hooks, crds: skipCrds ? [] : crds },
        doubts: values.doubts,
        templates,
        lookups: outcome.asked.flatMap(([question]) => question.kind === void 0 ? [] : question)
      };
      outcomes.set(rendering, outcome);
      return rendering;
    });
  };
  const { looksUp, noisy } = traits;
  return { key, inputs, chart, looksUp, readsKinds: traits.asksKinds.length > 0, noisy, run };
}
function invocationFor(plan, request, context) {
  const { identity, chart, overlays, values, traits } = plan;
  const { skipSchema } = request.upgrade ? plan.upgrade : plan.install;
  return {
    chart,
    overlays,
    values,
    name: identity.name,
    namespace: identity.namespace,
    kubeVersion: fullKubeVersion(context.kubeVersion),
    apiVersions: visibleApiVersions(request.cluster.kinds, traits.asksKinds),
    // One render serves both actions where the chart cannot tell them apart.
    upgrade: request.upgrade && traits.readsAction,
    validate: !skipSchema && !values.unknown && !traits.foreignSchema,
    looksUp: traits.looksUp
  };
}
async function arrange({ files }, { chart, post }, services) {
  const templates = /* @__PURE__ */ new Map();
  for (const [path, objects] of files) {
    const template = chart.repositoryPath(path);
    if (template !== void 0) for (const object of objects) templates.set(object, template);
  }
  const objectsIn2 = (crds) => files.flatMap(([path, objects]) => CRD_FILE.test(path) === crds ? objects : []);
  const plain = splitHooks(objectsIn2(false).sort(byInstallOrder));
  const manifest = post ? await postRender(plain, post.rendering, post.unit, templates, services) : plain;
  return { ...manifest, crds: objectsIn2(true), templates };
}

// src/render/helm/set-value.ts
var SetSyntaxError = class extends Error {
};
function applySet(values, assignments, { strings = false } = {}) {
  const parser = new SetParser(assignments, strings);
  while (parser.assign(values, 0)) ;
}
function escapeForSet(text) {
  return text.replace(/[\\,.=[\]{}]/g, "\\$&");
}
var SetParser = class {
  constructor(text, strings) {
    this.text = text;
    this.strings = strings;
  }
  text;
  strings;
  position = 0;
  assign(map, depth) {
    const [key, stop] = this.readUntil("=[,.");
    if (stop === void 0 && key === "") return false;
    if (stop === void 0 || stop === ",") throw new SetSyntaxError("a key has no value (escape commas as \\,)");
    if (stop === "=") {
      const more2 = this.position < this.text.length;
      put(map, key, this.readValue());
      return more2;
    }
    const present = valueAt(map, key);
    if (stop === "[") {
      const index = this.readIndex();
      const list = present === void 0 ? [] : asList(present);
      const more2 = this.assignItem(list, index, depth);
      put(map, key, list);
      return more2;
    }
    const inner = present === void 0 ? {} : present;
    if (!isFields(inner)) throw new SetSyntaxError("the path leads through a value that is not a map");
    const more = this.assign(inner, deeper(depth));
    if (Object.keys(inner).length > 0) put(map, key, inner);
    else if (more) throw new SetSyntaxError("a key is empty");
    return more;
  }
  assignItem(list, index, depth) {
    const [stray, stop] = this.readUntil("[.=");
    if (stray !== "") throw new SetSyntaxError("unexpected text after a list index");
    if (stop === void 0) return false;
    let item = list[index];
    if (stop === "=") {
      item = this.readValue();
    } else if (stop === "[") {
      const inner = item = asList(item ?? []);
      if (!this.assignItem(inner, this.readIndex(), deeper(depth))) return false;
    } else {
      const inner = item = isFields(item) ? item : {};
      if (index < list.length) list[index] = inner;
      if (!this.assign(inner, depth)) return false;
    }
    while (list.length < index) list.push(null);
    list[index] = item;
    return true;
  }
  readIndex() {
    const [digits, stop] = this.readUntil("]");
    const index = /^[-+]?\d+$/.test(digits) ? Number(digits) : -1;
    if (stop === void 0 || index < 0 || index > MAX_LIST_INDEX) {
      throw new SetSyntaxError(`a list index must be a number from 0 to ${MAX_LIST_INDEX}`);
    }
    return index;
  }
  readValue() {
    if (this.text[this.position] !== "{") return this.typed(this.readUntil(",")[0]);
    this.position++;
    const items = [];
    for (; ; ) {
      const [item, stop] = this.readUntil(",}");
      if (stop === void 0) throw new SetSyntaxError("a list must end with }");
      items.push(this.typed(item));
      if (stop === "}") break;
    }
    if (this.text[this.position] === ",") this.position++;
    return items;
  }
  typed(text) {
    if (this.strings) return text;
    if (/^(?:true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
    if (!/^(?:0|[1-9]\d*|[-+]\d+)$/.test(text)) return text;
    const integer = BigInt(text);
    return BigInt.asIntN(64, integer) === integer ? integer : text;
  }
  readUntil(stops) {
    let text = "";
    while (this.position < this.text.length) {
      const character = this.text.charAt(this.position++);
      if (stops.includes(character)) return [text, character];
      text += character === "\\" ? this.text.charAt(this.position++) : character;
    }
    return [text, void 0];
  }
};
function put(map, key, value) {
  if (key !== "") Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}
function asList(value) {
  if (!Array.isArray(value)) throw new SetSyntaxError("the path indexes a value that is not a list");
  return value;
}
function deeper(depth) {
  if (depth >= MAX_PATH_DEPTH) throw new SetSyntaxError(`the path is more than ${MAX_PATH_DEPTH} levels deep`);
  return depth + 1;
}

// src/render/helm/values.ts
var ENCRYPTED = "ENC[AES256_GCM,";
var SWITCH = /^(?:enabled?|disabled?|create|install)$|[a-z]Enabled$/;
function composeValues(unit, context, parse) {
  const doubts = [];
  const inline = structuredClone(asValues(valueAt(unit, "spec", "values"), "spec.values", doubts));
  let values = {};
  for (const reference of listAt(unit, "spec", "valuesFrom")) {
    const { label, text } = readReference(reference, unit, context);
    const path = textAt(reference, "targetPath");
    if (text === void 0) continue;
    if (path === void 0) {
      values = mergeFields(values, asValues(parseReference(text, label, parse), label, doubts));
      continue;
    }
    if (fluxIsAtLeast(context.fluxVersion, 4)) values = mergeFields(values, inline);
    try {
      setAtPath(values, path, text, flagAt(reference, "literal"));
    } catch (error) {
      if (!(error instanceof SetSyntaxError)) throw error;
      throw new RenderFailure("broken", `${label} cannot be set at the targetPath "${path}": ${error.message}`);
    }
  }
  return finishValues(mergeFields(values, inline), doubts);
}
function finishValues(values, missing = []) {
  const integers = [];
  const doubts = [...missing];
  const settle = (value, path, key) => {
    if (typeof value === "bigint") {
      integers.push(`${path}=${value}`);
      return 0;
    }
    if (Array.isArray(value)) return value.map((item, index) => settle(item, `${path}[${index}]`, ""));
    if (isFields(value)) {
      const prefix = path === "" ? "" : `${path}.`;
      const entries = Object.keys(value).sort();
      return Object.fromEntries(entries.map((name) => [name, settle(value[name], prefix + escapeForSet(name), name)]));
    }
    if (typeof value !== "string") return value;
    if (SWITCH.test(key) && holdsUnknown(value)) doubts.push(`the value ${path} is not known offline`);
    return value.startsWith(ENCRYPTED) ? placeholder(path) : value;
  };
  const json = printJson(settle(values, "", ""));
  return { json, integers, unknown: doubts.length > 0 || holdsUnknown(json), doubts };
}
function readReference(reference, unit, context) {
  const kind = textAt(reference, "kind");
  const name = textAt(reference, "name");
  if (kind !== "ConfigMap" && kind !== "Secret" || name === void 0) {
    throw new RenderFailure("broken", "each entry of spec.valuesFrom needs a name and the kind ConfigMap or Secret");
  }
  const ref = { group: "", kind, namespace: unit.metadata.namespace, name };
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const label = `the key "${key}" of ${formatRef(ref)}`;
  const source = context.cluster.get(ref);
  const entries = source ? configData(source) : /* @__PURE__ */ new Map();
  if (entries.has(key) || flagAt(reference, "optional")) return { label, text: entries.get(key) };
  if (entries.size === 0) return { label, text: placeholder(`${name}/${key}`) };
  throw new RenderFailure("broken", `${label} does not exist; its keys are ${[...entries.keys()].join(", ")}`);
}
function parseReference(text, label, parse) {
  try {
    return parse(text, label);
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    if (holdsUnknown(text)) return text;
    throw new RenderFailure("broken", `${label} holds invalid YAML at line ${error.location?.line ?? 1}`);
  }
}
function asValues(value, label, doubts) {
  if (value === void 0 || value === null) return {};
  if (isFields(value)) {
    const { sops, ...decrypted } = value;
    return textAt(sops, "mac") === void 0 ? value : decrypted;
  }
  if (!holdsUnknown(value)) throw new RenderFailure("broken", `${label} must hold a map of values`);
  doubts.push(`the values in ${label} are not known offline`);
  return {};
}
function setAtPath(values, path, text, literal) {
  if (text.startsWith(ENCRYPTED)) applySet(values, `${path}=${placeholder(path)}`);
  else if (literal) applySet(values, `${path}=${escapeForSet(text)}`, { strings: true });
  else if (!/^["']/.test(text) || !text.endsWith(text.charAt(0))) applySet(values, `${path}=${text}`);
  else applySet(values, `${path}=${text.replace(/^["']+|(?<!["'])["']+$/g, "")}`, { strings: true });
}

// src/render/helm/prepare.ts
function prepareHelmRelease(unit, context, services) {
  return prepare(context, services, async ({ settings, read }) => {
    const identity = releaseIdentity(unit);
    const install = actionOptions(unit, "install");
    const upgrade = actionOptions(unit, "upgrade");
    const rendering = postRenderingOf(unit, context);
    settings.push(identity, install, upgrade, rendering);
    const values = composeValues(unit, context, cachedYamlParser(services.cache));
    settings.push(values);
    const order = chartOrder(unit, context);
    settings.push(order.spec);
    const { chart: place2, valuesFiles, waitsForVersion } = await findChart(order, context, services);
    const chart = await Chart.build(place2, valuesFiles, services, read);
    return {
      identity,
      chart,
      overlays: [],
      values: { ...values, unknown: values.unknown || holdsUnknown(identity) },
      traits: joinTraits([chart.traits, templateTraits(values.json)]),
      waitsForVersion,
      install,
      upgrade,
      post: rendering && { rendering, unit }
    };
  });
}
function prepareRootChart(root, context, services) {
  return prepare(context, services, async ({ settings, read }) => {
    settings.push(root);
    const artifact = { tree: context.snapshot.tree, repositoryPath: (path) => path };
    const place2 = { artifact, path: root.chart };
    if (idOf(place2) === void 0) throw brokenAt(place2, "there is no such chart");
    const chart = await Chart.build(place2, [], services, read);
    const overlays = root.valuesFiles.map((path) => ({ artifact, path }));
    read.push(...overlays);
    const absent = overlays.find((file) => !isFile(file));
    if (absent) throw brokenAt(absent, "this values file does not exist");
    const values = finishValues(root.values);
    const overlayTraits = await Promise.all(overlays.map((file) => valuesFileTraits(file, services)));
    const options = { skipCrds: false, skipSchema: false };
    return {
      identity: { name: root.release, namespace: root.namespace, storageNamespace: root.namespace },
      chart,
      overlays,
      values,
      traits: joinTraits([chart.traits, ...overlayTraits, templateTraits(values.json)]),
      waitsForVersion: false,
      install: options,
      upgrade: options
    };
  });
}
async function prepare(context, services, makePlan) {
  const trail = { settings: [], read: [] };
  try {
    const plan = await makePlan(trail);
    return releaseJob(plan, repositoryPaths(trail.read), context, services);
  } catch (failure) {
    if (!(failure instanceof RenderFailure)) throw failure;
    return {
      key: digest("no release", trail.settings, trail.read.map(idOf), failure.details.identity ?? failure.message),
      inputs: repositoryPaths(trail.read),
      run: () => Promise.reject(failure)
    };
  }
}
function actionOptions(unit, action) {
  const policy = textAt(unit, "spec", action, "crds");
  return {
    skipCrds: policy === void 0 ? flagAt(unit, "spec", action, "skipCRDs") : policy === "Skip",
    skipSchema: flagAt(unit, "spec", action, "disableSchemaValidation")
  };
}

// src/render/kustomize/prepare.ts
import { posix as posix4 } from "node:path";

// src/render/kustomize/memory.ts
var memories = /* @__PURE__ */ new WeakMap();
function memoryOf(services) {
  return remember(memories, services, () => ({
    slots: /* @__PURE__ */ new Map(),
    stages: /* @__PURE__ */ new Map(),
    builds: /* @__PURE__ */ new Map(),
    renderings: /* @__PURE__ */ new Map()
  }));
}

// src/render/kustomize/closure.ts
var CLOSURES_PER_SLOT = 6;
function closureOf(request, services) {
  const { tree, path, overrides } = request;
  const slot = digest("kustomize closure", path, overrides, tree.id(path) ?? probePath(tree, path));
  const { slots } = memoryOf(services);
  const state = remember(slots, slot, () => ({
    known: services.cache.read(slot) ?? [],
    turn: Promise.resolve()
  }));
  const closure = state.turn.then(async () => {
    for (const known of state.known) if (await stillHolds(known, tree, services)) return known;
    const stage = await stageOf(request, services);
    const found = summarize(stage, request);
    if (!found.failure) memoryOf(services).stages.set(found.key, stage);
    state.known = [found, ...state.known].slice(0, CLOSURES_PER_SLOT);
    services.cache.write(slot, state.known);
    return found;
  });
  state.turn = closure.then(
    () => void 0,
    () => void 0
  );
  return closure;
}
async function stageOf({ tree, path, overrides }, { sources }) {
  const { gather } = await import("./gather-UBPHHTZ2.js");
  return gather(tree, path, overrides, sources);
}
async function stillHolds({ outside, remote }, tree, { sources }) {
  if (!outside.every(([path, seen]) => probePath(tree, path) === seen)) return false;
  const same = await Promise.all(
    remote.map(async ([url, seen]) => probeRemote(await fetchRemote(sources, url)) === seen)
  );
  return same.every(Boolean);
}
function summarize(stage, { path, overrides }) {
  const probes = sortedEntries(stage.probes);
  const remote = sortedEntries(stage.remoteProbes);
  return {
    key: digest(path, overrides, probes, remote),
    inputs: [...stage.inputs].sort(),
    doubts: [...stage.doubts].sort(),
    failure: stage.failure,
    outside: path === "" ? [] : probes.filter(([probed]) => !`${probed}/`.startsWith(`${path}/`)),
    remote
  };
}

// src/render/kustomize/variables.ts
var EXTERNAL_SECRET = { group: "external-secrets.io", kind: "ExternalSecret" };
var SECRET_MAKERS = [
  EXTERNAL_SECRET,
  { group: "bitnami.com", kind: "SealedSecret" },
  { group: "onepassword.com", kind: "OnePasswordItem" }
];
var FILLED_ELSEWHERE = /^(reflector\.v1\.k8s\.emberstack\.com\/reflects|replicator\.v1\.mittwald\.de\/replicate-from|secret-generator\.v1\.mittwald\.de\/autogenerate)=|^kustomize\.toolkit\.fluxcd\.io\/ssa=(merge|IfNotPresent)$/i;
var layers = /* @__PURE__ */ new WeakMap();
function variablesOf(unit, context) {
  const postBuild = fieldsAt(unit, "spec", "postBuild");
  if (Object.keys(postBuild).length === 0) return void 0;
  const { found, open, someAbsent } = readSources(listAt(postBuild, "substituteFrom"), unit, context.cluster);
  const inline = toLayer(new Map(Object.entries(toLabels(fieldsAt(postBuild, "substitute")))));
  const all = [...found, inline].reverse();
  const always2 = postBuild.substituteStrategy === "Always";
  if (!always2 && !open && all.every(({ values }) => values.size === 0)) return void 0;
  const unset = !isStrict(context) ? "empty" : someAbsent ? "unknown" : "fails";
  return {
    key: digest(all.map(({ key }) => key).join(), open, someAbsent, unset),
    partial: someAbsent,
    valueOf: (name) => all.find(({ values }) => values.has(name))?.values.get(name) ?? (open ? placeholder(name) : void 0),
    whenUnset: (name) => ({ empty: "", unknown: placeholder(name), fails: void 0 })[unset],
    invalidName: all.find(({ invalidName }) => invalidName !== void 0)?.invalidName
  };
}
function readSources(entries, { metadata: { namespace } }, cluster) {
  const result = { found: [], open: false, someAbsent: false };
  for (const entry of entries) {
    const kind = textAt(entry, "kind") ?? "";
    const name = textAt(entry, "name") ?? "";
    const source = cluster.get({ group: "", kind, namespace, name });
    if (source) {
      result.found.push(remember(layers, source, () => toLayer(configData(source))));
      result.open ||= isFilledElsewhere(source);
      result.open ||= kind === "Secret" && cluster.get({ ...EXTERNAL_SECRET, namespace, name }) !== void 0;
    } else {
      result.someAbsent = true;
      result.open ||= !flagAt(entry, "optional") || holdsUnknown(name);
      result.open ||= kind === "Secret" && isMadeInCluster(name, namespace, cluster);
    }
  }
  return result;
}
function toLayer(entries) {
  const values = new Map([...entries].map(([name, value]) => [name, value.replaceAll("\n", "")]));
  const invalidName = [...values.keys()].find((name) => !/^[_a-z]\w*$/i.test(name) && !holdsUnknown(name));
  return { values, key: digest([...values]), invalidName };
}
function isFilledElsewhere(source) {
  const marks = Object.entries(source.metadata.annotations ?? {});
  const hidden = [source.data, source.stringData].some((entries) => typeof entries === "string");
  return hidden || marks.some(([key, value]) => FILLED_ELSEWHERE.test(`${key}=${value}`));
}
function isMadeInCluster(name, namespace, cluster) {
  return SECRET_MAKERS.some((type) => cluster.get({ ...type, namespace, name })) || cluster.list(EXTERNAL_SECRET, namespace).some((maker) => textAt(maker, "spec", "target", "name") === name);
}
function isStrict({ cluster, bootstrapSource, fluxVersion, fluxVersionAssumed }) {
  const namespace = bootstrapSource?.namespace ?? "flux-system";
  const installers = [
    cluster.get({ group: "apps", kind: "Deployment", namespace, name: "kustomize-controller" }),
    cluster.get({ ...FLUX_INSTANCE, namespace, name: "flux" }),
    cluster.get({ ...HELM_RELEASE, namespace, name: "flux-instance" })
  ];
  const gate = installers.map((installer) => installer && strictGateIn(installer)).find(Boolean);
  if (gate === "true" || gate === "false") return gate === "true";
  return !fluxVersionAssumed && fluxIsAtLeast(fluxVersion, 9);
}
var gates = /* @__PURE__ */ new WeakMap();
function strictGateIn(installer) {
  return remember(gates, installer, () => {
    const settings = JSON.stringify(installer.spec ?? "").matchAll(/StrictPostBuildSubstitutions=(true|false)/g);
    return [...settings].at(-1)?.[1] ?? "";
  });
}

// src/render/kustomize/prepare.ts
async function prepareKustomization(unit, context, services) {
  const path = posix4.join("/", textAt(unit, "spec", "path") ?? "").replace(/^\/|\/$/g, "");
  const overrides = overridesOf(unit, context.fluxVersion);
  const variables = variablesOf(unit, context);
  const afterBuild = [variables?.key, fieldsAt(unit, "spec", "commonMetadata")];
  let artifact;
  try {
    const source = sourceOf(unit);
    if (!source) throw new RenderFailure("broken", "spec.sourceRef names no source");
    artifact = await services.sources.artifact(source.ref, context);
    doubtAbsence(source.ref, artifact, path, context);
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const key2 = digest(error.details.identity ?? error.message, path, overrides, afterBuild);
    return { key: key2, inputs: [], run: () => Promise.reject(error) };
  }
  const request = { tree: artifact.tree, path, overrides };
  const closure = await closureOf(request, services);
  const key = digest(closure.key, afterBuild);
  return {
    key,
    inputs: closure.inputs.flatMap((input) => artifact.repositoryPath(input) ?? []),
    async run() {
      const plan = { unit, request, closure, variables };
      const result = await remember(memoryOf(services).renderings, key, () => render(plan, services));
      if ("objects" in result) return result;
      throw toRenderFailure(result, artifact);
    }
  };
}
async function render(plan, services) {
  const { unit, closure, variables } = plan;
  if (closure.failure) return closure.failure;
  const { version } = await services.tools.get("kustomize");
  const buildKey = `kustomize ${version} ${closure.key}`;
  const built = await remember(
    memoryOf(services).builds,
    buildKey,
    () => cached(buildKey, services, () => buildAnew(plan, services))
  );
  memoryOf(services).stages.delete(closure.key);
  if (!Array.isArray(built)) return built;
  const documents = variables ? await substituted(built, variables, buildKey, services) : built;
  if (!Array.isArray(documents)) return documents;
  const objects = documents.flatMap((document) => document.objects);
  const doubts = /* @__PURE__ */ new Set([...closure.doubts, ...documents.flatMap(({ doubt }) => doubt ?? [])]);
  return { objects: withCommonMetadata(objects, unit), doubts: [...doubts] };
}
async function cached(key, { cache }, make) {
  const kept = cache.read(key);
  if (kept) return kept;
  const made = await make();
  if (Array.isArray(made)) cache.write(key, made);
  return made;
}
async function buildAnew({ unit, request, closure }, services) {
  const stage = memoryOf(services).stages.get(closure.key) ?? await stageOf(request, services);
  if (stage.failure) return stage.failure;
  services.progress(`Building ${formatRef(refOf(unit))}`);
  const { build } = await import("./build-INTCUFCI.js");
  return build(stage, request.tree, request.path, await services.tools.get("kustomize"));
}
async function substituted(built, variables, buildKey, services) {
  const subject = built.filter(({ objects }) => !objects.some(optsOut));
  if (variables.invalidName !== void 0 && subject.length > 0) {
    const rule = "a letter or underscore, then letters, digits and underscores";
    return { kind: "broken", message: `postBuild: "${variables.invalidName}" is no variable name (${rule})` };
  }
  const templates = subject.filter(({ text }) => text !== void 0);
  if (templates.length === 0) return built;
  const results = await cached(`${buildKey} ${variables.key}`, services, async () => {
    const { substitute } = await import("./substitute-QQSZUWXY.js");
    return substitute(templates, built, variables);
  });
  if (!Array.isArray(results)) return results;
  const resultOf = new Map(templates.map((template, index) => [template, results[index]]));
  return built.map((document) => resultOf.get(document) ?? document);
}
function optsOut({ metadata: { labels, annotations } }) {
  return [labels, annotations].some((marks) => marks?.["kustomize.toolkit.fluxcd.io/substitute"] === "disabled");
}

// src/rehearsal/noise.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/rehearsal/noisy-text.ts
function quietText(head, { base, twin, sameInput }) {
  const [baseLines, ownTwinLines, lines] = [base.split("\n"), twin.split("\n"), head.split("\n")];
  const aligned = baseLines.length === ownTwinLines.length;
  if (!aligned && sameInput) return base;
  const twinLines = aligned ? ownTwinLines : alignedByKey(ownTwinLines, baseLines);
  const shift = lines.length - baseLines.length;
  baseLines.forEach((baseLine, index) => {
    const evidence = { base: baseLine, twin: twinLines[index] ?? "", sameInput };
    const at = [index, index + shift].find((i) => i in lines && quietLine(lines[i] ?? "", evidence) === baseLine);
    if (at !== void 0) lines[at] = baseLine;
  });
  return lines.join("\n");
}
function alignedByKey(lines, model) {
  const keyOf2 = (line) => /^[^:=]*[:=]/.exec(line)?.[0] ?? line;
  const waiting = groupBy(lines, keyOf2);
  return model.map((line) => waiting.get(keyOf2(line))?.shift() ?? line);
}
function quietLine(head, { base, twin, sameInput }) {
  if (base === twin || !sameInput && (head === twin || !varyByChance(head, base, twin))) return head;
  const reversed = (text) => text.split("").reverse().join("");
  const start = base.slice(0, commonStart(base, twin));
  const end = reversed(base).slice(
    0,
    Math.min(commonStart(reversed(base), reversed(twin)), base.length - start.length)
  );
  const widen = (edge) => edge.slice(0, edge.length - (/^[\w+/=.]*(?:[-: T]\d+)*/.exec(reversed(edge))?.[0].length ?? 0));
  return head.startsWith(widen(start)) && head.endsWith(reversed(widen(end))) ? base : head;
}
function varyByChance(...texts) {
  const agreeIn = (trait) => new Set(texts.map(trait)).size === 1;
  if (agreeIn((text) => text.replace(/\d+/g, "0"))) return texts.every((text) => /(\d\D?){4}/.test(text));
  return agreeIn((text) => text.length) || texts.every((text) => /[\w+/]{60}/.test(text));
}
function commonStart(a, b) {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

// src/rehearsal/noise.ts
function withoutNoise(head, { base, twin, sameInput }) {
  const templates = new Map(head.templates);
  const quieten = (pick) => {
    const pairs = pairObjects(pick(head), { base: pick(base), twin: pick(twin), sameInput });
    const quieted = new Map([...pairs].map(([object, pair]) => [object, quietObject(object, pair)]));
    const byAnalogy = sameInput ? void 0 : quietByAnalogy(quieted, pick(base));
    return pick(head).map((object) => {
      const quiet = quieted.get(object) ?? byAnalogy?.(object) ?? object;
      const template = templates.get(object);
      if (template) templates.set(quiet, template);
      return quiet;
    });
  };
  const release = head.release && { ...head.release, hooks: quieten(({ release: release2 }) => release2?.hooks ?? []) };
  return { ...head, objects: quieten(({ objects }) => objects), release, templates };
}
function quietByAnalogy(quieted, base) {
  const bases = new Map(base.map((object) => [keyOf(object), object]));
  const noisy = /* @__PURE__ */ new Set();
  for (const [head, quiet] of quieted) {
    withLeaves(head, quiet, head.kind, (path, own, other) => {
      if (own !== other) noisy.add(path);
      return own;
    });
  }
  return (head) => withLeaves(
    head,
    bases.get(keyOf(head)),
    head.kind,
    (path, own, other) => noisy.has(path) && own.length === other.length ? other : own
  );
}
function withLeaves(own, other, path, choose) {
  if (typeof own === "string") return typeof other === "string" ? choose(path, own, other) : own;
  const at = (key, value) => withLeaves(value, valueAt(other, key), `${path}/${key}`, choose);
  if (Array.isArray(own)) return own.map((item, index) => at(index, item));
  return isFields(own) ? Object.fromEntries(Object.entries(own).map(([key, value]) => [key, at(key, value)])) : own;
}
function pairObjects(head, evidence) {
  const { sameInput } = evidence;
  const byKey = (objects) => new Map(objects.map((object) => [keyOf(object), object]));
  const [bases, twins, heads] = [byKey(evidence.base), byKey(evidence.twin), byKey(head)];
  const absentFromBase = (objects) => new Set(objects.filter((object) => !bases.has(keyOf(object))));
  const [otherTwins, otherHeads] = [absentFromBase(evidence.twin), absentFromBase(head)];
  const pairs = /* @__PURE__ */ new Map();
  for (const [key, base] of bases) {
    const namesake = (candidates) => {
      const found = mostAlike(base, candidates);
      if (found) candidates.delete(found);
      return found;
    };
    const twin = twins.get(key) ?? (heads.has(key) ? void 0 : namesake(otherTwins));
    if (!twin) continue;
    const [baseName, twinName] = [base.metadata.name, twin.metadata.name];
    const renamed = [...otherHeads].filter(
      ({ metadata: { name } }) => quietLine(name, { base: baseName, twin: twinName, sameInput }) === baseName
    );
    const object = heads.get(key) ?? mostAlike(base, renamed);
    if (!object) continue;
    otherHeads.delete(object);
    pairs.set(object, { base, twin, sameInput });
  }
  return pairs;
}
function mostAlike({ kind, metadata }, candidates) {
  const shared = (other) => commonStart(metadata.name, other.metadata.name);
  return [...candidates].filter((other) => other.kind === kind && other.metadata.namespace === metadata.namespace).filter((other) => other.metadata.name.length === metadata.name.length).sort((a, b) => shared(b) - shared(a))[0];
}
function quietObject(head, evidence) {
  const quiet = quietValue(head, evidence);
  if (head.kind !== "Secret" || !isFields(head.data)) return quiet;
  const decoded = (object, key) => decodeText(Buffer.from(textAt(object, "data", key) ?? "", "base64"));
  const data = Object.entries(head.data).map(([key, value]) => {
    const [own, base, twin] = [decoded(head, key), decoded(evidence.base, key), decoded(evidence.twin, key)];
    const text = quietText(own, { ...evidence, base, twin });
    if (text === own) return [key, value];
    return [key, text === base ? valueAt(evidence.base, "data", key) : Buffer.from(text).toString("base64")];
  });
  return { ...quiet, data: Object.fromEntries(data) };
}
function quietValue(head, evidence) {
  const { base, twin, sameInput } = evidence;
  if (base === void 0 || twin === void 0 || isDeepStrictEqual2(base, twin)) return head;
  if (Array.isArray(head)) {
    return head.map((item, index) => {
      const old = itemLike(item, index, base);
      return quietValue(item, { base: old, twin: itemLike(old, index, twin), sameInput });
    });
  }
  if (isFields(head)) {
    const fields2 = Object.entries(head).map(([key, value]) => [
      key,
      quietValue(value, { base: valueAt(base, key), twin: valueAt(twin, key), sameInput })
    ]);
    return Object.fromEntries(fields2);
  }
  if (typeof head === "string" && typeof base === "string" && typeof twin === "string") {
    return quietText(head, { base, twin, sameInput });
  }
  if (typeof head !== "number" || typeof base !== "number" || typeof twin !== "number") return head;
  return sameInput ? base : Number(quietLine(String(head), { base: String(base), twin: String(twin), sameInput }));
}
function itemLike(item, index, list) {
  if (!Array.isArray(list)) return void 0;
  const name = textAt(item, "name");
  const namesake = name === void 0 ? void 0 : list.find((other) => textAt(other, "name") === name);
  return namesake ?? (textAt(list[index], "name")?.length === name?.length ? list[index] : void 0);
}

// src/rehearsal/reads.ts
var Reads = class {
  constructor(cluster, before) {
    this.cluster = cluster;
    this.before = before;
  }
  cluster;
  before;
  answers = [];
  get kinds() {
    return this.cluster.kinds;
  }
  get(ref) {
    return this.note(() => {
      const object = this.cluster.get(ref) ?? (ref.group === SOURCE_GROUP ? this.before?.get(ref) : void 0);
      return object ? [object] : [];
    })[0];
  }
  list(type, namespace) {
    return this.note(() => this.cluster.list(type, namespace));
  }
  types() {
    return this.cluster.types();
  }
  objects() {
    return this.answers.flatMap(({ objects }) => objects);
  }
  areOutdated() {
    return this.answers.some(({ ask, objects }) => {
      const now = ask();
      return now.length !== objects.length || now.some((object, index) => object !== objects[index]);
    });
  }
  note(ask) {
    const objects = ask();
    this.answers.push({ ask, objects });
    return objects;
  }
};

// src/rehearsal/unit-renderer.ts
var NO_CLUSTER = new Cluster(new ObjectStore());
var UnitRenderer = class {
  constructor(side, cluster, base) {
    this.side = side;
    this.cluster = cluster;
    this.base = base;
  }
  side;
  cluster;
  base;
  synthetic;
  bootstrapSource;
  allKinds;
  async findRoot() {
    const { root } = this.side.variant;
    let unit = root.kind === "path" ? root.sync : void 0;
    if (!unit) {
      this.synthetic = syntheticRoot(root);
      this.bootstrapSource = sourceOf(this.synthetic)?.ref;
      unit = root.kind === "path" ? selfManagingUnit(root, await this.build(this.synthetic) ?? []) : void 0;
      if (!unit) return { unit: this.synthetic, synthetic: true };
    }
    this.bootstrapSource = sourceOf(unit)?.ref;
    return { unit, synthetic: false };
  }
  /** A CRD that the change removes still tells the scope of its objects. */
  kinds() {
    const { kinds } = this.cluster;
    if (!this.base || kinds === this.base.store.kinds) return kinds;
    if (this.allKinds?.of !== kinds) {
      this.allKinds = { of: kinds, kinds: new Kinds([...this.base.store.list(CRD), ...this.cluster.list(CRD)]) };
    }
    return this.allKinds.kinds;
  }
  /** The objects of a unit outside any plan, or nothing where it does not render. */
  async build(unit) {
    const job = await this.prepare(unit, this.cluster);
    const cluster = new Cluster(this.base?.store ?? new ObjectStore());
    const { rendering } = await attempt(job.run({ cluster, upgrade: true }));
    return rendering && this.place(unit, rendering).objects;
  }
  async render(unit, moment) {
    const key = keyOf(unit);
    const site = siteOf(unit);
    const reads = new Reads(this.cluster, this.base?.store);
    const job = await this.prepare(unit, reads);
    const cluster = () => isKind(unit, KUSTOMIZATION) ? NO_CLUSTER : moment.cluster();
    const before = this.base?.units.get(key);
    const rendered = this.base ? this.renderHead(unit, job, cluster, before) : renderBase(job, cluster, moment);
    const output = await rendered.catch((error) => this.abort(unit, error));
    const same = [moment.current, before].find(
      (plan) => plan?.rendering && plan.rendering === output.rendering && scopesHold(plan, this.kinds())
    );
    const { objects, children, hooks, leftovers, scopes } = same ?? this.place(unit, output.rendering);
    return { key, ref: refOf(unit), unit, site, job, reads, ...output, objects, children, hooks, leftovers, scopes };
  }
  async renderHead(unit, job, cluster, before) {
    if (before?.job.key === job.key) return { rendering: before.rendering, failure: before.failure };
    const upgrade = before !== void 0 && !needsReinstall(before, { unit });
    const { rendering, failure } = await attempt(job.run({ cluster: cluster(), upgrade }));
    if (!rendering) return { failure, rendering: before?.rendering };
    return { rendering: before?.job.noisy ? await this.quieten(rendering, before) : rendering };
  }
  /** Learns the base's noise from a second rendering of it, and takes that noise out of the head. */
  async quieten(head, { job, rendering, unsettled, seen }) {
    if (!rendering || !seen) return head;
    if (unsettled && isLarge(job)) {
      return withoutNoise(head, { base: rendering, twin: unsettled, sameInput: false });
    }
    const { rendering: twin } = await attempt(job.run({ cluster: seen, upgrade: true, again: { after: rendering } }));
    return twin ? withoutNoise(head, { base: rendering, twin, sameInput: true }) : head;
  }
  /** A tool that is killed or passes a limit says nothing about the unit, so the whole check ends. */
  abort(unit, error) {
    if (!(error instanceof CheckError)) throw error;
    const where = `variant "${this.side.variant.name}", ${this.base ? "head" : "base"} (${this.side.snapshot.label})`;
    throw new CheckError(
      `${formatRef(refOf(unit))} could not be rendered in ${where}: ${error.reason}`,
      error.location
    );
  }
  place(unit, rendering) {
    return place(unit, rendering, this.kinds(), unit === this.synthetic ? FLUX_NAMESPACE : void 0);
  }
  prepare(unit, cluster) {
    const { variant, snapshot, sourceMap, kubeVersion, fluxVersion, fluxVersionAssumed, services } = this.side;
    const context = {
      snapshot,
      cluster,
      sourceMap,
      kubeVersion,
      fluxVersion,
      fluxVersionAssumed,
      bootstrapSource: this.bootstrapSource
    };
    if (unit === this.synthetic && variant.root.kind === "chart")
      return prepareRootChart(variant.root, context, services);
    return (isKind(unit, KUSTOMIZATION) ? prepareKustomization : prepareHelmRelease)(unit, context, services);
  }
};
async function renderBase(job, cluster, moment) {
  const { rendering, failure, unsettled, seen } = moment.current?.job.key === job.key ? moment.current : {};
  if (seen && !moment.settling) return { rendering, failure, unsettled, seen };
  const now = cluster();
  const output = await attempt(job.run({ cluster: now, upgrade: moment.settled || !job.looksUp }));
  return { rendering, ...output, unsettled: job.looksUp ? unsettled ?? rendering : void 0, seen: now };
}
async function attempt(rendering) {
  try {
    return { rendering: await rendering };
  } catch (error) {
    if (error instanceof RenderFailure) return { failure: error };
    throw error;
  }
}

// src/rehearsal/planner.ts
var emptyPlan = () => new Plan(/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), new ObjectStore(), false);
async function planBase(side, { mayBeAbsent = true } = {}) {
  return mayBeAbsent && !rootExists(side.variant.root, side.snapshot.tree) ? emptyPlan() : new Planner(side).plan();
}
function planHead(side, base) {
  return new Planner(side, base).plan();
}
var Planner = class {
  constructor(side, base) {
    this.side = side;
    this.base = base;
    this.units = new Map(base?.units);
    this.store = base?.store.copy() ?? new ObjectStore();
    this.renderer = new UnitRenderer(side, this.store, base);
  }
  side;
  base;
  units;
  store;
  renderer;
  /** How often each unit was rendered for this side. */
  renders = /* @__PURE__ */ new Map();
  /** How often each chart was settled. */
  rounds = /* @__PURE__ */ new Map();
  async plan() {
    const root = await this.renderer.findRoot();
    const outside = [...this.side.existing.map(asStored), ...root.synthetic ? [] : [withFinalizer(root.unit)]];
    for (const object of outside) if (!this.store.get(refOf(object))) this.store.put(object);
    for (; ; ) {
      const wanted = this.reachableFrom(root.unit);
      const progressed = await this.renderOutdated(wanted) || this.dropUnwanted(wanted) || !this.base && await this.settle();
      if (progressed) continue;
      const ordered = [...wanted.units.keys()].map((key) => [key, this.units.get(key)]);
      return new Plan(new Map(ordered), wanted.parents, this.store, root.synthetic);
    }
  }
  reachableFrom(root) {
    const rootKey = keyOf(root);
    const childrenOf = (key) => {
      const plan = this.renders.has(key) ? this.units.get(key) : void 0;
      return plan?.site === HOME ? plan.children : [];
    };
    const ownSpec = childrenOf(rootKey).find((child) => keyOf(child) === rootKey);
    const units = /* @__PURE__ */ new Map([[rootKey, ownSpec ?? root]]);
    const parents = /* @__PURE__ */ new Map();
    const depths = /* @__PURE__ */ new Map([[rootKey, 0]]);
    for (const [parent, depth] of depths) {
      for (const child of childrenOf(parent)) {
        const key = keyOf(child);
        if (units.has(key)) continue;
        if (depth >= MAX_UNIT_DEPTH) throw this.endless(child, `units nest more than ${MAX_UNIT_DEPTH} deep`);
        if (units.size >= MAX_UNITS) throw this.endless(child, `there are more than ${MAX_UNITS} units`);
        units.set(key, child);
        parents.set(key, parent);
        depths.set(key, depth + 1);
      }
    }
    return { units, parents };
  }
  /** Kustomizations go first: they are cheap, and they bring the values that charts would otherwise miss. */
  async renderOutdated(wanted) {
    const kinds = this.renderer.kinds();
    const outdated = [...wanted.units].flatMap(([key, unit]) => {
      const plan = this.renders.has(key) ? this.units.get(key) : void 0;
      return plan?.unit === unit && !plan.reads.areOutdated() && scopesHold(plan, kinds) ? [] : [unit];
    });
    const kustomizations = outdated.filter((unit) => isKind(unit, KUSTOMIZATION));
    return this.renderWave(kustomizations.length > 0 ? kustomizations : outdated);
  }
  /** Renders once more each chart that looks at the cluster, now that the cluster is whole. */
  settle() {
    const roundsFor = ({ job }) => job.looksUp && !isLarge(job) ? MAX_SETTLING_ROUNDS : Number(!!job.looksUp || !!job.readsKinds);
    const pending = [...this.units.values()].filter((plan) => (this.rounds.get(plan.key) ?? 0) < roundsFor(plan));
    for (const { key } of pending) this.rounds.set(key, (this.rounds.get(key) ?? 0) + 1);
    return this.renderWave(
      pending.map(({ unit }) => unit),
      true
    );
  }
  async renderWave(units, settling = false) {
    const lookups = new LookupClusters({ store: this.store, units: this.units }, this.base);
    const plans = await Promise.all(
      units.map((unit) => {
        const key = keyOf(unit);
        const count = (this.renders.get(key) ?? 0) + 1;
        if (count > MAX_RENDERS_PER_UNIT) throw this.endless(unit, "its inputs keep changing with its own output");
        this.renders.set(key, count);
        const moment = { current: this.units.get(key), settled: this.rounds.has(key), settling };
        return this.renderer.render(unit, { ...moment, cluster: () => lookups.clusterFor(unit) });
      })
    );
    this.replace(
      plans.flatMap(({ key }) => this.units.get(key) ?? []),
      plans
    );
    return plans.length > 0;
  }
  dropUnwanted(wanted) {
    const unwanted = [...this.units.values()].filter(({ key }) => !wanted.units.has(key));
    for (const { key } of unwanted) this.renders.delete(key);
    this.replace(unwanted, []);
    return unwanted.length > 0;
  }
  replace(old, fresh) {
    const atHome = (plans) => plans.filter(({ site }) => site === HOME);
    const staying = new Set(atHome(fresh).map(({ objects }) => objects));
    const placed = new Set(atHome(old).map(({ objects }) => objects));
    const leaving = atHome(old).flatMap(({ objects }) => staying.has(objects) ? [] : objects);
    for (const { key } of old) this.units.delete(key);
    for (const plan of fresh) this.units.set(plan.key, plan);
    for (const object of leaving) this.store.remove(refOf(object));
    for (const { objects, leftovers } of atHome(fresh).filter((plan) => !placed.has(plan.objects))) {
      for (const object of leftovers) if (!this.store.get(refOf(object))) this.store.put(object);
      for (const object of objects) this.store.put(object);
    }
    this.restoreShared(leaving.filter((object) => !this.store.get(refOf(object))));
  }
  /** An object that one unit let go of stays if another unit, or `existing`, also has it. */
  restoreShared(gone) {
    if (gone.length === 0) return;
    const names = new Set(gone.map((object) => object.metadata.name));
    const held = [...this.units.values()].flatMap(({ site, objects }) => site === HOME ? objects : []);
    for (const object of [...held, ...this.side.existing]) {
      if (names.has(object.metadata.name) && !this.store.get(refOf(object))) this.store.put(asStored(object));
    }
  }
  endless(unit, cause) {
    const where = `variant "${this.side.variant.name}", ${this.side.snapshot.label}`;
    return new CheckError(`rendering does not end at ${formatRef(refOf(unit))} (${where}): ${cause}`);
  }
};

// src/pipeline/redaction.ts
function redactorFor(plans, { cache }) {
  let redact3;
  const objects = () => plans.flatMap((plan) => [
    ...plan.store.list(SECRET),
    ...[...plan.units.values()].flatMap((unit) => [...unit.objects, ...unit.hooks])
  ]);
  return (text) => (redact3 ??= secretRedactor(new Set(objects()), cachedYamlParser(cache)))(text);
}
function redactFinding(finding, redact3) {
  const { message, location } = finding;
  const line = location?.text === void 0 ? location : { ...location, text: redact3(location.text) };
  return { ...finding, message: redact3(message), location: line };
}

// src/config/existing.ts
var parsed = /* @__PURE__ */ new Map();
async function readExisting(tree, globs, { strict = false } = {}) {
  const byFile = /* @__PURE__ */ new Map();
  for (const glob of globs) {
    const files = filesMatching(tree, glob);
    for (const file of files) byFile.set(file.path, await objectsIn(file));
    if (strict && !files.some(({ path }) => byFile.get(path)?.length)) {
      throw new CheckError(`existing: "${glob}" matches no file${files.length > 0 ? " with a Kubernetes object" : ""}`);
    }
  }
  return [...byFile.values()].flat();
}
function objectsIn(file) {
  return remember(parsed, file.id, async () => parseObjects(decodeText(await file.read()), file.path));
}
function filesMatching(tree, glob) {
  const pattern = treePath(glob);
  if (pattern === void 0) throw new CheckError(`existing: "${glob}" leaves the repository`);
  const named = tree.entry(pattern);
  if (named?.type === "file") return [named];
  const manifestsIn = (folder) => tree.walk(folder).filter(({ type, path }) => type === "file" && /\.(ya?ml|json)$/i.test(path));
  if (tree.isFolder(pattern)) return manifestsIn(pattern);
  const fixedFolder = /^[^*?[{(!\\]*(?=\/)/.exec(pattern)?.[0] ?? "";
  return manifestsIn(fixedFolder).filter(({ path }) => matchesName(pattern, path));
}

// src/pipeline/plans.ts
async function sideOf(run, revision, variant, versions) {
  const { snapshot, configuration } = revision;
  const { kubeVersion = DEFAULT_KUBE_VERSION, fluxVersion } = run.head.configuration.config;
  const own = await readExisting(snapshot.tree, variant.existing, { strict: !versions });
  const stated = versions?.fluxVersion ?? fluxVersion ?? await detectFluxVersion(snapshot.tree, variant);
  return {
    variant,
    snapshot,
    // What lives outside Git was there before the change that tells us of it.
    existing: [...own, ...versions?.existing ?? []],
    sourceMap: withFallback(configuration.config.sources, { ...versions?.sourceMap, ...packedFolderOf(variant.root) }),
    kubeVersion,
    fluxVersion: stated ?? NEWEST_FLUX,
    fluxVersionAssumed: versions?.fluxVersionAssumed ?? stated === void 0,
    services: run.services
  };
}
function withFallback(own, fallback = {}) {
  return { ...own, ...fallback, ...own };
}
async function planBoth(run, older, old, headSide) {
  const base = old ? await planBase(await sideOf(run, older, old, headSide)) : emptyPlan();
  return { base, head: await planHead(headSide, base), headSide };
}
function requireRenderedHead({ base, head, headSide }) {
  for (const unit of head.units.values()) {
    const before = head.counterpartIn(base, unit);
    const wasVisible = head.chainOf(unit).every((above) => !head.counterpartIn(base, above)?.failure || above === unit);
    const blamesTheHead = wasVisible && before?.failure?.kind !== "broken" && !flagAt(unit.unit, "spec", "suspend");
    const failure = unit.failure ?? (before?.objects === unit.objects ? void 0 : missingNamespace(unit, base, head));
    if (!failure || unit !== head.root && !(failure.kind === "broken" && blamesTheHead)) continue;
    const { location, remedy } = failure.details;
    const where = `variant "${headSide.variant.name}", head (${headSide.snapshot.label})`;
    const reason = `${formatRef(unit.ref)} does not render in ${where}: ${failure.message}`;
    throw new CheckError(
      redactorFor([base, head], headSide.services)(remedy ? `${reason}
fix: ${remedy}` : reason),
      location
    );
  }
}
function missingNamespace(unit, base, head) {
  if (unit.site !== HOME || head.counterpartIn(base, unit)?.failure) return void 0;
  const homeless = unit.objects.find((object) => {
    const kind = object.metadata.namespace ? void 0 : head.store.kinds.find(refOf(object));
    return kind?.namespaced && kind.origin !== "assumed" && !base.store.get(refOf(object));
  });
  if (!homeless || base.units.size === 0) return void 0;
  return new RenderFailure("broken", `${formatRef(refOf(homeless))} has no namespace, so Flux cannot apply it`, {
    remedy: "set metadata.namespace, the kustomization file's namespace, or the unit's targetNamespace"
  });
}

// src/pipeline/run.ts
import { join as join4, resolve as resolve2 } from "node:path";

// src/render/cache.ts
import { hash, randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  fstatSync,
  futimesSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync as rmSync2,
  statSync,
  writeFileSync as writeFileSync2
} from "node:fs";
import { join as join3 } from "node:path";
var FORMAT2 = 2;
var MAX_BYTES = 512 * 1024 * 1024;
var SHARE_KEPT = 0.75;
var TOUCH_INTERVAL_MS = 60 * 60 * 1e3;
var BLOCK_BYTES = 4096;
var CHECKSUM_LENGTH = 64;
var LEDGER = "ledger";
var MAX_LEDGER_LINES = 1e3;
var ENTRY_NAME = /^[0-9a-f]{64}(\..+)?$/;
var checksum = (name, body) => hash("sha256", name + hash("sha256", body));
var sizeOnDisk = (bytes) => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;
function attempt2(action) {
  try {
    return action();
  } catch {
    return void 0;
  }
}
var RenderCache = class {
  /** Without a folder nothing is kept. */
  constructor(folder, maxBytes = MAX_BYTES) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }
  folder;
  maxBytes;
  bytesWritten = 0;
  read(key) {
    const { folder } = this;
    if (folder === void 0) return void 0;
    const name = entryName(key);
    return attempt2(() => {
      const content = readAndTouch(join3(folder, name));
      const body = content.subarray(CHECKSUM_LENGTH);
      const intact = content.toString("latin1", 0, CHECKSUM_LENGTH) === checksum(name, body);
      return intact ? JSON.parse(body.toString()) : void 0;
    });
  }
  write(key, value) {
    const { folder } = this;
    if (folder === void 0) return;
    const name = entryName(key);
    const draft = join3(folder, `${name}.${randomUUID()}`);
    try {
      const body = Buffer.from(JSON.stringify(value));
      if (this.bytesWritten === 0) mkdirSync(folder, { recursive: true, mode: 448 });
      writeFileSync2(draft, Buffer.concat([Buffer.from(checksum(name, body)), body]), { flag: "wx", mode: 384 });
      renameSync(draft, join3(folder, name));
      this.bytesWritten += sizeOnDisk(CHECKSUM_LENGTH + body.length);
    } catch {
      attempt2(() => rmSync2(draft));
    }
  }
  /** Called once at the end of a run: brings the folder back under its size limit. */
  trim() {
    const { folder, bytesWritten } = this;
    if (folder === void 0 || bytesWritten === 0) return;
    this.bytesWritten = 0;
    const ledger = join3(folder, LEDGER);
    const lines = attempt2(() => readFileSync(ledger, "utf8").split("\n"));
    const total = lines?.reduce((sum, line) => sum + Number(line), bytesWritten) ?? NaN;
    attempt2(() => {
      if (lines && lines.length < MAX_LEDGER_LINES && total <= this.maxBytes) {
        appendFileSync(ledger, `${bytesWritten}
`, { mode: 384 });
      } else {
        writeFileSync2(ledger, `${dropLeastRecentlyUsed(folder, this.maxBytes)}
`, { mode: 384 });
      }
    });
  }
};
function entryName(key) {
  return hash("sha256", `${FORMAT2} ${key}`);
}
function readAndTouch(file) {
  const descriptor = openSync(file, "r");
  try {
    const now = /* @__PURE__ */ new Date();
    if (now.getTime() - fstatSync(descriptor).mtimeMs > TOUCH_INTERVAL_MS) {
      attempt2(() => futimesSync(descriptor, now, now));
    }
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
function dropLeastRecentlyUsed(folder, maxBytes) {
  const entries = readdirSync(folder).filter((name) => ENTRY_NAME.test(name)).flatMap((name) => {
    const file = join3(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats ? [{ file, bytes: sizeOnDisk(stats.size), used: stats.mtimeMs }] : [];
  }).sort((a, b) => a.used - b.used);
  let total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { file, bytes } of entries) {
    if (total <= maxBytes * SHARE_KEPT) break;
    rmSync2(file, { force: true, recursive: true });
    total -= bytes;
  }
  return total;
}

// src/render/sources/artifacts.ts
import { posix as posix5 } from "node:path";

// src/render/sources/ignore.ts
var dropping = (names, folders) => ({
  keeps: false,
  matches: (_folder, name, isFolder) => names.test(name) || isFolder && folders.test(name)
});
var GIT_FILES = dropping(/^\.git(?:ignore|modules|attributes)$/, /^\.git$/);
var CLUTTER = dropping(
  /\.(?:jpe?g|gif|png|wmv|flv|tar\.gz|zip)$|^(?:\.(?:travis|gitlab-ci|drone|goreleaser)\.yml|\.(?:sops|flux)\.yaml|appveyor\.yml|cloudbuild\.yaml|codeship-(?:services|steps)\.yml)$/,
  /^\.(?:github|circleci)$/
);
async function withoutIgnored(tree, specIgnore = "") {
  const own = [...await ignoreFileRules(tree), ...parseRules(specIgnore, [])];
  const rules = [GIT_FILES, ...own.length > 0 ? own : [CLUTTER]];
  const kept = [];
  let dropped = 0;
  const visit = (path, parts, inherited) => {
    const start = path === "" ? 0 : path.length + 1;
    const before = kept.length;
    const { files, folders } = tree.children(path);
    for (const file of files) {
      const rule = lastMatch(rules, inherited, parts, file.path.slice(start), file.type === "submodule");
      if (file.type !== "symlink" && rules[rule]?.keeps !== false) kept.push(file);
      else dropped++;
    }
    for (const folder of folders) {
      const name = folder.slice(start);
      visit(folder, [...parts, name], lastMatch(rules, inherited, parts, name, true));
    }
    if (kept.length === before && path !== "" && rules[inherited]?.keeps !== false) kept.push(emptyFolder(path));
  };
  visit("", [], -1);
  return dropped === 0 ? tree : new FileTree(kept);
}
function lastMatch(rules, inherited, folder, name, isFolder) {
  let index = rules.length - 1;
  while (index > inherited && !rules[index]?.matches(folder, name, isFolder)) index--;
  return index;
}
function emptyFolder(path) {
  return { path: `${path}/.gitkeep`, type: "file", id: "empty", read: () => Promise.resolve(Buffer.alloc(0)) };
}
async function ignoreFileRules(tree) {
  const found = [];
  const folders = [""];
  for (const folder of folders) {
    const entry = tree.entry(folder === "" ? ".sourceignore" : `${folder}/.sourceignore`);
    if (entry?.type === "file") found.push(entry);
    for (const child of tree.children(folder).folders) folders.push(child);
  }
  const homes = found.map((entry) => ({ entry, home: entry.path.split("/").slice(0, -1) }));
  homes.sort((a, b) => a.home.length - b.home.length || compareText(a.entry.path, b.entry.path));
  const rules = await Promise.all(
    homes.map(async ({ entry, home }) => parseRules(decodeText(await entry.read()), home))
  );
  return rules.flat();
}
function parseRules(text, home) {
  return text.split(/\r?\n/).filter((line) => line.trim() !== "" && !line.startsWith("#")).map((line) => parseRule(line, home));
}
function parseRule(line, home) {
  const keeps = line.startsWith("!");
  const pattern = (line.endsWith("\\ ") ? line : line.trimEnd()).slice(keeps ? 1 : 0);
  const foldersOnly = pattern.endsWith("/");
  const test = placeMatcher(foldersOnly ? pattern.slice(0, -1) : pattern, home.length);
  return {
    keeps,
    matches: (folder, name, isFolder) => (isFolder || !foldersOnly) && home.every((part, index) => folder[index] === part) && test(folder, name)
  };
}
function placeMatcher(pattern, depth) {
  if (!pattern.includes("/")) {
    const matchesName2 = nameMatcher(pattern);
    return (_folder, name) => matchesName2(name);
  }
  const parts = pattern.split("/").filter((part) => part !== "");
  if (parts.some((part) => part !== "**" && part.includes("**"))) return () => false;
  const steps = parts.flatMap(
    (part, index) => part === "**" ? [] : [{ skips: parts[index - 1] === "**", matches: nameMatcher(part) }]
  );
  return (folder, name) => {
    let at = depth;
    for (const { skips, matches } of steps) {
      while (skips && at < folder.length && !matches(folder[at] ?? "")) at++;
      if (at > folder.length || !matches(folder[at++] ?? name)) return false;
    }
    return at > folder.length;
  };
}

// src/render/sources/artifacts.ts
var CONTENT_FIELDS = [
  "ref",
  "ignore",
  "sparseCheckout",
  "include",
  "layerSelector",
  "endpoint",
  "bucketName",
  "prefix"
];
var Artifacts = class {
  constructor(local, remote, chart) {
    this.local = local;
    this.remote = remote;
    this.chart = chart;
  }
  local;
  remote;
  chart;
  made = /* @__PURE__ */ new Map();
  numbers = /* @__PURE__ */ new Map();
  of(source, context) {
    return this.follow(source, { context, through: [], visits: { count: 0 } });
  }
  follow(source, { context, through, visits }) {
    const spec = fieldsAt(context.cluster.get(source), "spec");
    const identity = [redact(textAt(spec, "url") ?? formatRef(source)), ...CONTENT_FIELDS.map((field) => spec[field])];
    return describing(formatRef(source), identity, async () => {
      if (through.includes(refKey(source))) throw broken("it is made from itself");
      if (++visits.count > MAX_SOURCES_PER_ARTIFACT) {
        throw unreachable(`more than ${MAX_SOURCES_PER_ARTIFACT} sources go into one artifact`);
      }
      return this.build(source, spec, { context, through: [...through, refKey(source)], visits });
    });
  }
  async build(source, spec, trail) {
    const includes = listAt(spec, "include").map((include) => {
      const name = textAt(include, "repository", "name") ?? "";
      const from = confined(textAt(include, "fromPath") ?? "");
      const to = confined(textAt(include, "toPath") ?? name);
      return { name, from, to };
    });
    const [own, ...included] = await allParts([
      { artifact: this.files(source, spec, trail), paths: [""] },
      ...includes.map(({ name, from }) => ({ artifact: this.follow({ ...source, name }, trail), paths: [from] }))
    ]);
    const sparse = textsAt(spec, "sparseCheckout").map(confined);
    const ignore = textAt(spec, "ignore");
    if (textAt(spec, "layerSelector", "operation") === "copy" && own.repositoryPath("") === void 0) return own;
    return this.once([own, ...included], [sparse, includes, ignore], async () => {
      let files = own;
      if (sparse.length > 0 || includes.length > 0) {
        const assembly = new Assembly();
        for (const path of sparse.length > 0 ? sparse : [""]) assembly.copy(own, path, path);
        for (const [index, { name, from, to }] of includes.entries()) {
          const other = included[index];
          if (!other || !assembly.copy(other, from, to)) throw broken(`it includes "${from}", which ${name} lacks`);
        }
        files = assembly.finish();
      }
      return { ...files, tree: await withoutIgnored(files.tree, ignore) };
    });
  }
  async files(source, spec, trail) {
    const local = await this.local.find(source, trail.context);
    if (local) return local;
    if (source.kind === "ExternalArtifact") return this.generated(source, trail);
    if (!trail.context.cluster.get(source)) throw undefinedSource();
    switch (source.kind) {
      case "GitRepository":
        return foreign(await (await this.remote()).gitRepository(spec));
      case "OCIRepository":
        return foreign(await (await this.remote()).ociRepository(spec));
      case "HelmChart":
        return this.packagedChart(source, spec, trail.context);
      default:
        throw unreachable(`a ${source.kind} is not fetched`);
    }
  }
  async generated(source, trail) {
    const [{ findRecipe }, { copyAll }] = await Promise.all([import("./generator-ZVBITT2N.js"), import("./copy-rules-3XBDCUYK.js")]);
    const follow = (input) => this.follow(input, trail);
    const { generator, rules, inputs } = await findRecipe(source, trail.context.cluster, follow);
    return describing(generator, rules, async () => {
      const parts = inputs.map(({ source: input, paths }) => ({ artifact: follow(input), paths }));
      const artifacts = await allParts(parts);
      const byAlias = new Map(inputs.map(({ alias }, index) => [alias, artifacts[index]]));
      return this.once(artifacts, rules, () => copyAll(rules, byAlias));
    });
  }
  /** An ArtifactGenerator sees a HelmChart unpacked, in a folder named after the chart. */
  async packagedChart(source, spec, context) {
    const name = textAt(spec, "chart") ?? "";
    if (textAt(spec, "sourceRef", "kind") !== "HelmRepository" || valueAt(spec, "valuesFiles")) {
      throw unreachable("only a chart of a HelmRepository, without `valuesFiles`, can go into an artifact");
    }
    const repository = { ...source, kind: "HelmRepository", name: textAt(spec, "sourceRef", "name") ?? "" };
    const chart = foreign(await this.chart(repository, name, textAt(spec, "version") ?? "", context));
    return this.once([chart], ["chart", name], () => {
      const assembly = new Assembly();
      assembly.copy(chart, "", confined(name));
      return Promise.resolve(assembly.finish());
    });
  }
  once(inputs, rules, make) {
    const trees = inputs.map(({ tree }) => remember(this.numbers, tree, () => this.numbers.size));
    return remember(this.made, JSON.stringify([trees, rules]), make);
  }
};
function confined(path) {
  return posix5.resolve("/", path).slice(1);
}

// src/render/sources/local.ts
import { resolve } from "node:path";
var LocalSources = class {
  constructor(options) {
    this.options = options;
    this.remotes = new Set(options.remotes.map(repositoryName));
  }
  options;
  remotes;
  inside = /* @__PURE__ */ new WeakMap();
  outside = /* @__PURE__ */ new Map();
  charts = /* @__PURE__ */ new WeakMap();
  /** The files before any ignore rule, or undefined for a source that has to be fetched. */
  async find(source, context) {
    const placement = placementOf(source, context, this.remotes);
    if (placement === void 0) return void 0;
    if (placement === "skip") throw unreachable("it is set to `skip`", "remove its `skip` under `sources`");
    const folder = placement === "self" ? "" : treePath(placement);
    return folder === void 0 ? this.outsideFolder(source, placement) : this.folderOf(context.snapshot.tree, folder);
  }
  /** A chart from a folder that stands for a HelmRepository. */
  chart(folder, name, range) {
    const known = remember(this.charts, folder, () => /* @__PURE__ */ new Map());
    return remember(
      known,
      `${name} ${range}`,
      async () => (await import("./chart-folder-F2BT4LP6.js")).chartInFolder(folder, name, range)
    );
  }
  folderOf(tree, folder) {
    if (!tree.isFolder(folder)) {
      throw unreachable(`it is mapped to "${folder}", which is not a folder`, "correct its entry under `sources`");
    }
    const known = remember(this.inside, tree, () => /* @__PURE__ */ new Map());
    return remember(known, folder, () => ({
      tree: subtree(tree, folder),
      repositoryPath: (path) => joinPath(folder, path)
    }));
  }
  outsideFolder(source, folder) {
    const { outsideRoot } = this.options;
    if (outsideRoot === void 0) {
      throw new CheckError(
        `\`sources\` maps ${formatRef(source)} to "${folder}", outside the repository; only a file given with --config may do that`
      );
    }
    return remember(this.outside, folder, async () => {
      const { folderSnapshot } = await import("./folder-snapshot-LY6B5GU5.js");
      return foreign((await folderSnapshot(resolve(outsideRoot, folder))).tree);
    });
  }
};

// src/render/sources/sources.ts
var Sources = class {
  constructor(options) {
    this.options = options;
    this.local = new LocalSources(options);
    this.artifacts = new Artifacts(this.local, () => this.remote(), this.repositoryChart.bind(this));
  }
  options;
  local;
  artifacts;
  loaded;
  /**
   * A GitRepository, OCIRepository, Bucket or ExternalArtifact: no symlinks, ignore rules applied.
   * Before calling a path of it missing, ask `submoduleFailure`.
   */
  artifact(source, context) {
    return this.artifacts.of(source, context);
  }
  /** A packaged chart of a HelmRepository (HTTP or OCI), with Chart.yaml at the tree's root. */
  repositoryChart(source, chart, range, context) {
    const spec = valueAt(context.cluster.get(source), "spec");
    const url = textAt(spec, "url");
    return describing(formatRef(source), [redact(url ?? formatRef(source)), chart, range], async () => {
      const folder = await this.local.find(source, context);
      if (folder) return this.local.chart(folder.tree, chart, range);
      if (url === void 0) throw undefinedSource();
      return (await this.remote()).chart({ url, chart, range, insecure: flagAt(spec, "insecure") });
    });
  }
  /** The same by address (`https://` or `oci://`), for a chart's dependencies. */
  chartAt(repositoryUrl, chart, range) {
    return describing(
      `chart "${chart}"`,
      [redact(repositoryUrl), chart, range],
      async () => (await this.remote()).chart({ url: repositoryUrl, chart, range, insecure: false })
    );
  }
  /** A remote entry of a kustomization file: the fetched files, and the file or folder in them that it names. */
  remoteBase(url) {
    return describing(`remote base ${url}`, digest(url), async () => (await this.remote()).base(url));
  }
  remote() {
    return this.loaded ??= import("./remote-ALXN5QMZ.js").then(({ Remote }) => new Remote(this.options));
  }
};

// src/support/progress.ts
var PACE_MS = 2e3;
function paced(progress) {
  let newest;
  const timer = setInterval(() => {
    if (newest !== void 0) progress?.(newest);
    newest = void 0;
  }, PACE_MS);
  return { say: (line) => newest = line, stop: () => clearInterval(timer) };
}

// src/tools/toolchain.ts
import { availableParallelism, totalmem } from "node:os";

// src/tools/job-queue.ts
var JobQueue = class {
  constructor(slots) {
    this.slots = slots;
  }
  slots;
  waiting = [];
  scheduled = false;
  async run(priority, job) {
    await new Promise((start) => {
      const place2 = this.waiting.findLastIndex((other) => other.priority >= priority) + 1;
      this.waiting.splice(place2, 0, { priority, start });
      this.schedule();
    });
    try {
      return await job();
    } finally {
      this.slots++;
      this.schedule();
    }
  }
  // Deferred, so that jobs which arrive together compete by priority.
  schedule() {
    if (this.scheduled) return;
    this.scheduled = true;
    setImmediate(() => {
      this.scheduled = false;
      const starting = this.waiting.splice(0, this.slots);
      this.slots -= starting.length;
      for (const { start } of starting) start();
    });
  }
};

// src/tools/toolchain.ts
function openToolchain(options = {}) {
  const { jobs = availableParallelism() } = options;
  if (!Number.isInteger(jobs) || jobs < 1) throw new CheckError(`--jobs must be a whole number from 1, not ${jobs}`);
  const queue = new JobQueue(jobs);
  const limits = { ...renderLimits(), maxOutputBytes: MAX_RENDER_OUTPUT_BYTES };
  const tuning = garbageCollection(jobs, limits.maxMemoryBytes);
  const tools = /* @__PURE__ */ new Map();
  const open = async (name) => {
    const { path, version } = await findOrInstall(name, options);
    const run = (args, { cwd, input, env, priority = 0 }) => queue.run(priority, async () => {
      const environment = { ...scrubbedEnvironment(), ...tuning, ...env };
      const result = await runProcess(path, args, { cwd, input, env: environment, ...limits });
      return { ...result, stdout: result.stdout.toString() };
    });
    return { version, run };
  };
  return { get: (name) => remember(tools, name, () => open(name)) };
}
async function findOrInstall(name, { offline, progress }) {
  const found = await locate(name);
  if (found && "problem" in found) throw new CheckError(found.problem);
  if (found) return found;
  if (offline)
    throw new CheckError(
      `${name} was not found, and --offline forbids installing it; run "prunecheck tools install" first`
    );
  const { install } = await import("./install-AWWTY6RX.js");
  return install(name, progress);
}
function garbageCollection(jobs, maxMemoryBytes) {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const share = Math.min(maxMemoryBytes / 2, Math.max(512 * MIB, memory / 2 / jobs));
  return { GOGC: "400", GOMEMLIMIT: `${Math.ceil(share / MIB)}MiB` };
}

// src/pipeline/run.ts
async function withRun(options, work, open = openSides) {
  const { base, head, repository, root } = await open(options);
  const pace = paced(options.progress);
  try {
    const file = options.config === void 0 ? void 0 : resolve2(options.cwd ?? ".", options.config);
    const [own, remotes = []] = await Promise.all([
      loadConfig(file === void 0 ? head : { path: file }, RULE_IDS),
      repository?.remoteUrls()
    ]);
    const headRevision = { snapshot: head, configuration: own ?? NO_CONFIG, ownConfiguration: own };
    const { offline = false, jobs } = options;
    const progress = pace.say;
    const folder = (name) => options.cache === false ? void 0 : join4(cacheFolder(), name);
    const services = {
      tools: openToolchain({ offline, jobs, progress: options.progress }),
      cache: new RenderCache(folder("renders")),
      sources: new Sources({
        offline,
        allowedHosts: own?.config.allowedHosts,
        remotes,
        outsideRoot: file === void 0 ? void 0 : root,
        cacheFolder: folder("sources"),
        progress
      }),
      progress
    };
    const run = { options, head: headRevision, repository, root, services, notes: [] };
    const result = await work({ ...run, base: await olderRevision(base, run) });
    services.cache.trim();
    return result;
  } finally {
    pace.stop();
    repository?.close();
  }
}
async function olderRevision(snapshot, run) {
  if (run.options.config !== void 0) return { ...run.head, snapshot };
  try {
    const own = await loadConfig(snapshot, RULE_IDS);
    return { snapshot, configuration: own ?? run.head.configuration, ownConfiguration: own };
  } catch (error) {
    if (!(error instanceof CheckError)) throw error;
    run.notes.push(
      `${snapshot.label} is rendered by the head's configuration, as its own is invalid: ${error.message}`
    );
    return { snapshot, configuration: run.head.configuration };
  }
}

// src/pipeline/variants.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/config/variants.ts
import { posix as posix6 } from "node:path";
var REFERENCE = /\$(\$?)\{([^{}]*)\}/g;
async function variantsOf(loaded, tree) {
  const { config, file } = loaded;
  const fault = (path, problem) => new CheckError(`${formatPath(path)} ${problem}`, { file, line: loaded.lineOf(...path) });
  const existing = config.existing.map((glob, index) => insideRepository(glob, ["existing", index], fault));
  const variants = config.variants.length > 0 ? expandAll(config.variants, fault) : await discoverVariants(tree);
  return Promise.all(
    variants.map(async (variant) => ({
      ...variant,
      root: variant.root.kind === "path" ? await rootAt(tree, variant.root.path) : variant.root,
      existing: [...existing, ...variant.existing]
    }))
  );
}
function expandAll(entries, faultAt) {
  const variants = /* @__PURE__ */ new Map();
  for (const [index, entry] of entries.entries()) {
    const fault = (path, problem) => faultAt(["variants", index, ...path], problem);
    for (const point of pointsOf(entry, fault)) {
      const variant = variantAt(entry, point, fault);
      if (variants.has(variant.name)) {
        const remedy = Object.keys(point).length > 0 ? 'put every ${axis} in "name"' : 'give it another "name"';
        throw fault(entry.name === void 0 ? [] : ["name"], `makes a second variant "${variant.name}"; ${remedy}`);
      }
      if (variants.size === MAX_VARIANTS) throw fault([], `makes more than ${MAX_VARIANTS} variants`);
      variants.set(variant.name, variant);
    }
  }
  return [...variants.values()];
}
function pointsOf({ matrix, exclude }, fault) {
  let points = [{}];
  for (const [axis, values] of Object.entries(matrix)) {
    if (points.length * values.length > MAX_COMBINATIONS) {
      throw fault(["matrix"], `has more than ${MAX_COMBINATIONS} combinations`);
    }
    points = points.flatMap((point) => values.map((value) => ({ ...point, [axis]: value })));
  }
  for (const [index, excluded] of exclude.entries()) {
    for (const [axis, value] of Object.entries(excluded)) {
      const place2 = ["exclude", index, axis];
      if (!Object.hasOwn(matrix, axis)) throw fault(place2, unknownAxis(axis, matrix));
      const choices = matrix[axis]?.map(String) ?? [];
      if (!choices.includes(String(value))) {
        throw fault(place2, `cannot be "${value}"; ${suggest(String(value), choices)}`);
      }
    }
    points = points.filter((point) => !matchesMatrix(excluded, point));
  }
  if (points.length === 0) throw fault(["exclude"], "leaves no variant");
  return points;
}
function variantAt(entry, point, fault) {
  const text = (template, ...place2) => fillText(template, point, place2, fault);
  const path = (template, ...place2) => insideRepository(text(template, ...place2), place2, fault);
  const folder = entry.chart === void 0 ? path(entry.path ?? "", "path") : path(entry.chart, "chart");
  const folderName = posix6.basename(folder) || "root";
  return {
    name: text(entry.name ?? "", "name") || Object.values(point).join("-") || folderName,
    matrix: point,
    root: entry.chart === void 0 ? { kind: "path", path: folder } : {
      kind: "chart",
      chart: folder,
      release: text(entry.release ?? "", "release") || folderName,
      namespace: text(entry.namespace ?? "", "namespace") || "default",
      valuesFiles: entry.valuesFiles.map((file, index) => path(file, "valuesFiles", index)),
      values: fillFields(entry.values, point, ["values"], fault)
    },
    existing: entry.existing.map((glob, index) => path(glob, "existing", index)),
    optional: entry.optional
  };
}
function fillText(template, point, place2, fault) {
  return template.replace(REFERENCE, (whole, escape, axis) => {
    if (escape) return whole.slice(1);
    if (Object.hasOwn(point, axis)) return String(point[axis]);
    throw fault(place2, `${unknownAxis(axis, point)} (write $${whole} for the text itself)`);
  });
}
function fillFields(fields2, point, place2, fault) {
  const fill2 = (value, at) => {
    if (Array.isArray(value)) return value.map((item, index) => fill2(item, [...at, index]));
    if (isFields(value)) return fillFields(value, point, at, fault);
    if (typeof value !== "string") return value;
    const alone = Object.keys(point).find((axis) => value === `\${${axis}}`);
    return alone === void 0 ? fillText(value, point, at, fault) : point[alone];
  };
  return Object.fromEntries(
    Object.entries(fields2).map(([key, value]) => [
      fillText(key, point, [...place2, key], fault),
      fill2(value, [...place2, key])
    ])
  );
}
function unknownAxis(axis, matrix) {
  const axes = Object.keys(matrix);
  return `names an unknown axis "${axis}"; ${axes.length > 0 ? suggest(axis, axes) : "this variant has no matrix"}`;
}
function insideRepository(path, place2, fault) {
  const inside = treePath(path);
  if (inside === void 0) throw fault(place2, `leaves the repository: "${path}"; write it from the repository's root`);
  return inside;
}

// src/pipeline/variants.ts
async function selectVariants({ head, options }) {
  const all = await variantsOf(head.configuration, head.snapshot.tree);
  if (all.length === 0) {
    throw new CheckError(
      `found nothing to check in ${head.snapshot.label}: no flux bootstrap layout, FluxInstance or folder of Flux Kustomizations. Name the roots under "variants" in ${CONFIG_FILE}`
    );
  }
  const { descriptionVariants } = head.configuration.config;
  const picked = descriptionVariants && options.description ? await (await import("./description-variants-2GMM2QM5.js")).pickVariants(options.description, descriptionVariants, all) : { names: [], problems: [] };
  const globs = options.variants ?? [];
  const unmatched = globs.find((glob) => !all.some(({ name }) => matchesName(glob, name)));
  if (unmatched !== void 0) {
    throw new CheckError(
      `no variant matches "${unmatched}"; the variants are ${all.map(({ name }) => name).join(", ")}`
    );
  }
  const wanted = all.filter(({ name, optional }) => {
    const selected = globs.length > 0 ? globs.some((glob) => matchesName(glob, name)) : !optional;
    return selected || picked.names.includes(name);
  });
  if (wanted.length === 0) throw new CheckError("every variant is optional and none is ticked or given with --variant");
  const { index = 1, count = 1 } = options.shard ?? {};
  return { all, chosen: wanted.filter((_, position) => position % count === index - 1), unknown: picked.problems };
}
async function pairVariants(older, heads) {
  const olds = await variantsOf(older.configuration, older.snapshot.tree);
  const pairs = new Map(heads.map((head) => [head, olds.find(({ name }) => name === head.name)]));
  const unpaired = olds.filter((old) => !heads.some(({ name }) => name === old.name));
  for (const [head, counterpart] of pairs) {
    const index = counterpart ? -1 : unpaired.findIndex((old) => hasSameRoot(old, head));
    if (index >= 0) pairs.set(head, unpaired.splice(index, 1)[0]);
  }
  const madeOptional = heads.filter((head) => head.optional && pairs.get(head)?.optional === false);
  return { counterpartOf: (head) => pairs.get(head), dropped: [...unpaired, ...madeOptional].map(({ name }) => name) };
}
function hasSameRoot({ root: a }, { root: b }) {
  return a.kind === "path" && b.kind === "path" ? rootPath(a) === rootPath(b) : isDeepStrictEqual3(a, b);
}

// src/pipeline/summary.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
function summarizeVariant(name, base, head, redact3) {
  const refs = (units) => sortedBy(units, ({ key }) => key).map(({ ref }) => ref);
  const differs2 = (after) => {
    const before = base.units.get(after.key);
    if (!before) return false;
    if (after.failure && before.job.key !== after.job.key) return true;
    const shape = ({ unit, objects, hooks }) => [unit.spec, unit.metadata.labels, objects, hooks];
    return (before.unit !== after.unit || before.objects !== after.objects) && !isDeepStrictEqual4(shape(before), shape(after));
  };
  return {
    name,
    units: {
      added: refs(head.realUnits().filter((unit) => !head.counterpartIn(base, unit))),
      removed: refs(base.realUnits().filter((unit) => !base.counterpartIn(head, unit))),
      changed: refs(head.realUnits().filter(differs2))
    },
    coverage: coverageOf(head, redact3)
  };
}
function coverageOf(plan, redact3) {
  const failed = [...plan.units.values()].flatMap(
    ({ ref, failure }) => failure ? [{ object: ref, reason: redact3(failure.message), remedy: failure.details.remedy }] : []
  );
  const sets = plan.store.list(RESOURCE_SET).map((set) => ({ object: refOf(set), reason: RESOURCE_SETS_UNREAD }));
  return {
    units: plan.units.size + sets.length,
    rendered: plan.units.size - failed.length,
    notRendered: sortedBy([...failed, ...sets], ({ object }) => refKey(object))
  };
}
function reportRemoval(variant, removal, from) {
  const { outcome, ref } = removal;
  return {
    variant,
    outcome,
    object: ref,
    owners: ownerRefs(removal),
    protected: isProtected(removal) || void 0,
    from
  };
}

// src/pipeline/compare.ts
function comparedVariant(variant, base, head) {
  const secrets = [base, head].flatMap(({ store: store2 }) => store2.list(SECRET));
  return { variant, base: ownedObjects(base), head: ownedObjects(head), secrets };
}
var unlabelled = /* @__PURE__ */ new WeakMap();
function ownedObjects(plan) {
  return [...plan.units.values()].flatMap((unit) => {
    const { rendering, hooks } = unit;
    const owner = unit === plan.root && plan.rootIsSynthetic ? void 0 : unit.ref;
    const renderer = rendering?.release ? "helm" : "kustomize";
    const objects = unit.objects.map(
      (placed, index) => remember(unlabelled, placed, () => inNamespace(rendering?.objects[index] ?? placed, placed.metadata.namespace))
    );
    return [...rendering?.release?.crds ?? [], ...objects, ...hooks].map((object) => ({ object, owner, renderer }));
  });
}

export {
  withDefaults,
  immutableChanges,
  Cluster,
  liveStore,
  isFile,
  repositoryPathOf,
  openChart,
  Chart,
  UnitRenderer,
  DEFAULT_KUBE_VERSION,
  emptyPlan,
  planBase,
  planHead,
  redactorFor,
  redactFinding,
  sideOf,
  planBoth,
  requireRenderedHead,
  withRun,
  olderRevision,
  selectVariants,
  pairVariants,
  summarizeVariant,
  coverageOf,
  reportRemoval,
  comparedVariant,
  ownedObjects
};
