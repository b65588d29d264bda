import { text } from "node:stream/consumers";
import { Git } from "../git/command.js";
import type { Repository } from "../git/repository.js";
import { CheckError } from "../support/errors.js";
import type { Environment } from "./forge.js";
import { attempt, commitOrNothing } from "./refs.js";

export interface RefUpdate {
  /** The ref on the remote. */
  name: string;
  /** Absent for a deletion. */
  pushed: string | undefined;
  /** Absent for a new ref. */
  previous: string | undefined;
}

export type PushStep = { name: string } & ({ base: string; head: string } | { skipped: string });

/** What is being pushed, according to git, or to the pre-commit framework. Run by hand, it is the current commit. */
export async function readUpdates(env: Environment, stdin: NodeJS.ReadStream): Promise<RefUpdate[]> {
  // The framework has used up standard input, and leaves out both commits when the push includes a root commit.
  const pushed = env.PRE_COMMIT_TO_REF || env.PRE_COMMIT_LOCAL_BRANCH;
  if (pushed) return [{ name: env.PRE_COMMIT_REMOTE_BRANCH || pushed, pushed, previous: env.PRE_COMMIT_FROM_REF }];
  if (env.PRE_COMMIT || stdin.isTTY) return [{ name: "HEAD", pushed: "HEAD", previous: undefined }];
  const lines = (await text(stdin)).split(/\r?\n/).filter((line) => line.trim() !== "");
  return lines.map(parseUpdate);
}

/** Read from the end: the local ref comes as it was typed, and `HEAD@{1 hour ago}` has spaces. */
function parseUpdate(line: string): RefUpdate {
  const [, pushed, name, previous] = / ([0-9a-f]{40,64}) (\S+) ([0-9a-f]{40,64})$/.exec(line) ?? [];
  if (name === undefined) throw new CheckError(`standard input is not what git gives a pre-push hook: ${line}`);
  return { name, pushed: commitOrNothing(pushed), previous: commitOrNothing(previous) };
}

/** The pair of commits to check for each ref, or why there is none. No pair comes twice. */
export async function planPush(
  repository: Repository,
  updates: RefUpdate[],
  options: { remote?: string; target?: string },
): Promise<PushStep[]> {
  const target = options.target ?? (await attempt(repository.defaultBranch(options.remote)));
  const planned = new Map<string, string>();
  const steps: PushStep[] = [];
  for (const update of updates) {
    const { name } = update;
    const pair = await pairFor(repository, update, target, options.remote);
    if (typeof pair === "string") {
      steps.push({ name, skipped: pair });
      continue;
    }
    const same = planned.get(pair.base + pair.head);
    if (same === undefined) planned.set(pair.base + pair.head, name);
    steps.push(same === undefined ? { name, ...pair } : { name, skipped: `it is the same change as ${same}` });
  }
  return steps;
}

async function pairFor(
  repository: Repository,
  { name, pushed, previous }: RefUpdate,
  target: string | CheckError,
  remote = "origin",
): Promise<{ base: string; head: string } | string> {
  if (pushed === undefined) return "it is being deleted";
  const git = new Git(repository.root, true);
  const head = await git.answer(["rev-parse", "--verify", "--quiet", "--end-of-options", `${pushed}^{commit}`]);
  if (head === undefined) return "it does not name a commit";

  // A cluster that follows the target moves from the remote's tip, even when the push is forced.
  const branch = name.replace(/^refs\/heads\//, "");
  const movesTarget =
    target instanceof CheckError || [name, branch, `${remote}/${branch}`, `origin/${branch}`].includes(target);
  const tip = movesTarget && previous !== undefined ? await attempt(repository.resolve(previous)) : undefined;
  if (typeof tip === "string") return { base: tip, head };
  if (target instanceof CheckError) {
    if (await git.answer(["for-each-ref", "--count=1", `refs/remotes/${remote}`])) throw target;
    return "the remote has no branch yet to compare it with";
  }

  const base = await attempt(repository.mergeBase(await repository.resolve(target), head));
  if (base === head) return `it adds nothing to ${target}`;
  if (typeof base === "string") return { base, head };
  if ((await git.answer(["rev-parse", "--is-shallow-repository"])) === "true") throw base;
  return `it shares no history with ${target}`;
}
