import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { Socket } from "node:net";
import { CheckError } from "../support/errors.js";
import { MAX_ERROR_OUTPUT_BYTES } from "../support/limits.js";
import { startProcess, stopProcess } from "../support/process.js";
import { type Git, gitMessage } from "./command.js";
import { submoduleEntry, tooLarge } from "./entries.js";
import type { FileEntry } from "./file-tree.js";
import { MAX_FILE_BYTES } from "./limits.js";

interface Request {
  id: string;
  path: string;
  resolve(content: Buffer): void;
  reject(error: Error): void;
}

const NEWLINE = 10;

/** Reads blobs through one `git cat-file --batch`, which starts on first use and takes requests without waiting. */
export class BlobReader {
  private child?: ChildProcessWithoutNullStreams;
  private requests: Request[] = [];
  private sent = 0;
  private answered = 0;
  private header = "";
  /** The answer under way, with the newline that ends it. */
  private body?: { bytes: Buffer; filled: number };

  constructor(private readonly git: Git) {}

  /** `path` serves error messages only. */
  read(id: string, path: string): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      if (this.sent === this.requests.length) process.nextTick(() => this.send());
      this.requests.push({ id, path, resolve, reject });
    });
  }

  /** Reads under way still finish, and a later read starts git again. */
  close(): void {
    if (this.answered === this.requests.length) this.stop();
  }

  private send(): void {
    const unsent = this.requests.slice(this.sent);
    if (unsent.length === 0) return;
    this.sent = this.requests.length;
    this.child ??= this.start();
    this.keepUsAlive(true);
    this.child.stdin.write(unsent.map(({ id }) => `${id}\n`).join(""));
  }

  private start(): ChildProcessWithoutNullStreams {
    const child = startProcess("git", ["cat-file", "--batch"], this.git);
    let stderr = "";
    child.stderr
      .setEncoding("utf8")
      .on("data", (text: string) => (stderr = (stderr + text).slice(-MAX_ERROR_OUTPUT_BYTES)));
    child.stdout.on("data", (chunk: Buffer) => this.receive(child, chunk));
    child.on("error", (error) => (stderr = error.message));
    child.on("close", () => {
      if (child === this.child) this.skip((file) => this.unreadable(file, gitMessage(stderr) || "git was killed"));
    });
    return child;
  }

  private receive(from: ChildProcessWithoutNullStreams, chunk: Buffer): void {
    for (let at = 0; at < chunk.length && from === this.child;) {
      at = this.body ? this.receiveBody(this.body, chunk, at) : this.receiveHeader(chunk, at);
    }
  }

  private receiveHeader(chunk: Buffer, at: number): number {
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

  private receiveBody(body: { bytes: Buffer; filled: number }, chunk: Buffer, at: number): number {
    const copied = chunk.copy(body.bytes, body.filled, at);
    body.filled += copied;
    if (body.filled === body.bytes.length) {
      this.body = undefined;
      this.settle((request) => request.resolve(body.bytes.subarray(0, -1)));
    }
    return at + copied;
  }

  private settle(answer: (request: Request) => void): void {
    const request = this.requests[this.answered];
    if (!request) return;
    answer(request);
    if (++this.answered < this.requests.length) return;
    this.requests = [];
    this.sent = this.answered = 0;
    this.keepUsAlive(false);
  }

  /** Fails the request under way, and hands those behind it to a new process. */
  private skip(failure: (path: string) => Error): void {
    this.stop();
    this.settle((request) => request.reject(failure(request.path)));
    this.sent = this.answered;
    this.send();
  }

  private stop(): void {
    if (this.child) stopProcess(this.child);
    this.child = this.body = undefined;
    this.header = "";
  }

  private keepUsAlive(busy: boolean): void {
    if (!this.child) return;
    const pipes = this.child.stdio.filter((pipe) => pipe instanceof Socket);
    for (const handle of [this.child, ...pipes]) handle[busy ? "ref" : "unref"]();
  }

  private unreadable(file: string, reason: string): CheckError {
    const hint = this.git.offline ? " (a partial clone cannot fetch files under --offline)" : "";
    return new CheckError(`cannot be read from git${hint}: ${reason}`, { file });
  }
}

/** The entry for a line of `ls-tree` or `ls-files --stage`. */
export function storedEntry(blobs: BlobReader, mode: string, id: string, path: string): FileEntry {
  if (mode === "160000") return submoduleEntry(path, id);
  return { path, type: mode === "120000" ? "symlink" : "file", id, read: () => blobs.read(id, path) };
}
