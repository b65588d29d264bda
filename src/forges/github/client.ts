import { getOctokit } from "@actions/github";
import { fieldsAt, valueAt } from "../../support/data.js";
import { type Api, ApiError } from "../api.js";
import { REQUEST_SECONDS } from "../limits.js";

/** Octokit, for its handling of a runner's proxy settings. */
export function githubApi(baseUrl: string | undefined, token: string): Api {
  const octokit = getOctokit(token, baseUrl ? { baseUrl: baseUrl.replace(/\/$/, "") } : {});
  return async (method, url, data) => {
    try {
      const signal = AbortSignal.timeout(REQUEST_SECONDS * 1000);
      const answer = await octokit.request({ method, url, data, request: { signal } });
      return { data: answer.data as unknown, link: answer.headers.link };
    } catch (error) {
      const status = valueAt(error, "response", "status");
      if (typeof status !== "number") throw ApiError.noAnswer(error, token);
      throw ApiError.fromAnswer(status, fieldsAt(error, "response", "headers"));
    }
  };
}
