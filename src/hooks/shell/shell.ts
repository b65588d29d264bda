import { posix } from "node:path";
import { Bash, defineCommand, type ResolvedCommandContext } from "just-bash/browser";
import { MAX_SHELL_DEPTH, SHELL_LIMITS } from "../limits.js";
import { type CommandResult, NotSimulated, printed, shellWords } from "../program.js";
import { BUNDLED_TOOLS, readsInput, runBundledTool } from "./bundled-tools.js";
import { CALL_CHAIN, SCRIPT_PATH } from "./instrument.js";
import { type Machine, type Process, type Program, SHELLS } from "./machine.js";
import { type Script, withPrelude } from "./prelude.js";
import { SHELL_ID, Traps } from "./traps.js";

type Builtin = (args: string[], context: ResolvedCommandContext) => CommandResult | Promise<CommandResult>;

/** How just-bash itself ends a script: at one of its limits, or at syntax that it does not know. */
const SHELL_GAVE_UP =
  /^bash: .*(syntax error|parse error|limit|exceeded|too many|too large|maximum|call stack|not found).*$/im;
const GIVING_UP_STATUSES = [2, 124, 126, 127];

/** Runs a command line that starts a shell, or one of the shell's own commands. */
export const shell: Program = async (argv, process, machine) => {
  const name = posix.basename(argv[0] ?? "");
  const command = { text: `${name} "$@"`, name, args: argv.slice(1), options: [] };
  return runScript(machine, SHELLS.includes(name) ? await scriptOf(machine, argv, process) : command, process);
};

/** Runs a script in a shell of its own, on the container's files. */
async function runScript(machine: Machine, script: Script, process: Process): Promise<CommandResult> {
  const { trace, sites, files } = machine;
  const depth = (process.depth ?? 0) + 1;
  if (depth > MAX_SHELL_DEPTH) throw new NotSimulated(`it nests more than ${MAX_SHELL_DEPTH} shells`);
  const traps = new Traps();
  let someProgramFailed = false;
  const abort = new AbortController();
  const bash = new Bash({
    fs: files,
    env: process.env,
    cwd: process.cwd,
    processInfo: { pid: SHELL_ID },
    defenseInDepth: false,
    executionLimits: { ...SHELL_LIMITS, maxExecutionTimeMs: Math.max(1, trace.deadline - Date.now()) },
  });

  const define = (name: string, builtin: Builtin) => {
    const command = defineCommand(name, async (args, context) => {
      const outcome = await machine.guard([name, ...args], context.env, () => builtin(args, context));
      someProgramFailed ||= outcome.exitCode !== 0;
      if (machine.mustStop(process)) abort.abort();
      return outcome;
    });
    bash.registerCommand(command);
  };
  const inputOf = (context: ResolvedCommandContext) =>
    Buffer.from(context.stdin as unknown as string, "latin1").toString();
  const sharesLoopInput = (context: ResolvedCommandContext) =>
    sites.sharesLoopInput(context.env.get(CALL_CHAIN)) && inputOf(context) !== "";
  const start = (argv: string[], context: ResolvedCommandContext) =>
    machine.start(argv, {
      env: { ...context.exportedEnv },
      cwd: context.cwd,
      // Reading it uses it up, and a program in a `while read` loop must leave the next lines alone.
      stdin: ({ onlyPassedOn } = {}) => {
        if (!onlyPassedOn && sharesLoopInput(context)) throw usesUpLines(argv[0]);
        return inputOf(context);
      },
      killedAt: process.killedAt,
      depth,
    });
  const defineProgram = (name: string) => define(name, (args, context) => start([name, ...args], context));

  for (const name of machine.programNames) defineProgram(name);
  for (const name of BUNDLED_TOOLS) {
    define(name, async (args, context) => {
      const outcome = await runBundledTool(name, args, context);
      if (outcome.stderr || !sharesLoopInput(context)) return outcome;
      const paths = new Set(["/dev/null", ...files.getAllPaths()]);
      const isFile = (path: string) => path.startsWith("/dev/fd/") || paths.has(posix.resolve(context.cwd, path));
      if (readsInput(name, args, isFile)) throw usesUpLines(name);
      return outcome;
    });
  }
  define("__program", start);
  define("__text", (args) => printed(sites.prepare(args.join(" "))));
  define("__file", ([path = ""], context) => prepareFile(machine, path, context.cwd));
  define("trap", (args, context) => traps.set(args, context.env.get("__shell")));
  define("__handler", ([name = "", shell = "", flags = ""]) => {
    if (name !== "ERR" || flags.includes("e")) return printed(sites.prepare(traps.take(name, shell)));
    if (traps.awaits(name) && someProgramFailed) throw new NotSimulated("it relies on an ERR trap without `set -e`");
    return printed();
  });

  const outerListener = files.onMissingProgram;
  files.onMissingProgram = defineProgram;
  try {
    const { stdout, stderr, exitCode } = await bash.exec(withPrelude(sites.prepare(script.text), script), {
      env: { 0: script.name },
      stdin: process.stdin({ onlyPassedOn: true }),
      rawScript: true,
      signal: abort.signal,
    });
    if (abort.signal.aborted) return { stdout, stderr: "", exitCode: 124 };
    const gaveUp = GIVING_UP_STATUSES.includes(exitCode) && SHELL_GAVE_UP.exec(stderr.slice(-1000))?.[0];
    if (gaveUp) throw new NotSimulated(`its script cannot be followed to the end (${tidy(gaveUp)})`);
    // The script may have sent the message about a limit to /dev/null.
    if (!traps.ended && GIVING_UP_STATUSES.includes(exitCode)) {
      throw new NotSimulated("its script cannot be followed to the end");
    }
    if (traps.awaits("EXIT")) throw new NotSimulated("its script ends in a way that skips the simulated EXIT trap");
    return { stdout, stderr, exitCode };
  } finally {
    files.onMissingProgram = outerListener;
  }
}

