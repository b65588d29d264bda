#!/usr/bin/env node
import { CheckError } from "../support/errors.js";
import { inert } from "../support/terminal.js";
import { runProgram } from "./program.js";

const COULD_NOT_CHECK = 2;

function fail(error: unknown): never {
  // An error from the system, such as a full disk, is no bug of ours either.
  const expected = error instanceof CheckError || (error instanceof Error && "syscall" in error);
  const text = error instanceof Error ? (expected ? error.message : `internal error: ${error.stack}`) : String(error);
  console.error(inert(`prunecheck: ${text}`));
  process.exit(COULD_NOT_CHECK);
}

// Exiting runs the handlers that stop child processes and remove scratch folders; dying of the signal would not.
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.on("SIGHUP", () => process.exit(129));
// A reader that has seen enough, such as `head`, does not change the verdict.
process.stdout.on("error", (error: NodeJS.ErrnoException) => error.code === "EPIPE" || fail(error));
process.stderr.on("error", () => undefined);
process.on("uncaughtException", fail);

await runProgram(process.argv).catch(fail);
