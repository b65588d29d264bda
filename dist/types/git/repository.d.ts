import { CheckError } from "../support/errors.js";
import type { Snapshot } from "./file-tree.js";
import { type NamedCommit } from "./remotes.js";
interface OpenOptions {
    offline?: boolean;
    /** What the user can do instead where there is no repository. */
    otherwise?: string;
}
export declare class NoRepository extends CheckError {
}
/** A git repository. It may gain objects and history, but its refs, index and files never change. */
export declare class Repository {
    private readonly git;
    private readonly layout;
    /** The top of the work tree, or a bare repository's folder. */
    readonly root: string;
    private readonly remotes;
    private readonly history;
    private readonly blobs;
    private readonly commits;
    private readonly trees;
    private constructor();
    static open(cwd: string, options?: OpenOptions): Promise<Repository>;
    /** The commit that a ref names. What the clone lacks is looked for on the remote, unless offline. */
    resolve(ref: string): Promise<string>;
    /** Deepens a shallow clone as far as it takes, unless offline. With several heads, as if they were merged. */
    mergeBase(base: string, ...heads: [string, ...string[]]): Promise<string>;
    ensureCommit(sha: string): Promise<void>;
    /** From the commit's own text, which names them even where a shallow clone lacks them. */
    parents(commit: string): Promise<string[]>;
    /** The commits whose files the work tree builds on: two while a merge is under way. */
    workTreeHeads(): [string, ...string[]];
    /** A name that `resolve` takes, such as `origin/main`. */
    defaultBranch(remote?: string): Promise<string>;
    /** Without credentials. */
    remoteUrls(): Promise<string[]>;
    /** The highest version among the tags and branches that match a glob. Any release beats any pre-release. */
    newestMatching(pattern: string): Promise<NamedCommit | undefined>;
    snapshot(ref: string, label?: string): Promise<Snapshot>;
    /** With uncommitted changes, and with untracked files that git does not ignore. */
    workTreeSnapshot(): Promise<Snapshot>;
    /** Ends the idle git process that reads files. Snapshots stay readable. */
    close(): void;
    private findElsewhere;
    private findAncestor;
    private unknownRef;
    private firstExisting;
    /** Tags, then remote branches, then local ones. */
    private localRefs;
    /** Named as a full clone would name them. */
    private remoteRefs;
}
export {};
