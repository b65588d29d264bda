import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  check,
  checkRun
} from "./chunk-ABTGHYCA.js";
import "./chunk-EAVHVHWW.js";
import "./chunk-ECUHLJTF.js";
import "./chunk-I565ARNT.js";
import "./chunk-W23BFOFF.js";
import "./chunk-R7IOFCI7.js";
import "./chunk-X5I4KVTZ.js";
import "./chunk-XTQ2KON7.js";
import "./chunk-74XKLP2H.js";
import "./chunk-XSMWLK62.js";
import "./chunk-SCPXQLLQ.js";
import "./chunk-56UPYRIK.js";
import "./chunk-CSLUE3O4.js";
import "./chunk-DIPJ3TP5.js";
import "./chunk-KWAH6JPP.js";
import "./chunk-PI3H2WWU.js";
import "./chunk-EDPYEHWQ.js";
import "./chunk-TS3ATUL3.js";
import "./chunk-FPCS4DWX.js";
import "./chunk-TJ73TSVN.js";
import "./chunk-MSWGLS22.js";
import "./chunk-LQI3M3YA.js";
import "./chunk-E5U53F64.js";
import "./chunk-QDOIIU64.js";
import "./chunk-VJHXH6A3.js";
import "./chunk-YMJRZZ3Y.js";
import "./chunk-ZSARHIPQ.js";
import "./chunk-Z2J3MBXL.js";
import "./chunk-ELAYK3PN.js";
import "./chunk-Q26RQ3CL.js";
import "./chunk-BQQ7F547.js";
import "./chunk-7AKPU2Q5.js";
import "./chunk-W6IPGL2K.js";
import "./chunk-2C4HDZFO.js";
import "./chunk-ORKUVNDJ.js";
import "./chunk-YM3NFQEI.js";
import "./chunk-6ZOEIREX.js";
import "./chunk-LOVOGVWH.js";
import "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-PVYUPRZC.js";
import "./chunk-JIHOT6UU.js";
import "./chunk-L4TFOKC4.js";
import "./chunk-RKX3247V.js";
import "./chunk-CHK3TH64.js";
import "./chunk-FM5PXBFE.js";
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
  check,
  checkRun
};
