// ConfigMaps and Secrets. No message here shows a value.
import { isUnknown } from "../../../kube/placeholder.js";
import { fieldsAt, isFields } from "../../../support/data.js";
import type { Field } from "../field.js";
import { configKey } from "../formats.js";
import { leastBytes } from "../metadata.js";
import type { Validator } from "./validator.js";

const MAX_BYTES = 1024 * 1024;

/** A value as the server stores it. */
function contentOf(map: Field, key: string, isEncoded: boolean): { text: string | undefined; bytes: number } {
  const entry = map.entry(key);
  if (!isEncoded) return { text: entry.unknown ? undefined : entry.text, bytes: leastBytes(entry.value) };
  const bytes = Buffer.from(entry.text, "base64");
  const text = bytes.toString();
  return entry.unknown || isUnknown(text) ? { text: undefined, bytes: 0 } : { text, bytes: bytes.length };
}

export const validateConfigMap: Validator = (object) => {
  const [data, binary] = [object.at("data"), object.at("binaryData")];
  let bytes = 0;
  for (const map of [data, binary]) {
    for (const key of map.keys) {
      map.key(key).check(configKey);
      bytes += contentOf(map, key, map === binary).bytes;
    }
  }
  for (const key of binary.keys)
    if (data.entry(key).isPresent) data.key(key).invalid("duplicate of key present in binaryData");
  if (bytes > MAX_BYTES) data.called("[]").tooLong(MAX_BYTES);
};

function isJsonObject(text: string): boolean {
  try {
    const value: unknown = JSON.parse(text);
    return value === null || isFields(value);
  } catch {
    return false;
  }
}

export const validateSecret: Validator = (object, update) => {
  const [data, plain] = [object.at("data"), object.at("stringData")];
  const holderOf = (key: string) => (plain.entry(key).value === undefined ? data : plain);
  const content = (key: string) => contentOf(holderOf(key), key, holderOf(key) === data);
  const entry = (key: string) => holderOf(key).entry(key).called(`data[${key}]`);
  // Helm sends `stringData` as it is, and the server never removes from `data` a key that came from there.
  const leftOver = update && update.sender !== "kustomize-controller" ? fieldsAt(update.old, "stringData") : {};
  const lacks = (key: string) => !data.mayHold(key) && !plain.mayHold(key) && !Object.hasOwn(leftOver, key);

  const keys = [...new Set([...data.keys, ...plain.keys])];
  for (const key of keys) holderOf(key).key(key).called(`data[${key}]`).check(configKey);
  if (keys.reduce((sum, key) => sum + content(key).bytes, 0) > MAX_BYTES) data.tooLong(MAX_BYTES);

  const type = object.at("type").text;
  switch (type) {
    case "kubernetes.io/service-account-token":
      if (!object.at("metadata", "annotations").keys.some(isUnknown)) {
        object.at("metadata", "annotations").entry("kubernetes.io/service-account.name").required();
      }
      return;
    case "kubernetes.io/dockercfg":
    case "kubernetes.io/dockerconfigjson": {
      const key = type.replace("kubernetes.io/", ".");
      const { text } = content(key);
      if (lacks(key)) entry(key).missing();
      else if (keys.includes(key) && text !== undefined && !isJsonObject(text)) {
        entry(key).invalid("must be a JSON object", { shown: "<secret contents redacted>" });
      }
      return;
    }
    case "kubernetes.io/basic-auth":
      if (lacks("username") && lacks("password")) for (const key of ["username", "password"]) entry(key).missing();
      return;
    case "kubernetes.io/ssh-auth": {
      const key = "ssh-privatekey";
      if (lacks(key) || (keys.includes(key) && content(key).text === "")) entry(key).missing();
      return;
    }
    case "kubernetes.io/tls":
      for (const key of ["tls.crt", "tls.key"].filter(lacks)) entry(key).missing();
  }
};
