import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  REPORT_VERSION,
  fails
} from "./chunk-W23BFOFF.js";
import "./chunk-F77TCMC6.js";
export {
  REPORT_VERSION,
  fails
};
