/** Receives one line about work under way. The line may hold text from the change. */
export type Progress = (line: string) => void;
/** Passes on only the newest line, every few seconds: a quick run stays silent, and a slow one says what it is at. */
export declare function paced(progress: Progress | undefined): {
    say: Progress;
    stop: () => void;
};
