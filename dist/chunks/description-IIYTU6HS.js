import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/cli/description.ts
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
async function readDescription(file) {
  try {
    return { text: decodeText(await (file === "-" ? buffer(process.stdin) : readFile(file))) };
  } catch (error) {
    throw new CheckError(`cannot read the description: ${messageOf(error)}`, { file });
  }
}
export {
  readDescription
};
