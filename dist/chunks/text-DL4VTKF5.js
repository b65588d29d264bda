import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  decodeText,
  nearest,
  plural
} from "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";
export {
  decodeText,
  nearest,
  plural
};
