import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CATALOG,
  TOOL_NAMES,
  executable,
  installedPath
} from "./chunk-DIPJ3TP5.js";
import "./chunk-F77TCMC6.js";
export {
  CATALOG,
  TOOL_NAMES,
  executable,
  installedPath
};
