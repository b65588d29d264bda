/** Receives one line about work under way. The line may hold text from the change. */
export type Progress = (line: string) => void;

const PACE_MS = 2000;

/** Passes on only the newest line, every few seconds: a quick run stays silent, and a slow one says what it is at. */
export function paced(progress: Progress | undefined): { say: Progress; stop: () => void } {
  let newest: string | undefined;
  const timer = setInterval(() => {
    if (newest !== undefined) progress?.(newest);
    newest = undefined;
  }, PACE_MS);
  return { say: (line) => (newest = line), stop: () => clearInterval(timer) };
}
