import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Field,
  Kinds,
  PLACEHOLDERS,
  decode,
  fieldsAt,
  groupOf,
  isKubernetesKind,
  refOf,
  typeKey
} from "./chunk-KJJUI6AZ.js";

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
  const invalid = Field.problemsOf({ metadata: value }, write.kubeVersion, (root) => {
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
  return [...sent.problems, ...problems, ...invalid];
}
var STRICT_FINALIZERS = /^(|apps|autoscaling|batch|(networking|rbac\.authorization|storage|scheduling|discovery)\.k8s\.io)$/;

export {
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
