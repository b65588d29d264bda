import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  postComment
} from "./chunk-27YVIE6X.js";
import "./chunk-SB7IJ3OG.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-F77TCMC6.js";
export {
  postComment
};
