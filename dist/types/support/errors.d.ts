export interface SourceLocation {
    /** Relative to the repository's root, with forward slashes. */
    file: string;
    line?: number;
}
/** An expected reason why the check cannot run. The CLI prints its message alone and exits with 2. */
export declare class CheckError extends Error {
    readonly reason: string;
    readonly location?: SourceLocation | undefined;
    constructor(reason: string, location?: SourceLocation | undefined);
}
/** A program was killed, or lacked time, memory or disk space. That says nothing about its input. */
export declare class MachineFault extends CheckError {
}
export declare function formatLocation({ file, line }: SourceLocation): string;
export declare function messageOf(error: unknown): string;
