import { type Api, ApiError } from "../api.js";
import { REQUEST_SECONDS } from "../limits.js";

export function gitlabApi(root: string, header: "PRIVATE-TOKEN" | "JOB-TOKEN", token: string): Api {
  return async (method, path, body) => {
    try {
      const response = await fetch(root.replace(/\/$/, "") + path, {
        method,
        headers: { [header]: token, "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
        // Unlike Authorization, these headers would follow a redirect to another host.
        redirect: "manual",
        signal: AbortSignal.timeout(REQUEST_SECONDS * 1000),
      });
      const text = await response.text();
      if (!response.ok) throw ApiError.fromAnswer(response.status, Object.fromEntries(response.headers));
      const isJson = response.headers.get("content-type")?.includes("json");
      return { data: isJson ? (JSON.parse(text) as unknown) : text, link: response.headers.get("link") ?? undefined };
    } catch (error) {
      throw error instanceof ApiError ? error : ApiError.noAnswer(error, token);
    }
  };
}
