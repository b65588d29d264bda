import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/kube/object.ts
var NOT_TEXT = "prunecheck/not-text";
function groupOf(apiVersion) {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf("/")));
}
function versionOf(apiVersion) {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}
function refOf({ apiVersion, kind, metadata: { namespace, name } }) {
  const group = groupOf(apiVersion);
  return namespace ? { group, kind, namespace, name } : { group, kind, name };
}
function refKey({ group, kind, namespace = "", name }) {
  return `${kind}/${namespace}/${name}/${group}`;
}
function keyOf(object) {
  return refKey(refOf(object));
}
function formatRef({ kind, namespace, name }) {
  return namespace ? `${kind}/${namespace}/${name}` : `${kind}/${name}`;
}
function isKind(subject, { group, kind }) {
  return subject.kind === kind && ("apiVersion" in subject ? groupOf(subject.apiVersion) : subject.group) === group;
}
function withMetadata(object, added) {
  const metadata = { ...object.metadata };
  for (const field of ["labels", "annotations"]) {
    const values = added[field];
    if (values && Object.keys(values).length > 0) metadata[field] = { ...metadata[field], ...values };
  }
  return { ...object, metadata };
}
function inNamespace(object, namespace) {
  if (object.metadata.namespace === namespace) return object;
  const { namespace: previous, ...metadata } = object.metadata;
  return { ...object, metadata: namespace === void 0 ? metadata : { ...metadata, namespace } };
}

export {
  NOT_TEXT,
  groupOf,
  versionOf,
  refOf,
  refKey,
  keyOf,
  formatRef,
  isKind,
  withMetadata,
  inNamespace
};
