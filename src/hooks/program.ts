/** What a simulated program did. */
export interface CommandResult {
  stdout: string;
  stderr: string;
  exitCode: number;
  /** Why the real program may print something else. */
  unsureOutput?: string;
  /** Why the real program may end with another status. */
  unsureStatus?: string;
}

/** The hook does something that the simulation does not model, so nothing after it can be trusted. */
export class NotSimulated extends Error {}

export const printed = (stdout = ""): CommandResult => ({ stdout, stderr: "", exitCode: 0 });

export const linesOf = (text: string): string[] => (text ? text.replace(/\n$/, "").split("\n") : []);

/** The words as a shell would read them back. */
export function shellWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`)).join(" ");
}
