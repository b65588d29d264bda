import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Program,
  childrenOf,
  parse,
  sourceOf
} from "./chunk-7BAKFC3L.js";
import "./chunk-RSKLBEPX.js";
import "./chunk-ZNHHL4XT.js";
import "./chunk-4KDLM3W6.js";
import "./chunk-LQTKS7VB.js";
import "./chunk-ZA4OUM3T.js";
import "./chunk-3XSQBEZD.js";
import "./chunk-C4HDPYDZ.js";
import "./chunk-GP2NDEG6.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-RKX3247V.js";
import "./chunk-CHK3TH64.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-KYHRI3RB.js";
import "./chunk-BVYZP7JV.js";
import "./chunk-F77TCMC6.js";
export {
  Program,
  childrenOf,
  parse,
  sourceOf
};
