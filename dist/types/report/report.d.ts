import type { ChangelogResult } from "../changelog/result.js";
import type { FoldedChanges, ImageChange, ObjectDiff } from "../diff/model.js";
import type { ObjectRef } from "../kube/object.js";
import type { Outcome } from "../model/outcome.js";
import type { Finding, IgnoredFinding, Location } from "../rules/finding.js";
export declare const REPORT_VERSION = 1;
export interface UnrenderedUnit {
    object: ObjectRef;
    reason: string;
    /** The setting or step that would let it render. */
    remedy?: string;
}
export interface StoppedUnit {
    unit: ObjectRef;
    /** The objects of the findings that stop it. */
    over: ObjectRef[];
    /** The units that depend on it, directly or not. */
    waiting: ObjectRef[];
}
export interface VariantReport {
    name: string;
    units: {
        added: ObjectRef[];
        removed: ObjectRef[];
        changed: ObjectRef[];
    };
    /** The `path` or `chart` of the configuration, if what it renders changes. It is no unit of the cluster. */
    changedRoot?: string;
    /** How much of the head was rendered. */
    coverage: {
        units: number;
        rendered: number;
        notRendered: UnrenderedUnit[];
        /** The units that the change asks nothing of. They are no part of `units`, nor are the units below them. */
        deferred?: number;
        /** The objects of kinds with no known CRD, of which only the metadata can be validated. */
        withoutCrd?: number;
    };
    /** Some of the change could not be followed to its effect here. */
    partlyChecked?: true;
    /** The units that hide changed folders of this repository until a setting says where their files are. */
    outOfSight?: ObjectRef[];
    /** The objects whose delete or edit destroys data. */
    losesData?: ObjectRef[];
    /** What the cluster follows, such as `the tag "stable"`, where the change reaches it only when it is promoted. */
    promotedBy?: string;
    /** A cluster of the fleet that takes nothing from the tenant's repository. */
    withoutTenant?: true;
    /** The units that an error keeps from applying. */
    stopped?: StoppedUnit[];
    /** The rehearsal's requests and answers, one a line. Only on request. */
    timeline?: string[];
    /** With `upgradeFrom`: the hooks that do something here, and so are not stale whatever other variants find. */
    neededHooks?: ObjectRef[];
    /** With `upgradeFrom`: the templates that render a hook here, which are not stale either. */
    usedHookFiles?: string[];
}
export interface ReportedRemoval {
    variant: string;
    outcome: Outcome;
    object: ObjectRef;
    /** The units that own the object, outermost first. */
    owners: ObjectRef[];
    /** The unit, hook, Namespace or CRD on whose behalf it goes. */
    by?: ObjectRef;
    /** The object whose removal sets this one off. */
    after?: ObjectRef;
    /** With the diffs, for the first few removals that start a cascade: the changed line behind it. */
    location?: Location;
    /** The head still has it, so it is made anew after the delete. */
    replaced?: true;
    /** A policy guards the object against deletion. */
    protected?: true;
    /** The `upgradeFrom` ref from which this happens; absent for the base. */
    from?: string;
}
/** The JSON report, and the input of every other format. Fields are only ever added. */
export interface Report {
    version: typeof REPORT_VERSION;
    base: {
        label: string;
        commit?: string;
    };
    head: {
        label: string;
        commit?: string;
    };
    /** Some of the change could not be followed to its effect. */
    partlyChecked?: true;
    variants: VariantReport[];
    removals: ReportedRemoval[];
    findings: Finding[];
    ignored: IgnoredFinding[];
    /** Remarks on the run itself, such as a skipped check. */
    notes: string[];
    /** Absent when the configuration asks for no entries. */
    changelog?: ChangelogResult;
    /** Only on request. Secret values are masked. */
    diffs?: ObjectDiff[];
    images?: ImageChange[];
    /** What the diffs leave out. */
    folded?: FoldedChanges[];
    shard?: {
        index: number;
        count: number;
        /** Those that the shards of this run divide among them. */
        allVariants: string[];
        /** The notices on waivers that match nothing here. Those that every shard has become findings in the merge. */
        unusedWaivers?: Finding[];
    };
}
export type FailOn = "error" | "warning" | "never";
export declare function fails({ findings }: Pick<Report, "findings">, failOn: FailOn): boolean;
