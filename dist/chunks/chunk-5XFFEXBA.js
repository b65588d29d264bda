import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  inert
} from "./chunk-TN2PGPBE.js";

// src/cli/output.ts
function say(line) {
  console.error(inert(`prunecheck: ${line}`));
}
function useColor() {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
}

export {
  say,
  useColor
};
