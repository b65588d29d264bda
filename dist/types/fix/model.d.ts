import type { ObjectRef } from "../kube/object.js";
import type { CheckOptions } from "../pipeline/options.js";
import type { Finding } from "../rules/finding.js";
import type { Edit } from "./edit.js";
export interface FixOptions extends Omit<CheckOptions, "shard" | "description" | "diffs" | "timeline"> {
    /** An image with `kubectl` on its PATH. Default: Kubernetes' own, in the configured version. */
    image?: string;
    /** Write nothing. The result is the same. */
    dryRun?: boolean;
}
/** A chart template that has passed the rehearsal. */
export interface FixHook {
    /** Relative to the repository's root, or to the head folder. */
    file: string;
    content: string;
    changes: {
        object: ObjectRef;
        edits: Edit[];
        variants: string[];
    }[];
    /** What else the hook needs in order to take effect. */
    notes: string[];
    /** What the deletes that it lets through destroy, as a sentence. */
    warning?: string;
}
/** A removal for which no hook was written. */
export interface ManualFix {
    /** The object that the change drops. What is blocked may lie inside it. */
    object: ObjectRef;
    variants: string[];
    /** Why no hook helps. */
    reason: string;
    /** In order. */
    steps: string[];
    /** What the steps destroy, as a sentence. */
    warning?: string;
    /** Other ways out. */
    alternatives: string[];
}
export interface FixResult {
    hooks: FixHook[];
    manual: ManualFix[];
    /** What `check` finds once the hooks are in place. */
    findings: Finding[];
}
