/** Receives one line about work under way. The line may hold text from the change. */
export type Progress = (line: string) => void;
