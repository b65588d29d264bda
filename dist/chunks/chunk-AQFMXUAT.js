import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Kinds,
  PLACEHOLDERS,
  decode,
  fieldsAt,
  groupOf,
  isKubernetesKind,
  isUnknown,
  listAt,
  minorOf,
  nearest,
  parseQuantity,
  refOf,
  typeKey,
  valueAt
} from "./chunk-6WIIXXND.js";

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
function didYouMean(typed2, choices) {
  const choice = typed2 === "" ? void 0 : nearest(typed2, choices);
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

// src/cluster/validation/formats.ts
import { isIP } from "node:net";
var maxLength = (most) => (text) => Buffer.byteLength(text) > most ? [`must be no more than ${most} characters`] : [];
var all = (...formats) => (text) => formats.flatMap((format) => format(text));
var rule = (holds, message) => (text) => holds(text) ? [] : [message];
function pattern(source, message, ...examples) {
  const expression = new RegExp(`^(?:${source})$`);
  const shown = examples.map((example) => `'${example}', `).join(" or ");
  return rule((text) => expression.test(text), `${message} (e.g. ${shown}regex used for validation is '${source}')`);
}
var LABEL = "[a-z0-9]([-a-z0-9]*[a-z0-9])?";
var SUBDOMAIN = `${LABEL}(\\.${LABEL})*`;
var QUALIFIED = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]";
var ALPHANUMERIC_ENDS = "must start and end with an alphanumeric character";
var subdomainShape = pattern(
  SUBDOMAIN,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ALPHANUMERIC_ENDS}`,
  "example.com"
);
var dnsSubdomain = all(maxLength(253), subdomainShape);
var labelShape = pattern(
  LABEL,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ALPHANUMERIC_ENDS}`,
  "my-name",
  "123-abc"
);
var dnsLabel = all(
  maxLength(63),
  (text) => text.includes(".") && subdomainShape(text).length === 0 ? ["must not contain dots"] : labelShape(text)
);
var dns1035Label = all(
  maxLength(63),
  pattern(
    "[a-z]([-a-z0-9]*[a-z0-9])?",
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
    "my-name",
    "abc-123"
  )
);
var wildcardSubdomain = all(
  maxLength(253),
  pattern(
    `\\*\\.${SUBDOMAIN}`,
    "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
    "*.example.com"
  )
);
var hostPattern = (text) => (text.includes("*") ? wildcardSubdomain : dnsSubdomain)(text);
var nameShape = pattern(
  QUALIFIED,
  `must consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
  "MyName",
  "my.name",
  "123-abc"
);
var nonEmpty = rule((text) => text !== "", "must be non-empty");
var qualifiedName = (text) => {
  const [name = "", prefix, ...more] = text.split("/").reverse();
  if (more.length > 0) {
    const suffix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
    return nameShape(text).map((detail) => `a qualified name ${detail} ${suffix}`);
  }
  const ofPrefix = prefix === void 0 ? [] : (prefix ? dnsSubdomain : nonEmpty)(prefix);
  return [
    ...ofPrefix.map((detail) => `prefix part ${detail}`),
    ...all(nonEmpty, maxLength(63), nameShape)(name).map((detail) => `name part ${detail}`)
  ];
};
var labelValue = all(
  maxLength(63),
  pattern(
    `(${QUALIFIED})?`,
    `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
    "MyValue",
    "my_value",
    "12345"
  )
);
var pathSegment = (text) => text === "." || text === ".." ? [`may not be '${text}'`] : ["/", "%"].filter((sign) => text.includes(sign)).map((sign) => `may not contain '${sign}'`);
var configKey = all(
  maxLength(253),
  pattern(
    "[-._a-zA-Z0-9]+",
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
    "key.name",
    "KEY_NAME",
    "key-name"
  ),
  (text) => text === "." || text === ".." ? [`must not be '${text}'`] : [],
  rule((text) => !/^\.\../.test(text), "must not start with '..'")
);
var portName = all(
  maxLength(15),
  rule((text) => /^[-a-z0-9]+$/.test(text), "must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"),
  rule((text) => /[a-z]/.test(text), "must contain at least one letter (a-z)"),
  rule((text) => !text.includes("--"), "must not contain consecutive hyphens"),
  rule((text) => !/^-|-$/.test(text), "must not begin or end with a hyphen")
);
var percent = pattern(
  "[0-9]+%",
  "a valid percent string must be a numeric string followed by an ending '%'",
  "1%",
  "93%"
);
var ipVersion = (text) => text.includes("%") ? 0 : isIP(text.includes(".") ? text.replace(/(?<=^|[.:])0+(?=\d)/g, "") : text);
var ipAddress = rule(
  (text) => ipVersion(text) !== 0,
  "must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)"
);
function parseCidr(text) {
  const [, address = "", length = ""] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const version = ipVersion(address);
  if (version === 0 || Number(length) > (version === 4 ? 32 : 128)) return void 0;
  return { address, family: version === 4 ? "ipv4" : "ipv6", length: Number(length) };
}
var cidr = rule(
  (text) => parseCidr(text) !== void 0,
  "must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)"
);
var noBacksteps = rule((text) => !text.split("/").includes(".."), "must not contain '..'");
var descendingPath = all(
  rule((text) => !text.startsWith("/"), "must be a relative path"),
  noBacksteps
);
var domainPrefixedPath = (text) => {
  const [, domain] = /^([^/]+)\/./.exec(text) ?? [];
  return domain ? dnsSubdomain(domain) : ['must be a domain-prefixed path (such as "acme.io/foo")'];
};
var csiDriverName = (text) => all(maxLength(63), dnsSubdomain)(text.toLowerCase());

