import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  runProcess,
  startProcess,
  stopProcess
} from "./chunk-HRQQRD57.js";
import {
  MAX_FILE_BYTES,
  checkFileCount,
  submoduleEntry,
  tooLarge
} from "./chunk-QFVBPTY4.js";
import {
  MAX_ERROR_OUTPUT_BYTES
} from "./chunk-TXLP3H3E.js";
import {
  FileTree
} from "./chunk-74OFKGUP.js";
import {
  CheckError
} from "./chunk-BYAKE7AR.js";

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

export {
  Git,
  gitMessage,
  withoutCredentials,
  BlobReader,
  storedEntry,
  commitTree
};
