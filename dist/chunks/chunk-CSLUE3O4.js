import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  redact
} from "./chunk-VJHXH6A3.js";
import {
  RenderFailure
} from "./chunk-YMJRZZ3Y.js";
import {
  MIB,
  formatBytes
} from "./chunk-TXLP3H3E.js";
import {
  FileTree,
  treePath
} from "./chunk-74OFKGUP.js";
import {
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  messageOf
} from "./chunk-BYAKE7AR.js";

// src/render/sources/failure.ts
var MAP_TO_FOLDER = "map the source to a local folder under `sources` in .prunecheck.yaml";
var broken = (message) => new RenderFailure("broken", redact(message));
var unreachable = (message, remedy = MAP_TO_FOLDER) => new RenderFailure("unreachable", redact(message), { remedy });
async function describing(subject, identity, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const details = { ...error.details, identity: [identity, error.details.identity] };
    throw new RenderFailure(error.kind, `${redact(subject)}: ${error.message}`, details);
  }
}
var undefinedSource = () => unreachable("nothing that was rendered defines it", `add it under \`existing\`, or ${MAP_TO_FOLDER}`);
function asUnreachable(error) {
  throw error instanceof RenderFailure && error.kind === "broken" ? unreachable(error.message) : error;
}

// src/render/sources/limits.ts
var MAX_DOWNLOAD_BYTES = 128 * MIB;
var MAX_ARCHIVE_BYTES = 128 * MIB;
var MAX_ARCHIVE_ENTRIES = 1e5;
var MAX_PATH_LENGTH = 4096;
var MAX_CHECKOUT_BYTES = 256 * MIB;
var MAX_CACHE_BYTES = 2048 * MIB;
var MAX_ATTEMPTS = 3;
var FIRST_RETRY_MS = 200;
var MAX_REDIRECTS = 10;
var MAX_TAG_PAGES = 200;
var MAX_PARALLEL_DOWNLOADS = 8;
var MAX_SILENCE_MS = 2e4;
var MAX_DOWNLOAD_MS = 18e4;
var MAX_SOURCES_PER_ARTIFACT = 200;
var MAX_ASSEMBLED_FILES = 5e5;
var MAX_GLOB_ALTERNATIVES = 100;

// src/render/sources/assembly.ts
var foreign = (tree) => ({ tree, repositoryPath: () => void 0 });
var joinPath = (...parts) => parts.filter((part) => part !== "").join("/");
var below = (folder, path) => folder === "" ? path : path.slice(folder.length + 1);
function movedTo(path, entry) {
  return { path, type: entry.type, id: entry.id, read: () => entry.read() };
}
function subtree(tree, folder) {
  if (folder === "") return tree;
  return new FileTree(tree.walk(folder).map((entry) => movedTo(below(folder, entry.path), entry)));
}
async function allParts(parts) {
  const settled = await Promise.allSettled(parts.map(({ artifact }) => artifact));
  const artifacts = settled.flatMap((result) => result.status === "fulfilled" ? [result.value] : []);
  const failure = settled.find((result) => result.status === "rejected")?.reason;
  if (artifacts.length === parts.length) return artifacts;
  if (!(failure instanceof RenderFailure)) throw failure;
  const identity = settled.map(
    (result, index) => result.status === "fulfilled" ? parts[index]?.paths.map((path) => result.value.tree.id(path)) : valueAt(result.reason, "details", "identity")
  );
  throw new RenderFailure(failure.kind, failure.message, { ...failure.details, identity });
}
var Assembly = class {
  files = /* @__PURE__ */ new Map();
  folders = /* @__PURE__ */ new Set([""]);
  added = 0;
  entry(path) {
    return this.files.get(path)?.entry;
  }
  isFolder(path) {
    return this.folders.has(path);
  }
  /** `origin` is the file's path in the repository under check. */
  add(path, entry, origin) {
    if (++this.added > MAX_ASSEMBLED_FILES) throw unreachable(`it copies more than ${MAX_ASSEMBLED_FILES} files`);
    this.files.set(path, { entry: movedTo(path, entry), origin });
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1))
      this.folders.add(path.slice(0, end));
  }
  /** Copies a file or a whole folder, and tells whether there was one. */
  copy(source, from, to) {
    const file = source.tree.entry(from);
    const entries = file ? [file] : source.tree.walk(from);
    for (const entry of entries)
      this.add(joinPath(to, below(from, entry.path)), entry, source.repositoryPath(entry.path));
    return file !== void 0 || source.tree.isFolder(from);
  }
  finish() {
    const tree = new FileTree(Array.from(this.files.values(), ({ entry }) => entry));
    const folderOrigin = (folder) => {
      for (const { path } of [...tree.children(folder).files, ...tree.walk(folder)]) {
        const origin = this.files.get(path)?.origin;
        const rest = below(folder, path);
        if (origin !== void 0 && `/${origin}`.endsWith(`/${rest}`)) return origin.slice(0, -rest.length - 1);
      }
      return void 0;
    };
    return {
      tree,
      repositoryPath: (path) => tree.isFolder(path) ? folderOrigin(path) : this.files.get(path)?.origin
    };
  }
};

