import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  $,
  G,
  L,
  V,
  di,
  ea,
  lr,
  q,
  ra,
  ui
} from "./chunk-PVYUPRZC.js";
import "./chunk-F77TCMC6.js";
export {
  G as GLOBSTAR,
  $ as Minimatch,
  q as braceExpand,
  ea as defaults,
  lr as escape,
  di as filter,
  ra as match,
  V as minimatch,
  ui as sep,
  L as unescape
};
