import { isScalar, visit } from "yaml";
import { treePath } from "../../git/file-tree.js";
import { holdsUnknown } from "../../kube/placeholder.js";
import type { SecretMask } from "../../kube/redact.js";
import { secretValuesIn } from "../../kube/secret-text.js";
import { parseYamlDocuments } from "../../kube/yaml.js";
import { CheckError, type SourceLocation } from "../../support/errors.js";
import { decodeText } from "../../support/text.js";
import { withoutSecrets } from "./dumps.js";
import { artifactPath, type Failure } from "./failure.js";
import { MAX_MESSAGE_LENGTH, MAX_PARSED_FILE_BYTES } from "./limits.js";
import { kustomizationFilesIn } from "./probe.js";
import { type Place, SOURCE_FOLDER, type Stage } from "./stage.js";

/** Turns what a failed kustomize printed into a failure that speaks of the user's files and of no Secret's content. */
export async function explainFailure(
  stderr: string,
  stage: Stage,
  scratch: string,
  root: Place,
  secrets: SecretMask,
): Promise<Failure> {
  const said = errorIn(stderr);
  const message = await withoutSecrets(withoutScratch(innermost(said), scratch), await secretValuesOn(stage), secrets);
  const unknown = holdsUnknown(said);
  return {
    kind: unknown ? "unreachable" : "broken",
    message: `kustomize build: ${message.slice(0, MAX_MESSAGE_LENGTH)}`,
    location: (await locateRepeatedKey(said, stage, root)) ?? (await locate(said, stage, scratch, root)),
    ...(unknown && { remedy: 'add the ConfigMap or Secret that holds the unknown value to "existing"' }),
  };
}

/** Leaves out the warnings before the error and the stack after a panic. */
export function errorIn(stderr: string): string {
  const start = Math.max(0, stderr.search(/^(Error|panic): /m));
  return (stderr.slice(start).split(/\n+(?:goroutine |\[signal )/)[0] ?? "").replace(/^Error: /, "").trim();
}

/** kustomize tries each entry as a file and as a folder, and reports the wrong guesses along with the fault. */
const innermost = (said: string) =>
  said
    .replace(/^.*recursed (?:accumulation of|merging from) path /s, "in ")
    .replace(/: must build at directory: .*/s, "");

async function secretValuesOn({ copies, rewritten, secretFiles }: Stage): Promise<string[]> {
  const copied = [...copies].map(async ([path, entry]) => [path, decodeText(await entry.read())] as const);
  const texts = [...(await Promise.all(copied)), ...rewritten];
  return texts.flatMap(([path, text]) => secretValuesIn(text, { wholly: secretFiles.has(path) }));
}

function withoutScratch(message: string, scratch: string): string {
  const [first = "", ...rest] = message.split(`${scratch}/`);
  const staged = new RegExp(`^${SOURCE_FOLDER}/?([^\\s'":]*)`);
  return first + rest.map((part) => part.replace(staged, (_, path: string) => artifactPath(path))).join("");
}

/** The innermost file that the message names, since kustomize wraps errors from the outside in. */
async function locate(said: string, stage: Stage, scratch: string, root: Place): Promise<SourceLocation | undefined> {
  const { tree } = root.mount;
  const folders = said.split(`path '${scratch}/${SOURCE_FOLDER}/`).slice(1);
  const folder = folders.at(-1)?.split("'")[0] ?? root.path;
  const entry = [...said.matchAll(/(?:from|path) ['"](\.\.?\/[^'"]+)['"]/g)].at(-1)?.[1];
  const named = entry === undefined ? undefined : treePath(folder, entry);
  if (named === undefined || !tree.isFile(named) || !stage.probes.has(named)) {
    const [file] = kustomizationFilesIn(tree, folder);
    return file === undefined ? undefined : { file };
  }
  // kustomize counts lines from the start of the document, not of the file.
  return { file: named, line: lineOfSyntaxError(await tree.readText(named)) };
}

/** kustomize finds a repeated key only when it prints the object, and then names no file. */
async function locateRepeatedKey(
  said: string,
  { probes }: Stage,
  { mount: { tree } }: Place,
): Promise<SourceLocation | undefined> {
  const key = /mapping key "(.*)" already defined/.exec(said)?.[1];
  if (key === undefined) return undefined;
  for (const file of [...probes.keys()].filter((path) => tree.isFile(path)).sort()) {
    const text = await tree.readText(file);
    const line = text.length <= MAX_PARSED_FILE_BYTES && text.includes(key) ? lineOfRepeatedKey(text, key) : undefined;
    if (line !== undefined) return { file, line };
  }
  return undefined;
}

function lineOfRepeatedKey(text: string, key: string): number | undefined {
  const lines: number[] = [];
  for (const { node, lineAt } of lineOfSyntaxError(text) ? [] : parseYamlDocuments(text, "")) {
    visit(node, {
      Map(_, { items }) {
        const [, repeat] = items
          .map((pair) => pair.key)
          .filter(isScalar)
          .filter(({ source }) => source === key);
        if (repeat?.range) lines.push(lineAt(repeat.range[0]));
      },
    });
  }
  return lines[0];
}

function lineOfSyntaxError(text: string): number | undefined {
  try {
    if (text.length <= MAX_PARSED_FILE_BYTES) parseYamlDocuments(text, "");
    return undefined;
  } catch (error) {
    return error instanceof CheckError ? error.location?.line : undefined;
  }
}
