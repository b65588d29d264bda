import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fix
} from "./chunks/chunk-UC35436K.js";
import {
  configurationSchema
} from "./chunks/chunk-4KZJKOD5.js";
import "./chunks/chunk-7JEUD4CN.js";
import "./chunks/chunk-X4GES7YL.js";
import {
  formatHtml,
  formatReport,
  mergeReports,
  readReport
} from "./chunks/chunk-SOXDMUO6.js";
import "./chunks/chunk-JPAIFDMW.js";
import "./chunks/chunk-TN2PGPBE.js";
import {
  check,
  fails
} from "./chunks/chunk-6WIIXXND.js";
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
