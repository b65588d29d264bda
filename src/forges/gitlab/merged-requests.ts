import type { Commit } from "../../git/commit.js";
import { textAt, valueAt } from "../../support/data.js";
import type { Api } from "../api.js";
import type { Environment } from "../forge.js";
import { listOf, type MergedRequest } from "../merged-texts.js";

/** The merge requests that brought these commits. Anyone can open one for a commit, so only merged ones count. */
export async function* pushedRequests(
  api: Api,
  { CI_PROJECT_ID: project = "" }: Environment,
  commits: Commit[],
): AsyncIterable<MergedRequest> {
  for (const { id } of commits) {
    for (const request of await listOf(api, `/projects/${project}/repository/commits/${id}/merge_requests`)) {
      if (textAt(request, "state") === "merged") yield requestOf(project, request);
    }
  }
}

/** The job's own merge request, whose commits a train may have squashed, and those ahead that are checked with it. */
export async function* trainRequests(api: Api, env: Environment, commits: Commit[]): AsyncIterable<MergedRequest> {
  const { CI_MERGE_REQUEST_PROJECT_ID: project = "", CI_MERGE_REQUEST_TARGET_BRANCH_NAME: target = "" } = env;
  const iid = Number(env.CI_MERGE_REQUEST_IID);
  yield requestOf(project, { iid });
  if (commits.length <= 1) return;
  const path = `/projects/${project}/merge_trains/${encodeURIComponent(target)}`;
  const train = (await listOf(api, path, "scope=active&sort=asc")).map((car) => valueAt(car, "merge_request"));
  const position = train.findIndex((request) => valueAt(request, "iid") === iid);
  for (const request of train.slice(0, Math.max(0, position))) yield requestOf(project, request);
}

function requestOf(project: string, request: unknown): MergedRequest {
  const iid = Number(valueAt(request, "iid"));
  return {
    name: `merge request ${iid}`,
    description: textAt(request, "description") ?? "",
    commitsPath: `/projects/${project}/merge_requests/${iid}/commits`,
  };
}
