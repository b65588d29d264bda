// The command line around the real jq. The jq of just-bash answers `null` or `false` where the real one fails.
import { Arguments } from "../arguments.js";
import { MAX_JQ_ARGUMENT_BYTES, MAX_TEXT_LENGTH } from "../limits.js";
import { linesOf, NotSimulated } from "../program.js";
import { clockOf } from "../shell/date.js";
import type { Program } from "../shell/machine.js";
import { runJq } from "./thread.js";

/** jq gets these flags as they are. */
const PASSED_ON = `compact-output|c null-input|n exit-status|e slurp|s raw-input|R sort-keys|S tab`;
const FLAGS = `${PASSED_ON} raw-output|r join-output|j monochrome-output|M from-file|f=`;

export const jq: Program = async (words, process, machine) => {
  const { variables, rest } = takeVariables(words);
  const args = new Arguments("jq", rest, FLAGS);
  const files = [...args.positionals];
  const programFile = args.text("from-file");
  const written = programFile ? await machine.readInput([programFile], process) : files.shift() || ".";
  const readsInput = !args.flag("null-input") || /\binputs?\b/.test(written);
  const input = readsInput ? await machine.readInput(files, process) : "";

  const program = prelude(written, process.env, clockOf(machine.trace)) + written;
  const switches = PASSED_ON.split(" ").map((flag) => flag.replace(/\|.*/, ""));
  const flags = [...switches.filter((name) => args.flag(name)).map((name) => `--${name}`), ...variables];
  if (Buffer.byteLength(program + flags.join(" ")) > MAX_JQ_ARGUMENT_BYTES) {
    throw new NotSimulated(`it gives jq more than ${MAX_JQ_ARGUMENT_BYTES} bytes of arguments`);
  }
  const { stdout, stderr, exitCode } = await runJq({ input, program, flags });
  // The image's jq may be of another version, which knows other functions.
  if (exitCode === 3 && /compile errors?$/.test(stderr)) throw new NotSimulated("its jq program does not compile");
  if (stdout.length > MAX_TEXT_LENGTH) throw new NotSimulated(`jq prints more than ${MAX_TEXT_LENGTH} characters`);
  return {
    stdout: format(stdout, args),
    stderr: stderr && `${withoutValues(machine.trace.quote(stderr))}\n`,
    exitCode,
  };
};

/** `--arg` and `--argjson` take two words each. */
function takeVariables(words: string[]) {
  const rest = [...words];
  const variables: string[] = [];
  for (let place = 0; place < rest.length; place++) {
    if (rest[place] !== "--arg" && rest[place] !== "--argjson") continue;
    const taken = rest.splice(place--, 3);
    if (taken.length < 3) throw new NotSimulated(`it runs jq with ${taken[0] ?? ""} and no value`);
    variables.push(...taken);
  }
  return { variables, rest };
}

/** Gives jq the container's variables, clock and time zone, where the program may ask for them. */
function prelude(program: string, env: Record<string, string>, seconds: number): string {
  return [
    /\benv\b|\$ENV\b/.test(program) ? `${JSON.stringify(env)} as $ENV | def env: $ENV; ` : "",
    /\bnow\b/.test(program) ? `def now: ${seconds}; ` : "",
    program.includes("localtime") ? "def localtime: gmtime; def strflocaltime(format): strftime(format); " : "",
  ].join("");
}

/**
 * jq-wasm trims what jq prints, which would lose the spaces and empty lines of raw output. So jq always prints JSON,
 * in which only a string that is a whole result starts a line with a quote.
 */
function format(json: string, args: Arguments): string {
  const ending = args.flag("join-output") ? "" : "\n";
  const isRaw = args.flag("join-output") || args.flag("raw-output");
  const formatLine = (line: string) => {
    if (/^(\s|[[{]$)/.test(line)) return `${line}\n`;
    return (isRaw && line.startsWith('"') ? (JSON.parse(line) as string) : line) + ending;
  };
  return linesOf(json).map(formatLine).join("");
}

/** jq quotes the start of a value in its errors, and a part of a Secret's value cannot be masked. */
function withoutValues(errors: string): string {
  const [start = ""] = /^[^"'(]*/.exec(errors.replace(/ \(at [^()]*\)/, "")) ?? [];
  const [, end = ""] = /\) (cannot be [a-z, ]+|has no [a-z]+)$/.exec(errors) ?? [];
  return (start + end).trimEnd();
}
