import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  assemble
} from "./chunk-EAVHVHWW.js";
import {
  Cluster,
  UnitRenderer,
  comparedVariant,
  immutableChanges,
  liveStore,
  olderRevision,
  pairVariants,
  planBoth,
  planHead,
  redactFinding,
  redactorFor,
  reportRemoval,
  requireRenderedHead,
  selectVariants,
  sideOf,
  summarizeVariant,
  withDefaults,
  withRun
} from "./chunk-ECUHLJTF.js";
import {
  REPORT_VERSION
} from "./chunk-W23BFOFF.js";
import {
  matchesValue
} from "./chunk-KWAH6JPP.js";
import {
  matchesSelector
} from "./chunk-PI3H2WWU.js";
import {
  configData
} from "./chunk-EDPYEHWQ.js";
import {
  serviceAccountUser
} from "./chunk-TJ73TSVN.js";
import {
  kindDefinedBy
} from "./chunk-ZSARHIPQ.js";
import {
  HOME,
  RULES,
  STRICTNESS,
  WEAKENED_CHECK,
  hasExpired,
  isReallyDeleted,
  neededHooks,
  needsReinstall,
  notRendered as notRendered2
} from "./chunk-7AKPU2Q5.js";
import {
  FLUX_FINALIZER,
  FLUX_NAMESPACE,
  changedLines,
  hookDeletePolicies,
  hooksFor,
  isWorkload,
  lines,
  mentions,
  origin,
  ownerLabels
} from "./chunk-W6IPGL2K.js";
import {
  dependenciesOf,
  sourceOf
} from "./chunk-2C4HDZFO.js";
import {
  CONFIG_MAP,
  CRD,
  FLUX_INSTANCE,
  HELM_RELEASE,
  KUSTOMIZATION,
  NAMESPACE,
  SECRET,
  SERVICE_ACCOUNT,
  isUnit
} from "./chunk-ORKUVNDJ.js";
import {
  matchesName,
  matchesObject
} from "./chunk-6ZOEIREX.js";
import {
  lazy,
  withLazyModules
} from "./chunk-JIHOT6UU.js";
import {
  ExpressionError,
  INCOMPLETE,
  MAX_MESSAGE_LENGTH,
  MAX_STEPS,
  MAX_STEPS_PER_POLICY,
  RATIONED_STEPS,
  TooCostly,
  UNKNOWN_TEXT,
  Undecided,
  Unknown,
  allHold,
  allKeys,
  anyHolds,
  attempt,
  every,
  firstOf,
  isGlob,
  known,
  knownText,
  matchesAnyGlob,
  matchesGlob,
  member,
  metered,
  notRendered,
  orError,
  parseJson,
  sameText,
  some,
  spend,
  spendOnText,
  unsupported,
  where,
  wholly
} from "./chunk-L4TFOKC4.js";
import {
  parseQuantity,
  printQuantity
} from "./chunk-RKX3247V.js";
import {
  PLACEHOLDERS,
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  parseYaml
} from "./chunk-NP63Z55J.js";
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
  remember,
  sortedBy
} from "./chunk-V62VZZNX.js";
import {
  formatRef,
  groupOf,
  inNamespace,
  isKind,
  keyOf,
  refKey,
  refOf,
  versionOf
} from "./chunk-6HSAKR7D.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

// src/rehearsal/senders.ts
var DEFAULT_ACCOUNT_FLAG = "--default-service-account=";
var controllerName = (unit) => isKind(unit, KUSTOMIZATION) ? "kustomize-controller" : "helm-controller";
function senderFor(unit, home) {
  const account = impersonatedAccount(unit, home);
  if (account) return serviceAccountUser(account.namespace ?? "", account.name);
  if (valueAt(unit, "spec", "kubeConfig")) return { username: "kubeconfig-user", groups: ["system:authenticated"] };
  const installation = deploymentOf(unit, home) ?? home.list(FLUX_INSTANCE)[0];
  return serviceAccountUser(installation?.metadata.namespace ?? FLUX_NAMESPACE, controllerName(unit));
}
function impersonatedAccount(unit, home) {
  const name = textAt(unit, "spec", "serviceAccountName") ?? defaultAccount(unit, home);
  return name ? { ...SERVICE_ACCOUNT, namespace: unit.metadata.namespace, name } : void 0;
}
function defaultAccount(unit, home) {
  const [instance] = home.list(FLUX_INSTANCE);
  if (flagAt(instance, "spec", "cluster", "multitenant")) {
    if (unit.metadata.name === (textAt(instance, "spec", "sync", "name") ?? instance?.metadata.namespace)) return;
    return textAt(instance, "spec", "cluster", "tenantDefaultServiceAccount") ?? "default";
  }
  return listAt(deploymentOf(unit, home), "spec", "template", "spec", "containers").flatMap((container) => textsAt(container, "args")).findLast((argument) => argument.startsWith(DEFAULT_ACCOUNT_FLAG))?.slice(DEFAULT_ACCOUNT_FLAG.length);
}
var deployments = /* @__PURE__ */ new WeakMap();
function deploymentOf(unit, home) {
  let controllers = deployments.get(home);
  if (!controllers) {
    controllers = home.list({ group: "apps", kind: "Deployment" }).filter((d) => d.metadata.name.endsWith("-controller"));
    deployments.set(home, controllers);
  }
  return controllers.find(({ metadata }) => metadata.name === controllerName(unit));
}

// src/admission/engine-release.ts
var chartSourceOf = (release, cluster) => cluster.get({
  group: "source.toolkit.fluxcd.io",
  kind: textAt(release, "spec", "chartRef", "kind") ?? "",
  namespace: textAt(release, "spec", "chartRef", "namespace") ?? release.metadata.namespace,
  name: textAt(release, "spec", "chartRef", "name") ?? ""
});
var chartNames = /* @__PURE__ */ new WeakMap();
function chartNameOf(release, cluster) {
  return remember(chartNames, release, () => {
    const source = chartSourceOf(release, cluster);
    const path = textAt(release, "spec", "chart", "spec", "chart") ?? textAt(source, "spec", "chart") ?? textAt(source, "spec", "url");
    return path?.split("/").findLast(Boolean) ?? release.metadata.name;
  });
}
var parsedValues = /* @__PURE__ */ new WeakMap();
function valuesIn(holder, key) {
  return remember(
    remember(parsedValues, holder, () => /* @__PURE__ */ new Map()),
    key,
    () => {
      try {
        const values = parseYaml(configData(holder).get(key) ?? "", key);
        return isFields(values) ? values : null;
      } catch (error) {
        if (error instanceof CheckError) return null;
        throw error;
      }
    }
  );
}
function findRelease(chart, cluster) {
  const release = cluster.list(HELM_RELEASE).find((candidate) => chartNameOf(candidate, cluster) === chart);
  if (!release) return void 0;
  const { namespace = "" } = release.metadata;
  const layers = listAt(release, "spec", "valuesFrom").map((entry) => {
    const holder = cluster.get({
      group: "",
      kind: textAt(entry, "kind") ?? "",
      namespace,
      name: textAt(entry, "name") ?? ""
    });
    if (!holder) return flagAt(entry, "optional") ? {} : null;
    return textAt(entry, "targetPath") ? null : valuesIn(holder, textAt(entry, "valuesKey") ?? "values.yaml");
  });
  return {
    namespace: textAt(release, "spec", "targetNamespace") ?? namespace,
    chartVersion: textAt(release, "spec", "chart", "spec", "version") ?? textAt(chartSourceOf(release, cluster), "spec", "ref", "tag"),
    values: [...layers.filter(isFields), fieldsAt(release, "spec", "values")].reduce(mergeFields),
    complete: !layers.includes(null)
  };
}

// src/admission/guard-kinds.ts
var REGISTRATION = "admissionregistration.k8s.io";
var NATIVE_POLICY = { group: REGISTRATION, kind: "ValidatingAdmissionPolicy" };
var NATIVE_BINDING = { group: REGISTRATION, kind: "ValidatingAdmissionPolicyBinding" };
var WEBHOOK_CONFIGURATION = { group: REGISTRATION, kind: "ValidatingWebhookConfiguration" };
var CLUSTER_POLICY = { group: "kyverno.io", kind: "ClusterPolicy" };
var POLICY = { group: "kyverno.io", kind: "Policy" };
var POLICY_EXCEPTION = { group: "kyverno.io", kind: "PolicyException" };
var CEL_POLICY = { group: "policies.kyverno.io", kind: "ValidatingPolicy" };
var NAMESPACED_CEL_POLICY = { group: "policies.kyverno.io", kind: "NamespacedValidatingPolicy" };
var CEL_POLICY_EXCEPTION = { group: "policies.kyverno.io", kind: "PolicyException" };
var CONSTRAINT_TEMPLATE = { group: "templates.gatekeeper.sh", kind: "ConstraintTemplate" };
var CONSTRAINT_GROUP = "constraints.gatekeeper.sh";
var GUARDS = [
  NATIVE_POLICY,
  NATIVE_BINDING,
  WEBHOOK_CONFIGURATION,
  CLUSTER_POLICY,
  POLICY,
  POLICY_EXCEPTION,
  CEL_POLICY,
  NAMESPACED_CEL_POLICY,
  CEL_POLICY_EXCEPTION,
  CONSTRAINT_TEMPLATE
];
function isGuard(type) {
  return type.group === CONSTRAINT_GROUP || GUARDS.some((guard) => isKind(type, guard));
}
function escapesNativePolicies({ group, kind }) {
  return group === REGISTRATION && kind.includes("AdmissionPolicy");
}
function escapesWebhooks({ group }) {
  return group === REGISTRATION;
}

// src/admission/live-form.ts
var onlyLive = (field) => `it depends on ${field}, which only the live cluster knows; a copy from the cluster in "existing" would settle it`;
var SERVER_METADATA = Object.fromEntries(
  ["uid", "creationTimestamp", "resourceVersion", "managedFields"].map((field) => [
    field,
    new Unknown(onlyLive(`metadata.${field}`))
  ])
);
var ASSIGNED = {
  Service: /^(clusterIPs?|ipFamil|.*TrafficPolicy|healthCheckNodePort|allocateLoadBalancerNodePorts)/,
  PersistentVolumeClaim: /^(volumeName|storageClassName)$/,
  PersistentVolume: /^claimRef$/,
  Pod: /^(nodeName|priority|preemptionPolicy|tolerations|serviceAccount(Name)?)$/,
  Job: /^(selector|manualSelector|podReplacementPolicy)$/,
  Ingress: /^ingressClassName$/,
  NetworkPolicy: /^policyTypes$/,
  HorizontalPodAutoscaler: /^(minReplicas|metrics)$/,
  CustomResourceDefinition: /^conversion$/
};
var WITHOUT_STATUS = /^(ConfigMap|Secret|ServiceAccount|LimitRange|NetworkPolicy|Endpoint.*|.*Role(Binding)?|.*Class)$/;
var WITH_FINALIZERS = /^(PersistentVolume(Claim)?|Service)$/;
function incomplete(fields, path, keys = /./) {
  const reason = (key) => key === "*" || keys.test(key) ? onlyLive(path) : void 0;
  return { ...fields, [INCOMPLETE]: reason };
}
var DROPPED_WHEN_ZERO = /^(paused|host(Network|PID|IPC|Port)|readOnly|stdin(Once)?|tty|minReadySeconds|initialDelaySeconds|nodePort|publishNotReadyAddresses|globalDefault|preserveUnknownFields)$/;
var KEPT_WHEN_EMPTY = /^(storageClassName|type|apiGroup|group)$/;
var FREE_FORM = /^(labels|annotations|matchLabels|nodeSelector|(binaryD|d)ata|parameters|volumeAttributes|schema)$/;
function throughStructs(value, field = "") {
  if (Array.isArray(value)) return value.map((item) => throughStructs(item));
  if (!isFields(value) || FREE_FORM.test(field)) return value;
  const isDropped = (key, item) => item === "" ? !KEPT_WHEN_EMPTY.test(key) : Array.isArray(item) ? item.length === 0 : !item && DROPPED_WHEN_ZERO.test(key);
  const holdsQuantities = /^(limits|requests|hard|capacity|overhead)$/.test(field);
  const kept = Object.entries(value).filter(([key, item]) => !isDropped(key, item));
  return Object.fromEntries(
    kept.map(([key, item]) => [key, holdsQuantities ? canonicalQuantity(item) : throughStructs(item, key)])
  );
}
function canonicalQuantity(value) {
  const text = typeof value === "number" ? String(value) : value;
  if (typeof text !== "string") return value;
  const amount = /\de/i.test(text) ? void 0 : parseQuantity(text);
  return amount === void 0 ? text : printQuantity(amount, text.endsWith("i"));
}
function withoutNulls(value) {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([, item]) => item !== null && item !== void 0);
  return Object.fromEntries(entries.map(([key, item]) => [key, withoutNulls(item)]));
}
function withoutEmpty(fields, ...names) {
  const isEmpty = (value) => typeof value === "object" && Object.keys(value ?? {}).length === 0;
  return Object.fromEntries(Object.entries(fields).filter(([key, value]) => !(names.includes(key) && isEmpty(value))));
}
function withSchemaDefaults(value, schema) {
  if (!isFields(schema)) return value;
  if (Array.isArray(value)) return value.map((item) => withSchemaDefaults(item, schema.items));
  if (!isFields(value)) return value;
  const filled = Object.entries(fieldsAt(schema, "properties")).flatMap(([key, property]) => {
    const item = valueAt(value, key) ?? valueAt(property, "default");
    return item === void 0 ? [] : [[key, withSchemaDefaults(item, property)]];
  });
  return { ...value, ...Object.fromEntries(filled) };
}
function schemaOf(object, cluster) {
  const { plural, group } = cluster.kinds.describe(refOf(object));
  const versions = listAt(cluster.get({ ...CRD, name: `${plural}.${group}` }), "spec", "versions");
  const version = versions.find((entry) => textAt(entry, "name") === versionOf(object.apiVersion));
  return valueAt(version, "schema", "openAPIV3Schema");
}
function secretData(secret) {
  const entries = Object.entries(fieldsAt(secret, "data")).map(([key, value]) => {
    const hidden = typeof value === "string" && holdsUnknown(Buffer.from(value, "base64").toString());
    return [key, hidden ? HIDDEN : value];
  });
  return Object.fromEntries(entries);
}
var HIDDEN = new Unknown(UNKNOWN_TEXT);
function build(manifest, cluster) {
  const builtIn = cluster.kinds.find(refOf(manifest))?.origin === "kubernetes";
  const filled = withDefaults(withoutNulls(manifest));
  const stored = builtIn ? throughStructs(filled) : withSchemaDefaults(filled, schemaOf(manifest, cluster));
  const { sops, ...object } = stored;
  const { kind } = manifest;
  const metadata = withoutEmpty(fieldsAt(object, "metadata"), "labels", "annotations", "finalizers");
  if (isKind(manifest, NAMESPACE)) metadata.labels = namespaceLabels(manifest);
  if (isKind(manifest, SECRET)) object.data = secretData(manifest);
  const live = groupOf(manifest.apiVersion) === "" ? withoutEmpty(object, "data") : object;
  const mayAppear = builtIn && !WITH_FINALIZERS.test(kind) ? /^generation$/ : /^(generation|finalizers)$/;
  live.metadata = incomplete({ ...metadata, ...SERVER_METADATA }, "the object's metadata", mayAppear);
  if (builtIn && ASSIGNED[kind]) live.spec = incomplete(fieldsAt(object, "spec"), "the object's spec", ASSIGNED[kind]);
  if (builtIn && WITHOUT_STATUS.test(kind)) return live;
  if (!builtIn && !("status" in live)) return incomplete(live, "the object's status", /^status$/);
  return { ...live, status: incomplete(fieldsAt(object, "status"), "the object's status") };
}
var built = /* @__PURE__ */ new WeakMap();
function liveForm(object, cluster) {
  return textAt(object.metadata, "uid") ? object : remember(built, object, () => build(object, cluster));
}
function namespaceLabels({ metadata }) {
  return { ...metadata.labels, "kubernetes.io/metadata.name": metadata.name };
}

