import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  exactPair,
  pushRefs
} from "./chunk-OGFTERNP.js";
import {
  ApiError,
  REQUEST_SECONDS,
  allPages,
  withRetries
} from "./chunk-SB7IJ3OG.js";
import "./chunk-LOVOGVWH.js";
import "./chunk-VETKAAJE.js";
import "./chunk-HRQQRD57.js";
import "./chunk-QFVBPTY4.js";
import "./chunk-TXLP3H3E.js";
import "./chunk-74OFKGUP.js";
import {
  textAt,
  textsAt,
  valueAt
} from "./chunk-XHGJUXA6.js";
import "./chunk-V62VZZNX.js";
import {
  GITLAB_NOTE_BYTES
} from "./chunk-RJFSRKVA.js";
import "./chunk-E7VT4ZCL.js";
import {
  messageOf
} from "./chunk-BYAKE7AR.js";
import "./chunk-NZJVUTMA.js";
import "./chunk-F77TCMC6.js";

// src/forges/gitlab/client.ts
function gitlabApi(root, header, token) {
  return async (method, path, body) => {
    try {
      const response = await fetch(root.replace(/\/$/, "") + path, {
        method,
        headers: { [header]: token, "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
        // Unlike Authorization, these headers would follow a redirect to another host.
        redirect: "manual",
        signal: AbortSignal.timeout(REQUEST_SECONDS * 1e3)
      });
      const text = await response.text();
      if (!response.ok) throw ApiError.fromAnswer(response.status, Object.fromEntries(response.headers));
      const isJson = response.headers.get("content-type")?.includes("json");
      return { data: isJson ? JSON.parse(text) : text, link: response.headers.get("link") ?? void 0 };
    } catch (error) {
      throw error instanceof ApiError ? error : ApiError.noAnswer(error, token);
    }
  };
}

// src/forges/gitlab/refs.ts
var ADVICE = 'Set the variable GIT_DEPTH: "0", so that nothing has to be fetched afterwards.';
async function gitlabRefs(repository, env, context) {
  const head = env.CI_COMMIT_SHA || "HEAD";
  if (!env.CI_MERGE_REQUEST_IID) {
    const push = {
      before: env.CI_COMMIT_BEFORE_SHA,
      after: head,
      branch: env.CI_COMMIT_BRANCH,
      defaultBranch: env.CI_DEFAULT_BRANCH,
      isProtected: env.CI_COMMIT_REF_PROTECTED === "true"
    };
    return pushRefs(repository, push, context);
  }
  const base = await mergeRequestBase(repository, head, env, context);
  if (base) return exactPair(repository, base, head, ADVICE);
  const target = env.CI_MERGE_REQUEST_TARGET_BRANCH_NAME;
  return { base: target ? `origin/${target}` : await repository.defaultBranch(), head, exactBase: false };
}
async function mergeRequestBase(repository, head, env, { warn }) {
  switch (env.CI_MERGE_REQUEST_EVENT_TYPE) {
    case "merged_result":
      return env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA || (await repository.parents(head))[0];
    case "merge_train": {
      const [ahead, merged] = await repository.parents(head);
      if (merged !== void 0 && head !== env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA) return ahead;
      warn("This merge train makes no merge commits, so the merge requests ahead of this one are checked with it.");
      return env.CI_MERGE_REQUEST_TARGET_BRANCH_SHA;
    }
    default:
      return env.CI_MERGE_REQUEST_DIFF_BASE_SHA;
  }
}

// src/forges/gitlab/thread.ts
function gitlabThread(api, mergeRequest) {
  const path = `${mergeRequest}/notes`;
  return {
    limit: GITLAB_NOTE_BYTES,
    permission: "PRUNECHECK_GITLAB_TOKEN needs the `api` scope and at least the Reporter role.",
    async *comments() {
      for await (const note of allPages(api, path)) {
        const isOwn = async () => valueAt((await api("GET", "/user")).data, "id") === valueAt(note, "author", "id");
        yield { id: Number(valueAt(note, "id")), body: textAt(note, "body") ?? "", isOwn };
      }
    },
    create: (body) => api("POST", path, { body }),
    update: (id, body) => api("PUT", `${path}/${id}`, { body })
  };
}

// src/forges/gitlab/forge.ts
var VARIABLE_CHARACTERS = 2700;
function gitlabForge(env, context) {
  const { CI_API_V4_URL: root, CI_MERGE_REQUEST_PROJECT_ID: project, CI_MERGE_REQUEST_IID: iid } = env;
  const mergeRequest = `/projects/${project ?? env.CI_PROJECT_ID ?? ""}/merge_requests/${iid ?? ""}`;
  const token = (env.PRUNECHECK_GITLAB_TOKEN || env.GITLAB_TOKEN)?.trim();
  const asUser = root && token ? gitlabApi(root, "PRIVATE-TOKEN", token) : void 0;
  const asJob = root && env.CI_JOB_TOKEN ? gitlabApi(root, "JOB-TOKEN", env.CI_JOB_TOKEN) : void 0;
  return {
    job: env.CI_JOB_NAME ?? "",
    blobUrl: env.CI_PROJECT_URL && `${env.CI_PROJECT_URL}/-/blob`,
    refs: (repository) => gitlabRefs(repository, env, context),
    async description() {
      if (!iid) return void 0;
      let failure;
      for (const api of context.offline ? [] : [asUser, asJob]) {
        try {
          if (api) return await fetchDescription(api, mergeRequest);
        } catch (error) {
          failure ??= messageOf(error);
        }
      }
      const known = descriptionInVariables(env);
      if (failure !== void 0 && (asUser || known?.truncated !== false)) {
        context.warn(`The merge request's current description could not be read: ${failure}.`);
      }
      return known;
    },
    thread() {
      if (!iid) return Promise.resolve(void 0);
      if (asUser) return Promise.resolve(gitlabThread(asUser, mergeRequest));
      return Promise.reject(new Error("PRUNECHECK_GITLAB_TOKEN is not set, and a job's own token cannot write notes"));
    }
  };
}
async function fetchDescription(api, mergeRequest) {
  const { data } = await withRetries(() => api("GET", mergeRequest));
  if (valueAt(data, "description") === void 0) throw new Error("the API did not answer with a merge request");
  return {
    text: textAt(data, "description") ?? "",
    author: textAt(data, "author", "username"),
    labels: textsAt(data, "labels")
  };
}
function descriptionInVariables(env) {
  const { CI_MERGE_REQUEST_DESCRIPTION: text, CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: cut } = env;
  if (text === void 0 && cut === void 0) return void 0;
  return {
    text: text ?? "",
    truncated: cut === void 0 ? (text ?? "").length >= VARIABLE_CHARACTERS : cut === "true",
    labels: env.CI_MERGE_REQUEST_LABELS ? env.CI_MERGE_REQUEST_LABELS.split(",") : []
  };
}
export {
  gitlabForge
};
