#!/usr/bin/env node
import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  package_default
} from "./chunks/chunk-RKI6IYDC.js";
import {
  inert
} from "./chunks/chunk-TN2PGPBE.js";
import {
  CheckError
} from "./chunks/chunk-3PIFTTRJ.js";
import "./chunks/chunk-F77TCMC6.js";

// src/cli/main.ts
var COULD_NOT_CHECK = 2;
function fail(error) {
  const expected = error instanceof CheckError || error instanceof Error && "syscall" in error;
  const text = error instanceof Error ? expected ? error.message : `internal error: ${error.stack}` : String(error);
  console.error(inert(`prunecheck: ${text}`));
  process.exit(COULD_NOT_CHECK);
}
process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
process.on("SIGHUP", () => process.exit(129));
process.stdout.on("error", (error) => error.code === "EPIPE" || fail(error));
process.stderr.on("error", () => void 0);
process.on("uncaughtException", fail);
if (process.argv[2] === "--version") process.stdout.write(`${package_default.version}
`);
else await import("./chunks/program-EGRSR34U.js").then(({ runProgram }) => runProgram(process.argv)).catch(fail);
