// Gathers the texts in which a change may accept findings.
import type { Commit } from "../git/commit.js";
import { FULL_CLONE_HINT } from "../git/history.js";
import type { ChangeText } from "../rules/shared/accept-lines.js";
import type { Run } from "./run.js";

/** The description and the commit messages. Only a `thorough` search fetches history and asks the forge. */
export async function changeTexts(run: Run, { thorough }: { thorough: boolean }): Promise<ChangeText[]> {
  const { description, mergedTexts } = run.options;
  // The last line of a text that was cut short may have lost the end of its pattern.
  const text = description?.truncated
    ? description.text.slice(0, description.text.lastIndexOf("\n") + 1)
    : description?.text;
  const commits = await commitsOf(run, thorough);
  return [
    ...(text === undefined ? [] : [{ place: "the description", text }]),
    ...commits.map(({ id, message }) => ({ place: `commit ${id.slice(0, 8)}`, text: message })),
    ...((thorough && (await mergedTexts?.(firstParentsOf(commits)))) || []),
  ];
}

async function commitsOf({ repository, base, head, options, notes }: Run, fetch: boolean): Promise<Commit[]> {
  if (!repository || !base.snapshot.commit || options.headDir !== undefined) return [];
  const tips = head.snapshot.commit ? [head.snapshot.commit] : repository.workTreeHeads();
  const { commits, isComplete } = await repository.commitsSince(base.snapshot.commit, tips, { fetch });
  if (fetch && !isComplete) {
    notes.push(
      `Not every commit message was searched for Prunecheck-Accept, as this clone is shallow; ${FULL_CLONE_HINT}.`,
    );
  }
  return commits;
}

/** The steps that the target branch takes, newest first. */
function firstParentsOf(commits: Commit[]): Commit[] {
  const byId = new Map(commits.map((commit) => [commit.id, commit]));
  const steps = [];
  for (let step = commits[0]; step; step = byId.get(step.parents[0] ?? "")) steps.push(step);
  return steps;
}
