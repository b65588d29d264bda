import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  NOTHING_DISCOVERED,
  bootstrapOf,
  discoverVariants,
  rootAt
} from "./chunk-74XKLP2H.js";
import "./chunk-SCPXQLLQ.js";
import "./chunk-TS3ATUL3.js";
import "./chunk-2C4HDZFO.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-74OFKGUP.js";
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
  NOTHING_DISCOVERED,
  bootstrapOf,
  discoverVariants,
  rootAt
};
