import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  diffVariants
} from "./chunk-MV45527A.js";
import "./chunk-HT7Q7LQ6.js";
import "./chunk-YSYERE2S.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-S6GI7YPU.js";
import "./chunk-R7IOFCI7.js";
import "./chunk-EDPYEHWQ.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-6ZOEIREX.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-CHK3TH64.js";
import "./chunk-NP63Z55J.js";
import "./chunk-VNADRZLH.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  diffVariants
};
