import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  fstatSync,
  futimesSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { getOrCreate } from "../support/collections.js";
import { Seal } from "../support/seal.js";

/** Part of every key. Raise it when the shape or the meaning of any entry changes. */
const FORMAT = 5;
const MAX_BYTES = 512 * 1024 * 1024;
/** A trim leaves this share of the limit in use, so that the next one is far off. */
const SHARE_KEPT = 0.75;
/** A read marks an entry as used at most this often, which keeps most reads free of writes. */
const TOUCH_INTERVAL_MS = 60 * 60 * 1000;
const BLOCK_BYTES = 4096;

/** One line for each run that wrote, with its bytes: the sum spares most runs a listing of the folder. */
const LEDGER = "ledger";
const MAX_LEDGER_LINES = 1000;
const ENTRY_NAME = /^[0-9a-f]{64}(\..+)?$/;

const sealOf = (key: string) => new Seal(`${FORMAT} ${key}`);
const sizeOnDisk = (bytes: number) => Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES;

/** The cache only saves time, so whatever the file system refuses is no error. */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * What one run has worked out, and JSON values by content key from earlier runs. A damaged entry or an unwritable
 * folder is a miss.
 *
 * Each entry is sealed with its key, so the folder is safe to share as long as two rules hold. A key covers every input
 * of its value. And no entry holds a digest from which the key of another can be made without that one's inputs.
 */
export class RenderCache {
  private readonly memory = new Map<string, unknown>();
  private bytesWritten = 0;

  /** Without a folder nothing is kept. */
  constructor(
    private readonly folder?: string,
    private readonly maxBytes = MAX_BYTES,
  ) {}

  /** Makes a value once for all sides and variants of this run, and keeps it in memory only. */
  once<T>(key: string, make: () => T): T {
    return getOrCreate(this.memory, key, make) as T;
  }

  forget(key: string): void {
    this.memory.delete(key);
  }

  read(key: string): unknown {
    const { folder } = this;
    if (folder === undefined) return undefined;
    const seal = sealOf(key);
    return attempt(() => {
      const body = seal.open(readAndTouch(join(folder, seal.name)));
      return body && (JSON.parse(body.toString()) as unknown);
    });
  }

  write(key: string, value: unknown): void {
    const { folder } = this;
    if (folder === undefined) return;
    const seal = sealOf(key);
    const { name } = seal;
    const draft = join(folder, `${name}.${randomUUID()}`);
    try {
      const body = seal.close(Buffer.from(JSON.stringify(value)));
      if (this.bytesWritten === 0) mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeFileSync(draft, body, { flag: "wx", mode: 0o600 });
      renameSync(draft, join(folder, name));
      this.bytesWritten += sizeOnDisk(body.length);
    } catch {
      attempt(() => rmSync(draft));
    }
  }

  /** Called once at the end of a run: brings the folder back under its size limit. */
  trim(): void {
    const { folder, bytesWritten } = this;
    if (folder === undefined || bytesWritten === 0) return;
    this.bytesWritten = 0;
    const ledger = join(folder, LEDGER);
    const lines = attempt(() => readFileSync(ledger, "utf8").split("\n"));
    // A missing or damaged ledger gives NaN, which is under no limit.
    const total = lines?.reduce((sum, line) => sum + Number(line), bytesWritten) ?? NaN;
    attempt(() => {
      if (lines && lines.length < MAX_LEDGER_LINES && total <= this.maxBytes) {
        appendFileSync(ledger, `${bytesWritten}\n`, { mode: 0o600 });
      } else {
        writeFileSync(ledger, `${dropLeastRecentlyUsed(folder, this.maxBytes)}\n`, { mode: 0o600 });
      }
    });
  }
}

function readAndTouch(file: string): Buffer {
  const descriptor = openSync(file, "r");
  try {
    const now = new Date();
    if (now.getTime() - fstatSync(descriptor).mtimeMs > TOUCH_INTERVAL_MS) {
      attempt(() => futimesSync(descriptor, now, now));
    }
    return readFileSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Returns the bytes that remain. Drafts that a killed run left behind age out like entries. */
function dropLeastRecentlyUsed(folder: string, maxBytes: number): number {
  const entries = readdirSync(folder)
    .filter((name) => ENTRY_NAME.test(name))
    .flatMap((name) => {
      const file = join(folder, name);
      const stats = statSync(file, { throwIfNoEntry: false });
      return stats ? [{ file, bytes: sizeOnDisk(stats.size), used: stats.mtimeMs }] : [];
    })
    .sort((a, b) => a.used - b.used);
  let total = entries.reduce((sum, { bytes }) => sum + bytes, 0);
  for (const { file, bytes } of entries) {
    if (total <= maxBytes * SHARE_KEPT) break;
    rmSync(file, { force: true, recursive: true });
    total -= bytes;
  }
  return total;
}
