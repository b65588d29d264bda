import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Program,
  parse,
  sourceOf
} from "./chunk-C4LLPPXD.js";
import "./chunk-FE4CKQCM.js";
import "./chunk-RPZFXWLR.js";
import "./chunk-LQTKS7VB.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-JIHOT6UU.js";
import "./chunk-L4TFOKC4.js";
import "./chunk-RKX3247V.js";
import "./chunk-CHK3TH64.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-F77TCMC6.js";
export {
  Program,
  parse,
  sourceOf
};
