import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fix
} from "./chunks/chunk-HXLPWS2Y.js";
import {
  configurationSchema
} from "./chunks/chunk-PC2ZCRJW.js";
import {
  check,
  formatHtml,
  formatReport,
  mergeReports,
  readReport
} from "./chunks/chunk-DAC7F6XE.js";
import "./chunks/chunk-6ROZX5RO.js";
import "./chunks/chunk-73PAHWJZ.js";
import "./chunks/chunk-O5JBKCZF.js";
import "./chunks/chunk-65FPVUKA.js";
import "./chunks/chunk-MDBMYU2W.js";
import "./chunks/chunk-JYXB4FYE.js";
import "./chunks/chunk-TS3ATUL3.js";
import "./chunks/chunk-CKU5OT3E.js";
import {
  fails
} from "./chunks/chunk-P4NF4D67.js";
import "./chunks/chunk-WX56J74J.js";
import "./chunks/chunk-TJ73TSVN.js";
import "./chunks/chunk-727DDRI5.js";
import "./chunks/chunk-5KB7ILR5.js";
import "./chunks/chunk-FBY7UD5F.js";
import "./chunks/chunk-LQ3NZECR.js";
import "./chunks/chunk-5QGX2PTH.js";
import "./chunks/chunk-RPXYYYOI.js";
import "./chunks/chunk-V45CDERN.js";
import "./chunks/chunk-L5GYA2IZ.js";
import "./chunks/chunk-X3HPTUSY.js";
import "./chunks/chunk-ZSLUKU5O.js";
import "./chunks/chunk-TN2PGPBE.js";
import "./chunks/chunk-D6IBGQ43.js";
import "./chunks/chunk-X4GES7YL.js";
import "./chunks/chunk-PICNKPTE.js";
import "./chunks/chunk-VOATG6GN.js";
import "./chunks/chunk-THXS46KE.js";
import "./chunks/chunk-QPFSPZ6D.js";
import "./chunks/chunk-5PUTOSIT.js";
import "./chunks/chunk-DLRS737V.js";
import "./chunks/chunk-6JI2WOAK.js";
import "./chunks/chunk-WDG2QDTR.js";
import "./chunks/chunk-5T4SAOMU.js";
import {
  CheckError
} from "./chunks/chunk-3PIFTTRJ.js";
import "./chunks/chunk-ZA4OUM3T.js";
import "./chunks/chunk-3XSQBEZD.js";
import "./chunks/chunk-C4HDPYDZ.js";
import "./chunks/chunk-GP2NDEG6.js";
import "./chunks/chunk-DV4EAZU4.js";
import "./chunks/chunk-RKX3247V.js";
import "./chunks/chunk-CHK3TH64.js";
import "./chunks/chunk-E7VT4ZCL.js";
import "./chunks/chunk-KYHRI3RB.js";
import "./chunks/chunk-BVYZP7JV.js";
import "./chunks/chunk-F77TCMC6.js";
export {
  CheckError,
  check,
  configurationSchema,
  fails,
  fix,
  formatHtml,
  formatReport,
  mergeReports,
  readReport
};
