import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);

// src/support/scratch.ts
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var root;
var count = 0;
function scratchFolder() {
  if (root === void 0) {
    const created = root = realpathSync(mkdtempSync(join(tmpdir(), "prunecheck-")));
    process.once("exit", () => rmSync(created, { recursive: true, force: true, maxRetries: 3 }));
  }
  const folder = join(root, String(count++));
  mkdirSync(folder);
  return folder;
}

export {
  scratchFolder
};
