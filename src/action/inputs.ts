import { resolve } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { FIELD_PATH_HINT, parseFieldPath } from "../config/field-path.js";
import { type CheckOptions, parseShard } from "../pipeline/options.js";
import { FORMATS, type Output, parseOutput, parsePageUrl } from "../report/formats.js";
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
    renderAll: choice("render-all", ["false", "true"]) === "true",
    failOn: choice("fail-on", ["error", "warning", "never"]),
    comment: choice("comment", ["true", "false", "on-findings"]),
    commentKey: optional("comment-key"),
    annotations: choice("annotations", ["true", "false"]) === "true",
    diffs: choice("diffs", ["true", "false"]) === "true",
    diffFilter: {
      skipKinds: globs("diff-skip-kinds"),
      skipFields: globs("diff-skip-fields")?.map(fieldPath),
      fold: choice("diff-fold", ["true", "false"]) === "true",
    },
    outputs: getMultilineInput("output").filter(Boolean).map(output),
    pageUrl: pageUrl(choice("page", ["false", "true"]) === "true", optional("page-url")),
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

function fieldPath(typed: string): string {
  if (parseFieldPath(typed)) return typed;
  throw new CheckError(`the input "diff-skip-fields" has "${typed}"; write ${FIELD_PATH_HINT}`);
}

function shard(typed: string | undefined): CheckOptions["shard"] {
  if (typed === undefined) return undefined;
  const parsed = parseShard(typed);
  if (parsed) return parsed;
  throw new CheckError(`the input "shard" is "${typed}"; write I/N, such as 2/4`);
}

/** Absent when no page is asked for. An artifact has no address before its upload, so the link leads to the run's list. */
function pageUrl(isAsked: boolean, typed: string | undefined): string | undefined {
  const { GITHUB_SERVER_URL: server = "", GITHUB_REPOSITORY: repository = "", GITHUB_RUN_ID: run = "" } = process.env;
  if (typed === undefined) return isAsked ? `${server}/${repository}/actions/runs/${run}#artifacts` : undefined;
  const url = parsePageUrl(typed);
  if (url) return url;
  throw new CheckError(`the input "page-url" is "${typed}"; give an address that starts with https:// or http://`);
}

function output(typed: string): Output {
  const parsed = parseOutput(typed);
  if (parsed) return parsed;
  throw new CheckError(`the input "output" has "${typed}"; write FORMAT=FILE with one of ${FORMATS.join(", ")}`);
}