// src/admission/review.ts
var USER_DETAILS = { uid: new Unknown(onlyLive("the user's uid")), extra: new Unknown(onlyLive("the user's token")) };
var OPTIONS = { CREATE: "CreateOptions", UPDATE: "UpdateOptions", DELETE: "DeleteOptions" };
var Review = class {
  constructor(request, cluster) {
    this.request = request;
    this.cluster = cluster;
    const { ref } = request;
    this.subject = request.object ?? request.oldObject;
    this.version = versionOf(this.subject.apiVersion);
    this.isNamespace = isKind(ref, NAMESPACE);
    this.isSecret = isKind(ref, SECRET);
    this.name = request.collection ? "" : ref.name;
    this.namespace = this.isNamespace ? ref.name : ref.namespace ?? "";
  }
  request;
  cluster;
  /** The new object, or the old one on DELETE. */
  subject;
  version;
  isNamespace;
  /** Messages about a Secret stay as the policy wrote them, with no value filled in. */
  isSecret;
  /** `request.name`. */
  name;
  /** `request.namespace`, which for a Namespace is its own name. */
  namespace;
  get object() {
    return this.request.object && liveForm(this.request.object, this.cluster);
  }
  get oldObject() {
    return this.request.oldObject && liveForm(this.request.oldObject, this.cluster);
  }
  /** The labels of the request's namespace. Of one that was not rendered, only the name is known. */
  get namespaceLabels() {
    if (this.namespace === "") return {};
    const namespace = this.isNamespace ? this.subject : this.cluster.get({ ...NAMESPACE, name: this.namespace });
    if (namespace) return namespaceLabels(namespace);
    return { ...namespaceLabels({ metadata: { name: this.namespace } }), [INCOMPLETE]: this.missingNamespace };
  }
  get namespaceObject() {
    if (this.namespace === "" || this.isNamespace) return null;
    const namespace = this.cluster.get({ ...NAMESPACE, name: this.namespace });
    if (namespace) return liveForm(namespace, this.cluster);
    const metadata = { name: this.namespace, labels: this.namespaceLabels, [INCOMPLETE]: this.missingNamespace };
    return { metadata, [INCOMPLETE]: this.missingNamespace };
  }
  /** `request` without the two objects. As in JSON from Go, an empty name or namespace is left out. */
  get attributes() {
    const { operation, resource, user, dryRun = false } = this.request;
    const kind = { group: resource.group, version: this.version, kind: resource.kind };
    const plural = { group: resource.group, version: this.version, resource: resource.plural };
    const options = { apiVersion: "meta.k8s.io/v1", kind: OPTIONS[operation] };
    return {
      uid: new Unknown(onlyLive("the request's uid")),
      kind,
      requestKind: kind,
      resource: plural,
      requestResource: plural,
      ...this.name && { name: this.name },
      ...this.namespace && { namespace: this.namespace },
      operation,
      userInfo: { username: user.username, groups: user.groups, ...USER_DETAILS },
      dryRun,
      options: { ...options, [INCOMPLETE]: () => onlyLive("the request's options") }
    };
  }
  missingNamespace = () => notRendered(`Namespace "${this.namespace}"`).message;
};
function named({ kind, metadata: { namespace, name } }) {
  return `${kind} "${namespace ? `${namespace}/` : ""}${name}"`;
}

// src/admission/selector.ts
var asText = (value) => typeof value === "string" ? value : value == null ? "" : JSON.stringify(value);
function hasMatchingEntry(entries, keyGlob, valueGlob) {
  return some(
    isGlob(keyGlob) ? allKeys(entries) : [keyGlob],
    (key) => allHold(
      () => matchesGlob(keyGlob, key) && member(entries, key) !== void 0,
      () => matchesGlob(asText(valueGlob), asText(member(entries, key)))
    )
  );
}
function meets(requirement, labels) {
  const value = member(labels, textAt(requirement, "key") ?? "");
  const listed = () => typeof value === "string" && some(textsAt(requirement, "values"), (one) => sameText(one, value));
  switch (textAt(requirement, "operator")) {
    case "In":
      return listed();
    case "NotIn":
      return !listed();
    case "Exists":
      return value !== void 0;
    case "DoesNotExist":
      return value === void 0;
    default:
      return false;
  }
}
function selects(selector, labels = {}) {
  return allHold(
    () => every(Object.entries(fieldsAt(selector, "matchLabels")), (pair) => hasMatchingEntry(labels, ...pair)),
    () => every(listAt(selector, "matchExpressions"), (requirement) => meets(requirement, labels))
  );
}
function requiresLabel(selector) {
  return Object.keys(fieldsAt(selector, "matchLabels")).length > 0 || listAt(selector, "matchExpressions").some((entry) => ["In", "Exists"].includes(textAt(entry, "operator") ?? ""));
}

// src/admission/cel/checks.ts
var cel = lazy(() => import("./program-GDZXMCP4.js"));
var AUTHORIZER = new Unknown("it asks the cluster's authorizer, which prunecheck does not rehearse");
function celInputs(review, overrides = () => ({})) {
  const values = () => ({
    object: review.object,
    oldObject: review.oldObject,
    request: review.attributes,
    params: null,
    namespaceObject: null,
    authorizer: AUTHORIZER,
    ...overrides()
  });
  return { values, holdsSecret: review.isSecret };
}
function withParams(inputs, params, { cluster }) {
  if (!params) return inputs;
  return {
    values: () => ({ ...inputs.values(), params: liveForm(params, cluster) }),
    holdsSecret: inputs.holdsSecret || isKind(params, SECRET)
  };
}
var expressionOf = (entry) => textAt(entry, "expression") ?? "";
function conditionsHold(conditions, inputs) {
  if (conditions.length === 0) return true;
  const program = new (cel()).Program(inputs.values());
  const errors = [];
  const hold = every(conditions, (condition) => {
    const result = orError(() => program.test(expressionOf(condition)));
    if (!(result instanceof ExpressionError)) return result;
    errors.push(new ExpressionError(`match condition "${textAt(condition, "name") ?? ""}" fails: ${result.message}`));
    return true;
  });
  if (hold && errors[0]) throw errors[0];
  return hold;
}
function behindConditions(conditions, inputs, failsClosed, objection2) {
  const result = orError(() => where(() => conditionsHold(conditions, inputs), objection2));
  if (!(result instanceof ExpressionError)) return result;
  return failsClosed() ? `${result.message}, and its failure policy is Fail` : void 0;
}
function firstViolation({ validations, variables }, inputs, review, errorsDeny) {
  const definitions = listAt(variables).map((entry) => [textAt(entry, "name") ?? "", expressionOf(entry)]);
  const program = new (cel()).Program({ ...inputs.values(), namespaceObject: review.namespaceObject }, definitions);
  return firstOf(listAt(validations), (validation) => {
    const holds2 = orError(() => program.test(expressionOf(validation)));
    if (holds2 === true) return void 0;
    if (holds2 !== false) return errorsDeny() ? `an error in its expression denies: ${holds2.message}` : void 0;
    const template = inputs.holdsSecret ? void 0 : textAt(validation, "messageExpression");
    const computed = template && attempt(() => orError(() => program.text(template)));
    if (typeof computed === "string" && computed.trim()) return computed;
    return textAt(validation, "message") ?? `failed expression: ${expressionOf(validation)}`;
  });
}

// src/admission/resource-rules.ts
var lists = (rule, field, value) => textsAt(rule, field).some((entry) => entry === "*" || entry === value);
function servesVersion({ request: { resource } }, version) {
  if (resource.versions.includes(version)) return true;
  if (resource.origin === "kubernetes" || resource.origin === "crd") return false;
  throw new Undecided(
    `it names version ${version} of ${resource.kind}, which the cluster may also serve; add the CRD to "existing"`
  );
}
function matchesRule(rule, review, exact) {
  const { operation, resource, ref } = review.request;
  const scope = textAt(rule, "scope") ?? "*";
  const names = textsAt(rule, "resourceNames");
  const isMainResource = (entry) => ["*", resource.plural].includes(entry.replace(/\/\*$/, ""));
  return lists(rule, "operations", operation) && lists(rule, "apiGroups", resource.group) && textsAt(rule, "resources").some(isMainResource) && (scope === "*" || scope === (ref.namespace ? "Namespaced" : "Cluster")) && allHold(
    () => names.length === 0 || some(names, (name) => sameText(name, review.name)),
    () => lists(rule, "apiVersions", review.version) || !exact && some(textsAt(rule, "apiVersions"), (version) => servesVersion(review, version))
  );
}
function matchesRules(holder, field, review) {
  const exact = textAt(holder, "matchPolicy") === "Exact";
  return some(listAt(holder, field), (rule) => matchesRule(rule, review, exact));
}
function matchesSelectors(holder, review) {
  const objects = [review.request.object, review.request.oldObject].filter((object) => object !== null);
  return allHold(
    () => some(objects, ({ metadata }) => selects(valueAt(holder, "objectSelector"), metadata.labels)),
    () => review.namespace === "" || selects(valueAt(holder, "namespaceSelector"), review.namespaceLabels)
  );
}
function matchesResources(match, review) {
  return allHold(
    () => listAt(match, "resourceRules").length === 0 || matchesRules(match, "resourceRules", review),
    () => !matchesRules(match, "excludeResourceRules", review),
    () => matchesSelectors(match, review)
  );
}
function matchesConstraints(constraints, review) {
  return listAt(constraints, "resourceRules").length > 0 && matchesResources(constraints, review);
}

// src/admission/webhooks.ts
var GATEKEEPER_WEBHOOK = "validation.gatekeeper.sh";
var belongsToEngine = (name) => name.includes(".kyverno.svc") || name.endsWith(".gatekeeper.sh");
function webhookGuards(review) {
  if (review.request.operation === "CREATE" || escapesWebhooks(review.request.ref)) return [];
  return review.cluster.list(WEBHOOK_CONFIGURATION).flatMap(
    (configuration) => listAt(configuration, "webhooks").flatMap((webhook) => {
      const name = textAt(webhook, "name") ?? "";
      if (belongsToEngine(name)) return [];
      const objection2 = () => where(
        () => guardsByLabel(webhook, review),
        () => throughWebhook(webhook, review, () => {
          throw new Undecided(
            'the webhook selects this object by label, and its answer cannot be known offline; if it refuses deletes, say so under "protect"'
          );
        })
      );
      return { name: `${named(configuration)}, webhook "${name}"`, policy: configuration, objection: objection2 };
    })
  );
}
function guardsByLabel(webhook, { request: { object } }) {
  const selector = valueAt(webhook, "objectSelector");
  if (object) return requiresLabel(selector) && !selects(selector, object.metadata.labels);
  const readsLabels = (condition) => /oldObject\.\??metadata\.\??labels/.test(textAt(condition, "expression") ?? "");
  return requiresLabel(selector) || listAt(webhook, "matchConditions").some(readsLabels);
}
function throughWebhook(webhook, review, objection2) {
  const failsClosed = () => textAt(webhook, "failurePolicy") !== "Ignore";
  return where(
    () => allHold(
      () => matchesRules(webhook, "rules", review),
      () => matchesSelectors(webhook, review)
    ),
    () => behindConditions(listAt(webhook, "matchConditions"), celInputs(review), failsClosed, objection2)
  );
}

// src/admission/gatekeeper.ts
var CONFIG = { group: "config.gatekeeper.sh", kind: "Config" };
function gatekeeperGuards(review) {
  const { cluster, request } = review;
  if (request.operation === "CREATE" || escapesWebhooks(request.ref)) return [];
  const types = cluster.types().filter(({ group }) => group === CONSTRAINT_GROUP);
  return types.flatMap((type) => cluster.list(type)).filter(isEnforced).map((constraint) => ({
    name: `Gatekeeper constraint ${named(constraint)}`,
    policy: constraint,
    objection: () => where(
      () => matches(fieldsAt(constraint, "spec", "match"), review) && !isExcludedByConfig(review),
      () => throughWebhook(webhookFor(constraint, review), review, () => {
        throw new Undecided(
          `it gets to see this ${request.operation}, and prunecheck does not run Gatekeeper's templates; if it refuses deletes, say so under "protect"`
        );
      })
    )
  }));
}
function isEnforced(constraint) {
  const action = textAt(constraint, "spec", "enforcementAction") ?? "deny";
  if (action !== "scoped") return action !== "warn" && action !== "dryrun";
  return listAt(constraint, "spec", "scopedEnforcementActions").some(
    (entry) => textAt(entry, "action") === "deny" && listAt(entry, "enforcementPoints").some((point) => !/^(audit|gator)\./.test(textAt(point, "name") ?? ""))
  );
}
function matches(match, review) {
  const { ref, object, oldObject } = review.request;
  const open = (entries, value) => entries.length === 0 || entries.includes("*") || entries.includes(value);
  const kinds = listAt(match, "kinds");
  const scope = textAt(match, "scope") ?? "*";
  const namespaces = textsAt(match, "namespaces");
  const objects = [object, oldObject].filter((one) => one !== null);
  return allHold(
    () => kinds.length === 0 || kinds.some((entry) => open(textsAt(entry, "apiGroups"), ref.group) && open(textsAt(entry, "kinds"), ref.kind)),
    () => scope === "*" || scope === (ref.namespace ? "Namespaced" : "Cluster"),
    () => matchesGlob(textAt(match, "name") ?? "*", ref.name),
    () => some(objects, ({ metadata }) => selects(match.labelSelector, metadata.labels)),
    () => review.namespace === "" || allHold(
      () => namespaces.length === 0 || matchesAnyGlob(namespaces, review.namespace),
      () => !matchesAnyGlob(textsAt(match, "excludedNamespaces"), review.namespace),
      () => selects(match.namespaceSelector, review.namespaceLabels)
    )
  );
}
function isExcludedByConfig({ cluster, namespace }) {
  const entries = cluster.list(CONFIG).flatMap((config) => listAt(config, "spec", "match"));
  return entries.some(
    (entry) => namespace !== "" && textsAt(entry, "processes").some((process) => process === "*" || process === "webhook") && matchesAnyGlob(textsAt(entry, "excludedNamespaces"), namespace)
  );
}
function webhookFor(constraint, { cluster }) {
  const webhooks = cluster.list(WEBHOOK_CONFIGURATION).flatMap((configuration) => listAt(configuration, "webhooks"));
  const rendered = webhooks.find((webhook) => textAt(webhook, "name") === GATEKEEPER_WEBHOOK);
  if (rendered) return rendered;
  const release = findRelease("gatekeeper", cluster);
  const values = release?.values ?? {};
  if (flagAt(values, "disableValidatingWebhook")) return {};
  const template = cluster.get({ ...CONSTRAINT_TEMPLATE, name: constraint.kind.toLowerCase() });
  const mayBeOn = !release?.complete && JSON.stringify(template?.spec ?? "").includes("DELETE");
  const seesDeletes = values.enableDeleteOperations ?? mayBeOn;
  const operations = seesDeletes ? ["UPDATE", "DELETE"] : ["UPDATE"];
  const customRules = listAt(values, "validatingWebhookCustomRules");
  const exemptLabels = Object.entries(fieldsAt(values, "validatingWebhookExemptNamespacesLabels"));
  return {
    failurePolicy: "Ignore",
    rules: customRules.length > 0 ? customRules : [{ operations, apiGroups: ["*"], apiVersions: ["*"], resources: ["*"] }],
    objectSelector: valueAt(values, "validatingWebhookObjectSelector"),
    matchConditions: valueAt(values, "validatingWebhookMatchConditions"),
    namespaceSelector: {
      matchExpressions: [
        { key: "admission.gatekeeper.sh/ignore", operator: "DoesNotExist" },
        { key: "kubernetes.io/metadata.name", operator: "NotIn", values: [release?.namespace ?? "gatekeeper-system"] },
        ...exemptLabels.map(([key, exempt]) => ({ key, operator: "NotIn", values: exempt }))
      ]
    }
  };
}

// src/admission/kyverno/kinds.ts
var isVersion = (part) => /^(\*|v\d((alpha|beta)\d)?)$/.test(part);
function parseKind(text) {
  const parts = text.split("/");
  parts.push(...(parts.pop() ?? "").split("."));
  const [first = "", second = ""] = parts;
  const any = { group: "*", version: "*" };
  if (parts.length === 1) return { ...any, kind: first, subresource: "" };
  if (parts.length === 2 && first === "*" && second === second.toLowerCase())
    return { ...any, kind: "*", subresource: second };
  const lead = parts.length < 4 && isVersion(first) ? ["*"] : parts.length === 2 ? ["*", "*"] : [];
  const [group = "", version = "", kind = "", subresource = ""] = [...lead, ...parts];
  return { group, version, kind, subresource };
}
function mayMatchKind(selector, { group, kind }) {
  return (selector.subresource === "" || selector.subresource === "*") && allHold(
    () => matchesGlob(selector.kind, kind),
    () => matchesGlob(selector.group, group)
  );
}
function matchesKind(text, review) {
  const selector = parseKind(text);
  return allHold(
    () => mayMatchKind(selector, review.request.ref),
    () => matchesGlob(selector.version, review.version) || inOtherVersion(selector.version, review)
  );
}
function inOtherVersion(version, review) {
  if (!servesVersion(review, version)) return false;
  throw new Undecided(
    `it names version ${version} of ${review.subject.kind}, and the request is for ${review.version}`
  );
}

// src/admission/kyverno/roles.ts
var ROLE_BINDING = { group: "rbac.authorization.k8s.io", kind: "RoleBinding" };
var CLUSTER_ROLE_BINDING = { ...ROLE_BINDING, kind: "ClusterRoleBinding" };
var COMMON_ROLES = ["system:basic-user", "system:discovery", "system:public-info-viewer"];
function binds(binding, { username, groups }) {
  return listAt(binding, "subjects").some((subject) => {
    const [kind, name = ""] = [textAt(subject, "kind"), textAt(subject, "name")];
    if (kind !== "ServiceAccount") return kind === "Group" ? groups.includes(name) : name === username;
    return username === `system:serviceaccount:${textAt(subject, "namespace") ?? binding.metadata.namespace ?? ""}:${name}`;
  });
}
function serviceAccountOf({ username }) {
  const [, namespace, name] = /^system:serviceaccount:([^:]*):([^:]*)$/.exec(username) ?? [];
  return namespace && name ? { namespace, name } : void 0;
}
function usualRoles(user) {
  const { namespace, name = "" } = serviceAccountOf(user) ?? {};
  if (name === "kustomize-controller" || name === "helm-controller") return ["cluster-admin"];
  if (namespace === "kube-system" && (name === "namespace-controller" || name === "generic-garbage-collector")) {
    return [`system:controller:${name}`];
  }
  throw notRendered(`a role binding for ${user.username}`);
}
function rolesOf({ cluster, request: { user }, namespace }) {
  const bindings = [...cluster.list(CLUSTER_ROLE_BINDING), ...cluster.list(ROLE_BINDING)].filter(
    (one) => binds(one, user)
  );
  const account = serviceAccountOf(user);
  const rendered = bindings.length > 0 || account && cluster.get({ ...SERVICE_ACCOUNT, ...account });
  const result = { roles: [], clusterRoles: [...COMMON_ROLES, ...rendered ? [] : usualRoles(user)] };
  for (const binding of bindings) {
    const name = textAt(binding, "roleRef", "name") ?? "";
    const place = binding.metadata.namespace;
    if (textAt(binding, "roleRef", "kind") === "Role") result.roles.push(`${place ?? ""}:${name}`);
    else if (place === void 0 || place === namespace) result.clusterRoles.push(name);
  }
  return result;
}

