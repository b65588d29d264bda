import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  printYaml
} from "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";

// src/config/starter.ts
var INSTALLED_SCHEMA = "./node_modules/prunecheck/dist/prunecheck.schema.json";
var OPENING = `version: 1

# The clusters to rehearse. While this list is here, a new cluster has to be added to it.
`;
var SUGGESTIONS = `
# Objects that live in the cluster but not in Git, such as policies and variables.
# existing: [ci/cluster-state/*.yaml]

# Objects that must never be deleted, whether or not a policy guards them.
# protect:
#   - objects: [PersistentVolumeClaim/**]
#     message: Back the volume up first.

# Releases that clusters still upgrade from.
# upgradeFrom: ["v1.*"]

# rules:
#   data-loss: error
`;
function starterConfig(discovered, { hasSchema = false } = {}) {
  const literal = (text) => text.replace(/\$\{[^{}]*\}/g, (reference) => `$${reference}`);
  const variants = discovered.map(({ name, root }) => ({
    name: literal(name),
    [root.kind]: literal(root.kind === "path" ? root.path : root.chart) || "."
  }));
  const pointer = hasSchema ? `# yaml-language-server: $schema=${INSTALLED_SCHEMA}
` : "";
  return pointer + OPENING + printYaml({ variants }) + SUGGESTIONS;
}
export {
  INSTALLED_SCHEMA,
  starterConfig
};
