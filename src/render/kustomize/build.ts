import { rm } from "node:fs/promises";
import type { FileEntry, FileTree } from "../../git/file-tree.js";
import { writeEntries } from "../../git/write-tree.js";
import type { SecretMask } from "../../kube/redact.js";
import { CheckError } from "../../support/errors.js";
import { scratchFolder } from "../../support/scratch.js";
import type { Tool } from "../../tools/toolchain.js";
import { explainFailure } from "./explain.js";
import type { Failure } from "./failure.js";
import { type BuiltDocument, readDocument, splitDocuments } from "./output.js";
import { runKustomize } from "./run.js";
import { SOURCE_FOLDER, type Stage, stagedPath } from "./stage.js";

/** Runs kustomize on the files of a stage, and on nothing else. */
export async function build(
  stage: Stage,
  tree: FileTree,
  path: string,
  kustomize: Tool,
  secrets: SecretMask,
): Promise<BuiltDocument[] | Failure> {
  const root = { mount: { tree, folder: SOURCE_FOLDER }, path };
  const scratch = scratchFolder();
  try {
    const bytes = await writeEntries(entriesOf(stage), scratch);
    const { exitCode, stdout, stderr } = await runKustomize(kustomize, scratch, stagedPath(root), bytes);
    return exitCode === 0 ? readOutput(stdout) : await explainFailure(stderr, stage, scratch, root, secrets);
  } finally {
    // The next build need not wait for this. What is left at the end goes with the scratch root.
    rm(scratch, { recursive: true, force: true }).catch(() => undefined);
  }
}

function entriesOf({ copies, rewritten }: Stage): FileEntry[] {
  // Where the file system ignores case, a copy must not land on a rewritten file either.
  const taken = new Set([...rewritten.keys()].map((path) => path.toLowerCase()));
  const clashes = (path: string) =>
    process.platform === "linux" ? rewritten.has(path) : taken.has(path.toLowerCase());
  return [
    ...[...copies]
      .filter(([path]) => !clashes(path))
      .map(([path, entry]): FileEntry => ({ path, type: "file", id: entry.id, read: () => entry.read() })),
    ...[...rewritten].map(([path, text]): FileEntry => ({
      path,
      type: "file",
      id: path,
      read: () => Promise.resolve(Buffer.from(text)),
    })),
  ];
}

function readOutput(stdout: string): BuiltDocument[] | Failure {
  try {
    return splitDocuments(stdout).map((text) => ({ ...readDocument(text), ...(/\$[${]/.test(text) && { text }) }));
  } catch (error) {
    if (error instanceof CheckError) return { kind: "broken", message: error.message };
    throw error;
  }
}
