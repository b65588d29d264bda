import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fix
} from "./chunks/chunk-BGE3Y7PG.js";
import {
  configurationSchema
} from "./chunks/chunk-ETF5XFZQ.js";
import "./chunks/chunk-EZG2A3TZ.js";
import "./chunks/chunk-X4GES7YL.js";
import {
  formatHtml,
  formatReport,
  mergeReports,
  readReport
} from "./chunks/chunk-4OW7I6YO.js";
import "./chunks/chunk-TECOCRNX.js";
import "./chunks/chunk-TN2PGPBE.js";
import {
  check,
  fails
} from "./chunks/chunk-KJJUI6AZ.js";
import "./chunks/chunk-DV4EAZU4.js";
import {
  CheckError
} from "./chunks/chunk-3PIFTTRJ.js";
import "./chunks/chunk-ZSLUKU5O.js";
import "./chunks/chunk-F77TCMC6.js";
export {
  CheckError,
  check,
  configurationSchema,
  fails,
  fix,
  formatHtml,
  formatReport,
  mergeReports,
  readReport
};
