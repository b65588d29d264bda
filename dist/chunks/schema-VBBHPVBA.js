import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configurationSchema
} from "./chunk-PC2ZCRJW.js";
import "./chunk-JYXB4FYE.js";
import "./chunk-TS3ATUL3.js";
import "./chunk-CKU5OT3E.js";
import "./chunk-TJ73TSVN.js";
import "./chunk-5KB7ILR5.js";
import "./chunk-LQ3NZECR.js";
import "./chunk-V45CDERN.js";
import "./chunk-X3HPTUSY.js";
import "./chunk-D6IBGQ43.js";
import "./chunk-X4GES7YL.js";
import "./chunk-PICNKPTE.js";
import "./chunk-VOATG6GN.js";
import "./chunk-THXS46KE.js";
import "./chunk-QPFSPZ6D.js";
import "./chunk-5PUTOSIT.js";
import "./chunk-DLRS737V.js";
import "./chunk-6JI2WOAK.js";
import "./chunk-WDG2QDTR.js";
import "./chunk-5T4SAOMU.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-3XSQBEZD.js";
import "./chunk-GP2NDEG6.js";
import "./chunk-CHK3TH64.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-KYHRI3RB.js";
import "./chunk-BVYZP7JV.js";
import "./chunk-F77TCMC6.js";
export {
  configurationSchema
};
