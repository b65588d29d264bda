import { setTimeout } from "node:timers/promises";
import { HttpError, type HttpRequest, isRateLimit, type Reply, retryAfterMs } from "../support/http.js";
import {
  ATTEMPTS,
  COMMENT_PAGES,
  COMMENTS_PER_PAGE,
  LONGEST_WAIT_SECONDS,
  MAX_ANSWER_BYTES,
  REQUEST_SECONDS,
} from "./limits.js";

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

  static fromAnswer(reply: Reply): ApiError {
    const { status } = reply;
    const asked = retryAfterMs(reply);
    const wait = asked !== undefined && asked <= LONGEST_WAIT_SECONDS * 1000 ? asked / 1000 : undefined;
    if (isRateLimit(reply)) return new ApiError(`the API's rate limit is used up (HTTP ${status})`, false, wait);
    const message = `the API answered HTTP ${status}`;
    if (status >= 500) return new ApiError(message, false, asked === undefined ? 0.5 : wait);
    return new ApiError(message, [401, 403, 404].includes(status));
  }

  static noAnswer(reason: string): ApiError {
    return new ApiError(`the API did not answer (${reason})`);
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
export async function* allPages(api: Api, path: string, filter?: string): AsyncIterable<unknown> {
  let query: string | undefined = `?per_page=${COMMENTS_PER_PAGE}${filter ? `&${filter}` : ""}`;
  for (let page = 1; query !== undefined; page++) {
    if (page > COMMENT_PAGES) throw new Error(`there are more than ${COMMENT_PAGES} pages`);
    const { data, link = "" }: Answer = await api("GET", path + query);
    if (!Array.isArray(data)) throw new Error("the API did not answer with a list");
    yield* data;
    query = /<[^>?]*(\?[^>]*)>;\s*rel="next"/.exec(link)?.[1];
  }
}

/** Sends a request by `exchange`, which adds the forge's token. Throws `ApiError` unless it succeeds. */
export async function requestApi(
  address: string,
  request: Pick<HttpRequest, "method" | "body">,
  exchange: (url: URL, request: HttpRequest) => Promise<Reply>,
): Promise<Reply> {
  if (!URL.canParse(address)) throw ApiError.noAnswer("its address is not a URL");
  const limits = { compressible: true, maxBytes: MAX_ANSWER_BYTES, timeoutMs: REQUEST_SECONDS * 1000 };
  const reply = await exchange(new URL(address), { ...request, ...limits }).catch((error: unknown) => {
    throw error instanceof HttpError ? ApiError.noAnswer(error.message) : error;
  });
  if (reply.status >= 300) throw ApiError.fromAnswer(reply);
  return reply;
}
