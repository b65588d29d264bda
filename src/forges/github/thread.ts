import { GITHUB_COMMENT_BYTES } from "../../report/limits.js";
import { textAt, valueAt } from "../../support/data.js";
import { allPages, type Api, isRefusal } from "../api.js";
import type { Thread } from "../forge.js";

export function githubThread(api: Api, repository: string, pullRequest: number): Thread {
  const path = `/repos/${repository}/issues/${pullRequest}/comments`;
  return {
    limit: GITHUB_COMMENT_BYTES,
    permission: "The job needs `pull-requests: write`, which a pull request from a fork or from Dependabot never gets.",
    async *comments() {
      for await (const comment of allPages(api, path)) {
        const isOwn = () => isTokenHolder(api, valueAt(comment, "user"));
        yield { id: Number(valueAt(comment, "id")), body: textAt(comment, "body") ?? "", isOwn };
      }
    },
    create: (body) => api("POST", path, { body }),
    update: (id, body) => api("PATCH", `/repos/${repository}/issues/comments/${id}`, { body }),
  };
}

/** A workflow's or an app's token may not ask whose it is. It writes as a bot, which no person can. */
async function isTokenHolder(api: Api, author: unknown): Promise<boolean> {
  try {
    const login = textAt((await api("GET", "/user")).data, "login");
    return login !== undefined && login === textAt(author, "login");
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return textAt(author, "type") === "Bot";
  }
}
