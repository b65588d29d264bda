import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** Holds `renders/`, `sources/` and `tools/`. All of it is disposable. */
export function cacheFolder(): string {
  const { PRUNECHECK_CACHE_DIR: chosen, XDG_CACHE_HOME: caches } = process.env;
  return chosen ? resolve(chosen) : join(caches || join(homedir(), ".cache"), "prunecheck");
}
