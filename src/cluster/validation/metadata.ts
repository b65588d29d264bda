// What the API server asks of the metadata of every object, whatever its kind.
import { Kinds, typeKey } from "../../kube/kinds.js";
import { groupOf, type KubeObject, refOf } from "../../kube/object.js";
import { PLACEHOLDERS } from "../../kube/placeholder.js";
import { type Fields, fieldsAt } from "../../support/data.js";
import { decode, type Types } from "./decode.js";
import { Field, type Format } from "./field.js";
import { dns1035Label, dnsLabel, dnsSubdomain, labelValue, pathSegment, qualifiedName } from "./formats.js";
import type { FieldProblem, Write } from "./problem.js";
import { isKubernetesKind } from "./served.js";

const MAX_ANNOTATION_BYTES = 256 * 1024;

const typed = (type: string, names: string) => Object.fromEntries(names.split(" ").map((name) => [name, type]));

const TYPES: Types = {
  ObjectMeta: {
    ...typed("string", "name generateName namespace selfLink uid resourceVersion"),
    ...typed("int64", "generation deletionGracePeriodSeconds"),
    ...typed("any", "creationTimestamp deletionTimestamp managedFields"),
    ...typed("{}string", "labels annotations"),
    finalizers: "[.]string",
    ownerReferences: "[uid]OwnerReference",
  },
  OwnerReference: {
    ...typed("string", "apiVersion kind name uid"),
    ...typed("boolean", "controller blockOwnerDeletion"),
  },
};

const KINDS = new Kinds();

function nameFormat(object: KubeObject, minor: number): Format {
  const group = groupOf(object.apiVersion);
  // OpenShift serves its kinds from servers of its own, and many of their names have colons.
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

/** Whether kustomize-controller passes the object through its Go type, which drops unknown fields. */
export function isConverted(object: KubeObject): boolean {
  return isKubernetesKind(object) && !["Role", "ClusterRole", "APIService"].includes(object.kind);
}

/** The size of a text, of which the parts that are unknown may be empty. */
export function leastBytes(value: unknown): number {
  if (typeof value !== "string" || value.startsWith("ENC[")) return 0;
  return Buffer.byteLength(value.replace(PLACEHOLDERS, ""));
}

export function checkLabels(labels: Field): void {
  for (const key of labels.keys) {
    labels.key(key).called(labels.name).check(qualifiedName);
    labels.entry(key).called(labels.name).check(labelValue);
  }
}

export function checkAnnotations(annotations: Field): void {
  let bytes = 0;
  for (const key of annotations.keys) {
    annotations
      .key(key)
      .called(annotations.name)
      .check((text) => qualifiedName(text.toLowerCase()));
    bytes += leastBytes(key) + leastBytes(annotations.entry(key).value);
  }
  if (bytes > MAX_ANNOTATION_BYTES) annotations.tooLong(MAX_ANNOTATION_BYTES);
}

export function checkFinalizer(finalizer: Field, mustHaveDomain: boolean): void {
  finalizer.check(qualifiedName);
  if (
    mustHaveDomain &&
    !finalizer.text.includes("/") &&
    finalizer.isNot("kubernetes", "orphan", "foregroundDeletion")
  ) {
    finalizer.invalid("name is neither a standard finalizer name nor is it fully qualified");
  }
}

function checkOwners(owners: Field): void {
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

/** A kustomize build makes text of every annotation. Flux reads labels all or nothing, and then writes them back. */
function asKustomizeControllerSends(metadata: Fields): { metadata: Fields; problems: FieldProblem[] } {
  const { labels, annotations, ...rest } = metadata;
  const texts = Object.entries(fieldsAt(annotations)).map(
    ([key, value]) => [key, typeof value === "string" ? value : ""] as const,
  );
  const problems = Object.entries(fieldsAt(labels))
    .filter(([, value]) => typeof value !== "string" && value !== null)
    .map(([key]): FieldProblem => ({
      path: ["metadata", "labels", key],
      message: `metadata.labels[${key}] is not a string, so kustomize-controller drops all of the object's own labels`,
      effect: "ignored",
      fix: "Put the value in quotes.",
    }));
  const kept = { annotations: Object.fromEntries(texts), labels: problems.length > 0 ? {} : fieldsAt(labels) };
  return { metadata: { ...rest, ...kept }, problems };
}

/** The problems under the top-level `metadata`, for a kind that is known or not. */
export function validateMetadata(write: Write): FieldProblem[] {
  const { object, sender } = write;
  const sent =
    sender === "kustomize-controller"
      ? asKustomizeControllerSends(object.metadata)
      : { metadata: object.metadata, problems: [] };
  const source = { value: sent.metadata, type: "ObjectMeta", types: TYPES, path: ["metadata"] };
  const { value, problems } = decode(write, { ...source, converted: isConverted(object) });
  if (value === undefined) return [...sent.problems, ...problems];

  const known = KINDS.find(refOf(object));
  const namespaced = known?.namespaced === true && known.origin !== "assumed";
  if (namespaced && !object.metadata.namespace && sender === "kustomize-controller") {
    problems.push({
      path: ["metadata", "namespace"],
      message: "namespace not specified: the server could not find the requested resource",
      effect: "malformed",
      fix: "Set metadata.namespace, or targetNamespace in the Kustomization.",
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

/** The groups that validate metadata with the core group's code, which wants a domain in a finalizer. */
const STRICT_FINALIZERS =
  /^(|apps|autoscaling|batch|(networking|rbac\.authorization|storage|scheduling|discovery)\.k8s\.io)$/;
