import type { Snapshot } from "./file-tree.js";
import { Repository } from "./repository.js";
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
export interface Sides {
    base: Snapshot;
    head: Snapshot;
    /** Absent when both sides are folders. */
    repository?: Repository;
    /** The repository's root, or else the head folder. */
    root: string;
}
/** The two sides of a change. Each is a ref or a folder; the head defaults to the work tree. */
export declare function openSides(options: SideOptions): Promise<Sides>;
/** For commands that compare nothing: the head stands on both sides. */
export declare function openHead(options: SideOptions, folderFlag?: string): Promise<Sides>;
