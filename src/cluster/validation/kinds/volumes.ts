// The volumes of a Pod.
import { type Field, repeated, uniqueNames } from "../field.js";
import { all, csiDriverName, descendingPath, dnsLabel, dnsSubdomain, noBacksteps, rule } from "../formats.js";
import { checkAnnotations, checkLabels } from "../metadata.js";
import { checkFieldRef, checkResourceFieldRef } from "./environment.js";
import { checkClaimSpec, checkSharedSource } from "./storage.js";
import { requireAll } from "./validator.js";

const VOLUME_FIELDS = [
  "metadata.annotations",
  "metadata.labels",
  "metadata.name",
  "metadata.namespace",
  "metadata.uid",
];

const filePath = all(
  descendingPath,
  rule((text) => !/^\.\.[^/]/.test(text), "must not start with '..'"),
);

function checkMode(mode: Field): void {
  mode.between(0, 0o777, "must be a number between 0 and 0777 (octal), both inclusive");
}

/** The files of a Secret, a ConfigMap or the downward API. */
function checkFiles(source: Field): void {
  const isDownward = source.path.at(-1) === "downwardAPI";
  checkMode(source.at("defaultMode"));
  for (const item of source.at("items").items) {
    item.at("path").required()?.check(filePath);
    checkMode(item.at("mode"));
    if (!isDownward) {
      item.at("key").required();
      continue;
    }
    const { present, none } = item.members(["fieldRef", "resourceFieldRef"]);
    if (none) item.called(source.name).missing("one of fieldRef and resourceFieldRef is required");
    if (present.length > 1)
      item
        .called(source.name)
        .invalid("fieldRef and resourceFieldRef can not be specified simultaneously", { shown: "resource" });
    if (item.at("fieldRef").isPresent) checkFieldRef(item.at("fieldRef"), VOLUME_FIELDS);
    else if (item.at("resourceFieldRef").isPresent) {
      item.at("resourceFieldRef", "containerName").required();
      checkResourceFieldRef(item.at("resourceFieldRef"));
    }
  }
}

function checkProjected(projected: Field): void {
  checkMode(projected.at("defaultMode"));
  const paths: Field[] = [];
  for (const source of projected.at("sources").items) {
    const { present } = source.members(["secret", "configMap", "downwardAPI", "serviceAccountToken"]);
    if (present.length > 1) source.forbidden("may not specify more than 1 volume type per source");
    for (const named of source.members(["secret", "configMap"]).present) named.at("name").required();
    for (const files of present) {
      checkFiles(files);
      paths.push(...files.at("items").items.flatMap((item) => item.at("path").optional ?? []));
    }
    const token = source.at("serviceAccountToken").written;
    token?.at("path").required()?.check(filePath);
    token?.at("expirationSeconds").atLeast(600, "may not specify a duration less than 10 minutes");
    token?.at("expirationSeconds").between(-Infinity, 2 ** 32, "may not specify a duration larger than 2^32 seconds");
  }
  for (const path of repeated(paths)) path.called(projected.name).invalid("conflicting duplicate paths");
}

function checkSource(source: Field): void {
  switch (source.path.at(-1)) {
    case "emptyDir":
      if ((source.at("sizeLimit").quantity ?? 0n) < 0n)
        source.at("sizeLimit").forbidden("SizeLimit field must be a valid resource quantity");
      return;
    case "secret":
      requireAll(source, "secretName");
      return checkFiles(source);
    case "configMap":
      requireAll(source, "name");
      return checkFiles(source);
    case "downwardAPI":
      return checkFiles(source);
    case "projected":
      return checkProjected(source);
    case "persistentVolumeClaim":
      return requireAll(source, "claimName");
    case "gitRepo":
      source.at("directory").check(noBacksteps);
      return requireAll(source, "repository");
    case "csi":
      source.at("driver").required()?.check(csiDriverName);
      source.at("nodePublishSecretRef").written?.at("name").required()?.check(dnsSubdomain);
      return;
    case "ephemeral": {
      const template = source.at("volumeClaimTemplate").required();
      if (!template) return;
      checkLabels(template.at("metadata", "labels"));
      checkAnnotations(template.at("metadata", "annotations"));
      for (const key of ["name", "generateName", "namespace", "finalizers"])
        template.at("metadata", key).disallow("cannot be set");
      return checkClaimSpec(template.at("spec"));
    }
    default:
      return checkSharedSource(source);
  }
}

export function checkVolumes(volumes: Field[]): void {
  uniqueNames(volumes);
  for (const volume of volumes) {
    volume.at("name").required()?.check(dnsLabel);
    // A volume without a source is an emptyDir.
    const { present } = volume.members(volume.keys.filter((key) => key !== "name" && key !== "image"));
    for (const other of present.slice(1)) other.forbidden("may not specify more than 1 volume type");
    present.forEach(checkSource);
  }
}
