import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  Repository
} from "./chunk-LOVOGVWH.js";
import {
  Git
} from "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import "./chunk-V62VZZNX.js";
import {
  digest
} from "./chunk-E7VT4ZCL.js";
import {
  CheckError,
  messageOf
} from "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/forges/pre-push-install.ts
import { chmodSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
async function writeHook(cwd, program, flags) {
  const { root } = await Repository.open(cwd, { offline: true });
  const git = new Git(root, true);
  const file = resolve(root, (await git.output(["rev-parse", "--git-path", "hooks"])).trim(), "pre-push");
  const setting = await git.answer(["config", "--show-scope", "core.hooksPath"]);
  const command = ["pre-push", ...flags].map(quote).join(" ");
  if (/\.husky[\\/]_[\\/]pre-push$/.test(file)) {
    throw new CheckError(`husky manages the hooks; add this line to .husky/pre-push:
  prunecheck ${command} "$@"`);
  }
  if (!mayWrite(file)) {
    const advice = `add this line to it, before anything that reads standard input:
  prunecheck ${command} "$@" || exit`;
    throw new CheckError(`${file} already exists and is left as it is; ${advice}`);
  }
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, signed(launcher(program, command)));
    chmodSync(file, 493);
  } catch (error) {
    throw new CheckError(`cannot write the hook: ${messageOf(error)}`);
  }
  return { file, shared: /^(global|system)\t[/~]/.test(setting ?? "") };
}
function launcher(program, command) {
  return [
    `if ${program.map((path) => `[ -f ${quote(path)} ]`).join(" && ")}; then`,
    `  exec ${program.map(quote).join(" ")} ${command} -- "$@"`,
    "fi",
    `exec prunecheck ${command} -- "$@"
`
  ].join("\n");
}
function signed(body) {
  return `#!/bin/sh
# Written by "prunecheck pre-push install" (${digest(body).slice(0, 12)}).
${body}`;
}
function mayWrite(file) {
  let existing;
  try {
    existing = lstatSync(file);
  } catch {
    return true;
  }
  if (!existing.isFile()) return false;
  const script = readFileSync(file, "utf8");
  return script === signed(script.split("\n").slice(2).join("\n"));
}
function quote(word) {
  return /^[\w./=:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
export {
  writeHook
};
