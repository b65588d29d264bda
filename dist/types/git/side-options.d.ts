export interface SideOptions {
    /** Where relative paths start and git is asked. Default: the process's folder. */
    cwd?: string;
    /** Compared from its merge base with the head. Default: the remote's default branch. */
    base?: string;
    /** Compare from `base` itself: the caller already knows the right pair of commits. */
    exactBase?: boolean;
    /** Default: the work tree, with uncommitted and untracked files. */
    head?: string;
    baseDir?: string;
    headDir?: string;
    offline?: boolean;
}
