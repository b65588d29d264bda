import { getOctokit } from "@actions/github";
import { valueAt } from "../../support/data.js";
import { followRedirects, type HttpRequest, send } from "../../support/http.js";
import { type Api, requestApi } from "../api.js";

export function githubApi(root: string | undefined, token: string): Api {
  const baseUrl = (root || "https://api.github.com").replace(/\/$/, "");
  const octokit = getOctokit(token, { baseUrl, userAgent: "prunecheck", request: { fetch: fetchForOctokit } });
  return async (method, url, data) => {
    const answer = await octokit.request({ method, url, data }).catch((error: unknown) => {
      // Octokit wraps the `ApiError` that its `fetch` throws.
      throw valueAt(error, "cause") ?? error;
    });
    return { data: answer.data as unknown, link: answer.headers.link };
  };
}

/** Octokit's requests go through our one client, which follows the proxy variables and limits each answer. */
async function fetchForOctokit(address: string, { method, body, headers }: HttpRequest): Promise<Response> {
  const reply = await requestApi(address, { method, body }, (start, request) =>
    // GitHub redirects requests about a repository that was renamed.
    followRedirects(start, (url) => {
      const authorization = url.origin === start.origin ? headers?.authorization : undefined;
      return send(url, { ...request, headers: { ...headers, authorization } });
    }),
  );
  const { link = "", "content-type": type = "text/plain" } = reply.headers;
  return new Response(new Uint8Array(reply.body), { headers: { link, "content-type": type } });
}
