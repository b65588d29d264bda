import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inertJson
} from "./chunk-23MENXLT.js";
import "./chunk-F77TCMC6.js";
export {
  inertJson
};
