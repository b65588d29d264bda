import { fieldsAt, valueAt } from "../support/data.js";
import { decodeText } from "../support/text.js";
import type { KubeObject } from "./object.js";
import { holdsUnknown, placeholder } from "./placeholder.js";

/** The entries of a ConfigMap or Secret as text. An encrypted entry becomes a placeholder. */
export function configData(object: KubeObject): Map<string, string> {
  const entries = new Map<string, string>();
  const read = (field: string, base64: boolean) => {
    for (const [key, value] of Object.entries(fieldsAt(object, field))) {
      const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
      const plain = base64 && !holdsUnknown(text) ? decodeText(Buffer.from(text, "base64")) : text;
      // Keyed by place, not by ciphertext: encrypting again changes the ciphertext of an unchanged value.
      const encrypted = plain.startsWith("ENC[") && valueAt(object, "sops") !== undefined;
      entries.set(key, encrypted ? placeholder(`${object.metadata.name}/${key}`) : plain);
    }
  };
  const secret = object.kind === "Secret";
  read("data", secret);
  if (secret) read("stringData", false);
  return entries;
}
