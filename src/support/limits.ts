export const MIB = 1024 * 1024;

export const PROCESS_TIMEOUT_MS = 10 * 60_000;
export const MAX_OUTPUT_BYTES = 128 * MIB;
export const MAX_ERROR_OUTPUT_BYTES = MIB / 4;
export const MEMORY_POLL_MS = 200;

/** How long a server or a credential helper may stay silent. */
export const MAX_SILENCE_MS = 20_000;
export const MAX_REDIRECTS = 10;
export const MAX_ATTEMPTS = 3;
export const FIRST_RETRY_MS = 200;
/** All the pauses that one host may ask for in a run. */
export const MAX_RETRY_AFTER_MS = 120_000;

export function formatBytes(bytes: number): string {
  return bytes < MIB ? `${bytes} bytes` : `${Math.round(bytes / MIB)} MiB`;
}
