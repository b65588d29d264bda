import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  MIB,
  formatBytes
} from "./chunk-V45CDERN.js";
import {
  decodeText
} from "./chunk-6JI2WOAK.js";
import {
  LFS_POINTER,
  isLfsPointer
} from "./chunk-WDG2QDTR.js";
import {
  CheckError,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  compareText
} from "./chunk-KYHRI3RB.js";
import {
  textAt,
  valueAt
} from "./chunk-BVYZP7JV.js";

// src/git/file-tree.ts
import { posix } from "node:path";
function treePath(...segments) {
  if (segments.some((segment) => segment.startsWith("/"))) return void 0;
  const path = posix.join(".", ...segments).replace(/\/$/, "");
  if (path === ".." || path.startsWith("../")) return void 0;
  return path === "." ? "" : path;
}
var FileTree = class {
  entries = /* @__PURE__ */ new Map();
  folders = /* @__PURE__ */ new Map([["", { files: [], folders: [] }]]);
  constructor(entries) {
    for (const entry of entries) {
      this.entries.set(entry.path, entry);
      this.parentOf(entry.path).files.push(entry);
    }
  }
  entry(path) {
    return this.entries.get(path);
  }
  /** Every entry, in no set order. */
  all() {
    return this.entries.values();
  }
  isFile(path) {
    return this.entries.get(path)?.type === "file";
  }
  isFolder(path) {
    return this.folders.has(path);
  }
  /** The content id of a file or of a whole folder; undefined where there is neither. */
  id(path) {
    const folder = this.folders.get(path);
    if (!folder) return this.entries.get(path)?.id;
    const start = path === "" ? 0 : path.length + 1;
    return folder.id ??= digest(
      folder.files.map((file) => `${file.path.slice(start)} ${file.type} ${file.id}`).sort(),
      folder.folders.map((child) => `${child.slice(start)} ${this.id(child) ?? ""}`).sort()
    );
  }
  /** What stands directly in a folder. */
  children(path) {
    return this.folders.get(path) ?? { files: [], folders: [] };
  }
  /** Every entry below a folder, sorted by path. */
  walk(path = "") {
    const found = [];
    const pending = [path];
    for (const folder of pending) {
      const { files, folders } = this.children(folder);
      for (const file of files) found.push(file);
      for (const child of folders) pending.push(child);
    }
    return found.sort((a, b) => compareText(a.path, b.path));
  }
  async read(path) {
    const entry = this.entries.get(path);
    if (entry?.type !== "file") throw new CheckError(entry ? `is a ${entry.type}` : "does not exist", { file: path });
    return entry.read();
  }
  async readText(path) {
    return decodeText(await this.read(path));
  }
  parentOf(path) {
    const parent = path.slice(0, Math.max(0, path.lastIndexOf("/")));
    let folder = this.folders.get(parent);
    if (!folder) {
      this.folders.set(parent, folder = { files: [], folders: [] });
      this.parentOf(parent).folders.push(parent);
    }
    return folder;
  }
};

