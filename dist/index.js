import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fix
} from "./chunks/chunk-AKVKA3RY.js";
import "./chunks/chunk-VOI27P2X.js";
import {
  configurationSchema
} from "./chunks/chunk-DEUNHYHA.js";
import "./chunks/chunk-RHNTNRE5.js";
import "./chunks/chunk-AKNTP7RK.js";
import "./chunks/chunk-X4GES7YL.js";
import {
  mergeReports,
  readReport
} from "./chunks/chunk-TSEA5AIA.js";
import {
  check
} from "./chunks/chunk-ABTGHYCA.js";
import "./chunks/chunk-EAVHVHWW.js";
import {
  formatReport
} from "./chunks/chunk-ARKVBYUQ.js";
import "./chunks/chunk-ECUHLJTF.js";
import "./chunks/chunk-I565ARNT.js";
import {
  fails
} from "./chunks/chunk-W23BFOFF.js";
import "./chunks/chunk-S6GI7YPU.js";
import "./chunks/chunk-R7IOFCI7.js";
import "./chunks/chunk-X5I4KVTZ.js";
import "./chunks/chunk-XTQ2KON7.js";
import "./chunks/chunk-74XKLP2H.js";
import "./chunks/chunk-XSMWLK62.js";
import "./chunks/chunk-SCPXQLLQ.js";
import "./chunks/chunk-56UPYRIK.js";
import "./chunks/chunk-CSLUE3O4.js";
import "./chunks/chunk-DIPJ3TP5.js";
import "./chunks/chunk-KWAH6JPP.js";
import "./chunks/chunk-PI3H2WWU.js";
import "./chunks/chunk-EDPYEHWQ.js";
import "./chunks/chunk-TS3ATUL3.js";
import "./chunks/chunk-FPCS4DWX.js";
import "./chunks/chunk-TJ73TSVN.js";
import "./chunks/chunk-MSWGLS22.js";
import "./chunks/chunk-LQI3M3YA.js";
import "./chunks/chunk-E5U53F64.js";
import "./chunks/chunk-QDOIIU64.js";
import "./chunks/chunk-VJHXH6A3.js";
import "./chunks/chunk-YMJRZZ3Y.js";
import "./chunks/chunk-ZSARHIPQ.js";
import "./chunks/chunk-Z2J3MBXL.js";
import "./chunks/chunk-ELAYK3PN.js";
import "./chunks/chunk-Q26RQ3CL.js";
import "./chunks/chunk-BQQ7F547.js";
import "./chunks/chunk-7AKPU2Q5.js";
import "./chunks/chunk-W6IPGL2K.js";
import "./chunks/chunk-2C4HDZFO.js";
import "./chunks/chunk-ORKUVNDJ.js";
import "./chunks/chunk-YM3NFQEI.js";
import "./chunks/chunk-6ZOEIREX.js";
import "./chunks/chunk-LOVOGVWH.js";
import "./chunks/chunk-VETKAAJE.js";
import "./chunks/chunk-HRQQRD57.js";
import "./chunks/chunk-QFVBPTY4.js";
import "./chunks/chunk-TXLP3H3E.js";
import "./chunks/chunk-74OFKGUP.js";
import "./chunks/chunk-PVYUPRZC.js";
import "./chunks/chunk-JIHOT6UU.js";
import "./chunks/chunk-L4TFOKC4.js";
import "./chunks/chunk-RKX3247V.js";
import "./chunks/chunk-CHK3TH64.js";
import "./chunks/chunk-FM5PXBFE.js";
import "./chunks/chunk-FTY53APB.js";
import "./chunks/chunk-NP63Z55J.js";
import "./chunks/chunk-VNADRZLH.js";
import "./chunks/chunk-BJTFF4RQ.js";
import "./chunks/chunk-XHGJUXA6.js";
import "./chunks/chunk-V62VZZNX.js";
import "./chunks/chunk-6HSAKR7D.js";
import "./chunks/chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunks/chunk-BYAKE7AR.js";
import "./chunks/chunk-NZJVUTMA.js";
import "./chunks/chunk-F77TCMC6.js";
export {
  CheckError,
  check,
  configurationSchema,
  fails,
  fix,
  formatReport,
  mergeReports,
  readReport
};
