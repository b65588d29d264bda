import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Remote
} from "./chunk-O5JBKCZF.js";
import "./chunk-MDBMYU2W.js";
import "./chunk-CKU5OT3E.js";
import "./chunk-RPXYYYOI.js";
import "./chunk-V45CDERN.js";
import "./chunk-6JI2WOAK.js";
import "./chunk-WDG2QDTR.js";
import "./chunk-5T4SAOMU.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-CHK3TH64.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-KYHRI3RB.js";
import "./chunk-BVYZP7JV.js";
import "./chunk-F77TCMC6.js";
export {
  Remote
};
