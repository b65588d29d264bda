import type { Git } from "./command.js";
import type { Remotes } from "./remotes.js";
export declare const FULL_CLONE_HINT = "fetch the whole history (git fetch --unshallow; \"fetch-depth: 0\" on GitHub; GIT_DEPTH: \"0\" on GitLab)";
export interface Commit {
    id: string;
    /** Empty where a shallow clone is cut. */
    parents: string[];
    message: string;
}
/** The commits that the clone has, and fetching those that it lacks. */
export declare class History {
    private readonly git;
    private readonly remotes;
    private readonly shallowFile;
    constructor(git: Git, remotes: Remotes, shallowFile: string);
    isShallow(): boolean;
    /** The commit that a revision names here. */
    find(revision: string): Promise<string | undefined>;
    ensure(commit: string, remote: string | undefined): Promise<void>;
    /** Of `commit` and an imagined merge of `others`. */
    mergeBase(commit: string, others: string[]): Promise<string | undefined>;
    /** The commits that the tips add to `base`, newest first. With `fetch`, a shallow clone is deepened if it can be. */
    commitsSince(base: string, tips: string[], { fetch }: {
        fetch: boolean;
    }): Promise<{
        commits: Commit[];
        isComplete: boolean;
    }>;
    private log;
    /** Fetches more history wherever the revisions end at a cut. False when there is no more to get. */
    deepen(revisions: string[], attempt: number): Promise<boolean>;
}
