import { jq } from "../jq/jq.js";
import { printed, NotSimulated } from "../program.js";
import { date } from "./date.js";
import type { Program } from "./machine.js";
import { sort } from "./sort.js";
import { cut, envsubst } from "./text-programs.js";
import { xargs } from "./xargs.js";

const SECONDS_PER: Record<string, number> = { "": 1, s: 1, m: 60, h: 3600, d: 86_400 };

function secondsOf(duration = ""): number {
  const [, amount, unit = ""] = /^(\d+\.?\d*|\.\d+)([smhd]?)$/.exec(duration) ?? [];
  if (!amount) throw new NotSimulated(`it waits for "${duration}"`);
  return Number(amount) * (SECONDS_PER[unit] ?? 1);
}

const sleep: Program = ([duration], { killedAt }, { trace }) => {
  trace.sleep(Math.min(secondsOf(duration), killedAt - trace.seconds));
  return printed();
};

const timeout: Program = async (args, process, machine) => {
  const words = [...args];
  while (words[0]?.startsWith("-")) {
    if (["-s", "-k", "--signal", "--kill-after"].includes(words.shift() ?? "")) words.shift();
  }
  const [duration, ...argv] = words;
  const killedAt = Math.min(process.killedAt, machine.trace.seconds + (secondsOf(duration) || Infinity));
  const outcome = await machine.start(argv, { ...process, killedAt });
  return machine.trace.seconds >= killedAt ? { ...outcome, exitCode: 124 } : outcome;
};

const env: Program = (args, process, machine) => {
  const words = args[0] === "-S" ? args.slice(1) : args;
  const count = words.findIndex((word) => !/^\w+=/.test(word));
  const assigned = words.slice(0, count < 0 ? undefined : count).map((word) => word.split(/=(.*)/s, 2));
  const variables = { ...process.env, ...(Object.fromEntries(assigned) as Record<string, string>) };
  if (count >= 0) return machine.start(words.slice(count), { ...process, env: variables });
  const lines = Object.entries(variables).map(([name, value]) => (name.startsWith("__") ? "" : `${name}=${value}\n`));
  return printed(lines.join(""));
};

/** just-bash's own stops after a while, so a hook that hangs would succeed. */
const yes: Program = () => {
  throw new NotSimulated("it runs yes, which prints without end");
};

const withoutEffect: Program = () => printed();
const aboutTheHost: Program = () => ({ ...printed("0\n"), unsureOutput: "it asks about the machine that it runs on" });

/** Programs that just-bash lacks or gets wrong, or that must not use the real clock. */
export const SMALL_PROGRAMS = new Map<string, Program>([
  ...Object.entries<Program>({
    cut,
    date,
    env,
    envsubst,
    jq,
    sleep,
    sort,
    timeout,
    xargs,
    yes,
    hostname: (_, process) => printed(`${process.env.HOSTNAME ?? ""}\n`),
    nohup: (argv, process, machine) => machine.start(argv, process),
    __random: (_, __, { trace }) => printed(String((trace.programs * 7919) % 32_768)),
    __seconds: (_, __, { trace }) => printed(String(Math.floor(trace.seconds))),
  }),
  ...["logger", "sync", "tput", "ulimit", "umask"].map((name) => [name, withoutEffect] as const),
  ...["df", "free", "id", "nproc", "uname", "whoami"].map((name) => [name, aboutTheHost] as const),
]);