/** Writes the runnable form of a script that is to be sourced, and prints where. */
async function prepareFile(machine: Machine, path: string, cwd: string): Promise<CommandResult> {
  const text = machine.sites.prepare(await machine.readFile(posix.resolve(cwd, path)));
  const ownPath = SCRIPT_PATH + String(machine.trace.programs);
  const prepared = `/dev/.${ownPath}`;
  await machine.files.writeFile(prepared, `${ownPath}=${shellWords([path])}\n${text.replaceAll(SCRIPT_PATH, ownPath)}`);
  return printed(prepared);
}

/** In just-bash, the loop would get those lines again. */
const usesUpLines = (program = "") =>
  new NotSimulated(`${program} reads standard input inside \`while read\`, and so uses up the loop's lines`);

const tidy = (message: string) => message.replace(/^bash: /, "").replace(/,? increase .*/, "");

/** Reads the command line of `bash` or `sh`. */
async function scriptOf(machine: Machine, [shell = "sh", ...words]: string[], process: Process): Promise<Script> {
  const options: string[] = [];
  let mode = "";
  while (/^[-+]/.test(words[0] ?? "")) {
    const word = words.shift() ?? "";
    if (word === "--" || word === "-") break;
    if (["--login", "--noprofile", "--norc"].includes(word)) continue;
    for (const letter of word.slice(1)) {
      if (letter === "c" || letter === "s") mode = letter;
      else if (letter === "o") options.push(`${word.charAt(0)}o`, words.shift() ?? "");
      else if ("aefu".includes(letter)) options.push(word.charAt(0) + letter);
      else if (!"Elvx".includes(letter)) throw new NotSimulated(`it runs ${shellWords([shell, word])}`);
    }
  }
  const [first, ...rest] = words;
  const settings = { options, posix: !shell.endsWith("bash") };
  if (mode === "c") return { text: first ?? "", name: rest[0] ?? shell, args: rest.slice(1), ...settings };
  if (mode === "s" || first === undefined) return { text: process.stdin(), name: shell, args: words, ...settings };
  return {
    text: await machine.readFile(posix.resolve(process.cwd, first)),
    name: first,
    path: first,
    args: rest,
    ...settings,
  };
}
