import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Remote
} from "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  Remote
};
