export interface SourceLocation {
  /** Relative to the repository's root, with forward slashes. */
  file: string;
  line?: number;
}

/** An expected reason why the check cannot run. The CLI prints its message alone and exits with 2. */
export class CheckError extends Error {
  constructor(
    readonly reason: string,
    readonly location?: SourceLocation,
  ) {
    super(location ? `${formatLocation(location)}: ${reason}` : reason);
    this.name = "CheckError";
  }
}

/** A program was killed, or lacked time, memory or disk space. That says nothing about its input. */
export class MachineFault extends CheckError {}

export function formatLocation({ file, line }: SourceLocation): string {
  return line === undefined ? file : `${file}:${line}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
