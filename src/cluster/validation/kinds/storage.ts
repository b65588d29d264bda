// Claims, persistent volumes and their classes.
import { isKeptDataSource } from "../../../kube/defaults.js";
import { type Field, repeated, uniqueNames } from "../field.js";
import { csiDriverName, dnsLabel, dnsSubdomain, noBacksteps, qualifiedName } from "../formats.js";
import { checkNodeSelector } from "./scheduling.js";
import { checkPositiveQuantity, checkSelector, requireAll, type Validator } from "./validator.js";

function checkAccessModes(modes: Field, detail?: string): void {
  for (const mode of modes.required(detail)?.items ?? []) {
    mode.called(modes.name).oneOf("ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce", "ReadWriteOncePod");
  }
  if (
    modes.items.some((mode) => mode.is("ReadWriteOncePod")) &&
    modes.items.some((mode) => mode.isNot("ReadWriteOncePod"))
  ) {
    modes.forbidden("may not use ReadWriteOncePod with other access modes");
  }
}

function checkDataSource(source: Field): void {
  requireAll(source, "name", "kind");
  const [group, kind] = [source.at("apiGroup"), source.at("kind")];
  group.optional?.check(dnsSubdomain);
  if (group.isUnset && kind.isNot("PersistentVolumeClaim")) {
    kind.called(source.name).invalid("must be 'PersistentVolumeClaim' when referencing the default apiGroup");
  }
}

export function checkClaimSpec(spec: Field): void {
  checkAccessModes(spec.at("accessModes"), "at least 1 access mode is required");
  checkSelector(spec.at("selector"));
  const requests = spec.at("resources", "requests");
  const size = requests.entry("storage").called(`${spec.name}.resources[storage]`);
  if (!requests.mayHold("storage")) size.missing();
  checkPositiveQuantity(size);
  spec.at("storageClassName").optional?.check(dnsSubdomain);
  spec.at("volumeMode").written?.oneOf("Block", "Filesystem");
  if (spec.minor >= 34) spec.at("volumeAttributesClassName").optional?.check(dnsSubdomain);
  const [source, reference] = [spec.at("dataSource"), spec.at("dataSourceRef")];
  if (reference.isPresent) checkDataSource(reference);
  if (source.isPresent && (reference.isPresent || spec.path.length > 1 || isKeptDataSource(source.value)))
    checkDataSource(source);
  if (!source.isPresent || !reference.isPresent) return;
  if (
    ["apiGroup", "kind", "name"].some(
      (key) => !reference.at(key).unknown && source.at(key).isNot(reference.at(key).value ?? ""),
    )
  ) {
    source.called(spec.name).invalid("must match dataSourceRef", { shown: source.name });
  }
}

export const validateClaim: Validator = (object) => checkClaimSpec(object.at("spec"));

const REQUIRED_IN_SOURCE: Record<string, string[]> = {
  awsElasticBlockStore: ["volumeID"],
  azureDisk: ["diskName", "diskURI"],
  azureFile: ["secretName", "shareName"],
  cephfs: ["monitors"],
  cinder: ["volumeID"],
  flexVolume: ["driver"],
  gcePersistentDisk: ["pdName"],
  glusterfs: ["endpoints", "path"],
  hostPath: ["path"],
  iscsi: ["targetPortal", "iqn"],
  local: ["path"],
  nfs: ["server", "path"],
  portworxVolume: ["volumeID"],
  rbd: ["monitors", "image"],
  vsphereVolume: ["volumePath"],
};

/** A source that the volume of a Pod and a PersistentVolume can both have. */
export function checkSharedSource(source: Field): void {
  const type = String(source.path.at(-1));
  const path = source.at("path");
  requireAll(source, ...(REQUIRED_IN_SOURCE[type] ?? []));
  if (type === "nfs" && path.isSet && !path.text.startsWith("/")) path.invalid("must be an absolute path");
  if (type === "hostPath" || type === "local") path.check(noBacksteps);
  if (type === "hostPath") {
    source
      .at("type")
      .oneOf("", "BlockDevice", "CharDevice", "Directory", "DirectoryOrCreate", "File", "FileOrCreate", "Socket");
  }
}

const SOURCES = [
  ...Object.keys(REQUIRED_IN_SOURCE),
  "csi",
  "fc",
  "flocker",
  "photonPersistentDisk",
  "quobyte",
  "scaleIO",
  "storageos",
];

function checkCsiVolume(csi: Field): void {
  csi.at("driver").required()?.check(csiDriverName);
  csi.at("volumeHandle").required();
  for (const secret of csi.members([
    "controllerPublishSecretRef",
    "controllerExpandSecretRef",
    "nodePublishSecretRef",
    "nodeExpandSecretRef",
  ]).present) {
    secret.at("name").required()?.check(dnsSubdomain);
    secret.at("namespace").required()?.check(dnsLabel);
  }
}

export const validatePersistentVolume: Validator = (object) => {
  const spec = object.at("spec");
  const [capacity, affinity] = [spec.at("capacity"), spec.at("nodeAffinity")];
  checkAccessModes(spec.at("accessModes"));
  if (!capacity.mayHold("storage")) capacity.missing();
  for (const name of capacity.keys) {
    capacity.key(name).called(capacity.name).oneOf("storage");
    checkPositiveQuantity(capacity.entry(name));
  }
  spec.at("persistentVolumeReclaimPolicy").optional?.oneOf("Delete", "Recycle", "Retain");
  spec.at("storageClassName").optional?.check(dnsSubdomain);
  spec.at("volumeMode").written?.oneOf("Block", "Filesystem");
  const required = affinity.written?.at("required").required("must specify required node constraints");
  if (required) checkNodeSelector(required);
  if (spec.at("local").isPresent) affinity.required("Local volume requires node affinity");
  const { present, none } = spec.members(SOURCES);
  if (none) spec.missing("must specify a volume type");
  for (const other of present.slice(1)) other.forbidden("may not specify more than 1 volume type");
  present.forEach(checkSharedSource);
  if (spec.at("csi").isPresent) checkCsiVolume(spec.at("csi"));
};

export const validateStorageClass: Validator = (object) => {
  object
    .at("provisioner")
    .required()
    ?.check((text) => qualifiedName(text.toLowerCase()));
  object.at("reclaimPolicy").optional?.oneOf("Delete", "Retain");
  object.at("volumeBindingMode").written?.oneOf("Immediate", "WaitForFirstConsumer");
  if (object.at("parameters").keys.includes(""))
    object.at("parameters").invalid("field can not be empty.", { shown: "" });
  for (const term of object.at("allowedTopologies").items) {
    const expressions = term.at("matchLabelExpressions").items;
    uniqueNames(expressions, "key");
    for (const expression of expressions) {
      expression.at("key").check(qualifiedName);
      for (const value of repeated(expression.at("values").required()?.items ?? [])) value.duplicate();
    }
  }
};

export const validateCsiDriver: Validator = (object) => {
  const spec = object.at("spec");
  spec.at("fsGroupPolicy").written?.oneOf("File", "None", "ReadWriteOnceWithFSType");
  for (const mode of spec.at("volumeLifecycleModes").items)
    mode.called("spec.volumeLifecycleModes").oneOf("Persistent", "Ephemeral");
  for (const token of spec.at("tokenRequests").items)
    token.at("expirationSeconds").atLeast(600, "may not specify a duration less than 10 minutes");
};
