import type { Commit } from "../../git/commit.js";
import { textAt, valueAt } from "../../support/data.js";
import { type Api, withRetries } from "../api.js";
import { listOf, type MergedRequest } from "../merged-texts.js";

/** The pull requests of a merge group. Its event has no number, but its branch and the subjects of its commits do. */
export async function* queuedRequests(
  api: Api,
  repository: string,
  group: unknown,
  commits: Commit[],
): AsyncIterable<MergedRequest> {
  const numbers = [
    /\/pr-(\d+)-[0-9a-f]+$/.exec(textAt(group, "head_ref") ?? "")?.[1],
    ...commits.map(({ message }) => /^(?:Merge pull request #|.*\(#(?=\d+\)(?:\n|$)))(\d+)/.exec(message)?.[1]),
  ];
  for (const number of new Set(numbers.filter((it) => it !== undefined))) {
    const { data } = await withRetries(() => api("GET", `/repos/${repository}/pulls/${number}`));
    yield requestOf(repository, number, data);
  }
}

/** The pull requests that brought these commits. Anyone can open one for a commit, so only merged ones count. */
export async function* pushedRequests(api: Api, repository: string, commits: Commit[]): AsyncIterable<MergedRequest> {
  for (const { id } of commits) {
    for (const pull of await listOf(api, `/repos/${repository}/commits/${id}/pulls`)) {
      if (textAt(pull, "merged_at")) yield requestOf(repository, String(Number(valueAt(pull, "number"))), pull);
    }
  }
}

const requestOf = (repository: string, number: string, pull: unknown): MergedRequest => ({
  name: `pull request ${number}`,
  description: textAt(pull, "body") ?? "",
  commitsPath: `/repos/${repository}/pulls/${number}/commits`,
});
