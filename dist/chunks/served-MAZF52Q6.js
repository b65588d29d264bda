import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  NEWEST_KNOWN_FLUX_MINOR,
  fluxMinorOf,
  fluxVersionsOf,
  isKubernetesKind,
  servingOf
} from "./chunk-FBY7UD5F.js";
import "./chunk-LQ3NZECR.js";
import "./chunk-6JI2WOAK.js";
import "./chunk-5T4SAOMU.js";
import "./chunk-RKX3247V.js";
import "./chunk-CHK3TH64.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-KYHRI3RB.js";
import "./chunk-BVYZP7JV.js";
import "./chunk-F77TCMC6.js";
export {
  NEWEST_KNOWN_FLUX_MINOR,
  fluxMinorOf,
  fluxVersionsOf,
  isKubernetesKind,
  servingOf
};
