import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  validateBuiltIn,
  validateFuturePods,
  withoutUnknownFields
} from "./chunk-7MBFCPJ7.js";
import "./chunk-AQFMXUAT.js";
import "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  validateBuiltIn,
  validateFuturePods,
  withoutUnknownFields
};
