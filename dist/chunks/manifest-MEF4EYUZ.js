import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  validateBuiltIn,
  validateFuturePods
} from "./chunk-7MBFCPJ7.js";
import {
  validateMetadata
} from "./chunk-AQFMXUAT.js";
import {
  CRD,
  NEWEST_KNOWN_FLUX_MINOR,
  SERVICE,
  fieldsAt,
  flagAt,
  fluxMinorOf,
  fluxVersionsOf,
  getOrCreate,
  groupOf,
  holdsUnknown,
  isFields,
  isKind,
  isMisspelling,
  isUnknown,
  kindDefinedBy,
  listAt,
  nearest,
  parseQuantity,
  refOf,
  servingOf,
  textAt,
  textsAt,
  validateClusterIps,
  validateNodePorts,
  valueAt,
  versionOf
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";

// src/cluster/validation/claims.ts
var SIZE = ["spec", "resources", "requests", "storage"];
var CLASS = ["spec", "storageClassName"];
var sizeOf = (claim) => parseQuantity(String(valueAt(claim, ...SIZE)));
var isDefault = ({ metadata }) => ["storageclass.kubernetes.io", "storageclass.beta.kubernetes.io"].some(
  (prefix) => String(valueAt(metadata.annotations, `${prefix}/is-default-class`)) === "true"
);
function validateClaimUpdate(old, claim, classes) {
  const [oldName, name] = [valueAt(old, ...CLASS) ?? void 0, valueAt(claim, ...CLASS) ?? void 0];
  if (isUnknown(oldName) || isUnknown(name)) return [];
  const defaults = classes.filter(isDefault);
  const problems = [];
  const annotated = textAt(old.metadata.annotations, "volume.beta.kubernetes.io/storage-class");
  if (oldName === void 0 && name !== void 0 && name !== annotated && !defaults.some((one) => one.metadata.name === name)) {
    const isCertain = defaults.length > 0 && !textAt(old, "spec", "volumeName") && !holdsUnknown(defaults.map((one) => one.metadata.name));
    problems.push({
      path: CLASS,
      message: "spec: Forbidden: spec is immutable after creation except resources.requests and volumeAttributesClassName for bound claims",
      effect: "invalid",
      fix: "Name the class that the claim has in the cluster, or make a new claim.",
      ...!isCertain && { doubt: "the claim has the cluster's default class, which may be this one" }
    });
  }
  const [from, to] = [sizeOf(old), sizeOf(claim)];
  if (from === void 0 || to === void 0 || to <= from) return problems;
  const ownName = annotated ?? oldName ?? name;
  const candidates = ownName === void 0 ? defaults : classes.filter((one) => one.metadata.name === ownName);
  const isFixed = (one) => !flagAt(one, "allowVolumeExpansion") && !isUnknown(one.allowVolumeExpansion);
  if (ownName === "" || candidates.length > 0 && candidates.every(isFixed)) {
    problems.push({
      path: SIZE,
      message: "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize",
      effect: "malformed",
      fix: ownName === "" ? "Keep the size, or make a new claim." : "Set allowVolumeExpansion: true in the StorageClass, if its driver can resize."
    });
  }
  return problems;
}

// src/cluster/validation/flux-crds.ts
var BUNDLED_MINOR = 8;
var GROUPS = {
  "helm.toolkit.fluxcd.io": () => import("./helm.toolkit.fluxcd.io-WDHIT6IX.js"),
  "image.toolkit.fluxcd.io": () => import("./image.toolkit.fluxcd.io-SCH775FN.js"),
  "kustomize.toolkit.fluxcd.io": () => import("./kustomize.toolkit.fluxcd.io-RBDHKRRE.js"),
  "notification.toolkit.fluxcd.io": () => import("./notification.toolkit.fluxcd.io-XCTDWLZK.js"),
  "source.extensions.fluxcd.io": () => import("./source.extensions.fluxcd.io-RX6ZOXUC.js"),
  "source.toolkit.fluxcd.io": () => import("./source.toolkit.fluxcd.io-GNDBCBFM.js")
};
var ANYTHING = { "x-kubernetes-preserve-unknown-fields": true };
var gains = (...names) => (schema) => ({
  ...schema,
  properties: { ...fieldsAt(schema, "properties"), ...Object.fromEntries(names.map((name) => [name, ANYTHING])) }
});
var allows = (...values) => (schema) => ({ ...schema, enum: [...listAt(schema, "enum"), ...values] });
var makesOptional = (name) => (schema) => ({ ...schema, required: textsAt(schema, "required").filter((one) => one !== name) });
var drops = (...keywords) => (schema) => Object.fromEntries(Object.entries(schema).filter(([keyword]) => !keywords.includes(keyword)));
var OPERATOR_KINDS = allows("FluxInstance", "ResourceSet", "ResourceSetInputProvider");
var RELAXED_IN_NEXT = [
  ["Alert.spec.eventSources.[].kind", OPERATOR_KINDS],
  ["ArtifactGenerator.spec", gains("commonMetadata", "pathPattern")],
  ["ArtifactGenerator.spec.artifacts.[].name", drops("pattern")],
  ["GitRepository.spec", drops("x-kubernetes-validations")],
  ["GitRepository.spec.provider", allows("aws")],
  ["HelmRelease.spec", gains("postRenderStrategy")],
  ["HelmRelease.spec.healthCheckExprs.[]", makesOptional("kind")],
  ["HelmRelease.spec.upgrade", gains("chartNameChangeStrategy")],
  ["HelmRelease.spec.valuesFrom.[]", gains("literal")],
  ["ImageUpdateAutomation.spec.git.commit.signingKey", gains("type")],
  ["Kustomization.spec", gains("buildMetadata", "ignore")],
  ["Kustomization.spec.healthCheckExprs.[]", makesOptional("kind")],
  ["Kustomization.spec.postBuild", gains("substituteStrategy")],
  ["OCIRepository.spec.verify", gains("trustedRootSecretRef")],
  ["Receiver.spec", gains("oidcProviders")],
  ["Receiver.spec", makesOptional("secretRef")],
  ["Receiver.spec.resources.[]", gains("filter")],
  ["Receiver.spec.resources.[].kind", OPERATOR_KINDS],
  ["Receiver.spec.type", allows("generic-oidc")]
];
function edited(schema, path, editsAt) {
  const { properties, items } = schema;
  const inner = (child, step) => edited(fieldsAt(child), `${path}.${step}`, editsAt);
  const copy = { ...schema };
  if (isFields(items)) copy.items = inner(items, "[]");
  if (isFields(properties)) {
    copy.properties = Object.fromEntries(Object.entries(properties).map(([name, child]) => [name, inner(child, name)]));
  }
  return editsAt(path).reduce((result, edit) => edit(result), copy);
}
var opens = (schema) => ({
  ...drops("enum", "pattern", "required", "x-kubernetes-validations")(schema),
  ...schema.properties !== void 0 && ANYTHING
});
function schemaFor(kind, bundled, minor) {
  if (minor <= BUNDLED_MINOR) return bundled;
  if (minor > NEWEST_KNOWN_FLUX_MINOR) return edited(bundled, kind, () => [opens]);
  return edited(bundled, kind, (path) => RELAXED_IN_NEXT.filter(([where]) => where === path).map(([, edit]) => edit));
}
function forVersion(crd, fluxVersion) {
  const kind = textAt(crd, "spec", "names", "kind") ?? "";
  const versions = fluxVersionsOf(kind, fluxVersion).map((apiVersion, index) => {
    const name = versionOf(apiVersion);
    const bundled = listAt(crd, "spec", "versions").find((version) => textAt(version, "name") === name);
    const openAPIV3Schema = bundled ? schemaFor(kind, fieldsAt(bundled, "schema", "openAPIV3Schema"), fluxMinorOf(fluxVersion)) : { type: "object", ...ANYTHING };
    return { ...fieldsAt(bundled), name, served: true, storage: index === 0, schema: { openAPIV3Schema } };
  });
  return versions.length > 0 ? [{ ...crd, spec: { ...fieldsAt(crd, "spec"), versions } }] : [];
}
var loaded = /* @__PURE__ */ new Map();
async function fluxCrds(fluxVersion, group) {
  const wanted = Object.entries(GROUPS).filter(([name]) => group === void 0 || name === group);
  const crds = wanted.map(
    ([name, load]) => getOrCreate(
      loaded,
      `${name} ${fluxVersion}`,
      async () => (await load()).default.flatMap((crd) => forVersion(crd, fluxVersion))
    )
  );
  return (await Promise.all(crds)).flat();
}

// src/cluster/validation/manifest.ts
var CLAIM = { group: "", kind: "PersistentVolumeClaim" };
var STORAGE_CLASS = { group: "storage.k8s.io", kind: "StorageClass" };
async function validateManifest(sent, setting) {
  const write = { ...sent, object: withGeneratedName(sent.object), kubeVersion: setting.versions.kubeVersion };
  if (holdsUnknown(write.object.apiVersion + write.object.kind)) return [];
  const problems = await problemsOf(write, setting);
  if (!write.old || isKind(write.object, CRD) || !problems.some(({ effect }) => effect === "invalid")) return problems;
  const ofCreate = new Set((await problemsOf({ ...write, old: void 0 }, setting)).map(({ message }) => message));
  return problems.map(
    (problem) => problem.effect === "invalid" && !ofCreate.has(problem.message) ? { ...problem, immutable: true } : problem
  );
}
function withGeneratedName(object) {
  const { name, generateName } = object.metadata;
  return name === generateName ? { ...object, metadata: { ...object.metadata, name: `${name.slice(0, 58)}xxxxx` } } : object;
}
async function problemsOf(write, setting) {
  const { object } = write;
  const rendered = crdOf(object, setting.cluster);
  const serving = rendered ? void 0 : servingOf(object, setting.versions);
  const unserved = serving ? notServed(object, serving) : rendered ? void 0 : notInItsGroup(object, setting);
  if (unserved) return [unserved];
  const crd = rendered ?? (await fluxCrds(setting.versions.fluxVersion, groupOf(object.apiVersion))).find(defines(object));
  const ofContent = crd ? await (await import("./resource-UA2V5AGA.js")).validateCustomResource(write, crd, crdOf(object, setting.earlier)) : await builtInProblems(write, setting.cluster);
  return [...validateMetadata(write), ...ofContent];
}
var defines = (object) => (crd) => textAt(crd, "spec", "names", "kind") === object.kind;
function crdOf(object, cluster) {
  const type = cluster.kinds.find(refOf(object));
  return type?.origin === "crd" ? cluster.get({ ...CRD, name: `${type.plural}.${type.group}` }) : void 0;
}
async function builtInProblems(write, cluster) {
  const { object, old } = write;
  const problems = await validateBuiltIn(write) ?? [];
  if (problems.some(({ effect }) => effect === "malformed")) return problems;
  if (isKind(object, CRD)) return [...problems, ...await (await import("./crd-WQQIHLY7.js")).validateCrd(write)];
  if (isKind(object, SERVICE)) {
    const services = cluster.list(SERVICE);
    return [...problems, ...validateClusterIps(object, old, services), ...validateNodePorts(object, old, services)];
  }
  if (isKind(object, CLAIM) && old)
    return [...problems, ...validateClaimUpdate(old, object, cluster.list(STORAGE_CLASS))];
  return problems;
}
function noMatches({ apiVersion, kind }, field, fix) {
  return {
    path: [field],
    message: `no matches for kind "${kind}" in version "${apiVersion}"`,
    effect: "malformed",
    fix
  };
}
function notServed(object, { served, versions: [preferred], removedIn, addedIn }) {
  if (served) return void 0;
  const history = removedIn ? `${removedIn} removed it` : addedIn && `it comes with ${addedIn}`;
  const advice = preferred ? `Use ${preferred}` : removedIn ? "Remove the object" : addedIn ? "Upgrade first" : "Correct the kind or the apiVersion";
  return noMatches(object, "apiVersion", history ? `${advice}: ${history}.` : `${advice}.`);
}
function notInItsGroup(object, { cluster, earlier }) {
  const group = groupOf(object.apiVersion);
  if (crdOf(object, earlier) || cluster.kinds.describe(refOf(object)).origin !== "assumed") return void 0;
  const kinds = cluster.list(CRD).flatMap((crd) => textAt(crd, "spec", "group") === group ? kindDefinedBy(crd)?.kind ?? [] : []);
  if (kinds.length === 0 || kinds.includes(object.kind)) return void 0;
  const unseen = earlier.types().flatMap((type) => type.group === group && earlier.kinds.describe(type).origin === "assumed" ? type.kind : []);
  if (unseen.includes(object.kind)) return void 0;
  const near = nearest(object.kind, [...kinds, ...unseen]);
  const problem = noMatches(object, "kind", near ? `Did you mean "${near}"?` : "Correct the kind, or add its CRD.");
  if (unseen.length === 0) return problem;
  const doubt = `the cluster has CRDs of ${group} that Git does not show; if this is one, put it under "existing"`;
  return near && isMisspelling(object.kind, near) ? { ...problem, doubt } : void 0;
}
export {
  validateFuturePods,
  validateManifest
};
