import { hash } from "node:crypto";

/** A content key for JSON-like values. Key order counts, so equal data may differ, but different data never agrees. */
export function digest(...parts: unknown[]): string {
  return hash("sha256", JSON.stringify(parts));
}
