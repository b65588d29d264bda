import type { Description } from "../../changelog/result.js";
import { textAt, textsAt, valueAt } from "../../support/data.js";
import { messageOf } from "../../support/errors.js";
import { type Api, withRetries } from "../api.js";
import type { CiContext, Environment, Forge } from "../forge.js";
import { gitlabApi } from "./client.js";
import { gitlabRefs } from "./refs.js";
import { gitlabThread } from "./thread.js";

/** Where GitLab cuts CI_MERGE_REQUEST_DESCRIPTION. */
const VARIABLE_CHARACTERS = 2700;

export function gitlabForge(env: Environment, context: CiContext): Forge {
  // A fork's pipeline runs in the fork, while its merge request belongs to the target project.
  const { CI_API_V4_URL: root, CI_MERGE_REQUEST_PROJECT_ID: project, CI_MERGE_REQUEST_IID: iid } = env;
  const mergeRequest = `/projects/${project ?? env.CI_PROJECT_ID ?? ""}/merge_requests/${iid ?? ""}`;
  const token = (env.PRUNECHECK_GITLAB_TOKEN || env.GITLAB_TOKEN)?.trim();
  const asUser = root && token ? gitlabApi(root, "PRIVATE-TOKEN", token) : undefined;
  const asJob = root && env.CI_JOB_TOKEN ? gitlabApi(root, "JOB-TOKEN", env.CI_JOB_TOKEN) : undefined;

  return {
    job: env.CI_JOB_NAME ?? "",
    blobUrl: env.CI_PROJECT_URL && `${env.CI_PROJECT_URL}/-/blob`,
    target:
      env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME ||
      (env.CI_COMMIT_REF_PROTECTED === "true" ? env.CI_COMMIT_BRANCH : undefined),
    refs: (repository) => gitlabRefs(repository, env, context),

    async description() {
      if (!iid) return undefined;
      // The API comes first even when the variable is whole: an edit starts no pipeline, and a retry should see it.
      let failure: string | undefined;
      for (const api of context.offline ? [] : [asUser, asJob]) {
        try {
          if (api) return await fetchDescription(api, mergeRequest);
        } catch (error) {
          failure ??= messageOf(error);
        }
      }
      const known = descriptionInVariables(env);
      // Older servers refuse every job token, which is worth no warning while the variable serves.
      if (failure !== undefined && (asUser || known?.truncated !== false)) {
        context.warn(`The merge request's current description could not be read: ${failure}.`);
      }
      return known;
    },

    thread() {
      if (!iid) return Promise.resolve(undefined);
      if (asUser) return Promise.resolve(gitlabThread(asUser, mergeRequest));
      return Promise.reject(new Error("PRUNECHECK_GITLAB_TOKEN is not set, and a job's own token cannot write notes"));
    },
  };
}

async function fetchDescription(api: Api, mergeRequest: string): Promise<Description> {
  const { data } = await withRetries(() => api("GET", mergeRequest));
  if (valueAt(data, "description") === undefined) throw new Error("the API did not answer with a merge request");
  return {
    text: textAt(data, "description") ?? "",
    author: textAt(data, "author", "username"),
    labels: textsAt(data, "labels"),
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
