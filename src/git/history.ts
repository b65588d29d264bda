import { existsSync, readFileSync } from "node:fs";
import { CheckError } from "../support/errors.js";
import type { Git } from "./command.js";
import type { Commit } from "./commit.js";
import { DEEPEN_STEPS } from "./limits.js";
import type { Remotes } from "./remotes.js";

export const FULL_CLONE_HINT =
  'fetch the whole history (git fetch --unshallow; "fetch-depth: 0" on GitHub; GIT_DEPTH: "0" on GitLab)';

/** The commits that the clone has, and fetching those that it lacks. */
export class History {
  constructor(
    private readonly git: Git,
    private readonly remotes: Remotes,
    private readonly shallowFile: string,
  ) {}

  isShallow(): boolean {
    return existsSync(this.shallowFile);
  }

  /** The commit that a revision names here. */
  async find(revision: string): Promise<string | undefined> {
    const commit = await this.git.answer(["rev-parse", "--verify", "--quiet", `${revision}^{commit}`]);
    // `^main` verifies too, as `^ID`.
    return commit?.startsWith("^") ? undefined : commit;
  }

  async ensure(commit: string, remote: string | undefined): Promise<void> {
    if (await this.find(commit)) return;
    if (remote === undefined) {
      const reason = this.git.offline ? "--offline forbids fetching it" : "there is no remote to fetch it from";
      throw new CheckError(`this clone lacks the commit ${commit}, and ${reason}`);
    }
    // A depth would turn a full clone into a shallow one.
    await this.remotes.fetch(remote, [commit], this.isShallow() ? ["--depth=1"] : []);
  }

  /** Of `commit` and an imagined merge of `others`. */
  async mergeBase(commit: string, others: string[]): Promise<string | undefined> {
    const tips = [commit, ...others];
    for (let attempt = 0; ; attempt++) {
      const found = await this.git.answer(["merge-base", ...tips]);
      // A nearer common ancestor can hide behind any cut that is not itself behind this one.
      if (!(await this.deepen(found ? [...tips, `^${found}`] : tips, attempt))) return found;
    }
  }

  /** The commits that the tips add to `base`, newest first. With `fetch`, a shallow clone is deepened if it can be. */
  async commitsSince(base: string, tips: string[], { fetch }: { fetch: boolean }) {
    for (let attempt = 0; ; attempt++) {
      const commits = await this.log([...tips, `^${base}`]);
      if (!this.isShallow() || commits.every(({ parents }) => parents.length > 0)) return { commits, isComplete: true };
      const deepened = fetch && (await this.deepen([base, ...tips], attempt).catch(unlessRefused));
      if (deepened) continue;
      // Behind a cut, the base's own history would pass for the change's.
      const [tip] = commits;
      const sure = new Set([tip?.id, ...(tip?.parents.slice(1) ?? [])]);
      for (const { id, parents } of commits.toReversed())
        if (parents.some((it) => it === base || sure.has(it))) sure.add(id);
      return { commits: commits.filter(({ id }) => sure.has(id)), isComplete: false };
    }
  }

  private async log(revisions: string[]): Promise<Commit[]> {
    const format = ["--topo-order", "--encoding=UTF-8", "--format=%x00%H %P%n%B%x00"];
    const output = await this.git.output(["rev-list", ...format, ...revisions, "--"]);
    return Array.from(output.matchAll(/\0(\w+) ([\w ]*)\n([^\0]*)\0/g), ([, id = "", parents = "", message = ""]) => ({
      id,
      parents: parents.split(" ").filter(Boolean),
      message,
    }));
  }

  /** Fetches more history wherever the revisions end at a cut. False when there is no more to get. */
  async deepen(revisions: string[], attempt: number): Promise<boolean> {
    if (!this.isShallow() || attempt > DEEPEN_STEPS.length) return false;
    const remote = await this.remotes.toAsk();
    if (remote === undefined) return false;
    const shallow = new Set(readFileSync(this.shallowFile, "latin1").split("\n"));
    const cuts = (await this.git.lines(["rev-list", "--max-parents=0", ...revisions, "--"])).filter((id) =>
      shallow.has(id),
    );
    if (cuts.length === 0) return false;
    const step = DEEPEN_STEPS[attempt];
    // The cuts came from the remote, which the tips may not have.
    await this.remotes.fetch(remote, cuts, [step ? `--deepen=${step}` : "--unshallow"]).catch((error: unknown) => {
      if (!(error instanceof CheckError)) throw error;
      throw new CheckError(`this clone is too shallow; ${FULL_CLONE_HINT}\n${error.message}`);
    });
    return true;
  }
}

function unlessRefused(error: unknown): false {
  if (error instanceof CheckError) return false;
  throw error;
}
