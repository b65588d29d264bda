import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { formatReport, type Output } from "./formats.js";
import type { Report } from "./report.js";

export async function writeOutputs(report: Report, outputs: Output[], cwd = "."): Promise<void> {
  for (const { format, file } of outputs) await writeText(file, formatReport(format, report), cwd);
}

export async function writeText(file: string, content: string, cwd = "."): Promise<void> {
  try {
    await mkdir(dirname(resolve(cwd, file)), { recursive: true });
    await writeFile(resolve(cwd, file), content);
  } catch (error) {
    throw new CheckError(`cannot write ${file}: ${messageOf(error)}`);
  }
}
