import type { Description } from "../changelog/result.js";
import type { Commit } from "../git/commit.js";
import type { SideOptions } from "../git/side-options.js";
import type { ChangeText } from "../rules/shared/accept-lines.js";
import type { Progress } from "../support/progress.js";
export interface CheckOptions extends SideOptions {
    /** A configuration file that serves both sides instead of their own. */
    config?: string;
    /** A folder with the fleet's repository, which takes the place of the one that the configuration names. */
    fleet?: string;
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
    /** Gives the descriptions and messages of the requests that brought these commits. Called only if a finding is open. */
    mergedTexts?: (commits: Commit[]) => Promise<ChangeText[]>;
    /** How many helm and kustomize processes run at once. Default: the number of cores. */
    jobs?: number;
    /** Also render the units that the change asks nothing of. The findings are the same. */
    renderAll?: boolean;
    /** Default: true. */
    cache?: boolean;
    /** Add `diffs` and `images` to the report. */
    diffs?: boolean;
    /** Narrows the diffs. Findings and removals are not filtered. */
    diffFilter?: {
        kinds?: string[];
        skipKinds?: string[];
        fields?: string[];
        skipFields?: string[];
        fold?: boolean;
    };
    /** Add each variant's `timeline` to the report. */
    timeline?: boolean;
    progress?: Progress;
}
/** Reads `I/N`. */
export declare function parseShard(typed: string): CheckOptions["shard"];
