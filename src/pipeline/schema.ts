import { configJsonSchema } from "../config/schema.js";
import { RULE_IDS } from "../rules/all.js";

/** The JSON Schema of `.prunecheck.yaml`. */
export function configurationSchema(): Record<string, unknown> {
  return configJsonSchema(RULE_IDS);
}
