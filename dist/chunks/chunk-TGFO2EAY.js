import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configJsonSchema
} from "./chunk-L7YBBMVD.js";
import {
  RULE_IDS
} from "./chunk-MOVPTO7S.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
