import { isDeepStrictEqual } from "node:util";
import { isKind, keyOf, type KubeObject, withMetadata } from "../kube/object.js";
import { MASK } from "../kube/redact.js";
import { LAST_APPLIED, RESOURCE_SET, SECRET } from "../kube/well-known.js";
import { toObjects } from "../kube/yaml.js";
import { type Fields, fieldsAt, isFields, listAt, textAt, valueAt } from "../support/data.js";

const CHANGED = "(secret, changed)";
const CIPHERTEXT = /ENC\[AES256_GCM,[^\]]*\]/g;
const CONTENT_FIELDS = ["data", "stringData"];
/** Any other field of a Secret is its content, if only misspelt or wrongly indented. */
const OPEN_FIELD = /^(apiVersion|kind|metadata|type|immutable)$/;
const OPEN_METADATA = /^(name|generateName|namespace|labels|annotations|finalizers|ownerReferences|creationTimestamp)$/;

/** A copy that shows only the keys of a Secret, and which of them differ from `before`. Other objects pass through. */
export function maskSecret(object: KubeObject, before?: KubeObject): KubeObject {
  // SOPS metadata is rewritten on every encryption and never reaches the cluster.
  const { sops, ...plain } = object;
  const shown = isFields(sops) ? plain : object;
  if (isKind(object, RESOURCE_SET)) return { ...shown, spec: maskTemplates(object.spec, before?.spec) };
  if (!/^secrets?$/i.test(object.kind)) return shown;
  const strays = Object.keys(object.metadata).filter((field) => !OPEN_METADATA.test(field));
  const masked: Fields = { metadata: { ...object.metadata, ...Object.fromEntries(strays.map((it) => [it, MASK])) } };
  // A kind of that name in another group is an operator's own, or has a wrong apiVersion.
  const fields = isKind(object, SECRET) ? Object.keys(shown).filter((it) => !OPEN_FIELD.test(it)) : CONTENT_FIELDS;
  for (const field of fields) {
    const entries = object[field];
    if (entries === undefined || entries === null) continue;
    const maskOf = (key: string) => {
      const earlier = before && storedValue(before, key);
      return earlier === undefined || isDeepStrictEqual(earlier, storedValue(object, key)) ? MASK : CHANGED;
    };
    masked[field] = isFields(entries)
      ? Object.fromEntries(Object.keys(entries).map((key) => [key, maskOf(key)]))
      : MASK;
  }
  const copiesItself = Object.hasOwn(fieldsAt(object, "metadata", "annotations"), LAST_APPLIED);
  return withMetadata({ ...shown, ...masked }, copiesItself ? { annotations: { [LAST_APPLIED]: MASK } } : {});
}

/** The spec or a step of a ResourceSet. The mask learns only the Secrets that were rendered, and a set may make none. */
function maskTemplates(holder: unknown, before: unknown): unknown {
  if (!isFields(holder)) return holder;
  const { resources, resourcesTemplate, steps } = holder;
  const earlier = listAt(before, "resources").flatMap(toObjects);
  const maskEntry = (entry: unknown) => {
    const [object] = textAt(entry, "kind") === SECRET.kind ? toObjects(entry) : [];
    const previous = object && earlier.find((other) => keyOf(other) === keyOf(object));
    return object ? maskSecret(object, previous) : entry;
  };
  return {
    ...holder,
    ...(Array.isArray(resources) && { resources: resources.map(maskEntry) }),
    ...(typeof resourcesTemplate === "string" && { resourcesTemplate: maskSecretDocuments(resourcesTemplate) }),
    ...(Array.isArray(steps) && { steps: steps.map((step, at) => maskTemplates(step, valueAt(before, "steps", at))) }),
  };
}

/** A template is no YAML yet, so all goes from a Secret's `data` up to the next key of the top level. */
function maskSecretDocuments(template: string): string {
  const content = /^( *)(["']?(?:data|stringData)["']?:).*(?:\r?\n(?!\1["']?\w+["']?:|$(?![^])).*)*/gm;
  const maskDocument = (text: string) =>
    /\bkind\W+Secret\b/.test(text) ? text.replace(content, `$1$2 ${MASK}`) : text;
  return template
    .split(/^(?=---\s)/m)
    .map(maskDocument)
    .join("");
}

/** A copy without the values of a Secret, and without those that `redact` finds copied into it. */
export function maskObject(object: KubeObject, redact: (text: string) => string): KubeObject {
  const mask = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(mask);
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), mask(item)]));
    if (typeof value === "number") return redact(String(value)) === String(value) ? value : MASK;
    return typeof value === "string" ? redact(value.replace(CIPHERTEXT, MASK)) : value;
  };
  return mask(maskSecret(object)) as KubeObject;
}

function storedValue(secret: KubeObject, key: string): unknown {
  const text = valueAt(secret, "stringData", key);
  return typeof text === "string" ? Buffer.from(text).toString("base64") : (text ?? valueAt(secret, "data", key));
}

/** The lines of a hunk, masked. An added line in which only a masked value differs says so. */
export function maskHunk(lines: string[], redact: (text: string) => string): string[] {
  const masked = lines.map((line) => ({ line, sign: line.charAt(0), text: redact(maskDerived(line.slice(1))) }));
  const removed = new Map(masked.filter(({ sign }) => sign === "-").map(({ line, text }) => [text, line.slice(1)]));
  return masked.map(({ line, sign, text }) => {
    const onlyMaskDiffers = sign === "+" && removed.has(text) && removed.get(text) !== line.slice(1);
    return sign + (onlyMaskDiffers && text.split(MASK).length === 2 ? text.replace(MASK, CHANGED) : text);
  });
}

/** Masks what a checksum annotation or a ciphertext would tell about a Secret. */
function maskDerived(text: string): string {
  return text
    .replace(CIPHERTEXT, MASK)
    .replace(/(checksum\S*|secrets?\S*hash\S*): "?[0-9a-f]{32,}"?$/gim, "$1: (checksum)");
}
