import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  findOnPath,
  locate
} from "./chunk-I565ARNT.js";
import "./chunk-XSMWLK62.js";
import "./chunk-DIPJ3TP5.js";
import "./chunk-HRQQRD57.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";
export {
  findOnPath,
  locate
};
