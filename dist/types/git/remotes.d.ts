import { type Git } from "./command.js";
export interface NamedCommit {
    name: string;
    commit: string;
}
/** The repository's remotes, and everything that talks to one. */
export declare class Remotes {
    private readonly git;
    private settings?;
    private lastFetch;
    constructor(git: Git);
    urls(): Promise<string[]>;
    /** `origin` comes first. */
    names(): Promise<string[]>;
    /** The remote to ask about a name or pattern such as `upstream/main`; undefined when offline or there is none. */
    toAsk(name?: string): Promise<string | undefined>;
    /** False for a clone made with `--single-branch` or `--no-tags`. */
    tracksEverything(remote: string): Promise<boolean>;
    /** The remote's refs that match the patterns, by full name, with annotated tags peeled. */
    list(remote: string, patterns: string[]): Promise<NamedCommit[]>;
    defaultBranch(remote: string): Promise<string | undefined>;
    /** One at a time, because each locks the list of shallow commits. */
    fetch(remote: string, commits: string[], flags: string[]): Promise<void>;
    private listRemote;
    private configured;
}
