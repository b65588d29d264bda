import { digest } from "../support/digest.js";

const PREFIX = "prunecheck-unknown-";

/** Matches each placeholder in a text. */
export const PLACEHOLDERS = new RegExp(`${PREFIX}[0-9a-f]{8}`, "gi");

/**
 * Stands for a value that cannot be known offline. It is valid in a name, a label and plain YAML,
 * and equal for equal `origin`, so that an untouched unknown is no difference between the sides.
 */
export function placeholder(origin: string): string {
  return PREFIX + digest(origin).slice(0, 8);
}

/** Whether the value, or any key or value inside it, holds a placeholder or a SOPS-encrypted value. */
export function holdsUnknown(value: unknown): boolean {
  const text = typeof value === "string" ? value : (JSON.stringify(value) as string | undefined);
  return text !== undefined && (text.toLowerCase().includes(PREFIX) || text.includes("ENC[AES256_GCM,"));
}

/** Whether the value itself is unknown. A map or list that holds an unknown value still has a known shape. */
export const isUnknown = (value: unknown): boolean => typeof value === "string" && holdsUnknown(value);
