import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  explain,
  runKustomize,
  writeEntries
} from "./chunk-X5I4KVTZ.js";
import {
  readDocument,
  splitDocuments
} from "./chunk-XTQ2KON7.js";
import {
  scratchFolder
} from "./chunk-XSMWLK62.js";
import {
  SOURCE_FOLDER,
  stagedPath
} from "./chunk-LQI3M3YA.js";
import "./chunk-E5U53F64.js";
import "./chunk-QDOIIU64.js";
import "./chunk-YMJRZZ3Y.js";
import "./chunk-74OFKGUP.js";
import "./chunk-CHK3TH64.js";
import "./chunk-NP63Z55J.js";
import "./chunk-BJTFF4RQ.js";
import "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import "./chunk-6HSAKR7D.js";
import "./chunk-E7VT4ZCL.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/render/kustomize/build.ts
import { rm } from "node:fs/promises";
async function build(stage, tree, path, kustomize) {
  const root = { mount: { tree, folder: SOURCE_FOLDER }, path };
  const scratch = scratchFolder();
  try {
    await writeEntries(entriesOf(stage), scratch);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, stagedPath(root));
    return exitCode === 0 ? readOutput(stdout) : await explain(stderr, stage, scratch, root);
  } finally {
    rm(scratch, { recursive: true, force: true }).catch(() => void 0);
  }
}
function entriesOf({ copies, rewritten }) {
  const taken = new Set([...rewritten.keys()].map((path) => path.toLowerCase()));
  const clashes = (path) => process.platform === "linux" ? rewritten.has(path) : taken.has(path.toLowerCase());
  return [
    ...[...copies].filter(([path]) => !clashes(path)).map(([path, entry]) => ({ path, type: "file", id: entry.id, read: () => entry.read() })),
    ...[...rewritten].map(([path, text]) => ({
      path,
      type: "file",
      id: path,
      read: () => Promise.resolve(Buffer.from(text))
    }))
  ];
}
function readOutput(stdout) {
  try {
    return splitDocuments(stdout).map((text) => ({ ...readDocument(text), .../\$[${]/.test(text) && { text } }));
  } catch (error) {
    if (error instanceof CheckError) return { kind: "broken", message: error.message };
    throw error;
  }
}
export {
  build
};
