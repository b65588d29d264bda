import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configJsonSchema
} from "./chunk-EZG2A3TZ.js";
import {
  RULE_IDS
} from "./chunk-KJJUI6AZ.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
