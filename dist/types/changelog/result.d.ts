export interface ChangelogEntry {
    sections: string[];
    type: "fix" | "feature" | "chore" | "docs";
    summary: string;
    impactLevel: "default" | "low" | "high";
    impact?: string;
}
export interface ChangelogResult {
    /** `skipped`: no description was at hand. `exempt`: by author or label. */
    status: "valid" | "invalid" | "missing" | "skipped" | "exempt";
    entries: ChangelogEntry[];
    /** The valid sections; empty when any name will do. */
    sections?: string[];
    /** With a missing entry: the sections that force an impact level, which a draft has to respect. */
    forcedLevels?: Record<string, ChangelogEntry["impactLevel"]>;
}
/** The description of a pull or merge request, and what else the forge knows of it. */
export interface Description {
    text: string;
    /** The forge cut the text short, so an entry may stand in the part that is missing. */
    truncated?: boolean;
    author?: string;
    labels?: string[];
}
