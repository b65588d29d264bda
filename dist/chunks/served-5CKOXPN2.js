import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  NEWEST_KNOWN_FLUX_MINOR,
  fluxMinorOf,
  fluxVersionsOf,
  isKubernetesKind,
  servingOf
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  NEWEST_KNOWN_FLUX_MINOR,
  fluxMinorOf,
  fluxVersionsOf,
  isKubernetesKind,
  servingOf
};