// src/sources/artifact.ts
var RenderFailure = class extends Error {
  constructor(kind, message, details = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
  kind;
  details;
};
var clusterTreeOf = ({ fleet, snapshot }) => fleet?.tree ?? snapshot.tree;

// src/sources/address.ts
function redact(text) {
  const login = /:\/\/(?:[^\s/:[]*:(?!\d*\/)\S{0,2000}|[^\s/]*)@/g;
  return text.replace(login, "://").replace(/(:\/\/[^\s?]{0,2000})\?(?!ref=[^\s&]*(?:\s|$))[^\s"]*/g, "$1");
}
function withScheme(url) {
  return url.includes("://") ? url : url.replace(/^((?:[^@/:]+@)?[^@/:]+):\/?/, "ssh://$1/");
}
function repositoryName(url) {
  const name = hostAndPath(url);
  return name === url && !url.includes("/") ? url : name.toLowerCase();
}
function hostAndPath(url) {
  const parts = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?(\/.*)?$/i.exec(withScheme(url.trim()));
  if (!parts) return url;
  const [, host = "", path = ""] = parts;
  const site = host.replace(/^(?:ssh|altssh|www)\./i, "");
  const folders = path.split("/").filter((part, index) => part && part !== "_git" && !(index === 1 && /^(?:v3|scm)$/.test(part)));
  return [site, ...folders].join("/").replace(/\.git$/, "");
}

// src/sources/failure.ts
var MAP_TO_FOLDER = "map the source to a local folder under `sources` in .prunecheck.yaml";
var broken = (message) => new RenderFailure("broken", redact(message));
var unreachable = (message, remedy = MAP_TO_FOLDER) => new RenderFailure("unreachable", redact(message), { remedy });
var fault = (message, remedy = MAP_TO_FOLDER) => new RenderFailure("unreachable", redact(message), { remedy, fault: true });
async function describing(subject, identity, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof RenderFailure)) throw error;
    const details = { ...error.details, identity: [identity, error.details.identity] };
    throw new RenderFailure(error.kind, `${redact(subject)}: ${error.message}`, details);
  }
}
function withoutMapping(error) {
  if (!(error instanceof RenderFailure)) throw error;
  const remedy = error.details.remedy?.replace(MAP_TO_FOLDER, "keep a copy of it in the repository");
  throw new RenderFailure(error.kind, error.message, { ...error.details, remedy });
}
var undefinedSource = () => unreachable("nothing that was rendered defines it", `add it under \`existing\`, or ${MAP_TO_FOLDER}`);
function asUnreachable(error) {
  throw error instanceof RenderFailure && error.kind === "broken" ? unreachable(error.message) : error;
}

// src/sources/limits.ts
var MAX_DOWNLOAD_BYTES = 128 * MIB;
var MAX_ARCHIVE_BYTES = 128 * MIB;
var MAX_ARCHIVE_ENTRIES = 1e5;
var MAX_PATH_LENGTH = 4096;
var MAX_CHECKOUT_BYTES = 256 * MIB;
var MAX_CACHE_BYTES = 2048 * MIB;
var MAX_TAG_PAGES = 200;
var MAX_PARALLEL_DOWNLOADS = 8;
var MAX_DOWNLOAD_MS = 18e4;
var MAX_SOURCES_PER_ARTIFACT = 200;
var MAX_ASSEMBLED_FILES = 5e5;
var MAX_GLOB_ALTERNATIVES = 100;
var MAX_IMAGE_QUESTIONS = 100;
var MAX_IMAGE_ANSWER_MS = 4e3;

// src/sources/archive.ts
import { hash } from "node:crypto";
import { promisify } from "node:util";

// src/sources/assembly.ts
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

// src/sources/archive.ts
var FILE_TYPES = /* @__PURE__ */ new Set(["File", "OldFile", "ContiguousFile"]);
async function readArchive(bytes) {
  if (isLfsPointer(bytes)) throw refusal(LFS_POINTER);
  const [{ Parser }, tar] = await Promise.all([import("./parse-2SRPRV6P.js"), expand(bytes)]);
  if (tar[0] === 31 && tar[1] === 139) throw refusal("is compressed twice");
  const files = /* @__PURE__ */ new Map();
  let count = 0;
  await new Promise((resolve, reject) => {
    const parser = new Parser({ strict: true, brotli: false, zstd: false });
    parser.on("error", (error) => reject(refusal(`is damaged: ${messageOf(error)}`)));
    parser.on("end", resolve);
    parser.on("entry", (entry) => {
      const fault2 = ++count > MAX_ARCHIVE_ENTRIES ? refusal(`has over ${MAX_ARCHIVE_ENTRIES} entries`) : faultOf(entry);
      const path = treePath(entry.path);
      const chunks = [];
      if (fault2) reject(fault2);
      else if (path && FILE_TYPES.has(entry.type)) {
        entry.on("end", () => files.set(path, memoryFile(path, Buffer.concat(chunks))));
      }
      if (!fault2) entry.on("data", (chunk) => chunks.push(chunk));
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
async function isCutShort(bytes) {
  if (bytes.length === 0) return true;
  return gunzip(bytes).then(
    () => false,
    (error) => textAt(error, "code") === "Z_BUF_ERROR"
  );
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
async function gunzip(bytes) {
  const zlib = await import("node:zlib");
  return promisify(zlib.gunzip)(bytes, { maxOutputLength: MAX_ARCHIVE_BYTES });
}
async function expand(bytes) {
  try {
    return await gunzip(bytes);
  } catch (error) {
    if (error instanceof RangeError) throw refusal(`expands to more than ${formatBytes(MAX_ARCHIVE_BYTES)}`);
    throw refusal(`is damaged: ${messageOf(error)}`);
  }
}
var refusal = (fault2) => new RenderFailure("broken", `the archive ${fault2}`);

// node_modules/yocto-queue/index.js
var Node = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run = async (function_, resolve, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run.bind(void 0, function_, resolve, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
    enqueue(function_, resolve, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

export {
  treePath,
  FileTree,
  RenderFailure,
  clusterTreeOf,
  pLimit,
  redact,
  withScheme,
  repositoryName,
  hostAndPath,
  MAP_TO_FOLDER,
  broken,
  unreachable,
  fault,
  describing,
  withoutMapping,
  undefinedSource,
  asUnreachable,
  MAX_DOWNLOAD_BYTES,
  MAX_CHECKOUT_BYTES,
  MAX_CACHE_BYTES,
  MAX_TAG_PAGES,
  MAX_PARALLEL_DOWNLOADS,
  MAX_DOWNLOAD_MS,
  MAX_SOURCES_PER_ARTIFACT,
  MAX_GLOB_ALTERNATIVES,
  MAX_IMAGE_QUESTIONS,
  MAX_IMAGE_ANSWER_MS,
  foreign,
  joinPath,
  below,
  subtree,
  allParts,
  Assembly,
  readArchive,
  readChartArchive,
  isCutShort,
  memoryFile
};
