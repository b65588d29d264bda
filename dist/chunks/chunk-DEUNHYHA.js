import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configJsonSchema
} from "./chunk-AKNTP7RK.js";
import {
  RULE_IDS
} from "./chunk-7AKPU2Q5.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
