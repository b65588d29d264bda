#!/usr/bin/env node
import manifest from "../../package.json" with { type: "json" };
import { CheckError } from "../support/errors.js";
import { inert } from "../support/terminal.js";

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

// Scripts ask for the version, and need not wait for the commands to load.
if (process.argv[2] === "--version") process.stdout.write(`${manifest.version}\n`);
else await import("./program.js").then(({ runProgram }) => runProgram(process.argv)).catch(fail);
