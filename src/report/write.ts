import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import { type FormatOptions, formatOutput, type Output } from "./formats.js";
import type { Report } from "./report.js";

export async function writeOutputs(
  report: Report,
  outputs: Output[],
  options: FormatOptions,
  cwd = ".",
): Promise<void> {
  for (const { format, file } of outputs) await writeText(file, await formatOutput(format, report, options), cwd);
}

export async function writeText(file: string, content: string, cwd = "."): Promise<void> {
  try {
    await mkdir(dirname(resolve(cwd, file)), { recursive: true });
    await writeFile(resolve(cwd, file), content);
  } catch (error) {
    throw new CheckError(`cannot write ${file}: ${messageOf(error)}`);
  }
}
