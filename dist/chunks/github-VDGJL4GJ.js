import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  annotation,
  formatGithub
} from "./chunk-NI2R6HYV.js";
import "./chunk-RJFSRKVA.js";
import "./chunk-X54JYK2P.js";
import "./chunk-TN2PGPBE.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  annotation,
  formatGithub
};
