import type { Finding } from "../finding.js";
/** A description or a commit message of the change. */
export interface ChangeText {
    /** As a sentence names it, such as `commit 1a2b3c4d`. */
    place: string;
    text: string;
}
export interface AcceptLine {
    rule: string;
    /** Absent in a line for a finding that is about no object. */
    object?: string;
    place: string;
}
/** `setAside` are the lines that do not count, as they are hidden or quoted. */
export declare function readAcceptLines({ place, text }: ChangeText): Promise<{
    lines: AcceptLine[];
    setAside: AcceptLine[];
}>;
export declare const printLine: ({ rule, object }: Omit<AcceptLine, "place">) => string;
export declare function accepts({ rule, object: pattern }: AcceptLine, { rule: id, object: subject }: Finding): boolean;
/** A star stands for what is unknown or secret, and a question mark for a character that would not survive a paste. */
export declare function lineToAccept({ rule, object: subject }: Finding, hide: (text: string) => string): string;
