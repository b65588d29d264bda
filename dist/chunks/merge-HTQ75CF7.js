import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  mergeReports,
  readReport
} from "./chunk-TSEA5AIA.js";
import "./chunk-EAVHVHWW.js";
import "./chunk-W23BFOFF.js";
import "./chunk-S6GI7YPU.js";
import "./chunk-Q26RQ3CL.js";
import "./chunk-BQQ7F547.js";
import "./chunk-7AKPU2Q5.js";
import "./chunk-W6IPGL2K.js";
import "./chunk-2C4HDZFO.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-YM3NFQEI.js";
import "./chunk-6ZOEIREX.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-CHK3TH64.js";
import "./chunk-FTY53APB.js";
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
  mergeReports,
  readReport
};
