import { formatRef, type KubeObject, refOf } from "../../kube/object.js";
import { holdsUnknown, placeholder } from "../../kube/placeholder.js";
import { parseYamlDocuments, printYaml } from "../../kube/yaml.js";
import { fieldsAt, isFields, textAt, valueAt } from "../../support/data.js";

// Placeholders are keyed by place, not by ciphertext: encrypting again changes the ciphertext of an unchanged value.

const CIPHERTEXT = "ENC[AES256_GCM,";

const holdsCiphertext = (text: string): boolean => text.includes(CIPHERTEXT);

function masked(value: unknown, place: string): unknown {
  if (typeof value === "string") return value.startsWith("ENC[") ? placeholder(place) : value;
  if (Array.isArray(value)) return value.map((item, index) => masked(item, `${place}/${index}`));
  if (!isFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item, `${place}/${key}`)]));
}

/** A document as Flux decrypts it, with a placeholder for each encrypted value. */
function decryptDocument(document: unknown, place: string): unknown {
  if (!isFields(document) || !isFields(document.sops)) return document;
  const { sops, ...content } = document;
  return masked(content, place);
}

/** The same for a whole file, in any of the formats of SOPS. */
export function decryptFile(text: string, place: string): string {
  if (!holdsCiphertext(text)) return text;
  if (/^sops_mac=|^\[sops\]/m.test(text)) return decryptLines(text, place);
  const documents = readDocuments(text);
  if (!documents.some((document) => isFields(valueAt(document, "sops")))) return text;
  const plain = documents.map((document, index) => decryptDocument(document, `${place}/${index}`));
  const [first] = plain;
  if (!text.trimStart().startsWith("{")) return plain.map((document) => printYaml(document)).join("---\n");
  // A file of any other format is stored as JSON with the one field `data`.
  const opaque = isFields(first) && Object.keys(first).length === 1 ? textAt(first, "data") : undefined;
  return opaque ?? JSON.stringify(first);
}

/** The same for a patch. One for a Secret hands its `sops` field on, and so makes the Secret need decryption. */
export function decryptPatch(text: string, place: string): string {
  const plain = decryptFile(text, place);
  if (plain === text) return text;
  const written = readDocuments(text);
  const marked = readDocuments(plain).map((document, index) =>
    isFields(document) && document.kind === "Secret" && isFields(valueAt(written[index], "sops"))
      ? { ...document, sops: { mac: "" } }
      : document,
  );
  return marked.some((it) => valueAt(it, "sops")) ? marked.map((it) => printYaml(it)).join("---\n") : plain;
}

/** The formats dotenv and INI. */
function decryptLines(text: string, place: string): string {
  return (text.split(/^\[sops\]/m)[0] ?? "")
    .split(/\r?\n/)
    .filter((line) => !/^(sops_|[#;] ?ENC\[)/.test(line))
    .map((line) => line.replace(/^([^=]*= ?)ENC\[.*/, (_, key: string) => key + placeholder(`${place}/${key}`)))
    .join("\n");
}

function readDocuments(text: string): unknown[] {
  try {
    return parseYamlDocuments(text, "").map(({ value }) => value);
  } catch {
    return [];
  }
}

/** Whether a decrypted patch no longer tells which object it is for. */
export function hidesItsTarget(patch: string): boolean {
  return readDocuments(patch).some((document) =>
    [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]].some((path) =>
      holdsUnknown(valueAt(document, ...path)),
    ),
  );
}

/** A built object as Flux decrypts it: as a whole, and each value of a Secret that is an encrypted file. */
export function decryptObject(object: KubeObject): KubeObject {
  const encrypted = isFields(object.sops);
  if (!encrypted && object.kind !== "Secret") return object;
  const place = formatRef(refOf(object)).replace(/ENC\[[^\]]*\]/g, "");
  const plain = decryptDocument(object, place) as KubeObject;
  if (plain.kind !== "Secret" || !isFields(plain.data)) return plain;
  const data = Object.entries(fieldsAt(plain, "data")).map(([key, value]) => {
    if (typeof value !== "string") return [key, value] as const;
    if (holdsUnknown(value)) return [key, encrypted ? base64(value) : value] as const;
    const text = Buffer.from(value, "base64").toString();
    return [key, holdsCiphertext(text) ? base64(decryptFile(text, `${place}/${key}`)) : value] as const;
  });
  return { ...plain, data: Object.fromEntries(data) };
}

const base64 = (text: string) => Buffer.from(text).toString("base64");
