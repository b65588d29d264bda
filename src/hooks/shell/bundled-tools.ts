import type { ResolvedCommandContext } from "just-bash/browser";
import { type CommandResult, NotSimulated } from "../program.js";

/** The text and file tools that come with just-bash and take options that it may lack. */
export const BUNDLED_TOOLS =
  `awk base64 basename cat chmod column comm cp diff dirname egrep expr fgrep find grep head ln ls md5sum mkdir
  mktemp mv paste readlink rev rm sed seq sha1sum sha256sum sort stat tac tail tee touch tr uniq wc which`.split(/\s+/);

const OUR_GAP =
  /(invalid|unrecognized|unknown) (option|function|command)|invalid reg|not (supported|implemented|defined)|unsupported|parse error|syntax error|unexpected|expected|limit|exceeded|too many/i;

/** Arguments that a tool accepts and then gets wrong. */
const MISREAD = new Map([
  ["head", /(-[nc] ?|=)-\d+/],
  ["grep", /\\[<>]/],
]);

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
