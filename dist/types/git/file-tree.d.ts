export interface FileEntry {
    /** Relative to the tree's root, with forward slashes. */
    path: string;
    type: "file" | "symlink" | "submodule";
    /** Equal ids mean equal content. */
    id: string;
    /** A symlink's content is its target; it is never followed. */
    read(): Promise<Buffer>;
}
/** The form that tree paths take ("" is the root), or undefined for a path that is absolute or leaves the tree. */
export declare function treePath(...segments: string[]): string | undefined;
/** An unchanging set of files whose contents are read on demand. Paths are in the form of `treePath`. */
export declare class FileTree {
    private readonly entries;
    private readonly folders;
    constructor(entries: Iterable<FileEntry>);
    entry(path: string): FileEntry | undefined;
    /** Every entry, in no set order. */
    all(): Iterable<FileEntry>;
    isFile(path: string): boolean;
    isFolder(path: string): boolean;
    /** The content id of a file or of a whole folder; undefined where there is neither. */
    id(path: string): string | undefined;
    /** What stands directly in a folder. */
    children(path: string): {
        files: readonly FileEntry[];
        folders: readonly string[];
    };
    /** Every entry below a folder, sorted by path. */
    walk(path?: string): FileEntry[];
    read(path: string): Promise<Buffer>;
    readText(path: string): Promise<string>;
    private parentOf;
}
/** One side of a change. */
export interface Snapshot {
    tree: FileTree;
    /** How the user named it: a ref, a folder or "work tree". */
    label: string;
    commit?: string;
}
