import type { Description } from "../changelog/result.js";
import type { SideOptions } from "../git/side-options.js";
import type { Progress } from "../support/progress.js";
export interface CheckOptions extends SideOptions {
    /** A configuration file that serves both sides instead of their own. */
    config?: string;
    /** The branch that the change is merged into, where `base` is only a commit. A release line limits `upgradeFrom`. */
    target?: string;
    /** Globs of variant names. */
    variants?: string[];
    /** `index` counts from 1. */
    shard?: {
        index: number;
        count: number;
    };
    description?: Description;
    /** How many helm and kustomize processes run at once. Default: the number of cores. */
    jobs?: number;
    /** Default: true. */
    cache?: boolean;
    /** Add `diffs` and `images` to the report. */
    diffs?: boolean;
    /** Add each variant's `timeline` to the report. */
    timeline?: boolean;
    progress?: Progress;
}
/** Reads `I/N`. */
export declare function parseShard(typed: string): CheckOptions["shard"];
