import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runProcess,
  startProcess,
  stopProcess
} from "./chunk-V6GYMWWZ.js";
import {
  FileTree,
  treePath
} from "./chunk-WK6FYGZ5.js";
import {
  MAX_ERROR_OUTPUT_BYTES,
  MIB,
  formatBytes
} from "./chunk-TXLP3H3E.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import {
  require_parse
} from "./chunk-DV4EAZU4.js";
import {
  valueAt
} from "./chunk-XHGJUXA6.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/render/contract.ts
var RenderFailure = class extends Error {
  constructor(kind, message, details = {}) {
    super(message);
    this.kind = kind;
    this.details = details;
  }
  kind;
  details;
};

// src/render/sources/address.ts
function redact(text) {
  const login = /:\/\/(?:[^\s/:[]*:(?!\d*\/)\S{0,2000}|[^\s/]*)@/g;
  return text.replace(login, "://").replace(/(:\/\/[^\s?]{0,2000})\?(?!ref=[^\s&]*(?:\s|$))[^\s"]*/g, "$1");
}
function withScheme(url) {
  return url.includes("://") ? url : url.replace(/^((?:[^@/:]+@)?[^@/:]+):\/?/, "ssh://$1/");
}
function repositoryName(url) {
  const parts = /^[a-z+]+:\/\/(?:[^/]*@)?([^/:]+)(?::\d*)?(\/.*)?$/i.exec(withScheme(url.trim()));
  if (!parts) return url;
  const [, host = "", path = ""] = parts;
  const site = host.replace(/^(?:ssh|altssh|www)\./i, "");
  const folders = path.split("/").filter((part, index) => part && part !== "_git" && !(index === 1 && /^(?:v3|scm)$/.test(part)));
  return [site, ...folders].join("/").replace(/\.git$/, "").toLowerCase();
}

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
function withoutMapping(error) {
  if (!(error instanceof RenderFailure)) throw error;
  const remedy = error.details.remedy?.replace(MAP_TO_FOLDER, "keep a copy of it in the repository");
  throw new RenderFailure(error.kind, error.message, { ...error.details, remedy });
}
var undefinedSource = () => unreachable("nothing that was rendered defines it", `add it under \`existing\`, or ${MAP_TO_FOLDER}`);
function asUnreachable(error) {
  throw error instanceof RenderFailure && error.kind === "broken" ? unreachable(error.message) : error;
}

// src/render/sources/archive.ts
import { hash } from "node:crypto";
import { promisify } from "node:util";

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

// src/render/sources/version-range.ts
var import_parse = __toESM(require_parse(), 1);
var BOUND = /^(!=|>=|=>|<=|=<|~>|[=<>~^]|)v?([\dx*]+)(?:\.([\dx*]+))?(?:\.([\dx*]+))?(-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;
var isVersion = (text) => (0, import_parse.default)(text) !== null;
function newestMatch(items, range, versionOf) {
  const exact = items.find((item) => versionOf(item) === range);
  if (exact !== void 0) return exact;
  const inRange = rangeMatcher(range);
  let best;
  for (const item of items) {
    const version = (0, import_parse.default)(versionOf(item));
    if (version && inRange(version) && (!best || version.compare(best.version) > 0)) best = { item, version };
  }
  return best?.item;
}
function rangeMatcher(range) {
  const alternatives = (range || "*").split("||").map(
    (alternative) => alternative.replace(/\s+/g, " ").replace(/(?<![^ ,])([^ ,]+) - /g, ">=$1 <=").replace(/([=<>~^]) /g, "$1").trim().split(/ ?, ?| /).map((text) => parseBound(text, range))
  );
  return (version) => alternatives.some(
    (bounds) => (version.prerelease.length === 0 || bounds.some((bound) => bound.version.prerelease.length > 0)) && bounds.every((bound) => holds(bound, version))
  );
}
function parseBound(text, range) {
  const [matched, operator = "", major, minor, patch, prerelease = ""] = BOUND.exec(text) ?? [];
  const parts = [major, minor, patch];
  const open = parts.findIndex((part) => part === void 0 || /^[x*]$/i.test(part));
  const given = open === -1 ? 3 : open;
  const version = (0, import_parse.default)(parts.map((part, index) => index < given ? Number(part) : 0).join(".") + prerelease);
  if (!matched || !version) throw broken(`"${range}" is not a version range`);
  return { operator, version, given };
}
function holds({ operator, version: bound, given }, version) {
  const order = version.compare(bound);
  const agrees = (count) => ["major", "minor", "patch"].slice(0, count).every((part) => version[part] === bound[part]);
  const equal = given === 3 ? order === 0 : agrees(given);
  switch (operator) {
    case "!=":
      return !equal;
    case ">":
      return order > 0 && (given === 0 || !equal);
    case "<":
      return order < 0;
    case ">=":
    case "=>":
      return order >= 0;
    case "<=":
    case "=<":
      return order <= 0 || equal;
    case "~":
    case "~>":
      return order >= 0 && (given === 3 && bound.version.startsWith("0.0.0") || agrees(Math.min(given, 2)));
    case "^":
      return order >= 0 && agrees(Math.min(given || 3, bound.major > 0 ? 1 : bound.minor > 0 ? 2 : 3));
    default:
      return order >= 0 && equal;
  }
}

// src/git/command.ts
var PINS_A_REPOSITORY = /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|SHALLOW_FILE)$/;
var Git = class {
  constructor(cwd, offline) {
    this.cwd = cwd;
    this.offline = offline;
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PINS_A_REPOSITORY.test(name))),
      GIT_OPTIONAL_LOCKS: "0",
      GIT_TERMINAL_PROMPT: "0",
      LC_ALL: "C",
      // A partial clone would otherwise fetch missing objects by itself.
      ...offline && { GIT_ALLOW_PROTOCOL: "none" }
    };
  }
  cwd;
  offline;
  env;
  run(args, options) {
    return runProcess("git", args, { cwd: this.cwd, env: this.env, stopSignal: "SIGTERM", ...options });
  }
  async output(args, options) {
    const { exitCode, stdout, stderr } = await this.run(args, options);
    if (exitCode !== 0) throw new CheckError(`git ${args[0] ?? ""} failed: ${gitMessage(stderr)}`);
    return stdout.toString();
  }
  async lines(args, options) {
    return (await this.output(args, options)).split("\n").filter(Boolean);
  }
  /** For questions that git answers with "no" by failing. */
  async answer(args) {
    const { exitCode, stdout } = await this.run(args);
    return exitCode === 0 ? stdout.toString().trim() : void 0;
  }
};
function gitMessage(stderr) {
  return withoutCredentials(stderr.replace(/^(fatal|error): /gm, "").trim());
}
function withoutCredentials(text) {
  return text.replace(/(https?:\/\/)[^/\s]*@/gi, "$1");
}

