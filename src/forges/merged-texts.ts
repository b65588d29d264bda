// A queue, a train or a push has no description of its own, and a squash drops the commit messages.
import type { ChangeText } from "../rules/shared/accept-lines.js";
import { textAt } from "../support/data.js";
import { allPages, type Api, isRefusal, withRetries } from "./api.js";

/** A pull or merge request that is a part of the change. */
export interface MergedRequest {
  /** As a sentence names it, such as `pull request 7`. */
  name: string;
  description: string;
  /** Where the API lists its commits. */
  commitsPath: string;
}

export function listOf(api: Api, path: string, filter?: string): Promise<unknown[]> {
  return withRetries(async () => {
    const items = [];
    for await (const item of allPages(api, path, filter)) items.push(item);
    return items;
  });
}

/** The texts of each request, as far as they could be read, and what kept the rest from being read. */
export async function readMerged(api: Api, requests: AsyncIterable<MergedRequest>) {
  const texts: ChangeText[] = [];
  const seen = new Set<string>();
  try {
    for await (const request of requests) {
      if (seen.has(request.name)) continue;
      seen.add(request.name);
      texts.push({ place: `the description of ${request.name}`, text: request.description });
      texts.push(...(await messagesOf(api, request)));
    }
    return { texts };
  } catch (failure) {
    return { texts, failure };
  }
}

async function messagesOf(api: Api, { name, commitsPath }: MergedRequest): Promise<ChangeText[]> {
  // A GitLab job's own token may read a merge request, but not its commits.
  const commits = await listOf(api, commitsPath).catch((error: unknown) => {
    if (isRefusal(error)) return [];
    throw error;
  });
  return commits.map((commit) => ({
    place: `commit ${(textAt(commit, "sha") ?? textAt(commit, "id") ?? "").slice(0, 8)} of ${name}`,
    text: textAt(commit, "commit", "message") ?? textAt(commit, "message") ?? "",
  }));
}
