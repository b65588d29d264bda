import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configurationSchema
} from "./chunk-QUWOBNPP.js";
import "./chunk-365N2TOZ.js";
import "./chunk-WK6FYGZ5.js";
import "./chunk-7DXWJXPD.js";
import "./chunk-JXHUOJHE.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-AKNTP7RK.js";
import "./chunk-X4GES7YL.js";
import "./chunk-MS3BGMBR.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-CHK3TH64.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-V62VZZNX.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-F77TCMC6.js";
export {
  configurationSchema
};
