import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configurationSchema
} from "./chunk-ETF5XFZQ.js";
import "./chunk-EZG2A3TZ.js";
import "./chunk-X4GES7YL.js";
import "./chunk-KJJUI6AZ.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  configurationSchema
};
