import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { type Format, FORMATS } from "../report/formats.js";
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

function shard(typed: string | undefined): { index: number; count: number } | undefined {
  if (typed === undefined) return undefined;
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(typed)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count) throw new CheckError(`the input "shard" is "${typed}"; write I/N, such as 2/4`);
  return { index, count };
}

function output(typed: string): { format: Format; file: string } {
  const [, name, file] = /^(\w+)=(.+)$/.exec(typed) ?? [];
  const format = FORMATS.find((known) => known === name);
  if (format && file) return { format, file };
  throw new CheckError(`the input "output" has "${typed}"; write FORMAT=FILE with one of ${FORMATS.join(", ")}`);
}
