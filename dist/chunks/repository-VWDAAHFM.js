import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  NoRepository,
  Repository
} from "./chunk-LOVOGVWH.js";
import "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-V62VZZNX.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  NoRepository,
  Repository
};
