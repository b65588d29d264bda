import { NotSimulated } from "./program.js";

/** A program ends with this message and status 1. */
export class CommandError extends Error {}

interface Flag {
  name: string;
  takesValue: boolean;
}

/** `flags` lists entries of the form `long[|short][=]`; the `=` marks a flag that takes a value. */
function readFlags(flags: string): Map<string, Flag> {
  return new Map(
    flags.split(/\s+/).flatMap((entry) => {
      const [name = "", short] = entry.replace("=", "").split("|");
      const flag = { name, takesValue: entry.endsWith("=") };
      return [[`--${name}`, flag] as const, ...(short ? [[`-${short}`, flag] as const] : [])];
    }),
  );
}

/** A command line as Go's pflag reads it. A flag that is not listed may exist for real, so it is not an error. */
export class Arguments {
  readonly positionals: string[] = [];
  private readonly values = new Map<string, string[]>();

  constructor(program: string, args: readonly string[], flags: string, { flagsComeFirst = false } = {}) {
    const known = readFlags(flags);
    const words = args.toReversed();
    for (let word = words.pop(); word !== undefined; word = words.pop()) {
      if (word === "--" || !/^-./s.test(word)) {
        if (word !== "--") this.positionals.push(word);
        if (word === "--" || flagsComeFirst) this.positionals.push(...words.splice(0).reverse());
        continue;
      }
      const long = word.startsWith("--");
      const spelling = long ? word.replace(/=.*/s, "") : word.slice(0, 2);
      const rest = word.slice(spelling.length);
      const flag = known.get(spelling);
      if (!flag) throw new NotSimulated(`it runs ${program} with ${spelling}, which cannot be simulated`);
      let value: string | undefined = "true";
      if (rest.startsWith("=") && (long || rest !== "=")) value = rest.slice(1);
      else if (flag.takesValue) value = rest || words.pop();
      else if (rest) words.push(`-${rest}`);
      if (value === undefined) throw new CommandError(`error: flag needs an argument: ${spelling}`);
      this.values.set(flag.name, [...this.texts(flag.name), value]);
    }
  }

  texts(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  text(name: string): string | undefined {
    return this.texts(name).at(-1);
  }

  flag(name: string, fallback = false): boolean {
    const value = this.text(name);
    if (value === undefined) return fallback;
    if (/^(1|t|T|true|True|TRUE)$/.test(value)) return true;
    if (/^(0|f|F|false|False|FALSE)$/.test(value)) return false;
    throw new CommandError(`error: invalid argument "${value}" for "--${name}" flag`);
  }
}
