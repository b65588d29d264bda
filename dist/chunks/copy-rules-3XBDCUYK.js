import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  copyAll,
  fixedPart
} from "./chunk-QFXDGF7A.js";
import "./chunk-56UPYRIK.js";
import "./chunk-CSLUE3O4.js";
import "./chunk-QDOIIU64.js";
import "./chunk-VJHXH6A3.js";
import "./chunk-YMJRZZ3Y.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  copyAll,
  fixedPart
};
