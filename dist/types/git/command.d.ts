import { type ProcessOptions, type ProcessResult } from "../support/process.js";
type RunOptions = Pick<ProcessOptions, "input" | "timeoutMs">;
/** Runs git in one folder, with the user's configuration and credentials but never a prompt. */
export declare class Git {
    readonly cwd: string;
    readonly offline: boolean;
    readonly env: NodeJS.ProcessEnv;
    constructor(cwd: string, offline: boolean);
    run(args: string[], options?: RunOptions): Promise<ProcessResult>;
    output(args: string[], options?: RunOptions): Promise<string>;
    lines(args: string[], options?: RunOptions): Promise<string[]>;
    /** For questions that git answers with "no" by failing. */
    answer(args: string[]): Promise<string | undefined>;
}
export declare function gitMessage(stderr: string): string;
/** CI systems put their token into the remote's URL. */
export declare function withoutCredentials(text: string): string;
export {};
