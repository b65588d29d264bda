import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";

/**
 * The key for cache entries that only this user may read. It lies outside the cache folder, so that it does not travel
 * with it. Where it cannot be kept, each run has a new one.
 */
export function privateKey(): string {
  const { PRUNECHECK_CACHE_KEY: chosen, XDG_STATE_HOME: state } = process.env;
  if (chosen) return chosen;
  const fresh = randomBytes(32).toString("hex");
  try {
    const file = join(state || join(homedir(), ".local", "state"), "prunecheck", "cache-key");
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    // Runs that start together may each append a key, and all take the first.
    if (!existsSync(file)) appendFileSync(file, fresh, { mode: 0o600 });
    return /^[0-9a-f]{64}/.exec(readFileSync(file, "latin1"))?.[0] ?? fresh;
  } catch {
    return fresh;
  }
}
