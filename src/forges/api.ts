import { setTimeout } from "node:timers/promises";
import { messageOf } from "../support/errors.js";
import { ATTEMPTS, COMMENT_PAGES, COMMENTS_PER_PAGE, LONGEST_WAIT_SECONDS } from "./limits.js";

export interface Answer {
  data: unknown;
  /** The `Link` header. */
  link?: string;
}

/** Sends one request to a path below the API's root. Throws `ApiError` unless it succeeds. */
export type Api = (method: "GET" | "POST" | "PATCH" | "PUT", path: string, body?: { body: string }) => Promise<Answer>;

/** Never quotes the server, whose answer can be a whole page. */
export class ApiError extends Error {
  private constructor(
    message: string,
    /** The token is not allowed to do this. Forges also answer 404 for what a token may not see. */
    readonly refused = false,
    /** Present when another attempt could succeed. */
    readonly retryInSeconds?: number,
  ) {
    super(message);
  }

  static fromAnswer(status: number, headers: Record<string, unknown>): ApiError {
    const retryAfter = headers["retry-after"];
    if (status === 429 || (status === 403 && (retryAfter !== undefined || headers["x-ratelimit-remaining"] === "0"))) {
      const seconds = Number(retryAfter);
      const wait = seconds <= LONGEST_WAIT_SECONDS ? seconds : undefined;
      return new ApiError(`the API's rate limit is used up (HTTP ${status})`, false, wait);
    }
    const refused = [401, 403, 404].includes(status);
    return new ApiError(`the API answered HTTP ${status}`, refused, status >= 500 ? 0.5 : undefined);
  }

  static noAnswer(error: unknown, token: string): ApiError {
    const reason = messageOf(error instanceof Error && error.cause instanceof Error ? error.cause : error);
    return new ApiError(`the API did not answer (${reason.replaceAll(token, "***")})`);
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.refused;
}

/** `work` must be safe to repeat. */
export async function withRetries<T>(work: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof ApiError) || error.retryInSeconds === undefined || attempt === ATTEMPTS) throw error;
      await setTimeout(error.retryInSeconds * 1000);
    }
  }
}

/** Takes only the query from each `next` link: behind a proxy, its host may not be one that should see the token. */
export async function* allPages(api: Api, path: string): AsyncIterable<unknown> {
  let query: string | undefined = `?per_page=${COMMENTS_PER_PAGE}`;
  for (let page = 1; query !== undefined; page++) {
    if (page > COMMENT_PAGES) throw new Error(`there are more than ${COMMENT_PAGES} pages of comments`);
    const { data, link = "" }: Answer = await api("GET", path + query);
    if (!Array.isArray(data)) throw new Error("the API did not answer with a list");
    yield* data;
    query = /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(link)?.[1];
  }
}
