import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/digest.ts
import { hash } from "node:crypto";
function digest(...parts) {
  return hash("sha256", JSON.stringify(parts));
}

export {
  digest
};
