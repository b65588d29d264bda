export interface Commit {
    id: string;
    /** Empty where a shallow clone is cut. */
    parents: string[];
    message: string;
}