// src/admission/kyverno/match.ts
function filtersOf(match) {
  return [listAt(match, "any"), listAt(match, "all")].find((filters) => filters.length > 0) ?? [match];
}
function matchesFilters(match, review, { forException = false } = {}) {
  const quantifier = listAt(match, "any").length > 0 ? some : every;
  return quantifier(filtersOf(match), (filter) => matchesFilter(filter, review, forException));
}
function matchesRule2(rule, review) {
  return allHold(
    () => matchesFilters(rule.match, review),
    () => !matchesFilters(rule.exclude, review)
  );
}
var isSet = (value) => Array.isArray(value) ? value.length > 0 : isFields(value) || Boolean(value);
function oneOf(entries, test2) {
  return entries.length === 0 || some(entries, test2);
}
function matchesFilter(filter, review, forException) {
  const resources = fieldsAt(filter, "resources");
  const userFields = ["subjects", "roles", "clusterRoles"].map((field) => valueAt(filter, field));
  if (![...Object.values(resources), ...userFields].some(isSet)) return false;
  const { operation, ref } = review.request;
  const { labels, annotations = {} } = review.subject.metadata;
  return allHold(
    () => forException || oneOf(textsAt(resources, "operations"), (listed) => listed === operation),
    () => oneOf(textsAt(resources, "kinds"), (kind) => matchesKind(kind, review)),
    () => matchesGlob(textAt(resources, "name") ?? "*", ref.name),
    () => oneOf(textsAt(resources, "names"), (glob) => matchesGlob(glob, ref.name)),
    () => oneOf(textsAt(resources, "namespaces"), (glob) => matchesGlob(glob, review.namespace)),
    () => every(Object.entries(fieldsAt(resources, "annotations")), (pair) => hasMatchingEntry(annotations, ...pair)),
    () => selects(resources.selector, labels),
    () => !isFields(resources.namespaceSelector) || (review.isNamespace ? forException : selects(resources.namespaceSelector, review.namespaceLabels)),
    () => oneOf(listAt(filter, "subjects"), (subject) => isSubject(subject, review)),
    () => oneOf(textsAt(filter, "roles"), (role) => rolesOf(review).roles.includes(role)),
    () => oneOf(textsAt(filter, "clusterRoles"), (role) => rolesOf(review).clusterRoles.includes(role))
  );
}
function isSubject(subject, { request: { user } }) {
  const name = textAt(subject, "name") ?? "";
  switch (textAt(subject, "kind")) {
    case "User":
      return matchesGlob(name, user.username);
    case "Group":
      return some(user.groups, (group) => matchesGlob(name, group));
    case "ServiceAccount":
      return matchesGlob(`system:serviceaccount:${textAt(subject, "namespace") ?? ""}:${name}`, user.username);
    default:
      return false;
  }
}

// src/admission/kyverno/autogen.ts
var CONTROLLERS = ["DaemonSet", "Deployment", "Job", "StatefulSet", "ReplicaSet", "ReplicationController", "CronJob"];
var ANNOTATION = "pod-policies.kyverno.io/autogen-controllers";
var templatePath = (kind) => kind === "CronJob" ? "spec.jobTemplate.spec.template" : "spec.template";
function podSpecPath(kind) {
  if (kind === "Pod") return "spec";
  return CONTROLLERS.includes(kind) ? `${templatePath(kind)}.spec` : void 0;
}
function mapTexts(value, change) {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapTexts(item, change)]));
}
function moveToTemplate(fields, objects, kind) {
  return mapTexts(fields, (text) => text.replace(objects, `$&${templatePath(kind)}.`));
}
var kindsOf = (filter) => textsAt(filter, "resources", "kinds");
var listsPod = (filter) => kindsOf(filter).some((kind) => parseKind(kind).kind === "Pod");
function preventsAutogen(rule) {
  const mutations = [rule.mutate, ...listAt(rule, "mutate", "foreach")];
  if (isFields(rule.generate) || mutations.some((mutation) => textAt(mutation, "patchesJson6902"))) return true;
  return [...filtersOf(rule.match), ...filtersOf(rule.exclude)].some((filter) => {
    const { name, names, selector, annotations } = fieldsAt(filter, "resources");
    return Boolean(name ?? selector ?? annotations) || listAt(names).length > 0 || listsPod(filter) && kindsOf(filter).length > 1;
  });
}
function retarget(match, kinds) {
  const change = (filter) => listsPod(filter) ? { ...fieldsAt(filter), resources: { ...fieldsAt(filter, "resources"), kinds } } : filter;
  return { ...fieldsAt(change(match)), any: listAt(match, "any").map(change), all: listAt(match, "all").map(change) };
}
function copyRule(rule, kinds) {
  const [kind = ""] = kinds;
  const objects = valueAt(rule, "validate", "cel") ? /(?:object|oldObject)\.(?=spec|metadata)/g : /request\.(?:object|oldObject)\.(?=spec|metadata)/g;
  const moved = moveToTemplate(rule, objects, kind);
  const nest = (pattern2) => templatePath(kind).split(".").reduceRight((inner, key) => ({ [key]: inner }), pattern2);
  const { pattern, anyPattern, ...validate2 } = fieldsAt(moved, "validate");
  if (pattern) validate2.pattern = nest(pattern);
  if (anyPattern) validate2.anyPattern = listAt(anyPattern).map(nest);
  return {
    ...moved,
    name: `autogen-${kind === "CronJob" ? "cronjob-" : ""}${textAt(rule, "name") ?? ""}`.slice(0, 63),
    match: retarget(rule.match, kinds),
    exclude: retarget(rule.exclude, kinds),
    validate: validate2
  };
}
function generatedRules(policy, rules) {
  if (rules.some(preventsAutogen)) return [];
  const wanted = (policy.metadata.annotations?.[ANNOTATION] ?? "all").split(",");
  const kinds = CONTROLLERS.filter((kind) => wanted.includes("all") || wanted.includes(kind));
  const groups = [kinds.filter((kind) => kind !== "CronJob"), kinds.filter((kind) => kind === "CronJob")];
  const aboutPods = rules.filter((rule) => {
    const excluded = filtersOf(rule.exclude).filter((filter) => kindsOf(filter).length > 0);
    return isFields(rule.validate) && filtersOf(rule.match).some(listsPod) && (excluded.length === 0 || excluded.some(listsPod));
  });
  return aboutPods.flatMap((rule) => groups.filter((group) => group.length > 0).map((group) => copyRule(rule, group)));
}
var CEL_CONTROLLERS = [
  { group: "apps", kind: "Deployment", resources: ["daemonsets", "deployments", "replicasets", "statefulsets"] },
  { group: "batch", kind: "Job", resources: ["jobs"] },
  { group: "batch", kind: "CronJob", resources: ["cronjobs"] }
];
function generatedSpecs(spec) {
  const constraints = fieldsAt(spec, "matchConstraints");
  const [rule, ...others] = listAt(constraints, "resourceRules");
  const target = ["apiGroups", "apiVersions", "resources", "resourceNames"].map((field) => textsAt(rule, field).join()).join("/");
  const narrowed = Object.keys(fieldsAt(constraints, "objectSelector")).length + listAt(constraints, "excludeResourceRules").length;
  if (target !== "/v1/pods/" || others.length > 0 || narrowed > 0) return [];
  const wanted = valueAt(spec, "autogen", "podControllers", "controllers");
  return CEL_CONTROLLERS.map(({ group, kind, resources }) => {
    const chosen = resources.filter((resource) => !Array.isArray(wanted) || wanted.includes(resource));
    return {
      ...moveToTemplate(spec, /(?:object|oldObject)\.(?=spec|metadata(?!\.namespace\b))/g, kind),
      matchConstraints: {
        ...constraints,
        resourceRules: [{ ...fieldsAt(rule), apiGroups: [group], resources: chosen }]
      }
    };
  });
}

// src/admission/kyverno/webhook.ts
function throughKyverno({ matchConditions, failsClosed }, review, kyverno, objection2) {
  const config = kyverno.config();
  const conditions = matchConditions.length > 0 ? matchConditions : config.matchConditions;
  return where(
    () => matchesSelectors(config.selectors, review),
    () => behindConditions(
      conditions,
      celInputs(review),
      failsClosed,
      () => where(() => !isFiltered(config, review) && !isExcludedUser(config, review), objection2)
    )
  );
}
function isFiltered({ filters }, review) {
  return some(filters, ({ kind, namespace, name }) => {
    const selector = parseKind(kind);
    return mayMatchKind(selector, review.request.ref) && matchesGlob(selector.version, review.version) && allHold(
      () => matchesGlob(namespace, review.namespace),
      () => review.isNamespace || matchesGlob(name, review.name)
    );
  });
}
function isExcludedUser({ excluded }, review) {
  const { username, groups } = review.request.user;
  const listed = (pick) => {
    const test2 = (entries, values) => () => pick(entries).length > 0 && some(values(), (value) => matchesAnyGlob(pick(entries), value));
    return anyHolds(
      test2(excluded.Usernames, () => [username]),
      test2(excluded.Groups, () => groups),
      test2(excluded.Roles, () => rolesOf(review).roles),
      test2(excluded.ClusterRoles, () => rolesOf(review).clusterRoles)
    );
  };
  return listed((entries) => entries.filter((entry) => !entry.startsWith("!"))) && !listed((entries) => entries.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1)));
}

// src/admission/kyverno/cel-policy.ts
var specs = /* @__PURE__ */ new WeakMap();
function celPolicyGuards(policy, review, kyverno) {
  const written = fieldsAt(policy, "spec");
  const evaluation = fieldsAt(written, "evaluation");
  if (valueAt(evaluation, "admission", "enabled") === false || (evaluation.mode ?? "Kubernetes") !== "Kubernetes")
    return [];
  return remember(specs, policy, () => [written, ...generatedSpecs(written)]).map((spec) => ({
    name: `Kyverno ${named(policy)}`,
    policy,
    objection: () => where(
      () => matchesConstraints(spec.matchConstraints, review),
      () => judge(policy, spec, review, kyverno)
    )
  }));
}
function judge(policy, spec, review, kyverno) {
  const actions = textsAt(spec, "validationActions");
  const denies = () => actions.length === 0 || actions.map(knownText).includes("Deny");
  const failsClosed = () => knownText(textAt(spec, "failurePolicy") ?? "Fail") === "Fail" && !kyverno.ignoresFailures;
  const matchConditions = listAt(spec, "matchConditions");
  const inputs = celInputs(review, () => ({
    object: review.object ?? {},
    oldObject: review.oldObject ?? {},
    namespaceObject: review.namespaceObject,
    "resource.Get": (...args) => getResource(review, args)
  }));
  return throughKyverno(
    { matchConditions, failsClosed },
    review,
    kyverno,
    () => where(
      () => allHold(denies, () => !isExcepted(policy, inputs, review, kyverno)),
      () => behindConditions(matchConditions, inputs, failsClosed, () => firstViolation(spec, inputs, review, () => true))
    )
  );
}
function getResource({ cluster }, [apiVersion, plural, namespace, name]) {
  if (apiVersion !== "v1" || plural !== "configmaps" || typeof namespace !== "string" || typeof name !== "string") {
    throw new Undecided('it reads live data through "resource"');
  }
  const configMap = cluster.get({ ...CONFIG_MAP, namespace: knownText(namespace), name: knownText(name) });
  if (!configMap) throw notRendered('a ConfigMap that it gets through "resource"');
  return liveForm(configMap, cluster);
}
function isExcepted(policy, inputs, { cluster }, kyverno) {
  const names = (ref) => textAt(ref, "name") === policy.metadata.name && textAt(ref, "kind") === policy.kind;
  return some(cluster.list(CEL_POLICY_EXCEPTION), (exception) => {
    const spec = fieldsAt(exception, "spec");
    if (!listAt(spec, "policyRefs").some(names) || (spec.images ?? spec.allowedValues)) return false;
    return allHold(
      () => orError(() => conditionsHold(listAt(spec, "matchConditions"), inputs)) === true,
      () => kyverno.honours(exception),
      () => {
        if (!spec.expiresAt) return true;
        throw new Undecided(`it depends on the clock, since PolicyException "${exception.metadata.name}" expires`);
      }
    );
  });
}

// src/admission/kyverno/config.ts
var DEFAULT_FILTERS = [
  ...["kube-system", "kube-public", "kube-node-lease"].map((namespace) => `[*/*,${namespace},*]`),
  ...["Event", "Node", "APIService", "Binding", "ReplicaSet", "EphemeralReport", "ClusterEphemeralReport"].map(
    (kind) => `[${kind},*,*]`
  )
];
var outside = (namespace) => ({ key: "kubernetes.io/metadata.name", operator: "NotIn", values: [namespace] });
function parseFilters(text) {
  return Array.from(text.matchAll(/\[([^[\]]*)\]/g), ([, inside = ""]) => {
    const [kind = "", namespace = "", name = ""] = inside.split(",").map((part) => part.trim());
    return { kind, namespace, name };
  });
}
function exclusions(read) {
  return {
    Usernames: read("excludeUsernames"),
    Groups: read("excludeGroups"),
    Roles: read("excludeRoles"),
    ClusterRoles: read("excludeClusterRoles")
  };
}
var onlyEntry = (webhooks) => Array.isArray(webhooks) ? webhooks[0] : webhooks;
var fromConfigMaps = /* @__PURE__ */ new WeakMap();
function configFromConfigMap(configMap) {
  const text = (key) => textAt(configMap, "data", key) ?? "";
  return remember(fromConfigMaps, configMap, () => ({
    filters: parseFilters(text("resourceFilters")),
    excluded: exclusions(
      (key) => text(key).split(",").map((entry) => entry.trim()).filter(Boolean)
    ),
    selectors: onlyEntry(parseJson(text("webhooks"))),
    matchConditions: listAt(parseJson(text("matchConditions")))
  }));
}
function configFromValues(config, ownNamespace) {
  const texts = (key, fallback = []) => key in config ? textsAt(config, key) : fallback;
  const sparesItself = config.excludeKyvernoNamespace !== false;
  const kept = [
    ...sparesItself ? [`[*/*,${ownNamespace},*]`] : [],
    ...texts("resourceFilters", DEFAULT_FILTERS)
  ].filter(
    (filter) => !texts("resourceFiltersExclude").includes(filter) && !texts("resourceFiltersExcludeNamespaces").some((namespace) => filter.includes(`,${namespace},`))
  );
  const added = texts("resourceFiltersIncludeNamespaces").map((namespace) => `[*/*,${namespace},*]`);
  const webhook = onlyEntry(config.webhooks);
  const selector = valueAt(webhook, "namespaceSelector");
  const replaced = config.webhooks !== void 0 && !isFields(config.webhooks) || selector === null || valueAt(selector, "matchExpressions") !== void 0;
  const expressions = replaced ? listAt(selector, "matchExpressions") : [outside("kube-system")];
  return {
    filters: parseFilters([...kept, ...texts("resourceFiltersInclude"), ...added].join("")),
    excluded: exclusions((key) => texts(key, key === "excludeGroups" ? ["system:nodes"] : [])),
    selectors: {
      objectSelector: valueAt(webhook, "objectSelector"),
      namespaceSelector: {
        ...fieldsAt(selector),
        matchExpressions: sparesItself ? [...expressions, outside(ownNamespace)] : expressions
      }
    },
    matchConditions: listAt(config, "matchConditions")
  };
}

