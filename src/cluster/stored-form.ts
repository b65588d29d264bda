import { isKind, type KubeObject, NOT_TEXT } from "../kube/object.js";
import { NAMESPACE, SECRET } from "../kube/well-known.js";
import { fieldsAt } from "../support/data.js";

/** The object as the API server would return it, in the ways that `lookup`, hooks and policies rely on. */
export function asStored(manifest: KubeObject): KubeObject {
  const { [NOT_TEXT]: noted, ...rest } = manifest;
  const object = noted ? rest : manifest;
  if (isKind(object, NAMESPACE)) {
    const labels = { ...object.metadata.labels, "kubernetes.io/metadata.name": object.metadata.name };
    return { ...object, metadata: { ...object.metadata, labels } };
  }
  if (!isKind(object, SECRET)) return object;
  const { stringData, ...secret } = object;
  const encoded = Object.entries(fieldsAt(stringData)).map(([key, value]) => {
    const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
    return [key, Buffer.from(text).toString("base64")] as const;
  });
  const data = { ...fieldsAt(object, "data"), ...Object.fromEntries(encoded) };
  return { type: "Opaque", ...secret, ...(Object.keys(data).length > 0 && { data }) };
}
