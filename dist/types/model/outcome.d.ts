export type Outcome = "deleted" | "blocked" | "cleaned-up" | "orphaned" | "unknown";
export declare function isReallyDeleted({ outcome }: {
    outcome: Outcome;
}): boolean;
