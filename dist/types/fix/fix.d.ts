import type { FixOptions, FixResult } from "./model.js";
/**
 * Writes a hook into each chart whose upgrade is blocked, once a rehearsal has proved it, and gives the steps for the
 * removals that no hook can help. Rejects with `CheckError` if it cannot check or write.
 */
export declare function fix(options?: FixOptions): Promise<FixResult>;
