declare const LABELS: readonly ["denied by", "why", "set off by", "owners", "result", "note", "unknown", "at", "cause", "files", "takes along", "found", "when", "at stake", "still used by", "also hits"];
export type Label = (typeof LABELS)[number];
export interface Detail {
    label?: Label;
    text: string;
    /** Where the detail holds for only some of the finding's variants: those. */
    variants?: string[];
}
export interface Fix extends Omit<Detail, "label"> {
    /** Text to paste, which keeps its form. */
    snippet?: string;
}
export interface Explanation {
    /** Stands alone. */
    headline: string;
    details: Detail[];
    /** What to do. There is more than one only where the variants need different ones. */
    fixes: Fix[];
    /** The `Prunecheck-Accept:` lines that let the finding pass, one for each of its objects. */
    acceptWith?: string[];
}
export declare const HOW_TO_ACCEPT = "if this is meant, put this in the description or in a commit message:";
/** A text stands for a detail without a label. Absent parts are left out. */
type Part = Detail | {
    fix: Fix;
} | string | false | undefined;
export declare const detail: (label: Label, text: string) => Detail;
export declare const toFix: (text: string, snippet?: string) => {
    fix: Fix;
};
export declare function explain(headline: string, ...parts: (Part | Part[])[]): Explanation;
export declare const prefixOf: (label: Label | "fix") => string;
export declare function printExplanation({ headline, details, fixes, acceptWith }: Explanation): string;
/** The two fields of a finding that say what it is. */
export declare const worded: (explanation: Explanation) => {
    message: string;
    explanation: Explanation;
};
/** A report of the first release has only the message, from which the parts are read back. */
export declare function explanationOf(finding: {
    message: string;
    explanation?: Explanation;
    variants: string[];
}): Explanation;
/** One explanation for several variants. A part that only some of them have says which. */
export declare function joinExplanations(first: Explanation, members: {
    explanation: Explanation;
    variants: string[];
}[]): Explanation;
export declare function joinAcceptLines(explanations: Explanation[]): Pick<Explanation, "acceptWith">;
export {};
