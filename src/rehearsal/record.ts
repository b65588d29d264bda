export type Outcome = "deleted" | "blocked" | "cleaned-up" | "orphaned" | "unknown";