// src/render/sources/archive.ts
import { hash } from "node:crypto";
import { promisify } from "node:util";
var FILE_TYPES = /* @__PURE__ */ new Set(["File", "OldFile", "ContiguousFile"]);
async function readArchive(bytes) {
  const [{ Parser }, tar] = await Promise.all([import("./parse-7DMZYQOO.js"), expand(bytes)]);
  if (tar[0] === 31 && tar[1] === 139) throw refusal("is compressed twice");
  const files = /* @__PURE__ */ new Map();
  let count = 0;
  await new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on("error", (error) => reject(refusal(`is damaged: ${messageOf(error)}`)));
    parser.on("end", resolve);
    parser.on("entry", (entry) => {
      const fault = ++count > MAX_ARCHIVE_ENTRIES ? refusal(`has over ${MAX_ARCHIVE_ENTRIES} entries`) : faultOf(entry);
      const path = treePath(entry.path);
      const chunks = [];
      if (fault) reject(fault);
      else if (path && FILE_TYPES.has(entry.type)) {
        entry.on("end", () => files.set(path, memoryFile(path, Buffer.concat(chunks))));
      }
      if (!fault) entry.on("data", (chunk) => chunks.push(chunk));
    });
    parser.end(tar);
  });
  const tree = new FileTree(files.values());
  const clash = [...files.keys()].find((path) => tree.isFolder(path));
  if (clash !== void 0) throw refusal(`holds ${JSON.stringify(clash)} as both a file and a folder`);
  return tree;
}
async function readChartArchive(bytes) {
  const tree = await readArchive(bytes);
  const folder = tree.children("").folders.find((name) => tree.isFile(`${name}/Chart.yaml`));
  if (folder === void 0) throw refusal("holds no Chart.yaml");
  return subtree(tree, folder);
}
function memoryFile(path, content) {
  return { path, type: "file", id: hash("sha256", content), read: () => Promise.resolve(content) };
}
function faultOf({ path, type }) {
  const name = JSON.stringify(path.slice(0, 200));
  if (/^(?:[/\\]|[a-z]:[/\\])/i.test(path) || path.split(/[/\\]/).includes("..")) {
    return refusal(`holds ${name}, which is outside its folder`);
  }
  if (path.length > MAX_PATH_LENGTH) return refusal(`holds ${name}, whose path is too long`);
  if (FILE_TYPES.has(type) || type === "Directory") return void 0;
  return unreachable(`the archive holds ${name}, which is a link or a special file`, "pack the archive without links");
}
async function expand(bytes) {
  const { gunzip } = await import("node:zlib");
  try {
    return await promisify(gunzip)(bytes, { maxOutputLength: MAX_ARCHIVE_BYTES });
  } catch (error) {
    if (error instanceof RangeError) throw refusal(`expands to more than ${formatBytes(MAX_ARCHIVE_BYTES)}`);
    throw refusal(`is damaged: ${messageOf(error)}`);
  }
}
var refusal = (fault) => new RenderFailure("broken", `the archive ${fault}`);

export {
  MAP_TO_FOLDER,
  broken,
  unreachable,
  describing,
  undefinedSource,
  asUnreachable,
  MAX_DOWNLOAD_BYTES,
  MAX_CHECKOUT_BYTES,
  MAX_CACHE_BYTES,
  MAX_ATTEMPTS,
  FIRST_RETRY_MS,
  MAX_REDIRECTS,
  MAX_TAG_PAGES,
  MAX_PARALLEL_DOWNLOADS,
  MAX_SILENCE_MS,
  MAX_DOWNLOAD_MS,
  MAX_SOURCES_PER_ARTIFACT,
  MAX_GLOB_ALTERNATIVES,
  foreign,
  joinPath,
  below,
  subtree,
  allParts,
  Assembly,
  readArchive,
  readChartArchive,
  memoryFile
};
