import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configJsonSchema
} from "./chunk-7JEUD4CN.js";
import {
  RULE_IDS
} from "./chunk-6WIIXXND.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