// src/cluster/validation/metadata.ts
var MAX_ANNOTATION_BYTES = 256 * 1024;
var typed = (type, names) => Object.fromEntries(names.split(" ").map((name) => [name, type]));
var TYPES = {
  ObjectMeta: {
    ...typed("string", "name generateName namespace selfLink uid resourceVersion"),
    ...typed("int64", "generation deletionGracePeriodSeconds"),
    ...typed("any", "creationTimestamp deletionTimestamp managedFields"),
    ...typed("{}string", "labels annotations"),
    finalizers: "[.]string",
    ownerReferences: "[uid]OwnerReference"
  },
  OwnerReference: {
    ...typed("string", "apiVersion kind name uid"),
    ...typed("boolean", "controller blockOwnerDeletion")
  }
};
var KINDS = new Kinds();
function nameFormat(object, minor) {
  const group = groupOf(object.apiVersion);
  if (group === "rbac.authorization.k8s.io" || group.endsWith(".openshift.io")) return pathSegment;
  switch (typeKey(refOf(object))) {
    case "Namespace.":
      return dnsLabel;
    case "StatefulSet.apps":
      return minor >= 27 ? dnsLabel : dnsSubdomain;
    case "Service.":
      return minor >= 36 ? dnsLabel : dns1035Label;
    case "APIService.apiregistration.k8s.io":
    case "CertificateSigningRequest.certificates.k8s.io":
    case "ClusterTrustBundle.certificates.k8s.io":
    case "Event.":
    case "IPAddress.networking.k8s.io":
    case "PodDisruptionBudget.policy":
      return pathSegment;
    default:
      return dnsSubdomain;
  }
}
function isConverted(object) {
  return isKubernetesKind(object) && !["Role", "ClusterRole", "APIService"].includes(object.kind);
}
function leastBytes(value) {
  if (typeof value !== "string" || value.startsWith("ENC[")) return 0;
  return Buffer.byteLength(value.replace(PLACEHOLDERS, ""));
}
function checkLabels(labels) {
  for (const key of labels.keys) {
    labels.key(key).called(labels.name).check(qualifiedName);
    labels.entry(key).called(labels.name).check(labelValue);
  }
}
function checkAnnotations(annotations) {
  let bytes = 0;
  for (const key of annotations.keys) {
    annotations.key(key).called(annotations.name).check((text) => qualifiedName(text.toLowerCase()));
    bytes += leastBytes(key) + leastBytes(annotations.entry(key).value);
  }
  if (bytes > MAX_ANNOTATION_BYTES) annotations.tooLong(MAX_ANNOTATION_BYTES);
}
function checkFinalizer(finalizer, mustHaveDomain) {
  finalizer.check(qualifiedName);
  if (mustHaveDomain && !finalizer.text.includes("/") && finalizer.isNot("kubernetes", "orphan", "foregroundDeletion")) {
    finalizer.invalid("name is neither a standard finalizer name nor is it fully qualified");
  }
}
function checkOwners(owners) {
  for (const owner of owners.items) {
    for (const key of ["apiVersion", "kind", "name", "uid"]) {
      const field = owner.at(key).called(`${owners.name}.${key}`);
      if (field.isUnset) field.invalid("must not be empty");
    }
  }
  if (owners.items.filter((owner) => owner.at("controller").is(true)).length > 1) {
    owners.invalid("Only one reference can have Controller set to true");
  }
}
function asKustomizeControllerSends(metadata) {
  const { labels, annotations, ...rest } = metadata;
  const texts = Object.entries(fieldsAt(annotations)).map(
    ([key, value]) => [key, typeof value === "string" ? value : ""]
  );
  const problems = Object.entries(fieldsAt(labels)).filter(([, value]) => typeof value !== "string" && value !== null).map(([key]) => ({
    path: ["metadata", "labels", key],
    message: `metadata.labels[${key}] is not a string, so kustomize-controller drops all of the object's own labels`,
    effect: "ignored",
    fix: "Put the value in quotes."
  }));
  const kept = { annotations: Object.fromEntries(texts), labels: problems.length > 0 ? {} : fieldsAt(labels) };
  return { metadata: { ...rest, ...kept }, problems };
}
function validateMetadata(write) {
  const { object, sender } = write;
  const sent = sender === "kustomize-controller" ? asKustomizeControllerSends(object.metadata) : { metadata: object.metadata, problems: [] };
  const source = { value: sent.metadata, type: "ObjectMeta", types: TYPES, path: ["metadata"] };
  const { value, problems } = decode(write, { ...source, converted: isConverted(object) });
  if (value === void 0) return [...sent.problems, ...problems];
  const known = KINDS.find(refOf(object));
  const namespaced = known?.namespaced === true && known.origin !== "assumed";
  if (namespaced && !object.metadata.namespace && sender === "kustomize-controller") {
    problems.push({
      path: ["metadata", "namespace"],
      message: "namespace not specified: the server could not find the requested resource",
      effect: "malformed",
      fix: "Set metadata.namespace, or targetNamespace in the Kustomization."
    });
  }
  const invalid2 = Field.problemsOf({ metadata: value }, write.kubeVersion, (root) => {
    const metadata = root.at("metadata");
    const name = metadata.at("name");
    if (metadata.at("generateName").isUnset) name.required("name or generateName is required");
    if (!write.old) name.optional?.check(nameFormat(object, root.minor));
    if (namespaced) metadata.at("namespace").optional?.check(dnsLabel);
    checkLabels(metadata.at("labels"));
    checkAnnotations(metadata.at("annotations"));
    checkOwners(metadata.at("ownerReferences"));
    const mustHaveDomain = known?.origin === "kubernetes" && STRICT_FINALIZERS.test(known.group);
    for (const finalizer of metadata.at("finalizers").items) checkFinalizer(finalizer, mustHaveDomain);
  });
  return [...sent.problems, ...problems, ...invalid2];
}
var STRICT_FINALIZERS = /^(|apps|autoscaling|batch|(networking|rbac\.authorization|storage|scheduling|discovery)\.k8s\.io)$/;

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
  Field,
  repeated,
  uniqueNames,
  maxLength,
  all,
  rule,
  pattern,
  dnsSubdomain,
  dnsLabel,
  dns1035Label,
  hostPattern,
  qualifiedName,
  labelValue,
  pathSegment,
  configKey,
  portName,
  percent,
  ipVersion,
  ipAddress,
  parseCidr,
  cidr,
  noBacksteps,
  descendingPath,
  domainPrefixedPath,
  csiDriverName,
  isConverted,
  leastBytes,
  checkLabels,
  checkAnnotations,
  checkFinalizer,
  validateMetadata
};
