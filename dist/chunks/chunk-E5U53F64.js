import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  parseYamlDocuments,
  printYaml
} from "./chunk-NP63Z55J.js";
import {
  fieldsAt,
  isFields,
  textAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  formatRef,
  refOf
} from "./chunk-6HSAKR7D.js";

// src/render/kustomize/limits.ts
var MAX_REMOTE_ENTRIES = 200;
var MAX_PARSED_FILE_BYTES = 8 * 1024 * 1024;
var MAX_EXPRESSION_DEPTH = 100;
var MAX_SUBSTITUTION_WORK = 64 * 1024 * 1024;
var MAX_MESSAGE_LENGTH = 2e3;

// src/render/kustomize/sops.ts
var CIPHERTEXT = "ENC[AES256_GCM,";
var holdsCiphertext = (text) => text.includes(CIPHERTEXT);
function masked(value, place) {
  if (typeof value === "string") return value.startsWith("ENC[") ? placeholder(place) : value;
  if (Array.isArray(value)) return value.map((item, index) => masked(item, `${place}/${index}`));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item, `${place}/${key}`)]));
}
function decryptDocument(document, place) {
  if (!isFields(document) || !isFields(document.sops)) return document;
  const { sops, ...content } = document;
  return masked(content, place);
}
function decryptFile(text, place) {
  if (!holdsCiphertext(text)) return text;
  if (/^sops_mac=|^\[sops\]/m.test(text)) return decryptLines(text, place);
  const documents = readDocuments(text);
  if (!documents.some((document) => isFields(valueAt(document, "sops")))) return text;
  const plain = documents.map((document, index) => decryptDocument(document, `${place}/${index}`));
  const [first] = plain;
  if (!text.trimStart().startsWith("{")) return plain.map((document) => printYaml(document)).join("---\n");
  const opaque = isFields(first) && Object.keys(first).length === 1 ? textAt(first, "data") : void 0;
  return opaque ?? JSON.stringify(first);
}
function decryptLines(text, place) {
  return (text.split(/^\[sops\]/m)[0] ?? "").split(/\r?\n/).filter((line) => !/^(sops_|[#;] ?ENC\[)/.test(line)).map((line) => line.replace(/^([^=]*= ?)ENC\[.*/, (_, key) => key + placeholder(`${place}/${key}`))).join("\n");
}
function readDocuments(text) {
  try {
    return parseYamlDocuments(text, "").map(({ value }) => value);
  } catch {
    return [];
  }
}
function hidesItsTarget(patch) {
  return readDocuments(patch).some(
    (document) => [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]].some(
      (path) => holdsUnknown(valueAt(document, ...path))
    )
  );
}
function decryptObject(object) {
  const encrypted = isFields(object.sops);
  if (!encrypted && object.kind !== "Secret") return object;
  const place = formatRef(refOf(object)).replace(/ENC\[[^\]]*\]/g, "");
  const plain = decryptDocument(object, place);
  if (plain.kind !== "Secret" || !isFields(plain.data)) return plain;
  const data = Object.entries(fieldsAt(plain, "data")).map(([key, value]) => {
    if (typeof value !== "string") return [key, value];
    if (holdsUnknown(value)) return [key, encrypted ? base64(value) : value];
    const text = Buffer.from(value, "base64").toString();
    return [key, holdsCiphertext(text) ? base64(decryptFile(text, `${place}/${key}`)) : value];
  });
  return { ...plain, data: Object.fromEntries(data) };
}
var base64 = (text) => Buffer.from(text).toString("base64");

export {
  MAX_REMOTE_ENTRIES,
  MAX_PARSED_FILE_BYTES,
  MAX_EXPRESSION_DEPTH,
  MAX_SUBSTITUTION_WORK,
  MAX_MESSAGE_LENGTH,
  decryptFile,
  hidesItsTarget,
  decryptObject
};
