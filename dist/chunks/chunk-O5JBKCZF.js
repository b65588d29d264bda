import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Retries,
  runProcess,
  scratchFolder,
  startProcess,
  stopProcess
} from "./chunk-MDBMYU2W.js";
import {
  FileTree,
  MAP_TO_FOLDER,
  MAX_CACHE_BYTES,
  MAX_CHECKOUT_BYTES,
  MAX_DOWNLOAD_BYTES,
  MAX_DOWNLOAD_MS,
  MAX_IMAGE_ANSWER_MS,
  MAX_IMAGE_QUESTIONS,
  MAX_PARALLEL_DOWNLOADS,
  MAX_TAG_PAGES,
  RenderFailure,
  asUnreachable,
  broken,
  fault,
  isCutShort,
  memoryFile,
  pLimit,
  readArchive,
  readChartArchive,
  redact,
  treePath,
  unreachable,
  withScheme
} from "./chunk-CKU5OT3E.js";
import {
  HttpError,
  basicAuthorization,
  followRedirects,
  ownCredentials,
  proxyEnvironment,
  requireService,
  send,
  silence,
  unknownHost
} from "./chunk-RPXYYYOI.js";
import {
  MAX_ERROR_OUTPUT_BYTES,
  MAX_SILENCE_MS,
  MIB,
  formatBytes
} from "./chunk-V45CDERN.js";
import {
  decodeText
} from "./chunk-6JI2WOAK.js";
import {
  LFS_POINTER,
  isLfsPointer,
  parseYaml
} from "./chunk-WDG2QDTR.js";
import {
  CheckError,
  MachineFault,
  messageOf
} from "./chunk-3PIFTTRJ.js";
import {
  require_parse
} from "./chunk-DV4EAZU4.js";
import {
  holdsUnknown
} from "./chunk-CHK3TH64.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  getOrCreate
} from "./chunk-KYHRI3RB.js";
import {
  fieldsAt,
  flagAt,
  isFields,
  listAt,
  textAt,
  textsAt,
  valueAt
} from "./chunk-BVYZP7JV.js";
import {
  __toESM
} from "./chunk-F77TCMC6.js";

