import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  RULE_IDS
} from "./chunk-JYXB4FYE.js";
import {
  configJsonSchema
} from "./chunk-D6IBGQ43.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
