// jq 1.7, as far as hooks use it. The one in just-bash answers `null` or `false` where the real one fails.
import { Arguments } from "../arguments.js";
import { Budget } from "../budget.js";
import { withSortedKeys } from "../json.js";
import { linesOf, printed, Unfollowable } from "../program.js";
import type { Program } from "../shell/machine.js";
import { compile } from "./functions.js";
import { isTrue, JqError, parseJson } from "./values.js";

const FLAGS = `raw-output|r join-output|j compact-output|c null-input|n exit-status|e slurp|s raw-input|R sort-keys|S
  monochrome-output|M from-file|f=`;
const STATUS = { falsehood: 1, noOutput: 4, error: 5 };
const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[[\]{}]|[^\s"[\]{}]+|"/g;

export const jq: Program = async (words, process, machine) => {
  const { variables, rest } = takeVariables(words);
  const args = new Arguments("jq", rest, FLAGS);
  const files = [...args.positionals];
  const programFile = args.text("from-file");
  const program = programFile ? await machine.readInput([programFile], process) : files.shift() || ".";
  const text = args.flag("null-input") ? "" : await machine.readInput(files, process);

  const budget = new Budget("jq", machine.trace.deadline);
  const checksResult = args.flag("exit-status");
  const outcome = { ...printed(), exitCode: checksResult ? STATUS.noOutput : 0 };
  try {
    const values = Object.fromEntries(variables.map(([name, value, json]) => [name, json ? parseJson(value) : value]));
    const run = compile(program, process.env, values, () => budget.step());
    for (const input of inputsOf(text, args)) {
      // An error ends only the work on one input, and the last input decides the status.
      if (!checksResult) outcome.exitCode = 0;
      try {
        for (const { value } of run(input)) {
          outcome.stdout += budget.write(format(value, args));
          if (checksResult) outcome.exitCode = isTrue(value) ? 0 : STATUS.falsehood;
        }
      } catch (error) {
        Object.assign(outcome, failure(error));
      }
    }
    return outcome;
  } catch (error) {
    return { ...outcome, ...failure(error) };
  }
};

function failure(error: unknown) {
  if (!(error instanceof JqError)) throw error;
  return { stderr: `jq: error: ${error.message}\n`, exitCode: STATUS.error };
}

/** `--arg` and `--argjson` take two words each. */
function takeVariables(words: string[]) {
  const rest = [...words];
  const variables: [name: string, value: string, json: boolean][] = [];
  for (let place = 0; place < rest.length; place++) {
    if (rest[place] !== "--arg" && rest[place] !== "--argjson") continue;
    const [flag, name = "", value] = rest.splice(place--, 3);
    if (value === undefined) throw new Unfollowable(`it runs jq with ${flag ?? ""} and no value`);
    variables.push([name, value, flag === "--argjson"]);
  }
  return { variables, rest };
}

function inputsOf(text: string, args: Arguments): Iterable<unknown> {
  if (args.flag("null-input")) return [null];
  if (!args.flag("raw-input")) return args.flag("slurp") ? [[...jsonValues(text)]] : jsonValues(text);
  return args.flag("slurp") ? [text] : linesOf(text);
}

function* jsonValues(text: string): Generator {
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    depth += Number(token === "{" || token === "[") - Number(token === "}" || token === "]");
    if (depth > 0) continue;
    yield parseJson(text.slice(start, index + token.length));
    start = index + token.length;
  }
  if (depth > 0) yield parseJson(text.slice(start));
}

function format(value: unknown, args: Arguments): string {
  const joins = args.flag("join-output");
  const text =
    typeof value === "string" && (joins || args.flag("raw-output"))
      ? value
      : JSON.stringify(value, args.flag("sort-keys") ? withSortedKeys : undefined, args.flag("compact-output") ? 0 : 2);
  return joins ? text : `${text}\n`;
}
