import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  say
} from "./chunk-5XFFEXBA.js";
import {
  inertJson
} from "./chunk-23MENXLT.js";
import {
  inert
} from "./chunk-TN2PGPBE.js";
import {
  formatRef
} from "./chunk-6HSAKR7D.js";
import "./chunk-F77TCMC6.js";

// src/cli/objects.ts
function printImages(images, format) {
  const sorted = [...new Set(images)].sort();
  const lines = () => sorted.map((image) => `${inert(image.replaceAll("\n", " "))}
`).join("");
  process.stdout.write(format === "json" ? inertJson(sorted) : lines());
}
function warnOfUnrendered(units) {
  for (const { object, reason, remedy } of units) {
    say(`${formatRef(object)} is not rendered: ${reason}${remedy ? `
  fix: ${remedy}` : ""}`);
  }
}
export {
  printImages,
  warnOfUnrendered
};
