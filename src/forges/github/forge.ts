import { readFileSync } from "node:fs";
import type { Description } from "../../changelog/result.js";
import { listAt, textAt, valueAt } from "../../support/data.js";
import { CheckError, messageOf } from "../../support/errors.js";
import { isRefusal, withRetries } from "../api.js";
import type { CiContext, Environment, Forge } from "../forge.js";
import { MAX_PUSHED_COMMITS } from "../limits.js";
import { readMerged } from "../merged-texts.js";
import { pushedRequests, queuedRequests } from "./merged-requests.js";
import { githubRefs } from "./refs.js";
import { githubThread } from "./thread.js";

const NO_TOKEN = "there is no token (the Action's `token` input, or GITHUB_TOKEN for the command)";

const adviceOn = (error: unknown) => (isRefusal(error) ? " The job needs `pull-requests: read`." : "");

export function githubForge(env: Environment, context: CiContext, token: string | undefined): Forge {
  const { GITHUB_REPOSITORY: repository = "" } = env;
  const event = readEvent(env);
  const pullRequest = valueAt(event, "pull_request");
  const number = valueAt(pullRequest, "number") ?? valueAt(event, "number");
  const connect = async (secret: string) => (await import("./client.js")).githubApi(env.GITHUB_API_URL, secret);

  return {
    job: `${env.GITHUB_WORKFLOW ?? ""}/${env.GITHUB_JOB ?? ""}`,
    blobUrl: githubBlobUrl(env),
    target:
      textAt(pullRequest, "base", "ref") ??
      textAt(event, "merge_group", "base_ref") ??
      (env.GITHUB_REF_PROTECTED === "true" ? env.GITHUB_REF_NAME : undefined),
    refs: (clone) => githubRefs(clone, env, event, context),

    async description() {
      if (pullRequest === undefined) return undefined;
      if (context.offline || !token || typeof number !== "number") return describe(pullRequest);
      // A re-run replays the first run's event, with the description as it was then.
      try {
        const api = await connect(token);
        const { data } = await withRetries(() => api("GET", `/repos/${repository}/pulls/${number}`));
        if (valueAt(data, "body") === undefined) throw new Error("the API did not answer with a pull request");
        return describe(data);
      } catch (error) {
        context.warn(`Using the description as it was when the run started: ${messageOf(error)}.${adviceOn(error)}`);
        return describe(pullRequest);
      }
    },

    async mergedTexts(commits) {
      const group = valueAt(event, "merge_group");
      if (context.offline || (group === undefined && env.GITHUB_EVENT_NAME !== "push")) return [];
      const unread = "Prunecheck-Accept lines of the merged pull request could not be read";
      if (!token) {
        context.warn(`${unread}: ${NO_TOKEN}.`);
        return [];
      }
      const api = await connect(token);
      const recent = commits.slice(0, MAX_PUSHED_COMMITS);
      const requests = group ? queuedRequests(api, repository, group, recent) : pushedRequests(api, repository, recent);
      const { texts, failure } = await readMerged(api, requests);
      if (failure !== undefined) context.warn(`${unread}: ${messageOf(failure)}.${adviceOn(failure)}`);
      return texts;
    },

    async thread() {
      if (pullRequest === undefined || typeof number !== "number") return undefined;
      if (!token) throw new Error(NO_TOKEN);
      return githubThread(await connect(token), repository, number);
    },
  };
}

export function githubBlobUrl({
  GITHUB_SERVER_URL: server,
  GITHUB_REPOSITORY: repository,
}: Environment): string | undefined {
  return server && repository ? `${server}/${repository}/blob` : undefined;
}

function describe(pullRequest: unknown): Description {
  return {
    text: textAt(pullRequest, "body") ?? "",
    author: textAt(pullRequest, "user", "login"),
    labels: listAt(pullRequest, "labels").flatMap((label) => textAt(label, "name") ?? []),
  };
}

/** The payload of the event that started the workflow. */
function readEvent({ GITHUB_EVENT_PATH: file }: Environment): unknown {
  if (!file) return {};
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new CheckError(`cannot read the event in GITHUB_EVENT_PATH: ${messageOf(error)}`);
  }
}
