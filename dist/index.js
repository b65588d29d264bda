import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fix
} from "./chunks/chunk-W3I6NRQD.js";
import {
  configurationSchema
} from "./chunks/chunk-KZWCVIYA.js";
import "./chunks/chunk-3CZAITPW.js";
import "./chunks/chunk-X4GES7YL.js";
import {
  formatHtml,
  formatReport,
  mergeReports,
  readReport
} from "./chunks/chunk-LJVIXH7V.js";
import "./chunks/chunk-FKG45VPB.js";
import "./chunks/chunk-TN2PGPBE.js";
import {
  check,
  fails
} from "./chunks/chunk-KIBOJLH4.js";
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
