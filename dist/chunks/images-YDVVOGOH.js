import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  imagesOf
} from "./chunk-YSYERE2S.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-F77TCMC6.js";
export {
  imagesOf
};
