import { CheckError } from "../support/errors.js";
import { MIB } from "../support/limits.js";

const RENDER_TIMEOUT_SECONDS = 600;
const RENDER_MEMORY_MIB = 4096;
// Node's timers fire at once when given more.
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const MAX_RENDER_OUTPUT_BYTES = 64 * MIB;
export const VERSION_TIMEOUT_MS = 30_000;
export const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
export const MAX_DOWNLOAD_BYTES = 256 * MIB;

export function renderLimits(): { timeoutMs: number; maxMemoryBytes: number; limitAdvice: string } {
  return {
    limitAdvice: "; PRUNECHECK_RENDER_TIMEOUT (seconds) and PRUNECHECK_RENDER_MEMORY (MiB) set the limits",
    timeoutMs: Math.min(
      LONGEST_TIMER_MS,
      1000 * setting("PRUNECHECK_RENDER_TIMEOUT", "seconds", RENDER_TIMEOUT_SECONDS),
    ),
    maxMemoryBytes: MIB * setting("PRUNECHECK_RENDER_MEMORY", "MiB", RENDER_MEMORY_MIB),
  };
}

function setting(variable: string, unit: string, fallback: number): number {
  const text = process.env[variable];
  if (!text) return fallback;
  if (Number(text) > 0) return Number(text);
  throw new CheckError(`${variable} must be a positive number of ${unit}, not "${text}"`);
}
