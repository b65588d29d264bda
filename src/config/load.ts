import { readFile } from "node:fs/promises";
import type { FileTree } from "../git/file-tree.js";
import { CheckError, messageOf } from "../support/errors.js";
import { decodeText } from "../support/text.js";
import { readDocument } from "./document.js";
import { MAX_CONFIG_BYTES } from "./limits.js";
import type { Config } from "./schema.js";

export const CONFIG_FILE = ".prunecheck.yaml";

export interface LoadedConfig {
  config: Config;
  file: string;
  /** The line of a key or list item, or else of the nearest one around it. */
  lineOf(...path: (string | number)[]): number;
}

/** What the schema makes of an empty file, spelt out so that a run without one never loads zod. */
export const NO_CONFIG: LoadedConfig = {
  config: {
    variants: [],
    sources: {},
    existing: [],
    upgradeFrom: [],
    protect: [],
    holdsData: [],
    diff: { skipKinds: [], skipFields: [] },
    expect: [],
    rules: {},
    ignore: [],
  },
  file: CONFIG_FILE,
  lineOf: () => 1,
};

/** Undefined when the tree has no configuration file. With `skipInvalid`, a wrong key or entry is left out. */
export async function loadConfig(
  source: { tree: FileTree } | { path: string },
  ruleIds: readonly string[],
  { skipInvalid = false } = {},
): Promise<LoadedConfig | undefined> {
  const file = "path" in source ? source.path : CONFIG_FILE;
  const bytes = await ("path" in source ? readNamed(file) : readFromTree(source.tree));
  if (!bytes) return undefined;
  if (bytes.length > MAX_CONFIG_BYTES) throw new CheckError(`is larger than ${MAX_CONFIG_BYTES} bytes`, { file });
  const text = decodeText(bytes);
  if (text.includes("\0")) throw new CheckError("is not text; save it as UTF-8", { file });
  const document = readDocument(text, file);
  const { validate, validPart } = await import("./validate.js");
  const config = skipInvalid ? validPart(document, ruleIds) : validate(document, file, ruleIds);
  return { config, file, lineOf: document.lineOf };
}

async function readNamed(file: string): Promise<Buffer> {
  try {
    return await readFile(file);
  } catch (error) {
    throw new CheckError(`cannot read the configuration: ${messageOf(error)}`, { file });
  }
}

async function readFromTree(tree: FileTree): Promise<Buffer | undefined> {
  if (tree.entry(CONFIG_FILE)) return tree.read(CONFIG_FILE);
  const misnamed = tree.children("").files.find(({ path }) => /^\.prunecheck\.ya?ml$/i.test(path));
  if (misnamed)
    throw new CheckError(`is not read under this name; rename it to ${CONFIG_FILE}`, { file: misnamed.path });
  return undefined;
}
