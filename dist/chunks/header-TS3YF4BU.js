import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Header
} from "./chunk-F5OZK2PI.js";
import "./chunk-F77TCMC6.js";
export {
  Header
};
