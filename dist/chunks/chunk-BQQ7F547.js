import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  nearest
} from "./chunk-NZJVUTMA.js";

// src/changelog/limits.ts
var MAX_DESCRIPTION_LENGTH = 1024 * 1024;
var MAX_ENTRIES_LENGTH = 64 * 1024;
var MAX_PROBLEMS = 20;
var MAX_LISTED = 30;
var MAX_QUOTED_LENGTH = 80;

// src/changelog/wording.ts
function quote(value) {
  return JSON.stringify(value.length > MAX_QUOTED_LENGTH ? `${value.slice(0, MAX_QUOTED_LENGTH)}...` : value);
}
function listed(items, most = MAX_LISTED) {
  return items.slice(0, most).join(", ") + (items.length > most ? ` and ${items.length - most} more` : "");
}
function unknownChoice(what, typed, choices) {
  const near = nearest(typed.slice(0, MAX_QUOTED_LENGTH), choices);
  const hint = near === void 0 ? "." : `; did you mean "${near}"?`;
  return `unknown ${what} ${quote(typed)}${hint} The choices are ${listed(choices)}.`;
}

export {
  MAX_DESCRIPTION_LENGTH,
  MAX_ENTRIES_LENGTH,
  MAX_PROBLEMS,
  quote,
  listed,
  unknownChoice
};
