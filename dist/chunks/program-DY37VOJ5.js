import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Program,
  parse,
  sourceOf
} from "./chunk-VJK5QVTO.js";
import "./chunk-Z5X7G2DA.js";
import "./chunk-RPZFXWLR.js";
import "./chunk-LQTKS7VB.js";
import "./chunk-JIHOT6UU.js";
import "./chunk-5PBBCYIF.js";
import "./chunk-CHK3TH64.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-V62VZZNX.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-F77TCMC6.js";
export {
  Program,
  parse,
  sourceOf
};
