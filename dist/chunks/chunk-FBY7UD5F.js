import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  minorOf,
  printPath
} from "./chunk-LQ3NZECR.js";
import {
  nearest
} from "./chunk-6JI2WOAK.js";
import {
  groupOf
} from "./chunk-5T4SAOMU.js";
import {
  parseQuantity
} from "./chunk-RKX3247V.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  getOrCreate
} from "./chunk-KYHRI3RB.js";
import {
  fieldsAt,
  isFields,
  listAt,
  valueAt
} from "./chunk-BVYZP7JV.js";

// src/cluster/validation/field-errors.ts
var MAX_SHOWN_VALUE = 200;
var Place = class _Place {
  constructor(path, name) {
    this.path = path;
    this.name = name;
  }
  path;
  name;
  static root = new _Place([], "");
  child(...keys) {
    return new _Place([...this.path, ...keys], [this.name, ...keys].filter(Boolean).join("."));
  }
  /** An item of a list, or an entry of a map. */
  at(key) {
    return new _Place([...this.path, key], `${this.name}[${key}]`);
  }
};
function show(value) {
  const text = value === void 0 ? '""' : JSON.stringify(value);
  return text.length > MAX_SHOWN_VALUE ? `${text.slice(0, MAX_SHOWN_VALUE)}\u2026` : text;
}
function fieldError({ path, name }, ...parts) {
  return { path, message: [name, ...parts].filter(Boolean).join(": "), effect: "invalid" };
}
function below({ path, name }, problem) {
  return { ...problem, path: [...path, ...problem.path], message: `${name}.${problem.message}` };
}
var blocking = (error) => ({ ...error, blocksRules: true });
function withFix(problem, fix) {
  return fix === void 0 ? problem : { ...problem, fix };
}
function didYouMean(typed, choices) {
  const choice = typed === "" ? void 0 : nearest(typed, choices);
  return choice === void 0 ? void 0 : `Did you mean "${choice}"?`;
}
var invalid = (place, value, detail) => fieldError(place, "Invalid value", show(value), detail);
var required = (place, detail = "") => blocking(fieldError(place, "Required value", detail));
var forbidden = (place, detail) => fieldError(place, "Forbidden", detail);
var duplicate = (place, value) => fieldError(place, "Duplicate value", show(value));
function unsupportedValue(place, value, supported) {
  const names = supported.map((entry) => typeof entry === "string" ? entry : JSON.stringify(entry));
  const error = fieldError(place, "Unsupported value", show(value), "supported values", names.map(show).join(", "));
  return withFix(blocking(error), typeof value === "string" ? didYouMean(value, names) : void 0);
}

