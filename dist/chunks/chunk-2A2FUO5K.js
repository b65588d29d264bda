import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  nearest
} from "./chunk-MS3BGMBR.js";

// src/config/wording.ts
function formatPath(path) {
  const steps = path.map((step) => typeof step === "number" ? `[${step}]` : `.${step}`);
  return steps.join("").replace(/^\./, "") || "the configuration";
}
function suggest(typed, choices) {
  const near = nearest(typed, choices);
  if (near !== void 0) return `did you mean "${near}"?`;
  return choices.length === 1 ? `the only choice is ${choices.join()}` : `the choices are ${choices.join(", ")}`;
}

export {
  formatPath,
  suggest
};
