import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  holdsUnknown,
  placeholder
} from "./chunk-CHK3TH64.js";
import {
  fieldsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";

// src/kube/config-data.ts
function configData(object) {
  const entries = /* @__PURE__ */ new Map();
  const read = (field, base64) => {
    for (const [key, value] of Object.entries(fieldsAt(object, field))) {
      const text = typeof value === "string" ? value : value === null ? "" : JSON.stringify(value);
      const plain = base64 && !holdsUnknown(text) ? decodeText(Buffer.from(text, "base64")) : text;
      const encrypted = plain.startsWith("ENC[") && valueAt(object, "sops") !== void 0;
      entries.set(key, encrypted ? placeholder(`${object.metadata.name}/${key}`) : plain);
    }
  };
  const secret = object.kind === "Secret";
  read("data", secret);
  if (secret) read("stringData", false);
  return entries;
}

export {
  configData
};
