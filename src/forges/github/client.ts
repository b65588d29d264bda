import { followRedirects, send } from "../../support/http.js";
import { jsonApi } from "../api-request.js";
import type { Api } from "../api.js";

export function githubApi(baseUrl: string | undefined, token: string): Api {
  // GitHub redirects requests about a repository that was renamed.
  return jsonApi(baseUrl || "https://api.github.com", (start, request) =>
    followRedirects(start, (url) => {
      const authorization = url.origin === start.origin ? `token ${token}` : undefined;
      const headers = { ...request.headers, accept: "application/vnd.github+json", authorization };
      return send(url, { ...request, headers });
    }),
  );
}
