import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  writeOutputs,
  writeText
} from "./chunk-WPRNGVIN.js";
import "./chunk-ARKVBYUQ.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";
export {
  writeOutputs,
  writeText
};