// src/admission/kyverno/installation.ts
var DEPLOYMENT = { group: "apps", kind: "Deployment" };
var NEWEST_MINOR = 19;
function once(make) {
  let made;
  return () => (made ??= { value: make() }).value;
}
function admissionContainer(deployment) {
  if (!/kyverno$|admission-controller$/.test(deployment.metadata.name)) return void 0;
  const containers = listAt(deployment, "spec", "template", "spec", "containers");
  return containers.find(
    (container) => ["name", "image"].some((field) => textAt(container, field)?.includes("kyverno"))
  );
}
var Installation = class {
  constructor(cluster) {
    this.cluster = cluster;
  }
  cluster;
  release = once(() => findRelease("kyverno", this.cluster));
  container = once(() => this.cluster.list(DEPLOYMENT).map(admissionContainer).find(Boolean));
  config = once(() => {
    const configMap = this.cluster.list(CONFIG_MAP).find(({ data }) => valueAt(data, "resourceFilters") !== void 0);
    if (configMap) return configFromConfigMap(configMap);
    const release = this.release();
    return configFromValues(fieldsAt(release?.values, "config"), release?.namespace ?? "kyverno");
  });
  /** The 19 of 1.19. Chart 3.N holds Kyverno 1.(N+10). */
  get minorVersion() {
    const [, fromImage] = /:v?1\.(\d+)\./.exec(textAt(this.container(), "image") ?? "") ?? [];
    if (fromImage) return Number(fromImage);
    const [, fromChart] = /^[v~=]?3\.(\d+)/.exec(this.release()?.chartVersion ?? "") ?? [];
    return fromChart ? Number(fromChart) + 10 : NEWEST_MINOR;
  }
  get ignoresFailures() {
    if (this.container()) return this.flag("forceFailurePolicyIgnore") === "true";
    return flagAt(this.release()?.values, "features", "forceFailurePolicyIgnore", "enabled");
  }
  /** Kyverno reads exceptions only if told to, and only from the namespace that it is given. */
  honours(exception) {
    const { enabled, namespace } = this.exceptionSettings(exception);
    const allowed = namespace ?? (this.minorVersion < 13 ? "*" : void 0);
    return enabled && (allowed === "*" || allowed === exception.metadata.namespace);
  }
  exceptionSettings({ metadata }) {
    if (this.container()) {
      return { enabled: this.flag("enablePolicyException") === "true", namespace: this.flag("exceptionNamespace") };
    }
    const release = this.release();
    const settings = fieldsAt(release?.values, "features", "policyExceptions");
    if (!release?.complete && settings.enabled === void 0) {
      throw new Undecided(
        `PolicyException "${metadata.name}" covers it, but only if Kyverno has exceptions enabled; add Kyverno's Deployment to "existing"`
      );
    }
    return { enabled: settings.enabled === true, namespace: textAt(settings, "namespace") };
  }
  flag(name) {
    const argument = textsAt(this.container(), "args").findLast((text) => text.split("=")[0] === `--${name}`);
    return argument && (argument.split("=")[1] ?? "true");
  }
};

// src/admission/kyverno/action.ts
var enforces = (action = "Audit") => knownText(action).toLowerCase() === "enforce";
var ownAction = (rule) => textAt(rule, "validate", "failureAction");
function enforcesByDefault(spec, rule) {
  return enforces(ownAction(rule) ?? textAt(spec, "validationFailureAction"));
}
function isEnforced2(spec, rule, review) {
  const ownOverrides = listAt(rule, "validate", "failureActionOverrides");
  const overrides = ownOverrides.length > 0 ? ownOverrides : listAt(spec, "validationFailureActionOverrides");
  const override = overrides.find((entry) => review.request.ref.namespace && coversNamespace(entry, review));
  const usual = enforcesByDefault(spec, rule);
  if (!override || enforces(textAt(override, "action")) === usual) return usual;
  if (valueAt(override, "namespaceSelector") || ownOverrides.length > 0 !== (ownAction(rule) !== void 0)) {
    throw new Undecided(
      "Kyverno's handling of this override is not established; list the namespaces by name, beside the action that they override"
    );
  }
  return !usual;
}
function coversNamespace(override, review) {
  const globs = textsAt(override, "namespaces");
  const selector = valueAt(override, "namespaceSelector");
  return allHold(
    () => globs.length === 0 ? Boolean(selector) : matchesAnyGlob(globs, review.namespace),
    () => selects(selector, review.namespaceLabels)
  );
}

// src/admission/kyverno/rule.ts
import { isDeepStrictEqual } from "node:util";

// src/admission/params.ts
function findParams(paramKind, paramRef, review) {
  if (!isFields(paramKind) || !isFields(paramRef)) return [null];
  const type = { group: groupOf(textAt(paramKind, "apiVersion") ?? ""), kind: textAt(paramKind, "kind") ?? "" };
  const { cluster } = review;
  const { namespaced, origin: origin2 } = cluster.kinds.describe(type);
  const given = textAt(paramRef, "namespace");
  const certain = origin2 !== "assumed";
  if (certain && !namespaced && given)
    throw new ExpressionError(`paramRef gives a namespace, but a ${type.kind} has none`);
  if (certain && namespaced && !given && !review.namespace) {
    throw new ExpressionError("paramRef needs a namespace for a request that has none");
  }
  const namespace = namespaced ? given ?? (review.namespace || void 0) : void 0;
  const name = textAt(paramRef, "name");
  const found = name ? [cluster.get({ ...type, namespace, name: knownText(name) }) ?? []].flat() : cluster.list(type, namespace).filter(({ metadata }) => selects(valueAt(paramRef, "selector"), metadata.labels));
  if (found.length > 0) return found;
  const wanted = name ? `${type.kind} "${namespace ? `${namespace}/` : ""}${name}"` : `a ${type.kind} with its labels`;
  throw notRendered(`its parameter, ${wanted}`);
}

// src/admission/kyverno/conditions.ts
var operators = lazy(() => import("./operators-EP665OU4.js"));
function holds(conditions, context) {
  if (!isFields(conditions)) return inOrder(every, listAt(conditions), context);
  const any = attempt(() => !Array.isArray(conditions.any) || inOrder(some, conditions.any, context));
  const all = () => inOrder(every, listAt(conditions, "all"), context);
  if (any === false) {
    attempt(all);
    return false;
  }
  return allHold(all, () => {
    if (any instanceof Undecided) throw any;
    return true;
  });
}
function inOrder(quantifier, conditions, context) {
  let doubt;
  return quantifier(conditions, (condition) => {
    const result = attempt(() => orError(() => test(condition, context)));
    if (result instanceof Undecided) doubt ??= result;
    if (result instanceof Undecided || result instanceof ExpressionError) throw doubt ?? result;
    return result;
  });
}
function test(condition, context) {
  const [key, value] = ["key", "value"].map((field) => context.substitute(valueAt(condition, field) ?? null));
  return operators().applyOperator(textAt(condition, "operator") ?? "", key, value, context.kyverno);
}

// src/admission/kyverno/images.ts
var DEFAULT_REGISTRY = "docker.io";
var IMAGE = /^(?:(localhost|[^/.:]*[.:][^/]*)\/)?([a-z\d._/-]+)(?::([\w.-]+))?(?:@(\w+:[\da-f]+))?$/;
function parseImage(image, jsonPointer) {
  const [, registry = DEFAULT_REGISTRY, path, given, digest] = IMAGE.exec(knownText(image)) ?? [];
  if (!path) throw unsupported("the name of one of the object's images");
  const tag = given ?? (digest ? "" : "latest");
  const referenceWithTag = `${registry}/${path}:${tag}`;
  const reference = digest ? `${registry}/${path}@${digest}` : referenceWithTag;
  const name = path.slice(path.lastIndexOf("/") + 1);
  return {
    registry,
    path,
    name,
    ...tag && { tag },
    ...digest && { digest },
    reference,
    referenceWithTag,
    jsonPointer
  };
}
function imagesOf(object) {
  const path = object && podSpecPath(object.kind)?.split(".");
  if (!path) return void 0;
  const groups = ["initContainers", "containers", "ephemeralContainers"].flatMap((group) => {
    const images = listAt(object, ...path, group).flatMap((container, index) => {
      const image = textAt(container, "image");
      const pointer = ["", ...path, group, index, "image"].join("/");
      return image ? [[textAt(container, "name") ?? "", parseImage(image, pointer)]] : [];
    });
    return images.length > 0 ? [[group, Object.fromEntries(images)]] : [];
  });
  return groups.length > 0 ? Object.fromEntries(groups) : void 0;
}

