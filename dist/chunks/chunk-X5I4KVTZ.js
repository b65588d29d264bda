import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  SOURCE_FOLDER,
  artifactPath,
  kustomizationFilesIn
} from "./chunk-LQI3M3YA.js";
import {
  MAX_MESSAGE_LENGTH,
  MAX_PARSED_FILE_BYTES
} from "./chunk-E5U53F64.js";
import {
  treePath
} from "./chunk-74OFKGUP.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  parseYamlDocuments
} from "./chunk-NP63Z55J.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  decodeText
} from "./chunk-NZJVUTMA.js";

// src/git/write-tree.ts
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
var READS_AT_ONCE = 64;
async function writeEntries(entries, folder) {
  const root = resolve(folder);
  const files = Array.from(entries).filter((entry) => entry.type === "file");
  const folders = /* @__PURE__ */ new Set();
  const write = async (entry) => {
    const target = join(root, entry.path);
    if (!target.startsWith(root + sep)) throw new CheckError("points outside the snapshot", { file: entry.path });
    const content = await entry.read();
    try {
      if (!folders.has(dirname(target))) mkdirSync(dirname(target), { recursive: true });
      folders.add(dirname(target));
      writeFileSync(target, content);
    } catch (error) {
      throw new CheckError(`cannot be copied to a scratch folder: ${messageOf(error)}`, { file: entry.path });
    }
  };
  for (let start = 0; start < files.length; start += READS_AT_ONCE) {
    const results = await Promise.allSettled(files.slice(start, start + READS_AT_ONCE).map(write));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }
}

// src/render/kustomize/redact.ts
var HIDDEN = "***";
var SHORTEST_VALUE = 4;
var MENTIONS_SECRET = /kind\W{1,8}Secret(Generator)?\b|secretGenerator|stringData/;
var NAMING_FIELD = /^(apiVersion|kind|name|namespace|type|op|path|behavior|resources|components|files|envs)$/;
function secretValues(text, { wholly }) {
  const documents = wholly ? [text] : text.split(/^---/m).filter((document) => MENTIONS_SECRET.test(document));
  return documents.flatMap((document) => document.split(/\r?\n|\\n|[,{}[\]]/)).flatMap((piece) => {
    const [, key = "", value = piece] = /^[\s"'\\-]*([\w./-]+)["'\\]*\s*[:=](.*)$/s.exec(piece) ?? [];
    const bare = value.replace(/^[\s"'\\&*!-]+/, "").replace(/(?<![\s"'\\])[\s"'\\]+$/, "");
    const harmless = !wholly && (NAMING_FIELD.test(key) || /^\.\.?\/|\.ya?ml$/.test(bare));
    return harmless || bare.length < SHORTEST_VALUE ? [] : [bare];
  });
}
function redact(message, values) {
  if (values.length === 0) return message.replace(/\[patch: .*/s, "\u2026");
  const withoutDumps = message.replace(/(\[patch: |\bmap\[|map\[string\]|\{|\[\d+ \d+ |-- ?\n|\n(?! {2}line \d+:)).*/s, "\u2026").replace(/`[^`]*`/g, HIDDEN);
  return values.filter((value) => withoutDumps.includes(value)).sort((a, b) => b.length - a.length).reduce((text, value) => text.replaceAll(value, HIDDEN), withoutDumps);
}

// src/render/kustomize/explain.ts
async function explain(stderr, stage, scratch, root) {
  const said = errorIn(stderr);
  const message = withoutScratch(redact(innermost(said), await secretValuesOn(stage)), scratch);
  const unknown = holdsUnknown(said);
  return {
    kind: unknown ? "unreachable" : "broken",
    message: `kustomize build: ${message.slice(0, MAX_MESSAGE_LENGTH)}`,
    location: await locate(said, stage, scratch, root),
    ...unknown && { remedy: 'add the ConfigMap or Secret that holds the unknown value to "existing"' }
  };
}
function errorIn(stderr) {
  const start = Math.max(0, stderr.search(/^(Error|panic): /m));
  return (stderr.slice(start).split(/\n+(?:goroutine |\[signal )/)[0] ?? "").replace(/^Error: /, "").trim();
}
var innermost = (said) => said.replace(/^.*recursed (?:accumulation of|merging from) path /s, "in ").replace(/: must build at directory: .*/s, "");
async function secretValuesOn({ copies, rewritten, secretFiles }) {
  const copied = [...copies].map(async ([path, entry]) => [path, decodeText(await entry.read())]);
  const texts = [...await Promise.all(copied), ...rewritten];
  return texts.flatMap(([path, text]) => secretValues(text, { wholly: secretFiles.has(path) }));
}
function withoutScratch(message, scratch) {
  const [first = "", ...rest] = message.split(`${scratch}/`);
  const staged = new RegExp(`^${SOURCE_FOLDER}/?([^\\s'":]*)`);
  return first + rest.map((part) => part.replace(staged, (_, path) => artifactPath(path))).join("");
}
async function locate(said, stage, scratch, root) {
  const { tree } = root.mount;
  const folders = said.split(`path '${scratch}/${SOURCE_FOLDER}/`).slice(1);
  const folder = folders.at(-1)?.split("'")[0] ?? root.path;
  const entry = [...said.matchAll(/(?:from|path) ['"](\.\.?\/[^'"]+)['"]/g)].at(-1)?.[1];
  const named = entry === void 0 ? void 0 : treePath(folder, entry);
  if (named === void 0 || !tree.isFile(named) || !stage.probes.has(named)) {
    const [file] = kustomizationFilesIn(tree, folder);
    return file === void 0 ? void 0 : { file };
  }
  return { file: named, line: lineOfSyntaxError(await tree.readText(named)) };
}
function lineOfSyntaxError(text) {
  try {
    if (text.length <= MAX_PARSED_FILE_BYTES) parseYamlDocuments(text, "");
    return void 0;
  } catch (error) {
    return error instanceof CheckError ? error.location?.line : void 0;
  }
}

// src/render/kustomize/run.ts
function runKustomize(kustomize, scratch, folder) {
  return kustomize.run(["build", "--load-restrictor", "LoadRestrictionsNone", `./${folder}`], {
    cwd: scratch,
    // No remote entry is left for kustomize to clone, and git would refuse if one were.
    env: { GIT_ALLOW_PROTOCOL: "none" }
  });
}

export {
  writeEntries,
  secretValues,
  redact,
  explain,
  errorIn,
  runKustomize
};
