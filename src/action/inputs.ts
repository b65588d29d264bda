import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { type CheckOptions, parseShard } from "../pipeline/options.js";
import { FORMATS, type Output, parseOutput } from "../report/formats.js";
import { CheckError } from "../support/errors.js";

export type Inputs = ReturnType<typeof readInputs>;

export function readInputs() {
  return {
    cwd: resolve(getInput("working-directory")),
    base: optional("base"),
    head: optional("head"),
    config: optional("config"),
    variants: globs("variants"),
    shard: shard(optional("shard")),
    offline: choice("offline", ["false", "true"]) === "true",
    failOn: choice("fail-on", ["error", "warning", "never"]),
    comment: choice("comment", ["true", "false", "on-findings"]),
    commentKey: optional("comment-key"),
    annotations: choice("annotations", ["true", "false"]) === "true",
    diffs: choice("diffs", ["true", "false"]) === "true",
    outputs: getMultilineInput("output").filter(Boolean).map(output),
    reports: getMultilineInput("reports").filter(Boolean),
    token: optional("token"),
  };
}

function optional(name: string): string | undefined {
  return getInput(name) || undefined;
}

/** The first choice is the default. */
function choice<const T extends string>(name: string, choices: [T, ...T[]]): T {
  const typed = optional(name) ?? choices[0];
  const chosen = choices.find((value) => value === typed.toLowerCase());
  if (chosen === undefined)
    throw new CheckError(`the input "${name}" is "${typed}"; choose from ${choices.join(", ")}`);
  return chosen;
}

/** A comma inside braces belongs to its glob. */
function globs(name: string): string[] | undefined {
  return getInput(name)
    .match(/(?:\{[^}]*\}|[^,\n])+/g)
    ?.map((glob) => glob.trim())
    .filter(Boolean);
}

function shard(typed: string | undefined): CheckOptions["shard"] {
  if (typed === undefined) return undefined;
  const parsed = parseShard(typed);
  if (parsed) return parsed;
  throw new CheckError(`the input "shard" is "${typed}"; write I/N, such as 2/4`);
}

function output(typed: string): Output {
  const parsed = parseOutput(typed);
  if (parsed) return parsed;
  throw new CheckError(`the input "output" has "${typed}"; write FORMAT=FILE with one of ${FORMATS.join(", ")}`);
}
