import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { CheckError, messageOf } from "../support/errors.js";
import type { FixHook } from "./model.js";

/** Creates the file. It replaces nothing, and follows no link that the change may have put in its way. */
export async function writeHook(root: string, { file, content }: FixHook): Promise<void> {
  const path = join(root, file);
  const folder = await lstat(dirname(path)).catch(() => undefined);
  if (folder && !folder.isDirectory()) throw new CheckError("is not a plain folder", { file: dirname(file) });
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content, { flag: "wx" });
  } catch (error) {
    const exists = (error as NodeJS.ErrnoException).code === "EEXIST";
    throw new CheckError(exists ? "already exists; --dry-run shows what would be written" : messageOf(error), { file });
  }
}