// src/cluster/validation/field.ts
var isUnknown = (value) => typeof value === "string" && holdsUnknown(value);
var Field = class _Field {
  constructor(run, value, path, name, unknown) {
    this.run = run;
    this.value = value;
    this.path = path;
    this.name = name;
    this.unknown = unknown;
  }
  run;
  value;
  path;
  name;
  unknown;
  static problemsOf(object, kubeVersion, validate) {
    const run = { problems: [], minor: minorOf(kubeVersion) };
    validate(new _Field(run, object, [], "", false));
    return run.problems;
  }
  /** The minor version of Kubernetes. */
  get minor() {
    return this.run.minor;
  }
  child(step, name, value = valueAt(this.value, step)) {
    return new _Field(this.run, value, [...this.path, step], name, this.unknown || isUnknown(value));
  }
  at(...keys) {
    return keys.reduce((field, key) => field.child(key, field.name ? `${field.name}.${key}` : key), this);
  }
  /** An entry of a map. */
  entry(key) {
    return this.child(key, `${this.name}[${key}]`);
  }
  /** The key of a map's entry, as a value to check. */
  key(key) {
    return this.child(key, `${this.name}[${key}]`, key);
  }
  /** The same field, where the server calls it something else. */
  called(name) {
    return new _Field(this.run, this.value, this.path, name, this.unknown);
  }
  get keys() {
    return Object.keys(fieldsAt(this.value));
  }
  get items() {
    return listAt(this.value).map((_, index) => this.child(index, `${this.name}[${index}]`));
  }
  /** The text, which is empty where the field is unset or unknown. */
  get text() {
    return typeof this.value === "string" && !this.unknown ? this.value : "";
  }
  get number() {
    return typeof this.value === "number" ? this.value : void 0;
  }
  get quantity() {
    return this.isSet ? parseQuantity(String(this.value).trim()) : void 0;
  }
  /** Whether the field is written at all, which is what a pointer in Go tells. */
  get isPresent() {
    return !this.unknown && this.value !== void 0;
  }
  get isAbsent() {
    return !this.unknown && this.value === void 0;
  }
  /** An empty text or list counts as unset, as it does in Go. */
  get isUnset() {
    const { value } = this;
    return !this.unknown && (value === void 0 || value === "" || Array.isArray(value) && value.length === 0);
  }
  get isSet() {
    return !this.unknown && !this.isUnset;
  }
  /** Whether the value is one of these. An unset field is "". */
  is(...values) {
    return !this.unknown && values.includes(this.value ?? "");
  }
  isNot(...values) {
    return !this.unknown && !this.is(...values);
  }
  /** Whether this list may hold the text, or this map the key. */
  mayHold(text) {
    const held = [...this.keys, ...listAt(this.value)];
    return this.unknown || held.includes(text) || held.some(isUnknown);
  }
  get place() {
    return new Place(this.path, this.name);
  }
  report({ blocksRules, ...problem }, fix) {
    if (!this.unknown) this.run.problems.push(withFix(problem, fix));
  }
  invalid(detail, { shown = this.value ?? "", fix } = {}) {
    this.report(invalid(this.place, shown, detail), fix);
  }
  missing(detail) {
    this.report(required(this.place, detail));
  }
  forbidden(detail, fix) {
    this.report(forbidden(this.place, detail), fix);
  }
  duplicate(shown = this.value ?? "") {
    this.report(duplicate(this.place, shown));
  }
  notFound(choices) {
    this.report(fieldError(this.place, "Not found", show(this.text)), didYouMean(this.text, choices));
  }
  tooLong(bytes) {
    this.report(fieldError(this.place, "Too long", `may not be more than ${bytes} bytes`));
  }
  tooMany(most) {
    const { length } = this.items;
    if (length > most)
      this.report(fieldError(this.place, "Too many", String(length), `must have at most ${most} items`));
  }
  /** Reports the field if it is unset. Gives it back only if there is a value to check. */
  required(detail) {
    if (this.isUnset) this.missing(detail);
    return this.optional;
  }
  get optional() {
    return this.isSet ? this : void 0;
  }
  /** The field, if it is written. An empty text is then checked like any other. */
  get written() {
    return this.isPresent ? this : void 0;
  }
  /** Reports the field if it is set. */
  disallow(detail, fix) {
    if (this.isSet) this.forbidden(detail, fix);
  }
  oneOf(...values) {
    if (!this.is(...values)) this.report(unsupportedValue(this.place, this.value ?? "", values));
  }
  check(format) {
    for (const detail of format(this.text)) this.invalid(detail);
  }
  atLeast(least, detail = `must be greater than or equal to ${least}`) {
    if (this.number !== void 0 && this.number < least) this.invalid(detail);
  }
  /** An unset number counts as 0, so use it after `written` where Go has a pointer. */
  between(least, most, detail = `must be between ${least} and ${most}, inclusive`) {
    const number = this.number ?? 0;
    if (number < least || number > most) this.invalid(detail, { shown: number });
  }
  /** The members of a union that are written, and whether there is certainly none. */
  members(names) {
    const members = names.map((name) => this.at(name));
    return { present: members.filter((one) => one.isPresent), none: members.every((one) => one.isAbsent) };
  }
};
function repeated(fields, keyOf = (field) => field.value ?? "") {
  const seen = /* @__PURE__ */ new Set();
  return fields.filter((field) => {
    const key = keyOf(field);
    if (field.unknown || isUnknown(key)) return false;
    return seen.has(key) || !seen.add(key);
  });
}
function uniqueNames(items, key = "name") {
  for (const name of repeated(items.flatMap((item) => item.at(key).optional ?? []))) name.duplicate();
}