// src/admission/kyverno/context.ts
var jmespath = lazy(() => import("./search-RJ7QEMYP.js"));
var VARIABLE = /(?<!\\)\{\{(?:\{[^{}]*\}|[^{}])*\}\}/g;
var LIVE_ENTRIES = ["apiCall", "globalReference", "imageRegistry"];
function orUnknown(compute) {
  const value = attempt(compute);
  return value instanceof Undecided ? new Unknown(value.message) : value;
}
function requestValues(review, expression) {
  const account = serviceAccountOf(review.request.user);
  const roles = /roles/i.test(expression) ? { roles: orUnknown(() => rolesOf(review).roles), clusterRoles: orUnknown(() => rolesOf(review).clusterRoles) } : {};
  return {
    request: { ...review.attributes, ...roles, object: review.object, oldObject: review.oldObject },
    serviceAccountName: account?.name ?? "",
    serviceAccountNamespace: account?.namespace ?? "",
    images: expression.includes("images") ? orUnknown(() => imagesOf(review.request.object)) : void 0
  };
}
var Context = class _Context {
  constructor(review, policy, kyverno, entries, values) {
    this.review = review;
    this.policy = policy;
    this.kyverno = kyverno;
    this.entries = entries;
    this.values = values;
  }
  review;
  policy;
  kyverno;
  entries;
  values;
  static of(review, policy, kyverno) {
    return new _Context(review, policy, kyverno, [], {});
  }
  forRequest(review) {
    return new _Context(review, this.policy, this.kyverno, this.entries, this.values);
  }
  withValues(values) {
    return new _Context(this.review, this.policy, this.kyverno, this.entries, { ...this.values, ...values });
  }
  /** Each entry sees those before it. */
  withEntries(definitions) {
    return listAt(definitions).reduce((before, definition) => {
      spend(before.entries.length + 1);
      const name = textAt(definition, "name") ?? "";
      const mention = new RegExp(`(?<![.0-9A-Za-z])${name.replace(/\W/g, "\\$&")}\\b`);
      const entry = { name, mention, load: () => orUnknown(() => before.load(name, fieldsAt(definition))) };
      const others = before.entries.filter((other) => other.name !== name);
      return new _Context(this.review, this.policy, this.kyverno, [...others, entry], this.values);
    }, this);
  }
  /** `missing` stands in for the error that a missing key is otherwise. */
  query(expression, options) {
    let root = { ...requestValues(this.review, expression), ...this.values };
    spend(this.entries.length + 10);
    for (const entry of this.entries.filter(({ mention }) => mention.test(expression))) {
      if (!("value" in entry)) entry.value = entry.load();
      const [top = "", ...path] = entry.name.split(".");
      const nested = { [top]: path.reduceRight((inner, key) => ({ [key]: inner }), entry.value) };
      root = path.length > 0 ? mergeFields(root, nested) : { ...root, ...nested };
    }
    return jmespath().search(expression, root, options);
  }
  /** Fills the variables in all strings and keys of a value. */
  substitute(value) {
    spend(1);
    if (typeof value === "string") return this.fill(value);
    if (Array.isArray(value)) return value.map((item) => this.substitute(item));
    if (!isFields(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.text(key), this.substitute(item)]));
  }
  text(template) {
    const value = this.fill(template);
    if (typeof value !== "string") throw new ExpressionError(`${template} is not a string`);
    return value;
  }
  fill(template) {
    if (/\$\(\.{0,2}\//.test(template)) throw unsupported("a $(path) reference");
    let text = template;
    for (let again = true; again; ) {
      spendOnText(text.length);
      const variables = text.match(VARIABLE) ?? [];
      if (variables[0] === text) return this.resolve(text, template);
      text = text.replace(VARIABLE, (variable) => this.splice(variable, template));
      again = variables.length > 0 && !isShallow(variables.at(-1) ?? "");
    }
    return text.replaceAll("\\{{", "{{");
  }
  splice(variable, template) {
    const value = this.resolve(variable, template);
    const text = typeof value === "string" ? value : jmespath().toJson(wholly(value));
    spendOnText(text.length);
    return isShallow(variable) ? text.replaceAll("{{", "\\{{") : text;
  }
  /** Errors quote the template as written, since an inner variable may have put a secret into the expression. */
  resolve(variable, template) {
    const expression = variable.slice(2, -2).trim().replace(/^-/, "").trim();
    if (expression === "@") throw unsupported("the variable {{ @ }}");
    const onDelete = this.review.request.operation === "DELETE";
    const value = orError(
      () => this.query(onDelete ? expression.replaceAll("request.object", "request.oldObject") : expression)
    );
    if (value instanceof ExpressionError) throw new ExpressionError(`${value.message} in ${template}`);
    return value;
  }
  load(name, definition) {
    const live = LIVE_ENTRIES.find((source) => definition[source]);
    if (live) throw new Undecided(`its context entry "${name}" needs live data (${live})`);
    return definition.configMap ? this.loadConfigMap(definition.configMap) : this.loadVariable(name, fieldsAt(definition, "variable"));
  }
  loadConfigMap(source) {
    const written = [
      textAt(source, "namespace") ?? this.policy.metadata.namespace ?? "default",
      textAt(source, "name") ?? ""
    ];
    const [namespace = "", name = ""] = written.map((part) => knownText(this.text(part)));
    const configMap = this.review.cluster.get({ ...CONFIG_MAP, namespace, name });
    if (!configMap) throw notRendered(`ConfigMap "${(this.review.isSecret ? written : [namespace, name]).join("/")}"`);
    const { data = {}, metadata } = liveForm(configMap, this.review.cluster);
    return { data, metadata };
  }
  loadVariable(name, { value = null, jmesPath, default: given = null }) {
    const path = typeof jmesPath === "string" ? this.text(jmesPath) : "";
    const fallback = this.substitute(given);
    const input = this.substitute(value);
    let output = value === null ? fallback : input;
    if (path) {
      const found = orError(() => value === null ? this.query(path) ?? fallback : jmespath().search(path, input));
      if (found instanceof ExpressionError && fallback === null) {
        throw new ExpressionError(`${found.message} in the context entry "${name}"`);
      }
      output = found instanceof ExpressionError ? fallback : found;
    }
    if (output === null) throw new ExpressionError(`the context entry "${name}" is null`);
    return output;
  }
};
var isShallow = (variable) => /^\{\{\s*-/.test(variable);

// src/admission/kyverno/pattern.ts
function parseKey(text) {
  const [, modifier, key] = /^([<=X^]?)\((.+)\)$/.exec(text.trim()) ?? [];
  return key === void 0 ? { key: text } : { modifier, key };
}
var isAnchor = (text) => parseKey(text).modifier !== void 0;
var isGlobal = (text) => parseKey(text).modifier === "<";
function hasAnchors(pattern) {
  spend(1);
  if (Array.isArray(pattern)) return pattern.some(hasAnchors);
  return isFields(pattern) && (Object.keys(pattern).some(isAnchor) || Object.values(pattern).some(hasAnchors));
}
function matchPattern(object, pattern) {
  const matcher = new Matcher();
  const mismatch = matcher.element(object, pattern, "/");
  const isError = mismatch?.kind === "fail" && !mismatch.forbidden && (mismatch.path === "" || matcher.missesAnchoredKey());
  return isError ? { ...mismatch, kind: "error" } : mismatch;
}
var Matcher = class {
  /** Whether the key of each conditional or existence anchor was found anywhere. */
  found = /* @__PURE__ */ new Map();
  missesAnchoredKey() {
    return [...this.found.values()].includes(false);
  }
  element(item, pattern, path) {
    spend(1);
    const value = known(item) ?? null;
    const fail = { kind: "fail", path };
    if (isFields(pattern)) return isFields(value) ? this.map(value, pattern, path) : fail;
    if (Array.isArray(pattern))
      return Array.isArray(value) && pattern.length > 0 ? this.list(value, pattern, path) : fail;
    const values = Array.isArray(value) ? value : [value];
    return every(values, (one) => matchesValue(known(one), pattern)) ? void 0 : fail;
  }
  list(items, patterns, path) {
    const [first] = patterns;
    if (!isFields(first) && !Array.isArray(first)) return this.element(items, first, path);
    if (Array.isArray(first) && items.length < patterns.length) return { kind: "fail", path: "" };
    const compared = isFields(first) ? items : items.slice(0, patterns.length);
    let skipped = 0;
    for (const [index, item] of compared.entries()) {
      const mismatch = this.element(item, isFields(first) ? first : patterns[index], `${path}${index}/`);
      if (mismatch?.kind === "skip") skipped++;
      else if (mismatch) return mismatch;
    }
    return skipped > 0 && skipped === compared.length ? { kind: "skip", path, combined: true } : void 0;
  }
  map(fields, written, path) {
    const pattern = /\/metadata\/(labels|annotations)\/$/.test(path) ? expandKeys(written, fields) : written;
    const keys = Object.keys(pattern).sort();
    for (const text of keys) {
      const { modifier, key } = parseKey(text);
      if ((modifier === "" || modifier === "^") && !this.found.get(text))
        this.found.set(text, member(fields, key) !== void 0);
    }
    const check2 = (text) => this.entry(fields, text, pattern[text], path);
    const anchors = keys.filter((key) => isAnchor(key) && !isGlobal(key));
    const mismatch = checkAnchors(anchors, check2, path);
    if (mismatch) return mismatch;
    const rest = keys.filter((key) => !anchors.includes(key));
    const early = rest.filter((key) => isGlobal(key) || hasAnchors(pattern[key])).reverse();
    for (const key of /* @__PURE__ */ new Set([...early, ...rest])) {
      const outcome = check2(key);
      if (outcome) return outcome;
    }
    return void 0;
  }
  entry(fields, text, pattern, parent) {
    const { modifier, key } = parseKey(text);
    const value = member(fields, key);
    const path = `${parent}${key}/`;
    if (modifier === void 0) {
      if (pattern !== "*") return this.element(value, pattern, path);
      return value === void 0 || value === null ? { kind: "fail", path } : void 0;
    }
    if (value === void 0) return modifier === "" ? { kind: "skip", path } : void 0;
    if (modifier === "X") return { kind: "fail", path, forbidden: true };
    if (modifier === "=") return this.element(value, pattern, path);
    if (modifier !== "^") return this.element(value, pattern, path) && { kind: "skip", path };
    const items = known(value);
    const exists = Array.isArray(items) && Array.isArray(pattern) && every(pattern, (wanted) => isFields(wanted) && some(items, (item) => !this.element(item, wanted, path)));
    return exists ? void 0 : { kind: "fail", path };
  }
};
function checkAnchors(anchors, check2, path) {
  const skips = [];
  const excused = () => skips.some(({ combined }) => !combined);
  let held = 0;
  for (const anchor of anchors) {
    const mismatch = check2(anchor);
    if (!mismatch) held++;
    else if (mismatch.kind === "skip") skips.push(mismatch);
    else if (!excused()) return mismatch;
  }
  return skips.length > 0 && (held === 0 || excused()) ? { kind: "skip", path, combined: true } : void 0;
}
function expandKeys(pattern, entries) {
  const expanded = Object.entries(pattern).map(([text, value]) => {
    const { modifier, key } = parseKey(text);
    const actual = isGlob(key) && allKeys(entries).find((candidate) => matchesGlob(key, candidate)) || key;
    return [modifier === void 0 ? actual : `${modifier}(${actual})`, value];
  });
  return Object.fromEntries(expanded);
}

// src/admission/kyverno/validate.ts
var PASS = { status: "pass" };
var SKIP = { status: "skip" };
function validate(body, context) {
  return runBody(body, { context, message: textAt(body, "message"), subject: context.review.object, depth: 0 });
}
function runBody(body, run) {
  const result = orError(() => {
    if (isFields(body.deny)) return holds(body.deny.conditions, run.context) ? failure(run) : PASS;
    if (body.pattern ?? body.anyPattern) return runPatterns(body, run);
    return runLoops(listAt(body, "foreach").filter(isFields), run);
  });
  return result instanceof ExpressionError ? { status: "error", message: result.message } : result;
}
function failure({ context, message = "the rule gives no message" }, path) {
  if (context.review.isSecret) return { status: "fail", message };
  const filled = attempt(() => orError(() => context.substitute(message)));
  return { status: "fail", message: (typeof filled === "string" ? filled : message) + (path ? ` (at ${path})` : "") };
}
function runPatterns(body, run) {
  const patterns = listAt(run.context.substitute(body.pattern ? [body.pattern] : body.anyPattern));
  const { subject } = run;
  if (!subject) return SKIP;
  const mismatches = [];
  const passed = firstOf(patterns, (pattern) => {
    const mismatch2 = matchPattern(subject, pattern);
    if (mismatch2) mismatches.push(mismatch2);
    return mismatch2 ? void 0 : PASS;
  });
  const mismatch = mismatches.find(({ kind }) => kind !== "skip");
  if (passed ?? !mismatch) return passed ?? SKIP;
  if (body.pattern && mismatch.kind === "error")
    throw new ExpressionError("the pattern does not fit the object's shape");
  return failure(run, mismatch.path);
}
function runLoops(loops, run) {
  const isLenient = () => run.context.kyverno.minorVersion < 18;
  const seen = {};
  const objection2 = firstOf(loops, (loop) => {
    const list = orError(() => run.context.query(textAt(loop, "list") ?? "", { missing: null }));
    if (list instanceof ExpressionError) {
      seen.listError = list;
      return void 0;
    }
    const elements = Array.isArray(list) ? list : [list];
    return firstOf(elements.entries(), ([index, element]) => {
      const result = element === null ? SKIP : runElement(loop, known(element), index, run, isLenient);
      if (result.status === "pass") seen.passed = true;
      const counts = result.status === "error" ? index === elements.length - 1 || !isLenient() : result.status === "fail";
      return counts ? result : void 0;
    });
  });
  if (objection2 ?? seen.passed) return objection2 ?? PASS;
  return seen.listError && !isLenient() ? { status: "error", message: seen.listError.message } : SKIP;
}
function runElement(loop, element, index, run, isLenient) {
  spend(1);
  const scoped = valueAt(loop, "elementScope");
  if (scoped === true && !isFields(element)) throw new ExpressionError("elementScope needs elements that are maps");
  const context = run.context.withValues({ element, elementIndex: index, [`element${run.depth}`]: element, [`elementIndex${run.depth}`]: index }).withEntries(loop.context);
  const wanted = orError(() => holds(loop.preconditions, context));
  if (wanted instanceof ExpressionError && isLenient()) return { status: "error", message: wanted.message };
  if (wanted !== true) return SKIP;
  const subject = scoped !== false && isFields(element) ? element : run.subject;
  return runBody(loop, { ...run, context, subject, depth: run.depth + 1 });
}

// src/admission/kyverno/rule.ts
var NOBODY = { username: "kyverno:kyverno-invalid-controller", groups: ["kyverno:invalidgroup"] };
function contextFor({ policy, rule, review, kyverno }) {
  return Context.of(review, policy, kyverno).withEntries(rule.context);
}
function runRule(run) {
  const context = contextFor(run);
  const wanted = attempt(() => orError(() => holds(run.rule.preconditions, context)));
  if (wanted instanceof ExpressionError) return { status: "error", message: wanted.message };
  const excepted = wanted !== false && attempt(() => isExcepted2(run, context));
  if (wanted === false || excepted === true) return SKIP;
  const result = runBody2(run, context);
  const doubt = [wanted, excepted].find((answer) => answer instanceof Undecided);
  if (doubt && (result.status === "fail" || result.status === "error")) throw doubt;
  return result;
}
function isExcepted2({ policy, rule, review, kyverno }, context) {
  const policyName = [policy.metadata.namespace, policy.metadata.name].filter(Boolean).join("/");
  const namesRule = (entry) => textAt(entry, "policyName") === policyName && matchesAnyGlob(textsAt(entry, "ruleNames"), textAt(rule, "name") ?? "");
  return some(
    review.cluster.list(POLICY_EXCEPTION),
    (exception) => allHold(
      () => some(listAt(exception, "spec", "exceptions"), namesRule),
      () => matchesFilters(valueAt(exception, "spec", "match"), review, { forException: true }),
      () => orError(() => holds(valueAt(exception, "spec", "conditions"), context)) === true,
      () => kyverno.honours(exception)
    )
  );
}
function runBody2(run, context) {
  const body = fieldsAt(run.rule, "validate");
  if (isFields(body.cel)) return runCel(run, body.cel);
  if (body.assert && run.kyverno.minorVersion < 19) throw unsupported("an assert rule");
  if (body.podSecurity ?? body.manifests) return runOpaque(run, body);
  const result = attempt(() => validate(body, context));
  const mayFail = result instanceof Undecided || result.status === "fail";
  if (mayFail && allowsExistingViolations(run)) {
    if (result instanceof Undecided ? looksTheSame(run) : failedBefore(run)) return SKIP;
  }
  if (result instanceof Undecided) throw result;
  return result;
}
function allowsExistingViolations({ policy, rule, review }) {
  return review.request.operation === "UPDATE" && !rule.preconditions && valueAt(rule, "validate", "allowExistingViolations") !== false && enforcesByDefault(fieldsAt(policy, "spec"), rule);
}
function replayOf({ review: { request, cluster }, ...run }) {
  const creation = { ...request, operation: "CREATE", object: request.oldObject, oldObject: null };
  const matched = matchesRule2(run.rule, new Review({ ...creation, user: NOBODY }, cluster));
  return matched ? { ...run, review: new Review(creation, cluster) } : void 0;
}
function failedBefore(run) {
  const replay = replayOf(run);
  if (!replay) return false;
  const context = contextFor(run).forRequest(replay.review);
  return validate(fieldsAt(run.rule, "validate"), context).status === "fail";
}
function looksTheSame(run) {
  const { object, oldObject } = run.review.request;
  const { context, validate: body } = run.rule;
  const text = JSON.stringify([context, { ...fieldsAt(body), message: void 0 }]);
  const readsMetadata = /"metadata"|\(metadata\)|request\.(?!object\.(spec|metadata\.name(space)?)\b|name(space)?\b)/.test(text);
  const withoutMetadata = (one) => ({ ...one, metadata: void 0 });
  return !readsMetadata && isDeepStrictEqual(withoutMetadata(object), withoutMetadata(oldObject)) && replayOf(run) !== void 0;
}
function runOpaque(run, body) {
  if (run.review.request.operation === "DELETE") return SKIP;
  if (body.podSecurity && allowsExistingViolations(run) && looksTheSame(run)) return SKIP;
  throw unsupported(`a ${body.podSecurity ? "podSecurity" : "manifests"} rule`);
}
function runCel({ rule, review }, cel2) {
  const params = orError(() => findParams(cel2.paramKind, cel2.paramRef, review));
  if (params instanceof ExpressionError) return { status: "error", message: params.message };
  const fallback = textAt(rule, "validate", "message");
  const validations = listAt(cel2, "expressions").map((entry) => ({ message: fallback, ...fieldsAt(entry) }));
  const message = firstOf(params, (param) => {
    const inputs = withParams(celInputs(review), param, review);
    return behindConditions(
      listAt(rule, "celPreconditions"),
      inputs,
      always,
      () => firstViolation({ validations, variables: cel2.variables }, inputs, review, always)
    );
  });
  return message === void 0 ? PASS : { status: "fail", message };
}
var always = () => true;

// src/admission/kyverno/policy.ts
var compiled = /* @__PURE__ */ new WeakMap();
function compile(policy) {
  const written = listAt(policy, "spec", "rules").filter(isFields);
  return [...written, ...generatedRules(policy, written)].filter((rule) => isFields(rule.validate)).map((fields) => ({
    name: textAt(fields, "name") ?? "",
    fields,
    subscriptions: filtersOf(fields.match).flatMap(
      (filter) => textsAt(filter, "resources", "kinds").map((kind) => ({
        kind: parseKind(kind),
        operations: textsAt(filter, "resources", "operations")
      }))
    )
  }));
}
function subscribes({ subscriptions }, { request }) {
  return subscriptions.some(
    ({ kind, operations }) => (operations.length === 0 || operations.includes(request.operation)) && attempt(() => mayMatchKind(kind, request.ref)) !== false
  );
}
function policyGuards(policy, review, kyverno) {
  const spec = fieldsAt(policy, "spec");
  if (spec.admission === false) return [];
  const rules = remember(compiled, policy, () => compile(policy));
  const run = new PolicyRun(policy, spec, rules, review, kyverno);
  return rules.filter((rule) => subscribes(rule, review)).map((rule) => ({
    name: `Kyverno ${named(policy)}, rule "${rule.name}"`,
    policy,
    objection: () => run.judge(rule)
  }));
}
var PolicyRun = class {
  constructor(policy, spec, rules, review, kyverno) {
    this.policy = policy;
    this.spec = spec;
    this.rules = rules;
    this.review = review;
    this.kyverno = kyverno;
    this.matchConditions = listAt(spec, "webhookConfiguration", "matchConditions");
  }
  policy;
  spec;
  rules;
  review;
  kyverno;
  matchConditions;
  judge(rule) {
    const { matchConditions, failsClosed } = this;
    const objection2 = () => where(
      () => allHold(
        () => this.applies(rule),
        () => matchConditions.length > 0 || this.isEnforced(rule),
        () => this.passesSecondLook(),
        () => !this.isPreempted(rule)
      ),
      () => this.denial(rule)
    );
    return throughKyverno({ matchConditions, failsClosed }, this.review, this.kyverno, objection2);
  }
  failsClosed = () => {
    const policy = textAt(this.spec, "webhookConfiguration", "failurePolicy") ?? textAt(this.spec, "failurePolicy");
    return knownText(policy ?? "Fail") === "Fail" && !this.kyverno.ignoresFailures;
  };
  applies({ fields }) {
    const { kind, metadata } = this.policy;
    return allHold(
      () => kind === "ClusterPolicy" || sameText(metadata.namespace ?? "default", this.review.namespace),
      () => matchesRule2(fields, this.review)
    );
  }
  isEnforced({ fields }) {
    const leader = this.matchConditions.length > 0 ? this.rules.find((rule) => ownAction(rule.fields)) : void 0;
    return isEnforced2(this.spec, leader && this.kyverno.minorVersion <= 13 ? leader.fields : fields, this.review);
  }
  /** Kyverno tests the match conditions once more, and on DELETE it does so with less of the request. */
  passesSecondLook() {
    const { review, matchConditions } = this;
    if (review.request.operation !== "DELETE") return true;
    const inputs = celInputs(review, () => {
      const { name, namespace, ...request } = review.attributes;
      return { request, object: { apiVersion: review.subject.apiVersion, kind: review.subject.kind } };
    });
    if (orError(() => conditionsHold(matchConditions, inputs)) === true) return true;
    throw new Undecided(
      "its match conditions hold in the API server, but Kyverno tests them again without request.name and request.namespace and with an object that is not null; read oldObject and request.operation instead"
    );
  }
  /** With `applyRules: One`, the first rule that passes or fails is the only one. */
  isPreempted(rule) {
    if (this.spec.applyRules !== "One") return false;
    return some(
      this.rules.slice(0, this.rules.indexOf(rule)),
      (earlier) => allHold(
        () => this.applies(earlier),
        () => this.matchConditions.length > 0 || this.isEnforced(earlier),
        () => ["pass", "fail"].includes(this.run(earlier).status)
      )
    );
  }
  run({ fields }) {
    return runRule({ policy: this.policy, rule: fields, review: this.review, kyverno: this.kyverno });
  }
  denial(rule) {
    const result = this.run(rule);
    if (result.status === "error") {
      return this.failsClosed() ? `the rule fails with an error, and its failure policy is Fail: ${result.message}` : void 0;
    }
    return result.status === "fail" && this.isEnforced(rule) ? result.message : void 0;
  }
};

// src/admission/kyverno/guards.ts
function kyvernoGuards(review) {
  const { cluster, request } = review;
  if (escapesWebhooks(request.ref)) return [];
  const kyverno = new Installation(cluster);
  const policies = [...cluster.list(CLUSTER_POLICY), ...request.ref.namespace ? cluster.list(POLICY) : []];
  const celPolicies = [...cluster.list(CEL_POLICY), ...cluster.list(NAMESPACED_CEL_POLICY, review.namespace)];
  return [
    ...policies.flatMap((policy) => policyGuards(policy, review, kyverno)),
    ...celPolicies.flatMap((policy) => celPolicyGuards(policy, review, kyverno))
  ];
}

// src/admission/native-policy.ts
function nativePolicyGuards(review) {
  if (escapesNativePolicies(review.request.ref)) return [];
  return review.cluster.list(NATIVE_BINDING).flatMap((binding) => {
    const policy = review.cluster.get({ ...NATIVE_POLICY, name: textAt(binding, "spec", "policyName") ?? "" });
    if (!policy) return [];
    const applies = () => allHold(
      () => matchesConstraints(valueAt(policy, "spec", "matchConstraints"), review),
      () => matchesResources(valueAt(binding, "spec", "matchResources"), review)
    );
    return {
      name: `${named(policy)}, binding "${binding.metadata.name}"`,
      policy,
      objection: () => where(applies, () => judge2(policy, binding, review))
    };
  });
}
function judge2(policy, binding, review) {
  const spec = fieldsAt(policy, "spec");
  const failsClosed = () => knownText(textAt(spec, "failurePolicy") ?? "Fail") === "Fail";
  const denies = () => textsAt(binding, "spec", "validationActions").map(knownText).includes("Deny");
  const paramRef = valueAt(binding, "spec", "paramRef");
  const needsParams = () => failsClosed() && textAt(paramRef, "parameterNotFoundAction") === "Deny";
  return where(
    () => denies() || needsParams(),
    () => {
      const params = orError(() => findParams(spec.paramKind, paramRef, review));
      if (params instanceof ExpressionError)
        return failsClosed() ? `it is misconfigured: ${params.message}` : void 0;
      return where(
        denies,
        () => firstOf(params, (param) => {
          const inputs = withParams(celInputs(review), param, review);
          return behindConditions(
            listAt(spec, "matchConditions"),
            inputs,
            failsClosed,
            () => firstViolation(spec, inputs, review, failsClosed)
          );
        })
      );
    }
  );
}

// src/admission/plain-guards.ts
var IMMORTAL_NAMESPACES = ["default", "kube-system", "kube-public"];
function namespaceLifecycleGuards({ request, isNamespace }) {
  if (request.operation !== "DELETE" || !isNamespace || !IMMORTAL_NAMESPACES.includes(request.ref.name)) return [];
  return [{ name: "the API server's NamespaceLifecycle plugin", objection: () => "this namespace may not be deleted" }];
}
function protectGuards(entries, { request, subject }) {
  if (request.operation !== "DELETE") return [];
  return entries.map(({ objects, selector, message = "this object must not be deleted" }, index) => ({
    name: `entry ${index + 1} of "protect" in the configuration`,
    objection() {
      const listed = objects?.some((pattern) => matchesObject(pattern, request.ref)) ?? true;
      return listed && selects(selector, subject.metadata.labels) ? message : void 0;
    }
  }));
}

// src/admission/admission.ts
var ENGINES = [namespaceLifecycleGuards, nativePolicyGuards, kyvernoGuards, gatekeeperGuards, webhookGuards];
var accounts = /* @__PURE__ */ new WeakMap();
var Admission = class {
  constructor(cluster, options) {
    this.cluster = cluster;
    this.options = options;
  }
  cluster;
  options;
  judge(request) {
    return withLazyModules(() => {
      const review = new Review(request, this.cluster);
      const guards = [...ENGINES.flatMap((engine) => engine(review)), ...protectGuards(this.options.protect, review)];
      const verdict = { denials: [], doubts: [] };
      for (const guard of guards) {
        const answer = this.ask(guard);
        if (typeof answer === "string") verdict.denials.push(objection(guard, answer));
        else if (answer) verdict.doubts.push(objection(guard, answer.message));
      }
      return verdict;
    });
  }
  ask(guard) {
    const ledger = remember(accounts, this.cluster, () => /* @__PURE__ */ new WeakMap());
    const account = guard.policy ? remember(ledger, guard.policy, () => ({ used: 0 })) : { used: 0 };
    const allowance = account.used < MAX_STEPS_PER_POLICY ? MAX_STEPS : RATIONED_STEPS;
    try {
      return metered(allowance, () => attempt(guard.objection), account);
    } catch (error) {
      if (error instanceof TooCostly) return error;
      throw error;
    }
  }
};
function objection({ name, policy }, text) {
  const line = text.replace(/\s+/g, " ").trim();
  const message = line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, MAX_MESSAGE_LENGTH)}...` : line;
  return { guard: name, ...policy && { policy: refOf(policy) }, message };
}

// src/rehearsal/site.ts
var Site = class {
  constructor(name, before, protect, behaviour) {
    this.name = name;
    this.before = before;
    this.protect = protect;
    this.enforced = before;
    this.cluster = new Cluster(before.copy(), behaviour(this));
  }
  name;
  before;
  protect;
  cluster;
  /**
   * What admission goes by: the base, and what hooks did to it. Nothing that the controllers apply or delete in
   * this merge is sure to reach the policy engines in time.
   */
  enforced;
  /** Whether a hook has written anything. */
  get altered() {
    return this.enforced !== this.before;
  }
  live(ref) {
    return this.cluster.view.get(ref);
  }
  judge(request, policies = this.enforced) {
    return new Admission(policies, { protect: this.protect }).judge(request);
  }
  /** The verdict on a delete that is not sent. */
  judgeDelete(object, user, policies = this.enforced) {
    const ref = refOf(object);
    const resource = this.before.kinds.describe(ref, versionOf(object.apiVersion));
    return this.judge({ operation: "DELETE", ref, resource, object: null, oldObject: object, user }, policies);
  }
  /** Puts a hook's write into force. */
  enforce(ref) {
    if (!this.altered) this.enforced = this.before.copy();
    const object = this.live(ref);
    if (object) this.enforced.put(object);
    else this.enforced.remove(ref);
  }
  /** Returns the way back to this moment. */
  checkpoint() {
    const store = this.cluster.store.copy();
    const enforced = this.altered ? this.enforced.copy() : this.before;
    return () => {
      this.cluster.store = store;
      this.enforced = enforced;
    };
  }
};

// src/rehearsal/timeline.ts
function timelineEntry(caller, request, response, depth) {
  const sender = caller.hook && caller.limited ? `hook ${formatRef(caller.hook)}` : caller.user.username.split(":").at(-1);
  const dryRun = "dryRun" in request && request.dryRun ? " (dry run)" : "";
  const exchange = `${subjectOf(request)}${dryRun} -> ${answerOf(response)}`;
  return `${"  ".repeat(depth)}${sender ?? ""}: ${request.verb} ${caller.mask?.(exchange) ?? exchange}`;
}
function subjectOf(request) {
  if (request.verb === "list") return `${request.type.kind} in ${request.namespace ?? "all namespaces"}`;
  return formatRef(request.verb === "create" ? refOf(request.object) : request.ref);
}
function answerOf(response) {
  if (!response.ok) return response.reason === "NotFound" ? "not found" : response.message;
  return response.doubts.length > 0 ? `unknown: ${response.doubts.map(({ guard }) => guard).join(", ")}` : "ok";
}

// src/rehearsal/world.ts
var placeKey = (site, ref) => `${site.name} ${refKey(ref)}`;
var describeDoubt = ({ guard, message }) => `${guard}: ${message}`;
var World = class {
  constructor(base, head, settings) {
    this.base = base;
    this.head = head;
    this.settings = settings;
    this.installed = new Map(base.units);
  }
  base;
  head;
  settings;
  /** By unit key: the plan whose objects the unit holds now. */
  installed;
  removals = /* @__PURE__ */ new Map();
  hooks = /* @__PURE__ */ new Map();
  refusedUpdates = [];
  timeline = [];
  sites = /* @__PURE__ */ new Map();
  intents = /* @__PURE__ */ new WeakMap();
  finalizing = /* @__PURE__ */ new Set();
  stuck = /* @__PURE__ */ new Map();
  site(name) {
    return remember(this.sites, name, () => {
      const units = [...this.base.units.values(), ...this.head.units.values()];
      const inventories = units.some((unit) => unit.job.looksUp || unit.hooks.length > 0);
      const before = liveStore(name, this.base.store, this.base.units.values(), inventories);
      return new Site(name, before, this.settings.protect, (site) => this.behaviour(site));
    });
  }
  removalOf(site, ref) {
    return this.removals.get(placeKey(site, ref));
  }
  /** Sends a controller's delete through the door, and says whether it was accepted. */
  async delete(site, ref, caller, intent) {
    const live = site.live(ref);
    if (!live || live.metadata.deletionTimestamp) return void 0;
    const sender = { ...caller };
    this.intents.set(sender, intent);
    return site.cluster.request(sender, { verb: "delete", ref, collection: intent.cause.step === "namespace" });
  }
  /** Records that an object leaves its owner and no delete is sent. */
  orphan(site, ref, cause, reason) {
    const adopted = this.head.ownersOf(site.name, ref).length > 0;
    if (adopted || this.removalOf(site, ref)) return;
    this.record(site, ref, { outcome: "orphaned", cause, denials: [], reasons: [reason] });
  }
  /** Records a delete that may be sent, without rehearsing what it would set off. */
  doubt(site, ref, cause, reason) {
    this.record(site, ref, { outcome: "unknown", cause, denials: [], reasons: [reason] });
  }
  /** Returns the way back to this moment. Denials met on the way stay on record: they explain the failure. */
  checkpoint() {
    const restores = [...this.sites.values()].map((site) => site.checkpoint());
    const [installed, removals] = [new Map(this.installed), new Map(this.removals)];
    return () => {
      for (const restore of restores) restore();
      for (const [key, removal] of this.removals) if (removal.outcome === "blocked") removals.set(key, removal);
      this.installed = installed;
      this.removals = removals;
    };
  }
  behaviour(site) {
    return {
      // The controllers' creates and updates are taken to pass: dry runs and other linters cover those.
      admit: (request, caller) => {
        const judged = request.operation === "DELETE" ? !this.intents.get(caller)?.unjudged : caller.limited;
        return judged ? site.judge(request) : Promise.resolve({ denials: [], doubts: [] });
      },
      observe: (caller, request, response) => {
        this.timeline.push(timelineEntry(caller, request, response, this.finalizing.size));
        this.recordDelete(site, caller, request, response);
      },
      finalize: (object) => this.finalize(site, object),
      written: async (caller, ref) => {
        if (!caller.hook) return;
        site.enforce(ref);
        if (caller.limited) await this.retryStuck(caller);
      }
    };
  }
  async finalize(site, object) {
    const ref = refOf(object);
    const key = placeKey(site, ref);
    if (this.finalizing.has(key)) return false;
    this.finalizing.add(key);
    const free = await this.settings.finalize(this, site, object);
    this.finalizing.delete(key);
    if (free) this.stuck.delete(key);
    else this.stuck.set(key, { site, ref });
    return free;
  }
  /** Finalizers retry without end, so a hook may clear the way after it has sent the delete. */
  async retryStuck(caller) {
    for (const { site, ref } of [...this.stuck.values()]) {
      const live = site.live(ref);
      if (live?.metadata.deletionTimestamp) await site.cluster.finalize(live, caller);
    }
  }
  recordDelete(site, caller, request, response) {
    if (request.verb !== "delete" || request.dryRun) return;
    const intent = this.intents.get(caller);
    const cause = intent?.cause ?? (caller.hook && response.ok ? { step: "hook", by: caller.hook } : void 0);
    if (!cause || site.live(request.ref)?.metadata.deletionTimestamp) return;
    const denials = response.ok ? [] : response.denials;
    const reasons = [...cause.doubt ? [cause.doubt] : [], ...response.ok ? response.doubts.map(describeDoubt) : []];
    const certain = response.ok ? cause.step === "hook" ? "cleaned-up" : "deleted" : "blocked";
    const outcome = reasons.length > 0 ? "unknown" : certain;
    if (outcome === "blocked" && this.removalOf(site, request.ref)?.outcome === "blocked") return;
    this.record(site, request.ref, { outcome, cause, denials, reasons, sender: caller.user });
  }
  record(site, ref, facts) {
    const object = site.live(ref);
    if (!object || !site.before.get(ref)) return;
    const candidates = this.base.ownersOf(site.name, ref);
    const owner = candidates.find(({ key }) => key === refKey(facts.cause.by)) ?? candidates.at(-1);
    if (!owner && facts.cause.step === "hook-replace") return;
    const kept = this.head.ownersOf(site.name, ref).length > 0;
    const removal = { ref, site: site.name, object, owners: this.base.chainOf(owner), kept, ...facts };
    this.removals.set(placeKey(site, ref), removal);
  }
};

// src/rehearsal/helm-hooks.ts
var CLEANS_UP = "prunecheck/cleans-up";
async function runHooks(world, release, event) {
  const site = world.site(release.site);
  const helm = senderFor(release.unit, world.site(HOME).before);
  const hooks = hooksFor(release.hooks, event);
  const remove = (hook, policy) => {
    if (!hookDeletePolicies(hook).includes(policy) || hook.kind === "CustomResourceDefinition") return void 0;
    const cause = { step: "hook-replace", by: release.ref };
    return world.delete(site, refOf(hook), { user: helm, hook: refOf(hook) }, { cause });
  };
  for (const hook of hooks) {
    const note = (run) => {
      const record2 = { hook, release, event, run };
      world.hooks.set(`${release.key} ${event} ${keyOf(hook)}`, record2);
      return record2;
    };
    const replaced = await remove(hook, "before-hook-creation");
    await site.cluster.request({ user: helm, hook: refOf(hook) }, { verb: "create", object: hook });
    let record;
    if (replaced && !replaced.ok) {
      const reason = `Helm deletes the old ${hook.kind} before it creates the hook, and ${replaced.message}`;
      record = note({ result: "failed", reason, user: helm, calls: [] });
    } else if (isWorkload(hook)) {
      const rights = new Cluster(site.cluster.store.copy());
      const run = await runWorkloadHook(world, site, hook, release);
      record = note(run);
      record.mayClear = (ref) => mayClear(rights, run.user, ref);
    }
    if (record?.run.result !== "failed") continue;
    record.standing = event === "pre-upgrade" && await failsOnTheBase(world, record);
    if (!record.standing) return false;
  }
  for (const hook of hooks) await remove(hook, "hook-succeeded");
  return true;
}
async function runWorkloadHook(world, site, hook, release) {
  const { runWorkload } = await import("./workload-Z7PVHZEG.js");
  const restore = world.checkpoint();
  const ownObjects = new Set([...release.objects, ...release.hooks].map(keyOf));
  const arrivesLater = (ref) => ownObjects.has(refKey(ref)) || world.removalOf(site, ref) !== void 0;
  const run = await runWorkload(hook, site.cluster, { arrivesLater });
  if (run.result === "failed") restore();
  if (run.result === "unknown") await deleteDeclared(world, site, hook, run.user);
  return run;
}
async function deleteDeclared(world, site, hook, user) {
  if (!hook.metadata.annotations?.[CLEANS_UP]) return;
  const caller = { user, hook: refOf(hook) };
  const candidates = site.before.types().flatMap((type) => site.before.list(type).map(refOf));
  const declared = candidates.filter((ref) => declaresCleanup(hook, ref) && mayClear(site.cluster, user, ref));
  const depth = (ref) => world.base.chainOf(world.base.ownersOf(site.name, ref)[0]).length;
  for (const ref of declared.sort((a, b) => depth(b) - depth(a))) {
    await world.delete(site, ref, caller, { cause: { step: "hook", by: refOf(hook) }, unjudged: true });
  }
}
function declaresCleanup({ metadata }, ref) {
  const near = ref.namespace === metadata.namespace ? `${ref.kind}/${ref.name}` : void 0;
  const names = [formatRef(ref), near].map((name) => name?.toLowerCase());
  const entries = metadata.annotations?.[CLEANS_UP]?.split(/[\s,]+/) ?? [];
  return entries.some((entry) => names.includes(entry.toLowerCase()));
}
function mayClear(cluster, user, ref) {
  return ["patch", "update", "delete"].some((verb) => cluster.can(user, verb, ref) !== false);
}
var baselines = /* @__PURE__ */ new WeakMap();
function baselineOf(world, release) {
  const before = world.head.counterpartIn(world.base, release);
  if (!before || world.head === world.base) return void 0;
  let baseline = baselines.get(before);
  if (!baseline) {
    const unchanged = new World(world.base, world.base, world.settings);
    baselines.set(before, baseline = runHooks(unchanged, before, "pre-upgrade").then(() => unchanged));
  }
  return baseline;
}
async function failsOnTheBase(world, { hook, release, run }) {
  const baseline = await baselineOf(world, release);
  return [...baseline?.hooks.values() ?? []].some(
    (old) => keyOf(old.hook) === keyOf(hook) && old.run.result === "failed" && old.run.reason === run.reason
  );
}

// src/rehearsal/moves.ts
function causeAfterMove(world, ref, from, cause) {
  const to = world.head.ownersOf(from.site, ref).find(({ key }) => key !== from.key);
  if (!to) return cause;
  const [oldOwner, newOwner] = [formatRef(from.ref), formatRef(to.ref)];
  const noting = (note) => ({ ...cause, notes: [...cause.notes ?? [], `It moves to ${newOwner}, ${note}.`] });
  if (!isKind(from.ref, KUSTOMIZATION)) return noting("but Helm deletes it whoever owns it by then");
  if (!isKind(to.ref, KUSTOMIZATION)) return noting(`but keeps the owner labels of ${oldOwner}`);
  const deletesOldOwner = cause.after !== void 0 && refKey(origin(cause.after).cause.by) === to.key;
  const fromBase = world.base.units.get(from.key) ?? from;
  if (deletesOldOwner || cause.step === "prune" && waitsFor(fromBase, to)) return void 0;
  if (!world.base.units.has(to.key) || waitsFor(to, from))
    return noting("which applies it too late to stop the delete");
  const doubt = `it moves from ${oldOwner} to ${newOwner}, and is deleted if the old owner reconciles first; annotate it with ${KUSTOMIZATION.group}/prune: disabled in an earlier merge`;
  return { ...cause, doubt: cause.doubt ?? doubt };
}
function waitsFor(unit, dependency) {
  const [own, other] = [unit, dependency].map((plan) => sourceOf(plan.unit)).map((s) => s && refKey(s.ref));
  return own === other && dependenciesOf(unit.unit).some(({ ref }) => refKey(ref) === dependency.key);
}

// src/rehearsal/helm-controller.ts
var RESOURCE_POLICY = "helm.sh/resource-policy";
async function deleteOnUpgrade(world, holder, sending, object, cause) {
  const live = world.site(holder.site).live(refOf(object));
  const policy = live?.metadata.annotations?.[RESOURCE_POLICY];
  return deleteUnlessKept(world, holder, sending, object, cause, policy === "keep" ? policy : void 0);
}
async function uninstall(world, release, sending, cause) {
  const hooksRun = !flagAt(sending, "spec", "uninstall", "disableHooks");
  let complete = !hooksRun || await runHooks(world, release, "pre-delete");
  for (const object of release.objects.toReversed()) {
    const policy = object.metadata.annotations?.[RESOURCE_POLICY];
    complete = await deleteUnlessKept(world, release, sending, object, cause, policy) && complete;
  }
  return complete;
}
async function deleteUnlessKept(world, holder, sending, object, intended, policy) {
  const site = world.site(holder.site);
  const ref = refOf(object);
  if (policy !== void 0) {
    world.orphan(site, ref, intended, `it is annotated ${RESOURCE_POLICY}: ${JSON.stringify(policy)}`);
    return true;
  }
  const cause = causeAfterMove(world, ref, holder, intended) ?? intended;
  const user = senderFor(sending, world.site(HOME).before);
  return (await world.delete(site, ref, { user }, { cause }))?.ok ?? true;
}

// src/rehearsal/markers.ts
function hasMarker({ metadata }, name, value) {
  const key = `${KUSTOMIZATION.group}/${name}`;
  return [metadata.labels?.[key], metadata.annotations?.[key]].some((found) => found?.toLowerCase() === value);
}

// src/rehearsal/operator-migration.ts
var RACE = "flux-operator takes over Flux's own objects, but unless the FluxInstance is ready before the merge, this Kustomization prunes itself and all that it manages; apply the FluxInstance first";
var isOperators = ({ unit }) => unit.metadata.labels?.["app.kubernetes.io/managed-by"] === "flux-operator";
function passesToOperator(world, holder, live, cause) {
  const { base, head } = world;
  if (!head.root || !isOperators(head.root) || holder.key !== base.root?.key || isOperators(holder)) return false;
  const key = keyOf(live);
  if (key === head.root.key) {
    if (base.store.list(FLUX_INSTANCE).length === 0) world.doubt(world.site(HOME), refOf(live), cause, RACE);
    return true;
  }
  const source = sourceOf(head.root.unit);
  return live.metadata.labels?.["app.kubernetes.io/part-of"] === "flux" || key === (source && refKey(source.ref));
}

// src/rehearsal/kustomize-controller.ts
var DELETED_LAST = `PodDisruptionBudget CronJob StatefulSet Deployment LimitRange Service Secret ConfigMap RoleBinding
  Role ServiceAccount ResourceQuota ClusterRoleBinding GatewayClass IngressClass VolumeSnapshotClass StorageClass
  PriorityClass RuntimeClass ClusterClass ClusterRole Namespace CustomResourceDefinition`.split(/\s+/);
function inPruneOrder(objects) {
  return sortedBy(objects, ({ kind }) => String(DELETED_LAST.indexOf(kind) + 1).padStart(2, "0"));
}
function orphansOnDelete(live) {
  const name = formatRef(refOf(live));
  const policy = textAt(live, "spec", "deletionPolicy") ?? "MirrorPrune";
  if (policy === "Orphan") return `${name} has deletionPolicy: Orphan`;
  return policy === "MirrorPrune" && !flagAt(live, "spec", "prune") ? `${name} has prune: false` : void 0;
}
async function pruneObject(world, holder, sending, object, intended) {
  const site = world.site(holder.site);
  const ref = refOf(object);
  const live = site.live(ref);
  if (!live || passesToOperator(world, holder, live, intended)) return true;
  const skipMarker = skipMarkerOf(live);
  const optOut = hasMarker(live, "prune", "disabled") ? `it is marked ${KUSTOMIZATION.group}/prune: disabled` : !matchesSelector({ matchLabels: ownerLabels(holder.unit) }, live.metadata.labels) ? `its owner labels no longer name ${formatRef(holder.ref)}` : skipMarker && !skipMarkerOf(object) && `it is marked ${skipMarker}`;
  if (optOut) {
    world.orphan(site, ref, intended, optOut);
    return true;
  }
  const doubt = skipMarker && `Git marks it ${skipMarker}, so Flux never applied that manifest, and the live object may lack the marker; check it in the cluster`;
  const cause = causeAfterMove(world, ref, holder, { ...intended, doubt: intended.doubt ?? doubt });
  if (!cause) return true;
  const user = senderFor(sending, world.site(HOME).before);
  return (await world.delete(site, ref, { user }, { cause }))?.ok ?? true;
}
function skipMarkerOf(object) {
  if (hasMarker(object, "reconcile", "disabled")) return `${KUSTOMIZATION.group}/reconcile: disabled`;
  return hasMarker(object, "ssa", "ignore") ? `${KUSTOMIZATION.group}/ssa: Ignore` : void 0;
}

// src/rehearsal/finalizers.ts
async function finalize(world, site, live) {
  const origin2 = { by: refOf(live), after: world.removalOf(site, refOf(live)) };
  if (isKind(live, NAMESPACE)) return emptyNamespace(world, site, { ...origin2, step: "namespace" });
  if (isKind(live, CRD)) return deleteInstances(world, site, live, { ...origin2, step: "crd" });
  if (!isUnit(live) || site.name !== HOME) return true;
  const done = await finalizeUnit(world, live, {
    ...origin2,
    step: isKind(live, KUSTOMIZATION) ? "finalize" : "uninstall"
  });
  if (done) world.installed.delete(keyOf(live));
  return done;
}
async function finalizeUnit(world, live, intended) {
  const held = world.installed.get(keyOf(live));
  if (!held) return true;
  const home = world.site(HOME);
  const credentials = credentialsOf(live, home).filter((ref) => home.before.get(ref));
  const reason = leavesItsObjects(
    live,
    credentials.find((ref) => !home.live(ref))
  );
  if (reason) {
    for (const object of held.objects) world.orphan(world.site(held.site), refOf(object), intended, reason);
    return true;
  }
  const leaving = credentials.find((ref) => !world.head.store.get(ref));
  const doubt = leaving && `the change also removes ${formatRef(leaving)}; if that goes first, ${formatRef(held.ref)} deletes nothing. Remove it in a later merge`;
  const cause = { ...intended, doubt };
  if (!isKind(live, KUSTOMIZATION)) return uninstall(world, held, live, cause);
  let complete = true;
  for (const object of inPruneOrder(held.objects)) {
    complete = await pruneObject(world, held, live, object, cause) && complete;
  }
  return complete;
}
function credentialsOf(unit, home) {
  const kubeconfig = textAt(unit, "spec", "kubeConfig", "secretRef", "name");
  if (kubeconfig) return [{ ...SECRET, namespace: unit.metadata.namespace, name: kubeconfig }];
  const account = impersonatedAccount(unit, home.before);
  return account ? [account] : [];
}
function leavesItsObjects(live, lostCredential) {
  const name = formatRef(refOf(live));
  if (!textsAt(live.metadata, "finalizers").includes(FLUX_FINALIZER)) return `a hook removes the finalizer of ${name}`;
  if (flagAt(live, "spec", "suspend")) return `${name} is deleted while it is suspended`;
  if (lostCredential) return `${formatRef(lostCredential)} is gone when ${name} is deleted`;
  return isKind(live, KUSTOMIZATION) ? orphansOnDelete(live) : void 0;
}
async function emptyNamespace(world, site, cause) {
  const { view } = site.cluster;
  const contents = () => view.types().flatMap((type) => view.list(type, cause.by.name));
  const user = serviceAccountUser("kube-system", "namespace-controller");
  const ordered = contents().sort((a, b) => Number(isUnit(a)) - Number(isUnit(b)));
  for (const object of ordered) await world.delete(site, refOf(object), { user }, { cause });
  return contents().length === 0;
}
async function deleteInstances(world, site, crd, intended) {
  const type = kindDefinedBy(crd);
  const user = { username: "system:apiserver", groups: ["system:masters"] };
  for (const object of type ? site.cluster.view.list(type) : []) {
    await world.delete(site, refOf(object), { user }, { cause: intended, unjudged: true });
  }
  return true;
}

// src/rehearsal/final-removals.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";
async function finalRemovals(world) {
  const removals = await withoutRepeats(world);
  const headPolicies = /* @__PURE__ */ new Map();
  for (const removal of removals) {
    const site = world.site(removal.site);
    await creditHooks(world, site, removal);
    doubtUncertainHooks(world, removal);
    const policies = remember(headPolicies, site.name, () => policiesWithTheHeads(world, site));
    if (policies) await doubtNewPolicies(site, removal, policies);
  }
  for (const removal of removals) {
    if (removal.outcome !== "orphaned" && followsUnknown(removal)) removal.outcome = "unknown";
  }
  return sortedBy(removals, ({ ref, site }) => `${refKey(ref)} ${site}`);
}
async function withoutRepeats(world) {
  const kept = [];
  for (const removal of world.removals.values()) {
    const { step, by } = origin(removal).cause;
    const hook = [...world.hooks.values()].find((record) => refKey(refOf(record.hook)) === refKey(by));
    const byStandingHook = step === "hook" && hook?.event === "pre-upgrade";
    const baseline = byStandingHook ? await baselineOf(world, hook.release) : void 0;
    const repeated = baseline?.removalOf(baseline.site(removal.site), removal.ref);
    const comesBack = removal.kept || removal.owners.length === 0;
    if (!repeated || !comesBack) kept.push(removal);
  }
  return kept;
}
async function creditHooks(world, site, removal) {
  const original = site.before.get(removal.ref);
  if (!site.altered || removal.denials.length > 0 || !original || !removal.sender) return;
  if (removal.cause.step === "crd") return;
  const owner = removal.cause.step === "hook" ? removal.owners.at(-1) : void 0;
  const user = owner ? senderFor(owner.unit, world.site(HOME).before) : removal.sender;
  removal.denials = (await site.judgeDelete(original, user, site.before)).denials;
  if (removal.denials.length > 0 && removal.outcome === "deleted") removal.outcome = "cleaned-up";
}
function doubtUncertainHooks(world, removal) {
  const needsAHook = removal.outcome === "blocked" || removal.outcome === "cleaned-up" && removal.denials.length > 0;
  if (!needsAHook) return;
  const uncertain = [...world.hooks.values()].filter((record) => mayDecide(record, removal));
  if (uncertain.length === 0) return;
  removal.outcome = "unknown";
  for (const { hook, run } of uncertain) {
    const declare = `if it cleans the object up, annotate it with ${CLEANS_UP}: ${removal.ref.kind}/${removal.ref.name}`;
    removal.reasons.push(`hook ${formatRef(refOf(hook))} cannot be decided: ${run.reason ?? ""}; ${declare}`);
  }
}
function mayDecide({ hook, run, release, mayClear: mayClear2 }, removal) {
  if (run.result !== "unknown" || !mayClear2?.(removal.ref)) return false;
  if (removal.outcome === "cleaned-up") {
    const touched = run.calls.some(({ request }) => "ref" in request && request.verb !== "get");
    return touched && !declaresCleanup(hook, removal.ref);
  }
  return removal.owners.some(({ key }) => key === release.key);
}
function policiesWithTheHeads({ head }, site) {
  const after = site.name === HOME ? head.store : liveStore(site.name, head.store, head.units.values());
  const arriving = after.types().filter(isGuard).flatMap((type) => after.list(type)).filter((policy) => !isDeepStrictEqual2(policy, site.before.get(refOf(policy))));
  if (arriving.length === 0) return void 0;
  const policies = site.before.copy();
  for (const type of after.types()) {
    for (const object of after.list(type)) if (!policies.get(refOf(object))) policies.put(object);
  }
  for (const policy of arriving) policies.put(policy);
  return policies;
}
async function doubtNewPolicies(site, removal, policies) {
  if (!isReallyDeleted(removal) || !removal.sender || removal.cause.step === "crd") return;
  const old = await site.judgeDelete(removal.object, removal.sender, site.before);
  const { denials, doubts } = await site.judgeDelete(removal.object, removal.sender, policies);
  const known2 = new Set([...old.denials, ...old.doubts].map(({ guard }) => guard));
  for (const { guard } of [...denials, ...doubts].filter((objection2) => !known2.has(objection2.guard))) {
    removal.outcome = "unknown";
    removal.reasons.push(
      `${guard} objects to it as of this same change, and may or may not be in force in time; merge the two apart`
    );
  }
}
function followsUnknown({ cause: { after } }) {
  return after !== void 0 && (after.outcome === "unknown" || followsUnknown(after));
}

// src/rehearsal/apply.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
async function applyObjects(world, after, before) {
  const site = world.site(after.site);
  const caller = { user: senderFor(after.unit, world.site(HOME).before) };
  const previous = new Map(before?.objects.map((object) => [keyOf(object), object]));
  const kustomize = isKind(after.unit, KUSTOMIZATION);
  for (const object of after.objects) {
    const ref = refOf(object);
    const live = site.live(ref);
    if (!live) {
      await site.cluster.request(caller, { verb: "create", object });
      continue;
    }
    const old = previous.get(keyOf(object));
    const moves = !old && world.base.ownersOf(site.name, ref).length > 0;
    if (moves || live.metadata.deletionTimestamp || isDeepStrictEqual3(old, object)) continue;
    if (kustomize && isLeftAlone(object, live)) continue;
    const response = await site.cluster.request(caller, {
      verb: "update",
      ref,
      change: () => keepStatus(object, live)
    });
    if (response.ok || !refusalIsCertain(after, live)) continue;
    const changes = immutableChanges(live, object);
    if (kustomize && (flagAt(after.unit, "spec", "force") || [object, live].some((o) => hasMarker(o, "force", "enabled")))) {
      const notes = [`Its ${changes.map(({ field }) => field).join(", ")} cannot be changed in place.`];
      await world.delete(site, ref, caller, { cause: { step: "force", by: after.ref, notes } });
      if (!site.live(ref)) await site.cluster.request(caller, { verb: "create", object });
    } else {
      world.refusedUpdates.push({ ref, owner: after, changes });
    }
  }
}
function isLeftAlone(object, live) {
  return [object, live].some(
    (subject) => hasMarker(subject, "reconcile", "disabled") || hasMarker(subject, "ssa", "ignore") || hasMarker(subject, "ssa", "ifnotpresent")
  );
}
function keepStatus(object, { status }) {
  return status === void 0 ? object : { ...object, status };
}
function refusalIsCertain({ unit, rendering }, live) {
  return !flagAt(unit, "spec", "suspend") && rendering?.doubts.length === 0 && valueAt(live, "spec", "ttlSecondsAfterFinished") === void 0;
}

// src/rehearsal/stale.ts
function staleObjects(before, after, head) {
  if (before.site !== after.site) return before.objects;
  const rendered = new Set(after.objects.map(keyOf));
  const revealedAsClusterScoped = (object) => head.store.kinds.find(refOf(object))?.namespaced === false && rendered.has(keyOf(inNamespace(object, void 0)));
  return before.objects.filter((object) => !rendered.has(keyOf(object)) && !revealedAsClusterScoped(object));
}
function staleDoubt(object, before, after) {
  const [doubt] = [...after.rendering?.doubts ?? [], ...before.rendering?.doubts ?? []];
  if (doubt) return `${formatRef(after.ref)} was rendered without all its inputs: ${doubt}`;
  const unknownName = ({ metadata }) => holdsUnknown(metadata.name) || holdsUnknown(metadata.namespace);
  const mayBeTheSame = after.objects.some(
    (other) => other.kind === object.kind && (unknownName(other) || unknownName(object)) && mayBeEqual(other.metadata.name, object.metadata.name) && !before.objects.some((old) => keyOf(old) === keyOf(other))
  );
  return mayBeTheSame ? `another ${object.kind} of the head may be the same object, since a name holds a value that is unknown offline; give that value in "existing"` : void 0;
}
function mayBeEqual(first, second) {
  const ends = (name) => {
    const parts = name.split(PLACEHOLDERS);
    return [parts[0] ?? "", parts.at(-1) ?? ""];
  };
  const [[start, end], [otherStart, otherEnd]] = [ends(first), ends(second)];
  return (start.startsWith(otherStart) || otherStart.startsWith(start)) && (end.endsWith(otherEnd) || otherEnd.endsWith(end));
}
function pruneGuard(unit) {
  const name = formatRef(refOf(unit));
  if (isKind(unit, KUSTOMIZATION) && !flagAt(unit, "spec", "prune")) return `${name} has prune: false`;
  return flagAt(unit, "spec", "suspend") ? `${name} is suspended; the delete is sent when it is resumed` : void 0;
}

// src/rehearsal/reconcile.ts
async function reconcile(world, after, options) {
  const counterpart = world.head.counterpartIn(world.base, after);
  const before = counterpart && world.installed.get(counterpart.key);
  const reinstall = before && needsReinstall(before, after);
  const suspended = flagAt(after.unit, "spec", "suspend");
  if (reinstall && !suspended) {
    const notes = [`helm-controller uninstalls and installs anew because ${reinstall}; upgrade hooks do not run.`];
    const done = await uninstall(world, before, after.unit, { step: "reinstall", by: before.ref, notes });
    if (done && !after.failure) await applyObjects(world, after, void 0);
  } else {
    const touched = before?.job.key !== after.job.key;
    const hooksRun = !suspended && !after.failure && !flagAt(after.unit, "spec", "upgrade", "disableHooks");
    if (before && hooksRun && (touched || options.allHooks)) await runHooks(world, after, "pre-upgrade");
    if (before?.objects !== after.objects || before.site !== after.site) {
      await applyObjects(world, after, before);
      if (before) await deleteStale(world, before, after, options);
    }
  }
  world.installed.set(after.key, after);
}
async function deleteStale(world, before, after, options) {
  const stale = staleObjects(before, after, world.head);
  if (stale.length === 0) return;
  const kustomize = isKind(before.unit, KUSTOMIZATION);
  const moved = before.site !== after.site ? `${formatRef(after.ref)} now applies to another cluster` : void 0;
  const guard = moved ?? pruneGuard(after.unit);
  const tooLate = guard && !moved && !pruneGuard(before.unit);
  const underOldSpec = tooLate ? await options.buildAtHead(before.unit) : void 0;
  const safe = underOldSpec && new Set(underOldSpec.map(keyOf));
  const notes = [...tooLate ? [lateGuardNote(after)] : [], ...versionNotes(before, after)];
  for (const object of kustomize ? inPruneOrder(stale) : stale) {
    const doubt = staleDoubt(object, before, after);
    const cause = { step: kustomize ? "prune" : "upgrade", by: before.ref, notes, doubt };
    if (guard && (!safe || safe.has(keyOf(object)))) world.orphan(world.site(before.site), refOf(object), cause, guard);
    else await (kustomize ? pruneObject : deleteOnUpgrade)(world, before, after.unit, object, cause);
  }
}
function lateGuardNote({ ref, unit }) {
  const setting = flagAt(unit, "spec", "suspend") ? "suspend: true" : "prune: false";
  return `${formatRef(ref)} gets ${setting} in this same change, but can see the new commit before its new spec. Merge that setting first.`;
}
function versionNotes(before, after) {
  const [old, release] = [before.rendering?.release, after.rendering?.release];
  const waits = release?.waitsForVersion && release.chartVersion === old?.chartVersion && release.settingsKey === old.settingsKey;
  return waits ? [`The chart's version stays ${release.chartVersion}, so this waits for the next version bump.`] : [];
}

// src/rehearsal/rehearse.ts
async function rehearse(base, head, side, options) {
  const world = new World(base, head, { protect: options.protect, finalize });
  const renderer = new UnitRenderer(side, head.store, base);
  const buildAtHead = async (unit) => renderer.findRoot().then(() => renderer.build(unit));
  for (const { site, object } of options.edited ?? []) world.site(site).cluster.store.put(object);
  await deleteReplacedRoot(world);
  for (const unit of inReconcileOrder(head)) {
    await reconcile(world, unit, { buildAtHead, allHooks: options.allHooks ?? false });
  }
  const { hooks, refusedUpdates, timeline } = world;
  return { base, head, removals: await finalRemovals(world), hooks: [...hooks.values()], refusedUpdates, timeline };
}
async function deleteReplacedRoot(world) {
  const { base, head } = world;
  if (!base.root || base.counterpartIn(head, base.root)) return;
  const user = serviceAccountUser(base.root.ref.namespace ?? FLUX_NAMESPACE, "flux-operator");
  await world.delete(world.site(HOME), base.root.ref, { user }, { cause: { step: "operator", by: base.root.ref } });
}
function inReconcileOrder(head) {
  const releasesAbove = (unit) => head.chainOf(unit).filter(({ ref }) => !isKind(ref, KUSTOMIZATION)).length;
  return [...head.units.values()].map((unit) => ({ unit, rank: releasesAbove(unit) })).sort((a, b) => a.rank - b.rank).map(({ unit }) => unit);
}

// src/rules/settings.ts
function severityOf({ id, severity }, head, base) {
  const chosen = head.rules[id] ?? severity;
  if (id !== WEAKENED_CHECK) return chosen;
  const before = base?.rules[id] ?? severity;
  return STRICTNESS.indexOf(before) > STRICTNESS.indexOf(chosen) ? before : chosen;
}
function applyWaivers(all, waivers, today) {
  const inForce = waivers.filter((waiver) => !hasExpired(waiver, today) && waiver.rule !== WEAKENED_CHECK);
  const findings = [];
  const ignored = [];
  for (const finding of all) {
    const waiver = inForce.find((candidate) => covers(candidate, finding));
    if (waiver) ignored.push({ ...finding, reason: waiver.reason, until: waiver.until });
    else findings.push(finding);
  }
  return { findings, ignored };
}
function covers({ rule, object, variants }, finding) {
  return rule === finding.rule && (object === void 0 || finding.object !== void 0 && matchesObject(object, finding.object)) && (variants === void 0 || finding.variants.some((name) => variants.some((glob) => matchesName(glob, name))));
}

// src/pipeline/findings.ts
async function askRules({ head, base }, variants, ask) {
  const findings = [];
  for (const rule of RULES) {
    const severity = severityOf(rule, head.configuration.config, base.ownConfiguration?.config);
    if (severity === "off") continue;
    for (const draft of await ask(rule) ?? []) findings.push({ rule: rule.id, severity, variants, ...draft });
  }
  return findings;
}

// src/pipeline/starting-points.ts
async function findStartingPoints(run, variants) {
  const points = [];
  let complete = true;
  for (const pattern of run.head.configuration.config.upgradeFrom) {
    const newest = await run.repository?.newestMatching(pattern);
    if (!newest || !run.repository) {
      run.notes.push(`upgradeFrom: no tag or branch matches "${pattern}", so no upgrade from one was rehearsed.`);
      complete = false;
    } else if (!points.some(({ revision }) => revision.snapshot.commit === newest.commit)) {
      const revision = await olderRevision(await run.repository.snapshot(newest.commit, newest.name), run);
      points.push({
        revision,
        pairing: await pairVariants(revision, variants),
        isNew: run.options.config !== void 0 || !run.base.ownConfiguration?.config.upgradeFrom.includes(pattern)
      });
    }
  }
  return { points, complete };
}
var subjectOf2 = ({ rule, object }) => `${rule} ${object ? refKey(object) : ""}`;
async function rehearseFrom(run, point, { headSide, baseVariant, locator, known: known2 }) {
  const { label } = point.revision.snapshot;
  const { variant, fluxVersion } = headSide;
  const { protect } = run.head.configuration.config;
  const judge3 = (rehearsal2) => askRules(run, [variant.name], (rule) => rule.ofRehearsal?.({ rehearsal: rehearsal2, fluxVersion, locator }));
  const { base, head } = await planBoth(run, point.revision, point.pairing.counterpartOf(variant), headSide);
  const rehearsal = await rehearse(base, head, headSide, { protect, allHooks: true });
  const reported = new Set(known2.map(subjectOf2));
  const found = (await judge3(rehearsal)).filter((finding) => !reported.has(subjectOf2(finding)));
  let older = /* @__PURE__ */ new Set();
  if (found.length > 0 && baseVariant && !point.isNew) {
    const baseSide = await sideOf(run, run.base, baseVariant, headSide);
    const toBase = await rehearse(base, await planHead(baseSide, base), baseSide, { protect, allHooks: true });
    older = new Set((await judge3(toBase)).map(subjectOf2));
  }
  const findings = found.flatMap((finding) => {
    const [headline, ...details] = finding.message.split("\n");
    const stated = (...notes) => [`${headline} on an upgrade from ${label}`, ...notes, ...details].join("\n");
    if (!older.has(subjectOf2(finding))) return [{ ...finding, from: label, message: stated() }];
    if (finding.severity !== "error") return [];
    const message = stated("note: This is so on the base too; the change does not cause it.");
    return [{ ...finding, severity: "notice", from: label, message }];
  });
  return { label, rehearsal, findings: joinUnreachable(findings, rehearsal) };
}
var MAX_SEPARATE_GAPS = 3;
function joinUnreachable(findings, { base, head }) {
  const isUnreachable = (object) => (head.units.get(refKey(object)) ?? base.units.get(refKey(object)))?.failure?.kind === "unreachable";
  const gaps = findings.filter(({ rule: rule2, object }) => rule2 === notRendered2.id && object && isUnreachable(object));
  const [first] = gaps;
  if (!first || gaps.length <= MAX_SEPARATE_GAPS) return findings;
  const { rule, severity, variants, from } = first;
  const message = lines(
    `${gaps.length} units that change on an upgrade from ${from} are out of reach, so what they delete is not known`,
    `note: They are ${gaps.flatMap(({ object }) => object ? formatRef(object) : []).join(", ")}.`,
    'fix: run without --offline and with their credentials, or map them under "sources"'
  );
  return [...findings.filter((finding) => !gaps.includes(finding)), { rule, severity, variants, from, message }];
}

// src/pipeline/check-variant.ts
async function checkVariant(run, variant, change) {
  const { pairing, locator, starts, changelog } = change;
  const { configuration } = run.head;
  const headSide = await sideOf(run, run.head, variant);
  const baseVariant = pairing.counterpartOf(variant);
  const plans = await planBoth(run, run.base, baseVariant, headSide);
  requireRenderedHead(plans);
  const allHooks = starts.points.length > 0;
  const rehearsal = await rehearse(plans.base, plans.head, headSide, {
    protect: configuration.config.protect,
    allHooks
  });
  const context = { rehearsal, locator, fluxVersion: headSide.fluxVersion };
  const known2 = await askRules(run, [variant.name], (rule) => rule.ofRehearsal?.(context));
  const older = await Promise.all(
    starts.points.map((point) => rehearseFrom(run, point, { headSide, baseVariant, locator, known: known2 }))
  );
  const supported = allHooks && starts.complete && !run.options.variants?.length ? older : void 0;
  const overall = await askRules(
    run,
    [variant.name],
    (rule) => rule.ofVariant?.({ ...context, variant, configuration, changelog, supported })
  );
  const rehearsals = [rehearsal, ...older.map((start) => start.rehearsal)];
  const redact = redactorFor(
    rehearsals.flatMap(({ base, head }) => [base, head]),
    run.services
  );
  const timeline = [...rehearsal.timeline, ...older.flatMap((s) => [`from ${s.label}:`, ...s.rehearsal.timeline])];
  return {
    headSide,
    rehearsal,
    rehearsals,
    summary: {
      ...summarizeVariant(variant.name, plans.base, plans.head, redact),
      timeline: run.options.timeline ? timeline.map(redact) : void 0,
      neededHooks: supported && neededHooks(rehearsals)
    },
    removals: [
      ...rehearsal.removals.map((removal) => reportRemoval(variant.name, removal)),
      ...older.flatMap((start) => start.rehearsal.removals.map((r) => reportRemoval(variant.name, r, start.label)))
    ],
    findings: [...known2, ...older.flatMap(({ findings }) => findings), ...overall].map((f) => redactFinding(f, redact))
  };
}

// src/git/changed-paths.ts
function changedPaths(base, head) {
  const changed = [];
  for (const { path, id, type } of head.all()) {
    const before = base.entry(path);
    if (before?.id !== id || before.type !== type) changed.push(path);
  }
  for (const { path } of base.all()) if (!head.entry(path)) changed.push(path);
  return changed.sort(compareText);
}

// src/rules/locator.ts
var MAX_SEARCHED_FILES = 300;
var MAX_SHOWN_LINE = 200;
var HOOK_ANNOTATION = "helm.sh/hook";
var MAY_HOLD_SECRETS = /\bkind"?: *["']?Secret\b|secretGenerator|stringData/;
var isWithin = (path, input) => input === "" || path === input || path.startsWith(`${input}/`);
var Locator = class {
  constructor(base, head) {
    this.base = base;
    this.head = head;
  }
  base;
  head;
  paths;
  files = /* @__PURE__ */ new Map();
  causes = /* @__PURE__ */ new WeakMap();
  /** The edit that starts the cascade in which this object goes. */
  causeOf(removal, { base, head, hooks }) {
    const start = origin(removal);
    return remember(this.causes, start, async () => {
      const units = start.owners.flatMap((owner) => [owner, base.counterpartIn(head, owner) ?? owner]);
      const byHook = start.kept && hooks.find(({ hook }) => hook.metadata.name === start.cause.by.name);
      return byHook ? this.hookLine(byHook.release, byHook.hook) : this.changedLine({ object: start.ref, units });
    });
  }
  async changedLine(search) {
    const paths = this.paths ??= changedPaths(this.base, this.head).filter((path) => !path.endsWith(".md"));
    const nearness = (path) => search.units.findLastIndex(({ job }) => job.inputs.some((i) => isWithin(path, i)));
    const ranked = paths.map((path) => ({ path, near: nearness(path), named: mentions(path, search.object.name) }));
    const inInputs = ranked.filter(({ near }) => near >= 0);
    const candidates = (inInputs.length > 0 ? inInputs : ranked.filter(({ path }) => /\.(ya?ml|json|env)$/.test(path))).sort((a, b) => Number(b.named) - Number(a.named) || b.near - a.near).slice(0, MAX_SEARCHED_FILES);
    let best;
    for (const { path, near, named: named2 } of candidates) {
      const { lines: lines2, isHook, showsText } = await this.changedFile(path);
      const fileScore = (near + 1) / (search.units.length + 1) + Number(named2) - (isHook ? 10 : 0);
      for (const line of lines2) {
        const score = fileScore + scoreLine(line, search);
        if (best && score <= best.score) continue;
        best = { score, location: locationOf(path, line.number, showsText ? line.text : void 0, line.side) };
      }
    }
    return best?.location;
  }
  /** The line of a hook's template, or of a script beside it, that holds `source`; else the hook's own start. */
  async hookLine(release, hook, source) {
    const rendered = release.rendering?.release?.hooks ?? [];
    const templateOf = (index) => rendered[index] && release.rendering?.templates?.get(rendered[index]);
    const own = templateOf(release.hooks.indexOf(hook));
    if (!own) return void 0;
    const needle = source?.trim().split("\n")[0];
    const others = release.hooks.flatMap((_, index) => templateOf(index) ?? []);
    for (const file of needle ? /* @__PURE__ */ new Set([own, ...others]) : []) {
      const found = await this.findLine(file, (text) => text.replaceAll('\\"', '"').includes(needle ?? ""));
      if (found) return found;
    }
    const declares = new RegExp(`kind"?: *"?${hook.kind}\\b`);
    return await this.findLine(own, (text) => declares.test(text)) ?? { file: own, line: 1 };
  }
  /** Templates of the chart that hold a hook, speak of one of the names, and rendered no hook this time. */
  async unrenderedHooks({ job, rendering }, names) {
    const rendered = new Set(rendering?.release?.hooks.map((hook) => rendering.templates?.get(hook)));
    const templates = job.inputs.flatMap((input) => this.head.walk(input)).filter(({ path, type }) => type === "file" && /(^|\/)templates\//.test(path) && !rendered.has(path));
    const found = await Promise.all(
      templates.map(async ({ path }) => {
        const text = await this.head.readText(path);
        const isNear = text.includes(HOOK_ANNOTATION) && names.some((name) => mentions(text, name));
        return isNear ? this.findLine(path, (line) => /\{\{-? *if\b/.test(line)) : void 0;
      })
    );
    return found.filter((location) => location !== void 0);
  }
  async findLine(file, test2) {
    const side = this.head.isFile(file) ? "head" : "base";
    const text = await textOf(this[side], file);
    const lines2 = text.split(/\r?\n/);
    const index = lines2.findIndex(test2);
    if (index < 0) return void 0;
    return locationOf(file, index + 1, MAY_HOLD_SECRETS.test(text) ? void 0 : lines2[index], side);
  }
  changedFile(path) {
    return remember(this.files, path, async () => {
      const [before, after] = await Promise.all([textOf(this.base, path), textOf(this.head, path)]);
      const isText = !(before + after).includes("\0");
      return {
        lines: isText ? await changedLines(before, after) : [],
        isHook: before === "" && after.includes(HOOK_ANNOTATION),
        showsText: /\.(ya?ml|json|tpl)$/.test(path) && !MAY_HOLD_SECRETS.test(before + after)
      };
    });
  }
};
function scoreLine({ side, text, replaced, parents, identity }, { object, fields = [] }) {
  const { kind, name } = object;
  const inItsManifest = mentions(identity, name) && mentions(identity, kind);
  const hasField = (where2) => fields.some((field) => mentions(where2, field));
  return (mentions(parents, name) ? 6 : 0) + (mentions(text, name) || mentions(replaced, name) ? 4 : 0) + (inItsManifest ? 3 : 0) + // Its own name is deleted, which beats any other file that speaks of the name.
  (inItsManifest && side === "base" && identity.includes(`${text}
`) && mentions(text, name) ? 6 : 0) + (hasField(text) ? 5 : hasField(parents) ? 4 : 0) + (side === "head" ? 1 : 0);
}
function locationOf(file, line, text, side) {
  const shown = text !== void 0 && text.length <= MAX_SHOWN_LINE;
  return { file, line, ...side === "base" && { side }, ...shown && { text } };
}
function textOf(tree, path) {
  return tree.isFile(path) ? tree.readText(path) : Promise.resolve("");
}

// src/check.ts
function check(options = {}) {
  return withRun(options, async (run) => (await checkRun(run)).report);
}
async function checkRun(run) {
  const { base, head, options } = run;
  const { all, chosen, unknown } = await selectVariants(run);
  const [pairing, starts] = [await pairVariants(base, all), await findStartingPoints(run, all)];
  const changelog = await checkChangelog(run);
  const change = { pairing, starts, changelog, locator: new Locator(base.snapshot.tree, head.snapshot.tree) };
  const results = await Promise.all(chosen.map((variant) => checkVariant(run, variant, change)));
  const today = (/* @__PURE__ */ new Date()).toISOString().slice(0, 10);
  const context = { configuration: head.configuration, baseConfiguration: base.ownConfiguration, changelog, today };
  const overall = await askRules(
    run,
    [],
    (rule) => rule.ofChange?.({ ...context, variants: all, droppedVariants: pairing.dropped, unknownVariants: unknown })
  );
  const findings = [...results.flatMap((result) => result.findings), ...overall];
  const sides = () => results.map(({ summary, rehearsal: r }) => comparedVariant(summary.name, r.base, r.head));
  const report = assemble({
    version: REPORT_VERSION,
    base: { label: base.snapshot.label, commit: base.snapshot.commit },
    head: { label: head.snapshot.label, commit: head.snapshot.commit },
    variants: results.map(({ summary }) => summary),
    removals: results.flatMap(({ removals }) => removals),
    ...applyWaivers(findings, head.configuration.config.ignore, today),
    notes: run.notes,
    changelog: changelog && { ...changelog.result, sections: changelog.sections },
    ...options.diffs && (await import("./objects-BHIZATV2.js")).diffVariants(sides()),
    shard: options.shard
  });
  return { report, results };
}
async function checkChangelog({ head, options, notes }) {
  const settings = head.configuration.config.changelog;
  if (!settings) return void 0;
  const { validateChangelog } = await import("./validate-EKR7WR6O.js");
  const validation = await validateChangelog(options.description, settings, head.snapshot.tree);
  if (validation.note) notes.push(validation.note);
  return validation;
}

export {
  senderFor,
  isGuard,
  Admission,
  describeDoubt,
  rehearse,
  subjectOf2 as subjectOf,
  check,
  checkRun
};
