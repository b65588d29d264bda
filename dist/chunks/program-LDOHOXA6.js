import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Program,
  childrenOf,
  parse,
  sourceOf
} from "./chunk-CZ23IQEK.js";
import "./chunk-PHJKUNWX.js";
import "./chunk-USCUCTHJ.js";
import "./chunk-4KDLM3W6.js";
import "./chunk-LQTKS7VB.js";
import "./chunk-6WIIXXND.js";
import "./chunk-DV4EAZU4.js";
import "./chunk-3PIFTTRJ.js";
import "./chunk-ZSLUKU5O.js";
import "./chunk-F77TCMC6.js";
export {
  Program,
  childrenOf,
  parse,
  sourceOf
};
