import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configJsonSchema
} from "./chunk-3CZAITPW.js";
import {
  RULE_IDS
} from "./chunk-KIBOJLH4.js";

// src/pipeline/schema.ts
function configurationSchema() {
  return configJsonSchema(RULE_IDS);
}

export {
  configurationSchema
};
