import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./chunk-H2OR66DV.js";
import "./chunk-F77TCMC6.js";
export default require_undici();