// src/sources/version-range.ts
var import_parse = __toESM(require_parse(), 1);
var BOUND = /^(!=|>=|=>|<=|=<|~>|[=<>~^]|)v?([\dx*]+)(?:\.([\dx*]+))?(?:\.([\dx*]+))?(-[\da-z.-]+)?(?:\+[\da-z.-]+)?$/i;
var parseVersion = (text) => (0, import_parse.default)(text.replace(/^v?\d+\.\d+\.\d+/, (numbers) => numbers.replace(/(?<!\d)0+(?=\d)/g, "")));
var isVersion = (text) => parseVersion(text) !== null;
function newestMatch(items, range, versionOf) {
  const exact = items.find((item) => versionOf(item) === range);
  if (exact !== void 0) return exact;
  const inRange = rangeMatcher(range);
  let best;
  for (const item of items) {
    const version = parseVersion(versionOf(item));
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

// src/sources/remote/base-address.ts
function parseGitBase(entry) {
  const [, address = "", query] = /^(?:git::)?([^?]*)(?:\?(.*))?$/is.exec(entry) ?? [];
  const parameters = new URLSearchParams(query);
  const ref = parameters.get("ref") || parameters.get("version") || void 0;
  const spelled = address.replace(/^(?:https:\/\/)?github\.com[:/](?!\d+\/)/i, "https://github.com/").replace(/^(?:ssh:\/\/)?([^@/]+@github\.com)[:/](?!\d+\/)/i, "$1:");
  const [, host = "", rest = ""] = /^([a-z]+:\/\/[^/]*\/|[^/:]+[:/])(.*)$/is.exec(spelled) ?? [];
  const marked = [/^(.*?_git\/[^/]+)(.*)$/s, /^(.+?)\/\/(.*)$/s, /^(.+?\.git)(\/.*|)$/s].map((form) => form.exec(rest)).find((match) => match !== null);
  const [, repository, folder = ""] = marked ?? /^([^/]+(?:\/[^/]+)?)(.*)$/s.exec(rest) ?? [];
  if (repository === void 0) throw broken("it names no repository");
  const path = treePath(folder.replace(/^\/+/, ""));
  if (path === void 0) throw broken("its path leaves the repository");
  return { url: host + repository, ref, path, explicit: marked !== void 0 || ref !== void 0 };
}

// src/sources/remote/git.ts
import { rm } from "node:fs/promises";

// src/git/blob-reader.ts
import { Socket } from "node:net";

// src/git/command.ts
var PINS_A_REPOSITORY = /^GIT_(DIR|COMMON_DIR|(IMPLICIT_)?WORK_TREE|INDEX_FILE|PREFIX|OBJECT_DIRECTORY|SHALLOW_FILE)$/;
var Git = class {
  constructor(cwd, offline) {
    this.cwd = cwd;
    this.offline = offline;
    this.env = {
      ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !PINS_A_REPOSITORY.test(name))),
      ...proxyEnvironment(),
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

// src/sources/remote/checkout.ts
async function packCheckout(tree) {
  const listing = [];
  const contents = [];
  let size = 0;
  for (const entry of tree.walk()) {
    const content = entry.type === "submodule" ? Buffer.alloc(0) : await entry.read();
    listing.push({ path: entry.path, type: entry.type, id: entry.id, start: size, end: size += content.length });
    if (size > MAX_CHECKOUT_BYTES) throw unreachable(`its files take more than ${formatBytes(MAX_CHECKOUT_BYTES)}`);
    contents.push(content);
  }
  return Buffer.concat([Buffer.from(`${JSON.stringify(listing)}
`), ...contents]);
}
function unpackCheckout(bytes) {
  const lineEnd = bytes.indexOf("\n");
  const listing = JSON.parse(bytes.toString("utf8", 0, lineEnd));
  const contents = bytes.subarray(lineEnd + 1);
  return new FileTree(
    listing.map(({ start, end, ...entry }) => ({
      ...entry,
      read: () => Promise.resolve(contents.subarray(start, end))
    }))
  );
}

// src/sources/remote/git-failure.ts
import { lookup } from "node:dns/promises";
var REFUSAL = /not our ref|unadvertised object|Authentication failed|Permission denied|Host key verification|(?:error:|HTTP|response|code) 40[1347]\b/i;
var SILENCE = /Operation too slow|timed out/i;
var UNRESOLVED = /(?:Could not resolve host(?:name)?:?|unable to look up) ([\w.-]+)/i;
var PASSING_FAULTS = [
  /(?:error:|HTTP|response|code) (?:408|429|5\d\d)\b/,
  /Could not resolve|connect to|Connection (?:refused|reset|closed)|reset by peer|Empty reply|(?:Recv|Send) failure/i,
  /early EOF|RPC failed|unexpected disconnect|hung up unexpectedly|transfer closed|still expected|bytes missing|index-pack/i,
  /SSL_ERROR_SYSCALL|unexpected eof|non-properly terminated|Proxy CONNECT aborted|HTTP\/2 stream/i,
  /No space left|quota exceeded|out of memory|Cannot allocate|died of signal/i
];
var summary = (stderr) => gitMessage(stderr).replace(/\s+/g, " ").slice(0, 300);
async function connectionError(stderr) {
  if (REFUSAL.test(stderr)) return void 0;
  if (SILENCE.test(stderr)) return silence();
  const host = UNRESOLVED.exec(stderr)?.[1];
  if (host !== void 0 && await isUnknownName(host)) return unknownHost();
  return PASSING_FAULTS.some((form) => form.test(stderr)) ? new HttpError("passing", summary(stderr)) : void 0;
}
var isUnknownName = (host) => lookup(host).then(
  () => false,
  (error) => textAt(error, "code") === "ENOTFOUND"
);

// src/sources/remote/git.ts
var COMMIT_ID = /^(?:[\da-f]{40}|[\da-f]{64})$/;
var REMOTE_URL = /^(?:https?|ssh|git):\/\/(?:\w[\w.~%+=:-]*@)?(?:\w[\w.-]*|\[[\da-f:]+\])(?::\d+)?\/[\w~][^\s\\@]*$/i;
var GitRemote = class {
  constructor(network, url) {
    this.network = network;
    this.url = url;
    const full = withScheme(url);
    if (!REMOTE_URL.test(full) || !URL.canParse(full) || /^(?!http)[^@]*%[^@]*@/i.test(full)) {
      throw unreachable(`"${url}" is not an http, https, ssh or git URL of a repository`);
    }
    this.address = new URL(full);
    network.requireAllowed(this.address);
  }
  network;
  url;
  address;
  /** The commit that the `ref` of a GitRepository selects. */
  async commitOfSource(ref) {
    const [commit, name, range, tag, branch = "master"] = ["commit", "name", "semver", "tag", "branch"].map(
      (field) => textAt(ref, field)
    );
    if (commit !== void 0) {
      if (!COMMIT_ID.test(commit)) throw broken(`"${commit}" is not a full commit id`);
      return commit;
    }
    if (name !== void 0) return this.commitOf(name, [name.replace(/\^\{\}$/, "")]);
    if (range !== void 0) return this.newestTag(range);
    return tag === void 0 ? this.commitOf(branch, [`refs/heads/${branch}`]) : this.commitOf(tag, [`refs/tags/${tag}`]);
  }
  /** The commit that `git fetch` would take for a name. */
  async commitOfName(name = "HEAD") {
    if (COMMIT_ID.test(name)) return name;
    const whole = name === "HEAD" || name.startsWith("refs/");
    return this.commitOf(name, whole ? [name] : ["refs/tags/", "refs/heads/", "refs/"].map((start) => start + name));
  }
  files(commit) {
    return this.network.kept(["commit", this.url, commit], "immutable", () => this.download(commit), unpackCheckout);
  }
  commitOf(shown, candidates) {
    const find = async () => {
      for (const name of candidates) {
        const commit = (await this.refs(/^refs\/(?:heads|tags)\//.test(name) ? void 0 : name)).get(name);
        if (commit !== void 0) return Buffer.from(commit);
      }
      throw broken(`${this.url} has no ref "${shown}"`);
    };
    const pinned = isVersion(shown.replace(/^.*\//, ""));
    return this.network.kept(["ref", this.url, candidates], pinned ? "pinned" : "moving", find, String);
  }
  async newestTag(range) {
    const tags = [...await this.refs()].filter(([name]) => name.startsWith("refs/tags/"));
    const tag = newestMatch(tags, range, ([name]) => name.slice("refs/tags/".length));
    if (!tag) throw broken(`${this.url} has no tag in the range "${range}"`);
    return tag[1];
  }
  /** Commits by ref name: of all branches and tags, or of one other ref. */
  refs(other) {
    return this.network.once(["refs", this.url, other], async () => {
      this.network.requireOnline(this.address);
      if (other !== void 0 && !/^\w[^\s\p{Cc}]*$/u.test(other)) throw broken(`"${other}" is not the name of a ref`);
      const args = other === void 0 ? ["--heads", "--tags", "--", this.url] : ["--", this.url, other];
      const { stdout } = this.succeeded(await this.ask(isolatedGit(), ["ls-remote", ...args]));
      const lines = stdout.toString().matchAll(/^([\da-f]{40,64})\t(.+?)(?:\^\{\})?$/gm);
      return new Map(Array.from(lines, ([, commit = "", name = ""]) => [name, commit]));
    });
  }
  async download(commit) {
    this.network.requireOnline(this.address);
    const git = isolatedGit();
    const blobs = new BlobReader(git);
    try {
      await git.output([
        "init",
        "--bare",
        "--template=",
        `--object-format=${commit.length === 40 ? "sha1" : "sha256"}`
      ]);
      await this.fetch(git, commit);
      return await packCheckout(await commitTree(git, blobs, commit));
    } catch (error) {
      throw await asRenderFailure(error);
    } finally {
      blobs.close();
      await rm(git.cwd, { recursive: true, force: true });
    }
  }
  async fetch(git, commit) {
    this.network.announce(`${this.url} at ${commit.slice(0, 12)}`);
    const fetch = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", "--no-auto-gc"];
    if ((await this.ask(git, [...fetch, "--depth=1", "--", this.url, commit])).exitCode === 0) return;
    const everything = ["+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"];
    this.succeeded(await this.ask(git, [...fetch, "--", this.url, ...everything]));
    if (await git.answer(["cat-file", "-t", commit]) !== "commit")
      throw broken(`${this.url} has no commit ${commit}`);
  }
  /** Runs a git command that talks to the remote. */
  ask(git, args) {
    const settings = [
      "http.lowSpeedLimit=1",
      `http.lowSpeedTime=${MAX_SILENCE_MS / 1e3}`,
      // Git cannot be told which hosts a redirect may lead to.
      ...this.network.restrictsHosts ? ["http.followRedirects=false"] : []
    ];
    const command = [...settings.flatMap((setting) => ["-c", setting]), ...args];
    return this.network.connect(this.address, async () => {
      const result = await git.run(command, { timeoutMs: MAX_DOWNLOAD_MS }).catch(async (error2) => {
        throw await asRenderFailure(error2);
      });
      const error = result.exitCode === 0 ? void 0 : await connectionError(result.stderr);
      if (error) throw error;
      return result;
    });
  }
  succeeded(result) {
    if (result.exitCode === 0) return result;
    throw unreachable(
      `git cannot read ${this.url}: ${summary(result.stderr)}`,
      `give git a login for ${this.address.host}, or ${MAP_TO_FOLDER}`
    );
  }
};
function isolatedGit() {
  const git = new Git(scratchFolder(), false);
  Object.assign(git.env, {
    GIT_DIR: git.cwd,
    GIT_ALLOW_PROTOCOL: "https:http:ssh:git",
    GIT_ASKPASS: "",
    SSH_ASKPASS_REQUIRE: "never",
    GCM_INTERACTIVE: "never"
  });
  return git;
}
async function asRenderFailure(error) {
  if (!(error instanceof CheckError)) return error;
  const isFault = error instanceof MachineFault || await connectionError(error.message) !== void 0;
  return (isFault ? fault : unreachable)(error.message);
}

// src/sources/remote/chart-index.ts
function chartVersions(index, chart) {
  return cutEntries(index, chart) ?? parsedEntries(index, chart);
}
function cutEntries(index, chart) {
  const start = /^entries:[ \r]*\n(?=( +)[\w"'])/m.exec(index);
  if (!start) return void 0;
  const [, indent = ""] = start;
  const found = [chart, `"${chart}"`, `'${chart}'`].map((key) => `
${indent}${key}:`).find((key) => index.includes(key));
  if (found === void 0) return [];
  const rest = index.slice(index.indexOf(found) + found.length);
  const section = rest.slice(0, new RegExp(`\\n {0,${indent.length}}[^ \\r\\n#-]`).exec(rest)?.index);
  const dash = /^[ \r]*(\n +- )(?=\w)/.exec(section)?.[1];
  if (dash === void 0) return void 0;
  const margin = " ".repeat(dash.length - 1);
  const versionLine = new RegExp(`^${margin}version: ["']?([\\w.+-]+)["']?[ \\r]*$`, "m");
  const entries = section.split(dash).slice(1);
  const versions = entries.map((entry) => versionLine.exec(margin + entry)?.[1]);
  if (!versions.every((version) => version !== void 0)) return void 0;
  return versions.map((version, position) => ({
    version,
    details() {
      try {
        return parseYaml(`${margin}${entries[position] ?? ""}
`, "index.yaml");
      } catch {
        return parsedEntries(index, chart)[position]?.details();
      }
    }
  }));
}
function parsedEntries(index, chart) {
  let entries;
  try {
    entries = valueAt(index.startsWith('{"') ? JSON.parse(index) : parseYaml(index, "index.yaml"), "entries");
  } catch {
  }
  if (!isFields(entries)) throw unreachable("its index.yaml is not the index of a Helm repository");
  return listAt(entries, chart).map((entry) => ({ version: textAt(entry, "version") ?? "", details: () => entry }));
}

// src/sources/remote/credentials.ts
import { readFile } from "node:fs/promises";
import { homedir, tmpdir } from "node:os";
import { join as join2 } from "node:path";
var DOCKER_HUB_KEY = "https://index.docker.io/v1/";
var DOCKER_HUB = "registry-1.docker.io";
function helmFile(...path) {
  const { HELM_CONFIG_HOME, XDG_CONFIG_HOME, APPDATA = "" } = process.env;
  const homes = { darwin: join2(homedir(), "Library", "Preferences"), win32: APPDATA };
  const home = XDG_CONFIG_HOME || (homes[process.platform] ?? join2(homedir(), ".config"));
  return join2(HELM_CONFIG_HOME || join2(home, "helm"), ...path);
}
var readSettings = (file) => readFile(file).then((bytes) => parseYaml(decodeText(bytes), file)).catch(() => void 0);
async function helmLogins() {
  const settings = await readSettings(process.env.HELM_REPOSITORY_CONFIG || helmFile("repositories.yaml"));
  const logins = listAt(settings, "repositories").flatMap((entry) => {
    const [address = "", user, password = ""] = ["url", "username", "password"].map((field) => textAt(entry, field));
    if (user === void 0 || !URL.canParse(address)) return [];
    const { origin, pathname } = new URL(address);
    return [{ origin, folder: pathname.replace(/\/?$/, "/"), header: basicAuthorization(user, password) }];
  });
  logins.sort((a, b) => b.folder.length - a.folder.length);
  return ({ origin, pathname }) => {
    const own = logins.filter((login) => login.origin === origin);
    return (own.find(({ folder }) => pathname.startsWith(folder)) ?? own[0])?.header;
  };
}
async function registryLogin(host) {
  const { HELM_REGISTRY_CONFIG, DOCKER_CONFIG } = process.env;
  const files = [
    HELM_REGISTRY_CONFIG || helmFile("registry", "config.json"),
    join2(DOCKER_CONFIG || join2(homedir(), ".docker"), "config.json")
  ];
  for (const file of files) {
    const login = await loginIn(await readSettings(file), host);
    if (login !== void 0) return login;
  }
  return void 0;
}
var registryHost = (host) => /^(?:index\.)?docker\.io$/.test(host) ? DOCKER_HUB : host;
async function loginIn(settings, host) {
  const entryIn = (section) => Object.entries(fieldsAt(settings, section)).find(
    ([key]) => registryHost(key.replace(/^https?:\/\/|\/.*$/g, "").toLowerCase()) === host
  )?.[1];
  const helper = entryIn("credHelpers") ?? textAt(settings, "credsStore");
  const stored = typeof helper === "string" ? await askHelper(helper, host) : void 0;
  if (stored !== void 0) return stored;
  const entry = entryIn("auths");
  const [encodedUser, ...rest] = Buffer.from(textAt(entry, "auth") ?? "", "base64").toString().split(":");
  const user = encodedUser || textAt(entry, "username");
  const password = rest.join(":") || textAt(entry, "password");
  const basic = user && password ? basicAuthorization(user, password) : void 0;
  const identityToken = textAt(entry, "identitytoken");
  return basic || identityToken ? { basic, identityToken } : void 0;
}
async function askHelper(helper, host) {
  try {
    const { stdout } = await runProcess(`docker-credential-${helper}`, ["get"], {
      cwd: tmpdir(),
      env: process.env,
      input: host === DOCKER_HUB ? DOCKER_HUB_KEY : host,
      timeoutMs: MAX_SILENCE_MS
    });
    const answer = JSON.parse(stdout.toString());
    const [user = "", secret] = [textAt(answer, "Username"), textAt(answer, "Secret")];
    if (!secret) return void 0;
    return user === "<token>" ? { identityToken: secret } : { basic: basicAuthorization(user, secret) };
  } catch {
    return void 0;
  }
}

// src/sources/remote/http.ts
import { hash } from "node:crypto";
var limitsOf = ({ isHasty }) => ({
  maxBytes: MAX_DOWNLOAD_BYTES,
  timeoutMs: isHasty ? MAX_IMAGE_ANSWER_MS : MAX_DOWNLOAD_MS
});
function httpUrl(text, base) {
  const url = URL.canParse(text, base?.href) ? new URL(text, base) : void 0;
  if (url?.protocol === "https:" || url?.protocol === "http:") return url;
  throw unreachable(`"${text}" is not an http:// or https:// URL`);
}
function httpGet(network, start, download = {}) {
  const { method, accept = "*/*", authorize, compressible, damage } = download;
  const attempt = async (url) => {
    const headers = { accept, authorization: authorize?.(url) ?? ownCredentials(url) };
    const reply = requireService(await send(url, { method, headers, compressible, ...limitsOf(network) }));
    const found = reply.status === 200 ? await damage?.(reply.body, reply.headers) : void 0;
    if (found !== void 0) throw new HttpError("passing", found);
    return reply;
  };
  return followRedirects(start, (url) => network.connect(url, () => attempt(url))).catch((error) => {
    throw error instanceof HttpError ? unreachable(`${start.href} ${error.message}`) : error;
  });
}
function postForm(network, url, form) {
  const headers = { "content-type": "application/x-www-form-urlencoded" };
  const body = new URLSearchParams(form).toString();
  return network.connect(
    url,
    () => send(url, { method: "POST", headers, body, ...limitsOf(network) }).then(requireService)
  );
}
function bodyOf({ url, status, body }, logIn) {
  if (status === 200) return body;
  const remedy = logIn && [401, 403, 404].includes(status) ? `${logIn}, or ${MAP_TO_FOLDER}` : MAP_TO_FOLDER;
  throw unreachable(`${url.origin}${url.pathname} answered with status ${status}`, remedy);
}
function hasDigest(bytes, digest2) {
  const [, algorithm, value] = /^(sha256|sha512):([\da-f]+)$/.exec(digest2) ?? [];
  return algorithm !== void 0 && hash(algorithm, bytes) === value;
}

// src/sources/remote/helm-repository.ts
function httpChart(network, { url, chart }) {
  const root = httpUrl(url);
  root.pathname = root.pathname.replace(/\/?$/, "/");
  network.requireAllowed(root);
  async function entryFor(range) {
    const index = await network.once(
      ["index", root.href],
      async () => decodeText(await get(network, root, "index.yaml", { compressible: true, damage: cutIndex }))
    );
    const entries = chartVersions(index, chart);
    if (entries.length === 0) throw broken(`${root.href} has no chart "${chart}"`);
    const entry = newestMatch(entries, range, ({ version }) => version);
    if (!entry) throw broken(`${root.href} has no version "${range || "*"}" of chart "${chart}"`);
    return entry;
  }
  return {
    isPublic: () => !network.loggedIn.has(root.href),
    resolve: async (range) => (await entryFor(range)).version,
    async download(version) {
      const details = (await entryFor(version)).details();
      const [address] = textsAt(details, "urls");
      if (address === void 0) throw broken(`the index gives no URL for version ${version} of chart "${chart}"`);
      const digest2 = (textAt(details, "digest") ?? "").replace(/^(?:sha256:)?/, "sha256:");
      const damage = async (bytes) => !hasDigest(bytes, digest2) && await isCutShort(bytes) ? "the download is incomplete" : void 0;
      return get(network, root, address, { damage });
    }
  };
}
var cutIndex = (body, headers) => {
  const isFramed = ["content-length", "transfer-encoding", "content-encoding"].some((name) => name in headers);
  const isCut = !isFramed && /^\W*(?:apiVersion|$)/.test(body.toString("utf8", 0, 32));
  return isCut && !/(?:^|")generated"?:/m.test(body.toString()) ? "the download is incomplete" : void 0;
};
async function get(network, root, address, download) {
  const url = httpUrl(address, root);
  if (!URL.canParse(address) && url.origin === root.origin) url.search ||= root.search;
  const stored = await network.once(["helm logins"], helmLogins);
  const authorize = (hop) => {
    const login = hop.origin === root.origin && ownCredentials(root) || stored(hop);
    if (login) network.loggedIn.add(root.href);
    return login;
  };
  return bodyOf(await httpGet(network, url, { ...download, authorize }), "log in with `helm repo add --username`");
}

// src/sources/wildcard.ts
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
  const steps = compile(Array.from(pattern));
  return (name) => steps !== void 0 && matchesSteps(steps, Array.from(name));
}
function pathMatcher(parts) {
  const steps = parts.map((part) => part === "**" ? "any" : nameMatcher(part));
  return (path) => matchesSteps(steps, path);
}
function matchingPrefixes(pattern, text) {
  const steps = compile(pattern);
  if (!steps) return [];
  let lengths = [0];
  for (const step of steps) {
    const [shortest] = lengths;
    if (shortest === void 0) break;
    lengths = step === "any" ? Array.from({ length: text.length - shortest + 1 }, (_, extra) => shortest + extra) : lengths.filter((length) => length < text.length && step(text[length] ?? "")).map((length) => length + 1);
  }
  return lengths;
}
function compile(pattern) {
  const rest = pattern.toReversed();
  const steps = [];
  for (let next = rest.pop(); next !== void 0; next = rest.pop()) {
    const step = stepFor(next, rest);
    if (!step) return void 0;
    steps.push(step);
  }
  return steps;
}
function stepFor(symbol, rest) {
  if (symbol === "*") return "any";
  if (symbol === "?") return () => true;
  if (symbol === "[") return characterClass(rest);
  const literal = symbol === "\\" ? rest.pop() : symbol;
  return literal === void 0 ? void 0 : (character) => character === literal;
}
function characterClass(rest) {
  const skip = (symbol) => rest.at(-1) === symbol && rest.pop() !== void 0;
  const bound = () => {
    const symbol = rest.pop();
    return (symbol === "\\" ? rest.pop() : symbol === "-" || symbol === "]" ? void 0 : symbol)?.codePointAt(0);
  };
  const negated = skip("^");
  const ranges = [];
  do {
    const low = bound();
    const high = skip("-") ? bound() : low;
    if (low === void 0 || high === void 0) return void 0;
    ranges.push([low, high]);
  } while (!skip("]"));
  return (character) => {
    const code = character.codePointAt(0) ?? 0;
    return ranges.some(([low, high]) => low <= code && code <= high) !== negated;
  };
}

// src/sources/remote/download-cache.ts
import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile as readFile2, rename, rm as rm2, stat, utimes, writeFile } from "node:fs/promises";
import { join as join4 } from "node:path";

// src/support/private-key.ts
import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync as readFileSync2 } from "node:fs";
import { homedir as homedir2 } from "node:os";
import { dirname, join as join3 } from "node:path";
function privateKey() {
  const { PRUNECHECK_CACHE_KEY: chosen, XDG_STATE_HOME: state } = process.env;
  if (chosen) return chosen;
  const fresh = randomBytes(32).toString("hex");
  try {
    const file = join3(state || join3(homedir2(), ".local", "state"), "prunecheck", "cache-key");
    mkdirSync(dirname(file), { recursive: true, mode: 448 });
    if (!existsSync(file)) appendFileSync(file, fresh, { mode: 384 });
    return /^[0-9a-f]{64}/.exec(readFileSync2(file, "latin1"))?.[0] ?? fresh;
  } catch {
    return fresh;
  }
}

// src/support/seal.ts
import { createCipheriv, createDecipheriv, hash as hash2, randomBytes as randomBytes2 } from "node:crypto";
var CIPHER = "aes-256-gcm";
var NONCE_BYTES = 12;
var TAG_BYTES = 16;
var Seal = class {
  name;
  secret;
  constructor(key) {
    this.secret = hash2("sha256", key, "buffer");
    this.name = hash2("sha256", this.secret);
  }
  close(content) {
    const nonce = randomBytes2(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.secret, nonce);
    return Buffer.concat([nonce, cipher.update(content), cipher.final(), cipher.getAuthTag()]);
  }
  /** Undefined for an entry that is damaged or was sealed under another key. */
  open(sealed) {
    try {
      const nonce = sealed.subarray(0, NONCE_BYTES);
      const decipher = createDecipheriv(CIPHER, this.secret, nonce, { authTagLength: TAG_BYTES });
      const content = decipher.setAuthTag(sealed.subarray(-TAG_BYTES)).update(sealed.subarray(NONCE_BYTES, -TAG_BYTES));
      decipher.final();
      return content;
    } catch {
      return void 0;
    }
  }
};

// src/sources/remote/download-cache.ts
var DownloadCache = class {
  /** Without a folder nothing is kept. */
  constructor(folder, maxBytes = MAX_CACHE_BYTES) {
    this.folder = folder;
    this.maxBytes = maxBytes;
  }
  folder;
  maxBytes;
  sinceTrim = Infinity;
  userKey;
  async read(key) {
    if (this.folder === void 0) return void 0;
    return await readEntry(this.folder, this.sealOf(key, true)) ?? readEntry(this.folder, this.sealOf(key, false));
  }
  async write(key, bytes, isPublic = false) {
    if (this.folder === void 0) return;
    const seal = this.sealOf(key, isPublic);
    const { name } = seal;
    const draft = join4(this.folder, `${name}.${randomUUID()}`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 448 });
      await writeFile(draft, seal.close(bytes), { mode: 384 });
      await rename(draft, join4(this.folder, name));
      if ((this.sinceTrim += bytes.length) > this.maxBytes / 10) await this.trim(this.folder);
    } catch {
      await rm2(draft, { force: true }).catch(() => void 0);
    }
  }
  sealOf(key, isPublic) {
    return new Seal(digest(key, isPublic ? "" : this.userKey ??= privateKey()));
  }
  /** Drops the entries that were used longest ago, and leaves room for what is written until the next trim. */
  async trim(folder) {
    this.sinceTrim = 0;
    const files = (await readdir(folder)).filter((name) => /^[\da-f]{64}/.test(name)).map((name) => join4(folder, name));
    const found = await Promise.allSettled(files.map(async (file) => ({ file, stats: await stat(file) })));
    const entries = found.flatMap((result) => result.status === "fulfilled" ? [result.value] : []);
    let total = 0;
    for (const { file, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      if ((total += stats.size) > this.maxBytes * 0.9) await rm2(file, { force: true });
    }
  }
};
async function readEntry(folder, seal) {
  const file = join4(folder, seal.name);
  const stored = await readFile2(file).catch(() => void 0);
  if (stored) await utimes(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date()).catch(() => void 0);
  return stored && seal.open(stored);
}

// src/sources/remote/network.ts
function requireKnown(...values) {
  if (!holdsUnknown(values)) return;
  throw unreachable(
    "its address or version holds a value that is unknown offline",
    `supply the variable under \`existing\`, or ${MAP_TO_FOLDER}`
  );
}
var Network = class {
  constructor(options, isHasty = false) {
    this.options = options;
    this.isHasty = isHasty;
    this.cache = new DownloadCache(options.cacheFolder);
  }
  options;
  isHasty;
  /** The registries and chart repositories for which one of the user's logins was used, by address. */
  loggedIn = /* @__PURE__ */ new Set();
  cache;
  results = /* @__PURE__ */ new Map();
  retries = new Retries();
  /** These are not asked again in this run. */
  silentHosts = /* @__PURE__ */ new Set();
  limit = pLimit(MAX_PARALLEL_DOWNLOADS);
  get restrictsHosts() {
    return (this.options.allowedHosts ?? this.options.baseAllowedHosts) !== void 0;
  }
  /** Also asked before the cache is, so that a warm cache does not change which sources are rendered. */
  requireAllowed({ hostname, host }) {
    const allows = (patterns) => patterns?.some(
      (pattern) => [hostname, host].some((it) => nameMatcher(pattern.toLowerCase())(it.toLowerCase()))
    ) ?? true;
    const remedy = `add "${hostname}" to \`allowedHosts\``;
    if (!allows(this.options.baseAllowedHosts)) {
      throw unreachable(`${host} is not among the allowed hosts of the base`, `${remedy} in an earlier merge`);
    }
    if (!allows(this.options.allowedHosts)) throw unreachable(`${host} is not among the allowed hosts`, remedy);
  }
  requireOnline({ host }) {
    if (!this.options.offline) return;
    throw unreachable(`${host} is not contacted under --offline`, `run without --offline, or ${MAP_TO_FOLDER}`);
  }
  /** Runs `attempt`, which connects to `url` alone, and repeats it after a passing `HttpError`. */
  async connect(url, attempt) {
    this.requireAllowed(url);
    this.requireOnline(url);
    const { host } = url;
    const unlessSilent = () => this.silentHosts.has(host) ? Promise.reject(silence()) : attempt();
    try {
      const queued = () => this.limit(unlessSilent);
      return await (this.isHasty ? queued() : this.retries.run(host, queued));
    } catch (error) {
      if (!(error instanceof HttpError)) throw error;
      if (error.kind === "silent") this.silentHosts.add(host);
      const { remedy = `make ${host} reachable from this machine` } = error.details;
      throw (error.kind === "lasting" ? unreachable : fault)(
        `${host} ${error.message}`,
        `${remedy}, or ${MAP_TO_FOLDER}`
      );
    }
  }
  announce(what) {
    if (!this.options.offline) this.options.progress(`Fetching ${redact(what)}`);
  }
  /** One answer per run, success or failure, so that both sides of the change see the same. */
  once(key, work) {
    return getOrCreate(this.results, JSON.stringify(key), work);
  }
  /** A download through the cache. Only what `open` accepts is kept. `isPublic` is asked after the download. */
  kept(key, lifetime, download, open, isPublic = () => false) {
    return this.once(key, async () => {
      const mayServe = lifetime === "immutable" || lifetime === "pinned" && this.options.offline;
      const stored = mayServe ? await this.cache.read(key) : void 0;
      const bytes = stored ?? await download();
      const result = await open(bytes);
      if (!stored && lifetime !== "moving") await this.cache.write(key, bytes, isPublic());
      return result;
    });
  }
};

// src/sources/remote/registry.ts
var MANIFEST_TYPES = [
  "application/vnd.oci.image.manifest.v1+json",
  "application/vnd.oci.image.index.v1+json",
  "application/vnd.docker.distribution.manifest.v2+json",
  "application/vnd.docker.distribution.manifest.list.v2+json"
].join(", ");
var LOG_IN = "log in with `docker login` or `helm registry login`";
var Registry = class {
  constructor(network, url, insecure) {
    this.network = network;
    this.url = url;
    const [, host, path] = /^oci:\/\/(?:[^/]*@)?([\w.:[\]-]+)((?:\/+\w[\w.-]*)+)\/?$/.exec(url) ?? [];
    if (host === void 0 || path === void 0) throw unreachable(`"${url}" is not the oci:// URL of a repository`);
    const server = registryHost(host.toLowerCase());
    const parts = path.split("/").filter((part) => part !== "");
    this.repository = (server === DOCKER_HUB && parts.length === 1 ? ["library", ...parts] : parts).join("/");
    this.root = httpUrl(`${insecure ? "http" : "https"}://${server}/v2/${this.repository}/`);
    network.requireAllowed(this.root);
  }
  network;
  url;
  /** Ends in `/v2/<repository>/`. */
  root;
  repository;
  tags() {
    return this.network.once(["tags", this.root.href], async () => {
      const pages = [];
      let next = "tags/list?n=1000";
      while (next) {
        if (pages.length === MAX_TAG_PAGES) throw unreachable(`${this.url} has over ${MAX_TAG_PAGES} pages of tags`);
        const reply = await this.get(next, { damage: cutJson, compressible: true });
        pages.push(textsAt(jsonIn(bodyOf(reply, LOG_IN)), "tags"));
        const link = /<([^<>]+)>\s*;\s*rel="?next/.exec(reply.headers.link ?? "")?.[1];
        next = link === void 0 ? void 0 : httpUrl(link, reply.url).href;
      }
      return pages.flat();
    });
  }
  /** Of an index, the manifest that source-controller would take. */
  async manifest(reference) {
    const bytes = await this.oneManifest(reference);
    const choices = listAt(jsonIn(bytes), "manifests");
    const chosen = choices.find((one) => textAt(one, "platform", "architecture") === "amd64") ?? choices[0];
    return chosen === void 0 ? bytes : this.oneManifest(textAt(chosen, "digest") ?? "");
  }
  /** Whether the registry is sure to have no such tag or digest. A HEAD request does not count as a pull. */
  async lacks(reference) {
    const { status } = await this.get(`manifests/${reference}`, { method: "HEAD", accept: MANIFEST_TYPES });
    if (status !== 404) return false;
    const tags = await this.get("tags/list?n=1", {});
    if (tags.status !== 404) return tags.status === 200 && valueAt(jsonIn(tags.body), "tags") !== void 0;
    const isUnknown = textAt(jsonIn(tags.body), "errors", 0, "code") === "NAME_UNKNOWN";
    return isUnknown && (await httpGet(this.network, new URL("/v2/", tags.url))).status === 200;
  }
  async blob(digest2) {
    if (!isDigest(digest2)) throw unreachable(`${this.url} names a layer without a valid digest`);
    return bodyOf(await this.get(`blobs/${digest2}`, { damage: otherThan(digest2) }), LOG_IN);
  }
  async oneManifest(reference) {
    if (!isDigest(reference) && !/^\w[\w.-]{0,127}$/.test(reference)) {
      throw broken(`"${reference}" is neither a tag nor a digest`);
    }
    const damage = isDigest(reference) ? otherThan(reference) : cutJson;
    const reply = await this.get(`manifests/${reference}`, { accept: MANIFEST_TYPES, damage, compressible: true });
    if (reply.status === 404 && textAt(jsonIn(reply.body), "errors", 0, "code") === "MANIFEST_UNKNOWN") {
      await this.tags();
      throw broken(`${this.url} has no "${reference}"`);
    }
    return bodyOf(reply, LOG_IN);
  }
  async get(address, download) {
    const session = await this.network.once(["session", this.root.href], () => this.openSession());
    const url = httpUrl(address, session.root);
    const authorize = (hop) => hop.origin === session.root.origin ? session.authorization : void 0;
    const reply = await httpGet(this.network, url, { ...download, authorize });
    if (reply.status !== 401 || reply.url.origin !== session.root.origin) return reply;
    session.authorization = await this.answer(reply);
    return session.authorization === void 0 ? reply : httpGet(this.network, url, { ...download, authorize });
  }
  /** As for docker and Flux, a registry on this machine need not speak TLS. */
  async openSession() {
    const root = new URL(this.root);
    if (root.protocol === "https:" && isLoopback(root)) {
      await httpGet(this.network, new URL("/v2/", root)).catch(() => root.protocol = "http:");
    }
    return { root };
  }
  /** The Authorization header that meets the registry's challenge. */
  async answer({ url, headers }) {
    const challenge = headers["www-authenticate"] ?? "";
    if (!/^bearer\b/i.test(challenge)) return (await this.loginFor(url, url))?.basic;
    const field = (name) => new RegExp(`\\b${name}="([^"]*)"`, "i").exec(challenge)?.[1];
    const realm = httpUrl(field("realm") ?? "");
    const service = field("service");
    const wanted = { ...service !== void 0 && { service }, scope: `repository:${this.repository}:pull` };
    const login = await this.loginFor(url, realm);
    let reply = await this.requestToken(realm, wanted, login);
    if (reply.status !== 200 && login) reply = await this.requestToken(realm, wanted);
    const grant = jsonIn(bodyOf(reply, LOG_IN));
    const token = textAt(grant, "token") ?? textAt(grant, "access_token");
    return token && `Bearer ${token}`;
  }
  requestToken(realm, wanted, login = {}) {
    if (login.identityToken !== void 0) {
      const grant = { grant_type: "refresh_token", refresh_token: login.identityToken, client_id: "prunecheck" };
      return postForm(this.network, realm, { ...grant, ...wanted });
    }
    const url = new URL(realm);
    for (const [name, value] of Object.entries(wanted)) url.searchParams.set(name, value);
    const authorize = (hop) => hop.origin === realm.origin ? login.basic : void 0;
    return httpGet(this.network, url, { authorize, damage: cutJson, compressible: true });
  }
  /**
   * As with helm and docker, the registry's login goes to the token service that the registry itself names. Neither
   * the name nor the login may cross a network in the clear, since a change can set `insecure`.
   */
  async loginFor(registry, receiver) {
    const { host } = this.root;
    const isSafe = (url) => url.protocol === "https:" || isLoopback(url) && isLoopback(registry);
    if (!isSafe(registry) || !isSafe(receiver)) return void 0;
    const login = await this.network.once(["registry login", host], () => registryLogin(host));
    if (login) this.network.loggedIn.add(host);
    return login;
  }
  /** None of the user's logins was used so far. */
  isPublic = () => !this.network.loggedIn.has(this.root.host);
};
var otherThan = (digest2) => (bytes) => hasDigest(bytes, digest2) ? void 0 : `what was downloaded does not have the digest ${digest2}`;
function cutJson(bytes) {
  const text = bytes.toString();
  try {
    if (/^\s*(?:\{|$)/.test(text)) JSON.parse(text);
    return void 0;
  } catch {
    return "the download is incomplete";
  }
}
var isLoopback = ({ hostname }) => /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
var isDigest = (reference) => /^sha(?:256|512):[\da-f]+$/.test(reference);
function layersIn(manifest) {
  const layers = listAt(jsonIn(manifest), "layers");
  if (layers.length === 0) throw unreachable("the registry's answer is not a manifest with layers");
  return layers.map((layer) => ({
    mediaType: textAt(layer, "mediaType") ?? "",
    digest: textAt(layer, "digest") ?? ""
  }));
}
function jsonIn(bytes) {
  try {
    return JSON.parse(bytes.toString());
  } catch {
    throw unreachable("the registry's answer is not JSON");
  }
}

// src/sources/remote/oci.ts
var CHART_LAYERS = ["application/vnd.cncf.helm.chart.content.v1.tar+gzip", "application/tar+gzip"];
var versionOfTag = (tag) => tag.replace("_", "+");
var tagOfVersion = (version) => version.replace("+", "_");
async function ociArtifact(network, spec) {
  const url = textAt(spec, "url") ?? "";
  const registry = new Registry(network, url, flagAt(spec, "insecure"));
  const ref = (field) => textAt(spec, "ref", field);
  const range = ref("semver");
  const reference = ref("digest") ?? (range === void 0 ? ref("tag") ?? "latest" : await newestTag(registry, range, ref("semverFilter")));
  const lifetime = isDigest(reference) ? "immutable" : isVersion(versionOfTag(reference)) ? "pinned" : "moving";
  const key = ["manifest", registry.root.href, reference];
  const layers = await network.kept(key, lifetime, () => registry.manifest(reference), layersIn, registry.isPublic);
  const wanted = textAt(spec, "layerSelector", "mediaType");
  const layer = layers.find(({ mediaType }) => wanted === void 0 || mediaType === wanted);
  if (!layer) throw broken(`${url}:${reference} has no layer of type "${wanted ?? ""}"`);
  const download = () => {
    network.announce(`${url}:${reference}`);
    return registry.blob(layer.digest);
  };
  const open = (bytes) => readArchive(bytes).catch(asUnreachable);
  return network.kept(["layer", registry.root.href, layer.digest], "immutable", download, open, registry.isPublic);
}
async function newestTag(registry, range, filter) {
  const tags = await registry.tags();
  const tag = newestMatch(filter === void 0 ? tags : await matching(tags, filter), range, versionOfTag);
  if (tag === void 0) throw broken(`no tag is in the range "${range || "*"}"`);
  return tag;
}
async function matching(tags, filter) {
  const { RE2JS } = await import("./build-LBSPBUDO.js");
  try {
    const expression = RE2JS.compile(filter);
    return tags.filter((tag) => expression.matcher(tag).find());
  } catch {
    throw broken(`the semverFilter "${filter}" is not a regular expression`);
  }
}
function ociChart(network, { url, chart, insecure }) {
  const registry = new Registry(network, `${url.replace(/\/$/, "")}/${chart}`, insecure);
  return {
    isPublic: registry.isPublic,
    resolve: async (range) => versionOfTag(await newestTag(registry, range)),
    async download(version) {
      const layers = layersIn(await registry.manifest(tagOfVersion(version)));
      const layer = layers.find(({ mediaType }) => CHART_LAYERS.includes(mediaType));
      if (!layer) throw broken(`version ${version} of "${chart}" is not a Helm chart`);
      return registry.blob(layer.digest);
    }
  };
}

// src/sources/remote/remote.ts
var Remote = class {
  network;
  /** Its own, so that a slow answer about an image does not mark a host as silent for the sources. */
  imageNetwork;
  imageQuestions = 0;
  constructor(options) {
    this.network = new Network(options);
    this.imageNetwork = new Network(options, true);
  }
  lacksImage({ registry = "docker.io", repository, tag = "latest", digest: digest2 }) {
    const [url, reference] = [`oci://${registry}/${repository}`, digest2 ?? tag];
    return this.imageNetwork.once(["image", url, reference], async () => {
      try {
        const client = new Registry(this.imageNetwork, url, false);
        return ++this.imageQuestions <= MAX_IMAGE_QUESTIONS && await client.lacks(reference);
      } catch (error) {
        if (error instanceof RenderFailure) return false;
        throw error;
      }
    });
  }
  async gitRepository(spec) {
    requireKnown(spec.url, spec.ref);
    const remote = new GitRemote(this.network, textAt(spec, "url") ?? "");
    return remote.files(await remote.commitOfSource(spec.ref));
  }
  async ociRepository(spec) {
    requireKnown(spec.url, spec.ref);
    return ociArtifact(this.network, spec);
  }
  /** A published version counts as immutable, as it does for source-controller. */
  async chart(request) {
    const { url, chart, range } = request;
    requireKnown(request);
    const published = (url.startsWith("oci://") ? ociChart : httpChart)(this.network, request);
    const version = isVersion(range) ? range : await this.network.once(["version", request], () => published.resolve(range));
    const download = async () => {
      this.network.announce(`chart ${chart} ${version} from ${url}`);
      const bytes = await published.download(version);
      if (isLfsPointer(bytes)) throw broken(`what was downloaded ${LFS_POINTER}`);
      if (bytes[0] !== 31 || bytes[1] !== 139) throw unreachable("what was downloaded is not a chart archive");
      return bytes;
    };
    const key = ["chart", url, request.insecure, chart, version];
    return this.network.kept(key, "immutable", download, readChartArchive, published.isPublic);
  }
  /** Like kustomize, takes a web address for a file if it can, and otherwise for a repository. */
  async base(entry) {
    requireKnown(entry);
    if (!/^https?:\/\//i.test(entry)) return this.gitBase(entry);
    const url = httpUrl(entry);
    if (/\.(?:ya?ml|json)(?:\/raw)?$/i.test(url.pathname) || url.pathname === "/") return this.fileBase(url);
    if (parseGitBase(entry).explicit) return this.gitBase(entry);
    return this.fileBase(url).catch((error) => {
      if (!(error instanceof RenderFailure)) throw error;
      return this.gitBase(entry).catch((second) => {
        throw error.details.fault ? error : second;
      });
    });
  }
  async repository(url, ref) {
    const remote = new GitRemote(this.network, url);
    return remote.files(await remote.commitOfName(ref));
  }
  async gitBase(entry) {
    const { url, ref, path } = parseGitBase(entry);
    return { tree: await this.repository(url, ref), path };
  }
  fileBase(url) {
    this.network.requireAllowed(url);
    const pinned = url.pathname.split("/").some((part) => isVersion(part) || /^[\da-f]{40}$/.test(part));
    const download = async () => {
      this.network.announce(url.href);
      const bytes = bodyOf(await httpGet(this.network, url, { compressible: true }));
      if (/^\s*</.test(bytes.toString("utf8", 0, 1024))) throw unreachable("it is a web page, not a manifest");
      return bytes;
    };
    const path = "remote.yaml";
    const open = (bytes) => ({ tree: new FileTree([memoryFile(path, bytes)]), path });
    return this.network.kept(["file", url.href], pinned ? "pinned" : "moving", download, open, () => true);
  }
};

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
  nameMatcher,
  pathMatcher,
  matchingPrefixes,
  Seal,
  isVersion,
  newestMatch,
  Remote
};
