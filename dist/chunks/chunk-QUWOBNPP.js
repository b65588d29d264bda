import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  RULE_IDS
} from "./chunk-365N2TOZ.js";
import {
  configJsonSchema
} from "./chunk-AKNTP7RK.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
