import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatText
} from "./chunk-LTT3O3FC.js";
import "./chunk-V62VZZNX.js";
import "./chunk-X54JYK2P.js";
import "./chunk-TN2PGPBE.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  formatText
};
