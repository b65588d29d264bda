import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatReport
} from "./chunk-ARKVBYUQ.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";

// src/report/write.ts
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
async function writeOutputs(report, outputs, cwd = ".") {
  for (const { format, file } of outputs) await writeText(file, await formatReport(format, report), cwd);
}
async function writeText(file, content, cwd = ".") {
  try {
    await mkdir(dirname(resolve(cwd, file)), { recursive: true });
    await writeFile(resolve(cwd, file), content);
  } catch (error) {
    throw new CheckError(`cannot write ${file}: ${messageOf(error)}`);
  }
}

export {
  writeOutputs,
  writeText
};
