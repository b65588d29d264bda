import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  validateBuiltIn,
  validateFuturePods,
  withoutUnknownFields
} from "./chunk-5BVET57K.js";
import "./chunk-WWOMS7RX.js";
import "./chunk-MOVPTO7S.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  validateBuiltIn,
  validateFuturePods,
  withoutUnknownFields
};
