import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  configurationSchema
} from "./chunk-4KZJKOD5.js";
import "./chunk-7JEUD4CN.js";
import "./chunk-X4GES7YL.js";
import "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  configurationSchema
};
