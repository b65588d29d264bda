// The library's public types include this file, so it imports nothing.

export type Outcome = "deleted" | "blocked" | "cleaned-up" | "orphaned" | "unknown";

export function isReallyDeleted({ outcome }: { outcome: Outcome }): boolean {
  return outcome === "deleted" || outcome === "cleaned-up";
}