// src/git/blob-reader.ts
import { Socket } from "node:net";

// src/git/entries.ts
import { createHash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";

// src/git/limits.ts
var MAX_FILE_BYTES = 64 * MIB;
var MAX_FILES = 5e5;
var DEEPEN_STEPS = [50, 500, 5e3];
var LIST_REMOTE_TIMEOUT_MS = 6e4;

// src/git/entries.ts
function blobId(content, algorithm) {
  return createHash(algorithm).update(`blob ${content.length}\0`).update(content).digest("hex");
}
function tooLarge(file) {
  return new CheckError(`is larger than ${formatBytes(MAX_FILE_BYTES)}, the limit for one file`, { file });
}
function checkFileCount(count, label) {
  if (count > MAX_FILES) throw new CheckError(`${label} has more than ${MAX_FILES} files`);
}
function submoduleEntry(path, id) {
  return unreadableEntry(path, "submodule", id, new CheckError("is a submodule", { file: path }));
}
function unreadableEntry(path, type, id, error) {
  return { path, type, id, read: () => Promise.reject(error) };
}
function diskEntry(root, path, stats, algorithm) {
  if (!stats.isFile() && !stats.isSymbolicLink()) return void 0;
  const type = stats.isFile() ? "file" : "symlink";
  if (stats.size > MAX_FILE_BYTES) return { entry: unreadableEntry(path, type, `large-${stats.size}`, tooLarge(path)) };
  const load = () => {
    try {
      return type === "file" ? readFileSync(join(root, path)) : readlinkSync(join(root, path), "buffer");
    } catch (error) {
      return new CheckError(`cannot be read: ${messageOf(error)}`, { file: path });
    }
  };
  const content = load();
  if (content instanceof CheckError) return { entry: unreadableEntry(path, type, "unreadable", content) };
  const id = blobId(content, algorithm);
  const read = () => {
    const current = load();
    if (current instanceof CheckError) return Promise.reject(current);
    if (blobId(current, algorithm) === id) return Promise.resolve(current);
    return Promise.reject(new CheckError("changed while it was being checked; run again", { file: path }));
  };
  return { entry: { path, type, id, read }, content };
}

// src/git/blob-reader.ts
var NEWLINE = 10;
var BlobReader = class {
  constructor(git) {
    this.git = git;
  }
  git;
  child;
  requests = [];
  sent = 0;
  answered = 0;
  header = "";
  /** The answer under way, with the newline that ends it. */
  body;
  /** `path` serves error messages only. */
  read(id, path) {
    return new Promise((resolve, reject) => {
      if (this.sent === this.requests.length) process.nextTick(() => this.send());
      this.requests.push({ id, path, resolve, reject });
    });
  }
  /** Reads under way still finish, and a later read starts git again. */
  close() {
    if (this.answered === this.requests.length) this.stop();
  }
  send() {
    const unsent = this.requests.slice(this.sent);
    if (unsent.length === 0) return;
    this.sent = this.requests.length;
    this.child ??= this.start();
    this.keepUsAlive(true);
    this.child.stdin.write(unsent.map(({ id }) => `${id}
`).join(""));
  }
  start() {
    const child = startProcess("git", ["cat-file", "--batch"], this.git);
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (text) => stderr = (stderr + text).slice(-MAX_ERROR_OUTPUT_BYTES));
    child.stdout.on("data", (chunk) => this.receive(child, chunk));
    child.on("error", (error) => stderr = error.message);
    child.on("close", () => {
      if (child === this.child) this.skip((file) => this.unreadable(file, gitMessage(stderr) || "git was killed"));
    });
    return child;
  }
  receive(from, chunk) {
    for (let at = 0; at < chunk.length && from === this.child; ) {
      at = this.body ? this.receiveBody(this.body, chunk, at) : this.receiveHeader(chunk, at);
    }
  }
  receiveHeader(chunk, at) {
    const end = chunk.indexOf(NEWLINE, at);
    this.header += chunk.toString("latin1", at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const size = Number(this.header.split(" ")[2]);
    this.header = "";
    if (size > MAX_FILE_BYTES) this.skip(tooLarge);
    else if (size >= 0) this.body = { bytes: Buffer.allocUnsafe(size + 1), filled: 0 };
    else this.settle((request) => request.reject(this.unreadable(request.path, "this clone lacks its content")));
    return end + 1;
  }
  receiveBody(body, chunk, at) {
    const copied = chunk.copy(body.bytes, body.filled, at);
    body.filled += copied;
    if (body.filled === body.bytes.length) {
      this.body = void 0;
      this.settle((request) => request.resolve(body.bytes.subarray(0, -1)));
    }
    return at + copied;
  }
  settle(answer) {
    const request = this.requests[this.answered];
    if (!request) return;
    answer(request);
    if (++this.answered < this.requests.length) return;
    this.requests = [];
    this.sent = this.answered = 0;
    this.keepUsAlive(false);
  }
  /** Fails the request under way, and hands those behind it to a new process. */
  skip(failure) {
    this.stop();
    this.settle((request) => request.reject(failure(request.path)));
    this.sent = this.answered;
    this.send();
  }
  stop() {
    if (this.child) stopProcess(this.child);
    this.child = this.body = void 0;
    this.header = "";
  }
  keepUsAlive(busy) {
    if (!this.child) return;
    const pipes = this.child.stdio.filter((pipe) => pipe instanceof Socket);
    for (const handle of [this.child, ...pipes]) handle[busy ? "ref" : "unref"]();
  }
  unreadable(file, reason) {
    const hint = this.git.offline ? " (a partial clone cannot fetch files under --offline)" : "";
    return new CheckError(`cannot be read from git${hint}: ${reason}`, { file });
  }
};

// src/git/stored-entry.ts
function storedEntry(blobs, mode, id, path) {
  if (mode === "160000") return submoduleEntry(path, id);
  return { path, type: mode === "120000" ? "symlink" : "file", id, read: () => blobs.read(id, path) };
}

// src/git/commit-tree.ts
var FORBIDDEN_SEGMENT = /(?:^|\/)(?:\.{0,2}|\.git)(?:\/|$)/i;
async function commitTree(git, blobs, commit) {
  const records = (await git.output(["ls-tree", "-r", "-z", "--full-tree", commit])).split("\0").slice(0, -1);
  checkFileCount(records.length, `the commit ${commit}`);
  const entries = [];
  for (const record of records) {
    const tab = record.indexOf("	");
    const path = record.slice(tab + 1);
    if (FORBIDDEN_SEGMENT.test(path)) continue;
    entries.push(storedEntry(blobs, record.slice(0, 6), record.slice(tab - commit.length, tab), path));
  }
  return new FileTree(entries);
}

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

// src/render/sources/wildcard.ts
function matchesSteps(steps, items) {
  let step = 0;
  let retry;
  for (let item = 0; item < items.length; ) {
    const test = steps[step];
    if (test === "any") {
      retry = { step: ++step, item };
    } else if (test?.(items[item])) {
      step++;
      item++;
    } else if (retry) {
      step = retry.step;
      item = ++retry.item;
    } else {
      return false;
    }
  }
  return steps.slice(step).every((rest) => rest === "any");
}
var hasWildcard = (pattern) => /[*?[\\]/.test(pattern);
function nameMatcher(pattern) {
  if (!hasWildcard(pattern)) return (name) => name === pattern;
  const ending = pattern.slice(1);
  if (pattern.startsWith("*") && !hasWildcard(ending)) return (name) => name.endsWith(ending);
  const steps = Array.from(pattern.matchAll(/\[(?:\\.|[^\]\\])+\]|\\.|./gsu), ([token]) => characterStep(token));
  return (name) => matchesSteps(steps, Array.from(name));
}
function characterStep(token) {
  if (token === "*") return "any";
  if (token === "?") return () => true;
  if (token === "[" || token === "\\") return () => false;
  if (!token.startsWith("[")) return (character) => character === token.replace(/^\\/, "");
  const negated = token.startsWith("[^");
  const ranges = Array.from(token.slice(negated ? 2 : 1, -1).matchAll(/\\?(.)(?:-\\?(.))?/gsu));
  return (character) => ranges.some(([, low = "", high = low]) => low <= character && character <= high) !== negated;
}
function pathMatcher(parts) {
  const steps = parts.map((part) => part === "**" ? "any" : nameMatcher(part));
  return (path) => matchesSteps(steps, path);
}

export {
  DEEPEN_STEPS,
  LIST_REMOTE_TIMEOUT_MS,
  blobId,
  checkFileCount,
  submoduleEntry,
  diskEntry,
  Git,
  gitMessage,
  withoutCredentials,
  BlobReader,
  storedEntry,
  commitTree,
  RenderFailure,
  redact,
  withScheme,
  repositoryName,
  MAP_TO_FOLDER,
  broken,
  unreachable,
  describing,
  withoutMapping,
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
  memoryFile,
  pLimit,
  nameMatcher,
  pathMatcher,
  isVersion,
  newestMatch
};
