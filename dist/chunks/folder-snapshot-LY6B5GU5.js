import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  folderSnapshot
} from "./chunk-ELAYK3PN.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-V62VZZNX.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  folderSnapshot
};
