import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import type { Description } from "../changelog/result.js";
import { CheckError, messageOf } from "../support/errors.js";
import { decodeText } from "../support/text.js";

/** Reads a description from a file, or from standard input for `-`. */
export async function readDescription(file: string): Promise<Description> {
  try {
    return { text: decodeText(await (file === "-" ? buffer(process.stdin) : readFile(file))) };
  } catch (error) {
    throw new CheckError(`cannot read the description: ${messageOf(error)}`, { file });
  }
}
