export const MIB = 1024 * 1024;

export const PROCESS_TIMEOUT_MS = 10 * 60_000;
export const MAX_OUTPUT_BYTES = 128 * MIB;
export const MAX_ERROR_OUTPUT_BYTES = MIB / 4;
export const MEMORY_POLL_MS = 200;

export function formatBytes(bytes: number): string {
  return bytes < MIB ? `${bytes} bytes` : `${Math.round(bytes / MIB)} MiB`;
}
