import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fix
} from "./chunks/chunk-IALZKHI4.js";
import {
  configurationSchema
} from "./chunks/chunk-TGFO2EAY.js";
import "./chunks/chunk-L7YBBMVD.js";
import "./chunks/chunk-X4GES7YL.js";
import {
  formatHtml,
  formatReport,
  mergeReports,
  readReport
} from "./chunks/chunk-UI4JC6WH.js";
import "./chunks/chunk-AKAIUOGC.js";
import "./chunks/chunk-TN2PGPBE.js";
import {
  check,
  fails
} from "./chunks/chunk-MOVPTO7S.js";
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
