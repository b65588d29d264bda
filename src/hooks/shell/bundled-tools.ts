import type { ResolvedCommandContext } from "just-bash/browser";
import { type Outcome, Unfollowable } from "../program.js";

/** The text and file tools that come with just-bash and take options that it may lack. */
export const BUNDLED_TOOLS =
  `awk base64 basename cat chmod column comm cp cut diff dirname egrep expr fgrep find grep head jq ln ls md5sum mkdir
  mktemp mv paste readlink rev rm sed seq sha1sum sha256sum sort stat tac tail tee touch tr uniq wc which`.split(/\s+/);

const OUR_GAP =
  /(invalid|unrecognized|unknown) (option|function|command)|not (supported|implemented|defined)|unsupported|parse error|syntax error|unexpected|expected|limit|exceeded|too many/i;
const NULL_ITERATION = "Cannot iterate over null";
// A string, which stays; or a plain path that ends in `[]` with no `?` after it.
const JQ_ITERATION = /"(?:[^"\\]|\\.)*"|(?<![\w\])?".$])((?:\$\w+)?(?:\.\w+)+|\$\w+|\.)\[\](?!\?)/g;

/** Runs one of just-bash's own tools, and tells its gaps apart from the script's mistakes. */
export async function runBundledTool(name: string, args: string[], context: ResolvedCommandContext): Promise<Outcome> {
  const run = context.origCommand as (args: string[]) => Promise<Outcome>;
  const outcome = name === "jq" ? await jq(args, run) : await run(args);
  if (outcome.exitCode !== 0 && OUR_GAP.test(outcome.stderr) && !outcome.stderr.includes(NULL_ITERATION)) {
    throw new Unfollowable(`its use of ${name} cannot be simulated (${outcome.stderr.trim().split("\n")[0] ?? ""})`);
  }
  return outcome;
}

/** The real jq fails when it iterates over null, where the bundled one yields nothing. A stricter filter finds out. */
async function jq(args: string[], run: (args: string[]) => Promise<Outcome>): Promise<Outcome> {
  const strict = args.map((arg) =>
    arg.replace(JQ_ITERATION, (match, path?: string) =>
      path ? `(${path} | if . == null then error("${NULL_ITERATION}") else . end)[]` : match,
    ),
  );
  if (strict.some((arg, index) => arg !== args[index])) {
    const trial = await run(strict);
    if (trial.stderr.includes(NULL_ITERATION))
      return { ...trial, stderr: `jq: error: ${NULL_ITERATION}\n`, exitCode: 5 };
  }
  return run(args);
}