// src/cluster/validation/decode.ts
var NEWEST_KNOWN_MINOR = 36;
var NEWER_FIELDS = {
  PodSpec: ["schedulingGroup", "workloadRef"],
  PodCertificateProjection: ["userAnnotations"],
  PodResourceClaim: ["source"],
  VolumeResourceRequirements: ["claims"],
  "resource.v1.Device": ["nodeAllocatableResourceMappings"],
  "resource.v1.DeviceAttribute": ["bools", "ints", "strings", "versions"],
  "storage.v1.CSIDriverSpec": ["preventPodSchedulingIfMissing", "serviceAccountTokenInSecrets"]
};
var NUMBERS = ["int32", "int64", "number"];
var RFC_3339 = /^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[-+]\d\d:\d\d)$/;
var jsonType = (value) => Array.isArray(value) ? "array" : typeof value === "boolean" ? "bool" : typeof value;
function base64Error(text) {
  const packed = text.replace(/[\r\n]/g, "");
  if (packed.length % 4 === 0 && /^[A-Za-z0-9+/]*={0,2}$/.test(packed)) return void 0;
  const stray = text.search(/[^A-Za-z0-9+/\r\n]/);
  return `illegal base64 data at input byte ${stray < 0 ? text.length - packed.length % 4 : stray}`;
}
function quantityError(text) {
  if (parseQuantity(text) !== void 0) return void 0;
  return /^[-+]?\d*\.?\d*[eEinumkKMGTP]+[-+]?\d*$/.test(text) ? "unable to parse quantity's suffix" : "quantities must match the regular expression '^([+-]?[0-9.]+)([eEinumkKMGTP]*[-+]?[0-9]*)$'";
}
var Decoder = class {
  constructor(types, write) {
    this.types = types;
    this.write = write;
  }
  types;
  write;
  misfits = [];
  read(value, type, place) {
    if (type === "any" || isUnknown(value)) return value;
    if (value === null) return this.zero(type);
    if (type.startsWith("[")) {
      return Array.isArray(value) ? this.list(value, type, place) : this.wrongType(value, "list", type, place);
    }
    const fields = this.types[type];
    if (!fields && !type.startsWith("{}")) return this.scalar(value, type, place);
    if (!isFields(value)) return this.wrongType(value, "map", type, place);
    return fields ? this.struct(value, type, fields, place) : this.map(value, type.slice(2), place);
  }
  zero(type) {
    if (type.startsWith("[")) return [];
    if (type in this.types) return {};
    return NUMBERS.includes(type) || type === "quantity" ? 0 : "";
  }
  struct(value, type, fields, place) {
    const decoded = {};
    for (const [key, item] of Object.entries(value)) {
      const inner = { path: [...place.path, key], name: `${place.name}.${key}`, struct: type };
      const fieldType = Object.hasOwn(fields, key) ? fields[key] : void 0;
      if (fieldType === void 0) {
        if (NEWER_FIELDS[type]?.includes(key)) decoded[key] = item;
        else this.unknownField(key, fields, inner);
      } else if (item !== null && item !== void 0) decoded[key] = this.read(item, fieldType, inner);
    }
    return decoded;
  }
  unknownField(key, fields, { path, name, struct }) {
    if (isUnknown(key)) return;
    const near = nearest(key, Object.keys(fields));
    const stem = (text = "") => text.toLowerCase().replace(/s$/, "");
    if (minorOf(this.write.kubeVersion) > NEWEST_KNOWN_MINOR && stem(near) !== stem(key)) return;
    const home = this.otherSecurityContextOf(key, struct) ?? this.homeOf(key, fields);
    const fix = home ?? (near ? `Did you mean "${near}"?` : "Remove it, or check its indentation.");
    this.misfits.push({ kind: "unknown", path, message: `${name}: field not declared in schema`, fix });
  }
  /** A Pod and its containers each have a `securityContext`, with fields of its own. */
  otherSecurityContextOf(key, struct) {
    if (struct !== "SecurityContext" && struct !== "PodSecurityContext") return void 0;
    const [other, owner] = struct === "SecurityContext" ? ["PodSecurityContext", "Pod"] : ["SecurityContext", "container"];
    return valueAt(this.types, other, key) === void 0 ? void 0 : `It belongs in the ${owner}'s "securityContext".`;
  }
  /** A field that is indented too little belongs to one of its siblings. */
  homeOf(key, fields) {
    const homes = Object.entries(fields).filter(([, type]) => valueAt(this.types, type.replace(/^\[.*\]/, ""), key) !== void 0).map(([name]) => `"${name}"`);
    return homes.length > 0 && homes.length <= 3 ? `It belongs under ${homes.join(" or ")}.` : void 0;
  }
  map(value, type, place) {
    const entries = Object.entries(value).map(([key, item]) => {
      const inner = { ...place, path: [...place.path, key], name: `${place.name}.${key}` };
      return [key, this.read(item, type, inner)];
    });
    return Object.fromEntries(entries);
  }
  list(items, type, place) {
    const [keys = "", itemType = ""] = type.slice(1).split(/\](.*)/);
    const seen = /* @__PURE__ */ new Set();
    return items.map((item, index) => {
      const path = [...place.path, index];
      const key = keys === "" ? void 0 : listKey(item, keys);
      if (key && seen.has(key) && !isUnknown(key)) {
        const message = `${place.name}: duplicate entries for key [${key}]`;
        this.misfits.push({ kind: "list", path, message, fix: "Keep one of the entries." });
      }
      if (key) seen.add(key);
      if (this.lacksKey(item, keys, itemType)) {
        const message = `${place.name}: element ${index}: associative list with keys has an element that omits all key fields ["${keys}"]`;
        this.misfits.push({ kind: "list", path, message, fix: `Give the entry a ${keys}.` });
      }
      return this.read(item, itemType, { ...place, path, name: `${place.name}[${key ?? index}]` });
    });
  }
  lacksKey(item, keys, itemType) {
    if (!/^\w+$/.test(keys) || !isFields(item) || keys in item || Object.keys(item).some(isUnknown)) return false;
    if (itemType === "LocalObjectReference") return false;
    return itemType === "ObjectReference" || this.write.sender !== "kustomize-controller" && minorOf(this.write.kubeVersion) >= 34;
  }
  scalar(value, type, place) {
    const refuse = (error, fix) => {
      if (error)
        this.misfits.push({ kind: "value", path: place.path, message: `${place.name.slice(1)}: ${error}`, fix });
      return value;
    };
    if (type === "boolean") return typeof value === "boolean" ? value : this.wrongType(value, "boolean", "bool", place);
    if (typeof value === "number" && (NUMBERS.includes(type) || type === "int-or-string")) {
      if (type === "number") return value;
      const overflows = type !== "int64" && value !== (value | 0);
      const decodesJson = this.write.sender === "helm-client-side" || type === "int-or-string";
      if (Number.isInteger(value) && !(overflows && decodesJson)) return overflows ? value | 0 : value;
      const goType = type === "int64" ? type : "int32";
      const error = decodesJson ? `cannot unmarshal number ${value} into Go value of type ${goType}` : `cannot convert float64 to ${goType}`;
      return refuse(error, overflows && Number.isInteger(value) ? "Use a smaller number." : "Use a whole number.");
    }
    if (NUMBERS.includes(type)) return this.wrongType(value, "numeric (int or float)", type, place);
    if (type === "quantity" && (typeof value === "number" || typeof value === "string")) {
      return refuse(quantityError(String(value).trim()), "Write a quantity such as 500m, 512Mi or 1G.");
    }
    if (type === "bytes" && Array.isArray(value) && this.write.sender !== "helm-server-side") {
      if (value.every((byte) => typeof byte === "number")) return Buffer.from(value).toString("base64");
    }
    if (typeof value !== "string") return this.wrongType(value, "string", "string", place);
    if (type === "bytes") return refuse(base64Error(value), "Encode the value in base64.");
    if (type !== "time" || RFC_3339.test(value)) return value;
    return refuse(
      `parsing time "${value}" as "2006-01-02T15:04:05Z07:00"`,
      "Write a time such as 2026-01-31T12:00:00Z."
    );
  }
  wrongType(value, expected, goType, { path, name, struct }) {
    const isScalar = typeof value !== "object";
    const isShown = isScalar && this.write.object.kind !== "Secret";
    const printed = expected === "string" ? `&value.valueUnstructured{Value:${JSON.stringify(value)}}` : `&{${String(value)}}`;
    const got = isShown && !expected.startsWith("numeric") ? printed : jsonType(value);
    const field = `${struct.replace(/.*\./, "")}.${path.filter((step) => typeof step === "string").join(".")}`;
    const message = this.write.sender === "helm-client-side" ? `json: cannot unmarshal ${jsonType(value)} into Go struct field ${field} of type ${goType.replace(/^\[.*?\]/, "[]").replace("{}", "map[string]")}` : `${name}: expected ${expected}, got ${got}`;
    const isQuoted = typeof value === "string" && /^(-?\d+|true|false)$/.test(value) && !/list|map/.test(expected);
    const fix = expected === "string" && isScalar ? "Put the value in quotes." : isQuoted ? "Remove the quotes." : void 0;
    this.misfits.push({ kind: "type", path, message, ...fix && { fix } });
    return void 0;
  }
};
function listKey(item, keys) {
  if (keys === ".") return `=${JSON.stringify(item)}`;
  if (!isFields(item)) return void 0;
  const parts = keys.split(",").map((key) => {
    const [name = "", fallback = ""] = key.split("=");
    return `${name}=${JSON.stringify(item[name] || fallback || (item[name] ?? ""))}`;
  });
  return parts.join();
}
function decode(write, source) {
  const { path = [] } = source;
  const decoder = new Decoder(source.types, write);
  const place = { path, name: path.map((step) => `.${step}`).join(""), struct: source.type };
  const value = decoder.read(source.value, source.type, place);
  const fits = decoder.misfits.every(({ kind }) => kind === "unknown" || kind === "list");
  const clientSide = write.sender === "helm-client-side";
  const drops = clientSide || write.sender === "kustomize-controller" && source.converted && fits;
  const problems = decoder.misfits.flatMap(({ kind, ...problem }) => {
    if (kind === "list" && clientSide) return [];
    if (kind !== "unknown" || !drops) return [{ ...problem, effect: "malformed" }];
    return [{ ...problem, message: `unknown field "${printPath(problem.path)}"`, effect: "ignored" }];
  });
  return problems.some(({ effect }) => effect === "malformed") ? { problems } : { value, problems };
}

