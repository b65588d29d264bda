import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MASK
} from "./chunk-R7IOFCI7.js";
import {
  HELM_RELEASE,
  SECRET
} from "./chunk-ORKUVNDJ.js";
import {
  matchesName
} from "./chunk-6ZOEIREX.js";
import {
  fieldsAt,
  isFields,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  isKind,
  refKey,
  refOf,
  withMetadata
} from "./chunk-6HSAKR7D.js";

// src/diff/filter.ts
function selects(filter, { object, owner, renderer }) {
  const ref = refOf(object);
  const { units, kinds = [], namespaces = [], skipKinds = [], renderedBy = renderer } = filter;
  const allows = (globs, test) => globs.length === 0 || globs.some(test);
  const isOfKind = (glob) => matchesName(glob.toLowerCase(), ref.kind.toLowerCase());
  const namespace = ref.kind === "Namespace" ? ref.name : ref.namespace;
  return (!units || [ref, owner ?? ref].some((unit) => units.has(refKey(unit)))) && allows(kinds, isOfKind) && allows(namespaces, (glob) => namespace !== void 0 && matchesName(glob, namespace)) && !skipKinds.some(isOfKind) && renderedBy === renderer;
}
function selectsUnit({ units, renderedBy }, unit) {
  const renderer = isKind(unit, HELM_RELEASE) ? "helm" : "kustomize";
  return (units?.has(refKey(unit)) ?? true) && (renderedBy ?? renderer) === renderer;
}
function isNarrowing({ units, kinds, namespaces, skipKinds, renderedBy }) {
  return [units, kinds, namespaces, skipKinds, renderedBy].some((given) => given !== void 0);
}

// src/diff/mask.ts
import { isDeepStrictEqual } from "node:util";
var LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";
var CHANGED = "(secret, changed)";
var CIPHERTEXT = /ENC\[AES256_GCM,[^\]]*\]/g;
function maskSecret(object, before) {
  const { sops, ...plain } = object;
  const shown = isFields(sops) ? plain : object;
  if (!isKind(object, SECRET)) return shown;
  const masked = {};
  for (const field of ["data", "stringData"]) {
    const entries = object[field];
    if (entries === void 0 || entries === null) continue;
    const maskOf = (key) => {
      const earlier = before && storedValue(before, key);
      return earlier === void 0 || isDeepStrictEqual(earlier, storedValue(object, key)) ? MASK : CHANGED;
    };
    masked[field] = isFields(entries) ? Object.fromEntries(Object.keys(entries).map((key) => [key, maskOf(key)])) : MASK;
  }
  const copiesItself = Object.hasOwn(fieldsAt(object, "metadata", "annotations"), LAST_APPLIED);
  return withMetadata({ ...shown, ...masked }, copiesItself ? { annotations: { [LAST_APPLIED]: MASK } } : {});
}
function maskObject(object, redact) {
  const mask = (value) => {
    if (Array.isArray(value)) return value.map(mask);
    if (isFields(value))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [redact(key), mask(item)]));
    if (typeof value === "number") return redact(String(value)) === String(value) ? value : MASK;
    return typeof value === "string" ? redact(value.replace(CIPHERTEXT, MASK)) : value;
  };
  return mask(maskSecret(object));
}
function storedValue(secret, key) {
  const text = valueAt(secret, "stringData", key);
  return typeof text === "string" ? Buffer.from(text).toString("base64") : text ?? valueAt(secret, "data", key);
}
function maskHunk(lines, redact) {
  const masked = lines.map((line) => ({ line, sign: line.charAt(0), text: redact(maskDerived(line.slice(1))) }));
  const removed = new Map(masked.filter(({ sign }) => sign === "-").map(({ line, text }) => [text, line.slice(1)]));
  return masked.map(({ line, sign, text }) => {
    const onlyMaskDiffers = sign === "+" && removed.has(text) && removed.get(text) !== line.slice(1);
    return sign + (onlyMaskDiffers && text.split(MASK).length === 2 ? text.replace(MASK, CHANGED) : text);
  });
}
function maskDerived(text) {
  return text.replace(CIPHERTEXT, MASK).replace(/(checksum\S*|secrets?\S*hash\S*): "?[0-9a-f]{32,}"?$/gim, "$1: (checksum)");
}

export {
  selects,
  selectsUnit,
  isNarrowing,
  maskSecret,
  maskObject,
  maskHunk
};
