import { inert } from "../support/terminal.js";

/** One line of progress or advice, on standard error. */
export function say(line: string): void {
  console.error(inert(`prunecheck: ${line}`));
}

export function useColor(): boolean {
  return process.stdout.isTTY && !process.env.NO_COLOR && process.stdout.hasColors();
}
