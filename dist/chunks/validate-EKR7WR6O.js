import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  validateChangelog
} from "./chunk-GAPGRE23.js";
import "./chunk-YGZMSSJE.js";
import "./chunk-BQQ7F547.js";
import "./chunk-6ZOEIREX.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-VNADRZLH.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-V62VZZNX.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  validateChangelog
};
