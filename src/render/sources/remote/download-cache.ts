import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../../../support/digest.js";
import { MAX_CACHE_BYTES } from "../limits.js";

const SEAL_BYTES = 32;

/** Bytes by key, kept between runs. A damaged entry or an unwritable folder is a miss. */
export class DownloadCache {
  private sinceTrim = Infinity;

  /** Without a folder nothing is kept. */
  constructor(
    private readonly folder?: string,
    private readonly maxBytes = MAX_CACHE_BYTES,
  ) {}

  async read(key: unknown): Promise<Buffer | undefined> {
    if (this.folder === undefined) return undefined;
    const name = digest(key);
    const file = join(this.folder, name);
    const stored = await readFile(file).catch(() => undefined);
    if (!stored?.subarray(0, SEAL_BYTES).equals(seal(name, stored.subarray(SEAL_BYTES)))) return undefined;
    await utimes(file, new Date(), new Date()).catch(() => undefined);
    return stored.subarray(SEAL_BYTES);
  }

  async write(key: unknown, bytes: Buffer): Promise<void> {
    if (this.folder === undefined) return;
    const name = digest(key);
    const draft = join(this.folder, `${name}.${randomUUID()}`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, [seal(name, bytes), bytes], { mode: 0o600 });
      await rename(draft, join(this.folder, name));
      // Listing the folder after every write would be quadratic.
      if ((this.sinceTrim += bytes.length) > this.maxBytes / 10) await this.trim(this.folder);
    } catch {
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }

  /** Drops the entries that were used longest ago, and leaves room for what is written until the next trim. */
  private async trim(folder: string): Promise<void> {
    this.sinceTrim = 0;
    const files = (await readdir(folder)).filter((name) => /^[\da-f]{64}/.test(name)).map((name) => join(folder, name));
    const found = await Promise.allSettled(files.map(async (file) => ({ file, stats: await stat(file) })));
    const entries = found.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    let total = 0;
    for (const { file, stats } of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
      if ((total += stats.size) > this.maxBytes * 0.9) await rm(file, { force: true });
    }
  }
}

const seal = (name: string, bytes: Buffer) => createHash("sha256").update(name).update(bytes).digest();
