import type { ObjectRef } from "../kube/object.js";
import type { Explanation } from "./explanation.js";
export type Severity = "error" | "warning" | "notice";
export interface Location {
    file: string;
    line: number;
    /** Present when the line exists only in the base, as for a deleted file. */
    side?: "base";
    /** The line's text. Left out where it could hold a Secret value. */
    text?: string;
}
export interface Finding {
    rule: string;
    severity: Severity;
    /** Empty for a finding about the change as a whole. */
    variants: string[];
    object?: ObjectRef;
    /** Where one cause hits several objects: all of them, from `object` on. */
    objects?: ObjectRef[];
    /** Names the edit and the fault. Findings of one rule with the same cause are one finding. */
    cause?: string;
    /** The whole explanation. The first line stands alone; a part that starts with "fix: " says what to do. */
    message: string;
    /** The message in parts. Absent in reports of the first release. */
    explanation?: Explanation;
    location?: Location;
    /** The units that own the object, outermost first. */
    owners?: ObjectRef[];
    /** The `upgradeFrom` ref from which this happens; absent for the base. */
    from?: string;
    /** Where the details differ between the variants: each one's own. `message` then joins them. */
    byVariant?: Record<string, Pick<Finding, "message" | "explanation" | "location" | "owners" | "object" | "objects">>;
}
export interface IgnoredFinding extends Finding {
    reason: string;
    until?: string;
    /** Where its `Prunecheck-Accept:` line stands. Absent for a finding that the configuration waives. */
    acceptedIn?: string;
}
