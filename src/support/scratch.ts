import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let root: string | undefined;
let count = 0;

/** A new private folder, removed at the latest when the process exits. */
export function scratchFolder(): string {
  if (root === undefined) {
    const created = (root = realpathSync(mkdtempSync(join(tmpdir(), "prunecheck-"))));
    process.once("exit", () => rmSync(created, { recursive: true, force: true, maxRetries: 3 }));
  }
  const folder = join(root, String(count++));
  mkdirSync(folder);
  return folder;
}