// src/cluster/validation/served.ts
var WEBHOOKS = "MutatingWebhookConfiguration ValidatingWebhookConfiguration";
var POLICIES = "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding";
var FLOW_CONTROL = "FlowSchema PriorityLevelConfiguration";
var RBAC = "ClusterRole ClusterRoleBinding Role RoleBinding";
var KUBERNETES = [
  [
    "v1",
    `Binding ComponentStatus ConfigMap Endpoints Event LimitRange Namespace Node PersistentVolume PersistentVolumeClaim
    Pod PodTemplate ReplicationController ResourceQuota Secret Service ServiceAccount`
  ],
  ["admissionregistration.k8s.io/v1", WEBHOOKS],
  ["admissionregistration.k8s.io/v1", POLICIES, 30],
  ["admissionregistration.k8s.io/v1", "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding", 36],
  ["admissionregistration.k8s.io/v1beta1", WEBHOOKS, 0, 22],
  ["apiextensions.k8s.io/v1", "CustomResourceDefinition"],
  ["apiextensions.k8s.io/v1beta1", "CustomResourceDefinition", 0, 22],
  ["apiregistration.k8s.io/v1", "APIService"],
  ["apiregistration.k8s.io/v1beta1", "APIService", 0, 22],
  ["apps/v1", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet"],
  ["apps/v1beta2", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet", 0, 16],
  ["apps/v1beta1", "ControllerRevision Deployment StatefulSet", 0, 16],
  ["autoscaling/v2", "HorizontalPodAutoscaler", 23],
  ["autoscaling/v1", "HorizontalPodAutoscaler"],
  ["autoscaling/v2beta2", "HorizontalPodAutoscaler", 0, 26],
  ["autoscaling/v2beta1", "HorizontalPodAutoscaler", 0, 25],
  ["batch/v1", "Job"],
  ["batch/v1", "CronJob", 21],
  ["batch/v1beta1", "CronJob", 0, 25],
  ["certificates.k8s.io/v1", "CertificateSigningRequest", 19],
  ["certificates.k8s.io/v1beta1", "CertificateSigningRequest", 0, 22],
  ["coordination.k8s.io/v1", "Lease"],
  ["coordination.k8s.io/v1beta1", "Lease", 0, 22],
  ["discovery.k8s.io/v1", "EndpointSlice", 21],
  ["discovery.k8s.io/v1beta1", "EndpointSlice", 0, 25],
  ["events.k8s.io/v1", "Event", 19],
  ["events.k8s.io/v1beta1", "Event", 0, 25],
  ["extensions/v1beta1", "Ingress", 0, 22],
  ["extensions/v1beta1", "DaemonSet Deployment NetworkPolicy PodSecurityPolicy ReplicaSet", 0, 16],
  ["flowcontrol.apiserver.k8s.io/v1", FLOW_CONTROL, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta3", FLOW_CONTROL, 26, 32],
  ["flowcontrol.apiserver.k8s.io/v1beta2", FLOW_CONTROL, 23, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta1", FLOW_CONTROL, 20, 26],
  ["networking.k8s.io/v1", "NetworkPolicy"],
  ["networking.k8s.io/v1", "Ingress IngressClass", 19],
  ["networking.k8s.io/v1", "IPAddress ServiceCIDR", 33],
  ["networking.k8s.io/v1beta1", "Ingress IngressClass", 0, 22],
  ["node.k8s.io/v1", "RuntimeClass", 20],
  ["node.k8s.io/v1beta1", "RuntimeClass", 0, 25],
  ["policy/v1", "PodDisruptionBudget", 21],
  ["policy/v1beta1", "PodDisruptionBudget PodSecurityPolicy", 0, 25],
  ["rbac.authorization.k8s.io/v1", RBAC],
  ["rbac.authorization.k8s.io/v1beta1", RBAC, 0, 22],
  ["resource.k8s.io/v1", "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice", 34],
  ["scheduling.k8s.io/v1", "PriorityClass"],
  ["scheduling.k8s.io/v1beta1", "PriorityClass", 0, 22],
  ["storage.k8s.io/v1", "CSIDriver CSINode StorageClass VolumeAttachment"],
  ["storage.k8s.io/v1", "CSIStorageCapacity", 24],
  ["storage.k8s.io/v1", "VolumeAttributesClass", 34],
  ["storage.k8s.io/v1beta1", "CSIDriver CSINode StorageClass VolumeAttachment", 0, 22],
  ["storage.k8s.io/v1beta1", "CSIStorageCapacity", 21, 27]
];
var OPT_IN = /^((Validating|Mutating)AdmissionPolicy(Binding)?|IPAddress|ServiceCIDR|VolumeAttributesClass|Device.*|Resource(Claim.*|Class.*|Slice))$/;
var NEWEST_KNOWN_FLUX_MINOR = 9;
var FLUX = [
  ["helm.toolkit.fluxcd.io/v2", "HelmRelease", 3],
  ["helm.toolkit.fluxcd.io/v2beta2", "HelmRelease", 2, 8],
  ["helm.toolkit.fluxcd.io/v2beta1", "HelmRelease", 0, 7],
  ["image.toolkit.fluxcd.io/v1", "ImagePolicy ImageRepository ImageUpdateAutomation", 7],
  ["image.toolkit.fluxcd.io/v1beta2", "ImagePolicy ImageRepository", 0, 9],
  ["image.toolkit.fluxcd.io/v1beta2", "ImageUpdateAutomation", 3, 9],
  ["image.toolkit.fluxcd.io/v1beta1", "ImagePolicy ImageRepository ImageUpdateAutomation", 0, 7],
  ["kustomize.toolkit.fluxcd.io/v1", "Kustomization"],
  ["kustomize.toolkit.fluxcd.io/v1beta2", "Kustomization", 0, 8],
  ["kustomize.toolkit.fluxcd.io/v1beta1", "Kustomization", 0, 7],
  ["notification.toolkit.fluxcd.io/v1", "Receiver"],
  ["notification.toolkit.fluxcd.io/v1beta3", "Alert Provider", 2],
  ["notification.toolkit.fluxcd.io/v1beta2", "Alert Provider Receiver", 0, 9],
  ["notification.toolkit.fluxcd.io/v1beta1", "Alert Provider Receiver", 0, 7],
  ["source.extensions.fluxcd.io/v1beta1", "ArtifactGenerator", 7],
  ["source.toolkit.fluxcd.io/v1", "GitRepository"],
  ["source.toolkit.fluxcd.io/v1", "HelmChart HelmRepository", 3],
  ["source.toolkit.fluxcd.io/v1", "Bucket", 4],
  ["source.toolkit.fluxcd.io/v1", "OCIRepository", 6],
  ["source.toolkit.fluxcd.io/v1", "ExternalArtifact", 7],
  ["source.toolkit.fluxcd.io/v1beta2", "Bucket GitRepository HelmChart HelmRepository OCIRepository", 0, 8],
  ["source.toolkit.fluxcd.io/v1beta1", "Bucket GitRepository HelmChart HelmRepository", 0, 7]
];
var LIFETIMES = /* @__PURE__ */ new Map();
var GROUPS = /* @__PURE__ */ new Map();
for (const [product, rows] of [["Kubernetes", KUBERNETES], ["Flux", FLUX]]) {
  for (const [apiVersion, kinds, added = 0, removed = Infinity] of rows) {
    GROUPS.set(groupOf(apiVersion), product);
    for (const kind of kinds.split(/\s+/))
      getOrCreate(LIFETIMES, kind, () => []).push({ apiVersion, product, added, removed });
  }
}
var fluxMinorOf = (fluxVersion) => Number(/^v?2\.(\d+)/.exec(fluxVersion)?.[1] ?? Infinity);
function isKubernetesKind({ apiVersion, kind }) {
  const group = groupOf(apiVersion);
  return (LIFETIMES.get(kind) ?? []).some((one) => one.product === "Kubernetes" && groupOf(one.apiVersion) === group);
}
function servingOf({ apiVersion, kind }, versions) {
  const group = groupOf(apiVersion);
  const product = GROUPS.get(group) ?? (group.includes(".") ? void 0 : "Kubernetes");
  if (!product) return void 0;
  const isFlux = product === "Flux";
  const minor = isFlux ? fluxMinorOf(versions.fluxVersion) : minorOf(versions.kubeVersion);
  const lifetimes = (LIFETIMES.get(kind) ?? []).filter((one) => one.product === product);
  const current = lifetimes.filter(({ added, removed }) => added <= minor && (minor < removed || removed === Infinity));
  const answer = { served: false, versions: current.map((one) => one.apiVersion) };
  if (answer.versions.includes(apiVersion)) return { ...answer, served: true };
  const own = lifetimes.find((one) => one.apiVersion === apiVersion);
  const release = (number) => `${product} ${isFlux ? 2 : 1}.${number}`;
  if (own)
    return {
      ...answer,
      ...minor < own.added ? { addedIn: release(own.added) } : { removedIn: release(own.removed) }
    };
  if (!GROUPS.has(group)) return answer;
  if (minor > (isFlux ? NEWEST_KNOWN_FLUX_MINOR : NEWEST_KNOWN_MINOR)) return void 0;
  const mayBeOptIn = !isFlux && /alpha|beta/.test(apiVersion) && (lifetimes.length === 0 || OPT_IN.test(kind));
  return mayBeOptIn ? void 0 : answer;
}
function fluxVersionsOf(kind, fluxVersion) {
  const minor = Math.min(fluxMinorOf(fluxVersion), NEWEST_KNOWN_FLUX_MINOR);
  const lifetimes = (LIFETIMES.get(kind) ?? []).filter(({ product }) => product === "Flux");
  return lifetimes.filter(({ added, removed }) => added <= minor && minor < removed).map((one) => one.apiVersion);
}

export {
  Place,
  show,
  fieldError,
  below,
  blocking,
  withFix,
  didYouMean,
  invalid,
  required,
  forbidden,
  duplicate,
  unsupportedValue,
  isUnknown,
  Field,
  repeated,
  uniqueNames,
  decode,
  NEWEST_KNOWN_FLUX_MINOR,
  fluxMinorOf,
  isKubernetesKind,
  servingOf,
  fluxVersionsOf
};
