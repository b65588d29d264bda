import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configurationSchema
} from "./chunks/chunk-QUWOBNPP.js";
import {
  fix
} from "./chunks/chunk-U424LT42.js";
import "./chunks/chunk-4FZ3HDA6.js";
import {
  check,
  formatReport,
  mergeReports,
  readReport
} from "./chunks/chunk-IE75H7KL.js";
import "./chunks/chunk-WNAWBUMJ.js";
import "./chunks/chunk-PQNZVBDI.js";
import "./chunks/chunk-V6GYMWWZ.js";
import "./chunks/chunk-365N2TOZ.js";
import "./chunks/chunk-WK6FYGZ5.js";
import {
  fails
} from "./chunks/chunk-P4NF4D67.js";
import "./chunks/chunk-IDK6GWZ2.js";
import "./chunks/chunk-KWHHMPUT.js";
import "./chunks/chunk-TXLP3H3E.js";
import "./chunks/chunk-7DXWJXPD.js";
import "./chunks/chunk-JXHUOJHE.js";
import "./chunks/chunk-CDNNLXOG.js";
import "./chunks/chunk-XP5QOJOI.js";
import "./chunks/chunk-6HSAKR7D.js";
import "./chunks/chunk-TN2PGPBE.js";
import "./chunks/chunk-AKNTP7RK.js";
import "./chunks/chunk-X4GES7YL.js";
import "./chunks/chunk-2A2FUO5K.js";
import "./chunks/chunk-MS3BGMBR.js";
import {
  CheckError
} from "./chunks/chunk-BYAKE7AR.js";
import "./chunks/chunk-ZSLUKU5O.js";
import "./chunks/chunk-JIHOT6UU.js";
import "./chunks/chunk-5PBBCYIF.js";
import "./chunks/chunk-CHK3TH64.js";
import "./chunks/chunk-DV4EAZU4.js";
import "./chunks/chunk-E7VT4ZCL.js";
import "./chunks/chunk-V62VZZNX.js";
import "./chunks/chunk-XHGJUXA6.js";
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
