import { Arguments } from "../arguments.js";
import { printed } from "../program.js";
import type { Program } from "./machine.js";

const FLAGS = `no-run-if-empty|r null|0 verbose|t max-args|n= max-lines|L= replace|I= delimiter|d= max-procs|P=`;
const SOME_COMMAND_FAILED = 123;

/** GNU xargs. The one in just-bash rejects `-I{}` and `-n1`, and acts as if `-r` were always given. */
export const xargs: Program = async (words, process, machine) => {
  const args = new Arguments("xargs", words.map(spellOut), FLAGS, { flagsComeFirst: true });
  const result = printed();
  for (const argv of commandLines(args, process.stdin())) {
    const { stdout, stderr, exitCode } = await machine.start(argv, { ...process, stdin: () => "" });
    result.stdout += stdout;
    result.stderr += stderr;
    if (exitCode !== 0) result.exitCode = SOME_COMMAND_FAILED;
    if (machine.mustStop(process)) break;
  }
  return result;
};

/** `-i` is an old spelling of `-I{}`. Only as the first word is it surely not one of the command's own. */
const spellOut = (word: string, place: number) => (word === "-i" && place === 0 ? "-I{}" : word);

function commandLines(args: Arguments, input: string): string[][] {
  const command = args.positionals.length > 0 ? args.positionals : ["echo"];
  const delimiter = args.flag("null") ? "\0" : args.text("delimiter")?.replace("\\n", "\n");
  const lines = input.split(delimiter ?? "\n").filter((line) => (delimiter ? line : line.trim()) !== "");
  const marker = args.text("replace");
  if (marker) {
    const items = lines.map((line) => (delimiter ? line : unquote(line.trimStart())));
    return items.map((item) => command.map((word) => word.replaceAll(marker, () => item)));
  }
  const rows = lines.map((line) => (delimiter ? [line] : splitWords(line)));
  if (rows.length === 0) return args.flag("no-run-if-empty") ? [] : [command];
  const units = args.text("max-lines") ? rows : rows.flat().map((word) => [word]);
  const size = Math.max(1, Number(args.text("max-lines") ?? args.text("max-args")) || units.length);
  return Array.from({ length: Math.ceil(units.length / size) }, (_, index) => [
    ...command,
    ...units.slice(index * size, (index + 1) * size).flat(),
  ]);
}

const splitWords = (line: string) => (line.match(/(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\])+/g) ?? []).map(unquote);
const unquote = (word: string) => word.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3");
