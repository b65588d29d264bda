import type { Description } from "../../changelog/result.js";
import { textAt, textsAt, valueAt } from "../../support/data.js";
import { CheckError, messageOf } from "../../support/errors.js";
import { type Api, isRefusal, withRetries } from "../api.js";
import type { CiContext, Environment, Forge } from "../forge.js";
import { MAX_PUSHED_COMMITS } from "../limits.js";
import { readMerged } from "../merged-texts.js";
import { gitlabApi } from "./client.js";
import { pushedRequests, trainRequests } from "./merged-requests.js";
import { gitlabRefs, openMergeRequestRefs } from "./refs.js";
import { gitlabThread } from "./thread.js";

/** Where GitLab cuts CI_MERGE_REQUEST_DESCRIPTION. */
const VARIABLE_CHARACTERS = 2700;

export function gitlabForge(env: Environment, context: CiContext): Forge {
  const root = env.CI_API_V4_URL;
  const mergeRequest = mergeRequestPath(env);
  const token = (env.PRUNECHECK_GITLAB_TOKEN || env.GITLAB_TOKEN)?.trim();
  const asUser = root && token ? gitlabApi(root, "PRIVATE-TOKEN", token) : undefined;
  const asJob = root && env.CI_JOB_TOKEN ? gitlabApi(root, "JOB-TOKEN", env.CI_JOB_TOKEN) : undefined;

  /** The merge request as the API has it now, or why it could not be read. */
  async function read(path: string): Promise<{ data?: unknown; failure?: unknown }> {
    let failure: unknown;
    for (const api of context.offline ? [] : [asUser, asJob]) {
      try {
        if (api) return { data: await fetchMergeRequest(api, path) };
      } catch (error) {
        failure ??= error;
      }
    }
    return { failure };
  }

  return {
    // The jobs for the two types of pipeline share a name here, and so one note.
    job: env.PRUNECHECK_JOB_NAME || (env.CI_JOB_NAME ?? ""),
    blobUrl: gitlabBlobUrl(env),
    target:
      env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ||
      (env.CI_COMMIT_REF_PROTECTED === "true" ? env.CI_COMMIT_BRANCH : undefined),

    async refs(repository) {
      if (!mergeRequest || env.CI_MERGE_REQUEST_IID) return gitlabRefs(repository, env, context);
      // Only the API tells a branch pipeline where its merge request goes.
      const { data, failure } = await read(mergeRequest);
      const refs = await openMergeRequestRefs(repository, data, env, context);
      if (refs) return refs;
      const unread = "The target of this branch's merge request could not be read";
      if (failure !== undefined && !isRefusal(failure)) throw new CheckError(`${unread}: ${messageOf(failure)}`);
      context.warn(`${unread}, so it is checked as a plain push. Set PRUNECHECK_GITLAB_TOKEN, or pass --base.`);
      return gitlabRefs(repository, env, context);
    },

    async description() {
      if (!mergeRequest) return undefined;
      // The API comes first even when the variable is whole: an edit starts no pipeline, and a retry should see it.
      const { data, failure } = await read(mergeRequest);
      if (data !== undefined) return descriptionOf(data);
      const known = descriptionInVariables(env);
      // Older servers refuse every job token, which is worth no warning while the variable serves.
      if (failure !== undefined && (asUser || known?.truncated !== false)) {
        context.warn(`The merge request's current description could not be read: ${messageOf(failure)}.`);
      }
      return known;
    },

    async mergedTexts(commits) {
      const api = asUser ?? asJob;
      const isTrain = env.CI_MERGE_REQUEST_EVENT_TYPE === "merge_train";
      if (context.offline || !api || (env.CI_MERGE_REQUEST_IID && !isTrain)) return [];
      const requests = (isTrain ? trainRequests : pushedRequests)(api, env, commits.slice(0, MAX_PUSHED_COMMITS));
      const { texts, failure } = await readMerged(api, requests);
      if (failure === undefined) return texts;
      const advice = isRefusal(failure) && !asUser ? " Set PRUNECHECK_GITLAB_TOKEN." : "";
      context.warn(
        `Prunecheck-Accept lines of other merge requests could not be read: ${messageOf(failure)}.${advice}`,
      );
      return texts;
    },

    thread() {
      if (!mergeRequest) return Promise.resolve(undefined);
      if (asUser) return Promise.resolve(gitlabThread(asUser, mergeRequest));
      return Promise.reject(new Error("PRUNECHECK_GITLAB_TOKEN is not set, and a job's own token cannot write notes"));
    },
  };
}

export const gitlabBlobUrl = ({ CI_PROJECT_URL: project }: Environment): string | undefined =>
  project && `${project}/-/blob`;

/** A fork's pipeline runs in the fork, while its merge request belongs to the target project. */
function mergeRequestPath(env: Environment): string | undefined {
  const { CI_MERGE_REQUEST_PROJECT_ID: project = env.CI_PROJECT_ID ?? "", CI_MERGE_REQUEST_IID: iid } = env;
  if (iid) return `/projects/${project}/merge_requests/${iid}`;
  // A branch pipeline lists the merge requests of its branch as "group/project!7,group/project!8".
  const [, path, open] = /^([^!,]+)!(\d+)/.exec(env.CI_OPEN_MERGE_REQUESTS ?? "") ?? [];
  return env.CI_COMMIT_BRANCH && path && open && `/projects/${encodeURIComponent(path)}/merge_requests/${open}`;
}

async function fetchMergeRequest(api: Api, path: string): Promise<unknown> {
  const { data } = await withRetries(() => api("GET", path));
  if (valueAt(data, "description") === undefined) throw new Error("the API did not answer with a merge request");
  return data;
}

function descriptionOf(mergeRequest: unknown): Description {
  return {
    text: textAt(mergeRequest, "description") ?? "",
    author: textAt(mergeRequest, "author", "username"),
    labels: textsAt(mergeRequest, "labels"),
  };
}

function descriptionInVariables(env: Environment): Description | undefined {
  const { CI_MERGE_REQUEST_DESCRIPTION: text, CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: cut } = env;
  if (text === undefined && cut === undefined) return undefined;
  return {
    text: text ?? "",
    truncated: cut === undefined ? (text ?? "").length >= VARIABLE_CHARACTERS : cut === "true",
    labels: env.CI_MERGE_REQUEST_LABELS ? env.CI_MERGE_REQUEST_LABELS.split(",") : [],
  };
}
