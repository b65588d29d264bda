import type { ResolvedCommandContext } from "just-bash/browser";
import { type CommandResult, NotSimulated } from "../program.js";

/** The text and file tools that come with just-bash and take options that it may lack. */
export const BUNDLED_TOOLS =
  `awk base64 basename cat chmod column comm cp diff dirname egrep expr fgrep find grep head ln ls md5sum mkdir
  mktemp mv paste readlink rev rm sed seq sha1sum sha256sum stat tac tail tee touch tr uniq wc which`.split(/\s+/);

const OUR_GAP =
  /(invalid|unrecognized|unknown) (option|function|command)|invalid reg|not (supported|implemented|defined)|unsupported|parse error|syntax error|unexpected|expected|limit|exceeded|too many/i;

/** Arguments that a tool accepts and then gets wrong. */
const MISREAD = new Map([
  ["head", /(-[nc] ?|=)-\d+/],
  ["grep", /\\[<>]/],
]);

const FILTER = /^(awk|base64|cat|column|[ef]?grep|head|paste|rev|sed|\w+sum|tac|tail|uniq|wc)$/;

/** Whether the real tool would read its standard input. just-bash does not tell. */
export function readsInput(name: string, args: string[], isFile: (path: string) => boolean): boolean {
  if (name === "tee" || name === "tr") return true;
  if (!FILTER.test(name)) return false;
  if (args.includes("-") || args.includes("/dev/stdin")) return true;
  return !args.some((arg) => isFile(arg) || /^\s*BEGIN\s*\{(?!.*(getline|\}\s*[^\s}]))/s.test(arg));
}

const gap = (name: string, detail = "") => new NotSimulated(`its use of ${name} cannot be simulated (${detail})`);

/** Runs one of just-bash's own tools, and tells its gaps apart from the script's mistakes. */
export async function runBundledTool(
  name: string,
  args: string[],
  context: ResolvedCommandContext,
): Promise<CommandResult> {
  const run = context.origCommand as (args: string[]) => Promise<CommandResult>;
  const [misread] = MISREAD.get(name)?.exec(args.join(" ")) ?? [];
  if (misread) throw gap(name, misread);
  const outcome = await run(args);
  if (outcome.exitCode !== 0 && OUR_GAP.test(outcome.stderr)) throw gap(name, outcome.stderr.trim().split("\n")[0]);
  return outcome;
}
