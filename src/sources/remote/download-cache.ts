import { randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { digest } from "../../support/digest.js";
import { privateKey } from "../../support/private-key.js";
import { Seal } from "../../support/seal.js";
import { MAX_CACHE_BYTES } from "../limits.js";

/**
 * Bytes by key, kept between runs. A damaged entry or an unwritable folder is a miss. Anyone may know an address, so
 * what may have needed a login is sealed with the user's private key as well.
 */
export class DownloadCache {
  private sinceTrim = Infinity;
  private userKey?: string;

  /** Without a folder nothing is kept. */
  constructor(
    private readonly folder?: string,
    private readonly maxBytes = MAX_CACHE_BYTES,
  ) {}

  async read(key: unknown): Promise<Buffer | undefined> {
    if (this.folder === undefined) return undefined;
    return (await readEntry(this.folder, this.sealOf(key, true))) ?? readEntry(this.folder, this.sealOf(key, false));
  }

  async write(key: unknown, bytes: Buffer, isPublic = false): Promise<void> {
    if (this.folder === undefined) return;
    const seal = this.sealOf(key, isPublic);
    const { name } = seal;
    const draft = join(this.folder, `${name}.${randomUUID()}`);
    try {
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, seal.close(bytes), { mode: 0o600 });
      await rename(draft, join(this.folder, name));
      // Listing the folder after every write would be quadratic.
      if ((this.sinceTrim += bytes.length) > this.maxBytes / 10) await this.trim(this.folder);
    } catch {
      await rm(draft, { force: true }).catch(() => undefined);
    }
  }

  private sealOf(key: unknown, isPublic: boolean): Seal {
    return new Seal(digest(key, isPublic ? "" : (this.userKey ??= privateKey())));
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

async function readEntry(folder: string, seal: Seal): Promise<Buffer | undefined> {
  const file = join(folder, seal.name);
  const stored = await readFile(file).catch(() => undefined);
  if (stored) await utimes(file, new Date(), new Date()).catch(() => undefined);
  return stored && seal.open(stored);
}
