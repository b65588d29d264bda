import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  printYaml
} from "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import {
  inertJson
} from "./chunk-23MENXLT.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";

// src/report/render-yaml.ts
function formatObjects(objects) {
  return objects.map(({ object, owner }) => {
    const source = owner ? `# Rendered by ${inert(formatRef(owner)).replaceAll("\n", " ")}
` : "";
    const yaml = printYaml(object);
    return `---
${source}${inert(yaml) === yaml ? yaml : inertJson(object)}`;
  }).join("");
}
export {
  formatObjects
};
